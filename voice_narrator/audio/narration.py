"""The narrator's voice: lines of text in, sound from the speaker out.

It does without numpy, which would hold up the first word.
"""

import threading
import time
from collections import deque
from collections.abc import Callable

from voice_narrator.audio.engines import Engine, choose_engines
from voice_narrator.audio.mixer import silence
from voice_narrator.audio.sounds import clip_of
from voice_narrator.audio.speakable import LONGEST, phrases, sentences
from voice_narrator.audio.speaker import Speaker
from voice_narrator.audio.studio import Order, Studio
from voice_narrator.devices import Device, Effect, Health, Post

PUNCHLINE_PAUSE = 0.6
_PATIENCE = 2.0  # the longest that `speak` keeps the host waiting for the sound to start
NO_ENGINE = "On Debian, Ubuntu or Raspberry Pi OS: sudo apt install espeak-ng"


def script(text: str, punchline: bool = False, longest: int = LONGEST) -> list[str | float]:
    """A line as phrases to render and pauses to leave."""
    parts = [phrases(sentence, longest) for sentence in sentences(text)]
    steps: list[str | float] = [phrase for part in parts for phrase in part]
    if punchline and parts:
        steps.insert(len(steps) - len(parts[-1]), PUNCHLINE_PAUSE)
    return steps


def reading_time(text: str) -> float:
    return 0.5 + len(text) / 20


class Narration:
    """A `devices.Voice`. While nobody can hear it, a line lasts as long as its caption needs."""

    def __init__(
        self,
        engines: list[Engine],
        device: str,
        volume: float,
        post: Post,
        notice: Callable[[str], None],
        small: bool = False,
    ) -> None:
        self._post = post
        self._changed = threading.Condition()
        self._queued: deque[Order] = deque()
        self._newest_clip = 0
        self._caption_ends = 0.0
        self._health: dict[Device, bool] = {"speaker": True, "speech": True}
        self._device_works = self._chosen_works = self._any_works = True
        self._announcing = False
        self.speaker = Speaker(device, volume, self._speaker_changed, notice, small)
        self.studio = Studio(engines, self._studio_changed, notice, spare_time=self._is_talking)
        self.playback = self.speaker.playback

    def prepare(self, text: str) -> None:
        steps = script(text, longest=self.studio.longest_phrase)
        self.studio.prepare([step for step in steps if isinstance(step, str)])

    def speak(self, text: str, *, punchline: bool = False) -> None:
        steps = script(text, punchline, self.studio.longest_phrase)
        if not steps:
            return
        if not self._health["speaker"]:
            self._caption_ends = time.monotonic() + reading_time(text)
            return
        self._perform(
            [
                self.studio.order(step) if isinstance(step, str) else _made(silence(step))
                for step in steps
            ]
        )

    def effect(self, name: Effect) -> None:
        self._perform([_made(clip_of(name))])

    def remaining(self) -> float:
        with self._changed:
            caption = max(0.0, self._caption_ends - time.monotonic())
            # Short enough that a loss of the speaker ends the wait promptly.
            return min(0.25, max(self.speaker.remaining(), caption, 0.02 * bool(self._queued)))

    def hush(self) -> None:
        with self._changed:
            unwanted, self._queued = self._queued, deque()
            self._caption_ends = 0.0
            self.speaker.hush()
        for order in unwanted:
            order.cancel()

    def night_sound(self, on: bool) -> None:
        self.speaker.night_sound(on)

    def set_volume(self, volume: float) -> None:
        self.speaker.set_volume(volume)

    def close(self) -> None:
        self._announcing = False
        self.hush()
        self.studio.close()
        self.speaker.close()

    def announce_health(self) -> None:
        """From now on. A device that was never there gets a notice instead."""
        self._announcing = True
        self._tell_health()

    def _perform(self, orders: list[Order]) -> None:
        deadline = time.monotonic() + _PATIENCE
        with self._changed:
            waits = not self._queued and not self.speaker.remaining()
            first = self._newest_clip + 1
            self._queued.extend(orders)
        for order in orders:
            order.add_done_callback(self._pass_on)
        if waits:
            with self._changed:
                self._changed.wait_for(lambda: orders[0] not in self._queued, _PATIENCE)
                first = min(first, self._newest_clip)
            self.speaker.wait_for_start(first, min(0.25, deadline - time.monotonic()))

    def _pass_on(self, _finished: Order) -> None:
        with self._changed:
            while self._queued and self._queued[0].done():
                if clip := self._queued.popleft().result():
                    self._newest_clip = self.speaker.play(clip)
            self._changed.notify_all()
        self.studio.use_spare_time()

    def _is_talking(self) -> bool:
        """While the narrator listens, the processor is for the ears, or at rest."""
        return self.speaker.remaining() > 0.3

    def _speaker_changed(self, working: bool) -> None:
        self._device_works = working
        self._tell_health()
        if not working:
            self.hush()

    def _studio_changed(self, chosen_works: bool, any_works: bool) -> None:
        self._chosen_works, self._any_works = chosen_works, any_works
        self._tell_health()

    def _tell_health(self) -> None:
        with self._changed:
            now: dict[Device, bool] = {
                "speech": self._chosen_works,
                "speaker": self._device_works and self._any_works,
            }
            for device, working in now.items():
                if self._announcing and working != self._health[device]:
                    self._health[device] = working
                    self._post(Health(device, working))


def _made(clip: bytes) -> Order:
    order = Order()
    order.set_result(clip)
    return order


def open_voice(
    *,
    engine: str,
    name: str,
    rate: float,
    volume: float,
    device: str,
    small: bool,
    post: Post,
    notice: Callable[[str], None],
) -> Narration | None:
    """None, after one notice, when there is no speaker or no speech engine."""
    engines = choose_engines(engine, name, rate, small, notice)
    narration = Narration(engines, device, volume, post, notice, small)
    try:
        if not narration.speaker.lifeline.found():
            notice("No speaker was found, so it is captions only. Try: voice-narrator soundcheck")
        # Piper loads behind the first words, which come from the shelf.
        elif len(engines) == 1 and not narration.studio.found():
            notice(f"No speech engine works, so it is captions only. {NO_ENGINE}")
        else:
            narration.announce_health()
            return narration
    except KeyboardInterrupt:
        narration.close()
        raise
    narration.close()
    return None
