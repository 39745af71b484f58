"""What a recogniser makes of one utterance, and when that amounts to a pick."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from voice_narrator.devices import Listening

if TYPE_CHECKING:
    from voice_narrator.audio.finding import Sound

LEAD = 1.8  # of the winner's odds over the next choice's
NEAR = 0.6  # how far short two tries may each fall
HOPELESS = -30.0


@dataclass(frozen=True)
class Mentions:
    """What the transcripts say of the choices, whether or not it amounts to a pick."""

    named: frozenset[str] = frozenset()
    denied: frozenset[str] = frozenset()  # as in "not Ann"
    spoken_of: frozenset[str] = frozenset()  # those, and as in "how about Ann"
    corrects: bool = False  # it begins with "no" or "wait"
    withdraws: bool = False  # as "never mind" does
    goes_on: bool = False  # after a name, it would make a remark of it: "stop peeking", "is dead"


@dataclass(frozen=True)
class Evidence:
    # By key: log odds, set so that above zero it was this choice rather than other speech.
    odds: Mapping[str, float] = field(default_factory=dict)
    unfinished: bool = False  # it ends in "narrator", "I accuse" or "not": the rest may follow
    may_go_on: bool = False  # even if it is a pick, as "twenty" is before "two"
    spellings: tuple[str, ...] = ()  # learnt
    mentions: Mentions = Mentions()
    lone: bool = False  # nothing like "kill" came before the leader
    common_word: bool = False  # the leader is a lone number, "yes" or the like, and no name
    preceded: bool = False  # other words came before the command, so its start was not cut off
    wordless: bool = False  # it was music or a bump, and nobody spoke
    one_word: bool = False  # at most, as a misheard answer is and a conversation is not

    def leader(self) -> tuple[str | None, float, float]:
        """The likeliest key, its odds, and its lead over the next."""
        ranked = sorted(self.odds, key=self.odds.__getitem__, reverse=True)
        if not ranked:
            return None, HOPELESS, 0.0
        second = self.odds[ranked[1]] if len(ranked) > 1 else HOPELESS
        return ranked[0], self.odds[ranked[0]], self.odds[ranked[0]] - second


class Recogniser(Protocol):
    def weigh(self, sound: "Sound", listening: Listening) -> Evidence: ...


def verdict(now: Evidence, before: Evidence | None = None) -> str | None:
    """The key of a clear winner, or None for "not sure".

    An earlier try counts only if both nearly picked the same choice. A voice is misheard the same
    way each time, so two tries are worth less than their sum.
    """
    key, odds, lead = now.leader()
    if odds >= 0 and lead >= LEAD:
        return key
    if before is None:
        return None
    earlier_key, earlier_odds, earlier_lead = before.leader()
    near = min(odds, earlier_odds) >= -NEAR and min(lead, earlier_lead) >= LEAD - NEAR
    return key if key == earlier_key and near and lead + earlier_lead >= 1.5 * LEAD else None
