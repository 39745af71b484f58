"""Answers in the speaker's own words: "that's right", "four of us", "narrator, say that again".

There are too many to offer to Whisper, and they are long enough for it to write down unaided.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import resembles, sound_alike

_WE = "(?:i|we|he|she|it|they)"
_WE_ARE = "(?:i'm|i am|we're|we are|everyone's|everybody's)"
_THAT_IS = "(?:that's|that is)"
_YES = "(?:yes|yeah|yep|yup)"
_RIGHT = f"(?:(?:{_THAT_IS} )?correct|{_THAT_IS} right|of course|go ahead)"
_AGREEING = "absolutely|definitely|exactly"  # alone, these are more often said to another player
_NO = "(?:no|nope|nah)"
_WRONG = f"(?:not yet|incorrect|{_THAT_IS} (?:wrong|incorrect|not right|not correct))"
_GO_ON = "go ahead|carry on|move on|continue"
_DONE = f"(?:{_WE_ARE} )?(?:all )?(?:done|finished|ready)|we're already|{_GO_ON}"
# Not "don't kill anyone" or "not tonight", which a sleeper might plead.
_PASSING = (
    "(?:(?:i|we|i'll|we'll|let's) )?skip(?: it| tonight| this round)?|no kill(?: tonight)?"
    "|(?:i|we) (?:don't want to|won't) (?:kill|save|check|pick|accuse) any(?:one|body)"
    "|(?:i'm|we're) not (?:killing|saving|checking|picking|accusing) any(?:one|body)"
)

# By a choice's first word. Whisper writes "already" for "all ready", and "save" for "say".
# A table that answers in chorus is written "yeah, yes".
_ANSWERS = {
    "yes": (
        f"(?:{_YES} )?{_RIGHT}|{_YES} (?:{_AGREEING}|{_WE} (?:am|are|is|do|does|have))"
        f"|{_YES}(?: {_YES})+"
    ),
    "no": (
        f"(?:{_NO} )?{_WRONG}|{_NO} (?:sorry|wrong|{_WE} (?:don't|doesn't|haven't|isn't|aren't)"
        f"|(?:{_WE_ARE}|he's|she's|it's) not)|{_NO} thank you|no(?: no)+"
    ),
    "done": _DONE,
    "go on": f"{_GO_ON}|resume",
    "nobody": "none(?: of us)?|no (?:hands|votes)",
    "hide": f"hide (?:it|that)|{_DONE}",
    "play again": "let's (?:play|go) again|another (?:game|one)|one more game",
}
_COMMANDS = {
    "repeat": "(?:sa(?:y|ve) (?:that |it )?|come )?again|one more time|what did you say",
    "more time": "wait|hang on|hold on|(?:one more|another|wait a) minute",
    "undo": "go back|take (?:that|it) back|cancel",
    "pause": "stop(?: the game)?",
    "louder": "speak (?:up|louder)|(?:volume|turn it) up|too quiet",
    "quieter": "softer|speak (?:softer|quieter)|(?:volume|turn it) down|too loud",
    "done": f"{_DONE}|next|skip|resume",
}
_BEFORE_COUNT = "we've got|we got|we have|i've got|i got|i make (?:it|that)|there's|there is"
_COUNTED = "|".join(sorted(phrases.AFTER_COUNTS))
_RESTATING = "(?:it's|it is|it was|that's|there are|there's|i said|i meant?|i accuse)"
_AFTER_COUNT = "of us|of them|in favou?r|guilty"
_AFTER_NAME = "i think|i guess|i suppose|definitely|obviously"
# "Ann in seat two" is written "Ann and seat two".
_SEAT = f"(?:(?:in seat|and seat|{'|'.join(phrases.COUNTING)}) )?"
_COURTESY = "(?: (?:please|thanks|thank you))?"
_OPENING = phrases.PAUSES | {"hey"}


def meaning(text: str, listening: Listening) -> str | None:
    """The one key that a transcript stands for. A bare offered word is left to the scores."""
    keys = set(_answered(text, listening)) or set(_commanded(text, listening.commands))
    return keys.pop() if len(keys) == 1 else None


def _answered(text: str, listening: Listening) -> Iterator[str]:
    if listening.mode != "answer" or "?" in text:
        return
    words = list(dropwhile(_OPENING.__contains__, phrases.words_of(text)))
    addressed = words[:1] == [phrases.WAKE]
    said = " ".join(words[addressed:])
    for choice in listening.choices:
        is_mentioned = any(saying in said for saying in phrases.sayings(choice))
        forms = list(_named_twice(choice, listening.choices)) if is_mentioned else []
        if choice.words[:1] == ("pass",) and _passes(said, listening.choices):
            yield choice.key
        # Only the scores can tell that Val might have been Mel, and a night pick is not read back.
        if listening.eyes_open:
            forms += [*_synonyms(choice), *_replies(choice, listening.read_back)]
            if is_mentioned and not _has_a_double(choice, listening.choices):
                forms += _padded(choice)
                forms += map(re.escape, phrases.sayings(choice)) if addressed else ()
        if any(_fits(form, said) for form in forms):
            yield choice.key


def _fits(form: str, said: str) -> bool:
    return re.fullmatch(f"(?:{form}){_COURTESY}", said) is not None


def _passes(said: str, choices: Sequence[Choice]) -> bool:
    """Unless it may be a name, as Skip is."""
    people = (choice for choice in choices if choice.person)
    return _fits(_PASSING, said) and not any(resembles(said, one) for one in people)


def _synonyms(choice: Choice) -> Iterator[str]:
    first = "" if choice.person or not choice.words else choice.words[0]
    if first in _ANSWERS:
        yield _ANSWERS[first]


def _replies(choice: Choice, read_back: Sequence[Choice]) -> Iterator[str]:
    """To "Five hands?" they say "yes, five" or "no, six". A stray no costs only another asking."""
    if not read_back:
        return
    heard, other = _any_of(read_back[:1]), _any_of(read_back[1:])
    if choice.words[:1] == ("yes",):
        yield f"{_YES} (?:{_RESTATING} )?{heard}"
    elif choice.words[:1] == ("no",):
        yield f"(?:{_NO} (?:{_RESTATING} )?|i (?:said|meant) ){other}|wrong"
        # A name that is not in the prompt may be spelt anyhow.
        yield rf"(?:{_NO} )?not {heard}(?: \w+){{0,2}}|{_NO} i (?:said|meant?)(?: \w+){{1,2}}"


def _any_of(choices: Sequence[Choice]) -> str:
    # "Yeah, no" confirms nothing.
    texts = {text for choice in choices for text in phrases.sayings(choice)} - {"yes", "yeah", "no"}
    sayings = "|".join(map(re.escape, sorted(texts)))
    return f"{_SEAT}(?:{sayings or '(?!)'})(?: (?:{_COUNTED}))?"


def _named_twice(choice: Choice, choices: Sequence[Choice]) -> Iterator[str]:
    """A name and its own number, in either order. Aaron may well be written Erin."""
    own = Choice("", choice.shared)
    shared = tuple(name for one in choices for name in one.shared if resembles(name, own))
    if choice.number is not None:
        seat = _SEAT + phrases.number_name(choice.number)
        for name in map(re.escape, _words(replace(choice, words=choice.words + shared))):
            yield f"{name} {seat}|{seat} {name}"


def _padded(choice: Choice) -> Iterator[str]:
    if choice.person:
        yield from (f"{re.escape(name)} (?:{_AFTER_NAME})" for name in phrases.sayings(choice))
    elif choice.words:
        yield from (f"(?:the|an?) {re.escape(word)}" for word in _words(choice))
    elif choice.number:
        yield from _counted(choice.number)


def _has_a_double(choice: Choice, choices: Sequence[Choice]) -> bool:
    others = [one for one in choices if choice.person and one.person and one.key != choice.key]
    return any(sound_alike([choice, other]) for other in others)


def _words(choice: Choice) -> tuple[str, ...]:
    return phrases.sayings(replace(choice, number=None))


def _counted(number: int) -> Iterator[str]:
    count = phrases.number_name(number)
    yield f"(?:{_BEFORE_COUNT}) {count}(?: (?:{_COUNTED}))?"
    yield f"(?:(?:{_BEFORE_COUNT}|there are) )?{count} (?:{_AFTER_COUNT})"
    if number > 2:
        yield " ".join(map(phrases.number_name, range(1, number + 1)))


def _commanded(text: str, commands: Sequence[Choice]) -> Iterator[str]:
    """It must follow "narrator" and end its clause, unlike "narrator, wait for Ann"."""
    words, stops = phrases.words_and_stops(text)
    starts = [at for at in range(1, len(words)) if phrases.wakes(words[:at])]
    spans = {" ".join(words[start:stop]) for start in starts for stop in stops}
    for command in commands:
        form = _COMMANDS.get(command.words[0]) if command.words else None
        if form and any(_fits(form, span) for span in spans):
            yield command.key
