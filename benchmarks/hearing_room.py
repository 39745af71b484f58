"""The ears in the virtual room: how soon they answer, what waiting costs, and their memory.

python -m benchmarks.hearing_room [--model auto] [--small]
"""

import argparse
import os
import queue
import threading
import time
from contextlib import closing
from statistics import median
from types import SimpleNamespace

import numpy as np
import psutil

from benchmarks import degrade
from benchmarks.hearing_phrases import NIGHT, YES_NO
from benchmarks.hearing_talk import DAY
from benchmarks.hearing_trials import returning_night
from benchmarks.hearing_voices import RATE, VOICES, said
from tests.room.driver import Room
from voice_narrator.devices import Heard
from voice_narrator.hearing import models
from voice_narrator.hearing.ears import open_ears

ANSWERS = {
    "an answer": [("Yes.", YES_NO), ("No.", YES_NO), ("Seven.", NIGHT), ("Alice.", NIGHT)],
    "a command amid talk": [("I accuse Marvin.", DAY), ("Narrator, more time.", DAY)],
}
SETTLE_SECONDS, WAIT_SECONDS = 10, 15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="auto")
    parser.add_argument("--small", action="store_true")
    options = parser.parse_args()
    models.fetch(options.model, options.small)
    sounds = {t: [said(t, v) for v in VOICES] for cases in ANSWERS.values() for t, _ in cases}
    signals, state = queue.Queue(), SimpleNamespace(night=False)
    playback = SimpleNamespace(
        voice_ended=lambda: 0.0, played=bytes, night_playing=lambda: state.night
    )
    with Room() as room:
        os.environ.update(room.variables)
        others = set(psutil.Process().children(recursive=True))
        ears = open_ears(
            model=options.model,
            small=options.small,
            device="",
            playback=playback,
            post=lambda signal: signals.put((signal, time.monotonic())),
            notice=print,
        )
        with closing(ears):
            time.sleep(8)
            ours = list(set(psutil.Process().children(recursive=True)) - others)
            for kind, cases in ANSWERS.items():
                delays = []
                for text, listening in cases:
                    ears.listen(listening)
                    delays += [delay(room, sound, signals) for sound in sounds[text]]
                heard = [seconds for seconds in delays if seconds is not None] or [float("nan")]
                print(
                    f"From the end of {kind} to the pick: median {median(heard):.2f} s, worst "
                    f"{max(heard):.2f} s; {delays.count(None)} of {len(delays)} not understood"
                )
            ears.listen(NIGHT)
            rng = np.random.default_rng(0)
            hush = degrade.pink_noise((SETTLE_SECONDS + WAIT_SECONDS) * RATE, rng) * 10 ** (
                -65 / 20
            )
            night = hush + returning_night(len(hush), rng) * 10 ** (-45 / 20)
            for state.night, name, sound in ((False, "a quiet room", hush), (True, "night", night)):
                playing = threading.Thread(target=room.say, args=[sound])
                playing.start()
                time.sleep(SETTLE_SECONDS)  # noise that starts out of digital silence is an event
                before, began = processor_seconds(ours), time.monotonic()
                playing.join()
                share = (processor_seconds(ours) - before) / (time.monotonic() - began)
                print(f"Waiting in {name}: {share:.1%} of a core")
            megabytes = sorted(round(process.memory_info().rss / 1e6) for process in ours)
            print(f"Memory of the microphone's and the recogniser's processes: {megabytes} MB")


def delay(room: Room, voice: np.ndarray, signals: queue.Queue) -> float | None:
    """Timed from when a second recorder on the same microphone got the word's end."""
    tape = room.record("mic")
    room.say(np.pad(voice / degrade.loudness(voice) * 10 ** (-30 / 20), (RATE // 2, 0)))
    try:
        while True:
            signal, when = signals.get(timeout=4)
            if isinstance(signal, Heard) and signal.key is not None:
                sound = abs(tape.sound())
                return when - tape.moment(np.flatnonzero(sound > sound.max() / 30)[-1] / RATE)
    except queue.Empty:
        return None
    finally:
        tape.stop()


def processor_seconds(children: list[psutil.Process]) -> float:
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in children)


if __name__ == "__main__":
    main()
