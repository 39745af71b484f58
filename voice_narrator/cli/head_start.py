"""Opens the sound devices while the rest of the program is being imported."""

import os
from contextlib import AbstractContextManager

from voice_narrator.audio import speaker
from voice_narrator.audio.child import started_ahead
from voice_narrator.config import Settings
from voice_narrator.hearing import models
from voice_narrator.table.machine import is_small


def needs_ears(settings: Settings) -> bool:
    return settings.input != "keypad" and (os.isatty(0) or settings.input != "auto")


def devices_opening(settings: Settings) -> AbstractContextManager[None]:
    commands = []
    if settings.tts != "none":
        options = speaker.options(is_small(settings.size))
        commands.append(("speaker", settings.speaker.strip(), *options))
    # Not before a download, during which the microphone would be open for nothing.
    listens = needs_ears(settings) and models.installed()
    if listens and models.is_ready(settings.hearing.model, is_small(settings.size)):
        commands.append(("microphone", settings.microphone.strip()))
    return started_ahead(commands)
