"""Teach an adapter the questions: python -m training.teaching MODEL CORPUS ADAPTER --steps N ..."""

import argparse
import random
from pathlib import Path
from typing import get_args

import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import nll_loss

from training.learning import descend, report
from training.lexicon import Lexicon
from training.positions import POSITION, sample_positions
from training.practice import log_chances_along
from training.student import Precision, Student
from training.teaching.drills import Drill, Driller
from training.teaching.stock import Stock
from voice_narrator.hearing.whisper import vocabulary_of

# In full, it shuns the words that its corpus lacks.
_DECODER_KEPT = 0.8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a Whisper model as the hub has it")
    parser.add_argument("corpus", type=Path, help="as training.corpus made it")
    parser.add_argument("adapter", type=Path, help="the encoder's adapter, which is rewritten")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--evened", type=float, required=True, help="share of evened spectrograms")
    parser.add_argument("--rate", type=float, default=7e-4, help="of learning")
    parser.add_argument("--kept", type=float, default=0.6, help="of the encoder's change")
    parser.add_argument("--precision", choices=get_args(Precision), default="int8")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    rng, vocabulary = np.random.default_rng(0), vocabulary_of(options.model)
    lexicon = Lexicon(vocabulary)
    stock = Stock(options.corpus, lexicon, random.Random(1))
    student = Student(options.model, ["encoder", "decoder"], options.precision)
    student.resume(load_file(options.adapter), "encoder")

    batches = Driller(vocabulary, lexicon, options.evened).batches(stock)
    losses = (_loss(student, batch, rng) for batch in batches)
    with student.keeping("encoder", options.kept):
        report(descend(student.parameters(), losses, options.steps, options.rate))
    student.weaken("decoder", _DECODER_KEPT)
    student.save(options.adapter)


def _loss(student: Student, drills: list[Drill], rng: Generator) -> Tensor:
    frames = max(one.heard.shape[1] for one in drills)
    heard = [
        np.pad(one.heard, ((0, 0), (0, frames - one.heard.shape[1])), "edge") for one in drills
    ]
    ends = [one.samples // POSITION + 4 for one in drills]
    positions, counts = sample_positions(ends, frames // 2, rng)
    encoded = student.encode(torch.tensor(np.array(heard)), positions, counts)
    rows = log_chances_along(
        student, [(one.start, one.path[:-1]) for one in drills], encoded, counts
    )
    wanted = torch.tensor([token for one in drills for token in one.path])
    # A sentence's many tokens must not outweigh the lone words.
    weights = torch.tensor([min(1.0, 3 / len(one.path)) for one in drills for _ in one.path])
    return weights @ nll_loss(rows, wanted, reduction="none") / len(drills)


if __name__ == "__main__":
    main()
