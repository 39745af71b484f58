import pytest

from benchmarks.hearing_trials import table
from tests.hearing.sounds import Scripted, room, with_hiss
from voice_narrator.devices import WHICH
from voice_narrator.hearing.alike import everyday_twin
from voice_narrator.hearing.attention import pick_in
from voice_narrator.hearing.evidence import Evidence
from voice_narrator.hearing.naming import short_name
from voice_narrator.hearing.nicknames import NICKNAMES
from voice_narrator.hearing.prompts import prompt_for
from voice_narrator.hearing.rewordings import meaning


def called(names):
    return table(names.split(","))


@pytest.mark.parametrize(
    ("name", "short"),
    [
        *[
            (name, "Bob")
            for name in ("Bob Jones", "Uncle Bob", "Dr. Bob", "Bob (host)", "🎉 Bob B")
        ],
        ("Mr Smith", "Smith"),
        ("Jean-Luc Picard", "Jean-Luc"),
        *[(name, None) for name in ("Bob", "Bob 🎉", "Mary-Jane", "Grandma", "(host)", "")],
        *[(name, None) for name in ("Player 7", "Two Jags", "Bob's Mum", "J Lo", "Not Bob")],
    ],
)
def test_the_short_name_is_the_given_one(name, short):
    assert short_name(name) == short


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("Bob Jones,Ann", [("Bob Jones", "Bob"), ("Ann",)]),
        ("Tom,Tom B", [("Tom",), ("Tom B",)]),
        ("Tom B,Tom K", [("Tom B",), ("Tom K",), ("Tom",)]),
        ("Rob Smith,Bob Jones", [("Rob Smith",), ("Bob Jones",), ("Rob", "Bob")]),
        ("Hugh Grant", [("Hugh Grant",), ("Hugh",)]),
        ("david,Ann", [("david", "Dave"), ("Ann",)]),
        ("Uncle David", [("Uncle David", "David", "Dave")]),
        ("Chris,Christopher", [("Chris",), ("Christopher",)]),
        ("Alexander,Alexis", [("Alexander",), ("Alexis",), ("Alex",)]),
        ("Timothy,Kim", [("Timothy",), ("Kim",), ("Tim",)]),
        ("David B,David K", [("David B",), ("David K",), ("David", "Dave")]),
    ],
)
def test_a_short_name_picks_only_if_it_can_be_nobody_elses(names, words):
    choices = called(names).choices
    assert [choice.words for choice in choices] == words
    assert {choice.key for choice in choices[len(names.split(",")) :]} <= {WHICH}


@pytest.mark.parametrize(("others", "key"), [(8, "1"), (9, WHICH)])
def test_a_nickname_like_a_seat_number_picks_only_if_there_is_no_such_seat(others, key):
    choices = called("Timothy" + ",Ann" * others).choices
    assert [one.key for one in choices if "Tim" in one.words] == [key]


def test_no_nickname_is_guessed_that_set_up_would_warn_of():
    assert everyday_twin(*(short for own in NICKNAMES.values() for short in own)) is None


def test_a_guess_is_in_the_prompt_only_if_it_could_be_taken_for_somebody_else():
    prompt = prompt_for(called("David,Timothy,Kim"), 0.5).split()
    assert [name for name in ("David", "Dave", "Tim") if name in prompt] == ["David", "Tim"]


@pytest.mark.parametrize(
    ("said", "key"), [("Tom, number two", "2"), ("Tom in seat 1", "1"), ("Tom, three", None)]
)
def test_a_shared_name_counts_beside_its_seat(said, key):
    assert meaning(said, called("Tom B,Tom K,Ann")) == key


def test_so_does_the_name_that_it_is_mistaken_for_and_no_other():
    seats = called("Rob Smith,Bob Jones,Tom B,Tom K")
    assert [meaning(f"{name} and seat one", seats) for name in ("Bob", "Tom")] == ["1", None]


@pytest.mark.parametrize(
    ("keys", "pick"), [([WHICH], None), (["3", WHICH], None), ([WHICH, "2"], "2")]
)
def test_a_shared_name_picks_nobody_and_is_a_change_of_mind(keys, pick):
    sound = with_hiss(room(8), *((4 * at + 1, 4 * at + 1.4) for at in range(len(keys))))
    recogniser = Scripted(*(Evidence({key: 2}) for key in keys))
    assert pick_in(sound, called("Tom B,Tom K,Ann"), recogniser) == pick
