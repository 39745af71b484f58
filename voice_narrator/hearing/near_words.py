"""Words that nobody offered but that sound like an answer: "what" for one, "um" for Ann."""

import math
from collections.abc import Sequence
from statistics import fmean

from voice_narrator.devices import Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import sounds_apart
from voice_narrator.hearing.reading import Reading

_LOOKED_AT = 12  # of the likeliest first words
# The lead in log probability that an answer needs over a word up to so many sounds away.
# A number that was really said leaves its neighbours far behind. A rare name does not.
# The very nearest differ only in voicing, which a whisper does not have.
_NUMBER_LEADS = ((0.2, 0.0), (0.4, 3.0), (0.6, 0.5), (math.inf, -1.5))
_HESITATION_LEAD = 0.5


def could_be_another_word(saying: str, readings: Sequence[Reading], listening: Listening) -> bool:
    offered = {text for choice in listening.choices for text in phrases.sayings(choice)}
    number = next((n for n in range(100) if phrases.number_name(n) == saying), None)
    likely = {text.strip().lower() for one in readings for text in one.likeliest(_LOOKED_AT)}
    others = {word for word in likely - offered if word.isalpha() and len(word) > 1}
    same = {word for word in others if sounds_apart(word, saying) == 0}
    own = _score(readings, {saying, *same, *(() if number is None else (str(number),))})
    for word in others - same:
        needed = _HESITATION_LEAD if word in phrases.FILLERS else -math.inf
        if number is not None:
            apart = sounds_apart(word, saying)
            needed = max(needed, next(lead for most, lead in _NUMBER_LEADS if apart <= most))
        if own - _score(readings, {word}) < needed:
            return True
    return False


def _score(readings: Sequence[Reading], words: set[str]) -> float:
    """Of beginning like any of these words, averaged over the readings."""
    forms = {form for word in words for form in (word, word.title())}
    firsts = {readings[0].vocabulary.tokens(f" {form}")[:1] for form in forms}
    return fmean(
        math.log(sum(math.exp(one.price(first)[0]) for first in firsts)) for one in readings
    )
