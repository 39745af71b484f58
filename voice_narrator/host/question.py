"""A question to the table, and what may come back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from voice_narrator.devices import DONE, MORE_TIME, PAUSE, REPEAT, UNDO, Choice
from voice_narrator.host.phrases import Line, Slot

YES = Choice("1", ("yes",), 1)
NO = Choice("0", ("no",), 0)
PASS = Choice("0", ("pass", "no", "nobody"), 0)
# Not "me" or "save me", which any sleeper might call out.
MYSELF = Choice("<myself>", ("myself",))
GO_ON = Choice(DONE, ("done", "go on", "ready"))
_ZERO = Choice("0", number=0)

LOUDER, QUIETER = "<louder>", "<quieter>"
COMMANDS = (
    Choice(REPEAT, ("repeat",)),
    Choice(MORE_TIME, ("more time",)),
    Choice(UNDO, ("undo",)),
    Choice(PAUSE, ("pause",)),
    Choice(LOUDER, ("louder",)),
    Choice(QUIETER, ("quieter",)),
)

# What an answer's key is when it is neither an option nor a command.
TEXT = "<text>"
WRONG = "<wrong>"
BARRED = "<barred>"  # understood, but dead or otherwise not on offer
UNSURE = "<unsure>"
JOINED = "<joined>"
DEVICE_CHANGED = "<device>"
TIME_UP = "<time up>"
SILENCE = "<silence>"


@dataclass(frozen=True, eq=False)
class Question:
    cue: str
    options: tuple[Choice, ...]
    slots: Mapping[str, Slot] = field(default_factory=dict)
    barred: tuple[Choice, ...] = ()
    unlisted: tuple[Choice, ...] = ()  # valid when said or typed, though not on the keypad
    hint: Literal["seat", "yes_no", "number", "go_on", "floor", "key", "cards"] | None = None
    mode: Literal["answer", "talk", "learn"] = "answer"
    background: tuple[Line, ...] = ()  # said earlier and needed for the answer, so repeated too
    read_back: tuple[Choice, ...] = ()  # as in `Listening`
    secret: bool = False  # what is typed stays off the public scene
    takes_text: bool = False
    takes_joiners: bool = False
    gathers: bool = False  # several answers, none of which replaces another
    takes_type_ahead: bool = False
    drops_early_keys: bool = False
    asked_of: int | None = None
    phones: frozenset[int] | None = None  # None is every phone that is still in the game
    keys: tuple[tuple[str, str], ...] = ()  # for the screen, where the hint's do not fit

    @property
    def known(self) -> tuple[Choice, ...]:
        """All that is recognised, on offer or not."""
        return (*self.options, *self.unlisted, *self.barred)

    @property
    def eyes_open(self) -> bool:
        """A secret is asked of somebody by name, or on phones, only when the table is awake."""
        return not self.secret or self.asked_of is not None or bool(self.phones)

    def offers(self, key: str) -> bool:
        return any(option.key == key for option in (*self.options, *self.unlisted))


@dataclass(frozen=True)
class Answer:
    key: str
    by_voice: bool = False
    phone: int | None = None
    texts: tuple[str, ...] = ()  # free text; learnt spellings; a joiner's name and former name

    @property
    def seat(self) -> int | None:
        return int(self.key) if self.key.isdecimal() and self.key != "0" else None


def numbers(values: Iterable[int]) -> tuple[Choice, ...]:
    return tuple(Choice(str(value), number=value) for value in values)


def as_spoken(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """The same choices, in words that are safe to listen for."""
    # A groan is easily heard as "no". And "no one" must be expected, or it is heard as seat one.
    spoken = {
        PASS: replace(PASS, words=("pass", "nobody", "no one")),
        _ZERO: replace(_ZERO, words=("nobody", "no one")),
    }
    if YES in choices and NO in choices:
        # Without their numbers, since "what?" is easily heard as one.
        spoken |= {YES: Choice(YES.key, ("yes", "yeah")), NO: Choice(NO.key, NO.words)}
    return tuple(spoken.get(choice, choice) for choice in choices)


def keys_for(options: Iterable[Choice]) -> tuple[tuple[str, str], ...]:
    """A menu's options as a question's `keys`."""
    return tuple((f"{option.key} Enter", option.words[0]) for option in options)


def yes_or_no(cue: str, **slots: Slot) -> Question:
    return Question(cue, (YES, NO), slots, hint="yes_no")
