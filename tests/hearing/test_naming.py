import pytest

from benchmarks.hearing_trials import table
from tests.hearing.sounds import Scripted, room, with_hiss
from voice_narrator.devices import WHICH, Listening
from voice_narrator.hearing.attention import pick_in
from voice_narrator.hearing.evidence import Evidence
from voice_narrator.hearing.naming import short_name, with_short_names, with_unclear_names
from voice_narrator.hearing.rewordings import meaning


def called(names):
    seats = table(names.split(",")).choices
    return Listening("answer", with_unclear_names(with_short_names(seats)))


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
    ],
)
def test_a_short_name_picks_only_if_it_can_be_nobody_elses(names, words):
    choices = called(names).choices
    assert [choice.words for choice in choices] == words
    assert {choice.key for choice in choices[len(names.split(",")) :]} <= {WHICH}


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
