"""The microphone, as blocks of 16 kHz sound. Nothing is kept."""

import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from voice_narrator.audio.lifeline import Lifeline
from voice_narrator.audio.stream_clock import StreamClock
from voice_narrator.audio.workers.wire import Message
from voice_narrator.devices import Health, Post

if TYPE_CHECKING:
    from voice_narrator.audio.clips import Samples

RATE = 16000
OnSound = Callable[["Samples", float], None]
HEAD_START = 0.3  # seconds for the first word, before listening takes the processor


def command(device: str) -> tuple[str, ...]:
    return "microphone", device.strip()


def is_installed() -> bool:
    return all(find_spec(name) for name in ("pyaudio", "speech_recognition", "soxr"))


class Microphone:
    """Calls `on_sound` from a thread of its own, with a block and the time of its end."""

    def __init__(self, device: str, on_sound: OnSound, post: Post, notice: Callable[[str], None]):
        self._on_sound = on_sound
        self._resampler: Any = None
        self._clock = StreamClock(RATE)
        self._begins = time.monotonic() + HEAD_START
        self.device_rate = 0
        self.lifeline = Lifeline(
            command(device), self._hear, lambda ok: post(Health("microphone", ok)), notice
        )
        self.lifeline.start()

    def close(self) -> None:
        self.lifeline.close()
        self._resampler = None  # soxr complains on the terminal of any that outlives Python

    def _hear(self, message: Message) -> None:
        if message.kind == "opened":
            self.device_rate, self._resampler = int(message.number), None
            return
        # The blocks wait meanwhile, and none is lost.
        if (early := self._begins - time.monotonic()) > 0:
            time.sleep(early)
        from voice_narrator.audio.clips import to_samples

        if self._resampler is None:
            import soxr

            self._resampler = soxr.ResampleStream(self.device_rate, RATE, 1)
            self._clock = StreamClock(self.device_rate)
            self._held = 0.0
        samples = to_samples(message.payload)
        ended = self._clock.count(len(samples), message.number)
        block = self._resampler.resample_chunk(samples)
        self._held += len(samples) / self.device_rate - len(block) / RATE  # in the resampler
        if len(block):
            self._on_sound(block, ended - self._held)


def open_microphone(
    device: str, on_sound: OnSound, post: Post, notice: Callable[[str], None]
) -> Microphone | None:
    """None, after one notice, when there is nothing to listen with."""
    if not is_installed():
        notice('Listening needs the "mic" extra, so answers go by keypad: pip install ".[mic]"')
        return None
    microphone = Microphone(device, on_sound, post, notice)
    if microphone.lifeline.found():
        return microphone
    microphone.close()
    notice("No microphone was found, so answers go by keypad. Try: voice-narrator soundcheck")
    return None
