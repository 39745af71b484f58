"""Weighs an utterance with Whisper.

The quickest model reads it first, evened, and settles what is plainly a choice or plainly not. The
rest gets a second reading as it is, and the two are blended: they seldom make the same mistake.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voice_narrator.audio.finding import MARGINS, RATE, Sound
from voice_narrator.audio.levels import clarity
from voice_narrator.devices import Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.accusing import gives_a_reason
from voice_narrator.hearing.evidence import LEAD, Evidence, verdict
from voice_narrator.hearing.near_words import is_rivalled
from voice_narrator.hearing.noise import in_noise
from voice_narrator.hearing.opinions import ENOUGH, PLAINLY_NOT, combine, written_in
from voice_narrator.hearing.prompts import ACCUSING, ONE_WORD, prompt_for, steps_for
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.rewordings import meaning
from voice_narrator.hearing.scoring import scores
from voice_narrator.hearing.whisper import Whisper, vocabulary_of

_PLAINLY = -1.5  # the score of a whole answer that needs no second reading
_REWORDED = 1.0  # odds
_FEW_WORDS = 1.2  # seconds


class Weigher:
    def __init__(self, models: Sequence[Path]) -> None:
        whispers = [Whisper(folder, vocabulary_of(folder)) for folder in models]
        self._thorough, self._quick = whispers[0], whispers[-1]

    def weigh(self, sound: Sound, listening: Listening) -> Evidence:
        seconds = len(sound) / RATE - MARGINS
        first = _read(self._quick, sound, listening, seconds, first=True)
        may_argue = listening.mode == "answer" and listening.eyes_open
        if may_argue and gives_a_reason(first.transcript()):
            return self.weigh(sound, replace(listening, mode="talk"))
        evidence = self._read_on(first, sound, listening, seconds)
        if listening.mode == "talk" or seconds > ONE_WORD:
            return evidence
        return in_noise(evidence, clarity(sound), first, listening)

    def _read_on(
        self, first: Reading, sound: Sound, listening: Listening, seconds: float
    ) -> Evidence:
        readings = [first]
        evidence = combine(readings, listening, seconds)
        reworded = meaning(first.transcript(), listening) not in (None, verdict(evidence))
        plain = not reworded and _is_plain(evidence, readings[0], listening, seconds)
        # A model that is alone is on a slow board, and would only make the same mistake again.
        alone = self._thorough is self._quick
        if plain and (alone or not _may_be_a_near_word(evidence, readings[0], listening)):
            return evidence
        readings.append(_read(self._thorough, sound, listening, seconds, first=False))
        evidence = combine(readings, listening, seconds)
        key = _reworded(readings, listening, verdict(evidence))
        return evidence if key is None else Evidence({key: _REWORDED})

    def transcripts(self, sound: Sound) -> list[str]:
        """What it sounds like in each reading when nothing is expected."""
        texts = (
            Reading(one, one.encode(sound, evened=evened), "", 12).transcript()
            for one, evened in ((self._thorough, False), (self._quick, True))
        )
        # Whisper puts laughter and noises in brackets or stars.
        return [text for text in texts if not re.search(r"[\[(*♪]", text)]


def _read(
    whisper: Whisper, sound: Sound, listening: Listening, seconds: float, *, first: bool
) -> Reading:
    prompt, steps = prompt_for(listening, seconds), steps_for(listening, seconds)
    if not first:
        # Expecting an accusation, it would hear one in "I choose".
        prompt = prompt.replace(ACCUSING, "")
    reading = Reading(whisper, whisper.encode(sound, evened=first), prompt, steps)
    if listening.mode == "answer":
        reading.finish()
    return reading


def _is_plain(evidence: Evidence, reading: Reading, listening: Listening, seconds: float) -> bool:
    key, odds, lead = evidence.leader()
    sure = odds >= _PLAINLY - ENOUGH and lead >= LEAD
    if sure and _is_whole_command(key, reading.transcript(), listening):
        return True
    if listening.mode == "talk":
        return not evidence.odds and not _hints_at_command(reading.transcript(), listening)
    if seconds > _FEW_WORDS:
        return False
    if odds < PLAINLY_NOT - ENOUGH:
        return seconds < ONE_WORD
    return sure


def _reworded(readings: list[Reading], listening: Listening, scored: str | None) -> str | None:
    """What every reading wrote out in other words, unless the scores have picked it already."""
    keys = {meaning(one.transcript(), listening) for one in readings}
    return keys.pop() if len(keys) == 1 and scored not in keys else None


def _may_be_a_near_word(evidence: Evidence, reading: Reading, listening: Listening) -> bool:
    key = verdict(evidence)
    if key is None:
        return False
    if saying := scores(reading, listening)[key].lone:
        return is_rivalled(saying, reading, listening)
    # A name runs into its lead-in, and the quick model is then sure that "save Jim" was Kim.
    return listening.is_pick(key)


def _is_whole_command(key: str | None, text: str, listening: Listening) -> bool:
    """Whether it is written out and nothing follows. "More time than us" may get a stray comma."""
    words = [word for word in phrases.words_of(text) if word not in phrases.AFTER_COMMANDS]
    own = (s for one in listening.commands if one.key == key for s in phrases.sayings(one))
    # "Narrator, done, done, done" is what it writes when it has lost its way.
    looping = words[-2:-1] == words[-1:]
    return phrases.WAKE in words and not looping and " ".join(words).endswith(tuple(own))


def _hints_at_command(text: str, listening: Listening) -> bool:
    """Whether it holds a name or a command, whose cue the quick model may have missed."""
    cued = {phrases.WAKE, "accuse"}.intersection(phrases.words_of(text))
    return bool(cued or written_in((*listening.choices, *listening.commands), [text]))
