"""Training reads all of the voice and a few empty positions, which more than halves the work."""

import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from voice_narrator.audio.finding import RATE

POSITION = RATE // 50  # samples
_VOICE_STARTS, _FEWEST_EMPTY = 22, 20  # positions


def sample_positions(ends: list[int], window: int, rng: Generator) -> tuple[Tensor, Tensor]:
    """Shorter voices get more empty positions, so that all in a batch have as many."""
    samples = (_sampled(end, window, max(ends) - end + _FEWEST_EMPTY - 1, rng) for end in ends)
    positions, counts = zip(*samples, strict=True)
    return torch.tensor(np.array(positions)), torch.tensor(counts)


def _sampled(
    voice_ends: int, window: int, few: int, rng: Generator
) -> tuple[NDArray[np.int_], list[float]]:
    """The voice's positions and a `few` empty ones, and how many each stands for."""
    voice, empty = np.r_[0, _VOICE_STARTS:voice_ends], np.r_[1:_VOICE_STARTS, voice_ends:window]
    stride = len(empty) / few
    kept = empty[((np.arange(few) + rng.random(few)) * stride).astype(int)]
    return np.r_[voice, kept], [1.0] * len(voice) + [stride] * few
