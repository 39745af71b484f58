"""Ten players are seated and dealt in by key, in the virtual room, while the table talks on.

    python -m benchmarks.room_chat TALK [--deals N]

TALK is a folder of spoken lines. The microphone is on, and nobody means to answer by voice.
"""

import argparse
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from benchmarks import degrade
from benchmarks.din import DINS, din
from benchmarks.room import at_a_terminal
from tests.room.driver import RATE, Game, Room, wait_for
from voice_narrator.hearing import models

NAMES = "Ann,Bob,Carlos,Dmitri,Grace,Priya,Omar,Chloe,Victor,Fatima"
_FLAGS = ("--input", "both", "--deal", "screen", "--set", "rules.mafia=2")
_KEYS = {"setup.players": NAMES, "deal.show": "1", "again.to_be_sure": "1", "deal.hide": "0"}
_THINKING, _A_KEY, _NO_REPLY = 4.0, 0.3, 3.0  # seconds


@contextmanager
def talk_in(room: Room, lines: Path, rng: np.random.Generator) -> Iterator[None]:
    """As loud as an answer in the quiet condition."""
    gain, over = 10 ** ((degrade.CONDITIONS["quiet"][0] - DINS["talk"]) / 20), threading.Event()

    def talk() -> None:
        while not over.is_set():
            room.say(gain * din("talk", 30 * RATE, rng, lines))

    din("talk", RATE, rng, lines)  # reads the folder, before the game starts
    talker = threading.Thread(target=talk)
    talker.start()
    try:
        yield
    finally:
        over.set()
        talker.join()


def asks(game: Game) -> list[dict]:
    return [record for record in game.records() if record["type"] == "ask"]


def key_until_night(game: Game, terminal: int) -> int:
    """Like a person: it thinks, types, and types again if nothing came of it. Counts the lines."""
    lines = seen = 0
    while True:
        wait_for(lambda seen=seen: len(asks(game)) > seen, "a question", 120)
        time.sleep(_THINKING)
        if (ask := asks(game)[-1])["phase"] == "night":
            return lines
        for char in _KEYS.get(ask["cue"], "" if "" in ask["choices"] else "0") + "\r":
            time.sleep(_A_KEY)
            seen = len(asks(game))
            os.write(terminal, char.encode())
        lines += 1
        time.sleep(_NO_REPLY)
        if game.records()[-1]["type"] == "ask":
            seen = min(seen, len(asks(game)) - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path)
    parser.add_argument("--deals", type=int, default=2)
    options = parser.parse_args()
    models.fetch("auto", False)
    for number in range(1, options.deals + 1):
        with (
            Room() as room,
            talk_in(room, options.talk, np.random.default_rng(number)),
            at_a_terminal(room, _FLAGS) as (game, terminal),
        ):
            lines, records = key_until_night(game, terminal), game.records()
        start = next(record for record in records if record["type"] == "start")
        seated = ",".join(start["players"].values())
        said = [record["cue"] for record in records if record["type"] == "say"]
        print(
            f"Deal {number}: seated {'as typed' if seated == NAMES else f'WRONGLY: {seated}'};"
            f" {lines} lines keyed, {said.count('again.unsure')} apologies,"
            f" {said.count('again.wrong')} refusals, {said.count('again.to_be_sure')} checks,"
            f" {next(r['t'] for r in records if r['phase'] == 'night'):.0f} s to nightfall.",
            flush=True,
        )


if __name__ == "__main__":
    main()
