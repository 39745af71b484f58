import numpy as np
import pytest

from benchmarks.hearing_trials import returning_night
from benchmarks.hearing_turns import clip_of, turn
from tests.hearing.sounds import RATE, blocks, room, with_hiss
from tests.room.driver import spoken
from voice_narrator.audio.echo import NightRemover


def night(seconds, drift=0.0):
    sound = returning_night(seconds * RATE, np.random.default_rng(3), drift)
    return (sound * 10 ** (-45 / 20)).astype(np.float32)


def cleaned(sound):
    remover = NightRemover()
    return np.concatenate([remover.clean(block) for block in blocks(sound)])


def decibels(sound):
    return 20 * np.log10(sound.std())


@pytest.mark.parametrize("drift", [0, 150e-6])
def test_the_night_is_removed_whatever_its_delay_and_the_whisper_stays(drift):
    wanted = with_hiss(room(5, -70), (4, 4.6))
    left = cleaned(wanted + night(5, drift))
    assert decibels((left - wanted[: len(left)])[4 * RATE :]) < -45 - 14


def test_it_finds_its_place_again_after_lost_samples():
    sound = np.delete(night(8), slice(3 * RATE, 3 * RATE + 900)) + room(8, -70)[:-900]
    assert decibels(cleaned(sound)[-RATE:]) < -45 - 14


def test_the_narrators_voice_does_not_spoil_what_was_learnt():
    gain = np.interp(np.arange(6 * RATE) / RATE, [3, 3.1, 4.7, 5], [1, 0.3, 0.3, 1])
    sound = with_hiss(room(6, -70), (3, 4.7), dbfs=-25) + (night(6) * gain).astype(np.float32)
    remover = NightRemover()
    left = [remover.clean(b, ducked=75 <= at < 125) for at, b in enumerate(blocks(sound, 640))]
    assert decibels(np.concatenate(left[128:140])) < -45 - 12


def test_a_recording_is_clean_from_its_first_moment():
    sound, remover = night(3, 50e-6) + room(3, -70), NightRemover()
    remover.study(sound)
    assert decibels(remover.clean(sound)[:RATE]) < -45 - 14


@pytest.mark.parametrize("sound", [with_hiss(room(3), (1, 2)), np.zeros(RATE, np.float32)])
def test_sound_with_no_night_in_it_is_left_alone(sound):
    left = cleaned(sound)
    assert np.array_equal(left, sound[: len(left)])
    assert len(sound) - len(left) < RATE // 20


def test_the_swell_after_the_narrator_is_followed_before_the_listening_begins():
    asked = turn(clip_of(spoken("Who is it to be tonight?")), spoken("Ann"), "night", gap=3)
    remover, starts = NightRemover(), range(0, len(asked.sound), RATE // 25)
    parts = (remover.clean(asked.sound[at:][: starts.step], at in asked.deaf) for at in starts)
    left = np.concatenate(list(parts))[asked.deaf.stop - RATE // 10 :]
    assert decibels(left[: RATE // 10]) < decibels(left[RATE : 2 * RATE]) + 3
