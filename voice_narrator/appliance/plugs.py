"""Waiting for a speaker, and noticing what is plugged in afterwards."""

import threading
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from voice_narrator.appliance import own_files, sound_cards
from voice_narrator.audio.lifeline import Lifeline, list_devices
from voice_narrator.audio.speaker import command

LOOK_SECONDS = 1.0


def plugged_in() -> set[str | Path]:
    return {*sound_cards.usb_cards(), *filter(None, [own_files.stick()])}


def wait_for_speaker(wanted: str, notice: Callable[[str], None]) -> tuple[list[str], list[str]]:
    """The speakers and the microphones. With no screen there is no game until one can be heard."""
    for attempt in count():
        speakers, microphones = list_devices()
        if speakers and _opens(sound_cards.choose(wanted, speakers, microphones)):
            break
        if attempt == 0:
            notice("Waiting for a speaker.")
        time.sleep(LOOK_SECONDS)
    return speakers, microphones


def _opens(speaker: str) -> bool:
    """Being listed is not enough: a sound server with no card still offers a default."""
    lifeline = Lifeline(
        command(speaker, small=False), lambda _: None, lambda _: None, lambda _: None
    )
    lifeline.start()
    found = lifeline.found()
    lifeline.close()
    return found


def watch(known: set[str | Path], on_new: Callable[[], None]) -> threading.Event:
    """Calls `on_new` for a card or a stick not among `known`. Setting the event ends the watch.

    One that was pulled out and put back is not new: the game takes it back by itself.
    """
    over = threading.Event()

    def look() -> None:
        while not over.wait(LOOK_SECONDS):
            if plugged_in() - known:
                on_new()
                return

    threading.Thread(target=look, name="plugs", daemon=True).start()
    return over
