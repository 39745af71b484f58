"""Whether a pick still stands, after more was said that picked nobody.

A change of mind that is missed would kill the wrong player. A pick that is dropped costs a beat.
"""

from typing import NamedTuple

from voice_narrator.audio.finding import Utterance
from voice_narrator.audio.levels import loudest
from voice_narrator.devices import UNDO, WHICH, Listening
from voice_narrator.hearing.evidence import NEAR, Evidence

_CORRECTION_SECONDS = 1.5  # with the margins, the pause allowed in "Omar ... no"
_MAYBE_ANOTHER = -2.0  # odds; two missed picks in three reach them, and one other word in thirty
_FAINTEST = 1 / 16  # of the pick's power; talk next door is full of "no" and near misses


class _Pick(NamedTuple):
    key: str
    end: float
    power: float
    evidence: Evidence


class SecondThoughts:
    """For the answers to one question."""

    def __init__(self) -> None:
        self._pick: _Pick | None = None

    def note(self, key: str, evidence: Evidence, answer: Utterance, listening: Listening) -> None:
        may_fall = listening.is_pick(key) or (listening.offers(key) and listening.is_hushed)
        if may_fall and key != WHICH:
            self._pick = _Pick(key, answer.end, loudest(answer.sound), evidence)
        elif listening.offers(key) or key == UNDO:
            self._pick = None

    def take_back(
        self, evidence: Evidence, remark: Utterance, listening: Listening, *, amid_talk: bool
    ) -> bool:
        """True once for each pick that falls."""
        pick = self._pick
        if pick is None or loudest(remark.sound) < _FAINTEST * pick.power:
            return False
        # Later, a "no" or a "sorry" may be anybody's.
        is_prompt = remark.start - pick.end < _CORRECTION_SECONDS
        is_corrected = is_prompt and (evidence.mentions.corrects or pick.evidence.may_go_on)
        # With eyes open, players speak of each other without meaning a pick.
        may_change = listening.is_hushed and not (listening.gathers or remark.within_din)
        is_doubted = may_change and (
            _doubts(pick.key, evidence, listening, amid_talk)
            or (is_prompt and not amid_talk and _was_only_named(pick, evidence))
        )
        if is_corrected or is_doubted:
            self._pick = None
        return self._pick is None


def _was_only_named(pick: _Pick, remark: Evidence) -> bool:
    """As a sleeper names a neighbour in "Omar, ... stop peeking"."""
    return pick.evidence.lone and remark.mentions.goes_on and pick.key not in remark.mentions.named


def _doubts(key: str, evidence: Evidence, listening: Listening, amid_talk: bool) -> bool:
    mentions, (leader, odds, _) = evidence.mentions, evidence.leader()
    others = {choice.key for choice in listening.choices} - {key} - mentions.denied
    maybe_another = leader in others and odds >= (-NEAR if amid_talk else _MAYBE_ANOTHER)
    is_withdrawn = mentions.withdraws or key in mentions.denied
    return is_withdrawn or maybe_another or bool(others & mentions.named)
