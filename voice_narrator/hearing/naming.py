"""What players are called aloud: Bob for Bob Jones or Robert, and a Tom who could be either."""

# ruff: noqa: SIM905 - lists of words read better as words

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import dropwhile

from voice_narrator.devices import WHICH, Choice
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import distance, everyday_twin, resembles
from voice_narrator.hearing.nicknames import nicknames_of

_TITLES = frozenset(
    "mr mrs ms miss mister dr doctor prof professor sir lady lord captain the a my our "
    "uncle aunt auntie aunty cousin grandma grandpa granny nana baby "
    "big little small tall short old young new other".split()
)
_NO_NAMES = frozenset(
    (*phrases.PICKING, *phrases.COUNTING, *phrases.DENIALS, phrases.WAKE, "nobody", "myself")
)
_LIKE_A_SEAT = 0.3  # a number is in the prompt and a guess is not, so it attracts from further off
_ASIDE = re.compile(r"[(\[].*?[)\]]")


def short_name(name: str) -> str | None:
    """The given name in "Bob Jones", "Uncle Bob" or "Bob (host)". None if that is all of it."""
    parts = [part.strip(".,!?") for part in _ASIDE.sub(" ", name).split() if phrases.words_of(part)]
    first = next(dropwhile(lambda part: part.casefold() in _TITLES, parts), "")
    spoken = phrases.saying_of(first)
    is_a_name = len(spoken) > 1 and spoken not in _NO_NAMES and not spoken.endswith("'s")
    is_part = spoken != phrases.saying_of(name)
    return first if is_a_name and is_part and phrases.number_in(spoken) is None else None


def seated(seat: int, *names: str | None) -> Choice:
    """A player by their name, and then any other ways to say it."""
    return Choice(str(seat), tuple(dict.fromkeys(filter(None, names))), seat, person=True)


@lru_cache(maxsize=8)
def with_short_names(players: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Each one's first word is their name. A short one that could be another's is `shared`."""
    return _with_nicknames(_with_given_names(players))


def with_unclear_names(choices: Sequence[Choice]) -> tuple[Choice, ...]:
    """A name that is not listened for would be taken for the nearest one that is."""
    taken = {saying for one in choices for saying in phrases.sayings(one)}
    shared = dict.fromkeys(name for one in choices for name in one.shared)
    unclear = tuple(name for name in shared if phrases.saying_of(name) not in taken)
    return (*choices, Choice(WHICH, unclear, person=True)) if unclear else tuple(choices)


def _with_given_names(players: tuple[Choice, ...]) -> tuple[Choice, ...]:
    shorts = {one: short for one in players if one.words and (short := short_name(one.words[0]))}
    whole = {saying for one in players for saying in phrases.sayings(one)}

    def called(player: Choice) -> Choice:
        short = shorts.get(player)
        if short is None or phrases.saying_of(short) in whole:
            return player
        others = Choice("", tuple(text for one, text in shorts.items() if one != player))
        if everyday_twin(short) or resembles(short, others):
            return replace(player, shared=(*player.shared, short))
        return replace(player, words=(*player.words, short))

    return tuple(map(called, players))


def _with_nicknames(players: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Friends say Tim whatever the host typed, and unless that is expected it is heard as ten."""
    known = {phrases.saying_of(name) for one in players for name in _names(one)}
    guesses = {one.key: _guesses(one, known) for one in players}
    everyone = [replace(one, words=_names(one) + guesses[one.key]) for one in players]

    def called(player: Choice) -> Choice:
        own, others = guesses[player.key], [one for one in everyone if one.key != player.key]
        shared = tuple(name for name in own if any(_may_be(name, one) for one in others))
        guessed = tuple(name for name in own if name not in shared)
        words = player.words + guessed
        return replace(player, words=words, shared=player.shared + shared, guessed=guessed)

    return tuple(map(called, players))


def _guesses(player: Choice, known: set[str]) -> tuple[str, ...]:
    found = dict.fromkeys(short for name in _names(player) for short in nicknames_of(name))
    return tuple(short for short in found if phrases.saying_of(short) not in known)


def _names(player: Choice) -> tuple[str, ...]:
    return player.words + player.shared


def _may_be(name: str, other: Choice) -> bool:
    seat = phrases.number_name(other.number or 0)
    return resembles(name, other) or distance(name, seat) <= _LIKE_A_SEAT
