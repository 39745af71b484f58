"""A blemish may hide a word, but must not move it or make it another."""

import numpy as np
import pytest

from training.teaching.blemishes import roughened, unevenly_paced, with_bands_lost

CLOCK = np.tile(np.arange(200, dtype=np.float32), (80, 1))  # each frame holds its own number
SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_roughened_word_stays_where_it_was(seed):
    padded = np.pad(np.sin(np.arange(6000) / 3), 6000).astype(np.float32)
    heard = roughened(padded, np.random.default_rng(seed))
    assert heard.shape == padded.shape
    assert heard[6000:-6000].std() > 3 * heard[:6000].std()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_uneven_pace_keeps_the_order_of_the_sounds_and_leaves_the_room_alone(seed):
    frames = unevenly_paced(CLOCK, range(50, 110), np.random.default_rng(seed))[0]
    assert (np.diff(frames) >= 0).all()
    assert (frames[50:110] != CLOCK[0, 50:110]).any()
    assert (np.delete(frames - CLOCK[0], range(51, 109)) == 0).all()


def test_few_bands_are_lost_and_only_at_times():
    heard = (with_bands_lost(CLOCK, range(20, 140), np.random.default_rng(seed)) for seed in SEEDS)
    lost = [(one != CLOCK).any(axis=1).sum() for one in heard]
    assert min(lost) == 0
    assert 3 <= max(lost) < 12
