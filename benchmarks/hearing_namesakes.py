"""Tables as hosts really type them: with surnames, two Toms, a Michael called Mike, or a Devon.

python -m benchmarks.hearing_namesakes [--model auto] [--conditions quiet whisper hard] [--seed 0]

The voices are synthetic. Each cell is percent right / wrong. For a shared name, right is that the
narrator knows to ask which, and the other players' names are those most like it.
"""

# ruff: noqa: SIM905 - lists of words read better as words

import random
import zlib
from collections.abc import Iterator
from itertools import product

import numpy as np

from benchmarks.hearing import fetched, share
from benchmarks.hearing_names import NAMES, parse_options
from benchmarks.hearing_trials import OTHER_NAMES, at_night, in_room
from benchmarks.hearing_voices import VOICES, said
from voice_narrator.devices import WHICH, Choice
from voice_narrator.hearing.alike import distance, resembles
from voice_narrator.hearing.attention import Attention
from voice_narrator.hearing.phrases import number_name
from voice_narrator.hearing.worker import load_recogniser
from voice_narrator.host.party import Player

SURNAMES = "Smith Jones Patel Garcia Wilson Khan Chen Brown Okafor".split()
SHARED = "Tom Kate Chris Sam Sarah Matt John Jen".split()
ALIKE = [pair.split("/") for pair in "Aaron/Erin Rob/Bob Nick/Mick Tim/Kim Don/John".split()]
LIKE_SEATS = {"Juan": 1, "Tu": 2, "Thor": 4, "Devon": 7, "Dan": 10, "Ben": 10, "Ken": 10}
FAMILIAR = dict(
    pair.split("/")
    for pair in (
        "Michael/Mike David/Dave Daniel/Dan Benjamin/Ben Thomas/Tom Samuel/Sam Christopher/Chris "
        "Matthew/Matt Nicholas/Nick Robert/Rob William/Will James/Jim Joseph/Joe Timothy/Tim "
        "Steven/Steve Andrew/Andy Anthony/Tony Joshua/Josh Jacob/Jake Edward/Ed Nathan/Nate "
        "Stuart/Stu Kenneth/Ken Richard/Rich Zachary/Zach Alexander/Alex Katherine/Kate "
        "Elizabeth/Liz Jennifer/Jen Jessica/Jess Rebecca/Becky Susan/Sue Stephanie/Steph "
        "Victoria/Vicky Abigail/Abby Melissa/Mel Natalie/Nat Megan/Meg Deborah/Deb Emily/Em "
        "Olivia/Liv Kimberly/Kim Amanda/Mandy Isabella/Izzy Madison/Maddie"
    ).split()
)
PLAIN = "Omar Priya Carlos Alice Lucy Yusuf Olivia Fatima Henry Isabel".split()

Case = tuple[str, str, list[Player], str]  # its row, what is said, the table, and the right key


def cases(draw: random.Random) -> Iterator[Case]:
    for name in OTHER_NAMES:
        given = [name, *_unlike([name], draw.sample(OTHER_NAMES, 20))[:8]]
        table = [Player(" ".join(pair)) for pair in zip(given, SURNAMES, strict=True)]
        yield "A given name, at a table with surnames", name, table, "1"
        yield "A whole name there", table[0].name, table, "1"
    for name in SHARED:
        table = [Player(f"{name} B"), Player(f"{name} K"), *_nearest([name], draw)]
        yield "Tom, with Tom B and Tom K", name, table, WHICH
        yield "Tom K there", f"{name} K", table, "2"
    for pair in ALIKE:
        table = [*(Player(name, sounds_like_another=True) for name in pair), *_nearest(pair, draw)]
        for seat, name in enumerate(pair, 1):
            yield "Aaron, with Aaron and Erin", name, table, WHICH
            yield "Aaron in seat one", f"{name} in seat {number_name(seat)}", table, str(seat)
    for name, like in LIKE_SEATS.items():
        table, number = [*map(Player, PLAIN), Player(name)], number_name(like)
        yield "Devon, with a seat seven", name, table, "11"
        yield "Seven there", number, table, str(like)
        yield "Number seven there", f"Number {number}", table, str(like)
    for name, familiar in FAMILIAR.items():
        formal = draw.sample([other for other in FAMILIAR if other != name], 3)
        others = draw.sample([other for other in NAMES if other != familiar], 6)
        table = [Player(one) for one in (name, *formal, *others)]
        yield "Mike, for a Michael", familiar, table, "1"
        yield "Michael there", name, table, "1"


def _unlike(names: list[str], others: list[str]) -> list[str]:
    return [other for other in others if not resembles(other, Choice("", tuple(names)))]


def _nearest(names: list[str], draw: random.Random) -> list[Player]:
    others = _unlike(names, [*NAMES, *OTHER_NAMES])
    others.sort(key=lambda other: min(distance(other, name) for name in names))
    return [Player(name) for name in draw.sample(others[:20], 7)]


def main() -> None:
    options = parse_options(__doc__)
    recogniser = load_recogniser(fetched(options.model))
    rows: dict[str, dict[str, list[tuple[bool, bool]]]] = {}
    tries = product(cases(random.Random(options.seed)), VOICES, options.conditions)
    for (row, text, table, meant), voice, condition in tries:
        rng = np.random.default_rng(zlib.crc32(f"{text} {voice}".encode(), options.seed))
        sound = in_room(said(f"{text}.", voice), condition, rng)
        keys = [one.key for one in Attention(recogniser).hear_recording(sound, at_night(table))]
        key = next(filter(None, reversed(keys)), None)
        outcome = key == meant, key not in (meant, None, WHICH)
        rows.setdefault(row, {}).setdefault(condition, []).append(outcome)
    print("| said |", " | ".join(options.conditions), "|")
    print("|---" * (1 + len(options.conditions)) + "|")
    for row, own in rows.items():
        cells = (" / ".join(map(share, zip(*one, strict=True))) for one in own.values())
        print(f"| {row} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
