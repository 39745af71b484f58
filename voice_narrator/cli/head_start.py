"""Starts the sound devices and the system's voice while the rest of the program loads."""

import os
from contextlib import AbstractContextManager

from voice_narrator.audio import microphone, speaker, voices
from voice_narrator.audio.child import started_ahead
from voice_narrator.audio.engines import system_engine
from voice_narrator.config import Settings
from voice_narrator.hearing import models
from voice_narrator.table.machine import is_small


def needs_ears(settings: Settings) -> bool:
    return settings.input != "keypad" and (os.isatty(0) or settings.input != "auto")


def devices_opening(settings: Settings) -> AbstractContextManager[None]:
    commands = []
    if settings.tts != "none":
        small, voice = is_small(settings.size), settings.voice
        commands.append(speaker.command(settings.speaker, small))
        if not voices.wants_piper(settings.tts, voice.name.strip(), small):
            commands.append(system_engine(voice.name, voice.rate).command)
    # Not before a download, during which the microphone would be open for nothing.
    listens = needs_ears(settings) and models.installed()
    if listens and models.is_ready(settings.hearing.model, is_small(settings.size)):
        commands.append(microphone.command(settings.microphone))
    return started_ahead(commands)
