"""How far a room keeps rising over its own level with nobody speaking, as it does with music.

It tells where a word that stands clear of the din begins and ends, so that the answer need not wait
for the music to stop, and which sounds may be only the din.
"""

from collections import deque

_SPELL = 25  # frames of 20 ms, which hold a beat
_SPELLS_KEPT, _TELLING = 16, 3  # the third loudest counts, so that one rustle does not
_VOICE = 60.0  # a louder spell says nothing about the room, nor do those beside it
_CALM = 1.8  # steady noise seldom gets here
_LASTING, _CONSTANT = 8, 12  # restless spells; fewer may be a faint word or two
_MARGIN, _SWELL = 1.2, 2.0  # times its usual reach, to which it rises often and now and then
_CLEAR = 4.0  # times the din, for a word to be cut out of it
_FAR_BELOW = 50.0  # a sound so many times fainter than a word is din, even if the music has swelled


class Din:
    """Each level is a frame's power as a multiple of the room's."""

    def __init__(self) -> None:
        self._reach, self._restless = 0.0, 0
        self._levels: list[float] = []
        self._latest = deque([0.0] * 2, maxlen=3)
        self._peaks = deque([0.0] * _SPELLS_KEPT, maxlen=_SPELLS_KEPT)

    def note(self, level: float) -> None:
        self._levels.append(level)
        if len(self._levels) < _SPELL:
            return
        self._latest.append(sorted(self._levels)[-2])  # one frame alone is a click
        self._levels.clear()
        if max(self._latest) < _VOICE:
            self._peaks.append(self._latest[1])
            self._restless = sum(peak > _CALM for peak in self._peaks)
            self._reach = _MARGIN * sorted(self._peaks)[-_TELLING] * (self._restless >= _LASTING)

    def reaches(self, level: float) -> bool:
        return level < self._reach

    def explains(self, level: float) -> bool:
        """Only a constant one does, or a faint answer would be taken for din when said again."""
        return self.reaches(level / _SWELL) and self._restless >= _CONSTANT

    def level_beside(self, word: float) -> float:
        """Up to which a sound after this word is only the din. Zero in a calm room."""
        return max(word / _FAR_BELOW, min(self._reach, word / _CLEAR)) if self._reach else 0.0


def stands_clear(level: float, din: float) -> bool:
    return level > _CLEAR * din
