"""The narrator's voice into a WAV file, on a clock that need not be real."""

import wave
from collections.abc import Callable, Iterable
from pathlib import Path

from voice_narrator.audio.engines import choose_engines
from voice_narrator.audio.mixer import BLOCK, BLOCK_SECONDS, RATE, Mixer, silence
from voice_narrator.audio.narration import NO_ENGINE, script
from voice_narrator.audio.sounds import clip_of
from voice_narrator.audio.studio import Studio
from voice_narrator.devices import Effect
from voice_narrator.problems import Problem, Problems


class Recorder:
    """A `devices.Voice`. Rendering takes no time on its clock, so it may block."""

    def __init__(self, path: Path, studio: Studio, volume: float, now: Callable[[], float]):
        self._path, self._studio, self._now = path, studio, now
        self._file = path.open("wb")
        self._wave = wave.open(self._file, "wb")  # noqa: SIM115  closed by close()
        self._wave.setparams((1, 2, RATE, 0, "NONE", ""))
        self._mixer = Mixer(volume)
        self._mixer.load_night(clip_of("night"))
        self._began = self._ends = now()
        self._blocks = 0
        self._fault = ""

    def prepare(self, text: str) -> None:
        """Nothing is gained by rendering early."""

    def speak(self, text: str, *, punchline: bool = False) -> None:
        for step in script(text, punchline, self._studio.longest_phrase):
            if not isinstance(step, str):
                self._add(silence(step))
            elif clip := self._studio.order(step).result():
                self._add(clip)
            elif self._studio.fault:
                self._fault = f"some lines are missing from it ({self._studio.fault}). Try again."

    def effect(self, name: Effect) -> None:
        self._add(clip_of(name))

    def remaining(self) -> float:
        left = self._ends - self._now()
        return left if left > 1e-6 else 0.0

    def hush(self) -> None:
        self._catch_up()
        self._mixer.hush()
        self._ends = self._now()

    def night_sound(self, on: bool) -> None:
        self._catch_up()
        self._mixer.night = on

    def set_volume(self, volume: float) -> None:
        self._catch_up()
        self._mixer.volume = min(max(volume, 0.0), 1.0)

    def close(self) -> None:
        """Finish the file. Raises Problems if it is not whole."""
        self._studio.close()
        if self._file.closed:
            return
        self._catch_up(max(self._ends, self._now()) + 0.2)
        try:
            with self._file:
                self._wave.close()
        except OSError as error:
            self._fault = _cannot_write(error)
        if self._fault:
            raise Problems(Problem(str(self._path), None, self._fault))

    def _add(self, clip: bytes) -> None:
        self._catch_up()
        self._mixer.add(0, clip)
        blocks = -(-len(clip) // (2 * BLOCK))
        self._ends = max(self._ends, self._began + self._blocks * BLOCK_SECONDS, self._now())
        self._ends += blocks * BLOCK_SECONDS

    def _catch_up(self, until: float | None = None) -> None:
        due = round(((self._now() if until is None else until) - self._began) / BLOCK_SECONDS)
        self._write(self._mixer.next_block() for _ in range(due - self._blocks))
        self._blocks = max(self._blocks, due)

    def _write(self, blocks: Iterable[bytes]) -> None:
        try:
            for block in blocks:
                self._wave.writeframesraw(block)
        except OSError as error:
            self._fault = _cannot_write(error)


def _cannot_write(error: OSError) -> str:
    return f"cannot be written ({error.strerror}). Choose a folder that exists and has room."


def open_recorder(
    path: Path,
    *,
    engine: str,
    name: str,
    rate: float,
    volume: float,
    now: Callable[[], float],
    notice: Callable[[str], None],
) -> Recorder:
    """Raises Problems when there is no speech engine, or the file cannot be written."""
    studio = Studio(choose_engines(engine, name, rate, False, notice), lambda *_: None, notice)
    if not studio.found():
        studio.close()
        raise Problems(Problem("--record", None, f"no speech engine works. {NO_ENGINE}"))
    try:
        return Recorder(Path(path), studio, volume, now)
    except OSError as error:
        studio.close()
        raise Problems(Problem(str(path), None, _cannot_write(error))) from error
