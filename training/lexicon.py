"""Words to say and to offer. Both come from one stock, or a common word would give itself away."""

# ruff: noqa: SIM905 - lists of words read better as words

import random
from collections import defaultdict

from training import texts
from voice_narrator.hearing.phrases import number_in, number_name
from voice_narrator.hearing.pronouncing import Phones
from voice_narrator.hearing.whisper import Vocabulary

# The hearing benchmark's recorded words, which are never drawn as a lone word or a name.
HELD_OUT = frozenset(
    "bed bird cat dog down go happy house left marvin off on right sheila stop tree up wow".split()
)
NO_NAMES = tuple("um uh yes no pass done nobody oh yeah narrator".split())
_COMMON_SHARE = 0.6


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.sounds = {
            word: phones
            for word, phones in texts.dictionary().items()
            if word.isalpha() and 2 <= len(word) <= 8 and 2 <= len(phones) <= 7
            if len(vocabulary.tokens(f" {word.title()}")) <= 2
        }
        usable = set(self.sounds) - HELD_OUT
        self.common = usable.intersection(map(str.lower, texts.common_words(vocabulary)))
        self._common = sorted(self.common)
        self._rare = sorted(word for word in usable - self.common if len(self.sounds[word]) <= 5)
        self._fitting: dict[Phones, list[str]] = defaultdict(list)
        for word in self._common + self._rare:
            for pattern in _patterns(self.sounds[word]):
                self._fitting[pattern].append(word)
        near_numbers = (self.near(number_name(number)) for number in range(1, 11))
        self._near_numbers = [sorted(self.common.intersection(near)) for near in near_numbers]

    def name(self, draw: random.Random) -> str:
        return draw.choice(self._common if draw.random() < _COMMON_SHARE else self._rare)

    def common_word(self, draw: random.Random) -> str:
        return draw.choice(self._common)

    def said(self, draw: random.Random) -> str:
        """A number, a word one sound from a number, a plain answer or hum, or a name."""
        number = number_name(draw.randrange(11 if draw.random() < 0.8 else 31))
        near_number = draw.choice(draw.choice(self._near_numbers))
        kinds = number, near_number, draw.choice(NO_NAMES), self.name(draw)
        return draw.choices(kinds, (19, 14, 9, 58))[0]

    def near(self, word: str) -> list[str]:
        """The words, numbers apart, that have one sound more, less or different."""
        own = self.sounds.get(word)
        found = {one for pattern in _patterns(own) for one in self._fitting[pattern]} if own else ()
        return sorted(one for one in found if self.sounds[one] != own and number_in(one) is None)


def _patterns(phones: Phones) -> set[Phones]:
    places = range(len(phones) + 1)
    return {(*phones[:at], "*", *phones[at + width :]) for at in places for width in (0, 1)}
