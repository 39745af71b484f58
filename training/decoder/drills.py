"""Lines as the adapted encoder hears them. Each is encoded once, and asked anew in every round."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import soxr
from numpy.random import Generator
from numpy.typing import NDArray

from training.decoder.lexicon import Lexicon
from training.decoder.questions import any_prompt, question
from training.decoder.script import Line
from training.lessons import likeliest
from training.positions import FEWEST_EMPTY, POSITION, sampled
from training.rooms import degraded, with_margins
from voice_narrator.audio.finding import MARGINS, RATE
from voice_narrator.hearing.whisper import Tokens, Whisper

_SORTED_TOGETHER, _BATCH = 1024, 16


@dataclass(frozen=True)
class Drill:
    encoded: NDArray[np.float16]  # all of the voice, and a few of the empty positions
    counts: list[float]  # of the positions that each stands for
    word: str
    seconds: float
    path: Tokens
    chances: list[dict[int, float]]
    start: Tokens = ()  # fixed only where the chances are the untaught decoder's


class Driller:
    def __init__(self, whisper: Whisper, lexicon: Lexicon, draw: random.Random) -> None:
        self._whisper, self._lexicon, self._draw = whisper, lexicon, draw

    def drill(self, line: Line, evened_share: float, rng: Generator) -> Drill:
        draw, words = self._draw, self._whisper.vocabulary
        # Another speed makes another throat.
        voice = soxr.resample(line.sound, RATE, RATE * draw.uniform(0.88, 1.16))
        sound = degraded(with_margins(voice, draw), rng)
        seconds = len(sound) / RATE - MARGINS + 0.1
        encoded = self._whisper.encode(sound, evened=draw.random() < evened_share)
        heard = *_thinned(encoded[0], len(sound), rng), line.word, seconds
        if line.text is not None:
            path = words.tokens(f" {line.text}") if line.text else ()
            return Drill(*heard, path, [{token: 1.0} for token in (*path, words.end)])
        prompt = any_prompt(line.word, seconds, self._lexicon, draw)
        ((path, rows),) = self._whisper.follow(encoded, prompt, [()], 2 + int(4 * seconds))
        return Drill(*heard, path, [*map(likeliest, rows)], self._whisper.start(prompt))

    def batches(self, drills: list[Drill]) -> Iterator[list[Drill]]:
        """For ever. The longest in a batch sets its cost, so like lengths go together."""
        while True:
            self._draw.shuffle(drills)
            for first in range(0, len(drills), _SORTED_TOGETHER):
                some = map(self._asked, drills[first : first + _SORTED_TOGETHER])
                asked = sorted(some, key=lambda one: len(one.start + one.path))
                starts = range(0, len(asked), _BATCH)
                yield from (
                    asked[at : at + _BATCH] for at in self._draw.sample(starts, len(starts))
                )

    def _asked(self, drill: Drill) -> Drill:
        if drill.start:
            return drill
        prompt = question(drill.word, drill.seconds, self._lexicon, self._draw)
        return replace(drill, start=self._whisper.start(prompt))


def _thinned(
    encoded: NDArray[np.float32], samples: int, rng: Generator
) -> tuple[NDArray[np.float16], list[float]]:
    end = min(len(encoded), samples // POSITION + 4)
    positions, counts = sampled(end, len(encoded), FEWEST_EMPTY, rng)
    return encoded[positions].astype(np.float16), counts
