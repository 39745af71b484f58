"""What is left of a word or phrase that began while the ears were shut.

It must not count: half a name is another name, and "don't kill Ann" ends in "kill Ann".
"""

import math

from voice_narrator.audio.levels import STRETCH

STILL_SOUNDING = 20.0  # times the room's power; more than the night sound gains after the narrator

# Lengths are in frames.
_PATIENCE = 40
_SAME_BREATH = 13
_SYLLABLE = 12
_SAME_VOICE = 0.3  # of an utterance's power; a fainter sound before it was only the night's


class Remnant:
    def __init__(self) -> None:
        self._waiting = self._quiet = 0
        self._power, self._until = 0.0, 0

    @property
    def is_awaited(self) -> bool:
        return bool(self._waiting)

    def await_end(self) -> None:
        self._waiting, self._quiet = _PATIENCE, 0

    def follow(self, level: float, frame: int) -> int:
        """Returns how many of the latest frames came after it."""
        self._quiet = self._quiet + 1 if level < STILL_SOUNDING else 0
        # The first frame may be only what is left of the ducked night sound.
        if not self._quiet and self._waiting < _PATIENCE:
            self.note(math.inf, frame)
        self._waiting = 0 if self._quiet >= STRETCH else self._waiting - 1
        return self._quiet

    def note(self, power: float, frame: int) -> None:
        self._power, self._until = power, frame + _SAME_BREATH

    def power_before(self, onset: int) -> float:
        """Of what went unheard in the same breath."""
        return self._power if onset <= self._until else 0.0


def is_only_the_rest(power: float, power_before: float, frames: int, *, prompt: bool) -> bool:
    # Alone, the last sound of an "eight" that the narrator drowned is heard as "two".
    return power_before > _SAME_VOICE * power or (prompt and frames < _SYLLABLE)
