"""Talk that goes on while the table is hushed, as from the next room or a television.

A scrap of it now and then reads as an answer, most often as "eight" or "one".
"""

from collections import deque
from statistics import median
from typing import NamedTuple

from voice_narrator.audio.finding import MARGINS, RATE, Utterance
from voice_narrator.audio.levels import loudest

_REMEMBERED = 30.0  # seconds
_TELLING = 3.0  # seconds of talk; a few misheard tries come to less
_FAINTEST, _LOUDEST = 1 / 8, 2.0  # times its power; fainter is a whisper after the table's own talk


class _Remark(NamedTuple):
    end: float
    seconds: float
    power: float


class Chatter:
    def __init__(self) -> None:
        self._remarks: deque[_Remark] = deque(maxlen=64)

    def note(self, talk: Utterance) -> None:
        """Words that were nothing like an answer."""
        seconds = max(0.0, len(talk.sound) / RATE - MARGINS)
        self._remarks.append(_Remark(talk.end, seconds, loudest(talk.sound)))

    def explains(self, answer: Utterance) -> bool:
        """Whether there has lately been talk, and this is about as loud."""
        recent = [one for one in self._remarks if answer.start - one.end < _REMEMBERED]
        if sum(one.seconds for one in recent) < _TELLING:
            return False
        return _FAINTEST < loudest(answer.sound) / median(one.power for one in recent) < _LOUDEST
