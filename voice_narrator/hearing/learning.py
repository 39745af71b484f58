"""Learns how a name is heard, as spellings. The sound itself is never kept."""

# ruff: noqa: SIM905 - lists of words read better as words

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_narrator.audio.finding import Sound
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.alike import MUTTERED, resembles
from voice_narrator.hearing.evidence import Evidence, Recogniser, verdict

# Said at every table, so a name that was heard as one of these would be picked by accident.
_EVERYDAY = frozenset(MUTTERED).union(
    "then done the a thank bye hello sorry go stop ha haha huh shh now here there that this "
    "he she they narrator".split()
)
_WELL_HEARD = 1.0  # odds at which a name needs no other spelling
_INTRODUCTION = re.compile(r"^((um|uh|hi|my name is|my name's|it's|i'm|i am) )+")
_WORDS = _EVERYDAY | phrases.LEAD_INS | phrases.DENIALS | phrases.SIGN_OFFS | phrases.AFTER_COUNTS


def learn(
    recogniser: Recogniser,
    transcripts: Callable[[Sound], Sequence[str]],
    sound: Sound,
    listening: Listening,
) -> Evidence:
    """The first choice has said their name. The others are whom it must not be taken for."""
    speaker, *others = listening.choices
    evidence = recogniser.weigh(sound, Listening("answer", listening.choices))
    if evidence.wordless:
        return evidence
    heard_as = verdict(evidence)
    if heard_as not in (None, speaker.key):
        return Evidence()
    as_written = evidence if heard_as else Evidence()
    if heard_as and evidence.leader()[1] >= _WELL_HEARD:
        return as_written
    spellings = _usable(transcripts(sound), speaker, others)
    if not spellings:
        return as_written
    taught = replace(speaker, words=speaker.words + spellings)
    evidence = recogniser.weigh(sound, Listening("answer", (taught, *others)))
    return (
        replace(evidence, spellings=spellings) if verdict(evidence) == speaker.key else as_written
    )


def _usable(texts: Sequence[str], speaker: Choice, others: list[Choice]) -> tuple[str, ...]:
    numbers = [Choice("", (), number) for number in range(31)]
    found = []
    for text in texts:
        words = _INTRODUCTION.sub("", phrases.saying_of(text)).split()
        spelling = " ".join(words)
        if not 0 < len(words) <= 3 or len(spelling) < 2 or set(words) <= _WORDS:
            continue
        taken = any(resembles(spelling, other) for other in others + numbers) or any(
            word in phrases.sayings(other) for other in others for word in words
        )
        if not taken and spelling not in phrases.sayings(speaker):
            found.append(spelling.title())
    return tuple(dict.fromkeys(found))[:2]
