"""What the model makes of a clean clip. The adapter learns to get the same from a whisper."""

import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.rooms import clean, with_margins
from training.speech import Clip
from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.hearing.adapters import Adapter
from voice_narrator.hearing.conversion import convert
from voice_narrator.hearing.whisper import Floats, Tokens, Whisper, vocabulary_of

_LIKELIEST = 48


@dataclass(frozen=True)
class Lesson:
    sound: Sound  # with margins
    encoded: NDArray[np.float16]
    start: Tokens  # the prompt
    path: Tokens  # the transcript
    chances: list[dict[int, float]]  # of the likeliest tokens, at each step


def published(model: Path) -> Whisper:
    """With no adapter."""
    with tempfile.TemporaryDirectory() as scratch:
        convert(model, Path(scratch), Adapter())
        return Whisper(Path(scratch), vocabulary_of(model))


def lesson(teacher: Whisper, clip: Clip, words: list[str], seed: int) -> Lesson:
    draw = random.Random(seed)
    sound = with_margins(clip.sound, draw)
    encoded = teacher.encode(clean(sound, np.random.default_rng(seed)), evened=False)
    expected = draw.sample(words, 3)
    if clip.text and draw.random() < 0.6:
        expected[draw.randrange(3)] = clip.text.split()[-1]
    prompt, steps = " ".join(expected) + ".", 2 + int(3 * len(clip.sound) / RATE)
    ((path, rows),) = teacher.follow(encoded, prompt, [()], steps)
    chances = [_likeliest(row) for row in rows]
    start = teacher.vocabulary.start(prompt)
    return Lesson(sound, encoded[0].astype(np.float16), start, path, chances)


def _likeliest(chances: Floats) -> dict[int, float]:
    tokens = np.argpartition(chances, -_LIKELIEST)[-_LIKELIEST:]
    return {int(token): float(chances[token]) for token in tokens}
