"""When the narrator's voice really ends at the microphone, and whether an answer follows at once.

A Bluetooth speaker is later than it claims, and people answer "Is that right?" while its echo is
still dying away. What was played is known, so it can be found in what was heard.
"""

import math
from typing import NamedTuple

import numpy as np

from voice_narrator.audio import mixer
from voice_narrator.audio.clips import resample, to_samples
from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.levels import (
    FRAME,
    STRETCH,
    Powers,
    bands_of,
    framed,
    loudest,
    over_stretches,
    room_level,
)
from voice_narrator.audio.playback import ECHO_SECONDS, REMEMBERED_SECONDS

# Lengths are in frames.
_SECOND = RATE // FRAME
_ECHO = round(ECHO_SECONDS * _SECOND)
_LATENESS = range(-5, _SECOND + 1)
_USUALLY_LATE = 6  # which `ECHO_SECONDS` allows for
_KEPT = round(REMEMBERED_SECONDS * _SECOND) + _ECHO
_FEWEST = 20  # to compare
_RANGE = 1e-3  # of a band's loudest moment; what is fainter is lost in a room
_ALIKE = 0.5  # correlation; other people's talk reached 0.43
_INAUDIBLE = 4.0  # times the room's power
_RISE = 6.0  # times the echo's power
_BREATH = 4  # a sound that rises sooner after the voice may have begun under it
_SOFT_START = 2  # kept before the rise


class Begun(NamedTuple):
    sound: Sound  # up to now
    is_whole: bool

    def power_before(self, sample: int) -> float:
        """Zero if there is so little that it may be only the soft start of what follows."""
        enough = sample > (STRETCH + 1) * FRAME
        return loudest(self.sound[: sample - _SOFT_START * FRAME]) if enough else 0.0


class OwnVoice:
    def __init__(self) -> None:
        self._heard: Sound = np.zeros(0, np.float32)
        self._played = b""
        self._speaking = False
        self._since: int | None = None  # samples heard since the voice ended, if that is known

    def is_sounding(self, *, patient: bool) -> bool:
        """Or its echo is. Only whoever goes back for what has `begun` can afford to be patient."""
        echo = _ECHO if patient else _ECHO - _USUALLY_LATE
        return self._speaking or (self._since is not None and self._since <= echo * FRAME)

    def note(self, block: Sound, *, speaking: bool, played: bytes) -> None:
        """`speaking` goes on for `ECHO_SECONDS` after the claimed end of what was `played`."""
        if speaking:
            self._played, self._since = played, None
        elif self._speaking:
            late = _lateness(self._heard, self._played)
            self._since = None if late is None else (_ECHO - late) * FRAME
        if self._since is not None:
            self._since += len(block)
        self._speaking = speaking
        self._heard = np.concatenate([self._heard, block])[-_KEPT * FRAME :]

    def begun(self) -> Begun | None:
        """A sound that rose out of the echo. It is given only once."""
        since, self._since = self._since, None
        if since is None or since > _SECOND * FRAME:
            return None
        sound = self._heard[-since:]
        rise = _first_rise(bands_of(framed(sound)))
        return Begun(sound[(rise - _SOFT_START) * FRAME :], rise >= _BREATH) if rise else None


def _lateness(heard: Sound, played: bytes) -> int | None:
    """None if the voice cannot be told from other sound."""
    bands = _bands_to_the_end(heard)
    if not played or len(bands) < _ECHO + _FEWEST:
        return None
    if _is_inaudible(bands):
        return 0
    said = _changes(_bands_to_the_end(resample(to_samples(played), mixer.RATE, RATE)))
    changes = _changes(bands)
    matches = {late: _match(changes, said, _ECHO - late) for late in _LATENESS}
    # A short overlap matches more easily by chance.
    late = max(matches, key=lambda late: matches[late][0] * math.sqrt(matches[late][1]))
    return late if matches[late][0] >= _ALIKE else None


def _is_inaudible(bands: Powers) -> bool:
    """As it is to a microphone that cancels the speaker's sound by itself."""
    levels = (bands / room_level(bands)).mean(axis=1)[-_ECHO - _SECOND : -_ECHO]
    return bool(over_stretches(levels).max() < _INAUDIBLE)


def _bands_to_the_end(sound: Sound) -> Powers:
    return bands_of(framed(sound[len(sound) % FRAME :]))


def _changes(bands: Powers) -> Powers:
    """These survive a room and a small speaker better than the levels do."""
    levels = np.log(bands + _RANGE * bands.max(axis=0, initial=0))
    return np.asarray(levels[2:] - levels[:-2])


def _match(heard: Powers, said: Powers, beyond: int) -> tuple[float, int]:
    """The correlation and its length, if `heard` goes on for so many frames `beyond` `said`."""
    heard, said = heard[: len(heard) - max(beyond, 0)], said[: max(len(said) + min(beyond, 0), 0)]
    length = min(len(heard), len(said))
    if length < _FEWEST:
        return 0.0, length
    one, other = (part[-length:] - part[-length:].mean(axis=0) for part in (heard, said))
    return float((one * other).sum() / np.sqrt((one**2).sum() * (other**2).sum() + 1e-12)), length


def _first_rise(bands: Powers) -> int:
    """The first frame well above the lowest to which the echo has fallen. Zero if there is none."""
    lowest = np.minimum.accumulate((bands[1:] + bands[:-1]) / 2)
    rising = np.flatnonzero((bands[2:] / lowest[:-1]).mean(axis=1) > _RISE)
    return int(rising[0]) + 2 if len(rising) else 0
