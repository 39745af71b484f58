"""The game's few sounds, computed so that nothing needs licensing."""

import numpy as np
from numpy.typing import NDArray

from voice_narrator.audio.mixer import RATE
from voice_narrator.devices import Effect

Wave = NDArray[np.float64]

# Each partial is a multiple of the pitch, its strength, and how fast it dies.
_BELL = ((0.5, 0.5, 2.2), (1, 1.0, 2.8), (1.19, 0.4, 3.5), (2, 0.5, 4.5), (2.74, 0.25, 7))
_CHIME = ((1, 1.0, 5), (2, 0.25, 8), (4.1, 0.1, 16))
_WOOD = ((1, 1.0, 45), (2.3, 0.8, 60), (3.9, 0.6, 80), (6.7, 0.4, 120), (11.3, 0.3, 200))
_BRASS = tuple((harmonic, 1 / harmonic, 2.5 + harmonic / 2) for harmonic in range(1, 8))

# An instrument, a length in seconds, and each note's start and pitch.
_SCORES = {
    "nightfall": (_BELL, 1.6, ((0, 294), (0.55, 220))),
    "dawn": (_CHIME, 1.2, ((0, 523), (0.14, 659), (0.28, 784), (0.42, 1047))),
    "gavel": (_WOOD, 0.6, ((0, 190), (0.2, 185), (0.4, 180))),
    "time_up": (_CHIME, 0.8, ((0, 880), (0.2, 880))),
    "fanfare": (
        _BRASS,
        1.6,
        ((0, 262), (0.15, 330), (0.3, 392), (0.55, 330), (0.55, 392), (0.55, 523)),
    ),
}


def effect(name: Effect) -> Wave:
    partials, length, notes = _SCORES[name]
    time = np.arange(round(length * RATE)) / RATE
    sound: Wave = np.zeros(len(time))
    for start, pitch in notes:
        first = round(start * RATE)
        age = time[: len(time) - first]
        attack = np.minimum(1, age / 0.003)
        for multiple, strength, decay in partials:
            tone = np.sin(2 * np.pi * pitch * multiple * age)
            sound[first:] += strength * attack * np.exp(-decay * age) * tone
    sound *= np.minimum(1, (length - time) / 0.1)
    return sound * (0.6 / float(np.abs(sound).max()))
