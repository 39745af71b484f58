from types import SimpleNamespace

import pytest

from voice_narrator.hearing.scoring import _cost_of_accusing, _is_close


@pytest.mark.parametrize(
    ("heard", "name", "close"),
    [
        ("Dimitri", "dmitri", True),
        ("Setlana", "svetlana", True),
        ("Rob", "bob", False),
        ("Oliver", "olivia", False),
    ],
)
def test_only_a_long_name_may_be_a_sound_off(heard, name, close):
    assert _is_close(heard, name) == close


def cost_of_accusing(prices, taught=True):
    """Where each of these is a token, with this log probability."""
    reading = SimpleNamespace(
        taught=taught,
        vocabulary=SimpleNamespace(text="".join, marks=["..."]),
        price=lambda tokens, start: (sum(prices[token] for token in tokens[start:]), 0),
    )
    return _cost_of_accusing(reading, tuple(prices))


def test_a_pause_before_the_accused_name_costs_nothing():
    cue = {" I": -0.5, " accuse": -1}
    assert cost_of_accusing({**cue, "...": -2}) == cost_of_accusing(cue) < 0


def test_doubt_of_the_word_accuse_weighs_more_with_a_taught_decoder():
    cue = {" I": 0, " accuse": -2}
    assert cost_of_accusing(cue) < cost_of_accusing(cue, taught=False) < 0
