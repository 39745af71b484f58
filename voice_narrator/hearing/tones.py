"""Takes the notes of music and the hum of mains out of a whisper.

A note is narrow and lasts, where a whisper is broad. A voice is left as it is, since its vowels
would go with the notes.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.levels import room_spectrum
from voice_narrator.hearing.voicing import is_voiced

_SIZE, _HOP = 2048, 512
_WINDOW = np.hanning(_SIZE + 1)[:-1]
_LASTING = 7  # frames
_NARROW, _STRIDE = 25, 5  # frequencies that a note must stand out of, and how often that is asked
_NOTE, _ROOM_NOTE = 2.0, 50.0  # times their power: in a frame, and for the room to have any
_HEARD = slice(100 * _SIZE // RATE, 6500 * _SIZE // RATE)

Power = NDArray[np.floating]  # by frame and frequency


def without_tones(sound: Sound) -> Sound:
    """The sound itself, if the room around the word has none."""
    if len(sound) < _SIZE + _LASTING * _HOP:
        return sound
    padded = np.pad(sound, (_SIZE, _SIZE + -len(sound) % _HOP), "reflect")
    spectra = np.fft.rfft(sliding_window_view(padded, _SIZE)[::_HOP] * _WINDOW)
    power = abs(spectra) ** 2 + 1e-20
    if not _room_has_notes(power) or is_voiced(sound):
        return sound
    rest = _broad(power)
    return _joined(spectra * np.sqrt(rest / (rest + _notes(power))))[_SIZE : _SIZE + len(sound)]


def _room_has_notes(power: Power) -> bool:
    room = room_spectrum(power, _HEARD)[None]
    return bool((room / _broad(room))[0, _HEARD].max() > _ROOM_NOTE)


def _notes(power: Power) -> Power:
    around = np.pad(power, ((_LASTING // 2,) * 2, (0, 0)), "symmetric")
    lasting = _middle(sliding_window_view(around, _LASTING, axis=0))
    beside = _broad(lasting)
    return np.where(lasting > _NOTE * beside, lasting - beside, 0)


def _broad(power: Power) -> Power:
    """With nothing narrow left in it."""
    around = np.pad(power, ((0, 0), ((_NARROW - _STRIDE) // 2,) * 2), "symmetric")
    middles = _middle(sliding_window_view(around, _NARROW, axis=1)[:, ::_STRIDE])
    return np.repeat(middles, _STRIDE, axis=1)


def _middle(windows: Power) -> Power:
    return np.sort(windows)[..., windows.shape[-1] // 2]


def _joined(spectra: NDArray[np.complex128]) -> Sound:
    sound = np.zeros((len(spectra) - 1) * _HOP + _SIZE)
    for at, frame in enumerate(np.fft.irfft(spectra) * _WINDOW):
        sound[at * _HOP : at * _HOP + _SIZE] += frame
    return np.asarray(sound * _HOP / (_WINDOW @ _WINDOW), np.float32)
