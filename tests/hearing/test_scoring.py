import pytest

from voice_narrator.hearing.scoring import _is_close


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
