from dataclasses import replace

import pytest

from benchmarks.hearing_names import NAMES
from benchmarks.hearing_trials import OTHER_NAMES, table
from voice_narrator.devices import Choice
from voice_narrator.hearing import pronouncing
from voice_narrator.hearing.alike import everyday_twin, like_seat, names_alike, sound_alike


def clashes(*names):
    return [(a.words[0], b.words[0]) for a, b in sound_alike(table(names).choices)]


@pytest.mark.parametrize(
    "pair",
    ["Aaron Erin", "Rob Bob", "Jon John", "Sean Shawn", "Tim Kim", "Zoë Zoe", "Katelyn Caitlin"],
)
def test_names_that_a_whisper_confuses_are_paired(pair):
    assert clashes("Priya", *pair.split()) == [tuple(pair.split())]


def test_an_ordinary_table_gets_no_warning():
    assert (
        clashes("Ann", "Bob", "Carlos", "Dmitri", "Emma", "Grace", "Tom", "Jack", "李", "王") == []
    )


def test_a_name_can_clash_with_a_seat_number_or_a_nickname():
    assert clashes("Ann", "Bob", "Cy", "Wun") == [("Ann", "Wun")]
    robert, rob = Choice("1", ("Robert", "Bob")), Choice("2", ("Rob",))
    assert sound_alike([robert, rob]) == [(robert, rob)]


def test_a_name_like_a_seat_is_told_from_two_like_names():
    seats = table(["Ann", "Rob", "Bob", "Juan", "Kevin", "Cy", "Omar"]).choices
    assert names_alike(seats) == [seats[1:3]]
    assert [like_seat(one, range(1, 8)) for one in seats[3:5]] == [1, None]
    assert like_seat(replace(seats[3], number=1), range(1, 8)) is None


def test_seats_with_no_names_get_no_warning():
    seats = table([f"Player {seat}" for seat in range(1, 31)]).choices
    assert sound_alike(seats) == names_alike(seats) == []


def test_it_works_with_no_dictionary(monkeypatch):
    monkeypatch.setattr(pronouncing, "_of_word", lambda word: (pronouncing._sounded_out(word),))
    assert clashes("Cathy", "Kathie", "Omar", "Phil", "Fil") == [
        ("Cathy", "Kathie"),
        ("Phil", "Fil"),
    ]


@pytest.mark.parametrize("pair", ["Hugh you", "Yu you", "Mi me", "Hu who", "Ai i", "Noh no"])
def test_a_name_that_sounds_just_like_a_muttered_word_is_found(pair):
    name, word = pair.split()
    assert everyday_twin(name) == word


def test_other_names_sound_like_no_muttered_word():
    names = [*NAMES, *OTHER_NAMES, "Will", "Tim", "Lee", "李", "🙂", "Player 1"]
    assert list(filter(everyday_twin, names)) == ["Hugh"]
