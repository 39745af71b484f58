"""Tells an accusation from talk of one: "if I accuse Ann", "I accused Ann", "Ann or Bob"."""

from collections.abc import Sequence
from typing import Literal

from voice_narrator.devices import Choice
from voice_narrator.hearing import phrases
from voice_narrator.hearing.pronouncing import pronunciations

_Kind = Literal["meant", "past", "talk"]

_DATING = frozenset(("yesterday", "last", "earlier", "before", "already"))
_RECALLING = frozenset(("yesterday", "earlier", "night", "round", "sorry"))
_LIKE_ANSWERS = frozenset(("to", "too", "for", "an"))
_REASONING = frozenset(("because", "since", "and", "of", "for", "she", "he", "they", "i", "please"))
_GROUPS = frozenset(("you", "them", "us", "the", "these", "those", "my", "our"))
_LIKE_ACCUSE = frozenset(
    ("excuse", "choose", "assume", "use", "refuse", "confuse", "amuse", "abuse")
)
# "I accuse Dan" and "I accused Dan" sound the same.
_HIDING_THE_TENSE = frozenset(("D", "T", "S", "Z", "SH", "CH", "JH", "TH"))


def is_only_mentioned(transcripts: Sequence[str], choices: Sequence[Choice]) -> bool:
    """One reading's wording is enough to tell. The tense is a faint sound, so all must agree."""
    names = [saying.split() for choice in choices for saying in phrases.sayings(choice)]
    kinds = [_kinds(text, names) for text in transcripts]
    if any("talk" in own and "meant" not in own for own in kinds):
        return True
    return all(own == {"past"} for own in kinds)


def gives_a_reason(text: str) -> bool:
    """Whether an accusation runs on, as in "I accuse Ann because she moved"."""
    words = phrases.words_of(text)
    ends = (at for at in range(2, len(words)) if phrases.accuses(words[:at]))
    return bool(_REASONING.intersection(words[next(ends, len(words)) + 1 : -1]))


def _kinds(text: str, names: list[list[str]]) -> set[_Kind]:
    """Of each "I accuse" in a transcript, and of each "I excuse" that might pass for one."""
    words, stops = phrases.words_and_stops(text)
    ends = (at for at in range(2, len(words) + 1) if phrases.accuses(words[at - 2 : at]))
    kinds = {_kind(words, at, stops, names) for at in ends}
    if _has_another_verb(words, names):
        kinds.add("talk")
    return kinds


def _has_another_verb(words: list[str], names: list[list[str]]) -> bool:
    return any(
        words[at - 1] == "i" and words[at] in _LIKE_ACCUSE and _name_opening(words[at + 1 :], names)
        for at in range(1, len(words))
    )


def _kind(words: list[str], at: int, stops: set[int], names: list[list[str]]) -> _Kind:
    name = _name_opening(words[at:], names)
    end = at + (len(name) or 1)
    following, *rest = words[end:] or [""]
    past = words[at - 1] == "accused"
    # It may begin the reason instead, stop or no stop: "I accuse Ann. Last night she moved."
    dated = following in _DATING and end not in stops and (past or stops & {end + 1, end + 2})
    recalled = past and _RECALLING.intersection(words[:at][-3:-2])
    undecided = following in ("and", "or") and _name_opening(rest, names)
    unnamed = end not in stops and _is_everyday_word(words[at:end], words[end:], names)
    if dated or recalled or undecided or unnamed or not phrases.accuses(words[:at]):
        return "talk"
    return "past" if past and _shows_the_tense(name) else "meant"


def _is_everyday_word(said: list[str], after: list[str], names: list[list[str]]) -> bool:
    """Whether it only sounds like a seat or a name: "one of you", "too soon", "an innocent"."""
    doubtful = " ".join(said) in _LIKE_ANSWERS or phrases.number_in(" ".join(said)) is not None
    if not doubtful or not after or _name_opening(after, names):
        return False
    return after[0] not in _REASONING or (after[0] == "of" and bool(_GROUPS & set(after[1:2])))


def _name_opening(words: list[str], names: list[list[str]]) -> list[str]:
    """The name or seat that these words begin with, and any "number" before it."""
    start = int(bool(words) and words[0] in phrases.COUNTING)
    ends = (start + len(name) for name in names if words[start : start + len(name)] == name)
    return words[: max(ends, default=0)]


def _shows_the_tense(name: list[str]) -> bool:
    firsts = {way[0] for way in pronunciations(" ".join(name))}
    return bool(firsts) and not firsts & _HIDING_THE_TENSE
