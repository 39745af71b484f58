"""A typed line to one of the offered choices. Doubt gives no choice at all."""

import unicodedata
from collections.abc import Sequence

from voice_narrator.devices import Choice

# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
)


def fold(text: str) -> str:
    """Without case, accents or spare spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    # Only accents: in other scripts a combining mark is part of the letter.
    bare = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return " ".join(bare.split())


def match_typed(line: str, choices: Sequence[Choice]) -> str | None:
    """The key meant by a number, a whole word, or the unique beginning of a name."""
    text = fold(line)
    if any(choice.key == text for choice in choices):
        return text
    if not text:
        return None
    whole = [choice for choice in choices if text in map(fold, choice.words)]
    begun = [
        choice for choice in choices if any(fold(word).startswith(text) for word in choice.words)
    ]
    if _people(whole):
        return _only(_people(whole))
    if text.isdecimal():
        return _only([choice for choice in choices if choice.key == (text.lstrip("0") or "0")])
    # "no" beside Nora could be either.
    return _only(begun if whole else _people(begun) or begun)


def _people(choices: list[Choice]) -> list[Choice]:
    return [choice for choice in choices if choice.person]


def _only(choices: list[Choice]) -> str | None:
    keys = {choice.key for choice in choices}
    return keys.pop() if len(keys) == 1 else None
