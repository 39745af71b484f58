import os
import pty
import subprocess
import threading
from contextlib import suppress

import pytest

from tests.hearing.sounds import tune
from tests.room.driver import PROGRAM, spoken, wait_for

pytestmark = pytest.mark.room

QUICK = ("soundcheck", "--tts", "pyttsx3", "--set", "voice.rate=2", "--set", "hearing.model=sphinx")


def soundcheck(room, *arguments):
    how = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    process = room.start(PROGRAM, *QUICK, *arguments, text=True, **how)
    return process.communicate()[0], process.returncode


def test_with_no_devices_each_fault_has_a_cure_and_the_status_is_one(room):
    room.unplug("speaker")
    room.unplug("mic")
    report, status = soundcheck(room)
    assert status == 1
    assert "FAULT   Speaker" in report
    assert "Plug in or pair a speaker" in report
    assert "FAULT   Microphone" in report
    assert "ALSA" not in report


def test_a_muted_speaker_and_microphone_are_faults(room):
    room.mute("speaker")
    room.mute("mic")
    report, status = soundcheck(room)
    assert status == 1
    assert "The speaker is muted" in report
    assert "The microphone is muted" in report
    assert "ok      Speaker" not in report


def test_with_no_terminal_and_nobody_there_it_ends_by_itself(room):
    report, status = soundcheck(room, "--set", "voice.volume=0.5")
    assert status == 0
    assert "  speaker (Null Output)" in report
    assert "ok      Speaker" in report
    assert "untried Microphone" in report
    assert "untried Keypad" in report


def test_someone_at_the_terminal_tries_the_speaker_microphone_keys_and_names(room, tmp_path):
    # The test has to know when it is its turn, so each prompt has one wording.
    (tmp_path / "pack.yaml").write_text(
        "prompts:\n"
        "  soundcheck.speaker: Hello.\n"
        "  soundcheck.confirm: Good?\n"
        "  soundcheck.microphone: Count.\n"
        "  soundcheck.room: Hush.\n"
        "  soundcheck.keypad: Keys.\n"
        "  soundcheck.name: Now <player>.\n"
    )
    ours, theirs = pty.openpty()
    players = ("--players", "Margaret,Aaron,Erin,Hugh", "--stories", tmp_path / "pack.yaml")
    process = room.start(PROGRAM, *QUICK, *players, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = bytearray()

    def watch():
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown.extend(chunk)

    def sees(text):
        return text.encode() in shown

    def say_until(words, text):
        sound = spoken(words)
        wait_for(lambda: sees(text) or room.say(sound), text, 60)

    threading.Thread(target=watch, daemon=True).start()
    wait_for(lambda: sees("Good?"), "the first question")
    os.write(ours, b"1\r")
    wait_for(lambda: sees(" dB"), "the level meter")
    room.say(spoken("one two three"))
    wait_for(lambda: sees("Hush."), "the room's turn")
    room.say(tune(5, dbfs=-40))
    wait_for(lambda: sees("Keys."), "the keypad's turn")
    os.write(ours, b"0123456789*+-/\r\x7f")
    wait_for(lambda: sees("Now Margaret"), "the first name")
    say_until("Margaret, [[_:_:_:_:]]", "Margaret: ")
    os.write(ours, b"\x03")
    assert process.wait(30) == 130
    os.close(ours)
    for finding in (
        "and you heard it",
        "Microphone: Level",
        "[#####",
        "Room: I hear music",
        "Keypad: Every key works",
        "Aaron and Erin sound alike",
        'Hugh sounds like the word "you"',
        "Margaret: Heard",
    ):
        assert sees(finding), shown.decode()
