"""What else a microphone hears at a party, simulated: hum, rumble and the music next door."""

from functools import cache
from pathlib import Path

import numpy as np
from scipy import signal

from benchmarks import degrade
from benchmarks.degrade import RATE

# Decibels over the voice. "wall" and "door" are music, through a wall and through an open door.
DINS = {"hum": 5, "rumble": 15, "wall": 10, "door": -10}
MUSICAL = ("wall", "door")


def din(kind: str, length: int, rng: np.random.Generator, tune: Path) -> np.ndarray:
    """As loud as it is beside a voice at RMS 1."""
    settling = RATE // 2  # for the filters and the echo
    if kind in MUSICAL:
        sound = _music(tune, length + settling, rng)
        sound = _below(125, 1, sound) if kind == "wall" else sound
    elif kind == "hum":
        sound = _hum(length + settling, rng)
    else:
        sound = _below(80, 2, rng.standard_normal(length + settling))
    return sound[settling:] / sound[settling:].std() * 10 ** (DINS[kind] / 20)


def tunes_in(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.rglob("*") if file.suffix in (".ogg", ".flac", ".wav"))
    if not files:
        raise SystemExit(f"{folder} holds no music as .ogg, .flac or .wav.")
    return files


def _hum(length: int, rng: np.random.Generator) -> np.ndarray:
    turns = 2 * np.pi * rng.choice([50, 60]) * np.arange(length) / RATE
    return sum(np.sin(n * turns + rng.uniform(0, 2 * np.pi)) / n for n in (1, 2, 3, 5, 7))


def _music(tune: Path, length: int, rng: np.random.Generator) -> np.ndarray:
    whole = _read(tune)
    played = whole.take(rng.integers(len(whole)) + np.arange(length), mode="wrap")
    return degrade.reverberate(played.astype(float), rng)


@cache
def _read(tune: Path) -> np.ndarray:
    return np.trim_zeros(degrade.read(tune).astype(np.float32))


def _below(hertz: float, order: int, sound: np.ndarray) -> np.ndarray:
    return signal.sosfilt(signal.butter(order, hertz, fs=RATE, output="sos"), sound)
