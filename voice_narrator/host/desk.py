"""Where answers come in. Keys, piped lines, speech and taps all become an `Answer`."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Protocol

from voice_narrator import devices
from voice_narrator.devices import (
    BACKSPACE,
    COMMAND_KEYS,
    ENTER,
    PAUSE,
    Choice,
    Device,
    Ears,
    Listening,
)
from voice_narrator.hearing.typed import fold, match_typed
from voice_narrator.host import legend
from voice_narrator.host import question as q
from voice_narrator.host.listening import listening_for
from voice_narrator.host.party import Party
from voice_narrator.host.question import Answer, Question
from voice_narrator.host.stage import Stage
from voice_narrator.problems import printable

_LONGEST_LINE = 1000
_INSTANT = 0.001  # seconds by which a wait may end early
_STILL_TYPING_SECONDS = 2.0
_CHATTY_SECONDS = 30.0
_A_DAY_OR_SO = 600.0  # seconds
_PAUSE_IN_A_PICK, _PAUSE_IN_TEXT = 4.0, 20.0  # seconds for which a half-typed answer is waited for


class Stop(Exception):
    """The evening ends here. Whatever was accepted is already saved."""

    def __init__(self, *, shut_down: bool = False) -> None:
        self.shut_down = shut_down


class Feeder(Protocol):
    """Answers only when asked: a pipe, or bots."""

    def asked(self, question: Question, until: float | None) -> None: ...


class Desk:
    def __init__(self, stage: Stage, party: Party, ears: Ears | None = None) -> None:
        self.stage, self.party, self.ears = stage, party, ears
        self.feeder: Feeder | None = None
        self.sources: set[Device] = set()  # what answers without being asked
        self.on_secret_typing: Callable[[str], None] = lambda typed: None
        self.answered: Counter[str | None] = Counter()  # public questions, by their hint
        self.wording = ""  # of the latest question, without its hint about keys
        self.joiners: list[devices.Joined] = []  # came during a question that seats nobody
        self._question = Question("", ())
        self._listening = Listening("talk", ())
        self._prompt_id = 0
        self._typed = ""
        self._typed_at = -math.inf
        self._talked_at = self._spoke_at = -math.inf
        self._last_spoke = False  # the latest public answer came by voice
        self._is_open = self._was_opened = False
        self._keyed_an_option = False  # which nothing that is overheard may then overrule
        self._lines: list[str | None] = []

    @property
    def piped(self) -> bool:
        """Each ask takes exactly one line, and no timer runs."""
        return self.stage.instant

    def can_answer(self) -> bool:
        return bool(self.feeder or self.stage.phones or self.sources - self.stage.broken)

    def has_keys(self) -> bool:
        return self.feeder is not None or "keypad" in self.sources - self.stage.broken

    def is_voice_only(self) -> bool:
        return self.ears is not None and not self.has_keys()

    def note_public(self, answer: Answer) -> None:
        """Only these may change what the narrator says later."""
        self.answered[self._question.hint] += 1
        self._last_spoke = answer.by_voice
        if answer.by_voice:
            self._spoke_at = self.stage.clock.now()

    def may_whisper(self) -> bool:
        """Whether the table has lately answered by voice, or has no other way."""
        return self.stage.clock.now() - self._spoke_at < _A_DAY_OR_SO or self.is_voice_only()

    def only_chats(self) -> bool:
        """Whether the table answers by hand and has been talking, so speech is not meant for us."""
        talked = self.stage.clock.now() - self._talked_at < _CHATTY_SECONDS
        return talked and not self._last_spoke and not self.is_voice_only()

    def to_read_back(self, answer: Answer) -> tuple[Choice, ...]:
        """The latest question's choices by ear, with this answer's first."""
        choices = sorted(self._listening.choices, key=lambda choice: choice.key != answer.key)
        return tuple(choices) if self._listening.offers(answer.key) else ()

    def drop_typed(self, *, keep_unfinished: bool = False) -> None:
        """Forget keys meant for something else. A command still counts."""
        backlog, self._typed = self.stage.backlog, ""
        waiting = list(backlog)
        backlog.clear()
        unfinished: list[tuple[float, devices.Signal]] = []
        for at, signal in waiting:
            if not isinstance(signal, devices.Key):
                backlog.append((at, signal))
            elif signal.char == PAUSE or (keep_unfinished and signal.char == devices.UNDO):
                if signal not in [kept for _, kept in backlog]:
                    backlog.append((at, signal))
            else:
                ends = signal.char in (ENTER, BACKSPACE, *COMMAND_KEYS)
                unfinished = [] if ends else [*unfinished, (at, signal)]
        # Dropping the 1 of a 12 that is being typed would pick seat 2.
        recently = self.stage.clock.now() - _STILL_TYPING_SECONDS
        if keep_unfinished and unfinished and unfinished[-1][0] > recently:
            backlog.extend(unfinished)

    def drop_bare_enters(self) -> None:
        """Names typed ahead are wanted. An Enter that was meant to skip a line is not."""
        backlog, before = self.stage.backlog, self._typed[-1:] or ENTER
        for _ in range(len(backlog)):
            at, signal = backlog.popleft()
            if not (signal == devices.Key(ENTER) and before == ENTER):
                backlog.append((at, signal))
            before = signal.char if isinstance(signal, devices.Key) else before

    def begin(self, question: Question) -> None:
        """Its line is being spoken. Keys and taps count from now."""
        if question is not self._question:
            self._question = question
            if self.ears:
                self._listening = listening_for(question, self.party)
            self._prompt_id += 1
            self._typed, self._was_opened = "", False
        while question.takes_joiners and self.joiners:
            self.stage.backlog.appendleft((self.stage.clock.now(), self.joiners.pop()))
        self._keyed_an_option = False
        self.stage.stop_reading_time()
        self.offer_on_phones(self._phones_asked())
        self.stage.show(keys=legend.keys(question, self.stage.scene.phase), typed=self._typed)

    def offer_on_phones(self, seats: frozenset[int]) -> None:
        if self.stage.phones:
            prompt = legend.prompt(self._prompt_id, self.wording, self._question)
            for seat in self.stage.phones.seats():
                self.stage.hand(seat, prompt=prompt if seat in seats else None)

    def while_speaking(self) -> Answer | None:
        """An answer given over the narrator, or None once listening can start."""
        while True:
            left = self.stage.voice.remaining() or self._listen_out_the_echo()
            if left <= 0 and not self.stage.backlog:
                return None
            if answer := self._next(self.stage.clock.now() + left):
                return answer

    def open(self, until: float | None, *, answered: bool = False) -> None:
        """After `while_speaking`. An ask that was `answered` over the narrator is only recorded."""
        question = self._question
        choices = [option.key for option in question.options]
        self.stage.record("ask", cue=question.cue, choices=choices)
        self._is_open, self._was_opened = not answered, True
        if self.feeder and not answered and not self._lines:
            self.feeder.asked(question, until)

    def wait(self, until: float | None) -> Answer | None:
        """The next answer, or None at the deadline."""
        while True:
            if self._lines and self._is_open:
                if answer := self._piped(self._lines.pop(0)):
                    return answer
                continue
            deadline = None if self.piped else until
            if answer := self._next(deadline):
                return answer
            if deadline is not None and self.stage.clock.now() >= deadline - _INSTANT:
                return None

    def let_typing_end(self) -> Answer | None:
        """Past a deadline. Cutting off the 1 of a 12 would pick seat 2."""
        while self._is_typing():
            if answer := self.wait(self._typing_until()):
                return answer
        return None

    def rest(self) -> None:
        self._is_open = False
        if self.ears:
            self.ears.rest()

    def end(self) -> None:
        self.rest()
        if not self._question.takes_type_ahead:
            self._typed = ""
        self.offer_on_phones(frozenset())
        self.stage.show(keys=(), typed="", timer_ends=None)

    def _listen_out_the_echo(self) -> float:
        """Returns the seconds until an answer is sure to be heard. An earlier one may be."""
        if self.ears is None:
            return 0.0
        self.ears.listen(self._listening)
        return self.ears.deaf_for()

    def _next(self, until: float | None) -> Answer | None:
        stage = self.stage
        signal = stage.backlog.popleft()[1] if stage.backlog else stage.receive(until)
        match signal:
            case devices.Key(char):
                return self._keyed(char)
            case devices.Piped(line):
                self._lines.append(line)
            case devices.Heard(listening) if listening is self._listening:
                return self._heard(signal)
            case devices.Tapped(seat, self._prompt_id, key) if seat in self._phones_asked():
                return Answer(key, phone=seat) if self._question.offers(key) else None
            case devices.Joined(name, was) if self._question.takes_joiners:
                return Answer(q.JOINED, texts=(name, was))
            case devices.Joined():
                self.joiners.append(signal)
            case devices.Health():
                return Answer(q.DEVICE_CHANGED)
            case devices.Slept():
                return Answer(PAUSE)
            case devices.KeysEnded():
                raise Stop
        return None

    def _heard(self, heard: devices.Heard) -> Answer | None:
        if heard.is_talk and self._question.eyes_open:  # what is muttered in the dark is a secret
            self._talked_at = self.stage.clock.now()
        keys_rule = self._keyed_an_option or self._is_typing()
        if keys_rule and heard.key not in (PAUSE, devices.UNDO):
            return None
        if heard.takes_back and self._question.secret:
            return Answer(devices.UNDO, True)
        if heard.key is not None:
            return Answer(self._vet(heard.key), True, texts=heard.spellings)
        # An apology would wipe what has been typed.
        return None if self._typed else Answer(q.UNSURE, True)

    def _is_typing(self) -> bool:
        return bool(self._typed) and self.stage.clock.now() < self._typing_until() - _INSTANT

    def _typing_until(self) -> float:
        is_text = self._question.takes_text and not self._typed.isdecimal()
        return self._typed_at + (_PAUSE_IN_TEXT if is_text else _PAUSE_IN_A_PICK)

    def _keyed(self, char: str) -> Answer | None:
        if self._question.drops_early_keys and not self._was_opened and char != PAUSE:
            return None
        line, answer = self._typed, None
        if char == ENTER:
            self._typed, answer = "", self._read(line)
        elif char in COMMAND_KEYS and (not line or line.isdecimal()):  # or it is Mary-Jane
            self._typed, answer = "", Answer(char)
        else:
            self._typed = "" if char == BACKSPACE else (line + printable(char))[:_LONGEST_LINE]
        if self._typed != line:  # a stuck key fills the line, and is then no longer waited for
            self._typed_at = self.stage.clock.now()
        if answer and (answer.key == devices.UNDO or self._question.offers(answer.key)):
            self._keyed_an_option = answer.key != devices.UNDO
        if self._question.secret:
            self.on_secret_typing(self._typed)
        else:
            self.stage.show(typed=self._typed)
        return answer

    def _piped(self, line: str | None) -> Answer | None:
        if line is not None:
            line = printable(line).strip()
            return Answer(line) if line in COMMAND_KEYS else self._read(line)
        self.feeder, self.stage.instant = None, False
        if not self.sources and not self.stage.phones:
            raise Stop
        return None

    def _read(self, line: str) -> Answer:
        question = self._question
        known = question.known
        if question.takes_text and line.strip() and not line.strip().isdecimal():
            exact = [choice.key for choice in known if fold(line) in map(fold, choice.words)]
            is_name = question.takes_joiners  # a player may be called No or Done
            return Answer(exact[0]) if exact and not is_name else Answer(q.TEXT, texts=(line,))
        key = match_typed(line, known)
        return Answer(q.WRONG if key is None else self._vet(key))

    def _vet(self, key: str) -> str:
        is_barred = any(choice.key == key for choice in self._question.barred)
        return q.BARRED if is_barred else key

    def _phones_asked(self) -> frozenset[int]:
        if self._question.phones is not None:
            return self._question.phones
        scene = self.stage.scene
        return frozenset(seat.seat for seat in scene.seats if seat.alive or scene.phase == "end")
