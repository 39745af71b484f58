"""Three ways to a loudspeaker. Each plays until it fails, and raises OSError to say why."""

import os
import select
import subprocess
import sys
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from shutil import which
from typing import Any, NoReturn, Protocol

from voice_narrator.audio.mixer import BLOCK, BLOCK_SECONDS, RATE, Mixer
from voice_narrator.audio.workers.choosing import Route

# In silence the device is looked at less often, because waking is most of what waiting costs.
_SILENT_REST = 0.03


class Source(Protocol):
    def opened(self, player: str, latency: float) -> None: ...

    def pull(self) -> bytes:
        """The next block."""

    def look_ahead(self) -> Mixer: ...

    def is_silent(self) -> bool: ...

    def rest(self, seconds: float) -> None:
        """Wait so long, or until there is something new to play."""


def players(portaudio: Any, route: Route, blocks: int) -> Iterator[Callable[[Source], NoReturn]]:
    """The ways that might reach this device, best first. It takes so many `blocks` at a time."""
    if portaudio:
        yield partial(_through_portaudio, portaudio, route.port, blocks)
    if sys.platform == "win32":
        yield partial(_through_files, _Winsound())
        return
    if sys.platform == "linux" and (route.port is None or "PULSE_SINK" in os.environ):
        if not route.card:
            raw = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]
            yield partial(_through_pipe, ["paplay", *raw, f"--latency-msec={40 * blocks}"], blocks)
        raw = ["-q", "-t", "raw", "-f", "S16_LE", "-r", str(RATE), "-c", "1"]
        card = ["-D", route.card] if route.card else []
        buffer = ["-B", str(60_000 * blocks), "-F", str(20_000 * blocks)]
        yield partial(_through_pipe, ["aplay", *raw, *card, *buffer], blocks)
    if route.port is None and which("afplay"):
        yield partial(_through_files, _Afplay())


def _through_portaudio(portaudio: Any, index: int | None, blocks: int, source: Source) -> NoReturn:
    import pyaudio

    if index is None:
        index = portaudio.get_default_output_device_info()["index"]
    native = int(portaudio.get_device_info_by_index(index)["defaultSampleRate"])
    refusal = OSError()
    for rate, channels in ((RATE, 1), (RATE, 2), (native, 1), (native, 2), (48000, 2)):
        period = round(rate * BLOCK_SECONDS) * blocks
        try:
            stream = portaudio.open(
                rate,
                channels,
                pyaudio.paInt16,
                output=True,
                output_device_index=index,
                frames_per_buffer=period,
            )
        except OSError as error:
            refusal = error
            continue
        _keep_supplied(stream, rate, channels, period, source)
    raise refusal


def _keep_supplied(stream: Any, rate: int, channels: int, period: int, source: Source) -> NoReturn:
    take = _supply(source, rate, channels)
    latency = stream.get_output_latency()
    # Elsewhere a new stream's free space is not known to be the size of its buffer.
    size = stream.get_write_available() if sys.platform == "linux" else 0
    if size < 2 * period:
        source.opened("PyAudio", latency)
        while True:
            stream.write(take(period))
    source.opened("PyAudio", max(latency, size / rate - BLOCK_SECONDS))
    # A key's answer waits behind the silence, so no more is kept than a device needs to go on.
    block = round(BLOCK_SECONDS * rate)
    spare = max(0, size - max(2 * period, 3 * block))
    while (free := stream.get_write_available()) >= 0:
        free, sound = min(free, size), b""
        # Block by block, so that no needless silence comes between one line and the next.
        while (frames := min(block, free - spare * source.is_silent())) > 0:
            free, sound = free - frames, sound + take(frames)
        if sound:
            stream.write(sound)
        source.rest(_SILENT_REST if source.is_silent() else period / rate / 2)
    raise OSError("the stream stopped")


def _supply(source: Source, rate: int, channels: int) -> Callable[[int], bytes]:
    convert = _resampler(rate) if rate != RATE else bytes
    waiting = bytearray()

    def take(frames: int) -> bytes:
        while len(waiting) < 2 * frames:
            waiting.extend(convert(source.pull()))
        mono = array("h", waiting[: 2 * frames])
        del waiting[: 2 * frames]
        spread = mono * channels
        for channel in range(channels):
            spread[channel::channels] = mono
        return spread.tobytes()

    return take


def _resampler(rate: int) -> Callable[[bytes], bytes]:
    import numpy as np
    import soxr

    stream = soxr.ResampleStream(RATE, rate, 1, dtype="int16", quality="LQ")
    return lambda block: bytes(stream.resample_chunk(np.frombuffer(block, np.int16)).tobytes())


def _through_pipe(command: list[str], blocks: int, source: Source) -> NoReturn:
    import fcntl

    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0) as player:
        pipe = player.stdin
        assert pipe
        # A pipe of one page is writable only when empty, so no stale sound waits in it.
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096)
        for _ in range(2):  # a player with no device dies instead of taking these
            select.select([], [pipe], [])
            pipe.write(bytes(2 * BLOCK))
        source.opened(command[0], 0.06 * blocks)
        while True:
            select.select([], [pipe], [])
            pipe.write(source.pull())


class _FilePlayer(Protocol):
    name: str

    def start(self, path: str) -> None:
        """Play this file in place of the last one."""

    def check(self) -> None: ...


class _Afplay:
    name = "afplay"

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, path: str) -> None:
        old, self._process = self._process, subprocess.Popen([self.name, path])
        time.sleep(0.1)  # it is slow to start, and the old one has a last word to finish
        if old:
            old.kill()
            old.wait()

    def check(self) -> None:
        if self._process and self._process.poll():
            raise OSError("afplay could not play")


class _Winsound:
    name = "winsound"

    def start(self, path: str) -> None:
        if sys.platform == "win32":
            import winsound

            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            try:
                winsound.PlaySound(path, flags)
            except RuntimeError as error:
                raise OSError(str(error)) from error

    def check(self) -> None:
        """It reports failure only as a file starts."""


def _through_files(player: _FilePlayer, source: Source) -> NoReturn:
    """For players that cannot stream: at each change, mix what lies ahead into a new file."""
    import tempfile
    import wave
    from pathlib import Path

    # The same two names every time, since a killed worker cannot clear up.
    stem = Path(tempfile.gettempdir(), "voice-narrator-speaker")
    stem.mkdir(mode=0o700, exist_ok=True)
    turn = 0

    def start(sound: bytes) -> None:
        nonlocal turn
        turn += 1
        path = stem / f"{turn % 2}.wav"
        with suppress(OSError):
            path.unlink()
        with path.open("wb") as file, wave.open(file, "wb") as out:
            out.setparams((1, 2, RATE, 0, "NONE", ""))
            out.writeframes(sound)
        player.start(str(path))

    start(bytes(2 * BLOCK))
    player.check()
    source.opened(player.name, 0.1)
    playing, blocks_left, due = (0, False, False, 0.0), 0, time.monotonic()
    while True:
        ahead = source.look_ahead()
        speaking, silent = ahead.speaking, ahead.silent
        blocks = [ahead.next_block()]
        state = (ahead.started, speaking, ahead.night, ahead.volume)
        # A clip that ran to its end needs no new file: the night sound follows it in this one.
        ran_out = playing[1] and state == (playing[0], False, *playing[2:]) and not ahead.cut
        if (state != playing and not ran_out) or (blocks_left <= 0 and not silent):
            while ahead.speaking:
                blocks.append(ahead.next_block())
            blocks += [ahead.next_block() for _ in range(0 if ahead.silent else 400)]
            start(b"".join(blocks))
            blocks_left, due = len(blocks), time.monotonic()
        playing = state
        source.pull()
        player.check()
        blocks_left -= 1
        due += BLOCK_SECONDS
        time.sleep(max(0.0, due - time.monotonic()))
