"""What the sound check learns from the microphone."""

import math
from collections.abc import Callable

import numpy as np

from voice_narrator.audio.clips import Samples
from voice_narrator.audio.finding import RATE, SpeechFinder

_SILENT = -100.0  # dB
_COUGH = 3 * RATE // 2


class Meter:
    """The loudness of each block from the microphone, in dB below full scale."""

    def __init__(self) -> None:
        self.close: Callable[[], None] = lambda: None
        self.reset()

    def reset(self) -> None:
        self.levels: list[float] = []
        self._clipped = 0
        self._finder, self._stirring = SpeechFinder(), 0

    def take(self, block: Samples, _ended: float) -> None:
        self._clipped += bool(np.mean(np.abs(block) > 0.98) > 0.02)
        self.levels.append(max(_SILENT, 20 * math.log10(float(block.std()) + 1e-9)))
        self._finder.feed(block)
        self._stirring += len(block) * self._finder.is_in_utterance

    def heard_voice(self) -> bool:
        return sum(level > self._threshold() for level in self.levels) >= 4

    def is_quiet(self) -> bool:
        return max(self.levels[-15:]) <= self._threshold()

    def is_dead(self) -> bool:
        return max(self.levels) <= _SILENT

    def is_clipping(self) -> bool:
        return self._clipped >= 4

    def is_restless(self) -> bool:
        """Whether the ears would have been busy for longer than a cough keeps them."""
        return self._stirring > _COUGH

    def bar(self) -> str:
        level = max(self.levels[-3:], default=_SILENT)
        return f"        [{'#' * round(max(0, level + 70) * 40 / 70):<40}] {level:4.0f} dB"

    def summary(self) -> str:
        return f"Level: room {self._floor():.0f} dB, loudest {max(self.levels):.0f} dB."

    def _floor(self) -> float:
        return sorted(self.levels)[len(self.levels) // 20]

    def _threshold(self) -> float:
        return max(self._floor() + 10, -60)
