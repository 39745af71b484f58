"""A night's pick, then a pause, then something more: a change of mind, or only a remark.

python -m benchmarks.hearing_changes [WORDS] [--model auto] [--speakers held-out] [--pause 3]

The pick is synthetic, and so is what follows unless WORDS holds recordings. Each cell is percent
as meant / nobody picked / a player picked who was not meant, of the tries whose pick was heard.
"""

import argparse
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks import degrade
from benchmarks.hearing import fetched, share
from benchmarks.hearing_asides import ASIDES
from benchmarks.hearing_trials import OTHER_NAMES, at_night, in_room, names_at, table, takes
from benchmarks.hearing_voices import VOICES, lines_in, rustle, said
from voice_narrator.devices import Listening
from voice_narrator.hearing.attention import Attention, last_pick
from voice_narrator.hearing.worker import load_recogniser
from voice_narrator.host.party import Player
from voice_narrator.host.question import PASS

CHANGES = lines_in("""
{new}. | No, {new}. | Actually, {new}. | I mean {new}. | Sorry, I meant {new}. | Wait, {new}.
{new} instead. | Change it to {new}. | Make it {new}. | No, kill {new}. | Not {old}, {new}.
On second thoughts, {new}. | Let's go with {new} instead. | No, number {seat}. | Or maybe {new}.
""")
WITHDRAWALS = lines_in("""
Not {old}. | No, not {old}. | Don't kill {old}. | Never mind. | Scratch that. | Cancel that.
I changed my mind. | I take that back. | Anyone but {old}.
""")
REPEATS = lines_in("""
{old}. | I said {old}. | I already said {old}. | Yeah, {old}. | Still {old}. | {old} again.
Not {new}. | Did it hear me?
""")
TABLES = 2  # for each line that holds names, in each voice


@dataclass(frozen=True)
class Sequel:
    kind: str
    text: str
    sound: np.ndarray
    listening: Listening
    old: str
    meant: str | None


def synthetic() -> Iterator[Sequel]:
    kinds = {"change": CHANGES, "withdrawal": WITHDRAWALS, "repeat": REPEATS, "aside": ASIDES}
    for kind, lines in kinds.items():
        for line, voice, turn in product(lines, VOICES, range(1 if kind == "aside" else TABLES)):
            draw = random.Random(zlib.crc32(f"{line} {voice}".encode(), turn))
            names, (old, new) = draw.sample(OTHER_NAMES, 9), draw.sample(range(1, 10), 2)
            text = line.format(old=names[old - 1], new=names[new - 1], seat=new)
            meant = {"change": str(new), "withdrawal": None}.get(kind, str(old))
            yield Sequel(kind, text, said(text, voice), table(names), str(old), meant)
    for seed in range(60):
        sound, names = rustle(np.random.default_rng(seed)), OTHER_NAMES[seed % 20 :][:9]
        yield Sequel("rustle", "rustle", sound, table(names), "1", "1")


def recorded(folder: Path, speakers: str) -> Iterator[Sequel]:
    for take in takes(folder, speakers):
        others = [choice.key for choice in take.listening.choices if choice.key != take.key]
        old, sound = random.Random(take.seed).choice(others), degrade.read(take.file)
        new = PASS.key if take.file.stem.startswith("zero_") else take.key
        kind = "change" if new else "other word"
        yield Sequel(kind, take.file.stem, sound, take.listening, old, new or old)
        if take.key:
            yield Sequel("repeat", take.file.stem, sound, take.listening, take.key, take.key)


def whole_turn(sequel: Sequel, condition: str, pause: float) -> np.ndarray:
    name = sequel.listening.choices[int(sequel.old) - 1].words[0]
    first, second = (
        part / degrade.loudness(part) for part in (said(f"Kill {name}.", VOICES[0]), sequel.sound)
    )
    sound = np.concatenate([first, np.zeros(round(pause * degrade.RATE)), second])
    return in_room(sound / 10, condition, np.random.default_rng(zlib.crc32(sequel.text.encode())))


def cell(picks: list[tuple[str | None, str | None]]) -> str:
    outcomes = ["meant" if key == meant else "wrong" if key else "nobody" for meant, key in picks]
    kinds = ("meant", "nobody", "wrong")
    return " / ".join(share([one == kind for one in outcomes]) for kind in kinds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, nargs="?", help="holds WORD_SPEAKER_TAKE.flac")
    parser.add_argument("--model", default="auto")
    parser.add_argument("--speakers", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--conditions", nargs="+", default=list(degrade.CONDITIONS))
    parser.add_argument("--pause", type=float, default=3, help="seconds")
    options = parser.parse_args()
    recogniser = load_recogniser(fetched(options.model))
    sequels = list(recorded(options.words, options.speakers) if options.words else synthetic())
    picks = defaultdict(lambda: defaultdict(list))
    for sequel, condition in product(sequels, options.conditions):
        sound = whole_turn(sequel, condition, options.pause)
        listening = at_night(map(Player, names_at(sequel.listening)))
        answers = Attention(recogniser).hear_recording(sound, listening)
        if last_pick(answers[:1]) == sequel.old:
            picks[sequel.kind][condition].append((sequel.meant, last_pick(answers)))
    print("| then |", " | ".join(options.conditions), "|")
    print("|---" * (1 + len(options.conditions)) + "|")
    for kind, own in picks.items():
        print(f"| {kind} |", " | ".join(cell(own[one]) for one in options.conditions), "|")


if __name__ == "__main__":
    main()
