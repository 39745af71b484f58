"""What a student makes of a batch of drills."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from training.positions import POSITION, sample_positions
from training.practice import log_chances_along
from training.student import Student
from training.teaching.drills import Drill


class Attempt(NamedTuple):
    encoded: Tensor
    log_chances: Tensor  # a row for each token of each transcript


def attempts(sittings: Sequence[tuple[Student, list[Drill]]], rng: Generator) -> Iterator[Attempt]:
    """Each student has its own take of the same drills. All are read at the same positions."""
    takes = [_heard(drills) for _, drills in sittings]
    ends = [len(one.sound) // POSITION + 4 for one in sittings[0][1]]
    positions, counts = sample_positions(ends, takes[0].shape[2] // 2, rng)
    for (student, drills), heard in zip(sittings, takes, strict=True):
        encoded = student.encode(heard, positions, counts)
        readings = [(one.start, one.path[:-1]) for one in drills]
        yield Attempt(encoded, log_chances_along(student, readings, encoded, counts))


def mean_over(drills: list[Drill], by_token: Tensor) -> Tensor:
    """A sentence's many tokens must not outweigh the lone words."""
    weights = torch.tensor([min(1.0, 3 / len(one.path)) for one in drills for _ in one.path])
    return weights @ by_token / len(drills)


def _heard(drills: list[Drill]) -> Tensor:
    heard = [one.heard() for one in drills]
    frames = max(one.shape[1] for one in heard)
    padded = [np.pad(one, ((0, 0), (0, frames - one.shape[1])), "edge") for one in heard]
    return torch.tensor(np.array(padded))
