"""Training reads all of the voice and a few empty positions, which more than halves the work."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from voice_narrator.audio.finding import RATE

POSITION = RATE // 50  # samples
VOICE_STARTS, FEWEST_EMPTY = 22, 20  # positions


def sampled(
    voice_ends: int, window: int, few: int, rng: Generator
) -> tuple[NDArray[np.int_], list[float]]:
    """The voice's positions and a `few` empty ones, and how many each stands for."""
    voice, empty = np.r_[0, VOICE_STARTS:voice_ends], np.r_[1:VOICE_STARTS, voice_ends:window]
    stride = len(empty) / few
    kept = empty[((np.arange(few) + rng.random(few)) * stride).astype(int)]
    return np.r_[voice, kept], [1.0] * len(voice) + [stride] * few
