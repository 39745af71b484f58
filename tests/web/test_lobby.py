import pytest

from voice_narrator.devices import Joined
from voice_narrator.web.lobby import Lobby


@pytest.fixture
def lobby():
    lobby = Lobby()
    lobby.open(["Ann", "Zoë"])
    return lobby


@pytest.mark.parametrize(
    "typed", ["Zoë", "zoe", " ZOE ", "Zøe", "Zoe\u0308", "Zo\u200be", "Ｚｏｅ"]
)
def test_a_listed_name_is_taken_however_it_is_typed(lobby, typed):
    assert lobby.join("first", typed) == Joined("Zoë")
    assert lobby.free_names() == ["Ann"]
    assert lobby.join("second", typed) == "taken"


@pytest.mark.parametrize("name", ["李雷", "Сергей", "No", "007", "<b>Bo</b>", "🦆"])
def test_a_new_name_is_kept_as_typed(lobby, name):
    assert lobby.join("phone", name) == Joined(name)


def test_names_that_differ_by_a_vowel_sign_are_two_names(lobby):
    assert lobby.join("first", "राम") == Joined("राम")
    assert lobby.join("second", "रमा") == Joined("रमा")


def test_control_characters_never_reach_the_host(lobby):
    assert lobby.join("phone", "Bo\x1b[2J\n\u202e\ud800b") == Joined("Bo [2J b")


@pytest.mark.parametrize(
    ("typed", "refusal"), [("", "empty"), (" \t\u200b", "empty"), ("x" * 25, "long")]
)
def test_an_unusable_name_is_refused(lobby, typed, refusal):
    assert lobby.join("phone", typed) == refusal
    assert lobby.stubs() == {}


def test_a_phone_that_changes_its_name_frees_the_old_one(lobby):
    lobby.join("phone", "Ann")
    assert lobby.join("phone", "Anna") == Joined("Anna", was="Ann")
    assert lobby.free_names() == ["Ann", "Zoë"]


def test_a_doubled_join_counts_once(lobby):
    lobby.join("phone", "Ann")
    assert lobby.join("phone", "ann") is None


def test_a_full_table_still_lets_its_own_players_in(lobby):
    for number in range(28):
        assert lobby.join(str(number), f"Guest {number}") == Joined(f"Guest {number}")
    assert lobby.join("late", "Latecomer") == "full"
    assert lobby.join("late", "Ann") == Joined("Ann")


def test_joining_closes_at_the_deal(lobby):
    lobby.close({1: "Ann", 2: "Zoë"})
    assert lobby.join("phone", "Ann") == "closed"
    assert lobby.seats() == frozenset()


def test_a_phone_whose_name_is_gone_loses_its_seat(lobby):
    lobby.join("stays", "Zoë")
    lobby.join("goes", "Bob")
    lobby.close({1: "Ann", 2: "Zoë"})
    assert (lobby.seat_of("stays"), lobby.seat_of("goes")) == (2, None)
    assert lobby.stubs() == {"Zoë": "stays"}


def test_a_phone_keeps_its_name_for_the_next_game(lobby):
    lobby.join("phone", "Zoë")
    lobby.close({1: "Ann", 2: "Zoë"})
    lobby.open(["Ann", "Zoë"])
    lobby.close({1: "Zoë", 2: "Bob"})
    assert lobby.seat_of("phone") == 1


def test_the_host_can_strike_a_name_but_does_not_by_being_slow(lobby):
    lobby.join("struck", "Ann")
    lobby.join("just come", "Bob")
    lobby.open(["Zoë"])
    assert lobby.stubs() == {"Bob": "just come"}
