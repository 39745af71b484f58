"""Accusations that are made, and ones that are only spoken of, in synthetic voices.

python -m benchmarks.hearing_accusations [--model auto]
"""

import argparse
from contextlib import closing
from itertools import product

import numpy as np

from benchmarks.hearing import open_worker
from benchmarks.hearing_talk import DAY, in_turn, keys_in
from benchmarks.hearing_trials import table
from benchmarks.hearing_voices import VOICES, said

# The first three begin with a sound that hides the end of "accused".
NAMES = ["Tina", "David", "Sophie", "Marvin", "Priya", "Carlos", "Emma", "Omar", "Henry"]
MADE = (
    "I accuse {0}.",
    "Fine, I accuse {0}!",
    "I accuse {0} of lying.",
    "I accuse {0}, and I have proof.",
    "I accuse {0}. Last night that chair creaked.",
    "That was the last straw. I accuse {0}.",
)
MENTIONED = (
    "But I accused {0} yesterday.",
    "I accused {0} last time, and nobody listened.",
    "Last round I accused {0}.",
    "You all laughed because I accused {0}.",
    "I accused {0} by mistake.",
    "Either I accuse {0} or {1}.",
)


def answers(text: str, worker) -> list[tuple[list[str], str]]:
    """The keys heard and the seat named, for each name in each voice."""
    rng, listening = np.random.default_rng(3), table(NAMES, "talk", DAY.commands)
    heard = []
    for (at, name), voice in product(enumerate(NAMES), VOICES):
        sound = in_turn([said(text.format(name, NAMES[at - 4]), voice)], rng)
        heard.append((list(keys_in(sound, worker, listening)), str(at + 1)))
    return heard


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    with closing(open_worker(parser.parse_args().model)) as worker:
        for title, texts in (("Made", MADE), ("Only mentioned", MENTIONED)):
            print(f"{title}: taken / for another player, of {len(NAMES) * len(VOICES)}")
            for text in texts:
                heard = answers(text, worker)
                taken = sum(bool(keys) for keys, _ in heard)
                wrong = sum(bool(set(keys) - {seat}) for keys, seat in heard)
                print(f"  {taken:2} / {wrong}  {text.format('Ann', 'Bob')}", flush=True)


if __name__ == "__main__":
    main()
