"""Whisper on CTranslate2, reduced to one question: which token comes next, and how surely?"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voice_narrator.audio.finding import Sound
from voice_narrator.hearing.spectrogram import spectrogram

Tokens = tuple[int, ...]
Floats = NDArray[np.float32]

TAUGHT = "taught"  # a file in a converted model's folder, if its decoder was adapted
_LONGEST_PROMPT = 200
_ENGLISH_END = 50256


class Vocabulary:
    def __init__(self, file: Path) -> None:
        self._tokenizer: Any = Tokenizer.from_file(str(file))
        # A player called <|endoftext|> is only a name.
        self._tokenizer.encode_special_tokens = True
        self.tokens = lru_cache(maxsize=8192)(self._tokens)
        self.end = self._special("endoftext")
        self.multilingual = self.end != _ENGLISH_END
        pieces = (str(self._tokenizer.id_to_token(token)) for token in range(self.end))
        # "Ġ" is how the vocabulary writes a space.
        self.word_starts = np.flatnonzero([piece.startswith("Ġ") for piece in pieces])
        marks = (".", ",", "!", "?", "...", "..", ";", ":", "!!", '."', '"')
        self.marks = [tokens[0] for tokens in map(self.tokens, marks) if len(tokens) == 1]
        task = ("en", "transcribe") if self.multilingual else ()
        self._task = [self._special(name) for name in ("startoftranscript", *task, "notimestamps")]

    def start(self, prompt: str) -> Tokens:
        """All that comes before a transcript."""
        before = self.tokens(f" {prompt}")[:_LONGEST_PROMPT] if prompt else ()
        marker = (self._special("startofprev"),) if before else ()
        return (*marker, *before, *self._task)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>"))

    def _tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)


_vocabularies: dict[bytes, Vocabulary] = {}


def vocabulary_of(folder: Path) -> Vocabulary:
    """Models of one edition share theirs, which saves its memory."""
    file = folder / "tokenizer.json"
    digest = hashlib.sha256(file.read_bytes()).digest()
    if digest not in _vocabularies:
        _vocabularies[digest] = Vocabulary(file)
    return _vocabularies[digest]


class Whisper:
    def __init__(self, folder: Path, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.taught = (folder / TAUGHT).is_file()
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)

    def encode(self, sound: Sound, *, evened: bool) -> Floats:
        features = spectrogram(sound, self._model.n_mels, evened=evened)[None]
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features)))

    def follow(
        self, encoded: Floats, prompt: str, openings: Sequence[Tokens], steps: int
    ) -> list[tuple[Tokens, list[Floats]]]:
        """Go on from each opening by the likeliest tokens. Gives every step's probabilities."""
        start = self.vocabulary.start(prompt)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.repeat(encoded, len(openings), axis=0)),
            [[*start, *opening] for opening in openings],
            beam_size=1,
            # The runtime takes at most half of this, and counts the prompt.
            max_length=max(2 * steps, len(start) - 1 + steps),
            return_logits_vocab=True,
            # "[Laughter]" and silence must stay possible, or their share would go to names.
            suppress_tokens=[],
            suppress_blank=False,
        )
        return [self._steps(result) for result in results]

    def _steps(self, result: Any) -> tuple[Tokens, list[Floats]]:
        """Up to the first timestamp. A short window brings them on, even in mid-word."""
        end = self.vocabulary.end
        path = tuple(takewhile(lambda token: token < end, result.sequences_ids[0]))
        rows = result.logits[0][: len(path) + 1]
        return path, [_softmax(np.asarray(row)[: end + 1]) for row in rows]


def _softmax(logits: Floats) -> Floats:
    weights: Floats = np.exp(np.maximum(logits - logits.max(), -60))
    weights /= weights.sum()
    return weights
