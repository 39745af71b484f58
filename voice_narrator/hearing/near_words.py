"""Words that nobody offered but that sound like an answer: "what" for one, "um" for Ann."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from voice_narrator.devices import Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import sounds_apart
from voice_narrator.hearing.reading import Reading

_LOOKED_AT = 12  # of the likeliest first words
# The lead in log probability that an answer needs over a word up to so many sounds away.
# A number that was really said leaves its neighbours far behind. A rare name does not.
# The very nearest differ only in voicing, which a whisper does not have.
_NUMBER_LEADS = ((0.2, 0.0), (0.4, 4.0), (0.6, 0.5), (math.inf, -1.5))
_HESITATION_LEAD = 0.5


def lead_over_near_words(
    saying: str, readings: Sequence[Reading], listening: Listening
) -> Literal["clear", "narrow", "none"]:
    offered = {text for choice in listening.choices for text in phrases.sayings(choice)}
    number = next((n for n in range(100) if phrases.number_name(n) == saying), None)
    likely = {text.strip().lower() for one in readings for text in one.likeliest(_LOOKED_AT)}
    others = {word for word in likely - offered if word.isalpha() and len(word) > 1}
    same = {word for word in others if sounds_apart(word, saying) == 0}
    own = _score(readings, {saying, *same, *(() if number is None else (str(number),))})
    too_short = [
        lead
        for word in others - same
        if (lead := own - _score(readings, {word})) < _needed(word, saying, number is not None)
    ]
    return "clear" if not too_short else "narrow" if min(too_short) > 0 else "none"


def _needed(word: str, saying: str, is_number: bool) -> float:
    needed = _HESITATION_LEAD if word in phrases.FILLERS else -math.inf
    if not is_number:
        return needed
    apart = sounds_apart(word, saying)
    return max(needed, next(lead for most, lead in _NUMBER_LEADS if apart <= most))


def _score(readings: Sequence[Reading], words: set[str]) -> float:
    """Of beginning like any of these words, averaged over the readings."""
    forms = {form for word in words for form in (word, word.title())}
    return fmean(_beginning(reading, forms) for reading in readings)


def _beginning(reading: Reading, forms: set[str]) -> float:
    firsts = {reading.vocabulary.tokens(f" {form}")[:1] for form in forms}
    return math.log(sum(math.exp(reading.price(first)[0]) for first in firsts))
