"""Tells a voice, which has a pitch, from a whisper, even with music behind it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.levels import room_spectrum

_SIZE = 640
_WINDOW = np.hanning(_SIZE)
_OVERLAP = np.correlate(_WINDOW, _WINDOW, "full")[_SIZE - 1 :] / (_WINDOW @ _WINDOW)  # at each lag
_LOW, _HIGH = (hertz * 2 * _SIZE // RATE for hertz in (300, 3000))
_PERIODS = slice(RATE // 400, RATE // 80)
_SMOOTHING = np.ones(33) / 33  # wider than the gap between two harmonics
_LOUDEST = 8  # frames
_OVER_ROOM = 4.0  # times the room's power, below which a frequency counts for little
_PITCHED = 0.35  # correlation of a frame with itself one period later


def is_voiced(sound: Sound) -> bool:
    frames = sliding_window_view(sound, _SIZE)[:: _SIZE // 2] * _WINDOW
    power = abs(np.fft.rfft(frames, 2 * _SIZE)) ** 2 + 1e-20
    room = room_spectrum(power, slice(None))
    word = power[np.argsort((power / room)[:, _LOW:_HIGH].mean(axis=1))[-_LOUDEST:]]
    # Flattened, or a whisper's own resonance would pass for a pitch.
    shape = np.array([np.convolve(frame, _SMOOTHING, "same") for frame in word])
    lags = np.fft.irfft((word / (shape + _OVER_ROOM * room))[:, :_HIGH], 2 * _SIZE)
    likeness = (lags[:, _PERIODS] / _OVERLAP[_PERIODS]).max(axis=1) / lags[:, 0]
    return bool(np.median(likeness) > _PITCHED)
