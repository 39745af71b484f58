"""What every part of the sound check uses: the report, the voice and the signals."""

import queue
import random
import shutil
import sys
import time
from collections.abc import Iterator

import click

from voice_narrator.audio.narration import Narration
from voice_narrator.config import Settings
from voice_narrator.devices import Device, Health, Interrupt, Key, Signal
from voice_narrator.problems import printable
from voice_narrator.stories.files import home_of
from voice_narrator.stories.library import load_library
from voice_narrator.stories.teller import Teller
from voice_narrator.stories.telling import Plain


class Desk:
    def __init__(self, settings: Settings) -> None:
        library = load_library(settings.stories, home_of(settings.file))
        self._teller = Teller(library, random.Random())
        self._signals: queue.SimpleQueue[Signal] = queue.SimpleQueue()
        self._keys: list[Key] = []
        self.post = self._signals.put
        self.voice: Narration | None = None
        self.lost: set[Device] = set()
        self.failed = False
        self.attended = False  # somebody has pressed a key

    def ok(self, part: str, finding: str, cure: str = "") -> None:
        self._report("ok", "green", part, finding, cure)

    def skip(self, part: str, finding: str, cure: str = "") -> None:
        self._report("untried", "yellow", part, finding, cure)

    def caution(self, part: str, finding: str, cure: str = "") -> None:
        self._report("beware", "yellow", part, finding, cure)

    def fail(self, part: str, finding: str, cure: str) -> None:
        self.failed = True
        self._report("FAULT", "red", part, finding, cure)

    def warn(self, notice: str) -> None:
        """A setting could not be obeyed."""
        self.fail("Settings", notice, "")

    def show(self, line: str) -> None:
        """A line that the next one replaces. Only a terminal gets it."""
        if sys.stdout.isatty():
            click.echo(f"\r\x1b[K{line[: shutil.get_terminal_size().columns - 1]}", nl=False)

    def say(self, cue: str, until_key: bool = False, **slots: Plain | int) -> None:
        telling = self._teller.prompt(cue, **slots)
        self._print(click.style(f'        "{printable(telling.text)}"', dim=True))
        if self.voice:
            self.voice.speak(telling.spoken)
            while (left := self.voice.remaining()) and not (until_key and self._keys):
                self.pause(left)
            self.voice.hush()

    def pause(self, seconds: float) -> None:
        """Keys pressed meanwhile are kept for `signals`."""
        self._keys += [signal for signal in self._receive(seconds) if isinstance(signal, Key)]

    def forget_keys(self) -> None:
        self.pause(0.3)  # for the Enter that follows an answer
        self._keys.clear()

    def signals(self, seconds: float) -> Iterator[Signal]:
        while self._keys:
            yield self._keys.pop(0)
        yield from self._receive(seconds)

    def _receive(self, seconds: float) -> Iterator[Signal]:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            try:
                signal = self._signals.get(timeout=left)
            except queue.Empty:
                return
            if isinstance(signal, Interrupt):
                raise KeyboardInterrupt
            self.attended |= isinstance(signal, Key)
            if isinstance(signal, Health) and not signal.working:
                self.lost.add(signal.device)
            yield signal

    def _report(self, verdict: str, colour: str, part: str, finding: str, cure: str) -> None:
        self._print(f"{click.style(verdict.ljust(7), fg=colour)} {printable(f'{part}: {finding}')}")
        if cure:
            self._print(f"        {printable(cure)}")

    def _print(self, line: str) -> None:
        self.show("")
        click.echo(line)
