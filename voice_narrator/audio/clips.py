"""Small changes to short sounds. A clip is mono 16-bit sound at the mixer's rate, as bytes."""

import math

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


def to_clip(samples: NDArray[np.floating]) -> bytes:
    return bytes((np.clip(samples, -1, 1) * 32767).astype(np.int16))


def to_samples(clip: bytes) -> Samples:
    return np.frombuffer(clip, np.int16).astype(np.float32) / np.float32(32768)


def resample(samples: Samples, old: int, new: int) -> Samples:
    """By FFT, since a plain install has no resampling library."""
    if old == new or not len(samples):
        return samples
    step = old // math.gcd(old, new)
    size = math.ceil(len(samples) / step) * step
    stretched = np.fft.irfft(np.fft.rfft(samples, size), size * new // old) * (new / old)
    return stretched[: len(samples) * new // old].astype(np.float32)
