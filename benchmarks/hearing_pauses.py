"""A name at night, with more words half a second before or after it.

python -m benchmarks.hearing_pauses [--model auto] [--conditions quiet whisper hard] [--seed 0]

The voices are synthetic. Each cell is percent that name picked / anything else picked.
"""

import random
import zlib
from itertools import product

import numpy as np

from benchmarks import degrade
from benchmarks.hearing import narrator, share
from benchmarks.hearing_names import parse_options
from benchmarks.hearing_trials import OTHER_NAMES, Trial, at_night, in_room
from benchmarks.hearing_voices import VOICES, lines_in, said
from voice_narrator.host.party import Player

ROWS = {
    "No pick: anyone but ~ Ann": """
        Anyone but ~ {} | Anybody but ~ {} | Not ~ {} | Don't kill ~ {} | I don't want to kill ~ {}
        Definitely not ~ {} | What about ~ {} | How about ~ {} | Everyone except ~ {} | Never ~ {}
        Let's not pick ~ {} | Is it ~ {} | Who is ~ {} | The one next to ~ {}
        We can't kill ~ {}""",
    "No pick: Ann ~ stop peeking": """
        {} ~ Is dead. | {} ~ Is already out. | {} ~ Stop peeking. | {} ~ You're snoring.
        {} ~ Be quiet. | {} ~ Close your eyes. | {} ~ Is the doctor. | {} ~ Move your foot.
        {} ~ Shut up. | {} ~ Is that you? | {} ~ Wake up. | {} ~ Give me that.""",
    "A pick: let me think ~ Ann": """
        I don't know ~ {} | Let me think ~ {} | I want to kill ~ {} | I pick ~ {} | Hmm ~ {}
        Okay let's go with ~ {} | Oh this is hard ~ {} | Let's kill ~ {}""",
    "A pick: Ann ~ definitely": """
        {} ~ Please. | {} ~ Yeah. | {} ~ Because he's annoying. | {} ~ Definitely. | {} ~ I think.
        {} ~ Is my pick. | {} ~ That's it. | {} ~ Thank you. | {} ~ Ha ha ha. | {} ~ Good one.
        {} ~ She's too quiet. | {} ~ Let's do it.""",
}
PAUSE = np.zeros(degrade.RATE // 2)
TABLES = 2  # for each line, in each voice


def trial(line: str, voice: str, condition: str, seed: int) -> Trial:
    """The name is that of seat one."""
    own = zlib.crc32(f"{line} {voice}".encode(), seed)
    names = random.Random(own).sample(OTHER_NAMES, 9)
    first, second = (said(part, voice) for part in line.format(f"{names[0]}.").split(" ~ "))
    sound = in_room(np.concatenate([first, PAUSE, second]), condition, np.random.default_rng(own))
    return Trial(line, voice, sound, at_night(map(Player, names)), "1")


def main() -> None:
    options = parse_options(__doc__)
    pick = narrator(options.model)
    print("| said |", " | ".join(options.conditions), "|")
    print("|---" * (1 + len(options.conditions)) + "|")
    seeds = range(TABLES * options.seed, TABLES * (options.seed + 1))
    for row, lines in ROWS.items():
        cells = []
        for condition in options.conditions:
            tries = product(lines_in(lines), VOICES, seeds)
            keys = [pick(trial(line, voice, condition, seed)) for line, voice, seed in tries]
            others = share([key not in ("1", None) for key in keys])
            cells.append(f"{share([key == '1' for key in keys])} / {others}")
        print(f"| {row} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
