"""Which names sound too much alike to be told apart in a whisper."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from voice_narrator.devices import Choice
from voice_narrator.hearing.phrases import number_name, saying_of, sayings, words_of
from voice_narrator.hearing.pronouncing import VOWELS, Phones, pronunciations

# A whisper has no voicing, so each of these pairs is one sound.
_UNVOICED = {"B": "P", "D": "T", "G": "K", "V": "F", "Z": "S", "DH": "TH", "JH": "CH", "ZH": "SH"}
_NEIGHBOURS = [
    set(group.split())
    for group in (
        *("M N NG", "T TH", "P T K", "S SH", "SH CH", "L R W"),
        *("AA AO AH", "AE EH", "AE AA", "AH IH EH", "IH IY", "UH UW OW", "AH ER"),
    )
]
_TOO_CLOSE, _LOOSELY = 0.2, 0.5  # of the length
_LIKE_A_NUMBER = 0.18  # Kevin and seven are further apart, and were never confused
# Words that people say by themselves, or after "kill" or "save", without meaning a player's name.
MUTTERED = (
    *("you", "me", "i", "we", "us", "him", "her", "them", "who", "what", "why", "when", "how"),
    *("yes", "yeah", "no", "oh", "um", "uh", "so", "okay", "right", "wait", "hi", "hey", "pass"),
)


def sound_alike(choices: Sequence[Choice]) -> list[tuple[Choice, Choice]]:
    """The pairs in which a name or nickname of one could be taken for the other or its number."""
    pairs = combinations(choices, 2)
    return [(one, other) for one, other in pairs if _is_like(one, other) or _is_like(other, one)]


def names_alike(choices: Sequence[Choice]) -> list[tuple[Choice, Choice]]:
    """As `sound_alike`, apart from the seat numbers."""
    return [
        (one, other)
        for one, other in combinations(choices, 2)
        if _is_like(one, replace(other, number=None)) or _is_like(other, replace(one, number=None))
    ]


def like_seat(player: Choice, seats: Iterable[int]) -> int | None:
    """Another seat whose number sounds like this player's name, as seven does Devon."""
    others = (seat for seat in seats if seat != player.number)
    close = (
        seat
        for seat in others
        if any(distance(name, number_name(seat)) <= _LIKE_A_NUMBER for name in player.words)
    )
    return next(close, None)


def everyday_twin(*names: str | None) -> str | None:
    """The muttered word that sounds just like one of these names, as "you" does Hugh."""
    twins = (word for name in names if name for word in MUTTERED if distance(name, word) == 0)
    return next(twins, None)


def resembles(text: str, choice: Choice) -> bool:
    return any(distance(text, saying) <= _TOO_CLOSE for saying in sayings(choice))


def loosely_alike(these: Sequence[str], those: Sequence[str]) -> bool:
    """Whether one of each could be the same name, misspelt or misheard."""
    return any(distance(one, other) <= _LOOSELY for one in these for other in those)


@lru_cache(maxsize=4096)
def sounds_apart(one: str, other: str) -> float:
    """How many sounds differ. Those that are easily confused count for less than one."""
    pairs = ((a, b) for a in pronunciations(one) for b in pronunciations(other))
    return min((_edits(a, b) for a, b in pairs), default=math.inf)


def distance(one: str, other: str) -> float:
    """From 0 for the same sounds to about 1 for none in common."""
    if words_of(one) == words_of(other):
        return 0.0
    pairs = ((a, b) for a in pronunciations(one) for b in pronunciations(other))
    return min((_edits(a, b) / max(len(a), len(b)) for a, b in pairs), default=1.0)


def _is_like(one: Choice, other: Choice) -> bool:
    return any(resembles(word, other) for word in one.words if not _is_number(word, one))


def _is_number(word: str, choice: Choice) -> bool:
    """Seats with no names are called by number, and no nickname can be offered for those."""
    numbered = sayings(Choice("", (), choice.number))
    return any(saying_of(word).endswith(name) for name in numbered)


def _edits(one: Phones, other: Phones) -> float:
    row = [float(length) for length in range(len(other) + 1)]
    for phone in one:
        above, row = row, [row[0] + 1]
        for at, rival in enumerate(other):
            row.append(min(above[at] + _swap(phone, rival), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def _swap(one: str, other: str) -> float:
    pair = {_UNVOICED.get(one, one), _UNVOICED.get(other, other)}
    if len(pair) == 1:
        return 0.0 if one == other else 0.1
    if pair == {"F", "TH"}:  # one sound in many accents, and nearly so in all
        return 0.2
    if any(pair <= group for group in _NEIGHBOURS):
        return 0.4
    # Two consonants in the same place still rhyme, as Rob and Bob do.
    return 1.0 if pair & VOWELS else 0.6
