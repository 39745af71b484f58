"""`voice-narrator soundcheck`: try each device as a game would use it, and say what to do."""

import sys
from collections.abc import Callable
from contextlib import ExitStack

import click

from voice_narrator.audio import microphone, voices
from voice_narrator.audio.engines import choose_engines
from voice_narrator.audio.lifeline import list_devices
from voice_narrator.audio.narration import NO_ENGINE, Narration
from voice_narrator.cli.options import settings_options
from voice_narrator.cli.soundcheck_desk import Desk
from voice_narrator.cli.soundcheck_meter import Meter
from voice_narrator.cli.soundcheck_names import check_names
from voice_narrator.config import Settings
from voice_narrator.devices import BACKSPACE, ENTER, Key
from voice_narrator.problems import Problems
from voice_narrator.table.machine import is_small

_PAD = {**{key: key for key in "0123456789*+-/"}, ENTER: "Enter", BACKSPACE: "Backspace"}
_CHOOSE = "or choose one of those listed above with `{}:` in config.yaml."


@click.command("soundcheck")
@settings_options
def command(settings: Settings) -> int:
    """Test the speaker, microphone, keypad and each name."""
    small = is_small(settings.size)
    _list_devices()
    with ExitStack() as devices:
        desk = Desk(settings)
        _open_voice(desk, settings, small, devices)
        meter = Meter()
        deaf = _open_microphone(desk, settings, meter, devices)
        keyless = _open_keys(desk, settings, devices)
        if desk.voice:
            _check_speaker(desk, desk.voice, meter, can_answer=not keyless)
        heard = deaf() if deaf else _check_microphone(desk, meter) and _check_room(desk, meter)
        meter.close()  # the ears need it next, and some devices open only once
        keyless() if keyless else _check_keypad(desk)
        check_names(desk, settings, small, listen=bool(heard), devices=devices)
    click.echo("\nSomething needs curing: see above." if desk.failed else "\nNo fault was found.")
    return int(desk.failed)


# Why a part cannot be tried. Calling it reports that, in the part's own turn.
Excuse = Callable[[], None] | None


def _list_devices() -> None:
    for title, names in zip(("Speakers", "Microphones"), list_devices(), strict=True):
        click.echo(f"{title}:")
        for name in names or ["(none found)"]:
            click.echo(f"  {name}")
    click.echo()


def _open_voice(desk: Desk, settings: Settings, small: bool, devices: ExitStack) -> None:
    if settings.tts == "none":
        desk.skip("Speaker", "`tts` is none.")
        return
    name = settings.voice.name
    if not voices.is_ready(settings.tts, name, small) and list_devices()[0]:
        try:
            voices.fetch(settings.tts, name, small)
        except Problems as problems:
            desk.fail("Voice", "Piper's voice is missing.", str(problems))
    engines = choose_engines(settings.tts, name, settings.voice.rate, small, desk.warn)
    voice = Narration(engines, settings.speaker, settings.voice.volume, desk.post, desk.warn, small)
    devices.callback(voice.close)
    speaker, engine = voice.speaker.lifeline.found(), voice.studio.found()
    if not engine:
        desk.fail("Voice", f"No speech engine works ({voice.studio.fault}).", NO_ENGINE)
    elif voice.studio.fault:
        cure = f"Delete {voices.model_path(name)}, or mend voice.name, and run this again."
        desk.fail("Voice", f"pyttsx3 is standing in ({voice.studio.fault}).", cure)
    else:
        desk.ok("Voice", f"{voice.studio.engine}.")
    if not speaker:
        cure = f"Plug in or pair a speaker, {_CHOOSE.format('speaker')}"
        if sys.platform == "linux":
            cure += ' It needs alsa-utils or pulseaudio-utils, and you in the group "audio".'
        desk.fail("Speaker", f"None could be opened ({voice.speaker.lifeline.fault}).", cure)
    if speaker and engine:
        voice.announce_health()
        desk.voice = voice


def _open_microphone(desk: Desk, settings: Settings, meter: Meter, devices: ExitStack) -> Excuse:
    part = "Microphone"
    if settings.input == "keypad":
        return lambda: desk.skip(part, "`input` is keypad.")
    if not microphone.is_installed():
        cure = 'Run script/setup, or pip install ".[mic]" in the project.'
        if settings.input == "auto":
            return lambda: desk.skip(part, f'It needs the extra "mic". {cure}')
        return lambda: desk.fail(part, 'The extra "mic" is not installed.', cure)
    opened = microphone.Microphone(settings.microphone, meter.take, desk.post, desk.warn)
    devices.callback(opened.close)
    meter.close = opened.close
    if opened.lifeline.found():
        return None
    cure = f"Plug one in, {_CHOOSE.format('microphone')} To do without: --input keypad"
    return lambda: desk.fail(part, f"None could be opened ({opened.lifeline.fault}).", cure)


def _open_keys(desk: Desk, settings: Settings, devices: ExitStack) -> Excuse:
    if settings.input == "voice":
        return lambda: desk.skip("Keypad", "`input` is voice.")
    if settings.keypad != "evdev" and sys.stdin and sys.stdin.isatty():
        from voice_narrator.table.terminal_keys import open_terminal_keys

        devices.callback(open_terminal_keys(desk.post).close)
        return None
    if settings.keypad != "terminal":
        from voice_narrator.table.evdev_keys import open_evdev_keys

        if pads := open_evdev_keys(desk.post, lambda notice: None):
            devices.callback(pads.close)
            if pads.plugged_in:
                return None
    if settings.keypad == "evdev":
        cure = 'Plug one in, install the extra "pi", and join the group "input".'
        return lambda: desk.fail("Keypad", "No USB keypad could be read.", cure)
    return lambda: desk.skip("Keypad", "There is no terminal and no USB keypad.")


def _check_speaker(desk: Desk, voice: Narration, meter: Meter, can_answer: bool) -> None:
    desk.say("soundcheck.speaker")
    player = voice.speaker.player
    cure = f"Turn up and unmute the system's volume and voice.volume, {_CHOOSE.format('speaker')}"
    answer = None
    if can_answer and "speaker" not in desk.lost and not voice.speaker.lifeline.muted:
        desk.say("soundcheck.confirm", until_key=True)
        answer = next((s.char for s in desk.signals(8) if s in (Key("0"), Key("1"))), None)
    if voice.speaker.lifeline.muted:
        desk.fail("Speaker", "Nobody can hear it.", cure)
    elif "speaker" in desk.lost:
        cure = f"Check its cable, battery or pairing, {_CHOOSE.format('speaker')}"
        desk.fail("Speaker", "It stopped taking sound.", cure)
    elif answer == "0":
        desk.fail("Speaker", "It is too quiet.", cure)
    elif answer == "1" or meter.heard_voice():
        witness = "you" if answer else "the microphone"
        desk.ok("Speaker", f"It plays through {player}, and {witness} heard it.")
    else:
        desk.ok("Speaker", f"It plays through {player}.", f"If you heard nothing: {cure}")


def _check_microphone(desk: Desk, meter: Meter) -> bool:
    """Whether somebody spoke."""
    desk.say("soundcheck.microphone")
    _watch(desk, meter, 60, lambda tick: tick >= 25 and meter.heard_voice() and meter.is_quiet())
    part, choose = "Microphone", _CHOOSE.format("microphone")
    if not _check_still_hearing(desk, meter):
        return False
    if meter.is_dead():
        cure = f"Unmute it, let this terminal use it in the system's privacy settings, {choose}"
        # A microphone that suppresses noise does the same in an empty room.
        (desk.fail if desk.attended else desk.skip)(part, "It gives pure silence.", cure)
    elif meter.is_clipping():
        desk.fail(part, "The sound is distorted.", "Turn down the system's input volume.")
    elif not meter.heard_voice():
        cure = f"If you spoke: move closer, turn up the input volume or quieten the room, {choose}"
        desk.skip(part, f"Nothing rose above the room's noise. {meter.summary()}", cure)
    else:
        desk.ok(part, meter.summary())
        return True
    return False


def _check_room(desk: Desk, meter: Meter) -> bool:
    """Whether the microphone still works."""
    desk.say("soundcheck.room")
    _watch(desk, meter, 40)
    if not _check_still_hearing(desk, meter):
        return False
    if meter.is_restless():
        cure = "Shut the door on it or turn it down, or pick with the keys at night."
        desk.caution("Room", "I hear music or talk, which will drown some whispers.", cure)
    else:
        desk.ok("Room", "Nothing rose above its steady noise.")
    return True


def _watch(
    desk: Desk, meter: Meter, ticks: int, enough: Callable[[int], bool] | None = None
) -> None:
    """Measure afresh once the narrator's echo has died, and show the level ten times a second."""
    desk.pause(0.4)
    meter.reset()
    for tick in range(ticks):
        desk.pause(0.1)
        desk.show(meter.bar())
        if enough and enough(tick):
            break


def _check_still_hearing(desk: Desk, meter: Meter) -> bool:
    if "microphone" not in desk.lost and meter.levels:
        return True
    cure = f"Check its cable, pairing or mute switch, {_CHOOSE.format('microphone')}"
    desk.fail("Microphone", "It stopped giving sound.", cure)
    return False


def _check_keypad(desk: Desk) -> None:
    desk.forget_keys()
    desk.say("soundcheck.keypad", until_key=True)
    left = dict(_PAD)
    while left:
        desk.show("Still to press: " + " ".join(left.values()))
        key = next((s.char for s in desk.signals(6) if isinstance(s, Key) and s.char in left), None)
        if key is None:
            break
        del left[key]
    cure = "Try NumLock, another USB port, or the same keys on the main keyboard."
    if not left:
        desk.ok("Keypad", "Every key works.")
    elif len(left) == len(_PAD):
        desk.skip("Keypad", "No key was pressed.", f"If one was: click on this window. {cure}")
    else:
        desk.caution("Keypad", f"These did not come: {' '.join(left.values())}", cure)
