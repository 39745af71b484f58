import pytest

from voice_narrator.hearing.evidence import Evidence, verdict


def test_a_clear_winner_is_picked_even_when_its_key_is_empty():
    assert verdict(Evidence({"": 1, "2": -4})) == ""


@pytest.mark.parametrize("odds", [{}, {"1": -0.1}, {"1": 2, "2": 1}])
def test_a_weak_or_contested_winner_is_not(odds):
    assert verdict(Evidence(odds)) is None


def test_two_near_misses_for_one_choice_add_up():
    near = Evidence({"1": -0.3, "2": -5})
    assert verdict(near, before=near) == "1"


@pytest.mark.parametrize(
    ("before", "now"),
    [
        ({"2": -0.3, "1": -5}, {"1": -0.3, "2": -5}),  # two different names
        ({"1": -0.1, "2": -9}, {"1": -4, "2": -9}),  # a near miss, then chatter
        ({"1": -4, "2": -9}, {"1": -0.1, "2": -9}),
        ({"1": 1, "2": 0.5}, {"1": 1, "2": 0.5}),  # Aaron or Erin, twice
    ],
)
def test_nothing_else_adds_up(before, now):
    assert verdict(Evidence(now), Evidence(before)) is None
