import numpy as np
import pytest

from benchmarks import degrade
from tests.hearing.sounds import RATE, quietly, room
from tests.room.driver import spoken
from voice_narrator.hearing.tones import without_tones
from voice_narrator.hearing.voicing import is_voiced


def whispered(text):
    return degrade.degrade(spoken(text), "whisper", np.random.default_rng(0)).astype(np.float32)


def chord(like, dbfs):
    time = np.arange(len(like)) / RATE
    notes = sum(np.sin(2 * np.pi * hertz * time) for hertz in (150, 440, 554, 1320))
    return (notes / notes.std() * 10 ** (dbfs / 20)).astype(np.float32)


def test_notes_go_and_the_whisper_stays():
    whisper = whispered("Marvin")
    notes = chord(whisper, -45)
    cleared = without_tones(whisper + notes)
    assert cleared.dtype == np.float32
    assert abs(cleared @ notes) < 0.1 * (notes @ notes)
    assert cleared @ whisper > 0.8 * (whisper @ whisper)


def test_a_whisper_in_a_room_with_no_notes_is_untouched():
    whisper = whispered("Marvin")
    assert np.array_equal(without_tones(whisper), whisper)


def test_a_voice_keeps_its_vowels_even_over_music():
    voice = quietly("Marvin")
    sound = voice + chord(voice, -45)
    assert np.array_equal(without_tones(sound), sound)


@pytest.mark.parametrize("name", ["Ann", "Marvin", "Sheila", "Six"])
def test_a_voice_is_told_from_a_whisper_over_music(name):
    voice, whisper = quietly(name), whispered(name)
    assert is_voiced(voice + chord(voice, -40))
    assert not is_voiced(whisper + chord(whisper, -50))


@pytest.mark.parametrize("sound", [np.zeros(RATE, np.float32), room(0.1), room(0.36)])
def test_silence_and_scraps_pass_through(sound):
    assert np.array_equal(without_tones(sound), sound)
