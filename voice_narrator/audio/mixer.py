"""Speech over the night sound, block by block.

Plain Python, because the speaker's worker would double in size with numpy.
"""

from array import array
from collections import deque
from copy import copy

RATE = 22050  # of Piper's voices and of espeak; all sound here is mono and 16-bit
BLOCK = 441
BLOCK_SECONDS = BLOCK / RATE

DUCKED = 0.3  # the night sound's gain under the voice
# For its whole range. It is back before the ears listen, or the swell would mask a prompt answer.
FALL_SECONDS, RISE_SECONDS = 0.12, 0.2
_FALL, _RISE = BLOCK_SECONDS / FALL_SECONDS, BLOCK_SECONDS / RISE_SECONDS
_SILENCE = bytes(2 * BLOCK)


def seconds(clip: bytes) -> float:
    return len(clip) / 2 / RATE


def silence(duration: float) -> bytes:
    return bytes(2 * round(duration * RATE))


class Mixer:
    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self.night = False
        self.started = 0  # the newest clip that has begun to sound
        self.finished = 0  # the newest clip that has been played or hushed
        self.cut = False  # whether that one was hushed
        self._clips: deque[tuple[int, array[int]]] = deque()
        self._clip_at = 0
        self._loop = array("h")
        self._loop_at = 0
        self._night_gain = 0.0

    def load_night(self, loop: bytes) -> None:
        self._loop, self._loop_at = array("h", loop), 0

    def add(self, number: int, clip: bytes) -> None:
        """Queue a clip. Numbers rise."""
        self._clips.append((number, array("h", clip)))

    def hush(self) -> None:
        if self._clips:
            self.started = self.finished = self._clips[-1][0]
            self.cut = True
        self._clips.clear()
        self._clip_at = 0

    @property
    def speaking(self) -> bool:
        return bool(self._clips)

    @property
    def silent(self) -> bool:
        return not (self._clips or self._night_gain or (self.night and self._loop))

    def fork(self) -> "Mixer":
        """A mixer that can run ahead to the end of the present clip, leaving this one as it is."""
        ahead = copy(self)
        ahead._clips = deque(list(self._clips)[:1])
        return ahead

    def next_block(self) -> bytes:
        if self.silent:
            return _SILENCE
        wanted = (DUCKED if self._clips else 1.0) if self.night and self._loop else 0.0
        before = self._night_gain
        self._night_gain = min(max(wanted, before - _FALL), before + _RISE)
        voice, volume = self._next_voice(), self.volume
        if not (before or self._night_gain):
            if volume != 1:
                voice = array("h", [int(sample * volume) for sample in voice])
            return voice.tobytes()
        gain, step = before * volume, (self._night_gain - before) * volume / BLOCK
        mixed = [
            int(spoken * volume + night * (gain + step * index))
            for index, spoken, night in zip(range(BLOCK), voice, self._next_night(), strict=True)
        ]
        try:
            return array("h", mixed).tobytes()
        except OverflowError:
            return array("h", [max(-32768, min(32767, sample)) for sample in mixed]).tobytes()

    def _next_voice(self) -> "array[int]":
        voice = array("h")
        if self._clips:
            self.started, clip = self._clips[0]
            voice = clip[self._clip_at : self._clip_at + BLOCK]
            self._clip_at += BLOCK
            if self._clip_at >= len(clip):
                self.finished, self._clip_at = self._clips.popleft()[0], 0
                self.cut = False
        voice.frombytes(_SILENCE[2 * len(voice) :])
        return voice

    def _next_night(self) -> "array[int]":
        night = array("h")
        while len(night) < BLOCK:
            part = self._loop[self._loop_at : self._loop_at + BLOCK - len(night)]
            self._loop_at = (self._loop_at + len(part)) % len(self._loop)
            night += part
        return night
