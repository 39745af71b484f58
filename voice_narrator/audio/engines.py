"""A speech engine in a worker, with the deadlines that make it safe to wait for."""

import math
import os
import sys
import time
from collections.abc import Callable
from typing import Literal

from voice_narrator.audio import voices
from voice_narrator.audio.child import GONE, Child, claim
from voice_narrator.audio.speakable import LONGEST
from voice_narrator.audio.tidying import tidy_speech
from voice_narrator.problems import printable

_STUCK = 1.4  # seconds in which the worker used no processor time
_LONGEST_WAIT = 45.0  # for one sentence, however busy the machine
_TRICKLE = 0.004  # processor seconds between two reports that waiting alone does not use


class EngineFault(Exception):
    pass


class Engine:
    """Used from one thread, except for `cancel` and `close`."""

    def __init__(
        self,
        title: str,
        worker: str,
        arguments: list[str],
        edition: str = "",
        longest_phrase: int = LONGEST,
    ) -> None:
        self.title, self.longest_phrase = title, longest_phrase
        self.signature = "\n".join([worker, *arguments[:2], edition])  # all that shapes the sound
        self.state: Literal["idle", "loading", "ready", "down"] = "idle"
        self.warning = ""
        self.failures = 0
        self.retry_at = 0.0
        self.on_gone: Callable[[], None] | None = None
        self.command = worker, *arguments
        self._heavy = worker == "piper_voice"
        # On macOS and Windows pyttsx3 is known to fail on its second sentence.
        self._single_use = not self._heavy and sys.platform in ("darwin", "win32")
        self._child: Child | None = None
        self._ticks_left = 0
        self._closed = False

    def start(self) -> None:
        self._end()
        self._child = claim(*self.command)
        self._child.on_gone = self.on_gone
        self.state, self._ticks_left = "loading", 3000 if self._heavy else 500
        if self._closed:
            self._end()

    def check(self) -> None:
        """Give a loading worker a moment to become ready, and notice one that has died."""
        assert self._child
        if self.state == "ready" and self._child.gone:
            raise self._fail("its worker ended")
        if self.state != "loading":
            return
        message = self._child.receive(0.02)
        self._ticks_left -= 1
        if message and message.kind == "ready":
            self.state, self.warning = "ready", printable(message.text)
        elif message or self._ticks_left <= 0:
            raise self._fail(message.text if message and message.text else "it did not start")

    def render(self, sentence: str) -> bytes | None:
        """A clip, or None if cancelled."""
        assert self._child
        self._child.send("say", payload=sentence.encode())
        # The allowance is for a worker that spins: far more than the slowest board needs.
        allowance = 2 + len(sentence) * (0.25 if self._heavy else 0.01)
        first = used = None
        idle = waited = 0.0
        while waited < _LONGEST_WAIT:
            message = self._child.receive(_STUCK)
            if message is None:
                idle, waited = math.inf, waited + _STUCK
            elif message.kind == "dropped":
                return None
            elif message.kind == "speech":
                return self._accept(message.payload, int(message.number), sentence)
            elif message is GONE or message.kind == "failed":
                raise self._fail(message.text or "its worker ended")
            else:
                idle = 0 if used is None or message.number - used > _TRICKLE else idle + 0.2
                first, used, waited = first or message.number, message.number, waited + 0.2
                if used - first > allowance:
                    break
            # The voices of macOS and Windows do their work in another process.
            if idle >= (8 if self._single_use else _STUCK - 0.3) and self._is_stuck():
                break
        raise self._fail("it stopped answering")

    def cancel(self) -> None:
        if self._child and self.state == "ready":
            self._child.send("cancel")

    def rest(self) -> None:
        """Give back the memory of a stand-in that is no longer needed."""
        self._end()
        self.state = "idle"

    def close(self) -> None:
        self._closed = True
        self._end()

    def _is_stuck(self) -> bool:
        """Restarting a worker that is merely starved would make a busy machine busier."""
        assert self._child
        # Its thread that reports runs for an instant even when the rest is stuck.
        for _ in range(3):
            if not self._child.is_starved():
                return not self._child.has_news()
            time.sleep(0.03)
        return False

    def _accept(self, sound: bytes, rate: int, sentence: str) -> bytes:
        clip = tidy_speech(sound, rate)
        if not clip and any(char.isascii() and char.isalnum() for char in sentence):
            raise self._fail("it gave no sound")
        self.failures = 0
        if self._single_use:
            self.start()
        return clip

    def _fail(self, reason: str) -> EngineFault:
        self._end()
        wait = min(2.0**self.failures - 1, 60 if self._heavy else 3)
        self.state, self.retry_at = "down", time.monotonic() + wait
        self.failures = min(self.failures + 1, 10)
        return EngineFault(printable(reason))

    def _end(self) -> None:
        if self._child:
            self._child.end()


def system_engine(name: str, rate: float) -> Engine:
    name = name.strip()
    own = "" if voices.is_pipers(name) else printable(name)
    return Engine("pyttsx3", "system_voice", [own, str(rate)])


def choose_engines(
    engine: str, name: str, rate: float, small: bool, notice: Callable[[str], None]
) -> list[Engine]:
    """The engine to speak with, then the one that stands in for it."""
    name = name.strip()
    system = system_engine(name, rate)
    if not voices.wants_piper(engine, name, small):
        return [system]
    model = voices.model_path(name)
    if not voices.is_installed():
        notice('Piper is not installed, so the system\'s voice speaks: pip install ".[piper]"')
        return [system]
    if not voices.is_present(name):
        if engine == "piper" or name:
            missing = printable(f"{model} or its .json")
            notice(f"Piper's voice is missing ({missing}), so the system's voice speaks.")
        return [system]
    if not voices.is_pipers(name):
        notice(f'"{printable(name)}" is not the name of a Piper voice, so {voices.DEFAULT} speaks.')
    # A small board needs more of its cores to keep ahead of the speech.
    threads = min(3 if small else 2, os.cpu_count() or 1)
    stamp = model.stat()
    arguments = [str(model), str(rate), str(threads)]
    edition = f"{stamp.st_size} {stamp.st_mtime}"
    # Its memory grows with the seconds of sound, so slow speech comes in shorter phrases.
    longest = round(LONGEST * min(rate, 1))
    return [Engine("Piper", "piper_voice", arguments, edition, longest), system]
