"""What Whisper is told before it reads an utterance, and how far it reads."""

from collections.abc import Iterable

from voice_narrator.devices import WHICH, Choice, Listening
from voice_narrator.hearing import phrases

ONE_WORD = 0.8  # seconds
ACCUSING = " I accuse you."
_TOKENS_A_SECOND = 5


def prompt_for(listening: Listening, seconds: float) -> str:
    """What Whisper is told came before, which puts rare names on a level with common words."""
    names = _words(listening.choices)
    commands = ", ".join(choice.words[0] for choice in listening.commands if choice.words)
    if listening.mode == "talk":
        return f"{', '.join(names)}.{ACCUSING} Narrator, {commands}.".lstrip(". ")
    counted = (choice.number for choice in listening.choices if choice.number is not None)
    numbers = [phrases.number_name(number) for number in counted]
    parts = []
    if commands:
        parts.append(f"Narrator, {commands}." if seconds > ONE_WORD else "Narrator.")
    # A hesitation that is not expected would be heard as the nearest name.
    parts.append("Um,")
    if any(choice.person for choice in listening.choices):
        parts.append("Kill Save I pick")
    # Out of order, or Whisper would go on counting.
    return " ".join(parts + names + numbers[::2] + numbers[1::2]) + "."


def names_alone(listening: Listening) -> str:
    """A prompt that favours each name as a whole answer. Empty if nobody has one."""
    names = _words(choice for choice in listening.choices if choice.person)
    return f"Um. Kill. {'. '.join(names)}." if names else ""


def steps_for(listening: Listening, seconds: float) -> int:
    """Enough tokens for the words. More would only be spent on repeats."""
    return 3 + max(0, int(_TOKENS_A_SECOND * (seconds - (0 if listening.mode == "talk" else 0.6))))


def _words(choices: Iterable[Choice]) -> list[str]:
    # "Player 7" and "myself" are no rare names, and each word here costs time.
    # Guessed nicknames would draw other words to them, and seat numbers too.
    return [
        word
        for choice in choices
        for word in (choice.words if choice.key == WHICH else choice.words[:4])
        if not word.endswith(f" {choice.number}") and word not in ("myself", *choice.guessed)
    ]
