"""What people say when they mean a choice."""

# ruff: noqa: SIM905 - lists of words read better as words

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, dropwhile

from voice_narrator.devices import Choice

WAKE = "narrator"
ACCUSE = "i accuse"
_ACCUSING = ("accuse", "accused")  # the tense is too faint a sound to go by

FILLERS = ("um", "uh", "er", "erm", "hmm", "okay", "well", "so")
PICKING = (
    *("kill", "save", "check", "pick", "choose", "protect", "heal", "investigate", "accuse"),
    *("i pick", "i choose", "we pick", "we choose", "i save", "we kill", "let's kill", ACCUSE),
)
COUNTING = ("number", "seat", "player")
PAUSES = frozenset((*FILLERS, *"umm uhh ah oh hm mm ok alright".split()))
POINTING = (
    "for with vote want like take murder banish shoot eliminate inspect "
    "think say said it's is i'm am"
).split()
# "Who's seven?" is often written "we're seven".
BEFORE_COUNTS = ("just", "only", "that's", "there are", "i count", "i see", "we're")
_LINKING = "i'll we'll i'd we'd will would wanna going gonna go to it tonight my name".split()
# None of these may deny an answer. `sentences` tells which runs of them introduce one.
LEAD_INS = frozenset(
    " ".join((*PAUSES, *PICKING, *COUNTING, *POINTING, *BEFORE_COUNTS, *_LINKING)).split()
)
SIGN_OFFS = frozenset(("please", "thanks", "tonight", "instead", "again"))
AFTER_COUNTS = frozenset(("votes", "vote", "hands", "players", "people"))
AFTER_COMMANDS = ("please", "that", "it", "the", "now")
DENIALS = frozenset(("not", "don't", "never", "except", "but", "or", "and"))

_SUBJECTS = frozenset("i we you he she it they that".split())
_ABOUT = frozenset(("the", "a", "this", "that", "our", "say", "said"))
_SUPPOSING = (
    *"if should shall can could would do did when whenever before unless say said".split(),
    *("suppose", "maybe", "perhaps", "every time", "each time", "next time"),
)
_REQUESTING = (
    *("please", "can you", "could you", "can we", "can we have", "could we have", "let's"),
    *("we need", "give us", "we're", "we are", "i'm"),
)

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()


def number_name(number: int) -> str:
    if number < 20:
        return _UNITS[number]
    if number > 99:
        return " ".join(_UNITS[int(digit)] for digit in str(number))
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f" {_UNITS[units]}" if units else "")


@lru_cache(maxsize=1024)
def number_in(saying: str) -> int | None:
    return next((n for n in range(100) if number_name(n) == saying), None)


def words_of(text: str) -> list[str]:
    """Lower case words with no accents or punctuation, and with numbers spelt out."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    found = re.findall(r"\d{1,9}|[^\W\d_]+(?:'[^\W\d_]+)*", bare.casefold().replace("’", "'"))
    return " ".join(number_name(int(word)) if word.isdecimal() else word for word in found).split()


def saying_of(text: str) -> str:
    return " ".join(words_of(text))


def after_pauses(words: list[str]) -> list[str]:
    """Without the "um" or "okay" at their start."""
    return list(dropwhile(PAUSES.__contains__, words))


def places_of(saying: str, words: list[str]) -> list[int]:
    """Wherever it begins among these words."""
    own = saying.split()
    return [at for at in range(len(words)) if words[at : at + len(own)] == own]


def words_and_stops(text: str) -> tuple[list[str], set[int]]:
    """Its words, and after how many of them each clause ends."""
    clauses = [words_of(clause) for clause in re.split(r"[.,;:!?]", text)]
    return [word for own in clauses for word in own], set(accumulate(map(len, clauses)))


@lru_cache(maxsize=1024)
def sayings(choice: Choice) -> tuple[str, ...]:
    """Each name, nickname and number of a choice, in the form that `words_of` gives."""
    texts = [*choice.words, *(() if choice.number is None else (str(choice.number),))]
    return tuple(dict.fromkeys(filter(None, map(saying_of, texts))))


def names_another(words: list[str], key: str, choices: tuple[Choice, ...]) -> bool:
    """Whether these words hold some other player's name or seat, as "Omar, no, Bob" does."""
    said = f" {' '.join(without_verb_will(words))} "
    own = [text for choice in choices if choice.key == key for text in sayings(choice)]
    others = (text for choice in choices if choice.person for text in sayings(choice))
    # "Mary" and "twenty" are no second answer within "Mary Jane" or "twenty one".
    return any(
        f" {text} " in said and not any(f" {text} " in f" {longer} " for longer in own)
        for text in others
    )


def without_verb_will(words: list[str]) -> list[str]:
    """So that "I will" names no Will."""
    pairs = zip(["", *words], words, strict=False)
    return [word for before, word in pairs if word != "will" or before not in _SUBJECTS]


def would_repeat(words: list[str], saying: str) -> bool:
    """Whether these words have begun again, and `saying` is what came next the first time."""
    length = len(saying.split())
    return any(_begins_again(words, at, length) for at in places_of(saying, words) if at)


def _begins_again(words: list[str], count: int, between: int) -> bool:
    """Whether the last `count` words repeat the first, at least `between` words on if garbled."""
    first, last = words[:count], words[-count:]
    if first == last:
        return True
    apart = len(words) >= 2 * count + between
    garbled = sum(one != other for one, other in zip(first, last, strict=True))
    return apart and garbled == 1 and first[-1] == last[-1]


def wakes(words: list[str]) -> bool:
    """Whether these words end by addressing the narrator, and not by speaking of it."""
    words = without_request(words)
    return words[-1:] == [WAKE] and not _ABOUT.intersection(words[-2:-1])


def without_request(words: list[str]) -> list[str]:
    """Without the "could you please" at their end."""
    while count := _ending_in(words, _REQUESTING):
        words = words[:-count]
    return words


def is_unfinished(words: list[str]) -> bool:
    """Whether these words change the meaning of a name or command that follows a pause."""
    denies = bool(words) and words[0] in ("not", "don't") and set(words[1:]) <= LEAD_INS
    return denies or wakes(words) or accuses(words)


def accuses(words: list[str]) -> bool:
    """Whether these words end in "I accuse", and not in "should I accuse"."""
    words = words[:-1] if words and words[-1] in (*COUNTING, *FILLERS) else words
    accusing = words[-2:-1] == ["i"] and words[-1] in _ACCUSING
    return accusing and not _ending_in(words[:-2], _SUPPOSING)


def words_before_cue(words: list[str]) -> int:
    """How many come before the first "I accuse" or "narrator". None do if neither is there."""
    cues = (at for at, word in enumerate(words) if word in (WAKE, *_ACCUSING))
    at = next(cues, 0)
    return at - (words[at - 1 : at] == ["i"])


def _ending_in(words: list[str], texts: tuple[str, ...]) -> int:
    """How many of the last words are one of the `texts`."""
    counts = range(min(len(words), 3), 0, -1)
    return next((count for count in counts if " ".join(words[-count:]) in texts), 0)
