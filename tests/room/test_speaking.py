import math
import shutil
import sys
import time

import psutil
import pytest

from tests.room.driver import wait_for
from tests.room.measures import holds, level, stretches
from tests.room.workers import is_over, worker
from voice_narrator.audio.speaker import Speaker

pytestmark = pytest.mark.room

LINE = "The goose is out."


@pytest.fixture(params=["PyAudio", "paplay", "aplay", "afplay"])
def player(request, without, monkeypatch, tmp_path):
    """Leave the workers this one way to a speaker. The afplay here is paplay by that name."""
    if request.param != "PyAudio":
        without("pyaudio")
    folder = tmp_path / "bin"
    folder.mkdir()
    for tool in ("espeak-ng", "pactl", "parec"):
        (folder / tool).symlink_to(shutil.which(tool))
    if request.param == "afplay":
        (folder / "afplay").write_text(f'#!/bin/sh\nexec {shutil.which("paplay")} "$1"\n')
        (folder / "afplay").chmod(0o755)
    elif request.param != "PyAudio":
        (folder / request.param).symlink_to(shutil.which(request.param))
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return request.param


def test_each_player_gives_speech_over_the_night_sound(room, player, narrator, capfd):
    tape, host = room.record(), narrator()
    assert host.voice.speaker.player == player
    host.voice.night_sound(True)
    wait_for(lambda: level(tape.next(0.2)) > 0.02, "the night sound")
    host.say(LINE)
    assert holds(tape, LINE)
    assert not holds(tape, "Nobody died today.")
    wait_for(lambda: level(tape.next(0.2)) > 0.02, "the night sound to go on")
    host.voice.night_sound(False)
    wait_for(lambda: level(tape.next(0.2)) == 0, "silence")
    assert host.signals == host.notices == []
    assert capfd.readouterr() == ("", "")


def test_hush_cuts_a_story_short_and_the_next_line_is_whole(room, narrator):
    tape, host = room.record(), narrator()
    host.voice.speak("This story goes on and on. " * 20)
    assert host.voice.playback.voice_ended() == math.inf
    host.voice.hush()
    assert host.voice.remaining() == 0
    host.say(LINE)
    assert host.voice.playback.voice_ended() < time.monotonic() + 0.5
    assert holds(tape, LINE)
    assert not holds(tape, "This story goes on and on.")


def test_a_punchline_is_held_back(room, narrator):
    tape, host = room.record(), narrator()
    host.say("Who? Ann.", punchline=True)
    tape.next(0.2)
    assert len(stretches(tape.sound(), gap=0.55)) == 2


def test_a_speaker_is_chosen_by_name(room, narrator):
    room.plug("garden", rate=8000)
    usual, garden, host = room.record(), room.record("garden"), narrator(device="Garden")
    host.say(LINE)
    assert holds(garden, LINE)
    assert level(usual.sound()) == 0


def test_an_unknown_speaker_gets_a_list_of_the_known_and_the_usual_one_speaks(room, narrator):
    tape, host = room.record(), narrator(device="Sonos")
    host.say(LINE)
    assert holds(tape, LINE)
    [notice] = host.notices
    assert '"Sonos"' in notice
    assert "speaker (Null Output)" in notice


def test_a_device_that_takes_only_48_khz_stereo_is_given_that(room, narrator, without):
    fussy = (
        "import sys; sys.path.remove(__file__.rpartition('/')[0]); del sys.modules['pyaudio']\n"
        "import pyaudio\n"
        "usual = pyaudio.PyAudio.open\n"
        "def open(self, rate, channels, *rest, **more):\n"
        "    if (rate, channels) != (48000, 2): raise OSError('Invalid sample rate')\n"
        "    return usual(self, rate, channels, *rest, **more)\n"
        "pyaudio.PyAudio.open = open\n"
    )
    without("pyaudio", fussy)
    tape, host = room.record(), narrator()
    host.say(LINE)
    assert host.voice.speaker.player == "PyAudio"
    assert holds(tape, LINE)


def test_a_device_that_hides_the_size_of_its_buffer_still_plays(room, narrator, without):
    secretive = (
        "import sys; sys.path.remove(__file__.rpartition('/')[0]); del sys.modules['pyaudio']\n"
        "import pyaudio\n"
        "pyaudio.PyAudio.Stream.get_write_available = lambda self: 0\n"
    )
    without("pyaudio", secretive)
    tape, host = room.record(), narrator()
    host.say(LINE)
    assert host.voice.speaker.player == "PyAudio"
    assert holds(tape, LINE)


def test_with_no_speaker_there_is_one_notice_and_no_noise(room, narrator, monkeypatch, capfd):
    room.unplug("speaker")
    room.unplug("mic")
    host = narrator()
    assert host.voice is None
    [notice] = host.notices
    assert "No speaker" in notice
    assert host.signals == []
    assert capfd.readouterr() == ("", "")


def test_with_no_engine_there_is_one_notice_with_the_cure(narrator, without):
    without("pyttsx3")
    host = narrator()
    assert host.voice is None
    [notice] = host.notices
    assert "espeak-ng" in notice
    assert host.signals == []


def test_a_device_that_swallows_sound_at_once_does_not_hurry_the_game(room, monkeypatch, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type null }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    speaker = Speaker("", 1, print, print)
    try:
        assert speaker.lifeline.found()
        speaker.play(bytes(2 * 22050 * 600))
        time.sleep(0.7)
        assert speaker.remaining() > 0
    finally:
        speaker.close()


def test_nothing_is_left_running_after_the_narrator_is_killed(room):
    code = (
        "from voice_narrator.audio import microphone, narration\n"
        "microphone.open_microphone('', lambda *sound: None, print, print)\n"
        "narration.open_voice(engine='pyttsx3', name='', rate=1, volume=1, device='',"
        " small=False, post=print, notice=print).night_sound(True)\n"
        "import time; time.sleep(99)"
    )
    tape, process = room.record(), room.start(sys.executable, "-c", code)
    wait_for(lambda: level(tape.next(0.1)) > 0, "the night sound")
    family = worker("speaker", process.pid).parent().children(recursive=True)
    assert len(family) >= 3
    stuck = worker("system_voice", process.pid)
    stuck.suspend()
    # The kernel hangs up on an orphan only if all its threads had stopped by then.
    threads = [psutil.Process(thread.id) for thread in stuck.threads()]
    wait_for(lambda: all(one.status() == psutil.STATUS_STOPPED for one in threads), "it to stop")
    process.kill()
    wait_for(lambda: all(map(is_over, family)), "every worker to end")
