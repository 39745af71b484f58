"""Finds where "I accuse" or "narrator" may have been said amid talk, for PocketSphinx.

Spotting a cue is ten times quicker than a grammar, which would fall behind a lively table.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from pocketsphinx import Decoder

from voice_narrator.audio.finding import RATE, Sound
from voice_narrator.audio.levels import powers
from voice_narrator.hearing import phrases
from voice_narrator.hearing.pronouncing import pronunciations

FRAME = RATE // 100  # the decoder's

_CUES = (phrases.ACCUSE, phrases.WAKE)
_FAINTEST = 1e-22  # a cue's likelihood beside that of free sounds
_MOST = 2  # in one utterance
_SAME_CUE = RATE // 2
# Seconds from a phrase's edge. Its echo fills the first moment after it.
_PAUSE_BEFORE, _PAUSE_AFTER = (-0.12, -0.02), (0.08, 0.22)
_QUIET_BEFORE, _QUIET_AFTER = 0.1, 0.04  # of the phrase's own power


class Span(NamedTuple):
    """In samples."""

    start: int
    end: int


class Spotter:
    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, dict=None, loglevel="FATAL")
        for word in " ".join(_CUES).split():
            self._decoder.add_word(word, " ".join(pronunciations(word)[0]), False)
        # It takes several phrases only from a file.
        with tempfile.TemporaryDirectory() as scratch:
            listed = Path(scratch, "cues")
            listed.write_text("".join(f"{cue} /{_FAINTEST}/\n" for cue in _CUES))
            self._decoder.add_kws("cues", str(listed))
        self._decoder.activate_search("cues")

    def cues(self, audio: bytes) -> list[Span]:
        """The likeliest first."""
        decode_afresh(self._decoder, audio)
        hits = [(hit.prob, hit.start_frame, hit.end_frame) for hit in self._decoder.seg() or ()]
        spans: list[Span] = []
        for _, first, last in sorted(hits, reverse=True):
            if all(abs(first * FRAME - span.start) > _SAME_CUE for span in spans):
                spans.append(Span(first * FRAME, last * FRAME))
        return spans[:_MOST]


def decode_afresh(decoder: Decoder, audio: bytes) -> None:
    decoder.start_stream()  # forgets the noise of the last utterance
    decoder.start_utt()
    decoder.process_raw(audio, full_utt=True)
    decoder.end_utt()


def stands_alone(sound: Sound, phrase: Span) -> bool:
    """Whether a breath comes before and after it.

    Nothing else tells PocketSphinx a command from "should I accuse Ann" or "the narrator paused".
    """
    own = powers(sound[phrase.start : phrase.end]).mean()
    quiet_before = _is_below(sound, phrase.start, _PAUSE_BEFORE, _QUIET_BEFORE * own)
    return quiet_before and _is_below(sound, phrase.end, _PAUSE_AFTER, _QUIET_AFTER * own)


def _is_below(sound: Sound, edge: int, seconds: tuple[float, float], power: float) -> bool:
    start, end = (edge + round(offset * RATE) for offset in seconds)
    return start >= 0 and end <= len(sound) and bool(powers(sound[start:end]).mean() < power)
