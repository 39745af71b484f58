"""Adapt an encoder on one thread: python -m training MODEL SHARE ADAPTER --steps N N ..."""

import argparse
import random
from pathlib import Path

import numpy as np
import torch

from training import speech, texts
from training.learning import descend, report
from training.lessons import Lesson, lesson, published
from training.practice import batches, encoding_loss, reading_loss
from training.quizzes import with_quizzes
from training.student import Student
from voice_narrator.hearing.whisper import vocabulary_of

_SYNTHETIC_CLIPS = 2500
_FIRST_RATE, _SECOND_RATE = 2e-3, 6e-4
# In full, the first stage makes the model too unsure and the second too sure.
_FIRST_KEPT, _SECOND_KEPT = 0.7, 0.25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a Whisper model as the hub has it")
    parser.add_argument("share", type=Path, help="usr/share of the unpacked packages")
    parser.add_argument("adapter", type=Path, help="the .safetensors file to write")
    parser.add_argument("--steps", type=int, nargs=2, required=True, help="of each stage")
    parser.add_argument("--evened", type=float, required=True, help="share of evened spectrograms")
    parser.add_argument("--clips", type=int, help="use only so many")
    parser.add_argument("--bfloat16", action="store_true", help="if the processor has it")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    lessons, quizzes = _course(options.model, options.share, options.clips)
    student = Student(options.model, ["encoder"], "bfloat16" if options.bfloat16 else "float32")

    losses = (encoding_loss(student, one, options.evened, rng) for one in batches(lessons, rng))
    report(descend(student.parameters(), losses, options.steps[0], _FIRST_RATE))
    student.weaken("encoder", _FIRST_KEPT)

    losses = (reading_loss(student, one, options.evened, rng) for one in batches(quizzes, rng))
    with student.keeping("encoder", _SECOND_KEPT):
        report(descend(student.parameters(), losses, options.steps[1], _SECOND_RATE))
    student.save(options.adapter)


def _course(model: Path, share: Path, most: int | None) -> tuple[list[Lesson], list[Lesson]]:
    vocabulary, draw = vocabulary_of(model), random.Random(0)
    words = texts.common_words(vocabulary)
    clips = list(speech.recorded(share, draw))
    clips += [speech.synthetic(texts.text(words, draw), draw) for _ in range(_SYNTHETIC_CLIPS)]
    draw.shuffle(clips)
    teacher = published(model)
    lessons = [lesson(teacher, clip, words, seed) for seed, clip in enumerate(clips[:most])]
    return lessons, with_quizzes(lessons, vocabulary, words, draw)


if __name__ == "__main__":
    main()
