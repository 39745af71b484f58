"""PocketSphinx on a grammar of the choices: the recogniser that needs no download.

A grammar accepts anything, so its best path is measured against a free run of speech sounds, and
against the best path of the other choices. Amid talk a command is first found and cut out.
"""

import math
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from pocketsphinx import Decoder

from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.levels import clarity
from voice_narrator.devices import Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing import sphinx_grammar as grammar
from voice_narrator.hearing.evidence import HOPELESS, Evidence, verdict
from voice_narrator.hearing.pronouncing import pronunciations
from voice_narrator.hearing.sphinx_grammar import DENIED, END, SAID, START, WOKEN, Arc
from voice_narrator.hearing.spotting import FRAME, Span, Spotter, decode_afresh, stands_alone

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # it imports aifc and audioop
    import speech_recognition

_MISFIT_IN_TALK = 3.0  # a frame, that a command may score below free sounds
_FIT_UNIT, _LEAD_UNIT = 4.0, 145.0  # of score, for one unit of log odds
# In noise it hears part of one word as another, so the lead must grow.
_CLEAR, _LEAD_A_DECIBEL = 25.0, 40.0
_SHORTEST = 15  # frames of an answer; in fewer it finds "done" in the echo of "narrator"
# Seconds kept before and after.
_AROUND_CUE, _AROUND_COMMAND = (0.5, 2.0), (0.15, 0.22)
_LAST_WORD = 0.7  # seconds from a cue to the end of its utterance, which are only the pause
# Many microphones mute between words. The decoder would take that for the room, and the noise
# around the word for speech.
_PEAK, _HISS = 16_000, 60


@dataclass(frozen=True)
class _Path:
    score: float
    keys: frozenset[str]  # of the choices that its name or number could mean; none for "narrator"
    frames: int
    span: Span
    refused: bool


class Sphinx:
    def __init__(self) -> None:
        # Scoring every state makes the scores of different grammars comparable.
        self._decoder = Decoder(
            lm=None, dict=None, loglevel="FATAL", compallsen=True, bestpath=False,
            beam=1e-80, wbeam=1e-60, pbeam=1e-80,
        )  # fmt: skip
        self._spotter = Spotter()
        self._entries: dict[str, str | None] = {}
        for phone in grammar.PHONES:
            self._decoder.add_word(f"/{phone}", phone, False)

    def weigh(self, sound: Sound, listening: Listening) -> Evidence:
        if listening.mode != "talk":
            return self._weigh(sound, listening)
        cues = self._spotter.cues(_audio(sound).get_raw_data())
        for cue in cues:
            command = self._command_in(_cut(sound, cue, _AROUND_CUE), listening)
            if command is not None:
                evidence = self._weigh(command, listening)
                if verdict(evidence) is not None:
                    return evidence
        return Evidence(unfinished=any(len(sound) - cue.end < _LAST_WORD * RATE for cue in cues))

    def transcripts(self, sound: Sound) -> list[str]:
        try:
            return [speech_recognition.Recognizer().recognize_sphinx(_audio(sound))]
        except (speech_recognition.UnknownValueError, speech_recognition.RequestError):
            return []

    def _command_in(self, talk: Sound, listening: Listening) -> Sound | None:
        chatter = [*grammar.any_sounds(START), *grammar.any_sounds(SAID)]
        path = self._decode(_audio(talk).get_raw_data(), listening, also=chatter)
        if path is None or not stands_alone(talk, path.span):
            return None
        return _cut(talk, path.span, _AROUND_COMMAND)

    def _weigh(self, sound: Sound, listening: Listening) -> Evidence:
        audio = _audio(sound).get_raw_data()
        # "Narrator" may come alone. The "pause" after it must not then be taken for "pass".
        best = self._decode(audio, listening, also=[(WOKEN, END, 1.0)])
        if best is None or best.refused:
            return Evidence()
        free = self._run(audio, [*grammar.any_sounds(START), (START, END, 1.0)])
        if free is None:
            return Evidence()
        misfit = _MISFIT_IN_TALK if listening.mode == "talk" else 0.0
        odds = (misfit + (best.score - free) / best.frames) / _FIT_UNIT
        if not best.keys:
            return Evidence(unfinished=odds >= 0)
        found = dict.fromkeys(best.keys, odds)
        if odds > -3 and (rival := self._decode(audio, listening, without=best.keys)):
            lead = best.score - rival.score - _LEAD_A_DECIBEL * max(0.0, _CLEAR - clarity(sound))
            found |= dict.fromkeys(rival.keys, odds - max(lead, 1.0) / _LEAD_UNIT)
        return Evidence({key: max(value, HOPELESS) for key, value in found.items()})

    def _decode(
        self,
        audio: bytes,
        listening: Listening,
        *,
        also: Iterable[Arc] = (),
        without: frozenset[str] = frozenset(),
    ) -> _Path | None:
        arcs = [*grammar.silent_arcs(listening), *also]
        for start, end, odds, text in grammar.lead_ins(listening):
            if entry := self._entry(text, "="):
                arcs.append((start, end, odds, entry))
        meanings: dict[str, set[str]] = {}
        for state, choice, saying in grammar.answers(listening):
            if choice.key not in without and (entry := self._entry(saying, f"{state}=")):
                meanings.setdefault(entry, set()).add(choice.key)
                arcs.append((state, SAID, 1.0, entry))
        score = self._run(audio, arcs) if meanings else None
        if score is None:
            return None
        spoken = [part for part in self._decoder.seg() if "=" in part.word]
        last = spoken[-1].word.split("(")[0] if spoken else ""
        if last not in (*meanings, f"={phrases.WAKE}"):
            return None
        lengths = [part.end_frame - part.start_frame + 1 for part in spoken]
        span = Span(spoken[0].start_frame * FRAME, spoken[-1].end_frame * FRAME)
        refused = last.startswith(f"{DENIED}=") or lengths[-1] < _SHORTEST
        return _Path(score, frozenset(meanings.get(last, ())), sum(lengths), span, refused)

    def _entry(self, text: str, mark: str) -> str | None:
        """The phrase as one word of the decoder's dictionary, if it can be pronounced."""
        name = mark + text.replace(" ", "_")
        if name not in self._entries:
            ways = pronunciations(text)
            for count, way in enumerate(ways, 1):
                self._decoder.add_word(
                    f"{name}({count})" if count > 1 else name, " ".join(way), False
                )
            self._entries[name] = name if ways else None
        return self._entries[name]

    def _run(self, audio: bytes, arcs: list[Arc]) -> float | None:
        decoder = self._decoder
        decoder.add_fsg("now", decoder.create_fsg("now", START, END, arcs))
        decoder.activate_search("now")
        decode_afresh(decoder, audio)
        found = decoder.hyp()
        return math.log(found.score, 1.0001) if found and found.score > 0 else None


def _cut(sound: Sound, span: Span, margins: tuple[float, float]) -> Sound:
    before, after = (round(seconds * RATE) for seconds in margins)
    return sound[max(0, span.start - before) : span.end + after]


def _audio(sound: Sound) -> Any:
    loud = sound * (_PEAK / (float(np.abs(sound).max()) + 1e-9))
    hiss = _HISS * _pink_noise(len(sound))
    return speech_recognition.AudioData((loud + hiss).astype("<i2").tobytes(), RATE, 2)


def _pink_noise(length: int) -> Sound:
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(length))
    slope = np.sqrt(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 100))
    pink = np.fft.irfft(white / slope, length)
    return np.asarray(pink / pink.std(), np.float32)
