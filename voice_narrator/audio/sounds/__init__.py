"""The effects and the night sound, as files that `python -m voice_narrator.audio.sounds` makes.

Computing them in a game would need numpy, and a third more memory when it is played by keypad.
"""

import wave
from pathlib import Path
from typing import Literal

from voice_narrator.devices import Effect

Name = Effect | Literal["night"]


def file_of(name: Name) -> Path:
    return Path(__file__).with_name(f"{name}.wav")


def clip_of(name: Name) -> bytes:
    with wave.open(str(file_of(name))) as sound:
        return bytes(sound.readframes(sound.getnframes()))
