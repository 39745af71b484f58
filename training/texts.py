"""What Flite says: common words and names from Whisper's own vocabulary, and seat numbers."""

import random
from functools import cache
from pathlib import Path

import pocketsphinx

from voice_narrator.hearing import phrases
from voice_narrator.hearing.pronouncing import Phones
from voice_narrator.hearing.whisper import Vocabulary

_COMMONEST = 25_000  # tokens are numbered roughly by how common they are
_LEAD_INS = (*phrases.PICKING, *phrases.COUNTING, *phrases.FILLERS, "Not", "Narrator,")


@cache
def dictionary() -> dict[str, Phones]:
    entries = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text().splitlines()
    return {word: tuple(phones) for word, *phones in map(str.split, entries)}


def common_words(vocabulary: Vocabulary) -> list[str]:
    known = dictionary()
    texts = (vocabulary.text([token]) for token in vocabulary.word_starts if token < _COMMONEST)
    return [word for word in map(str.strip, texts) if 2 <= len(word) <= 6 and word.lower() in known]


def text(words: list[str], draw: random.Random) -> str:
    said = phrases.number_name(draw.randrange(31)) if draw.random() < 0.12 else draw.choice(words)
    return f"{draw.choice(_LEAD_INS)} {said}" if draw.random() < 0.15 else said
