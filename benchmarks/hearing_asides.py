"""What people mutter while they make up their minds, in synthetic voices. None of it is a pick.

python -m benchmarks.hearing_asides [--model auto] [--conditions quiet whisper hard] [--seed 0]

Each is said at a table of nine short names drawn for it, where "pass" is on offer too.
"""

import random
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import product

import numpy as np

from benchmarks.hearing import narrator, share
from benchmarks.hearing_names import NAMES, parse_options
from benchmarks.hearing_trials import OTHER_NAMES, Trial, in_room, table
from benchmarks.hearing_voices import VOICES, lines_in, said
from voice_narrator.devices import Listening
from voice_narrator.host.question import COMMANDS, PASS, as_spoken

_ASIDES = """
Um. | Uh. | Er. | Erm. | Hmm. | Ah. | Oh. | Ooh. | Ow! | Oops. | Ugh. | Aha! | Ha! | Huh? | Hey!
Okay. | Right. | Well. | So. | Yeah. | Fine. | Sure. | Good. | Great. | Nice. | Wow. | Damn. | Wait.
What? | Who? | Why? | When? | Me? | Now? | Again? | Sorry? | Pardon? | Hello? | Really? | Maybe.
Quiet! | Stop. | Thanks. | Please. | Hang on. | Hold on. | Come on. | One sec. | Just a sec.
Let's see. | Let me think. | Which one? | That one. | This one. | Not sure. | I think. | I mean.
Oh no. | Oh dear. | Oh God. | Oh well. | Oh man. | Uh oh. | No way. | No wait. | No idea. | Me too.
Him. | Her. | Them. | You. | Excuse me. | Bless you. | Shut up. | My turn? | Too late. | All right.
I want to... | We're going to... | I'm going to... | I'd like to... | I vote for...
I'm going for... | I pick... | Kill... | Save... | Check... | Number... | I will... | I know.
I hope. | We won! | Pick one. | Choose one. | Anyone. | Not one. | Not two. | Not nine.
Two people? | Is it four?
I think so too. | I pick you. | Kill, um... | Number, um... | Four or five.
"""
ASIDES = lines_in(_ASIDES)


def trials(condition: str, seed: int) -> Iterator[Trial]:
    for aside, voice in product(ASIDES, VOICES):
        own = zlib.crc32(f"{aside} {voice} {condition}".encode(), seed)
        seats = table(random.Random(own).sample([*NAMES, *OTHER_NAMES], 9)).choices
        sound = in_room(said(aside, voice), condition, np.random.default_rng(own))
        yield Trial(
            aside, voice, sound, Listening("answer", as_spoken((*seats, PASS)), COMMANDS), None
        )


def main() -> None:
    options = parse_options(__doc__)
    pick = narrator(options.model)
    print("| condition | taken for a pick | mistaken |\n|---|---|---|")
    for condition in options.conditions:
        picks = [(trial, pick(trial)) for trial in trials(condition, options.seed)]
        mistaken = Counter(
            f"{trial.word} for {choice.key} ({choice.words[0]})"
            for trial, key in picks
            for choice in trial.listening.choices
            if choice.key == key
        )
        listed = ", ".join(f"{what} {times}" for what, times in mistaken.most_common())
        taken = share([key is not None for _, key in picks])
        print(f"| {condition} | {taken} | {listed} |", flush=True)


if __name__ == "__main__":
    main()
