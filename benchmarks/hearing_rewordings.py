"""Answers in the speaker's own words, and talk that only resembles them.

python -m benchmarks.hearing_rewordings [--model auto] [--conditions quiet whisper hard] [--seed 0]

The voices are synthetic.
"""

import zlib
from collections.abc import Iterator
from itertools import product

import numpy as np

from benchmarks.hearing import accuracy, narrator
from benchmarks.hearing_names import parse_options
from benchmarks.hearing_trials import Trial, in_room, table
from benchmarks.hearing_voices import VOICES, lines_in, said
from voice_narrator.devices import DONE, MORE_TIME, PAUSE, REPEAT, UNDO, Choice, Listening
from voice_narrator.host import question as q

SEATS = table(["Ann", "Bob", "Priya", "Dmitri", "Alice", "Katelyn", "Omar", "Jack", "Lucy"]).choices
LIKE_PRONOUNS = table(["Kim", "Em", "Hugh", "Lee", "Alice", "Kit", "Omar", "Ben", "Gus"]).choices


def asked(*choices: Choice) -> Listening:
    return Listening("answer", q.as_spoken(choices), q.COMMANDS, eyes_open=True)


# At each question, what may be said for each key. What stands under None is no answer.
SCRIPTS = {
    asked(q.YES, q.NO): {
        "1": """Correct. | That's right. | That's correct. | Yes, that's right. | Yeah, exactly.
            Yes, we are. | Yes, I do. | Of course. | Narrator, yes. | Yep.""",
        "0": """Not yet. | That's wrong. | No, that's wrong. | That's not right. | No, not yet.
            No, sorry. | No, we're not. | No thank you. | Incorrect. | Nope. | Nah.""",
        None: """Is that right? | Yeah, but he said that. | That's right, blame me. | Yeah, right.
            Of course not. | Absolutely not. | Not exactly. | All right. | You're right. | Collect.
            That's tonight. | No, I'm not the mafia. | Yes, I do like pizza.
            If that's correct.""",
    },
    asked(q.GO_ON): {
        DONE: "All done. | We're finished. | We're all ready. | Go ahead. | Carry on. | Continue.",
        None: """Not finished. | We're not ready. | Are you finished? | Nearly done. | Who's ready?
            Don't continue. | Carry on dealing. | I'm done for.""",
    },
    asked(*SEATS, q.PASS): {
        "5": """Alice, I think. | Alice, definitely. | Alice, number five. | Number five, Alice.
            Narrator, Alice. | I accuse Alice because she is too quiet.""",
        "7": "I accuse Omar of being the mafia. | I accuse Omar. He moved in the night.",
        None: """Alice, number six. | Number two, Alice. | Alice, I think it's your turn.
            Alice, definitely not. | I accused Omar yesterday and I was wrong.
            If I accuse Alice she will be furious. | I accuse Alice and Omar of cheating.""",
    },
    asked(*q.numbers(range(10))): {
        "4": "Four of us. | We've got four. | I make it four. | One, two, three, four.",
        "6": "Six in favour. | There are six of us. | There's six.",
        "0": "None. | No hands. | No votes.",
        None: "One of us is lying. | We've got four minutes. | Two of them moved. | None of that.",
    },
    Listening("answer", q.as_spoken((*LIKE_PRONOUNS, q.PASS)), q.COMMANDS): {
        "7": """I suspect Omar. | Can I check Omar? | I'm saving Omar. | Get rid of Omar.
            Omar, number seven.""",
        "1": "Kill Kim.",
        "3": "Save Hugh.",
        None: """Kill him. | Save her. | Check them. | I pick you. | Save me. | Let's do it.
            How about Omar? | Don't get rid of Omar.""",
    },
    Listening("talk", SEATS, (*q.COMMANDS, q.GO_ON), eyes_open=True): {
        REPEAT: "Narrator, say that again. | Narrator, what did you say?",
        MORE_TIME: "Narrator, wait. | Narrator, hang on.",
        UNDO: "Narrator, go back.",
        PAUSE: "Narrator, stop.",
        DONE: "Narrator, next. | Narrator, move on. | Narrator, continue.",
        q.LOUDER: "Narrator, speak up. | Narrator, turn it up.",
        q.QUIETER: "Narrator, turn it down.",
        None: """Say that again. | Wait, stop. | Did the narrator stop? | Later, move on.
            The narrator can wait. | Narrator, wait for Alice to get back. | Make the narrator stop.
            Operator, hang on.""",
    },
}


def trials(condition: str, seed: int) -> Iterator[Trial]:
    for listening, script in SCRIPTS.items():
        for key, lines in script.items():
            for text, voice in product(lines_in(lines), VOICES):
                rng = np.random.default_rng(zlib.crc32(f"{text} {voice}".encode(), seed))
                yield Trial(text, voice, in_room(said(text, voice), condition, rng), listening, key)


def main() -> None:
    options = parse_options(__doc__)
    pick = narrator(options.model)
    print("| condition | right | wrong | other speech taken | mistaken |\n|---|---|---|---|---|")
    for condition in options.conditions:
        picks = [(trial, pick(trial)) for trial in trials(condition, options.seed)]
        cells = accuracy([(trial.key, key) for trial, key in picks])
        mistaken = (f"{one.word} for {key!r}" for one, key in picks if key not in (None, one.key))
        print("|", " | ".join((condition, *cells, "; ".join(mistaken))), "|", flush=True)


if __name__ == "__main__":
    main()
