"""Whole games in the virtual room with its echo on, answered by recordings of real people.

    python -m benchmarks.room_game RECORDINGS [--games N] [--model NAME]

RECORDINGS holds clips named WORD_SPEAKER_TAKE.flac, in itself or in words/.
"""

import argparse
import random
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tests.room import short_game
from tests.room.driver import RATE, Room, spoken
from tests.room.talkers import answer_aloud
from voice_narrator.hearing import models


def people(folder: Path, rng: random.Random):
    """Says a word as a different person each time, until all have had a turn."""
    waiting: dict[str, list[Path]] = {}
    before = ""

    def say(word: str) -> np.ndarray:
        nonlocal before
        again, before = word == before, word
        if word == "done":  # nobody recorded it, and a second try is made as the narrator asks
            return spoken("narrator, done" if again else word, rng.choice(["en-us", "en"]))
        if not waiting.get(word):
            waiting[word] = sorted(folder.rglob(f"{word}_*.flac"))
            rng.shuffle(waiting[word])
        if not waiting[word]:
            raise SystemExit(f"{folder} has no {word}_*.flac")
        return soxr.resample(*soundfile.read(waiting[word].pop()), RATE)

    return say


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--model", default="base")
    options = parser.parse_args()
    models.fetch(options.model, False)
    say = people(options.recordings, random.Random(1))
    settings = ("--tts", "pyttsx3", "--input", "voice", "--set", f"hearing.model={options.model}")
    for number in range(1, options.games + 1):
        with Room(echo=True) as room, tempfile.TemporaryDirectory() as scratch:
            arguments = (*short_game.ARGUMENTS, *settings, *short_game.timers(4, 1))
            game = room.play(Path(scratch), *arguments, env={"XDG_STATE_HOME": scratch})
            records = list(answer_aloud(room, game, room.record(), say))
        asked = [(r["cue"], r["word"]) for r in records if "word" in r]
        again = [f"{word} at {cue}" for cue, word in set(asked) if asked.count((cue, word)) > 1]
        deaths = [(r["seat"], r["cause"]) for r in records if r["type"] == "death"]
        as_meant = deaths == [(3, "killed"), (2, "banished")]
        print(
            f"Game {number}: {'went as meant' if as_meant else f'WENT WRONG {deaths}'}"
            f" in {records[-1]['t']:.0f} s; {len(set(asked))} questions took {len(asked)} answers."
            + (f" Said again: {', '.join(sorted(again))}." if again else "")
        )


if __name__ == "__main__":
    main()
