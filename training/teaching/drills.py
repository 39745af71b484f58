"""A line in a new throat and a new room each time, under one of the narrator's prompts."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

from training.corpus.lines import Text
from training.lexicon import Lexicon
from training.rooms import WHISPERED_SHARE, degraded, with_margins
from training.teaching.questions import in_talk, question
from training.teaching.stock import CUES, Stock
from voice_narrator.audio.finding import MARGINS, RATE
from voice_narrator.hearing.spectrogram import spectrogram
from voice_narrator.hearing.whisper import Tokens, Vocabulary

_BANDS = 80
_POOL, _ALIKE, _BATCH = 768, 48, 16
_TALK_SHARES = {"talk": 1.0, "sentence": 0.35, **dict.fromkeys(CUES, 0.6)}
_WHISPERED_IN_TALK = 0.1
_STRAY_BANDS = 0.8  # by which a resonance is usually moved


@dataclass(frozen=True)
class Drill:
    heard: NDArray[np.float32]
    samples: int
    start: Tokens  # the prompt
    path: Tokens  # the transcript, and its end


class Driller:
    def __init__(self, words: Vocabulary, lexicon: Lexicon, evened_share: float) -> None:
        self._words, self._lexicon, self._evened_share = words, lexicon, evened_share
        self._draw, self._rng = random.Random(0), np.random.default_rng(0)

    def batches(self, stock: Stock) -> Iterator[list[Drill]]:
        """For ever. The longest in a batch sets its cost, so like lengths go together."""
        while True:
            pool = sorted((self._drill(stock) for _ in range(_POOL)), key=lambda one: one.samples)
            for at in range(0, _POOL, _ALIKE):
                alike = pool[at : at + _ALIKE]
                pool[at : at + _ALIKE] = sorted(alike, key=lambda one: len(one.start + one.path))
            starts = self._rng.permutation(range(0, _POOL, _BATCH))
            yield from (pool[at : at + _BATCH] for at in starts)

    def _drill(self, stock: Stock) -> Drill:
        draw, words = self._draw, self._words
        voice, text = stock.line()
        talking = draw.random() < _TALK_SHARES.get(text.kind, 0)
        # Another speed makes another throat.
        voice = with_margins(soxr.resample(voice, RATE, RATE * draw.uniform(0.88, 1.16)), draw)
        sound = degraded(voice, self._rng, _WHISPERED_IN_TALK if talking else WHISPERED_SHARE)
        heard = spectrogram(sound, _BANDS, evened=draw.random() < self._evened_share)
        start = words.start(self._prompt(text, len(sound), talking=talking))
        path = words.tokens(f" {text.written}") if text.written else ()
        return Drill(self._warped(heard), len(sound), start, (*path, words.end))

    def _prompt(self, text: Text, samples: int, *, talking: bool) -> str:
        if talking:
            return in_talk(text.word, self._lexicon, self._draw)
        word = "narrator" if text.kind == "commanding" else text.word
        return question(word, samples / RATE - MARGINS + 0.1, self._lexicon, self._draw)

    def _warped(self, heard: NDArray[np.float32]) -> NDArray[np.float32]:
        """Each part of the spectrum moves on its own, as it does from one speaker to the next."""
        bands = np.arange(_BANDS)
        strays = np.pad(self._rng.normal(0, _STRAY_BANDS, 4), 1)
        sources = bands + np.interp(bands, np.linspace(0, _BANDS - 1, len(strays)), strays)
        nearness = np.maximum(0, 1 - abs(sources[:, None] - bands))
        return nearness.astype(np.float32) @ heard
