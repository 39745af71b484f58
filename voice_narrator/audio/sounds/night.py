"""The sound of the night: rain, crickets and a low chord.

The rain covers rustling and its drops cover key clicks.
"""

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.mixer import RATE

SECONDS = 12
_RATE = 24_000
_LENGTH = SECONDS * _RATE
_LOUDNESS = 0.06  # RMS

Wave = NDArray[np.float64]


def night() -> Wave:
    """One turn of the loop. All its parts are periodic, so its end runs into its start."""
    rng = np.random.default_rng(1986)
    mix = 0.8 * _chord() + 0.42 * _rain(rng) + 0.2 * _drops(rng) + 0.25 * _crickets()
    spectrum = np.fft.rfft(mix * _LOUDNESS / mix.std(), norm="forward")
    return np.fft.irfft(spectrum, SECONDS * RATE, norm="forward")


def _chord() -> Wave:
    """D minor with a ninth. Each note is two tones a hair apart, so it swells and fades."""
    spectrum = np.zeros(_LENGTH // 2 + 1, complex)
    for place, hertz in enumerate((110.0, 146.8, 174.6, 220.0, 329.6)):
        line = round(hertz * SECONDS)
        strength = 0.3 if hertz > 300 else 1.0
        spectrum[line] = strength
        spectrum[line + 1 + place % 3] = 0.6 * strength * np.exp(2.4j * place)
    return _level(np.fft.irfft(spectrum))


def _rain(rng: np.random.Generator) -> Wave:
    return _coloured(rng.standard_normal(_LENGTH), lowest=150, slope=0.5)


def _drops(rng: np.random.Generator) -> Wave:
    """Ticks at random moments, among which one more from a key is lost."""
    ticks = np.zeros(_LENGTH)
    time = np.arange(_RATE // 50) / _RATE
    for start in rng.integers(_LENGTH, size=14 * SECONDS):
        ring = np.sin(2 * np.pi * rng.uniform(1200, 5000) * time) + rng.normal(0, 0.6, len(time))
        tick = rng.uniform(0.3, 1) * ring * np.exp(-time / 0.004)
        ticks[(start + np.arange(len(tick))) % _LENGTH] += tick
    return _coloured(ticks, lowest=800, slope=0.2)


def _crickets() -> Wave:
    song = np.zeros(_LENGTH)
    time = np.arange(_RATE // 8) / _RATE
    pulses = np.sin(np.pi * time * 24) ** 2 * np.sin(np.pi * time * 8) ** 0.5
    for hertz, chirps, strength in ((4300, 17, 1.0), (4750, 23, 0.5)):
        chirp = strength * pulses * np.sin(2 * np.pi * hertz * time)
        for turn in range(chirps):
            start = turn * _LENGTH // chirps + hertz
            song[(start + np.arange(len(chirp))) % _LENGTH] += chirp
    return _level(song)


def _coloured(wave: Wave, *, lowest: float, slope: float) -> Wave:
    hertz = np.fft.rfftfreq(_LENGTH, 1 / _RATE)
    shape = hertz**2 / (hertz**2 + lowest**2) / (hertz + lowest) ** slope
    return _level(np.fft.irfft(np.fft.rfft(wave) * shape / (1 + (hertz / 10_000) ** 8)))


def _level(wave: Wave) -> Wave:
    return wave / float(wave.std())
