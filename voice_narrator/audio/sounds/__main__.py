"""Writes the sound files afresh, after a change to `effects.py` or `night.py`."""

import wave
from typing import get_args

from voice_narrator.audio.clips import to_clip
from voice_narrator.audio.mixer import RATE
from voice_narrator.audio.sounds import Name, file_of
from voice_narrator.audio.sounds.effects import effect
from voice_narrator.audio.sounds.night import night
from voice_narrator.devices import Effect


def composed() -> dict[Name, bytes]:
    return {"night": to_clip(night()), **{name: to_clip(effect(name)) for name in get_args(Effect)}}


if __name__ == "__main__":
    for name, clip in composed().items():
        with wave.open(str(file_of(name)), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(clip)
