"""The corpus is a folder of FLAC files, each with its kind and its words in its tags."""

from pathlib import Path
from typing import NamedTuple

import soundfile

from voice_narrator.audio.finding import RATE, Sound


class Text(NamedTuple):
    kind: str
    written: str  # as the model is to write it
    word: str  # what the prompt may offer, or nearly offer


class Line(NamedTuple):
    sound: Sound
    text: Text


def write(line: Line, file: Path) -> None:
    with soundfile.SoundFile(file, "w", RATE, 1, "PCM_16") as flac:
        flac.genre, flac.title, flac.comment = line.text
        flac.write(0.9 * line.sound / abs(line.sound).max())


def read(file: Path) -> Line:
    with soundfile.SoundFile(file) as flac:
        return Line(flac.read(dtype="float32"), Text(flac.genre, flac.title, flac.comment))
