"""Delays, memory and idle processor time of a whole game on a terminal, in the virtual room.

    python -m benchmarks.room [keypad] [piper] [voice] [small]

Each set-up plays two games of about three minutes. Players' voices are simulated by espeak-ng.
"""

import argparse
import os
import pty
import statistics
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from itertools import cycle, pairwise
from pathlib import Path

import numpy as np
import psutil

from tests.room import short_game
from tests.room.cache import nothing_rendered_yet
from tests.room.driver import RATE, Room, spoken, wait_for
from tests.room.measures import stretches
from voice_narrator.audio import voices
from voice_narrator.hearing import models

# The flags, and the most memory allowed in MB.
SET_UPS = {
    "keypad": (("--tts", "pyttsx3", "--input", "keypad"), 120),
    "piper": (("--tts", "piper", "--input", "keypad"), 700),
    "voice": (("--tts", "piper", "--input", "both", "--set", "size=full"), 700),
    "small": (("--input", "both", "--set", "size=small"), 400),
}
_IDLE_SECONDS = 15
_STARTS = 5
# The host waits there on purpose.
_HELD_AFTER = ("night.drum", "night.drum_softly", "night.drum_for_whispers", "mafia.sleep")


@contextmanager
def at_a_terminal(room: Room, flags: tuple):
    ours, theirs = pty.openpty()

    def drain() -> None:
        with suppress(OSError):
            while os.read(ours, 65536):
                pass

    threading.Thread(target=drain, daemon=True).start()
    with tempfile.TemporaryDirectory() as scratch:
        env = {"XDG_STATE_HOME": scratch, "TERM": "xterm-256color"}
        how = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "env": env}
        game = room.play(Path(scratch), *flags, **how)
        os.close(theirs)
        yield game, ours
        game.process.kill()
        game.process.wait()
    os.close(ours)


def first_word(room: Room, flags: tuple) -> float:
    tape = room.record()
    began = time.monotonic()
    with at_a_terminal(room, ("--players", 8, *flags)):
        wait_for(lambda: np.abs(tape.next(0.2)).max() > 0.01, "the first word")
        tape.next(0.05)
        delay = tape.moment(stretches(tape.sound())[0][0]) - began
    tape.stop()
    time.sleep(0.5)
    return delay


class Family:
    """The narrator and all its descendants."""

    def __init__(self, pid: int) -> None:
        self._head = psutil.Process(pid)
        self.peaks: list[tuple[str, float]] = []  # MB
        threading.Thread(target=self._weigh, daemon=True).start()

    def members(self) -> list[psutil.Process]:
        return [self._head, *self._head.children(recursive=True)]

    def seconds_used(self) -> float:
        while self._head.is_running():
            # A brief child, such as pactl, may end meanwhile. Its time then passes to its parent.
            with suppress(psutil.NoSuchProcess):
                return sum(sum(member.cpu_times()[:4]) for member in self.members())
        raise SystemExit("The narrator has ended.")

    def _weigh(self) -> None:
        # The sum of each process's own peak, so shared libraries are counted once for each.
        while self._head.is_running():
            with suppress(psutil.Error, OSError, IndexError):
                peaks = [(job_of(member), peak_of(member)) for member in self.members()]
                if total(peaks) > total(self.peaks):
                    self.peaks = peaks
            time.sleep(1)


def total(peaks: list[tuple[str, float]]) -> float:
    return sum(peak for _, peak in peaks)


def job_of(process: psutil.Process) -> str:
    modules = (word for word in process.cmdline() if word.startswith("voice_narrator."))
    return next(modules, process.name()).removeprefix("voice_narrator.").split("workers.")[-1]


def peak_of(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def idle_share(room: Room, family: Family) -> float:
    hiss = np.random.default_rng(1).normal(0, 10 ** (-65 / 20), _IDLE_SECONDS * RATE)
    used, began = family.seconds_used(), time.monotonic()
    room.say(hiss)
    return (family.seconds_used() - used) / (time.monotonic() - began)


def play(room: Room, flags: tuple, aloud: bool) -> dict:
    speaker, microphone = room.record(), room.record("mic")
    records, keyed, keyed_cues, said, idle = [], [], [], [], 0.0
    accents = cycle(["en-us", "en-us+f3", "en"])
    flags = (*short_game.ARGUMENTS, *short_game.timers(4, 45), *flags)
    with at_a_terminal(room, flags) as (game, terminal):
        family = Family(game.process.pid)
        for record in game.follow():
            records.append(record | {"at": speaker.now()})
            if record["type"] != "ask":
                continue
            if record["cue"] == "day.discuss" and not idle:
                idle = idle_share(room, family)
            time.sleep(0.8)
            by_day = not record["cue"].startswith("mafia.")
            # By day a word is tried once; how often words are understood is measured elsewhere.
            fresh = (
                not by_day
                or [r.get("cue") for r in records if r["type"] == "ask"].count(record["cue"]) == 1
            )
            word = short_game.word_for(record)
            if aloud and fresh and word and word != "done":
                since, reply = microphone.now(), speaker.now()
                room.say(spoken(word, next(accents)))
                ended = microphone.moment(since + stretches(microphone.sound(since))[-1][1])
                said += [(ended, reply)] * by_day
            else:
                keyed += [(time.monotonic(), speaker.now())] * by_day
                keyed_cues += [record["cue"]] * by_day
                os.write(terminal, f"{short_game.key_for(record)}\r".encode())

    sounding = stretches(speaker.sound(), gap=0.02)

    def delays(answers: list) -> list[float]:
        starts = (next(start for start, _ in sounding if start > after) for _, after in answers)
        return [speaker.moment(s) - when for s, (when, _) in zip(starts, answers, strict=True)]

    return {
        "key": list(zip(delays(keyed), keyed_cues, strict=True)),
        "word": delays(said),
        "gaps": gaps_between_lines(records, sounding),
        "memory": family.peaks,
        "idle": idle,
    }


def gaps_between_lines(records: list[dict], sounding: list) -> list[tuple[float, str]]:
    silences = [(end, start) for (_, end), (start, _) in pairwise(sounding)]
    spoken_or_asked = [record for record in records if record["type"] in ("say", "ask", "sound")]
    gaps = []
    for before, line in pairwise(spoken_or_asked):
        if before["type"] == line["type"] == "say" and before["cue"] not in _HELD_AFTER:
            end, start = min(silences, key=lambda gap: abs(gap[1] - line["at"] - 0.05))
            gaps.append((start - end, f"{before['cue']} > {line['cue']}"))
    return gaps


def spread(seconds: list[float]) -> str:
    middle, worst = statistics.median(seconds), max(seconds)
    return f"median {1000 * middle:.0f} ms, worst {1000 * worst:.0f} ms of {len(seconds)}"


def report_over_100_ms(title: str, delays: list[tuple[float, str]]) -> None:
    print(f"  {f'{title} (100 ms)':25}{spread([delay for delay, _ in delays])}")
    for delay, where in delays:
        if delay > 0.1:
            print(f"    {1000 * delay:5.0f} ms  {where}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="*", default=SET_UPS, help="all of them if none is named")
    names = parser.parse_args().set_ups
    if unknown := [name for name in names if name not in SET_UPS]:
        parser.error(f"there is no set-up {unknown[0]!r}; choose from {', '.join(SET_UPS)}")
    voices.fetch("piper", "")
    for name in names:
        flags, allowed = SET_UPS[name]
        if aloud := "both" in flags:
            models.fetch("auto", name == "small")
        # With its sentences kept from an earlier run, Piper would take half the memory.
        with nothing_rendered_yet(), Room() as room:
            memory = play(room, flags, aloud)["memory"]
        with nothing_rendered_yet(), Room() as room:
            # The night sound takes memory, but would hide where speech starts and stops.
            figures = play(room, (*flags, "--set", "night.sound=false"), aloud)
            starts = [first_word(room, flags) for _ in range(_STARTS)]
        memory = max(memory, figures["memory"], key=total)
        print(f"{name}: {' '.join(flags)} (load {os.getloadavg()[0]:.1f})")
        print(f"  first word (1000 ms)     {spread(starts)}")
        report_over_100_ms("key answered", figures["key"])
        if aloud:
            print(f"  word answered (800 ms)   {spread(figures['word'])}")
        report_over_100_ms("gap", figures["gaps"])
        print(f"  peak memory ({allowed} MB)     {total(memory):.0f} MB")
        print("   ", ", ".join(f"{job} {peak:.0f}" for job, peak in memory))
        print(f"  waiting (5% of a core)   {figures['idle']:.1%}", flush=True)


if __name__ == "__main__":
    main()
