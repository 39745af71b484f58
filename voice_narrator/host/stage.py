"""All that the narrator does in public: speech, captions, the scene and the transcript.

`say` returns as its line starts, so the script is always one line ahead and the voice can
render the next sentence meanwhile. What must wait for the line's end goes through `then`.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voice_narrator.devices import (
    COMMAND_KEYS,
    ENTER,
    Clock,
    Device,
    Effect,
    Handset,
    Health,
    Interrupt,
    Key,
    Phase,
    Phones,
    Scene,
    Screen,
    Signal,
    Voice,
)
from voice_narrator.host.phrases import Line, Slot, listed, phrase
from voice_narrator.stories.teller import Teller
from voice_narrator.stories.telling import Plain, Telling

_READING_SECONDS_PER_WORD = 0.22
_BOUNCE_SECONDS = 0.6
_KEYS_THAT_NEED_NO_ENTER = (*COMMAND_KEYS, ENTER)


class Stage:
    def __init__(
        self,
        clock: Clock,
        voice: Voice,
        screen: Screen,
        teller: Teller,
        write_record: Callable[[Mapping[str, object]], None],
        phones: Phones | None = None,
    ) -> None:
        self.clock, self.voice, self.screen, self.teller = clock, voice, screen, teller
        self.phones = phones
        self.scene = Scene()
        self.handsets: dict[int, Handset] = {}
        self.backlog: deque[tuple[float, Signal]] = deque()  # came while nobody was asked
        self.broken: set[Device] = set()
        self.speaker_lapsed = False
        self.aloud = True
        self.captions_vanish = False  # so they need time to be read when nothing is heard
        self.instant = False  # nothing waits on a timer
        self.disk_works: Callable[[], bool] = lambda: True
        self.after_first_word: Callable[[], object] | None = None  # a chore that would delay it
        self._write_record = write_record
        self._started = clock.now()
        self._after_line: deque[Callable[[], object]] = deque()
        self._news: deque[str] = deque()
        self._held_until = self._read_until = 0.0
        self._skippable = self._skipped = False
        self._last_key = (float("-inf"), "")

    def words(self, cue: str, **slots: Slot) -> Plain:
        return phrase(self.teller, cue, **slots)

    def listed(self, items: Sequence[Plain]) -> Plain:
        return listed(self.teller, items)

    def pick_up_edits(self) -> None:
        for problem in self.teller.refresh():
            self.screen.notice(str(problem))

    def say(self, cue: str, **slots: Slot) -> None:
        self.tell(cue, self.teller.prompt(cue, **slots))

    def say_each(self, lines: Iterable[Line]) -> None:
        for cue, slots in lines:
            self.say(cue, **slots)

    def expect_to_call(self, cue: str, names: Sequence[Plain]) -> None:
        """Each call follows a key, and would be late if its name were rendered only then."""
        for name in reversed(names):  # the voice takes the newest first
            for wording in self.teller.wordings(cue, name=name):
                self.voice.prepare(wording)

    def tell(self, cue: str, telling: Telling, *, story: bool = False) -> None:
        """A story holds its punchline back, and Enter skips it."""
        self.voice.prepare(telling.spoken)
        self.settle()
        self._report_devices()
        self._speak(cue, telling, punchline=story, skippable=story)

    def say_skippably(self, lines: Iterable[Line]) -> None:
        """Enter skips the rest."""
        for index, (cue, slots) in enumerate(lines):
            telling = self.teller.prompt(cue, **slots)
            self.voice.prepare(telling.spoken)
            self.settle()
            if index and self._skipped:
                return
            self._speak(cue, telling, skippable=True)

    def effect(self, name: Effect) -> None:
        def play() -> None:
            self.voice.effect(name)
            self.record("sound", sound=name)

        self.then(play)

    def night_sound(self, on: bool) -> None:
        self.then(lambda: self.voice.night_sound(on))

    def hold(self, seconds: float) -> None:
        """A pause that is meant."""

        def start() -> None:
            self._held_until = 0.0 if self.instant else self.clock.now() + seconds

        self.then(start)

    def enter(self, phase: Phase, title: str) -> None:
        def change() -> None:
            caption = self.scene.caption if phase == self.scene.phase else ""
            self.show(phase=phase, title=title, caption=caption)

        self.then(change)

    def then(self, action: Callable[[], object]) -> None:
        self._after_line.append(action)

    def settle(self) -> None:
        """Wait for the current line, and for all that was to follow it."""
        while True:
            while (left := self._left()) > 0:
                signal = self.receive(self.clock.now() + left)
                if signal == Key(ENTER) and self._skippable and not self._mid_answer():
                    self._skipped = True
                    self.hush()
                elif signal:
                    self.backlog.append((self.clock.now(), signal))
            self._skippable = False
            # The speaker reports its loss just before its line seems to end.
            while signal := self.receive(self.clock.now()):
                self.backlog.append((self.clock.now(), signal))
            if not self._after_line:
                return
            self._after_line.popleft()()

    def forget_plans(self) -> None:
        self._after_line.clear()
        self.voice.night_sound(False)

    def hush(self) -> None:
        self.voice.hush()
        self._read_until = 0.0

    def stop_reading_time(self) -> None:
        """A question's caption stays up anyway."""
        self._read_until = 0.0

    def receive(self, until: float | None) -> Signal | None:
        signal = self.clock.wait(until)
        while isinstance(signal, Key) and self._is_bounce(signal):
            signal = self.clock.wait(until)
        if isinstance(signal, Interrupt):
            raise KeyboardInterrupt
        if isinstance(signal, Health):
            self.note_health(signal)
        return signal

    def _is_bounce(self, key: Key) -> bool:
        """A doubled Enter, or one pressed from habit after a key that needs none."""
        (then, before), now = self._last_key, self.clock.now()
        self._last_key = (now, key.char)
        if key.char != ENTER or before not in _KEYS_THAT_NEED_NO_ENTER:
            return False
        busy = self._left() > 0
        return now - then < (_BOUNCE_SECONDS if busy else 0.02 * (before != ENTER))

    def note_health(self, health: Health) -> None:
        if health.working == (health.device not in self.broken):
            return
        self.broken ^= {health.device}
        self.speaker_lapsed |= "speaker" in self.broken
        self.record("device", device=health.device, working=health.working)
        cue = f"device.{health.device}.{'back' if health.working else 'lost'}"
        if cue == "device.speaker.lost":
            self.screen.notice(self.teller.wordings(cue)[0])
        else:
            self._news.append(cue)

    def show(self, **changes: Any) -> None:
        self.scene = replace(self.scene, **changes)
        self.screen.show(self.scene)
        if self.phones:
            self.phones.show(self.scene, dict(self.handsets))

    def hand(self, seat: int, **changes: Any) -> None:
        """Change what one phone holds. It is sent with the next `show`, as everyone's is."""
        self.handsets[seat] = replace(self.handsets.get(seat, Handset()), **changes)

    def record(self, kind: str, **fields: object) -> None:
        elapsed = round(self.clock.now() - self._started, 3)
        self._write_record({"t": elapsed, "type": kind, "phase": self.scene.phase, **fields})

    def _speak(
        self, cue: str, telling: Telling, *, punchline: bool = False, skippable: bool = False
    ) -> None:
        self.show(caption=telling.text)
        self.screen.caption(telling.text)
        self.voice.speak(telling.spoken, punchline=punchline)
        self.record("say", cue=cue, text=telling.text)
        if chore := self.after_first_word:
            self.after_first_word = None
            chore()
        self._skippable, self._skipped = skippable, False
        unheard = not self.aloud or "speaker" in self.broken
        if unheard and self.captions_vanish and not self.instant:
            words = len(telling.text.split()) + 2
            self._read_until = self.clock.now() + words * _READING_SECONDS_PER_WORD

    def _report_devices(self) -> None:
        # Only between lines: a write that fails in mid-turn would show that a role had picked.
        self.note_health(Health("disk", self.disk_works()))
        while self._news:
            cue = self._news.popleft()
            self._speak(cue, self.teller.prompt(cue))
            self.settle()

    def _left(self) -> float:
        waits = max(self._held_until, self._read_until) - self.clock.now()
        return self.voice.remaining() or max(0.0, round(waits, 3))

    def _mid_answer(self) -> bool:
        keys = [signal.char for _, signal in self.backlog if isinstance(signal, Key)]
        return bool(keys) and keys[-1] not in _KEYS_THAT_NEED_NO_ENTER
