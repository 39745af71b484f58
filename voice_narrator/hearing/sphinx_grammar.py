"""What may be said, as the states and arcs of a PocketSphinx grammar."""

from collections.abc import Sequence

from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.pronouncing import CONSONANTS, VOWELS

# From, to, likelihood, and any word that is said on the way.
Arc = tuple[int, int, float, str] | tuple[int, int, float]

START, _FILLED, _VERB, _COUNT, WOKEN, DENIED, SAID, END = range(8)
PHONES = sorted(VOWELS | CONSONANTS)
_PHONE_ODDS = 1e-4


def lead_ins(listening: Listening) -> list[tuple[int, int, float, str]]:
    """The phrases that may come before an answer."""
    ways: list[tuple[int, int, float, Sequence[str]]] = [
        (_VERB, _COUNT, 0.01, phrases.COUNTING),
        (START, WOKEN, 1.0, [phrases.WAKE] if listening.commands else []),
    ]
    if listening.mode == "talk":
        ways.append((START, _VERB, 1.0, [phrases.ACCUSE]))
    else:
        ways += [
            (START, _FILLED, 1e-4, phrases.FILLERS[:2]),
            (_FILLED, _VERB, 1e-3, phrases.PICKING),
            (_FILLED, _COUNT, 0.01, phrases.COUNTING),
            (_FILLED, DENIED, 1e-3, ["not", "don't kill"]),
        ]
    return [(start, end, odds, text) for start, end, odds, texts in ways for text in texts]


def answers(listening: Listening) -> list[tuple[int, Choice, str]]:
    """Each thing that may be said, and the state in which it may."""
    found = [(WOKEN, one, text) for one in listening.commands for text in phrases.sayings(one)]
    for choice in listening.choices:
        states = [] if listening.mode == "talk" else [_FILLED, DENIED]
        states += [_VERB] if choice.person else []
        found += [(state, choice, text) for state in states for text in phrases.sayings(choice)]
        if states and choice.number is not None:
            found.append((_COUNT, choice, phrases.number_name(choice.number)))
    return found


def silent_arcs(listening: Listening) -> list[Arc]:
    arcs: list[Arc] = [(SAID, END, 1.0)]
    return arcs if listening.mode == "talk" else [*arcs, (START, _FILLED, 1.0)]


def any_sounds(state: int) -> list[Arc]:
    return [(state, state, _PHONE_ODDS, f"/{phone}") for phone in PHONES]
