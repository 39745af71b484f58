"""How far the student, hearing a whisper, is from what its teacher made of the clean sound."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import smooth_l1_loss
from torch.nn.utils.rnn import pad_sequence

from training.lessons import Lesson
from training.positions import POSITION, sample_positions
from training.rooms import degraded
from training.student import Student
from voice_narrator.hearing.spectrogram import spectrogram
from voice_narrator.hearing.whisper import Tokens

_BANDS = 80
_WINDOW = 200  # in positions of 20 ms
_BATCH = 12
_ENCODING_ALONE, _ENCODING_BESIDE = 100, 10  # the weight of its loss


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
    readings = [(one.start, one.path[: len(one.chances) - 1]) for one in lessons]
    rows = log_chances_along(student, readings, encoded, counts).unbind()
    steps = [step for one in lessons for step in one.chances]
    divergences = [_divergence(step, row) for step, row in zip(steps, rows, strict=True)]
    return _ENCODING_BESIDE * apart + torch.stack(divergences).mean()


def log_chances_along(
    student: Student, readings: Sequence[tuple[Tokens, Tokens]], encoded: Tensor, counts: Tensor
) -> Tensor:
    """A row for each step of each reading, which is a prompt and the tokens that follow it."""
    given = [torch.tensor(start + path) for start, path in readings]
    tokens = pad_sequence(given, batch_first=True)
    asked = torch.zeros(tokens.shape, dtype=torch.bool)
    for row, (start, path) in zip(asked, readings, strict=True):
        row[len(start) - 1 : len(start + path)] = True
    return student.log_chances(encoded, counts, tokens, asked)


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
    ends = [len(one.sound) // POSITION - 3 for one in lessons]
    positions, counts = sample_positions(ends, _WINDOW, rng)
    encoded = student.encode(torch.tensor(np.array(heard)), positions, counts)
    wanted = np.array([one.encoded[at] for one, at in zip(lessons, positions.numpy(), strict=True)])
    return smooth_l1_loss(encoded, torch.tensor(wanted).float()), encoded, counts
