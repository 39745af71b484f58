"""Answers that come hard on the heels of a question, amid the echo of the narrator's voice.

python -m benchmarks.hearing_turns WORDS [--model auto] [--gaps 0.2 0.4] [--late 0.25] [--cut-in]

A gap runs from the question's last sound to the answer's first. Quiet answers are given with eyes
open, and whispers in the dark. Each cell is percent right / wrong / other words taken.
"""

import argparse
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, pairwise, product
from pathlib import Path

import numpy as np

from benchmarks import degrade
from benchmarks.degrade import RATE
from benchmarks.hearing import accuracy, fetched, share
from benchmarks.hearing_din import BLOCK
from benchmarks.hearing_trials import CONDITIONS, returning_night, table, takes
from benchmarks.hearing_voices import PIPER, VOICES, lines_in, said
from voice_narrator.audio import mixer
from voice_narrator.audio.clips import resample, to_clip, to_samples
from voice_narrator.audio.playback import ECHO_SECONDS
from voice_narrator.audio.tidying import BREATH, tidy_speech
from voice_narrator.devices import Listening
from voice_narrator.hearing.attention import Attention
from voice_narrator.hearing.evidence import Recogniser
from voice_narrator.hearing.worker import load_recogniser

QUESTIONS = lines_in("""
Give me the name, or the seat number.|A name or a seat number will do.|Who do you suspect?
Pick your victim.|Who is it to be tonight?
""")
# Each ends in an answer that it does not mean.
CUT_IN = lines_in("""
Don't kill Alice.|Anyone but Omar.|Twenty two.|I don't want to pick Carlos.
It's definitely not Bob.|Rosemary.
""")
NARRATOR_DBFS = -25
BEFORE, AFTER = 3 * RATE, 4 * RATE


@dataclass(frozen=True)
class Turn:
    sound: np.ndarray
    played: bytes
    deaf: range  # samples, by the speaker's own account


def turn(
    question: bytes, answer: np.ndarray, condition: str, gap: float, late: float = 0.0
) -> Turn:
    rng = np.random.default_rng(zlib.crc32(answer.tobytes()))
    dbfs, snr = degrade.CONDITIONS["whisper" if condition == "night" else condition]
    asked = resample(to_samples(question), mixer.RATE, RATE)
    start = BEFORE + round(late * RATE)
    sound = degrade.reverberate(np.pad(asked, (start, AFTER)), rng)
    sound = _at(sound, NARRATOR_DBFS) + degrade.pink_noise(len(sound), rng) * _gain(dbfs - snr)
    end = start + len(asked)
    if condition == "night":
        depth = (1 - mixer.DUCKED) * RATE
        ramps = start, start + mixer.FALL_SECONDS * depth, end, end + mixer.RISE_SECONDS * depth
        ducking = np.interp(np.arange(len(sound)), ramps, (1, mixer.DUCKED, mixer.DUCKED, 1))
        sound += returning_night(len(sound), rng) * ducking * _gain(dbfs)
    voice = np.pad(answer if condition == "quiet" else degrade.unvoice(answer, rng), (0, RATE // 2))
    voice = _at(degrade.reverberate(voice, rng) if condition == "hard" else voice, dbfs)
    at = end + round((gap - BREATH) * RATE) - _onset(answer)
    sound[at : at + len(voice)] += voice[: len(sound) - at]
    deaf = range(BEFORE, BEFORE + len(asked) + round(ECHO_SECONDS * RATE))
    return Turn(sound.astype(np.float32), question, deaf)


def keys_heard(
    turn: Turn, listening: Listening, recogniser: Recogniser, *, night: bool = False
) -> list[str | None]:
    attention, heard = Attention(recogniser), []
    edges = sorted({*range(0, len(turn.sound), BLOCK), turn.deaf.start, turn.deaf.stop})
    for start, end in pairwise(edges):
        asked = listening if start >= turn.deaf.stop else None
        block, speaking = turn.sound[start:end], start in turn.deaf
        heard += attention.hear(block, asked, night=night, speaking=speaking, played=turn.played)
    return [one.key for one in heard]


def clip_of(sound: np.ndarray) -> bytes:
    return tidy_speech(to_clip(sound / abs(sound).max()), RATE)


def _gain(dbfs: float) -> float:
    return 10 ** (dbfs / 20)


def _at(sound: np.ndarray, dbfs: float) -> np.ndarray:
    return sound * _gain(dbfs) / degrade.loudness(sound)


def _onset(sound: np.ndarray) -> int:
    power = np.convolve(sound**2, np.ones(RATE // 50), "same")
    return int(np.argmax(power > max(power.max() / 300, 4 * np.quantile(power, 0.2))))


def _recorded(words: Path, speakers: str) -> Iterator[tuple[np.ndarray, Listening, str | None]]:
    for take in takes(words, speakers):
        yield degrade.read(take.file), take.listening, take.key


def _cut_in() -> Iterator[tuple[np.ndarray, Listening, None]]:
    seats = table(["Ann", "Bob", "Alice", "Omar", "Mary", "Carlos"])
    for text, voice in product(CUT_IN, VOICES):
        yield np.pad(said(text, voice), RATE // 2), seats, None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="holds WORD_SPEAKER_TAKE.flac")
    parser.add_argument("--model", default="auto")
    parser.add_argument("--speakers", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    parser.add_argument("--gaps", nargs="+", type=float, default=[0, 0.1, 0.2, 0.3, 0.4, 1])
    parser.add_argument("--late", type=float, default=0, help="seconds, as by Bluetooth")
    parser.add_argument("--cut-in", action="store_true", help="say phrases that pick nobody")
    options = parser.parse_args()
    recogniser = load_recogniser(fetched(options.model))
    questions = [clip_of(said(text, PIPER[1])) for text in QUESTIONS]
    answers = list(_cut_in() if options.cut_in else _recorded(options.words, options.speakers))
    print("| gap |", " | ".join(options.conditions), "|")
    print("|---" * (1 + len(options.conditions)) + "|")
    for gap in options.gaps:
        cells = []
        for condition in options.conditions:
            picks = []
            for (answer, seats, meant), question in zip(answers, cycle(questions)):
                one = turn(question, answer, condition, gap, options.late)
                listening = replace(seats, eyes_open=condition == "quiet")
                keys = keys_heard(one, listening, recogniser, night=condition == "night")
                picks.append((meant, next(filter(None, reversed(keys)), None)))
            taken = share([key is not None for _, key in picks])
            cells.append(taken if options.cut_in else " / ".join(accuracy(picks)))
        print(f"| {gap} s |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
