"""A virtual room that a test can listen to, speak into and unplug."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import numpy as np

RATE = 16000
ROOM = Path(__file__).parents[1] / "virtual-room"
PROGRAM = Path(sys.executable).with_name("voice-narrator")
_SETTINGS = ("PULSE_SERVER", "PULSE_CLIENTCONFIG", "ALSA_CONFIG_PATH", "JACK_NO_START_SERVER")
_RAW = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=1")
_HOLD_OPEN = "import json, os; print(json.dumps(dict(os.environ)), flush=True); os.read(0, 1)"

Found = TypeVar("Found")


def wait_for(find: Callable[[], Found], what: str, patience: float = 30) -> Found:
    deadline = time.monotonic() + patience
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return found


class Room:
    """Use it in a `with`. Whatever runs with `room.variables` set is in the room."""

    def __init__(self, echo: bool = False) -> None:
        self._server = subprocess.Popen(
            [ROOM, *["--echo"] * echo, sys.executable, "-c", _HOLD_OPEN],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        inside = json.loads(self._server.stdout.readline())
        self.variables = {name: inside[name] for name in _SETTINGS}
        self._started: list[subprocess.Popen] = []

    def __enter__(self) -> "Room":
        return self

    def __exit__(self, *_error: object) -> None:
        for process in self._started:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
                with suppress(OSError):
                    pipe.close()
        self._server.communicate()

    def start(self, *command: object, env: dict[str, str] | None = None, **how) -> subprocess.Popen:
        """A process in the room, which ends with it."""
        env = {**os.environ, **self.variables, **(env or {})}
        self._started.append(subprocess.Popen(list(map(str, command)), env=env, **how))
        return self._started[-1]

    def pactl(self, *arguments: object) -> str:
        process = self.start("pactl", *arguments, stdout=subprocess.PIPE, text=True)
        answer = process.communicate()[0]
        assert process.returncode == 0, arguments
        return answer.strip()

    def stall(self, device: str, stalled: bool = True) -> None:
        """Freeze or free "speaker" or "mic"."""
        self.pactl("suspend-sink", device, int(stalled))

    def mute(self, device: str, muted: bool = True) -> None:
        side, name = ("source", "mic.monitor") if device == "mic" else ("sink", device)
        self.pactl(f"set-{side}-mute", name, int(muted))

    def unplug(self, device: str) -> None:
        modules = self.pactl("list", "short", "modules").splitlines()
        [module] = [line.split()[0] for line in modules if f"sink_name={device} " in line]
        self.pactl("unload-module", module)

    def plug(self, device: str, rate: int = 48000) -> None:
        options = (f"sink_name={device}", f"rate={rate}", "channels=1", "norewinds=1")
        self.pactl("load-module", "module-null-sink", *options)

    def say(self, sound: np.ndarray) -> None:
        """Play 16 kHz samples from -1 to 1 into the microphone, and return when they end."""
        player = self.start(
            "paplay", "-d", "mic", *_RAW, "--latency-msec=100", stdin=subprocess.PIPE
        )
        padded = np.concatenate([sound, np.zeros(RATE // 20)])
        player.communicate((np.clip(padded, -1, 1) * 32767).astype(np.int16).tobytes())

    def record(self, device: str = "speaker") -> "Tape":
        command = ("parec", "-d", f"{device}.monitor", *_RAW, "--latency-msec=10")
        return Tape(self.start(*command, stdout=subprocess.PIPE, bufsize=0))

    def play(self, folder: Path, *arguments: object, program=(PROGRAM,), **how) -> "Game":
        """The installed program, with its transcript and output kept in this folder."""
        transcript, output = folder / "transcript.jsonl", folder / "output.txt"
        with output.open("wb") as file:
            how = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file} | how
            process = self.start(
                *program, *arguments, "--transcript", transcript, cwd=folder, **how
            )
        return Game(process, transcript, output)


class Tape:
    """All that a device has played since the tape began."""

    def __init__(self, recorder: subprocess.Popen) -> None:
        self._recorder = recorder
        self._sound = bytearray()
        self._arrivals: list[tuple[int, float]] = []
        threading.Thread(target=self._take, daemon=True).start()
        wait_for(lambda: self._sound, "the recording to begin")

    def now(self) -> float:
        """The tape's length in seconds."""
        return len(self._sound) // 2 / RATE

    def sound(self, since: float = 0, until: float | None = None) -> np.ndarray:
        end = 2 * round((self.now() if until is None else min(until, self.now())) * RATE)
        taken = bytes(self._sound[2 * round(max(0, since) * RATE) : end])
        return np.frombuffer(taken, np.int16).astype(np.float32) / 32768

    def next(self, seconds: float) -> np.ndarray:
        since = self.now()
        wait_for(lambda: self.now() >= since + seconds, "the tape to run on")
        return self.sound(since, since + seconds)

    def moment(self, position: float) -> float:
        """The monotonic time at which the recorder was handed this point of the tape."""
        samples, arrived = next(mark for mark in self._arrivals if mark[0] >= position * RATE)
        return arrived - (samples / RATE - position)

    def stop(self) -> None:
        self._recorder.send_signal(signal.SIGTERM)

    def _take(self) -> None:
        with suppress(OSError, ValueError):
            while block := self._recorder.stdout.read(65536):
                self._sound += block
                self._arrivals.append((len(self._sound) // 2, time.monotonic()))


class Game:
    def __init__(self, process: subprocess.Popen, transcript: Path, output: Path) -> None:
        self.process, self._transcript, self._output = process, transcript, output

    def output(self) -> str:
        return self._output.read_text(errors="replace")

    def records(self) -> list[dict]:
        lines = self._transcript.read_bytes().split(b"\n") if self._transcript.exists() else [b""]
        return [json.loads(line) for line in lines[:-1]]

    def follow(self, patience: float = 60) -> Iterator[dict]:
        """Each record of the transcript as it is written, until the program ends."""
        wait_for(lambda: self._transcript.exists() or self._ended(), "the transcript", patience)
        assert self._transcript.exists(), self.output()
        with self._transcript.open("rb") as file:
            line, deadline = b"", time.monotonic() + patience
            while True:
                ended = self._ended()
                line += file.readline()
                if line.endswith(b"\n"):
                    yield json.loads(line)
                    line, deadline = b"", time.monotonic() + patience
                elif ended:
                    return
                else:
                    assert time.monotonic() < deadline, self._stalled()
                    time.sleep(0.01)

    def _stalled(self) -> str:
        return f"the game stalled after {self.records()[-3:]}:\n{self.output()}"

    def _ended(self) -> bool:
        return self.process.poll() is not None


def spoken(text: str, voice: str = "en-us", pace: int = 150) -> np.ndarray:
    """A simulated player: espeak-ng saying this, at 16 kHz."""
    from io import BytesIO

    from scipy.signal import resample_poly

    command = ["espeak-ng", "-v", voice, "-s", str(pace), "--stdout", text]
    with wave.open(
        BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)
    ) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
        return (0.5 * resample_poly(samples, RATE, file.getframerate())).astype(np.float32)
