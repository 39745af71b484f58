"""False starts in ten minutes of synthetic table talk, and commands heard in the midst of it.

python -m benchmarks.hearing_talk [--model auto] [--minutes 10] [--seed 2]
"""

import argparse
import random
from collections.abc import Iterator
from contextlib import closing

import numpy as np
from scipy import signal

from benchmarks import degrade
from benchmarks.hearing import open_worker
from benchmarks.hearing_trials import table
from benchmarks.hearing_voices import RATE, VOICES, laughter, lines_in, said
from voice_narrator.hearing.attention import Attention
from voice_narrator.host.question import COMMANDS, GO_ON

NAMES = ["Ann", "Bob", "Marvin", "Sheila", "Priya", "Carlos", "Alice", "Omar", "Grace"]
DAY = table(NAMES, "talk", (*COMMANDS, GO_ON))
TALK = """
I think it was {0}. | {0} has been very quiet. | Why would I kill {0}? | {0}!
It's not me, it's {0}. | Who accused {0} yesterday? | I'm not accusing {0}.
You can't just accuse {0}. | Excuse me, {0}. | Should I accuse {0}?
If I accuse {0} and I'm wrong, we lose. | I choose {0} to go first. | I agree with {0}.
I assume {0} is the nurse. | I excuse {0}, this time. | Don't accuse me.
What did the narrator say? | The narrator paused for ages. | Can you repeat that, {0}?
We need more time. | Later, {0}, later. | Pause the music, would you? | Are we done?
Say it louder. | You can't undo a vote. | Go on, {0}, explain yourself. | Number seven looks guilty.
Yes. | No, no, no. | I heard the sofa creak next to {0}. | {0} and {1} keep looking at each other.
Is there any pizza left? | There are two of them and five of us.
That's exactly what the mafia would say. | Trust me, {1}. | My neighbour repeats everything.
The radiator is quieter now. | I was asleep the whole time.
I'm the cop, and I checked {0} last night, so you had better listen to me before it's too late.
Well if {0} is innocent then {1} must be lying, because they both said the opposite a minute ago.
"""
LINES = lines_in(TALK)
SPOKEN_COMMANDS = [
    *((f"I accuse {name}.", str(seat)) for seat, name in enumerate(NAMES, 1)),
    ("I accuse number four.", "4"),
    *((f"Narrator, {command.words[0]}.", command.key) for command in DAY.commands),
]


def chatter(draw: random.Random, rng: np.random.Generator) -> np.ndarray:
    if draw.random() < 0.06:
        return laughter(rng)
    line = draw.choice(LINES).format(*draw.sample(NAMES[:4], 2))
    return signal.resample_poly(said(line, draw.choice(VOICES)), draw.randint(18, 22), 20)


def in_turn(parts: list[np.ndarray], rng: np.random.Generator, gaps=(-0.3, 0.7)) -> np.ndarray:
    """People at different distances in an echoing room, who often leave no pause."""
    talk, at = np.zeros(sum(map(len, parts)) + RATE * (len(parts) + 2)), RATE
    for part in parts:
        talk[at : at + len(part)] += part / degrade.loudness(part) * 10 ** rng.uniform(-1.8, -1.3)
        at += len(part) + int(rng.uniform(*gaps) * RATE)
    talk = talk[: at + RATE]
    talk = (talk + degrade.reverberate(talk, rng)) / 2
    return (talk + degrade.pink_noise(len(talk), rng) * 10 ** (-55 / 20)).astype(np.float32)


def keys_in(sound: np.ndarray, worker, listening=DAY) -> Iterator[str]:
    attention = Attention(worker)
    for start in range(0, len(sound), 800):
        yield from (heard.key for heard in attention.hear(sound[start : start + 800], listening))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=2, help="of the talk with no command in it")
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    parser.add_argument("--only", choices=["commands", "talk"])
    options = parser.parse_args()
    with closing(open_worker(options.model)) as worker:
        if options.only != "talk":
            count_commands(worker, options.verbose)
        if options.only != "commands":
            count_false_starts(worker, options.minutes, options.seed)


def count_commands(worker, verbose: bool) -> None:
    draw, rng = random.Random(1), np.random.default_rng(1)
    right = wrong = 0
    for text, key in SPOKEN_COMMANDS:
        for voice in VOICES:
            parts = [chatter(draw, rng), said(text, voice), chatter(draw, rng)]
            keys = list(keys_in(in_turn(parts, rng, gaps=(0, 0.5)), worker))
            right += keys == [key]
            wrong += bool(keys) and keys != [key]
            if verbose and keys != [key]:
                print(f"  {text} ({voice}): {keys}", flush=True)
    tries = len(SPOKEN_COMMANDS) * len(VOICES)
    print(f"Commands amid talk: {right} right and {wrong} wrong of {tries}", flush=True)


def count_false_starts(worker, minutes: float, seed: int) -> None:
    draw, rng = random.Random(seed), np.random.default_rng(seed)
    played, starts = 0.0, []
    while played < minutes:
        talk = in_turn([chatter(draw, rng) for _ in range(15)], rng)
        for key in keys_in(talk, worker):
            starts.append(played)
            print(f"  {key!r} in minute {played:.0f}", flush=True)
        played += len(talk) / RATE / 60
    worst = max((sum(0 <= at - first < 10 for at in starts) for first in starts), default=0)
    print(f"False starts: {len(starts)} in {played:.0f} minutes, and at most {worst} in ten")


if __name__ == "__main__":
    main()
