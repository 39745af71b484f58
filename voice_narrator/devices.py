"""What the host and its devices say to each other.

The host is one thread that follows a script. It calls the protocols below, none of which may
block for long or raise. Devices answer from any thread by calling `Post` with a `Signal`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

Phase = Literal["setup", "deal", "night", "dawn", "day", "end"]

ENTER, BACKSPACE = "\n", "\b"
DONE, REPEAT, MORE_TIME, UNDO, PAUSE = "", "*", "+", "-", "/"
COMMAND_KEYS = (REPEAT, MORE_TIME, UNDO, PAUSE)
WHICH = "<which>"  # heard for a name that could be more than one player's


@dataclass(frozen=True)
class Choice:
    """One thing that may be said now."""

    key: str  # what the keypad would send for it
    words: tuple[str, ...] = ()  # a name and its nicknames, or "yes", or "no" and "pass"
    number: int | None = None  # saying this number means it too
    person: bool = False  # so "kill Ann" and "I pick Ann" mean it too
    shared: tuple[str, ...] = ()  # names that mean it only beside its number
    guessed: tuple[str, ...] = ()  # the nicknames among its `words` that nobody gave


@dataclass(frozen=True, eq=False)
class Listening:
    """One question's worth of listening. The same object again means a second try.

    `answer`: a bare choice counts, and so does a command.
    `talk`: people are arguing. Only a command, or "I accuse" and a person, counts.
    `learn`: the first choice says their own name; the others must not be confused with it.

    The dead are among the choices, so that their names are never taken for living ones.
    """

    mode: Literal["answer", "talk", "learn"]
    choices: tuple[Choice, ...]
    commands: tuple[Choice, ...] = ()  # each counts only after "narrator"
    eyes_open: bool = False  # so talk around an answer is the table's own, and casts no doubt on it
    gathers: bool = False  # several answers are wanted, so a later one is no change of mind
    # What a yes would confirm, and then what else might have been meant.
    read_back: tuple[Choice, ...] = ()

    @property
    def is_hushed(self) -> bool:
        return self.mode == "answer" and not self.eyes_open

    def offers(self, key: str | None) -> bool:
        return any(choice.key == key for choice in self.choices)

    def is_pick(self, key: str) -> bool:
        """Whether it names a player in answer to a question, and not amid talk."""
        return self.mode == "answer" and any(one.key == key and one.person for one in self.choices)


@dataclass(frozen=True)
class Key:
    """One key: a printable character, ENTER or BACKSPACE."""

    char: str


@dataclass(frozen=True)
class Heard:
    """Somebody spoke. `key` is None for "not sure", which `talk` mode never reports."""

    listening: Listening
    key: str | None
    spellings: tuple[str, ...] = ()  # in `learn` mode: more `words` for this person from now on
    takes_back: bool = False  # the last answer, which may no longer be meant
    is_talk: bool = False  # several words, and nothing like an answer


@dataclass(frozen=True)
class Tapped:
    """A phone answered the `Prompt` with this id."""

    seat: int
    prompt: int
    key: str


@dataclass(frozen=True)
class Joined:
    """A phone came into the lobby under this name."""

    name: str
    was: str = ""  # the name that the same phone had a moment ago


Device = Literal["speaker", "microphone", "speech", "keypad", "disk"]


@dataclass(frozen=True)
class Health:
    """A device stopped working or came back. Posted once for each change."""

    device: Device
    working: bool


@dataclass(frozen=True)
class Interrupt:
    """Ctrl-C arrived as a key."""


@dataclass(frozen=True)
class KeysEnded:
    """The terminal closed, so no key will ever come from it again."""


@dataclass(frozen=True)
class Piped:
    """A line from a pipe or a file, or None at its end."""

    line: str | None


@dataclass(frozen=True)
class Slept:
    """The machine was asleep, as under a closed lid."""


Signal = Key | Heard | Tapped | Joined | Health | Interrupt | KeysEnded | Piped | Slept
Post = Callable[[Signal], None]


class Clock(Protocol):
    def now(self) -> float:
        """Seconds. The real clock is `time.monotonic`."""

    def wait(self, until: float | None) -> Signal | None:
        """The next signal, or None once the clock reads `until`."""


Effect = Literal["nightfall", "dawn", "gavel", "time_up", "fanfare"]


class Voice(Protocol):
    def prepare(self, text: str) -> None:
        """Start rendering text that will be spoken soon. Returns at once."""

    def speak(self, text: str, *, punchline: bool = False) -> None:
        """Returns as the sound starts, or fails to. A punchline is a held last sentence."""

    def effect(self, name: Effect) -> None:
        """Start a short sound, which counts as speech for `remaining` and `hush`."""

    def remaining(self) -> float:
        """0 once the speech has ended; until then, how long to wait before asking again."""

    def hush(self) -> None: ...

    def night_sound(self, on: bool) -> None: ...

    def set_volume(self, volume: float) -> None:
        """From 0 to 1."""


class Ears(Protocol):
    def listen(self, listening: Listening) -> None:
        """Post `Heard` for whatever is said from now on, except while the narrator speaks."""

    def deaf_for(self) -> float:
        """Seconds until the narrator's own voice has died away and listening truly starts."""

    def rest(self) -> None: ...


@dataclass(frozen=True)
class SeatView:
    seat: int
    name: str
    alive: bool
    note: str = ""  # such as "on trial", or a role that the rules have revealed


@dataclass(frozen=True)
class Scene:
    """Everything on show that is public."""

    phase: Phase = "setup"
    title: str = ""  # such as "Night 2"
    caption: str = ""
    seats: tuple[SeatView, ...] = ()
    timer_ends: float | None = None  # on the host's clock; the screen counts down by itself
    candy: tuple[int, int] | None = None  # in the middle, in the Mafia's pot
    keys: tuple[tuple[str, str], ...] = ()  # which keys work now, and what each does
    typed: str = ""  # an unfinished answer to a public question
    poster: str = ""  # lines to show exactly as they are, such as a QR code


@dataclass(frozen=True)
class Secret:
    """For one pair of eyes. Every secret of one kind must give off the same amount of light."""

    kind: Literal["role", "pick", "nod"]
    headline: str  # a role's name; the pick so far; for a nod "YES", "NO", or "" for no answer
    detail: str = ""


class Screen(Protocol):
    def show(self, scene: Scene) -> None: ...

    def caption(self, text: str) -> None:
        """A line is being spoken. For screens that scroll; it is also in the next scene."""

    def show_secret(self, secret: Secret | None) -> None:
        """None wipes it, and has done so when the call returns."""

    def notice(self, text: str) -> None:
        """One public line about a device or a file."""


class Lamp(Protocol):
    def blink(self, answer: bool | None) -> None:
        """Start a nod of at most three seconds. None is for a turn with nothing to tell."""


@dataclass(frozen=True)
class Prompt:
    """A question on a phone."""

    id: int
    text: str
    options: tuple[tuple[str, str], ...]  # key, label


@dataclass(frozen=True)
class Handset:
    """All that one seat's phone may know beyond the scene."""

    role: Secret | None = None  # shown while pressed
    prompt: Prompt | None = None
    note: Secret | None = None  # a pick read back, or the nod


class Phones(Protocol):
    def invitation(self) -> tuple[str, str, str]:
        """The address to join at: as written, as spoken, and as the lines of a QR code."""

    def open_lobby(self, names: Sequence[str]) -> None:
        """Let phones take one of these names, or a new one. Each posts `Joined`."""

    def close_lobby(self, players: Mapping[int, str]) -> None:
        """Seat the phones by name and admit no more. A phone whose name is gone loses its seat."""

    def seats(self) -> frozenset[int]:
        """The seats that have a phone, awake or not."""

    def tickets(self) -> dict[str, str]:
        """What must be saved, by player's name, for phones to get their seats back."""

    def restore(self, tickets: Mapping[str, str]) -> None:
        """Called on resume, before `close_lobby`."""

    def show(self, scene: Scene, handsets: Mapping[int, Handset]) -> None:
        """Update every phone at once, and the public page with the scene alone."""
