"""What the speaker is playing, so that the ears can discount it."""

import math
import time

from voice_narrator.audio.mixer import silence

ECHO_SECONDS = 0.3  # for the narrator's voice to die away
REMEMBERED_SECONDS = 3.0

_REMEMBERED = len(silence(REMEMBERED_SECONDS))


class Playback:
    def __init__(self) -> None:
        self._voice_ended = -math.inf
        self._played = b""
        self._drained = -math.inf  # when the mixer ran out of clips
        self._night = False

    def voice_ended(self) -> float:
        """When the last speech or effect left the speaker; infinity while one plays."""
        return self._voice_ended

    def played(self) -> bytes:
        """The sound that leads up to that end, as a clip. Empty if it was cut short."""
        return self._played

    def night_playing(self) -> bool:
        return self._night

    def note_clip(self, clip: bytes) -> None:
        gap = max(0.0, time.monotonic() - self._drained)
        before = self._played + silence(gap) if gap < ECHO_SECONDS else b""
        self._played = (before + clip)[-_REMEMBERED:]
        self._voice_ended = self._drained = math.inf

    def note_end(self, latency: float, *, whole: bool) -> None:
        self._played = self._played if whole else b""
        self._drained = time.monotonic()
        self._voice_ended = self._drained + latency

    def note_night(self, on: bool) -> None:
        self._night = on
