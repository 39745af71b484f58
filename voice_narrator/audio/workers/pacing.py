"""How much sound to keep waiting in a device, and how often to top it up.

A full buffer does not stutter, but the answer to a key has to wait behind it. So in silence, where
a stutter is not heard, only a little is kept.
"""

_RESERVE, _STEP = 0.06, 0.02  # seconds
_REST_IN_SILENCE = 0.035  # waking is most of what waiting costs
_AGAIN_WITHIN = 2.0


class Pacing:
    """Lengths are in frames. A device's `period` is the most that it takes at once."""

    def __init__(self, rate: int, period: int, size: int) -> None:
        self._rate, self._period, self._size = rate, period, size
        self._reserve = round(_RESERVE * rate)
        self._ran_dry = -2 * _AGAIN_WITHIN
        self._was_silent = False

    def wanted(self, free: int, now: float, *, silent: bool) -> int:
        """How much to write, with so much of the buffer `free`."""
        was_silent, self._was_silent = self._was_silent, silent
        if free >= self._size:
            # Once is a busy machine. Twice is a device that takes more at a time than is kept.
            if was_silent:
                self._reserve += round(_STEP * self._rate) * (now - self._ran_dry < _AGAIN_WITHIN)
                self._ran_dry = now
            return free  # a device that has stopped may not start again on less
        return max(0, min(free, self._reserve - (self._size - free))) if silent else free

    def rest(self, *, silent: bool) -> float:
        """Seconds until the next look."""
        return _REST_IN_SILENCE if silent else self._period / self._rate / 2
