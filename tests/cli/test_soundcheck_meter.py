import pytest

from tests.hearing.sounds import blocks, room, tune, with_hiss
from voice_narrator.cli.soundcheck_meter import Meter


def metered(sound):
    meter = Meter()
    for block in blocks(sound):
        meter.take(block, 0.0)
    return meter


@pytest.mark.parametrize(
    "sound",
    [room(4), room(4, dbfs=-35), with_hiss(room(4), (1, 1.5))],
    ids=["calm", "fan", "cough"],
)
def test_steady_noise_or_one_cough_is_no_music(sound):
    assert not metered(sound).is_restless()


def test_music_is_noticed_until_the_meter_is_reset():
    meter = metered(room(4) + tune(4))
    assert meter.is_restless()
    meter.reset()
    assert not meter.is_restless()
