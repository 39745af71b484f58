"""The narrator's own prompts, drawn so that a word is often just one sound from an offered name."""

import random

from training.lexicon import NO_NAMES, Lexicon
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing.phrases import number_in
from voice_narrator.hearing.prompts import ACCUSING, names_alone, prompt_for
from voice_narrator.host.question import COMMANDS, GO_ON, NO, PASS, YES, as_spoken, numbers

_TABLES = (3, 4, 5, 6, 7, 8, 9, 9, 10)
_ASKED_FOR = {"yes": (YES, NO), "yeah": (YES, NO), "no": (YES, NO), "done": (GO_ON,)}
_ONLY_IN_A_GAME = ("narrator", "pass", "nobody")
_OFFERED = 0.5
_RIVAL_BESIDE, _RIVAL_INSTEAD = 0.2, 0.6


def question(word: str, seconds: float, lexicon: Lexicon, draw: random.Random) -> str:
    """A prompt under which `word` might be said."""
    kind = draw.random()
    if word in _ASKED_FOR and draw.random() < 0.75:
        return prompt_for(Listening("answer", as_spoken(_ASKED_FOR[word]), COMMANDS), seconds)
    if kind < 0.1:
        choices = draw.choice((numbers(range(draw.randrange(5, 13))), (YES, NO), (GO_ON,)))
        return prompt_for(Listening("answer", as_spoken(choices), COMMANDS), seconds)
    listening = _night(word, table(word, lexicon, draw), draw)
    if kind > 0.97:
        return ""  # as when a name is learnt
    return names_alone(listening) if kind > 0.92 else prompt_for(listening, seconds)


def in_talk(word: str, lexicon: Lexicon, draw: random.Random) -> str:
    """A prompt for table talk, as either reading has it."""
    prompt = prompt_for(Listening("talk", table(word, lexicon, draw), COMMANDS), 0)
    return prompt.replace(ACCUSING, "") if draw.random() < 0.5 else prompt


def table(word: str, lexicon: Lexicon, draw: random.Random) -> tuple[Choice, ...]:
    size, number = draw.choice(_TABLES), number_in(word)
    if number is not None and number < 13 and draw.random() < 0.8:
        size = max(size, number)
    names = [word] * (number is None and word not in NO_NAMES and draw.random() < _OFFERED)
    near = lexicon.near(word)
    if near and draw.random() < (_RIVAL_BESIDE if names or number is not None else _RIVAL_INSTEAD):
        common = [one for one in near if one in lexicon.common]
        names.append(draw.choice(common if common and draw.random() < 0.6 else near))
    while len(names) < size:
        name = lexicon.name(draw)
        if lexicon.sounds[name] != lexicon.sounds.get(word):
            names.append(name)
    return _seats(names, draw)


def _seats(names: list[str], draw: random.Random) -> tuple[Choice, ...]:
    seated = enumerate(draw.sample(names, len(names)), 1)
    return tuple(Choice(str(seat), (name.title(),), seat, person=True) for seat, name in seated)


def _night(word: str, seats: tuple[Choice, ...], draw: random.Random) -> Listening:
    """As a game asks, or as `hear` does."""
    if word in _ONLY_IN_A_GAME or draw.random() < 0.4:
        return Listening("answer", as_spoken((*seats, PASS)), COMMANDS)
    return Listening("answer", seats)
