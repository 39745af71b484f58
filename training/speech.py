"""Clean speech to train on: recordings from unpacked Debian packages, and words said by Flite.

None of the benchmarks' speakers or synthetic voices is among it.
"""

import random
import struct
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice_narrator.audio.finding import RATE, Sound

# How many clips to take at most, and where they lie under the folder.
_RECORDINGS = (
    (900, "klettres/**/*.ogg"),
    (1400, "ktuberling/sounds/*/*"),
    (900, "tuxpaint/stamps/**/*_desc*.ogg"),
    (900, "games/hedgewars/Data/Sounds/voices/*/*.ogg"),
    (150, "games/hedgewars/Data/Sounds/*.ogg"),  # noises, which must not become words
)
_ENGLISH = (
    "ktuberling/sounds/en*/*",
    "klettres/en*/syllab/*.ogg",
    "tuxpaint/stamps/**/*_desc.ogg",
    "games/hedgewars/Data/Sounds/voices/*/*.ogg",
)
_FOREIGN_HEDGEHOGS = ("_es", "_pl", "_ru", "_uk", "Russian")
_QUEEN = "scummvm/flight-of-the-amazon-queen/queen.1c"
_QUEENS_LINES = 3500
_FLITE_VOICES = ("awb", "rms", "slt", "kal16")
_WORDS, _SENTENCE = (0.8, 1.3), (1.0, 2.3)  # the seconds to which a long recording is cut
_FRAME = RATE // 100


@dataclass(frozen=True)
class Clip:
    sound: Sound
    text: str = ""  # unknown for a recording


def recorded(share: Path, draw: random.Random) -> Iterator[Clip]:
    for count, pattern in _RECORDINGS:
        files = sorted(share.glob(pattern))
        if not files:
            raise SystemExit(f"Nothing at {share / pattern}. Unpack the package there.")
        for file in draw.sample(files, min(count, len(files))):
            yield from _clips(file.read_bytes(), draw)
    for line in _queens_lines(share / _QUEEN, _QUEENS_LINES, draw):
        yield from _clips(line, draw)


def english(share: Path, most: int, draw: random.Random) -> Iterator[Clip]:
    files = sorted(file for pattern in _ENGLISH for file in share.glob(pattern))
    sounds = [one.read_bytes() for one in files if not one.parent.name.endswith(_FOREIGN_HEDGEHOGS)]
    sounds += _queens_lines(share / _QUEEN, most, draw)
    for data in draw.sample(sounds, min(most, len(sounds))):
        yield from _clips(data, draw, _SENTENCE)


def synthetic(text: str, draw: random.Random) -> Clip:
    pace = f"duration_stretch={draw.uniform(0.9, 1.35):.2f}"
    voice = draw.choice(_FLITE_VOICES)
    command = ["flite", "-voice", voice, "--setf", pace, "-t", text, "-o", "/dev/stdout"]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    return Clip(trimmed(_decoded(wav)), text)


def _queens_lines(file: Path, most: int, draw: random.Random) -> list[bytes]:
    """The game's archive is a table of names, offsets and sizes, and then MP3 files."""
    archive = file.read_bytes()
    (count,) = struct.unpack_from(">H", archive, 13)
    entries = struct.iter_unpack(">12sBII", archive[15 : 15 + 21 * count])
    lines = [
        archive[at : at + size]
        for name, _, at, size in entries
        # The hero, J or JOE, has half of all lines. Effects are named SSSS.
        if b".SB" in name and b"SSS" not in name and (b"J" not in name or draw.random() < 0.15)
    ]
    return draw.sample(lines, min(most, len(lines)))


def _clips(
    data: bytes, draw: random.Random, seconds: tuple[float, float] = _WORDS
) -> Iterator[Clip]:
    try:
        sound = trimmed(_decoded(data))
    except (soundfile.LibsndfileError, ValueError):
        return
    longest = 3.2 if draw.random() < 0.08 else draw.uniform(*seconds)
    if len(sound) > longest * RATE:
        sound = trimmed(_first_words(sound, longest))
    if len(sound) > RATE // 6:
        yield Clip(sound)


def _first_words(sound: Sound, seconds: float) -> Sound:
    """Cut where it is quietest, which is most often between words."""
    power = np.convolve(_power(sound), np.ones(5), "same")[: int(seconds * 100)]
    earliest = int(len(power) * 0.4)
    return sound[: (earliest + int(power[earliest:].argmin())) * _FRAME]


def _decoded(data: bytes) -> Sound:
    sound, rate = soundfile.read(BytesIO(data), dtype="float32", always_2d=True)
    return np.asarray(soxr.resample(sound.mean(axis=1), rate, RATE))


def trimmed(sound: Sound) -> Sound:
    power = _power(sound)
    sounding = np.flatnonzero(power >= power.max() / 2000)
    return sound[max(0, sounding[0] - 2) * _FRAME : (sounding[-1] + 3) * _FRAME]


def _power(sound: Sound) -> Sound:
    return np.asarray((sound[: len(sound) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2).mean(1))
