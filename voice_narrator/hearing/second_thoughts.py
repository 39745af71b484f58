"""Whether a night's pick still stands, after more was said that picked nobody.

A change of mind that is missed would kill the wrong player. A pick that is dropped costs a beat.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from voice_narrator.devices import Choice
from voice_narrator.hearing import phrases
from voice_narrator.hearing.evidence import NEAR, Evidence, Mentions
from voice_narrator.hearing.pronouncing import homophones
from voice_narrator.hearing.sentences import denies

_CORRECTION_SECONDS = 1.5  # with the margins, the pause allowed in "Omar ... no"
_MAYBE_ANOTHER = -2.0  # odds; two missed picks in three reach them, and one other word in thirty
_FAINTEST = 1 / 16  # of the pick's power; talk next door is full of "no" and near misses
_CORRECTING = re.compile(
    r"(?:no|nope|wait|sorry|oops|actually|i mean|i meant|hang on|maybe not|definitely not)\b"
)
_WITHDRAWING = re.compile(
    r"\b(?:not (?:her|him)|never ?mind|scratch|forget (?:that|it)|cancel|changed? (?:my|our) minds?"
    r"|take (?:that|it) back|someone else|somebody else)\b"
)


@dataclass(frozen=True)
class StandingPick:
    key: str | None = None
    until: float = -math.inf  # when it had been said
    may_go_on: bool = False
    power: float = 0.0

    def is_within_reach(self, power: float) -> bool:
        """Whether a sound is loud enough to come from whoever picked, or from a partner."""
        return power > _FAINTEST * self.power

    def is_corrected(self, evidence: Evidence, start: float) -> bool:
        """Later, a "no" or a "sorry" may be anybody's."""
        is_prompt = start - self.until < _CORRECTION_SECONDS
        return is_prompt and (evidence.mentions.corrects or self.may_go_on)

    def is_in_doubt(self, evidence: Evidence, offered: set[str], *, amid_talk: bool) -> bool:
        if self.key is None:
            return False
        mentions, (leader, odds, _) = evidence.mentions, evidence.leader()
        others = offered - {self.key} - mentions.denied
        maybe_another = leader in others and odds >= (-NEAR if amid_talk else _MAYBE_ANOTHER)
        withdrawn = mentions.withdraws or self.key in mentions.denied
        return withdrawn or maybe_another or bool(others & mentions.named)


def mentions_in(transcripts: Sequence[list[str]], choices: Sequence[Choice]) -> Mentions:
    """One reading is enough for each."""
    found = [
        (choice.key, denies(before))
        for words in transcripts
        for choice in choices
        for before in _before_each_mention(words, choice)
    ]
    return Mentions(
        named=frozenset(key for key, denied in found if not denied),
        denied=frozenset(key for key, denied in found if denied),
        corrects=any(map(corrects, transcripts)),
        withdraws=any(_WITHDRAWING.search(" ".join(words)) for words in transcripts),
    )


def corrects(words: list[str]) -> bool:
    """Whether these words begin by taking back what was said before them."""
    said = " ".join(dropwhile(phrases.PAUSES.__contains__, words))
    return bool(_CORRECTING.match(said) or _WITHDRAWING.match(said))


def _before_each_mention(words: list[str], choice: Choice) -> Iterator[list[str]]:
    for saying in phrases.sayings(choice):
        is_seat = phrases.number_in(saying) is not None
        spellings = [text.split() for text in (saying, *(() if is_seat else homophones(saying)))]
        for at in range(len(words)):
            before, after = words[:at], words[at + len(spellings[0]) :]
            is_written = any(words[at : at + len(own)] == own for own in spellings)
            if is_written and (not is_seat or _is_a_seat(before, after)):
                yield before


def _is_a_seat(before: list[str], after: list[str]) -> bool:
    """Unlike the number in "which one" or "wait one second"."""
    if before and before[-1] in phrases.COUNTING:
        return True
    return after[:1] == ["instead"] or (not after and (corrects(before) or denies(before)))
