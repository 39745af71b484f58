"""What is said in training: mostly lone words, and enough else that sentences stay known."""

import random
import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from training.decoder.lexicon import HELD_OUT, Lexicon
from training.speech import Clip, synthetic
from voice_narrator.audio.finding import Sound
from voice_narrator.hearing import phrases
from voice_narrator.host.question import COMMANDS

_LEAD_INS = ("Kill", "Save", "Check", "I pick", "I choose", "Um,", "Not", "Don't kill", "Protect")
_MOST_TAKES = 3  # that one recorded word counts for


class Line(NamedTuple):
    sound: Sound
    word: str  # what the prompt may offer, or nearly offer
    text: str | None  # None where the decoder is to read as it did before


class Script:
    def __init__(
        self, recorded: list[Clip], voiced: list[Clip], lexicon: Lexicon, draw: random.Random
    ) -> None:
        self._recorded, self._voiced, self._lexicon, self._draw = recorded, voiced, lexicon, draw
        self._lone = [one for one in recorded if one.text.isalpha() and one.text not in HELD_OUT]
        takes = Counter(one.text for one in self._lone)
        self._weights = [min(1, _MOST_TAKES / takes[one.text]) for one in self._lone]
        self._short = [one for one in recorded if 2 <= len(one.text.split()) <= 3]

    def line(self) -> Line:
        shares = {
            self._voiced_word: 40,
            self._flite_word: 16,
            self._recorded_word: 12,
            self._sentence: 9,
            self._talk: 6,
            self._led_in: 6,
            self._run_on: 5,
            self._remark: 4,
            self._noise: 2,
        }
        return self._draw.choices([*shares], [*shares.values()])[0]()

    def _voiced_word(self) -> Line:
        return _lone(self._draw.choice(self._voiced))

    def _flite_word(self) -> Line:
        return _lone(synthetic(self._lexicon.said(self._draw), self._draw))

    def _recorded_word(self) -> Line:
        return _lone(self._draw.choices(self._lone, self._weights)[0])

    def _sentence(self) -> Line:
        return Line(self._draw.choice(self._recorded).sound, self._lexicon.name(self._draw), None)

    def _talk(self) -> Line:
        name, chat = self._lexicon.name(self._draw), self._draw.choice(self._recorded).text[:22]
        texts = f"I accuse {name}", f"{chat} {name}", f"{name} {chat}", self._command()
        return Line(synthetic(self._draw.choice(texts), self._draw).sound, name, None)

    def _led_in(self) -> Line:
        word = self._lexicon.said(self._draw)
        counted = phrases.number_in(word) is not None and self._draw.random() < 0.6
        lead_in = "Number" if counted else self._draw.choice(_LEAD_INS)
        return self._by_flite(f"{lead_in} {_written(word)}", word)

    def _run_on(self) -> Line:
        """Or it would learn to stop after the first name, whatever follows."""
        draw, word = self._draw, self._lexicon.said(self._draw)
        one, other = _written(word), self._lexicon.name(draw).title()
        chat = " ".join(draw.choice(self._recorded).text.split()[-2:])
        texts = (
            *(f"{one}, please", f"{one} or {other}", f"{one}, {other}", f"{other}, no, {one}"),
            *(f"{one}, {chat}", f"{one} {chat}", f"{chat} {one}", self._command()),
            f"{one} {draw.choice(sorted(phrases.AFTER_COUNTS))}",
            f"{draw.choice(phrases.PICKING)} {one}",
            f"{draw.choice(phrases.BEFORE_COUNTS + phrases.FILLERS)} {one}",
            draw.choice((*phrases.PICKING, *phrases.COUNTING, "no one", "go on")),
            " ".join([draw.choice(("ha", "he", "ho", "huh"))] * draw.randrange(2, 5)),
        )
        return self._by_flite(draw.choice(texts), word)

    def _remark(self) -> Line:
        clip = self._draw.choice(self._short)
        return Line(clip.sound, self._draw.choice(clip.text.split()), _sentence_case(clip.text))

    def _noise(self) -> Line:
        rng = np.random.default_rng(self._draw.getrandbits(32))
        spectrum = np.fft.rfft(rng.standard_normal(rng.integers(2000, 20_000)))
        height = np.sqrt(np.linspace(0, 5**2, len(spectrum)))
        sound = np.fft.irfft(
            spectrum * 10 ** (np.interp(height, range(6), rng.normal(0, 9, 6)) / 20)
        )
        swell = np.pad(rng.random(rng.integers(1, 23)) ** 3 + 0.01, 1)
        sound *= np.interp(np.linspace(0, len(swell) - 1, len(sound)), range(len(swell)), swell)
        return Line(sound.astype(np.float32), self._lexicon.name(self._draw), "")

    def _command(self) -> str:
        return f"Narrator, {self._draw.choice(COMMANDS).words[0]}"

    def _by_flite(self, text: str, word: str) -> Line:
        return Line(synthetic(text, self._draw).sound, word, _sentence_case(text))


def _lone(clip: Clip) -> Line:
    return Line(clip.sound, clip.text, clip.text.capitalize())


def _written(word: str) -> str:
    return word.title() if phrases.number_in(word) is None else word


def _sentence_case(text: str) -> str:
    return re.sub(r"^.|\bi\b", lambda letter: letter[0].upper(), text)
