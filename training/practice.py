"""How far the student, hearing a whisper, is from what its teacher made of the clean sound."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import smooth_l1_loss
from torch.nn.utils.rnn import pad_sequence

from training.lessons import Lesson
from training.positions import FEWEST_EMPTY, POSITION, sampled
from training.rooms import degraded
from training.student import Student
from voice_narrator.hearing.spectrogram import spectrogram
from voice_narrator.hearing.whisper import Tokens

_BANDS = 80
_WINDOW = 200  # in positions of 20 ms
_BATCH = 12
_ENCODING_ALONE, _ENCODING_BESIDE = 100, 10  # the weight of its loss


class Expected(Protocol):
    @property
    def start(self) -> Tokens: ...
    @property
    def path(self) -> Tokens: ...
    @property
    def chances(self) -> list[dict[int, float]]: ...


def batches(lessons: list[Lesson], rng: Generator) -> Iterator[list[Lesson]]:
    """For ever. The longest in a batch sets its cost, so like lengths go together."""
    usual = [one for one in lessons if len(one.encoded) == _WINDOW]
    while True:
        usual.sort(key=lambda one: len(one.sound) * rng.uniform(0.93, 1.07))
        for start in rng.permutation(len(usual) // _BATCH) * _BATCH:
            yield usual[start : start + _BATCH]


def encoding_loss(student: Student, lessons: list[Lesson], evened: float, rng: Generator) -> Tensor:
    return _ENCODING_ALONE * _heard(student, lessons, evened, rng)[0]


def reading_loss(student: Student, lessons: list[Lesson], evened: float, rng: Generator) -> Tensor:
    """Mostly the divergence of the next tokens' probabilities."""
    apart, encoded, counts = _heard(student, lessons, evened, rng)
    return _ENCODING_BESIDE * apart + divergences(student, lessons, encoded, counts).mean()


def divergences(
    student: Student, lessons: Sequence[Expected], encoded: Tensor, counts: Tensor
) -> Tensor:
    """One for each step of each reading."""
    given = [torch.tensor(one.start + one.path[: len(one.chances) - 1]) for one in lessons]
    tokens = pad_sequence(given, batch_first=True)
    asked = torch.zeros(tokens.shape, dtype=torch.bool)
    for row, one, own in zip(asked, lessons, given, strict=True):
        row[len(one.start) - 1 : len(own)] = True
    rows = student.log_chances(encoded, counts, tokens, asked).unbind()
    steps = [step for one in lessons for step in one.chances]
    return torch.stack([_divergence(step, row) for step, row in zip(steps, rows, strict=True)])


def _divergence(wanted: dict[int, float], log_chances: Tensor) -> Tensor:
    """All tokens that are not named count as one."""
    theirs, own = (
        torch.cat([chances, 1 - chances.sum(0, keepdim=True)]).clamp(min=1e-6)
        for chances in (torch.tensor([*wanted.values()]), log_chances[[*wanted]].exp())
    )
    return (theirs * (theirs / own).log()).sum()


def _heard(
    student: Student, lessons: list[Lesson], evened_share: float, rng: Generator
) -> tuple[Tensor, Tensor, Tensor]:
    """How far the encoding is from the teacher's, the encoding, and its positions' counts."""
    heard = [
        spectrogram(degraded(one.sound, rng), _BANDS, evened=rng.random() < evened_share)
        for one in lessons
    ]
    positions, counts = _sample_positions(lessons, rng)
    encoded = student.encode(torch.tensor(np.array(heard)), positions, counts)
    wanted = np.array([one.encoded[at] for one, at in zip(lessons, positions.numpy(), strict=True)])
    return smooth_l1_loss(encoded, torch.tensor(wanted).float()), encoded, counts


def _sample_positions(lessons: list[Lesson], rng: Generator) -> tuple[Tensor, Tensor]:
    """Shorter voices get more empty positions, so that all in a batch have as many."""
    ends = [len(one.sound) // POSITION - 3 for one in lessons]
    samples = (
        sampled(end, len(one.encoded), max(ends) - end + FEWEST_EMPTY - 1, rng)
        for one, end in zip(lessons, ends, strict=True)
    )
    positions, counts = zip(*samples, strict=True)
    return torch.tensor(np.array(positions)), torch.tensor(counts)
