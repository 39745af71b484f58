"""English recordings, model-labelled: Whisper hears each one clean, and must be fairly sure."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator
from pocketsphinx import Decoder

from training.corpus.lines import Line, Text
from training.corpus.script import sentence_case
from training.lexicon import HELD_OUT
from training.rooms import clean
from training.speech import Clip
from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.hearing.alike import sounds_apart
from voice_narrator.hearing.phrases import words_of
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.whisper import Whisper

_SURE_ENOUGH = -0.9  # log probability for each token
_LIKELY = -2.5
_MARGIN, _FRAME = 3 * RATE // 10, RATE // 100
_SHORTEST_WORD = 28  # frames; a quicker one is not said as a lone word would be


def labelled(clips: Iterable[Clip], whisper: Whisper, rng: Generator) -> Iterator[Line]:
    """Each recording, and each slow word in it."""
    aligner = Decoder(lm=None, loglevel="FATAL")
    for clip in clips:
        sound = clean(np.pad(clip.sound, _MARGIN), rng)
        text = _transcript(sound, whisper)
        words = words_of(text)
        if len(words) > 1:
            yield Line(clip.sound, Text("sentence", sentence_case(text), words[-1]))
            spans = _slow_words(sound, words, aligner)
            yield from _lone("cut", ((word, sound[span]) for word, span in spans))
        else:
            yield from _lone("lone", ((word, clip.sound) for word in words))


def is_recognisable(line: Line, whisper: Whisper, rng: Generator) -> bool:
    """Whether Whisper agrees with the first word, when told what to expect. A bad cut fails."""
    word = words_of(line.text.written)[0]
    encoded = whisper.encode(clean(np.pad(line.sound, _MARGIN), rng), evened=False)
    reading = Reading(whisper, encoded, f"Um, {line.text.word.title()}.", 3)
    heard = words_of(reading.transcript())[:1]
    value, unpriced = reading.price(whisper.vocabulary.tokens(f" {word.title()}"))
    return (value > _LIKELY and not unpriced) or sounds_apart(" ".join(heard), word) == 0


def _lone(kind: str, said: Iterable[tuple[str, Sound]]) -> Iterator[Line]:
    for word, sound in said:
        if word.isalpha() and len(word) > 1 and word not in HELD_OUT:
            yield Line(sound, Text(kind, word.title(), word))


def _transcript(sound: Sound, whisper: Whisper) -> str:
    encoded = whisper.encode(sound, evened=False)
    reading = Reading(whisper, encoded, "", 1 + 5 * len(sound) // RATE)
    text = reading.transcript()
    words, length = words_of(text), len(whisper.vocabulary.tokens(f" {text}"))
    sure = reading.price(reading.paths[0][:length])[0] > _SURE_ENOUGH * length
    # A repeated word is mostly the short window's doing, and brackets hold noises.
    plain = len(words) == len(set(words)) and not re.search(r'[\[(*"♪-]', text)
    return text if sure and plain else ""


def _slow_words(sound: Sound, words: list[str], aligner: Decoder) -> list[tuple[str, slice]]:
    if not all(map(aligner.lookup_word, words)):
        return []
    aligner.set_align_text(" ".join(words))
    aligner.start_utt()
    aligner.process_raw((sound * 2e4 / abs(sound).max()).astype(np.int16).tobytes(), full_utt=True)
    aligner.end_utt()
    return [
        (one.word.split("(")[0], slice(one.start_frame * _FRAME, (one.end_frame + 2) * _FRAME))
        for one in aligner.seg() or ()
        if one.end_frame - one.start_frame >= _SHORTEST_WORD
    ]
