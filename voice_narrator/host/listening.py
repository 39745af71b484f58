"""A question as the ears are to listen for it."""

from dataclasses import replace

from voice_narrator.devices import DONE, Choice, Listening
from voice_narrator.hearing.naming import with_unclear_names
from voice_narrator.hearing.typed import fold
from voice_narrator.host import question as q
from voice_narrator.host.party import Party
from voice_narrator.host.question import Question


def listening_for(question: Question, party: Party) -> Listening:
    known = q.as_spoken(question.known)
    called = party.by_ear()
    people = {choice.key: called[int(choice.key)] for choice in known if choice.person}
    names = {fold(word) for person in people.values() for word in person.words}
    choices = [people.get(choice.key) or _without(names, choice) for choice in known]
    commands = q.COMMANDS + tuple(choice for choice in known if choice.key == DONE)
    if question.mode != "answer":
        choices = [choice for choice in choices if choice.person]
    offered = with_unclear_names(choices)
    return Listening(
        question.mode, offered, commands, question.eyes_open, question.gathers, question.read_back
    )


def _without(names: set[str], choice: Choice) -> Choice:
    """A player may be called No."""
    return replace(choice, words=tuple(word for word in choice.words if fold(word) not in names))
