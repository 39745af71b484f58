"""The loudspeaker: a queue of clips over the night sound."""

import threading
import time
from collections.abc import Callable

from voice_narrator.audio.lifeline import Lifeline
from voice_narrator.audio.mixer import BLOCK_SECONDS, seconds
from voice_narrator.audio.playback import Playback
from voice_narrator.audio.sounds import clip_of
from voice_narrator.audio.workers.wire import Message


def command(device: str, small: bool) -> tuple[str, ...]:
    """The worker's. A busy small board needs some blocks in reserve."""
    return "speaker", device.strip(), "4" if small else "1"


class Speaker:
    def __init__(
        self,
        device: str,
        volume: float,
        on_change: Callable[[bool], None],
        notice: Callable[[str], None],
        small: bool = False,
    ) -> None:
        self.playback = Playback()
        self.player = ""  # which of the ways to a speaker is in use
        self._on_change = on_change
        self._changed = threading.Condition()
        self._volume, self._night = volume, False
        self._loop = b""
        self._lost = False
        self._sent = self._started = self._finished = 0
        self._drains_at = self._heard_until = self._latency = 0.0
        self.lifeline = Lifeline(command(device, small), self._hear, self._change, notice)
        self.lifeline.start()

    def play(self, clip: bytes) -> int:
        """Queue a clip and return its number. A lost speaker drops it."""
        with self._changed:
            if not self._lost:
                self._sent += 1
                self._drains_at = max(self._drains_at, time.monotonic()) + seconds(clip)
                self.playback.note_clip(clip)
                self.lifeline.send("clip", self._sent, clip)
            return self._sent

    def wait_for_start(self, number: int, patience: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._started >= number, patience)

    def remaining(self) -> float:
        with self._changed:
            if self._finished >= self._sent:
                return 0.0
            return max(0.005, self._drains_at - time.monotonic() - 0.02)

    def hush(self) -> None:
        with self._changed:
            self.lifeline.send("hush")
            self._forget_clips()

    def night_sound(self, on: bool) -> None:
        with self._changed:
            self._night = on
            self.playback.note_night(on and not self._lost)
            if on and not self._loop:
                self._loop = clip_of("night")
                self.lifeline.send("loop", payload=self._loop)
            self.lifeline.send("night", on)

    def set_volume(self, volume: float) -> None:
        with self._changed:
            self._volume = min(max(volume, 0.0), 1.0)
            self.lifeline.send("volume", self._volume)

    def close(self) -> None:
        # The device still holds the last moment of what the mixer has finished with.
        time.sleep(min(0.3, max(0.0, self._heard_until + 0.05 - time.monotonic())))
        self.lifeline.close()

    def _forget_clips(self) -> None:
        if self._finished < self._sent:
            self._note_end(whole=False)
        self._started = self._finished = self._sent
        self._changed.notify_all()

    def _note_end(self, *, whole: bool) -> None:
        self.playback.note_end(self._latency, whole=whole)
        self._drains_at, self._heard_until = 0.0, self.playback.voice_ended()

    def _change(self, working: bool) -> None:
        # Told first, so that the host never takes a line that was cut off for one that was heard.
        if not working:
            self._on_change(False)
        with self._changed:
            self._lost = not working
            self.playback.note_night(self._night and working)
            self._forget_clips()
        if working:
            self._on_change(True)

    def _hear(self, message: Message) -> None:
        with self._changed:
            if message.kind == "opened":
                self.player, self._latency = message.text, message.number + BLOCK_SECONDS
                self.lifeline.send("volume", self._volume)
                self.lifeline.send("loop", payload=self._loop)
                self.lifeline.send("night", self._night)
            elif message.kind == "started":
                self._started = max(self._started, int(message.number))
            elif message.kind == "finished" and message.number > self._finished:
                self._finished = int(message.number)
                if self._finished == self._sent:
                    self._note_end(whole=True)
            self._changed.notify_all()
