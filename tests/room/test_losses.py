"""Devices and workers that go away. How soon that is noticed is in benchmarks/room_losses.py."""

import time

import pytest

from tests.room.driver import wait_for
from tests.room.measures import holds, level
from tests.room.workers import worker, workers
from voice_narrator.audio import voices
from voice_narrator.devices import Health

pytestmark = pytest.mark.room

LINE = "The goose is out."
LOST, BACK = Health("speaker", False), Health("speaker", True)
FAILED, MENDED = Health("speech", False), Health("speech", True)


@pytest.mark.parametrize("player", ["PyAudio", "paplay"])
def test_a_stalled_speaker_is_reported_once_and_taken_back(room, narrator, without, player):
    if player != "PyAudio":
        without("pyaudio")
    tape, host = room.record(), narrator()
    host.voice.night_sound(True)
    host.voice.speak("This story goes on and on. " * 99)
    room.stall("speaker")
    wait_for(lambda: host.voice.remaining() == 0, "the line to be given up")
    assert host.signals == [LOST]
    assert not host.voice.playback.night_playing()
    host.say("Nobody hears this.")
    assert host.signals == [LOST]
    room.stall("speaker", False)
    wait_for(lambda: BACK in host.signals, "the speaker to be taken back")
    wait_for(lambda: level(tape.next(0.2)) > 0.02, "the night sound")
    host.say(LINE)
    assert holds(tape, LINE)
    assert not holds(tape, "Nobody hears this.")
    assert host.signals == [LOST, BACK]


@pytest.mark.parametrize(
    ("setting", "off", "on"), [("set-sink-mute", 1, 0), ("set-sink-volume", "0%", "100%")]
)
def test_a_speaker_that_is_silenced_is_lost_until_it_is_turned_up(room, narrator, setting, off, on):
    tape, host = room.record(), narrator()
    wait_for(lambda: host.voice.speaker.lifeline.muted is False, "the first look")
    room.pactl(setting, "speaker", off)
    wait_for(lambda: host.signals, "the loss")
    host.say("Nobody hears this.")
    assert host.signals == [LOST]
    room.pactl(setting, "speaker", on)
    wait_for(lambda: BACK in host.signals, "the return")
    host.say(LINE)
    assert holds(tape, LINE)
    assert (host.signals, host.notices) == ([LOST, BACK], [])


def test_a_speaker_muted_from_the_start_gets_one_notice_and_holds_nothing_up(room, narrator):
    room.mute("speaker")
    tape, host = room.record(), narrator()
    wait_for(lambda: host.notices, "the notice")
    room.pactl("set-sink-volume", "speaker", "99%")
    host.say("Nobody hears this.")
    room.mute("speaker", False)
    host.say(LINE)
    assert holds(tape, LINE)
    [notice] = host.notices
    assert "speaker is muted" in notice
    assert host.signals == []


def test_only_the_speaker_in_use_counts_as_muted(room, narrator):
    room.plug("Garden")
    host = narrator(device="garden")
    room.mute("speaker")
    host.say(LINE)
    assert (host.signals, host.notices) == ([], [])
    room.mute("Garden")
    wait_for(lambda: host.signals == [LOST], "the loss")


def test_a_named_speaker_that_vanishes_is_waited_for(room, narrator):
    room.plug("garden")
    host = narrator(device="garden")
    host.say("Hi.")
    room.unplug("garden")
    wait_for(lambda: host.signals == [LOST], "the loss")
    room.plug("garden")
    wait_for(lambda: host.signals == [LOST, BACK], "the return")
    tape = room.record("garden")
    host.say(LINE)
    assert holds(tape, LINE)


def test_when_the_usual_speaker_goes_the_next_one_speaks_but_never_a_dummy(room, narrator):
    room.pactl("load-module", "module-always-sink")
    host = narrator()
    host.say("Hi.")
    room.unplug("speaker")
    wait_for(lambda: host.notices, "the notice")
    assert (host.notices, host.signals) == (["The speaker is now mic (Null Output)."], [])
    room.unplug("mic")
    wait_for(lambda: host.signals == [LOST], "the loss")


@pytest.mark.parametrize("mishap", ["kill", "suspend"])
def test_a_speech_worker_that_dies_or_hangs_costs_no_line(room, narrator, mishap):
    tape, host = room.record(), narrator()
    getattr(worker("system_voice"), mishap)()
    host.say(LINE)
    assert holds(tape, LINE)
    assert host.signals == [FAILED, MENDED]
    assert len(workers("system_voice")) == 1


def test_an_engine_that_waits_for_ever_inside_its_library_is_replaced(room, narrator, without):
    stuck = without(
        "pyttsx3",
        "import sys, time\n"
        "sys.path.remove(__file__.rpartition('/')[0]); del sys.modules['pyttsx3']\n"
        "import pyttsx3.drivers.espeak as driver\n"
        "driver.EspeakDriver._start_synthesis = lambda *anything: time.sleep(999)\n",
    )
    tape, host = room.record(), narrator()
    stuck.unlink()
    host.say(LINE)
    assert holds(tape, LINE)
    assert host.signals == [FAILED, MENDED]


def test_with_no_engine_left_nobody_can_hear_until_one_is_back(room, narrator, without):
    tape, host = room.record(), narrator()
    broken = without("pyttsx3")
    worker("system_voice").kill()
    host.say("Nobody hears this.")
    assert host.signals == [FAILED, LOST]
    broken.unlink()
    wait_for(lambda: BACK in host.signals, "an engine")
    host.say(LINE)
    assert holds(tape, LINE)
    assert host.signals == [FAILED, LOST, MENDED, BACK]


@pytest.mark.model
def test_piper_is_preferred_and_pyttsx3_stands_in_while_it_is_broken(room, narrator, without):
    voices.fetch("piper", "", progress=False)
    tape, host = room.record(), narrator(engine="auto")
    host.say(LINE)
    assert level(tape.sound()) > 0.01
    assert not holds(tape, LINE)
    assert not workers("system_voice")
    broken = without("onnxruntime")
    worker("piper_voice").kill()
    wait_for(lambda: host.signals == [FAILED], "the failure")
    host.say(LINE)
    assert holds(tape, LINE)
    broken.unlink()
    wait_for(lambda: host.signals == [FAILED, MENDED], "Piper")
    wait_for(lambda: not workers("system_voice"), "the stand-in to go")


def test_a_line_said_before_is_heard_while_the_engine_is_busy_or_loading(room, narrator):
    tape, host = room.record(), narrator()
    host.voice.prepare(LINE)
    host.say(LINE)
    time.sleep(0.2)
    since = tape.now()
    worker("system_voice").suspend()
    host.say(LINE)
    assert holds(tape, LINE, since)
    assert host.signals == []
