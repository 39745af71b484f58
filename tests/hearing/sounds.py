"""Simulated rooms and voices, and a recogniser that follows a script."""

import numpy as np

from benchmarks import degrade
from tests.room.driver import spoken
from voice_narrator.hearing.evidence import Evidence

RATE = 16_000


def room(seconds: float, dbfs: float = -65, seed: int = 0) -> np.ndarray:
    noise = degrade.pink_noise(int(seconds * RATE), np.random.default_rng(seed))
    return (noise * 10 ** (dbfs / 20)).astype(np.float32)


def with_hiss(sound: np.ndarray, *spans: tuple[float, float], dbfs: float = -45) -> np.ndarray:
    """Stands for a word wherever the recogniser is scripted."""
    sound = sound.copy()
    for start, end in spans:
        part = sound[int(start * RATE) : int(end * RATE)]
        part += np.random.default_rng(1).normal(0, 10 ** (dbfs / 20), len(part))
    return sound


def tune(seconds: float, dbfs: float = -58) -> np.ndarray:
    """Plucked notes, four to the second."""
    time = np.arange(int(seconds * RATE)) / RATE
    steps = np.random.default_rng(2).choice([0, 2, 4, 7, 9, 12], int(4 * seconds) + 1)
    turns = 2 * np.pi * 330 * 2 ** (steps[(4 * time).astype(int)] / 12) * time
    notes = sum(np.sin(n * turns) / n for n in range(1, 5)) * np.exp(-12 * (time % 0.25))
    return (notes / notes.std() * 10 ** (dbfs / 20)).astype(np.float32)


def quietly(text: str) -> np.ndarray:
    return degrade.degrade(spoken(text), "quiet", np.random.default_rng(0)).astype(np.float32)


def blocks(sound: np.ndarray, size: int = 700) -> list[np.ndarray]:
    return [sound[start : start + size] for start in range(0, len(sound), size)]


class Scripted:
    def __init__(self, *answers: Evidence) -> None:
        self.answers, self.sounds = list(answers), []

    def weigh(self, sound, listening) -> Evidence:
        self.sounds.append(sound)
        return self.answers.pop(0)
