"""The recogniser, in a process of its own.

There it cannot hold up the keypad or the speaker, and when it hangs or dies it can be replaced.
Run as a program, it answers pickled questions on its standard streams until they close.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from voice_narrator.audio.microphone import RATE
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing.evidence import Evidence, Recogniser

if TYPE_CHECKING:
    from voice_narrator.audio.finding import Sound
    from voice_narrator.hearing.sphinx import Sphinx
    from voice_narrator.hearing.weighing import Weigher

_LOAD_SECONDS, _ANSWER_SECONDS = 180.0, 20.0
_TRIES = 3  # failures in a row before a recogniser is given up
_NICENESS = 5  # on a shared core the speaker goes first
_FRUGAL = {
    "OPENBLAS_NUM_THREADS": "1",
    "RAYON_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",  # one heap, so that each model reuses what the other has freed
    "CT2_PACKED_GEMM": "0",  # on Intel, packed weights take 80 MB more
}
_FAILURES = (OSError, EOFError, ValueError, pickle.UnpicklingError)


class Worker:
    """A `Recogniser` that never raises. Whisper falls back to PocketSphinx, and that to nothing."""

    def __init__(self, models: Sequence[Path], failed: Callable[[bool], None]) -> None:
        """`failed` is told whether anything is left to hear with."""
        self._models, self._failed = models, failed
        self._lives = _TRIES
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def load(self) -> bool:
        """Wait until a recogniser is ready, or none is left to try."""
        while self._process is None and self._lives:
            try:
                self._start()
                self._ask(None, _LOAD_SECONDS)
            except _FAILURES:
                self._give_up()
        return self._process is not None

    def weigh(self, sound: "Sound", listening: Listening) -> Evidence:
        # Twice at most: an answer is worth a restart, but one bad sound must not use up all tries.
        for _ in range(2):
            try:
                if self.load():
                    evidence = self._ask((sound, listening), _ANSWER_SECONDS)
                    with self._lock:
                        self._lives = self._lives and _TRIES
                    return evidence
            except _FAILURES:
                self._give_up()
        return Evidence()

    def close(self) -> None:
        with self._lock:
            self._lives = 0
        self._stop()

    def _start(self) -> None:
        with self._lock:
            if self._lives:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, *map(str, self._models)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env={**os.environ, **_FRUGAL},
                    start_new_session=True,  # Ctrl-C is for the game
                )

    def _ask(self, question: tuple["Sound", Listening] | None, seconds: float) -> Evidence:
        process = self._process
        if process is None or process.stdin is None or process.stdout is None:
            raise EOFError
        deadline = threading.Timer(seconds, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump(question, process.stdin)
            process.stdin.flush()
            evidence: Evidence = pickle.load(process.stdout)
        finally:
            deadline.cancel()
        return evidence

    def _give_up(self) -> None:
        self._stop()
        with self._lock:
            if not self._lives:
                return
            self._lives -= 1
            if self._lives:
                return
            had_models, self._models = bool(self._models), ()
            self._lives = _TRIES if had_models else 0
        self._failed(had_models)

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.kill()
            with contextlib.suppress(OSError), process:
                pass


def load_recogniser(models: Sequence[Path]) -> "Sphinx | Weigher":
    if not models:
        from voice_narrator.hearing.sphinx import Sphinx

        return Sphinx()
    from voice_narrator.hearing.weighing import Weigher

    return Weigher(models)


def _rehearse(recogniser: Recogniser) -> Evidence:
    """A first answer takes twice as long as the next, so it had better not be a player's."""
    import numpy as np

    seats = tuple(Choice(str(seat), (), seat, person=True) for seat in range(1, 13))
    hiss = np.random.default_rng(0).standard_normal(RATE, np.float32)
    return recogniser.weigh(hiss, Listening("answer", seats))


def _serve(models: Sequence[Path]) -> None:
    from voice_narrator.hearing.learning import learn

    # Whatever a library prints must not get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    recogniser = load_recogniser(models)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr,attr-defined,unused-ignore]
        question = pickle.load(sys.stdin.buffer)
        if question is None:
            evidence = _rehearse(recogniser)
        elif question[1].mode == "learn":
            evidence = learn(recogniser, recogniser.transcripts, *question)
        else:
            evidence = recogniser.weigh(*question)
        pickle.dump(evidence, answers)
        answers.flush()


if __name__ == "__main__":
    _serve([Path(folder) for folder in sys.argv[1:]])
