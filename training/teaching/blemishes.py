"""What clean, even studio speech lacks: a cheap microphone, an uneven pace and a voice's quirks."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal

from training.rooms import Wave, echoed
from voice_narrator.audio.finding import RATE, Sound

Picture = NDArray[np.float32]  # bands by frames

_STRAY_BANDS = 1.2  # by which a resonance is usually moved
_SOUND_FRAMES, _PACE_SPREAD = 10, 0.3
_GATE_LAG = 5000  # samples


def roughened(padded: Sound, rng: Generator) -> Sound:
    sounding = np.flatnonzero(padded)
    first, last = sounding[0], sounding[-1]
    sound: Wave = padded
    if rng.random() < 0.15:
        ceiling = abs(sound).max() * rng.uniform(0.1, 0.6)
        sound = sound.clip(-ceiling, ceiling)
    if rng.random() < 0.3:
        sound = echoed(sound, rng, seconds=(0.1, 0.5), decibels=(-12, 0))
    if rng.random() < 0.4:
        muffling = signal.butter(rng.integers(1, 3), rng.uniform(1500, 5000), fs=RATE, output="sos")
        sound = signal.sosfilt(muffling, sound)
    if rng.random() < 0.35:
        sound = _through_a_gate(sound, first, last, rng)
    if rng.random() < 0.5:
        stress = np.interp(range(len(sound)), np.linspace(first, last, 4), rng.normal(0, 4, 4))
        sound = sound * 10 ** (stress / 20)
    return sound.astype(np.float32)


def _through_a_gate(sound: Wave, first: int, last: int, rng: Generator) -> Wave:
    """A noise gate lets hiss in around the word, and nowhere else."""
    dullness = rng.uniform(0, 0.98)
    hiss = signal.lfilter([1], [1, -dullness], rng.standard_normal(len(sound)))
    hiss *= sound[first:last].std() / hiss.std() * 10 ** (-rng.uniform(12, 35) / 20)
    hiss[: max(0, first - rng.integers(_GATE_LAG))] = 0
    hiss[last + rng.integers(_GATE_LAG) :] = 0
    return np.asarray(sound + hiss)


def unevenly_paced(heard: Picture, voice: range, rng: Generator) -> Picture:
    """Some sounds are drawn out and others hurried, within the `voice`'s frames."""
    if len(voice) <= _SOUND_FRAMES:
        return heard
    lengths = rng.lognormal(0, _PACE_SPREAD, max(3, len(voice) // _SOUND_FRAMES))
    ends = voice[0] + np.r_[0, lengths.cumsum()] / lengths.sum() * (len(voice) - 1)
    frames = np.arange(heard.shape[1])
    frames[voice] = np.interp(voice, np.linspace(voice[0], voice[-1], len(ends)), ends).round()
    return heard[:, frames]


def with_bands_lost(heard: Picture, frames: range, rng: Generator) -> Picture:
    """So that no one resonance has to tell the word."""
    width = rng.integers(3, 12) * (rng.random() < 0.5)
    lowest = rng.integers(len(heard) - width)
    lost = np.s_[lowest : lowest + width, frames.start : frames.stop]
    heard = heard.copy()
    heard[lost] = heard[lost].mean(axis=1, keepdims=True)
    return heard


def warped(heard: Picture, rng: Generator) -> Picture:
    """Each part of the spectrum moves on its own, as it does from one speaker to the next."""
    bands = np.arange(len(heard))
    strays = np.pad(rng.normal(0, _STRAY_BANDS, 4), 1)
    sources = bands + np.interp(bands, np.linspace(0, bands[-1], len(strays)), strays)
    nearness = np.maximum(0, 1 - abs(sources[:, None] - bands))
    return nearness.astype(np.float32) @ heard
