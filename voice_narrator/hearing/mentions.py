"""Whom a transcript names or rules out, and whether it takes something back."""

import re
from collections.abc import Iterator, Sequence

from voice_narrator.devices import Choice
from voice_narrator.hearing import phrases
from voice_narrator.hearing.evidence import Mentions
from voice_narrator.hearing.pronouncing import homophones
from voice_narrator.hearing.sentences import denies, qualifies

_CORRECTING = re.compile(
    r"(?:no|nope|wait|sorry|oops|actually|i mean|i meant|hang on|maybe not|definitely not)\b"
)
_WITHDRAWING = re.compile(
    r"\b(?:not (?:her|him)|never ?mind|scratch|forget (?:that|it)|cancel|changed? (?:my|our) minds?"
    r"|take (?:that|it) back|someone else|somebody else)\b"
)
_ENDORSING = re.compile(
    r"(?:yes|yeah|yep|please|thanks?|because|cause|definitely|obviously|for sure|of course|good"
    r"|(?:i|we) (?:think|guess|suppose|reckon|said)|that's (?:it|right|my|our)|i[st]'?s? (?:my|our)"
    r"|must|has to|dies|tonight|again|done|h[ae]+h?)\b"
)
_UNITS_OF_TIME = frozenset(("sec", "second", "seconds", "minute", "minutes", "moment"))


def mentions_in(transcripts: Sequence[list[str]], choices: Sequence[Choice]) -> Mentions:
    """One reading is enough for each but the last, since it may make words of a breath."""
    found = [
        (choice.key, before)
        for words in map(phrases.without_verb_will, transcripts)
        for choice in choices
        for before in _before_each_mention(words, choice)
    ]
    return Mentions(
        named=frozenset(key for key, before in found if not denies(before)),
        denied=frozenset(key for key, before in found if denies(before)),
        spoken_of=frozenset(key for key, before in found if qualifies(before)),
        corrects=any(map(corrects, transcripts)),
        withdraws=any(_WITHDRAWING.search(" ".join(words)) for words in transcripts),
        goes_on=all(map(_goes_on, transcripts)),
    )


def corrects(words: list[str]) -> bool:
    """Whether these words begin by taking back what was said before them."""
    said = " ".join(phrases.after_pauses(words))
    return bool(_CORRECTING.match(said) or _WITHDRAWING.match(said))


def _goes_on(words: list[str]) -> bool:
    said = phrases.after_pauses(words)
    is_a_remark = len(set(said)) > 1 or not _UNITS_OF_TIME.isdisjoint(said)
    return is_a_remark and not _ENDORSING.match(" ".join(said))


def _before_each_mention(words: list[str], choice: Choice) -> Iterator[list[str]]:
    for saying in phrases.sayings(choice):
        if phrases.number_in(saying) is None:
            spellings = (saying, *homophones(saying))
            places = [at for text in spellings for at in phrases.places_of(text, words)]
        else:
            length, found = len(saying.split()), phrases.places_of(saying, words)
            places = [at for at in found if _is_a_seat(words[:at], words[at + length :])]
        yield from (words[:at] for at in places)


def _is_a_seat(before: list[str], after: list[str]) -> bool:
    """Unlike the number in "which one" or "wait one second"."""
    if before and before[-1] in phrases.COUNTING:
        return True
    return after[:1] == ["instead"] or (not after and (corrects(before) or qualifies(before)))
