"""Takes the night sound back out of the microphone.

The loop is known, so it is found in the microphone by correlation, whatever the delay. A Kalman
filter for each frequency then learns what the speaker and the room do to it. Two quick corrections
follow what that is too slow for: ducking, and a speaker's clock that drifts from the microphone's.
"""

from collections import deque
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.night_sound import night_loop

_BLOCK = 640
_PARTS = 8  # blocks of the room's echo that are modelled
_EARLY = 200  # samples allowed for sound that arrives before the strongest path
_RECENT = 32  # blocks kept to learn from
_LOOK_EVERY = 12  # blocks
_FOUND, _LOST = 7.0, 14.0  # peaks of correlation, in standard deviations
_VOICE, _VOICE_RISE = slice(20, 150), 2.0  # 500 to 3750 Hz, and times the usual power there
_INERTIA, _DUCKED_INERTIA = 600, 40  # of the loop's gain
_TURN = np.linspace(0, np.pi, _BLOCK + 1)  # each frequency's radians a sample
_DELAY = np.exp(-1j * _TURN * _BLOCK)  # into the second half of a window

Spectrum = NDArray[np.complex128]


class NightRemover:
    def __init__(self) -> None:
        self._spare: Sound = np.zeros(0, np.float32)
        self._heard: deque[Sound] = deque(maxlen=_RECENT)
        self._left: deque[Sound] = deque(maxlen=_RECENT)
        self._levels: list[float] = []  # of the microphone's blocks, below the crickets
        self._count = self._searched = 0
        self._room: _Room | None = None

    def study(self, recording: Sound) -> None:
        """Learn from the start of a recording, as a game learns from the night so far."""
        opening = recording[: min(len(recording) // _BLOCK, 4 * _RECENT) * _BLOCK]
        place, strength = _locate(opening)
        if strength > _FOUND:
            self._room = _Room(place, opening)
            self._room.rewind(len(opening))
        else:
            self._searched = len(opening) // _BLOCK

    def clean(self, block: Sound, ducked: bool = False) -> Sound:
        """The sound without the loop. Up to 40 ms are held back until the next call."""
        if self._room:
            self._room.duck(ducked)
        sound = np.concatenate([self._spare, block])
        whole = len(sound) // _BLOCK * _BLOCK
        self._spare = sound[whole:]
        return np.concatenate([sound[:0], *map(self._step, sound[:whole].reshape(-1, _BLOCK))])

    def is_residue(self, sound: Sound, seconds_ago: float) -> bool:
        """Whether what stood out of the cleaned sound was only the loop, slipping past.

        That happens whenever samples are lost. The microphone then gets no louder, as it would
        with a voice, and the loop can be found in what is left.
        """
        end = len(self._levels) - round(seconds_ago * RATE / _BLOCK)
        levels = self._levels[max(0, end - len(sound) // _BLOCK) : max(end, 0)]
        if len(levels) < 3:
            return False
        rise = np.convolve(levels, np.ones(3) / 3, "valid").max() / np.quantile(levels, 0.6)
        return bool(rise < _VOICE_RISE) and _locate(sound)[1] > _FOUND

    def _step(self, heard: Sound) -> Sound:
        left = self._room.remove(heard) if self._room else heard
        if self._room and self._room.ducked:
            self._heard.clear()
            self._left.clear()
            return left
        self._levels.append(float(np.sum(np.abs(np.fft.rfft(heard)[_VOICE]) ** 2)) + 1e-12)
        self._heard.append(heard)
        self._left.append(left)
        self._count += 1
        if self._count % _LOOK_EVERY == 0 and len(self._left) >= _LOOK_EVERY:
            self._look()
        return left

    def _look(self) -> None:
        """Start again if the loop can still be found in what is left, as after lost samples."""
        if self._count <= self._searched or (self._room and self._count % (3 * _LOOK_EVERY)):
            return
        if _locate(np.concatenate(self._left))[1] < (_LOST if self._room else _FOUND):
            return
        recent = np.concatenate(list(self._heard)[-len(self._left) :])
        place, strength = _locate(recent)
        if strength > _FOUND:
            self._room = _Room(place, recent)
            self._left.clear()


class _Room:
    """What becomes of the loop on its way to the microphone."""

    def __init__(self, place: int, heard: Sound) -> None:
        self._response: Spectrum = np.zeros((_PARTS, _BLOCK + 1), complex)
        self._noise = np.zeros(_BLOCK + 1)
        self._gain = self._full_gain = 1.0
        self._drift = self._drifted = 0.0  # samples a block, and in all
        self.ducked = False
        blocks = heard.reshape(-1, _BLOCK)
        # The quieter blocks bound how loud the loop can be at each frequency.
        power = np.quantile(np.abs(np.fft.rfft(blocks, 2 * _BLOCK)) ** 2, 0.4, axis=0)
        ceiling = np.convolve(power / _loop_power(), np.ones(15) / 15, "same")
        self._doubt = 2 * ceiling * 0.5 ** np.arange(_PARTS)[:, None]
        self._usual_doubt = self._doubt.copy()
        self._place = place
        for block in blocks:
            self.remove(block)

    def rewind(self, samples: int) -> None:
        self._place -= samples
        self._response *= np.exp(-1j * _TURN * self._drifted)

    def duck(self, ducked: bool) -> None:
        """Under the narrator's voice nothing is learnt. After it the loop is as loud as before."""
        if ducked and not self.ducked:
            self._full_gain = self._gain
        elif self.ducked and not ducked:
            self._gain = self._full_gain
            self._noise[:] = 0
        self.ducked = ducked

    def remove(self, heard: Sound) -> Sound:
        starts = self._place + _EARLY - _BLOCK * np.arange(1, _PARTS + 1)
        window = [_long_loop()[at : at + 2 * _BLOCK] for at in starts % len(_loop())]
        played = np.fft.rfft(np.array(window, float)) * self._gain
        self._place += _BLOCK
        echo = np.fft.irfft((self._response * played).sum(axis=0))[_BLOCK:]
        left = heard - echo
        error, expected = np.fft.rfft([left, echo], 2 * _BLOCK) * _DELAY
        power = np.convolve(np.abs(error) ** 2, np.ones(5) / 5, "same") + 1e-14
        # Rising at once keeps a voice from being learnt as an echo.
        self._noise = np.maximum(0.7 * self._noise + 0.3 * power, 0.7 * power)
        if not self.ducked:
            self._learn(played, error)
        self._follow(expected, error)
        return left.astype(np.float32)

    def _learn(self, played: Spectrum, error: Spectrum) -> None:
        power = np.abs(played) ** 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._noise)
        change = np.fft.irfft(step * played.conj() * error)[:, :_BLOCK]
        self._response += np.fft.rfft(change, 2 * _BLOCK)
        self._doubt *= 1 - 0.25 * step * power
        self._doubt += 2e-4 * np.abs(self._response) ** 2 + 1e-5 * self._usual_doubt

    def _follow(self, expected: Spectrum, error: Spectrum) -> None:
        # Capped, so that a few loud notes do not outvote the rain.
        weight = 1 / (self._noise + 0.1 * np.abs(expected) ** 2)
        match, power = weight * error * expected.conj(), weight * np.abs(expected) ** 2
        # What is left of the swell after the narrator would mask a prompt answer.
        inertia = _DUCKED_INERTIA if self.ducked else _INERTIA
        self._gain *= 1 + match.real.sum() / (power.sum() + inertia)
        self._gain = min(max(self._gain, 0.05), 20.0)
        ahead = (_TURN * match.imag).sum() / ((_TURN**2 * power).sum() + 1000)
        self._drift += 0.05 * ahead
        self._drifted += ahead + self._drift
        self._response *= np.exp(1j * _TURN * (ahead + self._drift))


@cache
def _loop() -> Sound:
    return night_loop(RATE)


@cache
def _long_loop() -> Sound:
    return np.concatenate([_loop(), _loop()[: 2 * _BLOCK]])


@cache
def _loop_power() -> NDArray[np.float64]:
    blocks = _loop().reshape(-1, _BLOCK)
    power: NDArray[np.float64] = (np.abs(np.fft.rfft(blocks, 2 * _BLOCK)) ** 2).mean(axis=0)
    return power


@cache
def _loop_phases() -> Spectrum:
    return _phases(_loop())


def _phases(sound: Sound) -> Spectrum:
    """Below 4 kHz only, which is enough to go by and survives a drifting clock."""
    spectrum = np.fft.rfft(sound, len(_loop()))[: len(_loop()) // 4 + 1]
    phases: Spectrum = spectrum / (np.abs(spectrum) + 1e-12)
    return phases


def _locate(sound: Sound) -> tuple[int, float]:
    """Where in the loop this sound starts, and how far that place stands out from the others."""
    # Sharp edges would match the raindrops.
    fade = np.minimum(1, np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1]) / 400)
    likeness = np.abs(np.fft.irfft(_loop_phases() * _phases(sound * fade).conj()))
    return 2 * int(likeness.argmax()), float(likeness.max() / (1.25 * likeness.mean() + 1e-12))
