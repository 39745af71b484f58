"""Words that nobody offered but that sound like an answer: "what" for one, "um" for Ann."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from voice_narrator.devices import Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import sounds_apart
from voice_narrator.hearing.evidence import HOPELESS
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.whisper import Tokens

_LOOKED_AT = 12  # of the likeliest first words
# The lead in log probability that an answer needs over a word up to so many sounds away.
# A number that was really said leaves its neighbours far behind. A rare name does not.
# The very nearest differ only in voicing, which a whisper does not have.
_TWINS = 0.2
_NUMBER_LEADS = ((_TWINS, 0.0), (0.4, 4.0), (0.6, 0.5), (math.inf, -1.5))
# A taught decoder gives rare words their due, such as Juan beside one and "free" beside three.
_TAUGHT_NUMBER_LEADS = ((_TWINS, -1.5), (0.4, 1.5), *_NUMBER_LEADS[2:])
_HESITATION_LEAD = 0.5
_UNRIVALLED = 5.0
_HUMS = {"um", "umm", "uh", "er", "erm", "hm", "hmm", "mm", "ah", "oh", "eh", "huh"}
_BEFORE_A_NAME = {*phrases.FILLERS, *phrases.PICKING, *phrases.COUNTING}  # "kill" is not yet Jill
_EAGER_LEAD = 0.0  # the multilingual editions favour what is offered, so there a name must lead too
_PRONOUNS = {"he", "she", "him", "her", "them", "you", "me", "us", "it", "that", "this"}
_PRONOUN_LEAD = 2.0
_SUPPOSING = {"should", "shall", "if"}
_MAYBE_SUPPOSED = -4.5  # a taught decoder puts them far lower before a plain "I"

Lead = Literal["clear", "narrow", "none"]
Wording = tuple[Reading, Tokens, int]  # a lead-in and a name, and where the name starts


def lead_over_near_words(saying: str, readings: Sequence[Reading], listening: Listening) -> Lead:
    leads, over_hums = _leads(saying, readings, listening)
    eager = all(one.vocabulary.multilingual and not one.taught for one in readings)
    taught = all(one.taught for one in readings)
    needed = {word: _needed(word, saying, eager=eager, taught=taught) for word in leads}
    too_short = [lead for word, lead in leads.items() if lead < needed[word]]
    if over_hums < _HESITATION_LEAD:
        too_short.append(over_hums)
    return "clear" if not too_short else "narrow" if min(too_short) > 0 else "none"


def lead_over_pronouns(wordings: Sequence[Wording]) -> Lead:
    """A player who points says "kill him", which is close to Kim."""
    leads = []
    for reading, phrase, start in wordings:
        lead_in, own = phrase[:start], {phrase[start : start + 1]}
        pronouns = _firsts(reading, _PRONOUNS) - own
        leads.append(_chance(reading, own, lead_in) - _chance(reading, pronouns, lead_in))
    lead = fmean(leads or [math.inf])
    return "clear" if lead >= _PRONOUN_LEAD else "narrow" if lead >= _HESITATION_LEAD else "none"


def may_be_supposed(wordings: Sequence[Wording]) -> bool:
    """Whether "so I accuse Ann" might have been "should I accuse Ann"."""
    chances = []
    for reading, phrase, start in wordings:
        subjects = [at for at in range(start) if phrase[at : at + 1] in _firsts(reading, {"i"})]
        if reading.taught and subjects:
            # In place of the "I", of the word before it, or of one before a comma.
            places = range(max(0, subjects[-1] - 2), subjects[-1] + 1)
            supposing = _firsts(reading, _SUPPOSING)
            chances.append(max(_chance(reading, supposing, phrase[:at]) for at in places))
    return fmean(chances or [HOPELESS]) > _MAYBE_SUPPOSED


def is_rivalled(saying: str, reading: Reading, listening: Listening) -> bool:
    """Whether a word one sound away is likely enough to be worth a second opinion."""
    leads, _ = _leads(saying, [reading], listening)
    return any(
        lead < _UNRIVALLED and sounds_apart(word, saying) <= 1 for word, lead in leads.items()
    )


def is_twin(word: str, saying: str) -> bool:
    """Whether a whisper cannot tell them apart."""
    return sounds_apart(word, saying) <= _TWINS


def _leads(
    saying: str, readings: Sequence[Reading], listening: Listening
) -> tuple[dict[str, float], float]:
    """Over each likely word, and over the hums, which have no one spelling and count as a sum."""
    offered = {text for choice in listening.choices for text in phrases.sayings(choice)}
    number = phrases.number_in(saying)
    likely = {text.strip().lower() for one in readings for text in one.likeliest(_LOOKED_AT)}
    others = {word for word in likely - offered if word.isalpha() and len(word) > 1}
    same = {word for word in others if sounds_apart(word, saying) == 0}
    meant = {saying, *same, *(() if number is None else (str(number),))}
    own = _score(readings, meant, set())
    leads = {word: own - _score(readings, {word}, meant) for word in others - same}
    return leads, own - _score(readings, _HUMS, meant)


def _needed(word: str, saying: str, *, eager: bool, taught: bool) -> float:
    needed = _HESITATION_LEAD if word in _BEFORE_A_NAME else -math.inf
    if phrases.number_in(saying) is None:
        return max(needed, _EAGER_LEAD) if eager else needed
    apart = sounds_apart(word, saying)
    leads = _TAUGHT_NUMBER_LEADS if taught else _NUMBER_LEADS
    return max(needed, next(lead for most, lead in leads if apart <= most))


def _score(readings: Sequence[Reading], words: set[str], unlike: set[str]) -> float:
    """Of beginning like any of the `words` and none of `unlike`, averaged over the readings.

    "Eighth" may begin with the token for "Eight", which must not count against eight itself.
    """
    return fmean(_chance(one, _firsts(one, words) - _firsts(one, unlike)) for one in readings)


def _firsts(reading: Reading, words: set[str]) -> set[Tokens]:
    forms = {form for word in words for form in (word, word.title())}
    return {reading.vocabulary.tokens(f" {form}")[:1] for form in forms}


def _chance(reading: Reading, firsts: set[Tokens], lead_in: Tokens = ()) -> float:
    total = sum(math.exp(reading.price(lead_in + first, len(lead_in))[0]) for first in firsts)
    return math.log(total) if total else HOPELESS
