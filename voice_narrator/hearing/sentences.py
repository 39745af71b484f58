"""What may come around an answer. "I want to kill two" is a pick, and "I want to" is none."""

# ruff: noqa: SIM905 - lists of words read better as words

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile

from voice_narrator.devices import Choice
from voice_narrator.hearing import phrases
from voice_narrator.hearing.phrases import (
    AFTER_COUNTS,
    BEFORE_COUNTS,
    COUNTING,
    LEAD_INS,
    PAUSES,
    PICKING,
    POINTING,
    SIGN_OFFS,
    number_in,
)

_LAST_WORDS = frozenset((*(text.split()[-1] for text in PICKING), *COUNTING, *POINTING))
_LAST_BEFORE_COUNTS = _LAST_WORDS | {text.split()[-1] for text in BEFORE_COUNTS}
# The start of a longer sentence, which only sounds like a number.
_UNFINISHED = {("want", "two"), ("like", "two"), ("vote", "two"), ("vote", "four")}
_BEFORE_PASS = frozenset("i we i'll we'll i'd we'd will would to gonna wanna let's just".split())
# Their words are too common to stand in any order, as `LEAD_INS` may.
_SET_PHRASES = re.compile(
    "(?:(?:i|we) suspect|(?:(?:let's|i'll|we'll) )?(?:look into|get rid of|take out)"
    "|(?:let's|i'll|we'll) (?:do|have)|it has to be|please (?:kill|save|check|protect)"
    "|(?:i'm|we're) (?:killing|saving|checking|protecting|picking|choosing)"
    "|(?:can|could) i (?:please )?(?:save|check|protect|heal|investigate)"
    "|(?:i|we) already said|still|i'm in"
    # "Sorry, Ann" and "wait, Ann" may be said to Ann.
    "|(?:(?:no|sorry|wait) )?(?:actually|i meant?|on second thoughts?"
    "|(?:change|switch)(?: it| that)? to|make (?:it|that)))"
    f"(?P<seat> (?:{'|'.join(COUNTING)}))?"
)
# "Except" is often written "accept".
_DENYING = frozenset("not don't can't cannot won't shouldn't never but except accept".split())
# After these a player is only spoken of: "anyone but Ann", "how about Ann", "who's seven".
_QUALIFYING = _DENYING.union("or about next beside of who who's whose where where's".split())
_INQUIRY = re.compile(
    r"is (?P<about>.+?) (?:(?:in )?the |a )?(?:mafia|mafioso|guilty|killer|murderer)(?: is.*)?"
)
_TRAILING = PAUSES | SIGN_OFFS | AFTER_COUNTS | {"thank"}


def leads_in(words: list[str]) -> bool:
    """Whether some answer may follow these words."""
    return set(words) <= LEAD_INS or _set_phrase(words) is not None


def may_precede(words: list[str], saying: str, *, counted: bool) -> bool:
    """Whether `saying` is an answer after these words, which must pass `leads_in`."""
    if phrase := _set_phrase(words):
        # "Let's do one" and "get rid of two" name no seat.
        return bool(phrase["seat"]) == (number_in(saying) is not None)
    begun = phrases.after_pauses(words)
    meant = [word for word in begun if word not in PAUSES or word == "so"]  # "I think so too"
    if not meant or (saying == "pass" and meant[-1] in _BEFORE_PASS):
        return True
    if " ".join(meant).endswith(("we are", "we're")) and saying in ("ready", "done"):
        return True
    # Or Devon would be a rival of "number seven".
    if meant[-1] in ("number", "seat") and number_in(saying) is None:
        return False
    last_words = _LAST_BEFORE_COUNTS if counted else _LAST_WORDS
    return meant[-1] in last_words and (meant[-1], saying) not in _UNFINISHED


def rules_out(words: list[str], saying: str) -> bool:
    """Whether a transcript denies `saying`. By its score, "not two" is close to "number two"."""
    befores = [words[:at] for at in phrases.places_of(saying, words) if at]
    return any(qualifies(before) or (saying == "one" and _is_idiom(before)) for before in befores)


def qualifies(before: list[str]) -> bool:
    """Whether a name after these words would be no pick."""
    # Before a pause, "I don't want to" is written "I don't want two".
    words = [*before[:-1], "to"] if before[-2:] in (["want", "two"], ["next", "two"]) else before
    is_asked = words[-2:] == ["is", "it"]
    return is_asked or (_last_meant(words) in _QUALIFYING and not leads_in(words))


def denies(before: list[str]) -> bool:
    """Whether these words deny the answer that follows them."""
    return _last_meant(before) in _DENYING


def inquires(words: list[str]) -> int:
    """How many words stand for the player in "is Ann the Mafia?". Zero for any other sentence."""
    inquiry = _INQUIRY.fullmatch(" ".join(phrases.after_pauses(words)))
    return len(inquiry["about"].split()) if inquiry else 0


def may_go_on(words: list[str], choices: Iterable[Choice]) -> bool:
    """Whether these words end in the start of another answer, as "twenty" or "Mary" may."""
    said = f" {' '.join(words)}"
    return any(
        said.endswith(f" {start}") and start not in ("no", *COUNTING, *own)
        for own in map(phrases.sayings, choices)
        for start in (saying.rsplit(" ", 1)[0] for saying in own)
    )


def runs_on(transcripts: Sequence[list[str]], sayings: Sequence[str]) -> bool:
    """Whether two readings go on with the same word, as in "Mark, stop it". One may invent it."""
    if any(map(inquires, transcripts)):
        return False
    following = {_word_after(words, sayings) for words in transcripts}
    return len(transcripts) > 1 and len(following) == 1 and following != {""}


def _last_meant(words: list[str]) -> str:
    return next((word for word in reversed(words) if word not in LEAD_INS), "")


def _set_phrase(words: list[str]) -> re.Match[str] | None:
    return _SET_PHRASES.fullmatch(" ".join(word for word in words if word not in PAUSES))


def _word_after(words: list[str], sayings: Sequence[str]) -> str:
    """The one right after the answer, unless it is a courtesy or a repeat."""
    own = {word for saying in sayings for word in saying.split()}
    start = next((at for at, word in enumerate(words) if word in own), len(words))
    word = next(dropwhile(own.__contains__, words[start:]), "")
    return "" if word in _TRAILING or word in words[:start] else word


def _is_idiom(before: list[str]) -> bool:
    """Whether "one" is no number here: "no one", or "pick one", as a partner might urge."""
    urged = before[-1] in ("pick", "choose") and not {"i", "we"}.intersection(before)
    return urged or before[-1] == "no"
