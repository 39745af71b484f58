"""Short first names in synthetic voices, each at a table of nine drawn for it.

python -m benchmarks.hearing_names [--model auto] [--conditions quiet whisper hard] [--seed 0]

The real recordings hold only three names, and cannot show a name being taken for a seat number.
"""

# ruff: noqa: SIM905 - lists of words read better as words

import argparse
import random
import zlib
from collections.abc import Iterator
from itertools import product

import numpy as np

from benchmarks import degrade
from benchmarks.hearing import narrator, share
from benchmarks.hearing_trials import Trial, in_room, table
from benchmarks.hearing_voices import VOICES, said

NAMES = (
    "Abby Al Amir Ash Barb Bea Blake Brad Bruce Cal Cara Chad Clyde Cole Craig Dale Deb Drew Earl "
    "Eli Erin Evan Faith Fay Frank Gail Gary Gina Glen Greg Gwen Hal Heidi Holly Hope Hugh Ida "
    "Iris Ivan Jade Jay Jeff Jill Joan Joel June Keith Kevin Kit Kurt Lars Leah Lena Lin Lloyd "
    "Lola Marge Mel Milo Mitch Molly Nadia Ned Nell Niall Omri Otto Paige Pete Pia Quinn Ravi "
    "Reed Rob Ross Roy Sadie Seth Simon Sky Stan Stu Tara Theo Todd Troy Val Vic Vince Wanda "
    "Wayne Wes Wyatt Yuki Zara Zeke"
).split()


def trials(condition: str, seed: int) -> Iterator[Trial]:
    for name, voice in product(NAMES, VOICES):
        own = zlib.crc32(f"{name} {voice} {condition}".encode(), seed)
        draw = random.Random(own)
        names = draw.sample([name, *draw.sample([one for one in NAMES if one != name], 8)], 9)
        sound = in_room(said(f"{name}.", voice), condition, np.random.default_rng(own))
        yield Trial(name, voice, sound, table(names), str(names.index(name) + 1))


def parse_options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--conditions", nargs="+", default=list(degrade.CONDITIONS))
    parser.add_argument("--seed", type=int, default=0, help="of the tables and the noise")
    return parser.parse_args()


def main() -> None:
    options = parse_options(__doc__)
    pick = narrator(options.model)
    print("| condition | right | wrong | mistaken |\n|---|---|---|---|")
    for condition in options.conditions:
        picks = [(trial, pick(trial)) for trial in trials(condition, options.seed)]
        right = share([key == trial.key for trial, key in picks])
        wrong = [key not in (None, trial.key) for trial, key in picks]
        mistaken = ", ".join(
            f"{trial.word} for {key} ({trial.listening.choices[int(key) - 1].words[0]})"
            for (trial, key), is_wrong in zip(picks, wrong, strict=True)
            if is_wrong
        )
        print(f"| {condition} | {right} | {share(wrong)} | {mistaken} |", flush=True)


if __name__ == "__main__":
    main()
