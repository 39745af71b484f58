"""A whole evening by voice alone, hosted by the service on a core slowed to stand in for a Pi 4.

    sudo .venv/bin/python -m benchmarks.appliance WORDS [--factor 5] [--hearing sphinx]

It runs in the virtual room, with echo and with no route out. The players play a game, decline
another, wake the narrator again and shut it down. WORDS is a folder of people saying single words,
as WORD_*.flac or .wav; whatever it lacks is simulated by a Piper voice.
`--factor 1` sets no limit and needs no root.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import numpy as np
import psutil
import soundfile
import soxr
from piper import PiperVoice

from tests.appliance import camp
from tests.room.driver import RATE, Game, Tape, wait_for
from voice_narrator.appliance.unit import POWER_OFF
from voice_narrator.audio import voices
from voice_narrator.hearing import models

_PLAYERS_VOICE = "en_US-john-medium"
_PERIOD_MICROSECONDS = 10_000
_NUMBERS = dict(enumerate(("zero", "one", "two", "three", "four")))
_PHRASES = {
    "day.floor": "I accuse number two",
    "trial.case": "narrator, done",
    "trial.defence": "narrator, done",
    "again.offer": "zero",
}
_FIRST_THOUGHTS = {"mafia.pick": "four", "investigator.pick": "three", "healer.pick": "two"}
_WAKE = "narrator, wake up"
_ONCE_WOKEN = {"setup.how_many": "narrator, pause", "pause.menu": "nine"}


@contextmanager
def slow_core(factor: float) -> Iterator[tuple[object, ...]]:
    """Put before a command: it and its children share 1/factor of one core."""
    pinned = ("taskset", "-c", max(os.sched_getaffinity(0)))
    groups = dict(line.split(":")[1:] for line in Path("/proc/self/cgroup").read_text().split())
    old_style = next((name for name in groups if "cpu" in name.split(",")), None)
    if factor == 1:
        yield pinned
    elif old_style is None:
        limit = (f"-pCPUQuota={100 / factor:.0f}%", f"-pCPUQuotaPeriodSec={_PERIOD_MICROSECONDS}us")
        yield ("systemd-run", "--quiet", "--scope", *limit, *pinned)
    else:
        group = Path(f"/sys/fs/cgroup/{old_style}{groups[old_style]}/narrator-{os.getpid()}")
        group.mkdir()
        try:
            (group / "cpu.shares").write_text("100000")  # so that only the limit slows it
            (group / "cpu.cfs_period_us").write_text(str(_PERIOD_MICROSECONDS))
            (group / "cpu.cfs_quota_us").write_text(str(round(_PERIOD_MICROSECONDS / factor)))
            yield ("sh", "-c", f'echo $$ >{group}/cgroup.procs && exec "$@"', "sh", *pinned)
        finally:
            wait_for(lambda: not (group / "cgroup.procs").read_text(), "the service to end")
            group.rmdir()


@cache
def _player() -> PiperVoice:
    voices.fetch("piper", _PLAYERS_VOICE)
    return PiperVoice.load(voices.model_path(_PLAYERS_VOICE))


def utter(words: str, people: Path, rng: random.Random) -> np.ndarray:
    """Another take each time, cut at its last sound."""
    if takes := sorted(people.glob(f"{words}_*")):
        sound, rate = soundfile.read(rng.choice(takes), dtype="float32")
    else:
        chunks = list(_player().synthesize(words + "."))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        rate = chunks[0].sample_rate
    sound = soxr.resample(0.3 * sound / np.abs(sound).max(), rate, RATE)
    return sound[: np.flatnonzero(np.abs(sound) > 0.01)[-1]]


def words_for(ask: dict, woken: bool) -> str:
    if woken and ask["cue"] in _ONCE_WOKEN:
        return _ONCE_WOKEN[ask["cue"]]
    if ask["cue"] == "shut_down.confirm":
        return "yes" if woken else "no"
    key = camp.key_for(ask)
    if ask["cue"] not in _PHRASES and set(ask["choices"]) - {""} == {"0", "1"}:
        return "yes" if key == "1" else "no"
    return _PHRASES.get(ask["cue"]) or (_NUMBERS[int(key)] if key else "narrator, done")


def holes(sound: np.ndarray) -> list[float]:
    """Seconds of each dead silence. At night there is always sound, so each is a stutter."""
    silent = np.concatenate([[False], np.abs(sound) < 1e-4, [False]])
    lengths = np.diff(np.flatnonzero(np.diff(silent)))[::2] / RATE
    return list(lengths[lengths >= 0.005])


class Evening:
    def __init__(self, room: camp.Camp, game: Game, tape: Tape, folder: Path, people: Path) -> None:
        self.room, self.game, self.tape, self.folder = room, game, tape, folder
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.night: list[float] = []
        self.picks_missed = self.answers = self.answers_missed = 0
        self.memory = 0
        self.woken = False
        self._people, self._rng = people, random.Random(0)

    def play(self) -> None:
        started, answered = time.monotonic(), None
        threading.Thread(target=self._wake_it, daemon=True).start()
        for record in self.game.follow(patience=120):
            cue, now = record.get("cue", ""), time.monotonic()
            if record["t"] > 1500:
                sys.exit(f"The evening did not end:\n{self.game.output()}")
            if record["type"] == "say":
                self.waits.setdefault("service start to first word", [now - started])
                if answered and cue not in ("again.unsure", "again.wrong", "day.nudge"):
                    self.waits["end of an answer to the reply"].append(now - answered)
                elif answered:
                    self.answers_missed += 1
                answered = None
                if record["phase"] in ("deal", "night") and cue.endswith((".wake", ".sleep")):
                    self.night += [self.tape.now()] * (cue != "night.sleep")
            elif record["type"] == "ask":
                answered = self._answer(record)

    def _answer(self, ask: dict) -> float | None:
        """When the answer ended, unless it was a secret one, which gets no reply."""
        step = ask["cue"].partition(".")[2]
        with suppress(psutil.Error):
            used = sum(process.memory_full_info().pss for process in camp.family(self.game))
            self.memory = max(self.memory, used)
        if step == "pick":
            # A pick can be changed, which gives twice as many to time.
            self._pick(_FIRST_THOUGHTS[ask["cue"]])
            self._pick(words_for(ask, self.woken))
            return None
        written = len(self.game.records())
        ended = self._say(words_for(ask, self.woken))
        if step == "claim":
            time.sleep(1.2)
            self._say(words_for(ask, self.woken))
        elif step != "code":
            return self._insist(ask, ended, written)
        return None

    def _pick(self, words: str) -> None:
        picks = self._picks()
        ended = self._say(words)
        while self._picks() == picks and time.monotonic() < ended + 5:
            time.sleep(0.005)
        if self._picks() == picks:
            self.picks_missed += 1
        else:
            self.waits["end of a night pick to its saving"].append(time.monotonic() - ended)

    def _insist(self, ask: dict, ended: float, written: int) -> float:
        """What the narrator does not understand amid talk gets no reply, so it is said again."""
        self.answers += 1
        for _ in range(10):
            while time.monotonic() < ended + 6:
                if len(self.game.records()) > written:
                    return ended
                time.sleep(0.02)
            self.answers, self.answers_missed = self.answers + 1, self.answers_missed + 1
            ended = self._say(words_for(ask, self.woken))
        return ended

    def _say(self, words: str) -> float:
        self.room.say(utter(words, self._people, self._rng))
        return time.monotonic() - 0.05  # the room pads each sound

    def _picks(self) -> int:
        saved = (self.folder / "state").rglob("*.jsonl")
        return sum(file.read_text().count('"Pick"') for file in saved)

    def _wake_it(self) -> None:
        while "Asleep" not in self.game.output():
            time.sleep(0.5)
        self.woken, said = True, len(self.game.records())
        for _ in range(10):
            time.sleep(8)
            if len(self.game.records()) > said:
                return
            self._say(_WAKE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("--factor", type=float, default=5, help="how much slower a Pi 4's core is")
    parser.add_argument("--hearing", default="auto")
    options = parser.parse_args()
    models.fetch(options.hearing, True)
    _player()
    # The sound server and the players keep off the slow core where there is another.
    cores = sorted(os.sched_getaffinity(0))
    config = {
        "size": "small",
        "hearing": {"model": options.hearing},
        "rules": {"accuser": "floor"},
        "ghost_word": False,
    }
    with tempfile.TemporaryDirectory() as scratch, slow_core(options.factor) as slowly:
        os.sched_setaffinity(0, cores[:1])
        folder = Path(scratch)
        with camp.Camp(echo=True) as room:
            tape = room.record()
            offline = camp.offline(folder / "counters")
            game = room.start_service(folder, config, (*offline, *slowly))
            evening = Evening(room, game, tape, folder, options.words)
            evening.play()
            if game.process.wait() != POWER_OFF:
                sys.exit(game.output())
        report(evening, options.factor)
        print("network attempts:", camp.network_attempts(folder / "counters"))


def report(evening: Evening, factor: float) -> None:
    records = evening.game.records()
    print(f"1/{factor:g} of one core; load average {os.getloadavg()[1]:.1f}")
    print("winners:", [record["winner"] for record in records if record["type"] == "end"])
    for name, waits in evening.waits.items():
        middle, worst = statistics.median(waits), max(waits)
        print(f"{name}: median {middle:.2f} s, worst {worst:.2f} s, of {len(waits)}")
        print("   ", *(f"{wait:.2f}" for wait in sorted(waits)))
    print(f"not understood: {evening.answers_missed} of {evening.answers} answers,", end=" ")
    print(f"{evening.picks_missed} picks")
    turns = list(zip(evening.night[::2], evening.night[1::2], strict=False))
    gaps = [gap for start, end in turns for gap in holes(evening.tape.sound(start, end))]
    length = sum(end - start for start, end in turns)
    print(f"stutters in {length:.0f} s of night: {len(gaps)}, longest {max(gaps, default=0):.3f} s")
    print("devices lost:", sum(r["type"] == "device" and not r["working"] for r in records))
    print(f"memory, all processes, at the fullest question: {evening.memory / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
