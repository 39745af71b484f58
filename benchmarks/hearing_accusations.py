"""Accusations that are made, and ones that are only spoken of, in synthetic voices.

python -m benchmarks.hearing_accusations [--model auto] [--recordings FOLDER]

With recordings, a synthetic "I accuse" is followed by a real person's word instead.
"""

import argparse
from contextlib import closing
from itertools import cycle, product
from pathlib import Path

import numpy as np

from benchmarks import degrade
from benchmarks.hearing import open_worker, share
from benchmarks.hearing_talk import DAY, in_turn, keys_in
from benchmarks.hearing_trials import RECORDED_NAMES, recordings_in, table
from benchmarks.hearing_voices import VOICES, said
from voice_narrator.hearing.phrases import sayings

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


def spliced(recording: Path, voice: str) -> np.ndarray:
    parts = []
    # The word's margin is wide, or the faint start of "five" would be cut off.
    for sound, margin in ((said("I accuse", voice), 800), (degrade.read(recording), 2400)):
        sounding = np.flatnonzero(abs(sound) > abs(sound).max() / 20)
        kept = sound[max(0, sounding[0] - margin) : sounding[-1] + margin]
        parts.append(kept / degrade.loudness(kept))
    return np.concatenate(parts)


def count_real_names(folder: Path, worker) -> None:
    names = [*RECORDED_NAMES, *NAMES[:3], *NAMES[4:7]]
    rng, listening = np.random.default_rng(3), table(names, "talk", DAY.commands)
    named, others = [], []
    for file, voice in zip(recordings_in(folder), cycle(VOICES)):
        word = file.stem.split("_")[0]
        meant = [choice.key for choice in listening.choices if word in sayings(choice)]
        keys = list(keys_in(in_turn([spliced(file, voice)], rng), worker, listening))
        (named if meant else others).append((keys, meant))
    print("Right:", share([keys == meant for keys, meant in named]))
    print("Another player:", share([keys not in ([], meant) for keys, meant in named]))
    print("Another word taken for a player:", share([bool(keys) for keys, _ in others]))


def count_sentences(worker) -> None:
    for title, texts in (("Made", MADE), ("Only mentioned", MENTIONED)):
        print(f"{title}: taken / for another player, of {len(NAMES) * len(VOICES)}")
        for text in texts:
            heard = answers(text, worker)
            taken = sum(bool(keys) for keys, _ in heard)
            wrong = sum(bool(set(keys) - {seat}) for keys, seat in heard)
            print(f"  {taken:2} / {wrong}  {text.format('Ann', 'Bob')}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--recordings", type=Path, help="holds WORD_SPEAKER_TAKE.flac")
    options = parser.parse_args()
    with closing(open_worker(options.model)) as worker:
        if options.recordings:
            count_real_names(options.recordings, worker)
        else:
            count_sentences(worker)


if __name__ == "__main__":
    main()
