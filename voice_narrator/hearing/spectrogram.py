"""Sound as Whisper takes it: a log-mel spectrogram of a short window."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.finding import RATE, Sound

_SIZE, _HOP = 400, 160
_WINDOW = np.hanning(_SIZE + 1)[:-1]
# Whisper was trained on 30 s. Four lose little and are eight times quicker to encode, so long as
# the word does not start at the very edge.
_SHORTEST, _LEAD, _TRAIL = 400, 20, 50  # frames of 10 ms
_PEAK, _EVENED_PEAK = 0.5, 0.05
_DECADES, _EVENED_DECADES = 8, 10  # of power below the loudest point that are kept
_USUAL_SLOPE = -30.0  # dB from the lowest band of a spoken word to the highest
_EVENING = 0.7  # how much of the way to that slope a sound is tilted
_ROOM = 22  # frames at each end that are only the room
_HUM = 8  # the lowest bands, in which a whisper has nothing

Power = NDArray[np.float64]


def spectrogram(sound: Sound, bands: int, *, evened: bool) -> NDArray[np.float32]:
    """An `evened` whisper looks more like speech. That helps `tiny` much, and `base` not at all."""
    peak, kept = (_EVENED_PEAK, _EVENED_DECADES) if evened else (_PEAK, _DECADES)
    padded = np.pad(sound * (peak / (float(np.abs(sound).max()) + 1e-9)), _SIZE // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _SIZE)[::_HOP]
    sounding = _filters(bands) @ (abs(np.fft.rfft(frames * _WINDOW)) ** 2).T + 1e-20
    power = np.zeros((bands, max(_SHORTEST, _LEAD + len(frames) + _TRAIL) // 2 * 2))
    power[:, _LEAD : _LEAD + len(frames)] = _evened(sounding) if evened else sounding
    decades = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(decades, decades.max() - kept) + 4) / 4, np.float32)


def _evened(power: Power) -> Power:
    """Smooth the flicker of breath, and give the bright sound of a whisper a voice's slope."""
    room = np.concatenate([power[:, :_ROOM], power[:, -_ROOM:]], axis=1).mean(axis=1)
    wider = np.pad(power, ((0, 0), (1, 1)), "edge")
    power = 0.6 * power + 0.2 * (wider[:, :-2] + wider[:, 2:])
    voice = np.maximum(power - room[:, None], 0).mean(axis=1) + 0.05 * room
    height = np.linspace(0, 1, len(power))
    slope = np.polyfit(height[_HUM:], 10 * np.log10(voice[_HUM:]), 1)[0]
    tilted = power * 10 ** (_EVENING * (_USUAL_SLOPE - slope) * height[:, None] / 10)
    return np.asarray(tilted * (power.sum() / tilted.sum()))


@cache
def _filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    corners = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)
    triples = np.lib.stride_tricks.sliding_window_view(corners, 3)
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in triples])
