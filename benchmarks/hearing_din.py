"""Whispered answers over hum, rumble, drumming, music and talk, heard block by block as in a game.

python -m benchmarks.hearing_din WORDS MUSIC TALK [--model auto] [--condition whisper] [--alone]

The narrator speaks, a player answers after a while, and the din goes on. A player is
"interrupted" if the din alone brings a "not sure" first, and "ignored" if the answer brings
nothing. The delay leaves out the time spent weighing.
"""

import argparse
import time
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

from benchmarks import degrade
from benchmarks.degrade import RATE
from benchmarks.din import DINS, RECORDED, din, tunes_in
from benchmarks.hearing import accuracy, fetched, share
from benchmarks.hearing_trials import OTHER_NAMES, RECORDED_NAMES, Trial, table, trials
from voice_narrator.hearing.attention import Attention
from voice_narrator.hearing.evidence import Recogniser
from voice_narrator.hearing.worker import load_recogniser

BLOCK = 2 * RATE // 25  # as the microphone gives it
SPEAKING, THINKING, WAITING = 1, 2, 4  # seconds
QUESTIONS_A_TUNE = 15
MINUTES_ALONE = 30


@dataclass
class Outcome:
    meant: str | None
    key: str | None = None
    delay: float | None = None  # from the end of the word to the pick, or to the apology
    interrupted: bool = False
    load: float = 0.0  # share of a core


def amid(
    plain: Iterator[Trial], kind: str, condition: str, tunes: Sequence[Path]
) -> Iterator[tuple[Trial, range]]:
    """Each trial with more room around it and the din all through, and where its word is."""
    dbfs, snr = degrade.CONDITIONS[condition]
    for count, trial in enumerate(plain):
        rng = np.random.default_rng(zlib.crc32(trial.sound.tobytes()))
        before, after = (
            degrade.pink_noise(seconds * RATE, rng) * 10 ** ((dbfs - snr) / 20)
            for seconds in (SPEAKING + THINKING, WAITING)
        )
        sound = np.concatenate([before, trial.sound, after])
        power = np.convolve(sound**2, np.ones(RATE // 25), "same")
        word = np.flatnonzero(power > max(power.max() / 100, 3 * np.median(power)))
        if kind in DINS:
            tune = tunes[count // QUESTIONS_A_TUNE % len(tunes)]
            sound += din(kind, len(sound), rng, tune) * 10 ** (dbfs / 20)
        yield replace(trial, sound=sound.astype(np.float32)), range(word[0], word[-1])


def hear(trial: Trial, word: range, attention: Attention) -> Outcome:
    outcome, began = Outcome(trial.key), time.process_time()
    for end in range(BLOCK, len(trial.sound), BLOCK):
        block, speaking = trial.sound[end - BLOCK : end], end <= SPEAKING * RATE
        for heard in attention.hear(block, trial.listening, speaking=speaking):
            outcome.interrupted |= end <= word.start
            if outcome.key is None and heard.key is not None:
                outcome.key, outcome.delay = heard.key, (end - word.stop) / RATE
            elif outcome.delay is None and end > word.start:
                outcome.delay = (end - word.stop) / RATE
    outcome.load = (time.process_time() - began) * RATE / len(trial.sound)
    return outcome


def alone(kind: str, condition: str, tunes: Sequence[Path], recogniser: Recogniser) -> str:
    """What music or talk does to a question that nobody answers."""
    (dbfs, snr), rng = degrade.CONDITIONS[condition], np.random.default_rng(0)
    attention, keys = Attention(recogniser), []
    for minute in range(MINUTES_ALONE):
        sound = din(kind, 60 * RATE, rng, tunes[minute % len(tunes)])
        sound += degrade.pink_noise(len(sound), rng) * 10 ** (-snr / 20)
        sound *= 10 ** (dbfs / 20)
        listening = table([*RECORDED_NAMES, *map(str, rng.choice(OTHER_NAMES, 6, replace=False))])
        for block in sound.astype(np.float32).reshape(-1, BLOCK):
            keys += [heard.key for heard in attention.hear(block, listening)]
    doubts = keys.count(None)
    return f"{len(keys) - doubts} picks and {doubts} doubts in {MINUTES_ALONE} minutes"


def cells(outcomes: list[Outcome]) -> list[str]:
    picks = [one for one in outcomes if one.meant is not None]
    delays = [one.delay for one in picks if one.key == one.meant] or [float("nan")]
    return [
        *accuracy([(one.meant, one.key) for one in outcomes]),
        share([one.interrupted for one in outcomes]),
        share([one.delay is None for one in picks]),
        "{:.2f} s, {:.2f} s".format(*np.quantile(delays, [0.5, 0.9])),
        f"{fmean(one.load for one in outcomes):.0%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="holds WORD_SPEAKER_TAKE.flac")
    parser.add_argument("music", type=Path, help="holds tunes as .ogg, .flac or .wav")
    parser.add_argument("talk", type=Path, help="holds spoken lines, likewise")
    parser.add_argument("--model", default="auto")
    parser.add_argument("--speakers", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--condition", choices=degrade.CONDITIONS, default="whisper")
    parser.add_argument("--dins", nargs="+", choices=["none", *DINS], default=["none", *DINS])
    parser.add_argument("--alone", action="store_true", help="play music and talk with no answers")
    options = parser.parse_args()
    tunes, recogniser = tunes_in(options.music), load_recogniser(fetched(options.model))
    played = {kind: [options.talk] if kind == "talk" else tunes for kind in options.dins}
    if options.alone:
        for kind in (kind for kind in options.dins if kind in RECORDED):
            print(f"{kind}: {alone(kind, options.condition, played[kind], recogniser)}", flush=True)
        return
    print("| | right | wrong | other taken | interrupted | ignored | delay, 50 and 90% | load |")
    print("|---" * 8 + "|")
    for kind in options.dins:
        plain = trials(options.words, options.condition, options.speakers)
        attention, mixed = Attention(recogniser), amid(plain, kind, options.condition, played[kind])
        heard = [hear(*one, attention) for one in mixed]
        print("|", " | ".join((kind, *cells(heard))), "|", flush=True)


if __name__ == "__main__":
    main()
