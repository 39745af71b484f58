"""The listening path, from blocks of sound to answers. A game and `hear` both use it."""

from typing import NamedTuple

import numpy as np

from voice_narrator.audio.echo import NightRemover
from voice_narrator.audio.finding import MARGINS, RATE, Sound, SpeechFinder, Utterance
from voice_narrator.audio.own_voice import OwnVoice
from voice_narrator.devices import WHICH, Heard, Listening
from voice_narrator.hearing.chatter import Chatter
from voice_narrator.hearing.evidence import NEAR, Evidence, Recogniser, verdict
from voice_narrator.hearing.hesitations import Hesitation
from voice_narrator.hearing.second_thoughts import SecondThoughts
from voice_narrator.hearing.tones import without_tones

_SECOND_TRY_SECONDS = 30.0
_LONGEST_ANSWER = 5 * RATE // 2
_LAST_SYLLABLE = 3 * RATE // 10
_CLICK = 0.07  # seconds by which a pause may be drawn out, with no more having been said


class _Foreseen(NamedTuple):
    start: float
    end: float
    evidence: Evidence


class Attention:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._finder = SpeechFinder()
        self._own_voice = OwnVoice()
        self._chatter = Chatter()
        self._night: NightRemover | None = None
        self._listening: Listening | None = None
        self._hesitation = Hesitation()
        self._near_miss: tuple[Evidence, float] | None = None
        self._answered_until = 0.0
        self._second_thoughts = SecondThoughts()
        self._foreseen: _Foreseen | None = None

    @property
    def hears_something(self) -> bool:
        return self._finder.is_in_utterance

    def hear(
        self,
        block: Sound,
        listening: Listening | None,
        *,
        night: bool = False,
        speaking: bool = False,
        played: bytes = b"",
    ) -> list[Heard]:
        """With no `listening`, or the narrator `speaking`, it only keeps up with the room."""
        self._night = (self._night or NightRemover()) if night else None
        if self._night:
            block = self._night.clean(block, ducked=speaking)
        self._own_voice.note(block, speaking=speaking, played=played)
        if listening is None or self._own_voice.is_sounding(patient=self._goes_back(listening)):
            self._finder.skip(block)
            self._hesitation.forget()
            return []
        if listening is not self._listening:
            self._finder.forget()
            self._hesitation.forget()
            self._listening, self._near_miss = listening, None
            self._foreseen, self._second_thoughts = None, SecondThoughts()
        block = self._with_its_start(block, listening)
        answers = self._answers(self._finder.feed(block), listening)
        if not self._hesitation.is_unfinished:
            self._weigh_ahead(listening)
        return answers

    def hear_recording(self, sound: Sound, listening: Listening) -> list[Heard]:
        """A whole recording, as if a night had already been listening to that room."""
        self._night = NightRemover()
        self._night.study(sound)
        sound = self._night.clean(sound)
        self._finder.study(sound)
        return self._answers(self._finder.feed(sound) + self._finder.finish(), listening)

    def _goes_back(self, listening: Listening) -> bool:
        """The narrator may have drowned a first word, and only an answer by day is read back."""
        return listening.eyes_open and not self._night

    def _with_its_start(self, block: Sound, listening: Listening) -> Sound:
        """Go back for an answer that began in the echo of the question."""
        begun = self._own_voice.begun()
        if begun is None or len(begun.sound) <= len(block):
            return block
        skipped = len(begun.sound) - len(block)
        if begun.is_whole and self._goes_back(listening):
            self._finder.go_back(skipped)
            return begun.sound
        self._finder.note_unheard(begun.power_before(skipped))
        return block

    def _weigh_ahead(self, listening: Listening) -> None:
        """Weigh an answer in the pause that ends it. Not long talk, which is full of pauses."""
        likely = self._finder.foresee()
        if likely is None or len(likely.sound) > _LONGEST_ANSWER or self._was_foreseen(likely):
            return
        if likely.start >= self._answered_until - MARGINS and not self._is_night(likely):
            evidence = self._weigh_afresh(likely.sound, listening)
            self._foreseen = _Foreseen(likely.start, likely.end, evidence)

    def _weigh(self, sound: Sound, utterance: Utterance, listening: Listening) -> Evidence:
        if self._foreseen and self._was_foreseen(utterance):
            return self._foreseen.evidence
        return self._weigh_afresh(sound, listening)

    def _weigh_afresh(self, sound: Sound, listening: Listening) -> Evidence:
        may_be_whispered = listening.mode != "talk"
        cleared = without_tones(sound) if may_be_whispered else sound
        return self._recogniser.weigh(cleared, listening)

    def _was_foreseen(self, utterance: Utterance) -> bool:
        if self._foreseen is None or self._foreseen.start != utterance.start:
            return False
        return abs(self._foreseen.end - utterance.end) < _CLICK

    def _answers(self, utterances: list[Utterance], listening: Listening) -> list[Heard]:
        answers = (self._answer(one, listening) for one in utterances if not self._is_night(one))
        spoken = filter(None, answers)
        return [heard for heard in spoken if heard.key is not None or listening.mode != "talk"]

    def _is_night(self, utterance: Utterance) -> bool:
        ago = max(0.0, self._finder.now - utterance.end)
        return self._night is not None and self._night.is_residue(utterance.sound, ago)

    def _answer(self, utterance: Utterance, listening: Listening) -> Heard | None:
        """None if nobody spoke. The narrator would apologise, and be deaf to the real answer."""
        sound, joined = utterance.sound, self._hesitation.joined(utterance)
        if joined is not None and self._hesitation.is_unfinished:
            sound, joined = joined, None
        elif utterance.start < self._answered_until - MARGINS:
            # Pieces of unbroken talk overlap, and one command must not count twice.
            sound = sound[round((self._answered_until - utterance.start) * RATE) :]
        if len(sound) < RATE // 10:
            return Heard(listening, None)
        evidence = self._weigh(sound, utterance, listening)
        if evidence.wordless:
            return None
        if joined is not None and listening.is_hushed and not utterance.within_din:
            evidence = self._in_context(evidence, joined, listening)
        is_near = evidence.leader()[1] >= -NEAR
        # Now and then a bar of music reads as a name. By day the din is the table's own talk.
        if utterance.within_din and listening.mode != "talk" and is_near:
            return Heard(listening, None)
        is_talk = not is_near and not evidence.one_word
        if is_talk and listening.is_hushed:
            self._chatter.note(utterance)
        key = self._verdict(evidence, utterance, listening)
        if key is not None and not self._is_whole(evidence, sound, utterance, listening):
            return self._taking_back(evidence, utterance, listening) or Heard(listening, None)
        self._hesitation.forget()
        if key is None or evidence.may_go_on:
            is_unfinished = evidence.may_go_on or evidence.unfinished
            self._hesitation.note(utterance, sound, is_unfinished=is_unfinished)
        if key == WHICH and (taking_back := self._taking_back(evidence, utterance, listening)):
            return taking_back
        if key is not None:
            self._second_thoughts.note(key, evidence, utterance, listening)
            self._near_miss, self._answered_until = None, utterance.end
            return Heard(listening, key, evidence.spellings)
        if is_near:
            self._near_miss = evidence, utterance.end
        taking_back = self._taking_back(evidence, utterance, listening)
        if taking_back or (utterance.within_din and not is_near):
            return taking_back
        return Heard(listening, None, is_talk=is_talk)

    def _in_context(self, alone: Evidence, joined: Sound, listening: Listening) -> Evidence:
        """By itself "anyone but" is often misheard, and before a name it seldom is."""
        key, odds, _ = alone.leader()
        if odds < -NEAR or not listening.offers(key):
            return alone
        whole = self._weigh_afresh(joined, listening)
        return whole if key in whole.mentions.spoken_of else alone

    def _verdict(
        self, evidence: Evidence, utterance: Utterance, listening: Listening
    ) -> str | None:
        """At night, an answer that is just as loud as the talk next door must be said twice."""
        earlier = self._earlier_try(utterance, listening)
        key = verdict(evidence, earlier)
        if not listening.is_hushed:
            return key
        said_twice = earlier is not None and earlier.leader()[0] == key
        is_answer = listening.offers(key)
        return None if is_answer and not said_twice and self._chatter.explains(utterance) else key

    def _is_whole(
        self, evidence: Evidence, sound: Sound, utterance: Utterance, listening: Listening
    ) -> bool:
        """A cut can make "I accuse" of "if I accuse", and Ann of Anna. So cut it elsewhere too."""
        leader = evidence.leader()[0]
        # "Don't kill Ann", begun over the narrator, must not become "kill Ann".
        if utterance.headless and listening.offers(leader) and not evidence.preceded:
            return False
        recut = sound[:-_LAST_SYLLABLE] if utterance.cut_short else sound
        if utterance.before is not None and sound is utterance.sound and not evidence.preceded:
            recut = np.concatenate([utterance.before, recut])
        if recut is sound:
            return True
        key, odds, _ = self._weigh_afresh(recut, listening).leader()
        return key == leader and odds >= -NEAR

    def _taking_back(
        self, evidence: Evidence, utterance: Utterance, listening: Listening
    ) -> Heard | None:
        amid_talk = self._chatter.explains(utterance)
        falls = self._second_thoughts.take_back(evidence, utterance, listening, amid_talk=amid_talk)
        return Heard(listening, None, takes_back=True) if falls else None

    def _earlier_try(self, utterance: Utterance, listening: Listening) -> Evidence | None:
        if self._near_miss is None or listening.mode != "answer":
            return None
        evidence, when = self._near_miss
        return evidence if utterance.start - when < _SECOND_TRY_SECONDS else None


def pick_in(recording: Sound, listening: Listening, recogniser: Recogniser) -> str | None:
    return last_pick(Attention(recogniser).hear_recording(recording, listening))


def last_pick(answers: list[Heard]) -> str | None:
    """The one that stands, since a pick can be changed until the beat ends."""
    counted = (heard for heard in reversed(answers) if heard.key is not None or heard.takes_back)
    return next((heard.key for heard in counted if heard.key != WHICH), None)
