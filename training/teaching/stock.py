"""Draws lines from the corpus, and makes table talk and noises."""

import random
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from training.corpus.lines import Line, Text, read
from training.lexicon import Lexicon
from voice_narrator.audio.finding import RATE
from voice_narrator.hearing.phrases import number_in

SHARES = {
    ("kokoro", "lone"): 35,
    ("kokoro", "led-in"): 2,
    ("kokoro", "run-on"): 2,
    ("kokoro", "accusing"): 2.5,
    ("kokoro", "commanding"): 1,
    ("flite", "lone"): 10,
    ("flite", "led-in"): 3,
    ("flite", "run-on"): 5,
    ("flite", "accusing"): 2.5,
    ("flite", "commanding"): 1.5,
    ("recorded", "lone"): 4,
    ("recorded", "cut"): 16,
    ("recorded", "sentence"): 9,
}
_NOISE_SHARE, _AMID_TALK_SHARE = 0.02, 0.45
CUES = ("accusing", "commanding")
_MOST_TAKES = 4  # that one recorded word counts for
_LONGEST_CHAT = 1.5 * RATE


class Stock:
    def __init__(self, corpus: Path, lexicon: Lexicon, draw: random.Random) -> None:
        self._lexicon, self._draw = lexicon, draw
        self._lines: dict[tuple[str, str], list[Line]] = defaultdict(list)
        takes: Counter[str] = Counter()
        for file in sorted(corpus.glob("*/*.flac")):
            line, source = read(file), file.parent.name
            if source == "recorded" and number_in(line.text.word) is None:
                takes[line.text.written] += 1
                if takes[line.text.written] > _MOST_TAKES:
                    continue
            self._lines[source, line.text.kind].append(line)
        for source, kind in SHARES.keys() - self._lines.keys():
            raise SystemExit(f"{corpus / source} has no {kind} lines. See docs/adapters.md.")
        sentences = self._lines["recorded", "sentence"]
        self._chat = [one for one in sentences if len(one.sound) < _LONGEST_CHAT]

    def line(self) -> Line:
        if self._draw.random() < _NOISE_SHARE:
            return self._noise()
        (shelf,) = self._draw.choices([*SHARES], [*SHARES.values()])
        line = self._draw.choice(self._lines[shelf])
        amid_talk = line.text.kind in CUES and self._draw.random() < _AMID_TALK_SHARE
        return self._amid_talk(line) if amid_talk else line

    def _amid_talk(self, line: Line) -> Line:
        draw = self._draw
        before, after = draw.sample(self._chat, 2)
        turns = draw.choice(((before, line), (line, after), (before, line, after)))
        sound = np.zeros(0, np.float32)
        for turn in turns:
            start = max(0, len(sound) + int(draw.uniform(-0.15, 0.3) * RATE * bool(len(sound))))
            sound = np.pad(sound, (0, start + len(turn.sound) - len(sound)))
            sound[start:] += turn.sound / turn.sound.std() * 10 ** draw.uniform(-0.25, 0.25)
        texts = (turn.text.written for turn in turns)
        written = " ".join(f"{text}." if text[-1].isalnum() else text for text in texts)
        return Line(sound, Text("talk", written, line.text.word))

    def _noise(self) -> Line:
        rng = np.random.default_rng(self._draw.getrandbits(32))
        spectrum = np.fft.rfft(rng.standard_normal(rng.integers(2000, 20_000)))
        height = np.sqrt(np.linspace(0, 5**2, len(spectrum)))
        colour = 10 ** (np.interp(height, range(6), rng.normal(0, 9, 6)) / 20)
        sound = np.fft.irfft(spectrum * colour)
        swell = np.pad(rng.random(rng.integers(1, 23)) ** 3 + 0.01, 1)
        sound *= np.interp(np.linspace(0, len(swell) - 1, len(sound)), range(len(swell)), swell)
        return Line(sound.astype(np.float32), Text("noise", "", self._lexicon.name(self._draw)))
