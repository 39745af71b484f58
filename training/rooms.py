"""Random whispers, rooms and microphones, over a much wider range than the benchmarks' three."""

import random

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import fft, signal

from voice_narrator.audio.finding import MARGINS, RATE, Sound

Wave = NDArray[np.floating]

WHISPERED_SHARE = 0.75
_SIZE, _HOP = 512, 128
_WINDOW = signal.get_window("hann", _SIZE)
_HERTZ = fft.rfftfreq(_SIZE, 1 / RATE)


def with_margins(sound: Sound, draw: random.Random) -> Sound:
    """Silent ones, about as wide as an utterance's."""
    return np.pad(sound, [int(draw.uniform(0.35, 0.55) * MARGINS * RATE) for _ in range(2)])


def clean(padded: Sound, rng: Generator) -> Sound:
    """As the teacher hears it."""
    return _with_noise(padded, rng, snr=45, slope=1)


def degraded(padded: Sound, rng: Generator, whispered_share: float = WHISPERED_SHARE) -> Sound:
    """As the student hears it. It lines up in time with the clean sound."""
    whispering, echoing = rng.random() < whispered_share, rng.random() < 0.55
    sound = _whispered(padded, rng) if whispering else padded
    sound = _coloured(_echoed(sound, rng) if echoing else sound, rng)
    snr = rng.uniform(6, 20) if rng.random() < (0.7 if echoing else 0.25) else rng.uniform(20, 38)
    return _with_noise(sound, rng, snr, slope=rng.uniform(0.4, 1.6))


def _whispered(sound: Wave, rng: Generator) -> Wave:
    """Breath through each frame's resonances."""
    emphasised = np.pad(signal.lfilter([1, -0.97], 1, sound), _SIZE)
    width = rng.integers(340, 480)
    window = np.pad(signal.get_window("hann", width), ((_SIZE - width) // 2, _SIZE))[:_SIZE]
    spectra = abs(fft.rfft(_frames(emphasised) * window, 2 * _SIZE)) ** 2
    lags = fft.irfft(spectra)[:, : rng.integers(15, 24)]
    envelope = _envelopes(lags, rng)
    energy = lags[:, :1]
    if rng.random() < 0.4:
        # In a real whisper the low resonances rise, and the vowels lose more than the consonants.
        source = _HERTZ / (1 + rng.uniform(0, 0.25) * np.exp(-_HERTZ / 1500))
        envelope = np.array([np.interp(source, _HERTZ, row) for row in envelope])
        voiced = spectra[:, :100].sum(1, keepdims=True) / (spectra.sum(1, keepdims=True) + 1e-20)
        energy = energy * 10 ** (-rng.uniform(0, 1.2) * voiced)
    envelope *= np.sqrt(energy / (envelope**2).sum(axis=1, keepdims=True))
    breath = fft.rfft(_frames(rng.standard_normal(len(emphasised))) * _WINDOW)
    out = np.zeros(len(emphasised))
    for at, frame in enumerate(fft.irfft(breath * envelope) * _WINDOW):
        out[at * _HOP : at * _HOP + _SIZE] += frame
    thinning = signal.butter(2, rng.uniform(200, 600), "high", fs=RATE, output="sos")
    tilted = signal.lfilter([1], [1, -rng.uniform(0.3, 0.9)], out[_SIZE:-_SIZE])
    return np.asarray(signal.sosfilt(thinning, tilted))


def _envelopes(lags: Wave, rng: Generator) -> Wave:
    """By linear prediction, with the resonances widened so that no pitch is left in them."""
    taps = np.arange(lags.shape[1])
    lags = lags * np.exp(-0.5 * (2 * np.pi * rng.uniform(40, 90) * taps / RATE) ** 2)
    lags[:, 0] = lags[:, 0] * 1.0001 + 1e-12
    toeplitz = lags[:, abs(taps[:-1, None] - taps[:-1])]
    predictors = np.linalg.solve(toeplitz, lags[:, 1:, None])[..., 0]
    filters = np.c_[np.ones(len(lags)), -predictors] * rng.uniform(0.98, 1) ** taps
    return np.asarray(1 / abs(fft.rfft(filters, _SIZE)))


def _frames(sound: Wave) -> Wave:
    return np.lib.stride_tricks.sliding_window_view(sound, _SIZE)[::_HOP]


def _echoed(sound: Wave, rng: Generator) -> Wave:
    fading = rng.uniform(0.15, 0.7)
    time = np.arange(int(fading * RATE)) / RATE
    response = rng.standard_normal(len(time)) * 10 ** (-3 * time / fading)
    response[: rng.integers(20, 200)] = 0
    response *= 10 ** (rng.uniform(-8, 4) / 20) / np.sqrt(response @ response)
    response[0] = 1
    return np.asarray(signal.fftconvolve(sound, response)[: len(sound)])


def _coloured(sound: Wave, rng: Generator) -> Wave:
    size = fft.next_fast_len(len(sound), real=True)
    height = np.sqrt(np.linspace(0, 1, size // 2 + 1))
    decibels = np.interp(height, np.linspace(0, 1, 7), rng.normal(0, rng.uniform(0, 5), 7))
    if rng.random() < 0.15:
        decibels -= 50 * np.clip((height - rng.uniform(0.68, 0.95)) * 20, 0, 1)
    return np.asarray(fft.irfft(fft.rfft(sound, size) * 10 ** (decibels / 20), size)[: len(sound)])


def _with_noise(sound: Wave, rng: Generator, snr: float, slope: float) -> Sound:
    power = (sound[: len(sound) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    level = np.sqrt(power[power >= power.max() / 100].mean())
    size = fft.next_fast_len(len(sound), real=True)
    falling = np.maximum(fft.rfftfreq(size, 1 / RATE), 100) ** (-slope / 2)
    noise = fft.irfft(fft.rfft(rng.standard_normal(size)) * falling, size)[: len(sound)]
    return np.asarray(sound / level + noise / noise.std() * 10 ** (-snr / 20), np.float32)
