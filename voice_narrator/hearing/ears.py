"""The narrator's ears: the microphone, the listening path and the recogniser, on a thread.

Opening them does not import numpy, which would hold up the first word.
"""

import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voice_narrator.audio import microphone
from voice_narrator.audio.microphone import HEAD_START, RATE
from voice_narrator.audio.playback import ECHO_SECONDS
from voice_narrator.devices import Health, Listening, Post
from voice_narrator.hearing import models
from voice_narrator.hearing.worker import Worker

if TYPE_CHECKING:
    from voice_narrator.audio.finding import Sound

_DOZE = 0.2  # seconds between looks at a quiet room; any word with its pause lasts longer
_MARGIN = 0.2  # seconds; in the dark, a word begun just as the echo ends is dropped with it
_STALE_SECONDS = 8.0  # a machine that falls this far behind skips ahead


class Playback(Protocol):
    def voice_ended(self) -> float: ...

    def played(self) -> bytes: ...

    def night_playing(self) -> bool: ...


@dataclass(frozen=True)
class _Block:
    """Sound, and how things stood when it came, however late it is attended to."""

    sound: "Sound"
    came: float
    listening: Listening | None
    night: bool
    speaking: bool
    played: bytes


class RoomEars:
    def __init__(
        self,
        places: Sequence[Path],
        playback: Playback | None,
        post: Post,
        notice: Callable[[str], None],
    ) -> None:
        self._playback, self._post, self._notice = playback, post, notice
        self._worker = Worker(places, self._failed)
        self._closed = threading.Event()
        self._listening: Listening | None = None
        # It outlasts a rest: a pick made as a beat ends is still being weighed during the nudge.
        self._latest: Listening | None = None
        self._blocks: queue.SimpleQueue[_Block | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._attend, name="ears", daemon=True)
        self._close_microphone: Callable[[], None] = lambda: None

    def start(self, close_microphone: Callable[[], None]) -> None:
        self._close_microphone = close_microphone
        self._thread.start()

    def listen(self, listening: Listening) -> None:
        self._listening = self._latest = listening

    def deaf_for(self) -> float:
        margin = _MARGIN if self._listening and self._listening.is_hushed else 0.0
        left = self._hearing_from() + margin - time.monotonic()
        return ECHO_SECONDS if left == math.inf else max(left, 0.0)

    def rest(self) -> None:
        self._listening = None

    def close(self) -> None:
        self._listening = self._latest = None
        self._closed.set()
        self._close_microphone()
        self._blocks.put(None)
        self._worker.close()
        self._thread.join(2)

    def on_sound(self, block: "Sound", ended: float) -> None:
        # The block is cut where deafness ends, or a prompt answer would be dropped with it.
        audible = (ended - self._hearing_from()) * RATE
        cut = len(block) - int(min(max(audible, 0), len(block)))
        night = self._playback is not None and self._playback.night_playing()
        played = self._playback.played() if self._playback else b""
        came, listening = time.monotonic(), self._listening
        for part, speaking in ((block[:cut], True), (block[cut:], False)):
            if len(part):
                self._blocks.put(_Block(part.copy(), came, listening, night, speaking, played))

    def _hearing_from(self) -> float:
        return self._playback.voice_ended() + ECHO_SECONDS if self._playback else -math.inf

    def _attend(self) -> None:
        self._closed.wait(HEAD_START)
        self._worker.load()
        from voice_narrator.hearing.attention import Attention

        attention = Attention(self._worker)
        while (block := self._blocks.get()) is not None:
            fresh = time.monotonic() - block.came < _STALE_SECONDS
            asked = block.listening if fresh and block.listening is self._latest else None
            for heard in attention.hear(
                block.sound, asked, night=block.night, speaking=block.speaking, played=block.played
            ):
                if heard.listening is self._latest:
                    self._post(heard)
            if self._blocks.empty() and not attention.hears_something:
                self._closed.wait(_DOZE)

    def _failed(self, still_hearing: bool) -> None:
        if still_hearing:
            self._notice("Whisper stopped working, so PocketSphinx is listening. Speak up.")
        else:
            self._notice("Speech recognition stopped working. Use the keypad.")
            self._post(Health("microphone", working=False))


def open_ears(
    *,
    model: str,
    small: bool,
    device: str,
    playback: Playback | None,
    post: Post,
    notice: Callable[[str], None],
) -> RoomEars | None:
    """Returns at once; the model loads behind. It never downloads."""
    if not models.installed():
        notice(f"Answers by voice are off. {models.EXTRA_CURE}")
        return None
    ready = models.is_ready(model, small)
    ears = RoomEars(models.places(model, small) if ready else (), playback, post, notice)
    opened = microphone.open_microphone(device, ears.on_sound, post, notice)
    if opened is None:
        return None
    if not ready:
        notice("No Whisper model yet, so PocketSphinx is listening. `soundcheck` fetches one.")
    ears.start(opened.close)
    return ears
