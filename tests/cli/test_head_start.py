import subprocess
import sys

from voice_narrator.audio import child
from voice_narrator.audio.narration import open_voice
from voice_narrator.cli.head_start import devices_opening
from voice_narrator.config import Settings

BEFORE_THE_FIRST_WORD = ("cli.wiring", "audio.narration", "hearing.ears", "table.screen")


def test_nothing_that_comes_before_the_first_word_loads_numpy():
    modules = ", ".join(f"voice_narrator.{name}" for name in BEFORE_THE_FIRST_WORD)
    check = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_effects_and_the_night_sound_need_no_numpy_either():
    check = (
        "import sys; from voice_narrator.audio.sounds import clip_of;"
        "sys.exit(not (clip_of('night') and clip_of('dawn')) or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_workers_started_ahead_are_the_ones_that_the_voice_uses(monkeypatch):
    started = []

    def start(worker, _arguments):
        started.append(worker)
        # Says that it has opened and loaded, and then waits like a worker.
        said = "opened" if worker == "speaker" else "ready"
        script = (
            "import time; from voice_narrator.audio.workers.wire import Parent;"
            f"Parent().send('{said}'); time.sleep(60)"
        )
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-c", script], process_group=0, **pipes)

    monkeypatch.setattr(child, "_start", start)
    voice = {"name": " America ", "rate": 1.2, "volume": 1.0}
    settings = Settings(tts="pyttsx3", input="keypad", size="small", speaker=" JBL", voice=voice)
    with devices_opening(settings):
        assert started == ["speaker", "system_voice"]
        narration = open_voice(
            engine=settings.tts,
            **settings.voice.model_dump(),
            device=settings.speaker,
            small=True,
            post=print,
            notice=print,
        )
        narration.close()
    assert started == ["speaker", "system_voice"]
