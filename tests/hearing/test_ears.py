import math
import queue
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from benchmarks.hearing_trials import table
from benchmarks.hearing_turns import clip_of, turn
from tests.hearing.sounds import Scripted, blocks, quietly, room, with_hiss
from tests.room.driver import spoken
from voice_narrator.audio import microphone
from voice_narrator.audio.finding import RATE
from voice_narrator.devices import Heard
from voice_narrator.hearing import models
from voice_narrator.hearing.ears import open_ears
from voice_narrator.hearing.evidence import Evidence

SEATS = table(["Ann", "Marvin", "Sheila"])


@pytest.fixture
def house(monkeypatch, tmp_path):
    """A machine with a pretend microphone and no Whisper model."""
    house = SimpleNamespace(notices=[], signals=queue.Queue(), ended=-math.inf, night=False)
    house.played = b""
    monkeypatch.setattr(models.folders, "models", lambda: tmp_path)
    monkeypatch.setattr(microphone, "open_microphone", lambda *_: SimpleNamespace(close=list))
    playback = SimpleNamespace(
        voice_ended=lambda: house.ended,
        played=lambda: house.played,
        night_playing=lambda: house.night,
    )
    house.open = lambda: open_ears(
        model="auto",
        small=False,
        device="",
        playback=playback,
        post=house.signals.put,
        notice=house.notices.append,
    )
    return house


def say(ears, text):
    for block in blocks(quietly(text)):
        ears.on_sound(block, time.monotonic())


def test_with_no_model_pocketsphinx_hears_the_players_and_not_the_narrator(house):
    ears = house.open()
    try:
        say(ears, "Marvin")  # nothing has been asked
        ears.listen(SEATS)
        house.ended = math.inf
        assert 0 < ears.deaf_for() < 1
        say(ears, "Marvin")
        house.ended = time.monotonic() - 1
        assert ears.deaf_for() == 0
        say(ears, "Sheila")
        assert house.signals.get(timeout=60) == Heard(SEATS, "3")
    finally:
        ears.close()
    [notice] = house.notices
    assert "PocketSphinx" in notice


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("deaf_samples", [1, 160])
def test_a_word_in_the_block_in_which_deafness_ends_is_heard(
    house, monkeypatch, night, deaf_samples
):
    worker = SimpleNamespace(load=list, close=list, weigh=Scripted(Evidence({"3": 5})).weigh)
    monkeypatch.setattr("voice_narrator.hearing.ears.Worker", lambda *_: worker)
    sound = with_hiss(room(3), (1.03, 1.5))
    house.ended, house.night = 0.7 + deaf_samples / RATE, night  # deaf for 0.3 s more
    ears = house.open()
    try:
        ears.listen(SEATS)
        for tenths, block in enumerate(blocks(sound, RATE // 10), start=1):
            ears.on_sound(block, tenths / 10)
        assert house.signals.get(timeout=30) == Heard(SEATS, "3")
    finally:
        ears.close()


def test_an_answer_in_the_echo_of_the_question_is_heard_though_listening_starts_later(
    house, monkeypatch
):
    worker = SimpleNamespace(load=list, close=list, weigh=Scripted(Evidence({"3": 5})).weigh)
    monkeypatch.setattr("voice_narrator.hearing.ears.Worker", lambda *_: worker)
    asked = turn(clip_of(spoken("Is that right?")), spoken("Sheila"), "quiet", gap=0.2)
    house.played, house.ended = asked.played, asked.deaf.stop / RATE - 0.3
    by_day, ears = replace(SEATS, eyes_open=True), house.open()
    try:
        for tenths, block in enumerate(blocks(asked.sound, RATE // 10), start=1):
            if tenths / 10 > house.ended + 0.4:
                ears.listen(by_day)
            ears.on_sound(block, tenths / 10)
        assert house.signals.get(timeout=30) == Heard(by_day, "3")
    finally:
        ears.close()


def test_an_answer_that_is_still_being_weighed_when_listening_rests_is_delivered(
    house, monkeypatch
):
    rested = threading.Event()
    weigh = Scripted(Evidence({"3": 5})).weigh
    worker = SimpleNamespace(load=rested.wait, close=list, weigh=weigh)
    monkeypatch.setattr("voice_narrator.hearing.ears.Worker", lambda *_: worker)
    ears = house.open()
    try:
        ears.listen(SEATS)
        say(ears, "Sheila")
        ears.rest()
        rested.set()
        assert house.signals.get(timeout=30) == Heard(SEATS, "3")
    finally:
        ears.close()


def test_in_the_dark_the_ask_waits_until_a_word_is_sure_to_be_heard(house, monkeypatch):
    worker = SimpleNamespace(load=list, close=list)
    monkeypatch.setattr("voice_narrator.hearing.ears.time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr("voice_narrator.hearing.ears.Worker", lambda *_: worker)
    ears, waits = house.open(), []
    house.ended = 0
    try:
        for listening in (replace(SEATS, eyes_open=True), SEATS):
            ears.listen(listening)
            waits.append(ears.deaf_for())
    finally:
        ears.close()
    assert waits == pytest.approx([0.3, 0.5])


def test_without_the_extra_it_names_the_cure(house, monkeypatch):
    monkeypatch.setattr(models, "find_spec", lambda _: None)
    assert house.open() is None
    [notice] = house.notices
    assert ".[mic]" in notice
