"""The narrator's voice outside a game, for `stories preview --speak` and the editor."""

import threading
import time
from typing import TYPE_CHECKING

from voice_narrator.config import Settings
from voice_narrator.devices import Health, Signal

if TYPE_CHECKING:
    from voice_narrator.audio.narration import Narration

_BETWEEN_STORIES = 0.7
_LOST = "The speaker or the speech engine has stopped. Try: voice-narrator soundcheck"


class Reader:
    """Opens the voice at the first story. Its methods return what went wrong, or ""."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._voice: Narration | None = None
        self._notice = ""
        self._audible = True
        self._lock = threading.Lock()

    def start(self, text: str) -> str:
        """Cuts short whatever is being read."""
        if self._settings.tts == "none":
            return 'The config has "tts: none". Change it to "tts: auto" to hear stories.'
        with self._lock:
            self._voice = self._voice or self._open()
            if self._voice is None:
                return self._notice
            self._voice.hush()
            self._voice.speak(text, punchline=True)
        return "" if self._audible else _LOST

    def read(self, text: str) -> str:
        """Returns when it has all been heard."""
        if self._voice:
            time.sleep(_BETWEEN_STORIES)
        if trouble := self.start(text):
            return trouble
        while self._voice and (seconds := self._voice.remaining()):
            time.sleep(seconds)
        return "" if self._audible else _LOST

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def _open(self) -> "Narration | None":
        from voice_narrator.audio.narration import open_voice
        from voice_narrator.table.machine import is_small

        settings = self._settings
        return open_voice(
            engine=settings.tts,
            name=settings.voice.name,
            rate=settings.voice.rate,
            volume=settings.voice.volume,
            device=settings.speaker,
            small=is_small(settings.size),
            post=self._heed,
            notice=self._note,
        )

    def _heed(self, signal: Signal) -> None:
        if isinstance(signal, Health) and signal.device == "speaker":
            self._audible = signal.working

    def _note(self, notice: str) -> None:
        self._notice = notice
