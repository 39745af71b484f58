"""Opens whichever screen, keys, speaker and microphone this machine has."""

import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voice_narrator.cli.head_start import needs_ears
from voice_narrator.config import Settings
from voice_narrator.devices import Device, Ears, Lamp, Screen, Voice
from voice_narrator.host.clock import RealClock, VirtualClock
from voice_narrator.host.silent_voice import SPEAKING_SECONDS_PER_WORD, SilentVoice
from voice_narrator.problems import Problems
from voice_narrator.table.machine import is_small
from voice_narrator.table.plain_screen import PlainScreen

if TYPE_CHECKING:
    from voice_narrator.table.screen import FullScreen

_READING_PACE = 2.0  # of captions with no voice, against ordinary speech


@dataclass
class Table:
    screen: Screen
    voice: Voice
    aloud: bool = False
    full_screen: "FullScreen | None" = None
    piped: bool = False
    ears: Ears | None = None
    basic_hearing: bool = False  # Whisper was wanted, but is not there
    lamp: Lamp | None = None
    sources: set[Device] = field(default_factory=set)
    missing: set[Device] = field(default_factory=set)


def open_table(
    settings: Settings,
    clock: RealClock | VirtualClock,
    stack: ExitStack,
    *,
    bots: bool,
    record: Path | None,
    may_download: bool,
) -> Table:
    # The host decides what secrets are shown, so the screen obeys it.
    table = Table(PlainScreen(sys.stdout, secrets=True), SilentVoice(clock.now))
    if isinstance(clock, VirtualClock):
        table.voice = SilentVoice(clock.now, SPEAKING_SECONDS_PER_WORD)
        if record:
            _open_recorder(table, settings, clock, stack, record)
        return table
    at_keys = os.isatty(0)
    wants_ears = not bots and needs_ears(settings)
    small = is_small(settings.size) if wants_ears or settings.tts != "none" else False
    if may_download and (at_keys or settings.tts == "piper"):
        _fetch_models(settings, small=small, ears=wants_ears)
    _open_screen(table, settings, clock, stack)
    if at_keys and settings.keypad != "evdev":
        from voice_narrator.table.terminal_keys import open_terminal_keys

        stack.callback(open_terminal_keys(clock.post).close)
        table.sources.add("keypad")
    if settings.keypad == "evdev" and not bots:
        _open_pad(table, clock, stack, wait_for_one=True)
    elif settings.keypad == "auto" and not bots and _has_no_input():
        _open_pad(table, clock, stack, wait_for_one=False)
    _open_sound(table, settings, clock, stack, small=small, ears=wants_ears)
    if table.full_screen:
        table.full_screen.pace = settings.voice.rate if table.aloud else _READING_PACE
    if settings.nod == "light":
        _open_lamp(table, settings, stack)
    by_voice_alone = settings.input == "voice" and table.ears is not None
    table.piped = not (bots or "keypad" in table.sources or by_voice_alone)
    if table.piped and not at_keys:
        table.screen.notice("No terminal: each question takes one line of standard input.")
    return table


def _fetch_models(settings: Settings, *, small: bool, ears: bool) -> None:
    """Before anything else, so that nothing is downloaded during a game."""
    from voice_narrator.audio import voices
    from voice_narrator.hearing import models

    try:
        if settings.tts != "none" and not voices.is_ready(settings.tts, settings.voice.name, small):
            voices.fetch(settings.tts, settings.voice.name, small)
        if ears and models.installed() and not models.is_ready(settings.hearing.model, small):
            models.fetch(settings.hearing.model, small)
    except Problems as problems:
        click.echo(problems, err=True)


def _open_screen(table: Table, settings: Settings, clock: RealClock, stack: ExitStack) -> None:
    shows_secrets = settings.screen is not False or "screen" in (settings.deal, settings.nod)
    if shows_secrets and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from voice_narrator.table.screen import FullScreen

        table.screen = table.full_screen = FullScreen(clock.now)
        stack.callback(table.full_screen.close)


def _has_no_input() -> bool:
    """As under a service. A pipe or a file is meant to be read, so no keyboard is grabbed then."""
    try:
        return os.path.samestat(os.fstat(0), Path(os.devnull).stat())
    except OSError:
        return False


def _open_pad(table: Table, clock: RealClock, stack: ExitStack, *, wait_for_one: bool) -> None:
    from voice_narrator.table.evdev_keys import open_evdev_keys

    pad = open_evdev_keys(clock.post, table.screen.notice if wait_for_one else lambda line: None)
    if pad and (pad.plugged_in or wait_for_one):
        stack.callback(pad.close)
        table.sources.add("keypad")
        table.lamp = pad
        if not pad.plugged_in:
            table.missing.add("keypad")
    elif pad:
        pad.close()


def _open_lamp(table: Table, settings: Settings, stack: ExitStack) -> None:
    if settings.light_pin is not None:
        from voice_narrator.table.lights import open_gpio_lamp

        table.lamp = lamp = open_gpio_lamp(settings.light_pin)
        stack.callback(lamp.close)
    elif not table.lamp:
        table.screen.notice(
            "No light for the nod: set light_pin, or keypad: evdev. Playing without."
        )


def _open_sound(
    table: Table, settings: Settings, clock: RealClock, stack: ExitStack, *, small: bool, ears: bool
) -> None:
    notice, narration = table.screen.notice, None
    if settings.tts != "none":
        from voice_narrator.audio.narration import open_voice

        narration = open_voice(
            engine=settings.tts,
            **settings.voice.model_dump(),
            device=settings.speaker,
            small=small,
            post=clock.post,
            notice=notice,
        )
    if narration:
        stack.callback(narration.close)
        table.voice, table.aloud = narration, True
    if ears:
        from voice_narrator.hearing import models
        from voice_narrator.hearing.ears import open_ears

        table.ears = opened = open_ears(
            model=settings.hearing.model,
            small=small,
            device=settings.microphone,
            playback=narration.playback if narration else None,
            post=clock.post,
            notice=notice,
        )
        if opened:
            stack.callback(opened.close)
            table.sources.add("microphone")
            table.basic_hearing = not models.is_ready(settings.hearing.model, small)


def _open_recorder(
    table: Table, settings: Settings, clock: VirtualClock, stack: ExitStack, path: Path
) -> None:
    from voice_narrator.audio.recording import open_recorder

    table.voice = recorder = open_recorder(
        path,
        engine="auto" if settings.tts == "none" else settings.tts,
        **settings.voice.model_dump(),
        now=clock.now,
        notice=table.screen.notice,
    )
    stack.callback(recorder.close)
