"""The narrator's end of a worker process. Nothing here waits for the worker to co-operate."""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from voice_narrator.audio.workers import wire
from voice_narrator.audio.workers.wire import Message

GONE = Message("gone")
_TICK = 0.2


class Child:
    def __init__(self, worker: str, *arguments: str) -> None:
        self._inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self.on_gone: Callable[[], None] | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._ending = threading.Lock()
        self.gone = False
        try:
            self._process = process = _start(worker, arguments)
        except (OSError, ValueError) as error:
            self.gone = True
            self._inbox.put(Message("failed", payload=str(error).encode(errors="replace")))
            self._inbox.put(GONE)
            return
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()
        threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()

    def send(self, kind: str, number: float = 0.0, payload: bytes = b"") -> None:
        if not self.gone:
            self._outbox.put(Message(kind, number, payload))

    def receive(self, patience: float) -> Message | None:
        """The next message, GONE if the worker has ended, or None if it says nothing."""
        # Counted in ticks, so that time in which we were stopped too is not held against it.
        for _ in range(max(1, round(patience / _TICK))):
            with suppress(queue.Empty):
                return self._inbox.get(timeout=min(patience, _TICK))
        return None

    def has_news(self) -> bool:
        return not self._inbox.empty()

    def is_starved(self) -> bool:
        """Whether it is only waiting for a busy processor or disk. Linux alone tells."""
        with suppress(OSError, IndexError):
            if process := self._process:
                threads = Path(f"/proc/{process.pid}/task").glob("*/stat")
                return any(t.read_text().rpartition(") ")[2][0] in "RD" for t in threads)
        return False

    def end(self) -> None:
        with self._ending:
            process, self._process = self._process, None
            if process is None:
                return
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            self._outbox.put(None)
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for message in wire.read(pipe):
                self._inbox.put(message)
        self.gone = True
        self._inbox.put(GONE)
        if self.on_gone:
            self.on_gone()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while message := self._outbox.get():
                wire.write(pipe, message)


_ahead: dict[tuple[str, ...], Child] = {}


@contextmanager
def started_ahead(commands: Iterable[tuple[str, ...]]) -> Iterator[None]:
    """Let workers load and open their devices while the narrator is still loading."""
    _ahead.update((command, Child(*command)) for command in commands)
    try:
        yield
    finally:
        while _ahead:
            _ahead.popitem()[1].end()


def claim(*command: str) -> Child:
    """The worker that was started ahead with this command, or else a new one."""
    return _ahead.pop(command, None) or Child(*command)


def _start(worker: str, arguments: tuple[str, ...]) -> subprocess.Popen[bytes]:
    search = [os.environ.get("PYTHONPATH", ""), str(Path(__file__).parents[2])]
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, search)),
        "OPENBLAS_NUM_THREADS": "1",
        "JACK_NO_START_SERVER": "1",
    }
    return subprocess.Popen(
        # -P: a wave.py in the user's folder must not stand in for the standard library's.
        [sys.executable, "-P", "-m", f"voice_narrator.audio.workers.{worker}", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # where ALSA and JACK print
        env=environment,
        # A group of its own: Ctrl-C is for the narrator, and one signal ends a worker's helpers.
        process_group=None if sys.platform == "win32" else 0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
