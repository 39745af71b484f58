"""How loud 16 kHz sound is: each 20 ms, in ten bands of the frequencies that carry speech."""

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.clips import Samples

Powers = NDArray[np.float64]

FRAME = 320
STRETCH = 5  # frames, over which a level is steady enough to go by

_BAND_EDGES = np.array([300, 600, 900, 1300, 1700, 2200, 2800, 3500, 4200, 5000, 6500]) // 50
BANDS = len(_BAND_EDGES) - 1
_WINDOW = np.hanning(FRAME) / np.sqrt(FRAME * np.sum(np.hanning(FRAME) ** 2) / 2)
_SILENCE = 1e-10  # power in a band, so that digital silence has a level
_ROOM_SHARE = 0.4  # of an utterance's frames, the quietest


def framed(sound: Samples) -> Samples:
    return sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)


def bands_of(frames: Samples) -> Powers:
    power = np.abs(np.fft.rfft(frames * _WINDOW)) ** 2
    return np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1] + _SILENCE


def powers(sound: Samples) -> Powers:
    """Of each frame. Hum and rumble do not count."""
    summed: Powers = bands_of(framed(sound)).sum(axis=1)
    return summed


def loudest(utterance: Samples) -> float:
    """The power of its loudest tenth of a second."""
    return _top(np.sort(powers(utterance)))


def clarity(utterance: Samples) -> float:
    """Decibels from the room to the loudest of the word."""
    power = np.sort(powers(utterance))
    return float(10 * np.log10(_top(power) / power[len(power) // 5]))


def over_stretches(levels: Powers) -> Powers:
    """The mean of the stretch that begins at each frame."""
    return np.convolve(levels, np.ones(STRETCH) / STRETCH, "valid")


def quietest_stretch(sound: Samples) -> Samples:
    start = int(over_stretches(powers(sound)).argmin())
    return sound[start * FRAME : (start + STRETCH) * FRAME]


def room_level(bands: Powers) -> Powers:
    """The mean of the stretches that are about as quiet as the quietest few."""
    size = min(STRETCH, len(bands))
    stretches = bands[len(bands) % size :].reshape(-1, size, bands.shape[1]).mean(axis=1)
    loudness = np.log(stretches).mean(axis=1)
    quiet = np.sort(loudness)[len(loudness) // 7]
    level: Powers = stretches[np.abs(loudness - quiet) < 0.3].mean(axis=0)
    return level


def room_spectrum(power: NDArray[np.floating], judged: slice) -> NDArray[np.floating]:
    """The mean of an utterance's frames that are quietest at the `judged` frequencies."""
    loudness = np.log(power[:, judged]).mean(axis=1)
    return np.asarray(power[loudness <= np.quantile(loudness, _ROOM_SHARE)].mean(axis=0))


def _top(ascending: Powers) -> float:
    return float(ascending[-STRETCH:].mean())
