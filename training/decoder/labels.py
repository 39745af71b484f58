"""English recordings, model-labelled: Whisper hears each one clean, and must be fairly sure."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.random import Generator

from training.rooms import clean
from training.speech import Clip
from voice_narrator.audio.finding import RATE
from voice_narrator.hearing.phrases import words_of
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.whisper import Whisper

_SURE_ENOUGH = -0.9  # log probability for each token


def labelled(clips: Iterable[Clip], whisper: Whisper, rng: Generator) -> Iterator[Clip]:
    for clip in clips:
        encoded = whisper.encode(clean(np.pad(clip.sound, 3 * RATE // 10), rng), evened=False)
        reading = Reading(whisper, encoded, "", 3 + 5 * len(clip.sound) // RATE)
        text = reading.transcript()
        words, length = words_of(text), len(whisper.vocabulary.tokens(f" {text}"))
        sure = reading.price(reading.paths[0][:length])[0] > _SURE_ENOUGH * length
        # A repeated word is mostly the short window's doing, and brackets hold noises.
        if sure and 0 < len(words) == len(set(words)) and not re.search(r"[\[(*]", text):
            yield Clip(clip.sound, " ".join(words))
