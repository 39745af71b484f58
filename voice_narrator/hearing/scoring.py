"""Prices every offered choice in a `Reading`: each spelling, after each lead-in."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import sounds_apart
from voice_narrator.hearing.near_words import is_twin
from voice_narrator.hearing.pronouncing import homophones, pronunciations
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.sentences import inquires, leads_in, may_precede
from voice_narrator.hearing.whisper import Tokens, Vocabulary

# Tried even when the transcript has run them into the name, as in "Kilan".
_USUAL_LEAD_INS = ("Kill", "kill", "Save", "Check", "Number", "number", "Um,", "I pick", "I accuse")
# More tokens cost more, however clearly they were said, and a lead-in may well be mumbled.
_LEAD_IN_ALLOWANCE, _WAKE_ALLOWANCE, _TOKEN_ALLOWANCE = 3.5, 3.0, 0.4
_REQUEST_ALLOWANCE = 1.0  # for each word of "could you please"
_ACCUSE_ALLOWANCE = 0.7  # amid talk, it is all that tells "I accuse Ann" from "I excuse Ann"
# A taught decoder is all but sure of those words when they are said, and less so of the name.
_ACCUSE_WEIGHT, _ACCUSE_HANDICAP = 1.7, 1.25
_INTENT = frozenset((*phrases.PICKING, *phrases.COUNTING))
_INTENT_BONUS = 0.6  # who plainly says "I pick" is not chatting
_UNHEARD_ALLOWANCE, _UNHEARD_WAKE = 2.5, 2.0  # for those that are not in the transcript
_TAUGHT_UNHEARD_ALLOWANCE = 1.0  # once made to say "number", it is sure of one in any noise
_NUMBER_HANDICAP = 0.5  # Whisper expects a lone word to be a number far more than a name
_WORD_HANDICAP = 0.8  # and falls back on "no" or "done", but is sure of them when they are said
_GUESS_ALLOWANCE = 1.0  # a guessed nickname is not in the prompt
_EAGERNESS = 1.0  # the multilingual editions give any word in the prompt a higher score
# For an answer of up to 3 sounds, of 4, of 5 and of more. Few words sound like a long name.
_DOUBTS = (30.0, 16.0, 9.0, 5.0)
_NUMBER_DOUBT = 0.5  # in its lessons, an offered number was said half as often as an offered name
_VOUCHED_DOUBT = 2.0  # "three hands" or "Ann, please" is hardly chat
_MISSPELT, _MISSPELT_COST = 0.17, 1.2  # of its sounds, by which a long name may be off
_UNPRICED = 1.0  # the least that a token usually costs once a phrase has left the transcript
_NOT_SAID = -5.0
_ENDING_FLOOR = 1e-4
# Amid talk Whisper is all but sure where a real command ends. At a prompt it is not.
_COMMAND_ENDING_WEIGHT = 3


@dataclass(frozen=True)
class Score:
    value: float  # log probability
    phrase: Tokens  # its likeliest wording, or only a lead-in that has not been followed yet
    ending: float = 0.0  # log probability that it stopped there
    exact: bool = False  # and not only an upper bound
    lone: str = ""  # the saying, if no lead-in came before it
    is_name: bool = False  # the saying is a player's, and not their number
    start: int = 0  # of the saying in the phrase

    @property
    def total(self) -> float:
        return self.value + self.ending


def scores(reading: Reading, listening: Listening) -> dict[str, Score]:
    best: dict[str, Score] = {}
    in_talk = listening.mode == "talk"
    for lead_in, cost, choices, alone in _openings(reading, listening):
        if cost < _NOT_SAID:
            continue
        said = phrases.words_of(reading.vocabulary.text(lead_in))
        gap = _gap_after(said, reading) if alone else 0
        for choice in choices:
            for saying in phrases.sayings(choice):
                # Whisper is sure of whatever it repeats, however doubtful it was the first time.
                if phrases.would_repeat(said, saying) if in_talk else _is_echo(said, saying):
                    continue
                if alone and not may_precede(said, saying, counted=_is_count(choice, saying)):
                    continue
                amid = None if alone else choices
                score = _score(
                    reading, lead_in, cost, choice, saying, amid, in_talk=in_talk, gap=gap
                )
                if choice.key not in best or score.total > best[choice.key].total:
                    best[choice.key] = score
    return best


def _score(
    reading: Reading,
    lead_in: Tokens,
    cost: float,
    choice: Choice,
    saying: str,
    amid: tuple[Choice, ...] | None,
    *,
    in_talk: bool,
    gap: int,
) -> Score:
    spellings = _spellings(reading.vocabulary, choice, saying)
    if not reading.knows(lead_in):
        return Score(cost - 2.5 * _UNPRICED, lead_in)
    priced = []
    for spelling in spellings:
        value, unpriced = reading.price(lead_in + spelling, len(lead_in))
        priced.append((value - _UNPRICED * unpriced, unpriced, lead_in + spelling))
    is_number = _is_number(choice, saying)
    if reading.taught or not is_number:
        is_close = is_twin if is_number else _is_close
        for misspelt in _misspellings(reading, lead_in, saying, is_close) - set(spellings):
            value, _ = reading.price(lead_in + misspelt, len(lead_in))
            priced.append((value - _MISSPELT_COST, 0, lead_in + misspelt))
    top, _, phrase = max(priced)
    total = sum(math.exp(value) for value, unpriced, _ in priced if not unpriced or value == top)
    if choice.person and gap == len(saying.split()):
        over = reading.boundary(phrase, (), closed=False)
    elif amid is None:
        again = [phrase[0], *(spelling[0] for spelling in spellings)]
        over = reading.ending(phrase, again, counted=_is_count(choice, saying))
    else:
        longer = _continuations(reading.vocabulary, saying, amid)
        over = reading.boundary(phrase, longer, closed=not choice.person)
        if in_talk and not choice.person:
            over **= _COMMAND_ENDING_WEIGHT
    ending = math.log(over + _ENDING_FLOOR)
    if reading.taught and amid is None:
        doubt = _doubt(reading.word_after(phrase), choice, saying, is_number=is_number)
        total /= total + doubt * max(0.0, 1 - total)
    else:
        cost += _against_habit(reading, lead_in, phrase, choice, is_number=is_number)
    cost += _GUESS_ALLOWANCE * (saying.title() in choice.guessed)
    value = cost + math.log(total + 1e-300)
    lone, is_name = "" if lead_in else saying, choice.person and not is_number
    return Score(value, phrase, ending, reading.knows(phrase), lone, is_name, len(lead_in))


def _gap_after(lead_in: list[str], reading: Reading) -> int:
    """How many words are left to fill the investigator's "is ... the Mafia?", if it began that."""
    if [word for word in lead_in if word not in ("number", "seat")][-1:] != ["is"]:
        return 0
    return inquires(phrases.words_of(reading.transcript())) - (lead_in[-1] != "is")


def _doubt(following: str, choice: Choice, saying: str, *, is_number: bool) -> float:
    """A taught decoder believes that most words are answers. Its odds are divided by this."""
    if following == "please" or (following in phrases.AFTER_COUNTS and _is_count(choice, saying)):
        return _VOUCHED_DOUBT
    doubt = _DOUBTS[min(max(_sounds_in(saying) - 3, 0), len(_DOUBTS) - 1)]
    return doubt * _NUMBER_DOUBT if is_number else doubt


def _against_habit(
    reading: Reading, lead_in: Tokens, phrase: Tokens, choice: Choice, *, is_number: bool
) -> float:
    """Makes up for what Whisper expects of speech at large, where it was not taught better."""
    eagerness = _EAGERNESS * reading.vocabulary.multilingual
    if is_number and not lead_in:
        return -_NUMBER_HANDICAP - eagerness
    allowance = _TOKEN_ALLOWANCE * min(len(phrase) - len(lead_in) - 1, 2)
    return allowance - _WORD_HANDICAP * (not lead_in and not choice.person) - eagerness


def _is_echo(lead_in: list[str], saying: str) -> bool:
    """Whether the lead-in is only the answer's own sound, as in a giggle written "to to to"."""
    words = set(lead_in).difference(phrases.FILLERS)
    return bool(words) and words <= {saying, *homophones(saying)}


def _is_number(choice: Choice, saying: str) -> bool:
    return choice.number is not None and saying == phrases.number_name(choice.number)


def _is_count(choice: Choice, saying: str) -> bool:
    return _is_number(choice, saying) and not choice.person


def _misspellings(
    reading: Reading, lead_in: Tokens, saying: str, is_close: Callable[[str, str], bool]
) -> set[Tokens]:
    """What the transcript has here, if it sounds all but the same: "Dimitri" for Dmitri."""
    if not reading.begins_with(lead_in):
        return set()
    rest, words = reading.paths[0][len(lead_in) :], reading.vocabulary
    texts = {rest[:at]: words.text(rest[:at]).strip() for at in range(1, min(len(rest), 4) + 1)}
    return {
        tokens
        for tokens, text in texts.items()
        if text.isalpha() and reading.knows(lead_in + tokens) and is_close(text, saying)
    }


@lru_cache(maxsize=4096)
def _is_close(text: str, saying: str) -> bool:
    sounds = _sounds_in(saying)
    return sounds >= 5 and sounds_apart(text, saying) <= _MISSPELT * sounds


def _sounds_in(saying: str) -> int:
    return min(map(len, pronunciations(saying)), default=0)


def _openings(
    reading: Reading, listening: Listening
) -> Iterator[tuple[Tokens, float, tuple[Choice, ...], bool]]:
    """Where an answer may start, at what cost, which answers, and whether nothing may follow."""
    words = reading.vocabulary
    people = tuple(choice for choice in listening.choices if choice.person)
    starts = {path[:at] for path in reading.paths for at in range(len(path) + 1)}
    if listening.commands:
        # "Narrator" is often written as other words, so it is tried at every point,
        # except where that would make a command of "the narrator paused".
        path, wake = reading.paths[0], words.tokens(" Narrator,")
        starts |= {
            path[:at] + wake
            for at in range(len(path))
            if phrases.WAKE not in phrases.words_of(words.text(path[at : at + 5]))
        }
    if listening.mode != "talk":
        starts |= {words.tokens(f" {text}") for text in _USUAL_LEAD_INS}
    for lead_in in sorted(starts):
        said = phrases.words_of(words.text(lead_in))
        heard = reading.begins_with(lead_in)
        if listening.commands and phrases.wakes(said):
            asking = len(said) - len(phrases.without_request(said))
            supposed = listening.mode == "talk" and not heard
            # Players say "can you repeat that" to each other too.
            if supposed and asking:
                continue
            allowance = _UNHEARD_WAKE if supposed else _WAKE_ALLOWANCE + _REQUEST_ALLOWANCE * asking
            yield lead_in, _cost(reading, lead_in, 1 + asking, allowance), listening.commands, False
        elif listening.mode == "talk":
            if phrases.accuses(said):
                yield lead_in, _cost_of_accusing(reading, lead_in), people, False
        elif (said or not lead_in) and leads_in(said):
            unheard = _TAUGHT_UNHEARD_ALLOWANCE if reading.taught else _UNHEARD_ALLOWANCE
            cost = _cost(reading, lead_in, len(said), _LEAD_IN_ALLOWANCE if heard else unheard)
            meant = heard and _INTENT.intersection(said)
            yield lead_in, cost + _INTENT_BONUS * bool(meant), listening.choices, True


def _cost_of_accusing(reading: Reading, lead_in: Tokens) -> float:
    """A pause before the name, as in "I accuse... Ann", costs nothing."""
    cue = lead_in[:-1] if lead_in[-1] in reading.vocabulary.marks else lead_in
    cost = _cost(reading, cue, 2, _ACCUSE_ALLOWANCE)
    return cost * _ACCUSE_WEIGHT - _ACCUSE_HANDICAP if reading.taught else cost


def _cost(reading: Reading, lead_in: Tokens, count: int, allowance: float) -> float:
    """Of the last `count` words. What was said before them is not in question."""
    start = len(lead_in)
    while start and len(phrases.words_of(reading.vocabulary.text(lead_in[start:]))) <= count:
        start -= 1
    value, unpriced = reading.price(lead_in, start + bool(start))
    return min(0.0, value - _UNPRICED * unpriced + allowance)


def _continuations(words: Vocabulary, saying: str, choices: tuple[Choice, ...]) -> list[int]:
    """The tokens that would make "twenty" into "twenty one", or "Ann" into "Ann Marie"."""
    longer = (text for choice in choices for text in phrases.sayings(choice))
    rests = [text.removeprefix(saying) for text in longer if text.startswith(f"{saying} ")]
    return [words.tokens(form)[0] for rest in rests for form in (rest, rest.title())]


@lru_cache(maxsize=1024)
def _spellings(words: Vocabulary, choice: Choice, saying: str) -> tuple[Tokens, ...]:
    texts = [word for word in choice.words if phrases.saying_of(word) == saying]
    texts += [saying, saying.title(), saying.capitalize()]
    if _is_number(choice, saying):
        texts += [
            str(choice.number),
            saying.replace(" ", "-"),
            saying.capitalize().replace(" ", "-"),
        ]
    alike = [form for word in homophones(saying) for form in (word, word.title())]
    found = [words.tokens(f" {text}") for text in texts]
    found += [tokens for text in alike if len(tokens := words.tokens(f" {text}")) <= 2]
    return tuple(dict.fromkeys(found))
