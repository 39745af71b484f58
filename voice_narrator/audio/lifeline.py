"""Keeps a speaker's or microphone's worker going: notices its loss, and takes the device back."""

import threading
import time
from collections.abc import Callable

from voice_narrator.audio.child import GONE, Child, claim
from voice_narrator.audio.workers.wire import Message
from voice_narrator.problems import printable

_STALLED = 1.2  # seconds without a block
_OPENING = 8.0  # a slow board, or a Bluetooth speaker waking up
_PROVEN = 0.4  # a stalled device still takes one bufferful, so it must flow for longer than that
_RETRIES = (0.1, 0.5, 1.0, 1.0, 1.0, 2.0)


class Lifeline:
    """A `command` is a worker, a device and options. The callbacks run on a thread of its own."""

    def __init__(
        self,
        command: tuple[str, ...],
        on_message: Callable[[Message], None],
        on_change: Callable[[bool], None],
        notice: Callable[[str], None],
    ) -> None:
        self._worker, self._device, *self._options = command
        self._on_message, self._on_change, self._notice = on_message, on_change, notice
        self._settled = threading.Event()
        self._closed = threading.Event()
        self._child = claim(*command)
        self._working = False
        self._failures = 0
        self.fault = ""
        self.muted: bool | None = None  # known only where there is a sound server
        self._thread = threading.Thread(target=self._keep, name=self._worker, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def found(self) -> bool:
        """Wait for the first try at opening the device. If that fails, there are no more."""
        self._settled.wait()
        return not self._closed.is_set()

    def send(self, kind: str, number: float = 0.0, payload: bytes = b"") -> None:
        self._child.send(kind, number, payload)

    def close(self) -> None:
        self._closed.set()
        self._child.end()
        if threading.current_thread() is not self._thread:
            self._thread.join(2)

    def _keep(self) -> None:
        try:
            while True:
                last = self._follow()
                self._child.end()
                if self._closed.is_set() or not self._prepare_retry(last):
                    return
                self._child = Child(self._worker, self._device, *self._options)
        finally:
            self._closed.set()
            self._settled.set()

    def _prepare_retry(self, last: Message | None) -> bool:
        self.fault = printable(last.text) if last else "it does not answer"
        if not self._settled.is_set():
            if not (last and last.kind == "unknown" and self._device):
                return False
            if self.fault:
                self._notice(
                    f'No {self._worker} is called "{printable(self._device)}", so the usual one'
                    f" is used. There are: {self.fault}."
                )
            self._device = ""
            return True
        self._lose()
        self.muted = False  # until the next worker says otherwise
        self._failures += 1
        return not self._closed.wait(_RETRIES[min(self._failures, len(_RETRIES)) - 1])

    def _follow(self) -> Message | None:
        """Pass on one worker's messages, and return its last word."""
        first_block, blocks = 0.0, 0
        while not self._closed.is_set():
            message = self._child.receive(_STALLED if blocks else self._patience())
            if message is None or message is GONE or message.kind in ("failed", "unknown"):
                return message
            if message.kind == "moved":
                self._notice(f"The {self._worker} is now {printable(message.text)}.")
                continue
            if message.kind == "muted":
                self._note_muting(bool(message.number))
                continue
            self._on_message(message)
            if message.kind == "opened" and not self._settled.is_set():
                self._working = True
                self._settled.set()
            elif message.kind == "sound":
                first_block, blocks = first_block or time.monotonic(), blocks + 1
                flows = blocks > 3 and time.monotonic() > first_block + _PROVEN
                if flows and not (self._working or self.muted):
                    self._working, self._failures = True, 0
                    self._on_change(True)
        return None

    def _note_muting(self, muted: bool) -> None:
        """One that is muted from the start is no loss: that may be meant, and all eyes are open."""
        before, self.muted = self.muted, muted
        if muted and before is None:
            self._notice(f"The {self._worker} is muted. Turn it up in the system's sound settings.")
        elif muted and not before:
            self._lose()

    def _lose(self) -> None:
        if self._working:
            self._working = False
            self._on_change(False)

    def _patience(self) -> float:
        return _OPENING / 2 if self._working else _OPENING


def list_devices() -> tuple[list[str], list[str]]:
    """The speakers and the microphones, by the names that the config takes."""
    child = Child("choosing")
    found: dict[str, list[str]] = {"sink": [], "source": []}
    while (message := child.receive(_OPENING)) and message.kind in found:
        found[message.kind].append(printable(message.text))
    child.end()
    return found["sink"], found["source"]
