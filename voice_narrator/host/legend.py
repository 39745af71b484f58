"""A question as it is labelled on the screen and on a phone."""

from voice_narrator.devices import DONE, Choice, Phase, Prompt
from voice_narrator.host.question import Question

_BY_HINT = {
    "seat": (("number or name, Enter", "pick"),),
    "yes_no": (("1 Enter", "yes"), ("0 Enter", "no")),
    "number": (("number, Enter", "answer"),),
    "go_on": (("Enter", "go on"),),
    "cards": (("Enter", "everyone has a card"),),
    "floor": (("number or name, Enter", "accuse"), ("Enter", "end the day")),
    "key": (),
    None: (),
}


def keys(question: Question, phase: Phase) -> tuple[tuple[str, str], ...]:
    own = question.keys or _BY_HINT[question.hint]
    if not question.keys and question.hint == "seat" and question.offers("0"):
        own += (("0 Enter", "pass"),)
    if phase == "night":
        return (*own, ("-", "clear"), ("/", "pause"))
    by_day = (("+", "more time"), ("-", "undo")) if phase == "day" else ()
    return (*own, ("*", "repeat"), *by_day, ("/", "pause"))


def prompt(number: int, text: str, question: Question) -> Prompt:
    return Prompt(number, text, tuple((option.key, _label(option)) for option in question.options))


def _label(option: Choice) -> str:
    if option.person:
        return option.words[0]
    if option.key == DONE:
        return "Go on"
    return option.words[0].capitalize() if option.words else option.key
