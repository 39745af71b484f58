"""Recordings of single words as trials: a table of nine, a sound, and whom it picks, if anyone.

The folder holds WORD_SPEAKER_TAKE.flac or .wav, as cut from Speech Commands.
"""

# ruff: noqa: SIM905 - lists of words read better as words

import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
from scipy import signal

from benchmarks import degrade
from voice_narrator.audio.night_sound import night_loop
from voice_narrator.devices import Listening
from voice_narrator.hearing.naming import seated, with_short_names, with_unclear_names
from voice_narrator.hearing.phrases import number_name, sayings
from voice_narrator.host.listening import listening_for
from voice_narrator.host.party import Party, Player
from voice_narrator.host.question import (
    COMMANDS,
    GO_ON,
    NO,
    PASS,
    YES,
    Question,
    as_spoken,
    numbers,
)

CONDITIONS = (*degrade.CONDITIONS, "night")
QUESTIONS = ("player", "yes-no", "count", "done")
RECORDED_NAMES = ("Marvin", "Sheila", "Happy")
OTHER_NAMES = (
    "Ann Bob Carlos Dmitri Emma Grace Alice Priya Omar Yusuf Chloe Liam Noah Olivia Mei Hannah "
    "Jack Kate Tom Sam Ben Lucy Peter Rosa Victor Zoe Fatima Henry Isabel Kenji"
).split()


@dataclass(frozen=True)
class Take:
    """A recording and its table, before it is put in a room."""

    file: Path
    seed: int
    listening: Listening
    key: str | None


@dataclass(frozen=True)
class Trial:
    word: str
    speaker: str
    sound: np.ndarray
    listening: Listening
    key: str | None  # None for other speech


def table(names: Sequence[str], mode: str = "answer", commands=()) -> Listening:
    """As `hear` listens for them."""
    seats = tuple(seated(seat, name) for seat, name in enumerate(names, 1))
    return Listening(mode, with_unclear_names(with_short_names(seats)), commands)


def names_at(seats: Listening) -> list[str]:
    return [choice.words[0] for choice in seats.choices if choice.number]


def at_night(players: Iterable[Player]) -> Listening:
    """As a game listens for them, with a pass and the commands."""
    party = Party(dict(enumerate(players, 1)))
    return listening_for(Question("", (*party.choices(party.players), PASS), secret=True), party)


def is_held_out(speaker: str) -> bool:
    """Thresholds are chosen on the other half."""
    return zlib.crc32(speaker.encode()) % 2 == 1


def recordings_in(folder: Path) -> list[Path]:
    files = sorted([*folder.glob("*_*_*.flac"), *folder.glob("*_*_*.wav")])
    if not files:
        raise SystemExit(f"{folder} holds no WORD_SPEAKER_TAKE.flac or .wav.")
    return files


def takes(folder: Path, speakers: str, every: int = 1, rooms: int = 1) -> Iterator[Take]:
    for room, file in product(range(rooms), recordings_in(folder)[::every]):
        word, speaker, _ = file.stem.split("_", 2)
        if speakers != "all" and is_held_out(speaker) != (speakers == "held-out"):
            continue
        seed = zlib.crc32(file.stem.encode(), room)
        draw = random.Random(seed)
        names = draw.sample([*RECORDED_NAMES, *draw.sample(OTHER_NAMES, 6)], 9)
        seats = enumerate(names, 1)
        key = next((str(n) for n, name in seats if word in (name.lower(), number_name(n))), None)
        yield Take(file, seed, table(names), key)


def trials(
    folder: Path,
    condition: str,
    speakers: str = "held-out",
    every: int = 1,
    tries: int = 1,
    rooms: int = 1,
) -> Iterator[Trial]:
    """Each of the `rooms` has its own noise, echo and table."""
    for take in takes(folder, speakers, every, rooms):
        voice = degrade.read(take.file)
        # A further try is the same take in other noise, so it is misheard much as the first was.
        voice = np.concatenate([voice, *[np.zeros(2 * degrade.RATE), voice] * (tries - 1)])
        sound = in_room(voice, condition, np.random.default_rng(take.seed))
        word, speaker, _ = take.file.stem.split("_", 2)
        yield Trial(word, speaker, sound, take.listening, take.key)


def as_nicknames(plain: Iterable[Trial]) -> Iterator[Trial]:
    """The words that picked nobody, each now the name of one player."""
    for trial in plain:
        if trial.key is None and trial.word not in ("zero", "yes", "no"):
            names = names_at(trial.listening)
            seat = zlib.crc32(f"{trial.word} {trial.speaker}".encode()) % len(names)
            names[seat] = trial.word.title()
            yield replace(trial, listening=table(names), key=str(seat + 1))


def as_in_a_game(plain: Iterable[Trial], question: str) -> Iterator[Trial]:
    """The same sounds, with all that the narrator listens for at one of its `QUESTIONS`."""
    for trial in plain:
        offers = (*trial.listening.choices, PASS), (YES, NO), numbers(range(10)), (GO_ON,)
        choices = as_spoken(offers[QUESTIONS.index(question)])
        key = next((choice.key for choice in choices if trial.word in sayings(choice)), None)
        listening = Listening("answer", choices, COMMANDS, eyes_open=question != "player")
        yield replace(trial, listening=listening, key=key)


def in_room(voice: np.ndarray, condition: str, rng: np.random.Generator) -> np.ndarray:
    if condition != "night":
        return degrade.degrade(voice, condition, rng).astype(np.float32)
    whisper = degrade.degrade(voice, "whisper", rng)
    level = 10 ** (degrade.CONDITIONS["whisper"][0] / 20)
    return (whisper + level * returning_night(len(whisper), rng)).astype(np.float32)


def returning_night(length: int, rng: np.random.Generator, drift: float = 50e-6) -> np.ndarray:
    """The night sound at RMS 1: from anywhere in its loop, through a small speaker whose clock
    drifts, and an echoing room."""
    fine = night_loop(8 * degrade.RATE)
    times = rng.uniform(0, len(fine)) + np.arange(length + degrade.RATE) * 8 * (1 + drift)
    played = np.interp(times % len(fine), np.arange(len(fine)), fine)
    played = signal.sosfilt(signal.butter(2, 200, "high", fs=degrade.RATE, output="sos"), played)
    heard = degrade.reverberate(played, rng)[degrade.RATE :]
    return heard / heard.std()
