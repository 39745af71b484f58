"""Finds utterances, down to a whisper, in a stream of 16 kHz sound.

It compares each band of frequencies with the room's own level in that band. Rustling passes this
test too: telling it from speech is the recogniser's job.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.din import Din, stands_clear
from voice_narrator.audio.levels import (
    BANDS,
    FRAME,
    STRETCH,
    Powers,
    bands_of,
    framed,
    loudest,
    over_stretches,
    quietest_stretch,
    room_level,
)
from voice_narrator.audio.remnant import STILL_SOUNDING, Remnant, is_only_the_rest

RATE = 16_000
Sound = NDArray[np.float32]
MARGINS = 0.8  # seconds of an utterance that are only the room

# Lengths are in frames.
_MEMORY = 200  # over which the room's level is measured
_LOUD, _AUDIBLE = 2.6, 1.9  # times the room's power, to start an utterance and to keep it going
_TAIL = 1e-3  # below this share of its peak, an utterance is only echoing
_ONSET = 4
_BEFORE, _PAUSE = 20, 20  # both are kept: Whisper hears a word better with some room around it
_LIKELY_OVER = 9
_STEADY = 125  # longer than anybody holds one sound
_LONGEST, _OVERLAP, _CONTEXT = 260, 110, 50


@dataclass(frozen=True)
class Utterance:
    sound: Sound
    start: float  # seconds into the stream
    end: float
    before: Sound | None = None  # what led up to it, if it begins amid unbroken sound
    cut_short: bool = False  # the sound goes on, and the next piece overlaps this one
    within_din: bool = False  # it is hardly louder than the music has lately been
    headless: bool = False  # it is the rest of something that began over the narrator


class SpeechFinder:
    def __init__(self) -> None:
        self._spare: Sound = np.zeros(0, np.float32)
        self._count = 0
        self._history: deque[Powers] = deque(maxlen=_MEMORY)
        self._room = np.full(BANDS, np.inf)
        self._measured_until = 0
        self._din = Din()
        self._frames: list[Sound] = []
        self._before: Sound | None = None
        self._loud: deque[bool] = deque(maxlen=_ONSET + 2)
        self._peak = 0.0  # zero between utterances
        self._prelude, self._prelude_peak = 0, 0.0  # its first frames, if they may be only din
        self._quiet = 0
        self._lacking = 0  # frames of the room before it, which were skipped
        self._skipped = False
        self._remnant = Remnant()
        self._lost_start = 0.0  # the power of what went unheard just before it

    @property
    def now(self) -> float:
        return self._count * FRAME / RATE

    @property
    def is_in_utterance(self) -> bool:
        return bool(self._peak)

    def study(self, recording: Sound) -> None:
        """Take the room's level from a recording, which may begin in the middle of a word."""
        bands = bands_of(framed(recording[: _MEMORY * FRAME]))
        if len(bands):
            # A closely cut word has no room in it, and must not be taken for one.
            self._room = room_level(bands) / (10 if len(bands) < 75 else 1)
            self._measured_until = len(bands)

    def skip(self, block: Sound) -> None:
        """Let sound go by that must not be heard, such as the narrator's own voice.

        A word that is still sounding when this stops is dropped too.
        """
        self._take(block, skipping=True)
        self._start_over(self._frames[-STRETCH:])
        self._skipped = True

    def go_back(self, samples: int) -> None:
        """Take back the end of what was skipped, in which a word begins. It is to be fed again."""
        frames = math.ceil((samples - len(self._spare)) / FRAME)
        # The last of the echo stands for the room until something quieter has been heard.
        echo = np.mean(list(self._history)[: max(len(self._history) - frames, 1)][-2:], axis=0)
        self._history, self._measured_until = deque([echo] * _BEFORE, maxlen=_MEMORY), 0
        self._count, self._spare = self._count - frames, self._spare[:0]
        self._skipped, self._remnant = False, Remnant()
        self._start_over([])

    def note_unheard(self, power: float) -> None:
        """Something has just sounded. What follows at once, and is no louder, is the rest of it."""
        self._remnant.note(power, self._count)

    def feed(self, block: Sound) -> list[Utterance]:
        if self._skipped:
            self._resume()
        return self._take(block, skipping=False)

    def foresee(self) -> Utterance | None:
        """The utterance as it will be if the pause that has begun lasts."""
        if not self._peak or self._quiet < _LIKELY_OVER:
            return None
        so_far = self._utterance()
        if _is_steady(so_far.sound):
            return None
        rest = (_PAUSE - self._quiet) * FRAME
        # The room before the word stands in for the room after it.
        sound = np.concatenate([so_far.sound, so_far.sound[:rest]])
        end = (self._count + _PAUSE - self._quiet) * FRAME / RATE
        return replace(so_far, sound=sound, end=end)

    def finish(self) -> list[Utterance]:
        """The utterance that the end of the stream cut off, if there is one."""
        return [self._close()] if self._peak else []

    def forget(self) -> None:
        """Drop what has been said so far, but not the room's level."""
        # The last moment of what was skipped may hold the soft start of a prompt answer.
        self._start_over(self._frames if self._skipped else [])

    def _start_over(self, frames: list[Sound]) -> None:
        self._frames, self._before, self._peak, self._prelude = frames, None, 0.0, 0
        self._loud.clear()

    def _take(self, block: Sound, *, skipping: bool) -> list[Utterance]:
        sound = np.concatenate([self._spare, block])
        frames = framed(sound)
        self._spare = sound[frames.size :]
        found = []
        for frame, bands in zip(frames, bands_of(frames), strict=True):
            self._count += 1
            self._frames.append(frame)
            self._history.append(bands)
            if not skipping and (utterance := self._step(bands)):
                found.append(utterance)
        return [utterance for utterance in found if not _is_steady(utterance.sound)]

    def _resume(self) -> None:
        self._skipped = False
        if not self._history:
            return
        history = np.array(self._history)
        # A speaker may be later than it claims, so that the narrator is still to be heard.
        if np.mean(history[-2:] / room_level(history)) > STILL_SOUNDING:
            self._frames = []
            self._remnant.await_end()
        else:
            # The room is measured afresh, since the night sound was ducked under the voice.
            self._history = deque(history[-STRETCH:], maxlen=_MEMORY)
        self._measured_until = 0

    def _step(self, bands: Powers) -> Utterance | None:
        if self._count > self._measured_until:
            self._room = room_level(np.array(self._history))
            self._measured_until = self._count + min(len(self._history) // STRETCH, 10)
        level = float(np.mean(bands / self._room))
        if self._remnant.is_awaited:
            del self._frames[: len(self._frames) - self._remnant.follow(level, self._count)]
            return None
        self._din.note(level)
        if not self._peak:
            self._loud.append(level > _LOUD)
            del self._frames[: -_BEFORE - _ONSET]
            if sum(self._loud) >= _ONSET:
                self._peak, self._quiet = level, 0
                self._lost_start = self._remnant.power_before(self._count)
                self._lacking = min(_BEFORE + _ONSET, self._count) - len(self._frames)
            return None
        return self._follow(level)

    def _follow(self, level: float) -> Utterance | None:
        self._peak = max(self._peak, level)
        self._drop_prelude(level)
        if level > max(_AUDIBLE, self._peak * _TAIL, self._din.level_beside(self._peak)):
            # One frame alone is a click or chance, and only holds the count for a moment.
            self._quiet = 0 if self._loud[-1] else self._quiet
            self._loud.append(True)
        else:
            self._quiet += 1
            self._loud.append(False)
        if self._quiet >= _PAUSE:
            return self._close()
        if len(self._frames) >= _LONGEST:
            # Talk with no pause in it comes in overlapping pieces.
            piece = replace(self._utterance(), cut_short=self._quiet < _LIKELY_OVER)
            self._before = np.concatenate(self._frames[-_OVERLAP - _CONTEXT : -_OVERLAP])
            del self._frames[:-_OVERLAP]
            self._prelude, self._lacking, self._lost_start = 0, 0, 0.0
            return piece
        return None

    def _drop_prelude(self, level: float) -> None:
        """When a word comes out of music, keep no more before it than in a calm room."""
        if self._din.reaches(self._peak):
            self._prelude, self._prelude_peak = len(self._frames), self._peak
        elif self._prelude > _BEFORE + _ONSET and stands_clear(level, self._prelude_peak):
            del self._frames[: self._prelude - _BEFORE - _ONSET]
            self._prelude, self._lacking, self._lost_start, self._before = 0, 0, 0.0, None

    def _close(self) -> Utterance:
        utterance = self._utterance()
        self._start_over(self._frames[len(self._frames) - self._quiet :])
        return utterance

    def _utterance(self) -> Utterance:
        start = (self._count - len(self._frames) - self._lacking) * FRAME / RATE
        sound = np.concatenate(self._frames)
        if self._lacking:
            # With less before it than usual, a prompt answer would pass for a shorter one.
            room = np.pad(quietest_stretch(sound), (0, self._lacking * FRAME), "symmetric")
            sound = np.concatenate([room[: self._lacking * FRAME], sound])
        end, within_din = start + len(sound) / RATE, self._din.explains(self._peak)
        frames = len(self._frames) + self._lacking - _BEFORE - self._quiet
        headless = is_only_the_rest(
            loudest(sound), self._lost_start, frames, prompt=self._lacking > 0
        )
        return Utterance(sound, start, end, self._before, within_din=within_din, headless=headless)


def _is_steady(sound: Sound) -> bool:
    """Whether it is only a fan or the like, which has started and is not yet part of the room."""
    frames = framed(sound)[_BEFORE + _ONSET :]
    if len(frames) < _STEADY:
        return False
    bands = bands_of(frames)
    levels = (bands / np.median(bands, axis=0)).mean(axis=1)
    stretches = over_stretches(levels)
    return bool(stretches.max() < _LOUD * stretches.min())
