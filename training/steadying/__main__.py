"""Steady an adapter: python -m training.steadying MODEL CORPUS MUSIC ADAPTER --steps N ..."""

import argparse
import random
from dataclasses import replace
from pathlib import Path
from typing import get_args

import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import kl_div, smooth_l1_loss

from training.learning import descend, report
from training.lexicon import Lexicon
from training.steadying.dins import Dins, narrowed
from training.steadying.stock import LooseStock
from training.student import Precision, Student
from training.teaching.attempts import attempts, mean_over
from training.teaching.drills import Drill, Driller
from voice_narrator.hearing.tones import without_tones
from voice_narrator.hearing.whisper import vocabulary_of

# The rest are left calm, which holds the model to the thresholds that were chosen for it.
_DIN_SHARE, _NARROW_SHARE = 0.55, 0.17
_ENCODING_WEIGHT = 5.0
_DROWNED = 30.0  # decibels, at most, by which a din is louder where there is no word


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a Whisper model as the hub has it")
    parser.add_argument("corpus", type=Path, help="as training.corpus made it")
    parser.add_argument("music", type=Path, help="holds tunes as .ogg or .flac")
    parser.add_argument("adapter", type=Path, help="a taught adapter, which is rewritten")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--evened", type=float, required=True, help="share of evened spectrograms")
    parser.add_argument("--rate", type=float, default=4e-4, help="of learning")
    parser.add_argument("--precision", choices=get_args(Precision), default="float32")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    rng, vocabulary = np.random.default_rng(1), vocabulary_of(options.model)
    lexicon, dins = Lexicon(vocabulary), Dins(options.music)
    stock = LooseStock(options.corpus, lexicon, random.Random(2))
    teacher, student = (_resumed(options) for _ in range(2))
    teacher.freeze("encoder")

    batches = Driller(vocabulary, lexicon, options.evened).batches(stock)
    losses = (
        _loss(teacher, batch, student, [_disturbed(one, dins, rng) for one in batch], rng)
        for batch in batches
    )
    report(descend(student.parameters(), losses, options.steps, options.rate))
    student.save(options.adapter)


def _resumed(options: argparse.Namespace) -> Student:
    student = Student(options.model, ["encoder", "decoder"], options.precision)
    changes = load_file(options.adapter)
    student.resume(changes, "encoder")
    student.resume(changes, "decoder")
    student.freeze("decoder")
    return student


def _disturbed(drill: Drill, dins: Dins, rng: Generator) -> Drill:
    sound = drill.sound
    if rng.random() < _DIN_SHARE:
        louder = rng.uniform(0, _DROWNED) if len(drill.path) == 1 else 0
        sound = sound + dins.din(len(sound), rng) * np.float32(10 ** (louder / 20))
        sound = sound if drill.talking else without_tones(sound)
    return replace(drill, sound=narrowed(sound, rng) if rng.random() < _NARROW_SHARE else sound)


def _loss(
    teacher: Student, calm: list[Drill], student: Student, disturbed: list[Drill], rng: Generator
) -> Tensor:
    wanted, own = attempts([(teacher, calm), (student, disturbed)], rng)
    apart = kl_div(own.log_chances, wanted.log_chances, reduction="none", log_target=True).sum(1)
    return mean_over(calm, apart) + _ENCODING_WEIGHT * smooth_l1_loss(own.encoded, wanted.encoded)


if __name__ == "__main__":
    main()
