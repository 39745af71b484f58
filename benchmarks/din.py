"""What else a microphone hears at a party, simulated: hum, rumble, knees, music and talk."""

from functools import cache
from pathlib import Path

import numpy as np
from scipy import signal

from benchmarks import degrade
from benchmarks.degrade import RATE

# Decibels over the voice. "wall" and "door" are music, through a wall and through an open door.
DINS = {
    **{"hum": 5, "rumble": 15, "tapping": -12, "drumming": 2},
    **{"wall": 10, "door": -10, "talk": -18},
}
RECORDED = ("wall", "door", "talk")
_DRUMMERS = 8
_FORMATS = (".ogg", ".flac", ".wav")


def din(kind: str, length: int, rng: np.random.Generator, recording: Path) -> np.ndarray:
    """As loud as it is beside a voice at RMS 1. The `recording` of talk is a folder of lines."""
    settling = RATE // 2  # for the filters and the echo
    if kind in RECORDED:
        sound = _played(recording, length + settling, rng)
        sound = _below(125, 1, sound) if kind == "wall" else sound
    elif kind == "hum":
        sound = _hum(length + settling, rng)
    elif kind in ("tapping", "drumming"):
        pats = sum(_drumming(length + settling, rng) for _ in range(_DRUMMERS))
        sound = degrade.reverberate(pats, rng)
    else:
        sound = _below(80, 2, rng.standard_normal(length + settling))
    return sound[settling:] / sound[settling:].std() * 10 ** (DINS[kind] / 20)


def tunes_in(folder: Path) -> list[Path]:
    return _files_in(folder, "music", _FORMATS)


def _files_in(folder: Path, holding: str, formats: tuple[str, ...]) -> list[Path]:
    files = sorted(file for file in folder.rglob("*") if file.suffix in formats)
    if not files:
        *others, last = formats
        raise SystemExit(f"{folder} holds no {holding} as {', '.join(others)} or {last}.")
    return files


def _hum(length: int, rng: np.random.Generator) -> np.ndarray:
    turns = 2 * np.pi * rng.choice([50, 60]) * np.arange(length) / RATE
    return sum(np.sin(n * turns + rng.uniform(0, 2 * np.pi)) / n for n in (1, 2, 3, 5, 7))


def _drumming(length: int, rng: np.random.Generator) -> np.ndarray:
    """One player's palms on cloth: dull bursts of noise, two to five a second, a bit uneven."""
    beats = np.cumsum(rng.normal(1, 0.1, 6 * length // RATE + 2)) - rng.uniform(0, 1)
    starts = (beats * RATE / rng.uniform(2, 5)).astype(int)
    starts = starts[(starts >= 0) & (starts < length)]
    force = np.zeros(length)
    force[starts] = 10 ** ((rng.uniform(-5, 5) + rng.normal(0, 2, len(starts))) / 20)
    dying = signal.lfilter([1], [1, -np.exp(-1 / (rng.uniform(0.006, 0.014) * RATE))], force)
    return _below(rng.uniform(300, 900), 1, dying * rng.standard_normal(length))


def _played(recording: Path, length: int, rng: np.random.Generator) -> np.ndarray:
    whole = _conversation(recording) if recording.is_dir() else _read(recording)
    played = whole.take(rng.integers(len(whole)) + np.arange(length), mode="wrap")
    return degrade.reverberate(played.astype(float), rng)


@cache
def _read(tune: Path) -> np.ndarray:
    return np.trim_zeros(degrade.read(tune).astype(np.float32))


@cache
def _conversation(folder: Path) -> np.ndarray:
    """Its lines in any order, about equally loud, with pauses of 0.8 s on average."""
    files = _files_in(folder, "speech", (*_FORMATS, ".ALS"))
    rng, parts = np.random.default_rng(0), []
    for at in rng.permutation(len(files)):
        line = _line(files[at])
        line = (line - line.mean()) / (line.std() + 1e-9) * 10 ** rng.uniform(-0.2, 0.2)
        parts += [line, np.zeros(int(rng.exponential(0.8) * RATE))]
    return np.concatenate(parts, dtype=np.float32)


def _line(file: Path) -> np.ndarray:
    if file.suffix != ".ALS":
        return degrade.read(file)
    # The game Drascula keeps its speech as unsigned bytes at 11,025 Hz, between two short tags.
    return signal.resample_poly(np.fromfile(file, np.uint8)[32:-32] - 128.0, RATE, 11025)


def _below(hertz: float, order: int, sound: np.ndarray) -> np.ndarray:
    return signal.sosfilt(signal.butter(order, hertz, fs=RATE, output="sos"), sound)
