"""Random music, hum, rumble and narrow microphones, over a wider range than the benchmarks'."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.random import Generator
from scipy import fft, signal

from training.rooms import Wave, coloured, echoed, noise
from voice_narrator.audio.finding import RATE, Sound

_SHORTEST_TUNE = 15  # seconds
_SETTLING = RATE // 2  # for the filters and the echo
_MUSIC_SHARE, _RUMBLE_SHARE = 0.72, 0.18  # the rest is hum
# Decibels over the voice: in the band where words are told apart, and at most in all.
_MASKING, _LOUDEST = (-26, -3), 24
_WORDS_BAND = signal.butter(4, 400, "high", fs=RATE, output="sos")
_ROOM = RATE // 5  # at the start of a sound


class Dins:
    def __init__(self, music: Path) -> None:
        files = sorted(file for file in music.rglob("*") if file.suffix in (".ogg", ".flac"))
        long = [file for file in files if soundfile.info(file).duration > _SHORTEST_TUNE]
        if not long:
            raise SystemExit(f"{music} holds no music as .ogg or .flac. See docs/adapters.md.")
        self._tunes = [*map(_read, long)]

    def din(self, length: int, rng: Generator) -> Sound:
        """As loud as it is beside a voice at RMS 1."""
        kind = rng.random()
        if kind < _MUSIC_SHARE:
            sound = self._music(length + _SETTLING, rng)
        elif kind < _MUSIC_SHARE + _RUMBLE_SHARE:
            sound = _below(_between(40, 300, rng), rng.standard_normal(length + _SETTLING), rng)
        else:
            sound = _hum(length + _SETTLING, rng)
        sound = coloured(sound, rng)[_SETTLING:]
        masking = signal.sosfilt(_WORDS_BAND, sound)[_ROOM // 4 :].std()
        gain = min(
            10 ** (rng.uniform(*_MASKING) / 20) / (masking + 1e-12),
            10 ** (_LOUDEST / 20) / (sound.std() + 1e-12),
        )
        return np.asarray(gain * sound, np.float32)

    def _music(self, length: int, rng: Generator) -> Wave:
        tune, pace = self._tunes[rng.integers(len(self._tunes))], _between(0.7, 1.4, rng)
        at = rng.integers(len(tune)) + np.arange(int(length * pace) + 9)
        sound = soxr.resample(tune.take(at, mode="wrap"), RATE * pace, RATE)[:length]
        walled = _below(_between(70, 2000, rng), sound, rng) if rng.random() < 0.6 else sound
        return echoed(walled, rng) if rng.random() < 0.8 else walled


def narrowed(sound: Sound, rng: Generator) -> Sound:
    """As a headset or a conference microphone gives it, often with hiss where the treble was."""
    size = fft.next_fast_len(len(sound), real=True)
    hertz = fft.rfftfreq(size, 1 / RATE)
    edge = rng.uniform(3400, 4100) if rng.random() < 0.75 else rng.uniform(4100, 6000)
    passed = np.clip((edge - hertz) / rng.uniform(100, 700) + 0.5, 0, 1)
    hiss = sound[:_ROOM].std() * (rng.uniform(0.5, 1.1) if rng.random() < 0.55 else 0)
    above = fft.rfft(hiss * noise(size, rng, slope=rng.uniform(0.6, 1.2))) * np.sqrt(1 - passed**2)
    return np.asarray(fft.irfft(fft.rfft(sound, size) * passed + above, size)[: len(sound)], "f4")


def _hum(length: int, rng: Generator) -> Wave:
    """Of the mains or of a motor."""
    hertz = rng.choice([50, 60, 100, 120, _between(70, 400, rng)])
    turns, fall = 2 * np.pi * hertz * np.arange(length) / RATE, rng.uniform(0.5, 2)
    partials = np.arange(1, rng.integers(3, 16))[:, None]
    sizes, phases = rng.random((2, *partials.shape))
    return np.asarray((sizes / partials**fall * np.sin(partials * turns + 6 * phases)).sum(axis=0))


def _below(hertz: float, sound: Wave, rng: Generator) -> Wave:
    wall = signal.butter(rng.integers(1, 3), hertz, fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(wall, sound))


def _between(low: float, high: float, rng: Generator) -> float:
    return float(low * (high / low) ** rng.random())


def _read(tune: Path) -> Sound:
    sound, rate = soundfile.read(tune, dtype="float32", always_2d=True)
    return np.trim_zeros(soxr.resample(sound.mean(axis=1), rate, RATE))
