"""A line in a new throat and a new room each time, under one of the narrator's prompts."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import soxr

from training.corpus.lines import Text
from training.lexicon import Lexicon
from training.rooms import WHISPERED_SHARE, degraded, with_margins
from training.teaching.blemishes import Picture, roughened, unevenly_paced, warped, with_bands_lost
from training.teaching.questions import in_talk, question
from training.teaching.stock import CUES, Stock
from voice_narrator.audio.finding import MARGINS, RATE, Sound
from voice_narrator.hearing.spectrogram import HOP, LEAD, spectrogram
from voice_narrator.hearing.whisper import Tokens, Vocabulary

_BANDS = 80
_POOL, _ALIKE, _BATCH = 768, 48, 16
_TALK_SHARES = {"talk": 1.0, "sentence": 0.35, **dict.fromkeys(CUES, 0.6)}
_WHISPERED_IN_TALK = 0.1
_MARGIN = 25  # frames at each end that surely hold no voice


@dataclass(frozen=True)
class Drill:
    heard: Picture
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
        whispered = _WHISPERED_IN_TALK if talking else WHISPERED_SHARE
        sound = degraded(roughened(voice, self._rng), self._rng, whispered)
        start = words.start(self._prompt(text, len(sound), talking=talking))
        path = words.tokens(f" {text.written}") if text.written else ()
        return Drill(self._picture(sound), len(sound), start, (*path, words.end))

    def _picture(self, sound: Sound) -> Picture:
        heard = spectrogram(sound, _BANDS, evened=self._draw.random() < self._evened_share)
        frames = range(LEAD, LEAD + len(sound) // HOP)
        heard = unevenly_paced(heard, frames[_MARGIN:-_MARGIN], self._rng)
        return warped(with_bands_lost(heard, frames, self._rng), self._rng)

    def _prompt(self, text: Text, samples: int, *, talking: bool) -> str:
        if talking:
            return in_talk(text.word, self._lexicon, self._draw)
        word = "narrator" if text.kind == "commanding" else text.word
        return question(word, samples / RATE - MARGINS + 0.1, self._lexicon, self._draw)
