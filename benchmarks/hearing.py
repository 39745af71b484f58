"""Accuracy and speed of hearing on real voices, beside PocketSphinx and faster-whisper.

python -m benchmarks.hearing FOLDER [--speakers held-out|tuning|all] [--rows auto sphinx ...]

Everything runs on one thread. The recognisers take turns clip by clip, so that other load on the
machine falls on them alike. Time is processor time, from the clip to the pick.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean

from benchmarks.hearing_trials import (
    CONDITIONS,
    QUESTIONS,
    Trial,
    as_in_a_game,
    as_nicknames,
    trials,
)
from voice_narrator.hearing import models, phrases
from voice_narrator.hearing.adapters import Adapter
from voice_narrator.hearing.attention import pick_in
from voice_narrator.hearing.conversion import convert
from voice_narrator.hearing.worker import Worker, load_recogniser

BASELINE = "faster-whisper"


def fetched(model: str):
    models.fetch(model, small=False)
    return models.places(model, small=False)


def open_worker(model: str) -> Worker:
    def failed(_still_hearing: bool) -> None:
        raise SystemExit("The recogniser failed.")

    return Worker(fetched(model), failed)


def narrator(model: str):
    recogniser = load_recogniser(fetched(model))
    return lambda trial: pick_in(trial.sound, trial.listening, recogniser)


def faster_whisper():
    """As it is commonly used: the names as prompt, then the closest spelling."""
    from faster_whisper import WhisperModel

    # Its own "base" is the multilingual edition, and has no adapter.
    with tempfile.TemporaryDirectory() as scratch:
        published = models._download("openai/whisper-base", Path(scratch, "published"), True)
        convert(published, Path(scratch), Adapter())
        model = WhisperModel(scratch, compute_type="int8", cpu_threads=1)

    def pick(trial: Trial) -> str | None:
        choices = trial.listening.choices
        segments, _ = model.transcribe(
            trial.sound,
            language="en",
            initial_prompt=", ".join(choice.words[0] for choice in choices),
            # Its quickest honest settings: no beam, no retries, no rambling.
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=12,
        )
        text = " ".join(phrases.words_of(" ".join(segment.text for segment in segments)))
        likeness, key = max(
            (SequenceMatcher(None, text, saying).ratio(), choice.key)
            for choice in choices
            for saying in phrases.sayings(choice)
        )
        return key if likeness >= 0.8 else None

    return pick


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds WORD_SPEAKER_TAKE.flac")
    parser.add_argument("--speakers", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--rows", nargs="+", default=["auto", "tiny", "sphinx", BASELINE])
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    parser.add_argument("--every", type=int, default=1, help="take every Nth clip only")
    parser.add_argument("--tries", type=int, default=1, help="say each word so many times")
    parser.add_argument("--rooms", type=int, default=1, help="hear each clip in so many rooms")
    parser.add_argument("--nicknames", action="store_true", help="make the other words names")
    parser.add_argument("--question", choices=QUESTIONS, help="listen as a game does")
    options = parser.parse_args()
    rows = {row: faster_whisper() if row == BASELINE else narrator(row) for row in options.rows}
    print("| | condition | right | wrong | other speech taken | ms a pick | ms other | mistaken |")
    print("|---" * 8 + "|")
    for condition in options.conditions:
        results = defaultdict(list)
        chosen = options.speakers, options.every, options.tries, options.rooms
        heard = trials(options.folder, condition, *chosen)
        heard = as_nicknames(heard) if options.nicknames else heard
        for trial in as_in_a_game(heard, options.question) if options.question else heard:
            for row, pick in rows.items():
                started = time.process_time()
                key = pick(trial)
                results[row].append((trial, key, time.process_time() - started))
        if not results:
            raise SystemExit(f"{options.folder} holds no WORD_SPEAKER_TAKE.flac of those speakers.")
        for row, result in results.items():
            print("|", " | ".join((row, condition, *cells(result))), "|", flush=True)


def cells(result: list[tuple[Trial, str | None, float]]) -> list[str]:
    picks = [seconds for trial, _, seconds in result if trial.key is not None]
    others = [seconds for trial, _, seconds in result if trial.key is None]
    mistaken = Counter(trial.word for trial, key, _ in result if key not in (None, trial.key))
    return [
        *accuracy([(trial.key, key) for trial, key, _ in result]),
        *(f"{1000 * fmean(seconds or [0]):.0f}" for seconds in (picks, others)),
        ", ".join(f"{word} {times}" for word, times in mistaken.most_common()),
    ]


def accuracy(answers: list[tuple[str | None, str | None]]) -> list[str]:
    """Right, wrong and other speech taken, from what each meant and what it picked."""
    picks = [(meant, key) for meant, key in answers if meant is not None]
    return [
        share([key == meant for meant, key in picks]),
        share([key not in (None, meant) for meant, key in picks]),
        share([key is not None for meant, key in answers if meant is None]),
    ]


def share(outcomes: list[bool]) -> str:
    return f"{100 * fmean(outcomes or [0]):.1f}% ({sum(outcomes)}/{len(outcomes)})"


if __name__ == "__main__":
    main()
