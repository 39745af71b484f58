"""In noise Whisper falls back on common words: "bird" becomes three, and Mike becomes five."""

from dataclasses import replace

from voice_narrator.devices import Listening
from voice_narrator.hearing.evidence import HOPELESS, NEAR, Evidence
from voice_narrator.hearing.prompts import names_alone
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.scoring import scores

_CLEAR, _NOISY, _MUFFLED = 28.0, 22.0, 18.0  # decibels over the room
_MUFFLED_COST = 0.6
_POSSIBLE, _LEAD_OVER_NAMES = -4.5, 2.0  # log probabilities
_NAMES_FOLLOWED = 2


def in_noise(
    evidence: Evidence, clarity: float, reading: Reading, listening: Listening
) -> Evidence:
    """Mark a lone common word down. A name too, if the decoder was taught not to shun it."""
    key, odds, _ = evidence.leader()
    if key is None or not (evidence.common_word or reading.taught):
        return evidence
    muffled = min(1.0, max(0.0, (_CLEAR - clarity) / (_CLEAR - _MUFFLED)))
    cost = muffled * _MUFFLED_COST
    doubtful = evidence.common_word and clarity < _NOISY and odds - cost >= -NEAR
    if doubtful and _may_be_a_name(key, reading, listening):
        # Too far short to add up, since a second try would be misheard in the same way.
        cost = odds + 2 * NEAR
    return replace(evidence, odds={one: value - cost for one, value in evidence.odds.items()})


def _may_be_a_name(key: str, reading: Reading, listening: Listening) -> bool:
    """Whether somebody else's name comes close, once only names are expected."""
    prompt = names_alone(listening)
    if not prompt:
        return False
    again = reading.prompted(prompt, 3)
    choices = (one if one.key == key else replace(one, number=None) for one in listening.choices)
    named = Listening("answer", tuple(one for one in choices if one.person or one.key == key))
    found = scores(again, named)
    leaders = sorted(found, key=lambda one: -found[one].total)[: _NAMES_FOLLOWED + 1]
    hopeful = [one for one in leaders if found[one].total > _POSSIBLE]
    if not set(hopeful) - {key}:
        return False
    if again.explore([found[one].phrase for one in hopeful], further=1):
        found = scores(again, named)
    rivals = (score.total for one, score in found.items() if one != key and score.exact)
    return max(rivals, default=HOPELESS) > max(_POSSIBLE, found[key].total - _LEAD_OVER_NAMES)
