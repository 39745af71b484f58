"""What people really say, in synthetic voices, at tables of 2, 9 and 30.

python -m benchmarks.hearing_phrases [--model auto] [--conditions quiet whisper] [--verbose]
"""

import argparse
import zlib
from collections import Counter
from contextlib import closing

import numpy as np

from benchmarks import degrade
from benchmarks.hearing import open_worker
from benchmarks.hearing_trials import OTHER_NAMES, in_room, table
from benchmarks.hearing_voices import VOICES, laughter, rustle, said
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing.attention import pick_in
from voice_narrator.host.question import COMMANDS, GO_ON, NO, PASS, YES, as_spoken, numbers

TWO = table(["Ann", "Carlos"])
NINE = table(["Ann", "Bob", "Rob", "Priya", "Dmitri", "Alice", "Katelyn", "Mary Jane", "Omar"])
NIGHT = Listening("answer", as_spoken((*NINE.choices, PASS)), COMMANDS)
THIRTY = table(OTHER_NAMES)
COUNT = Listening("answer", as_spoken(numbers(range(31))), COMMANDS)
YES_NO = Listening("answer", as_spoken((YES, NO, Choice(""))), COMMANDS)
DONE = Listening("answer", (GO_ON,), COMMANDS)

# What is said, at which table, and the key that it means.
CASES = {
    "names": [
        *((f"{choice.words[0]}.", NIGHT, choice.key) for choice in NINE.choices),
        ("Ann.", TWO, "1"),
        ("Carlos.", TWO, "2"),
        *((f"{choice.words[0]}.", THIRTY, choice.key) for choice in THIRTY.choices[3::3]),
    ],
    "phrases": [
        ("Kill Ann.", NIGHT, "1"),
        ("Kill Alice.", NIGHT, "6"),
        ("I pick Ann.", NIGHT, "1"),
        ("Um, Ann.", NIGHT, "1"),
        ("Save Omar.", NIGHT, "9"),
        ("I want to check Priya.", NIGHT, "4"),
        ("Bob, please.", NIGHT, "2"),
        ("Kill number seven.", NIGHT, "7"),
        ("I choose Henry.", THIRTY, "28"),
    ],
    "numbers": [
        ("Number twelve.", THIRTY, "12"),
        *((f"{seat}.", THIRTY, str(seat)) for seat in (1, 13, 30, 20, 21, 16, 28)),
        *((f"{count}.", COUNT, str(count)) for count in (0, 4, 14, 25)),
    ],
    "answers and commands": [
        ("Yes.", YES_NO, "1"),
        ("No.", YES_NO, "0"),
        ("Pass.", NIGHT, "0"),
        ("Done.", DONE, ""),
        ("Go on.", DONE, ""),
        *((f"Narrator, {command.words[0]}.", NIGHT, command.key) for command in COMMANDS),
    ],
    "not picks": [
        *(
            (text, NIGHT, None)
            for text in (
                *("Not Ann.", "Don't kill Bob.", "Ann, Omar.", "Alice or Priya.", "Omar, no, Bob."),
                *("Bob is lying.", "Twenty one.", "Seventeen.", "Peter.", "Annabel.", "Repeat."),
                *("What?", "Hang on.", "One moment.", "Is it my turn?", "Um.", "Kill.", "Sorry."),
            )
        ),
        *((text, TWO, None) for text in ("Three.", "Dan.", "Hello.", "Bob.")),
        *((text, YES_NO, None) for text in ("I don't know.", "No idea.", "Maybe.")),
    ],
}
NOISES = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--conditions", nargs="+", default=["quiet", "whisper"])
    parser.add_argument("--verbose", action="store_true", help="list each miss")
    options = parser.parse_args()
    print("| said | condition | tries | right | not sure | wrong |\n|---|---|---|---|---|---|")
    with closing(open_worker(options.model)) as worker:
        for kind in (*CASES, "laughter and rustling"):
            for condition in options.conditions:
                count = Counter()
                for label, sound, listening, key in sounds(kind, condition):
                    pick = pick_in(sound, listening, worker)
                    count["unsure" if pick is None else "right" if pick == key else "wrong"] += 1
                    if options.verbose and pick != key:
                        print(f"  {label}: {pick}")
                cells = (count.total(), count["right"], count["unsure"], count["wrong"])
                print("|", " | ".join(map(str, (kind, condition, *cells))), "|", flush=True)


def sounds(kind: str, condition: str):
    for text, listening, key in CASES.get(kind, ()):
        for voice in VOICES:
            rng = np.random.default_rng(zlib.crc32(f"{text}{voice}".encode()))
            yield f"{text} ({voice})", in_room(said(text, voice), condition, rng), listening, key
    if kind not in CASES:
        rng = np.random.default_rng(list(degrade.CONDITIONS).index(condition))
        for _ in range(NOISES):
            yield "laughter", in_room(laughter(rng), condition, rng), NIGHT, None
            yield "rustling", in_room(rustle(rng), "quiet", rng), NIGHT, None


if __name__ == "__main__":
    main()
