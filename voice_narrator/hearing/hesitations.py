"""Puts a sentence together again where a pause has split it."""

from dataclasses import replace

import numpy as np

from voice_narrator.audio.finding import MARGINS, RATE, Sound, Utterance

_JOIN_SECONDS = 1.0  # with the margins, the pause allowed after "narrator" or "I accuse"
_JOINED_SOUND, _TRIM = 5 * RATE // 2, RATE // 4


class Hesitation:
    """The latest words, if more may follow them."""

    def __init__(self) -> None:
        self._before: Utterance | None = None
        self.is_unfinished = False  # so the rest means nothing alone

    def note(self, utterance: Utterance, sound: Sound, *, is_unfinished: bool) -> None:
        self._before, self.is_unfinished = replace(utterance, sound=sound), is_unfinished

    def forget(self) -> None:
        self._before, self.is_unfinished = None, False

    def joined(self, utterance: Utterance) -> Sound | None:
        """None if it did not follow at once."""
        before = self._before
        if before is None or not -MARGINS < utterance.start - before.end < _JOIN_SECONDS:
            return None
        return np.concatenate([before.sound[-_JOINED_SOUND:-_TRIM], utterance.sound[_TRIM:]])
