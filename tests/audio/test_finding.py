import numpy as np
import pytest

from benchmarks import degrade
from tests.hearing.sounds import RATE, blocks, room, with_hiss
from tests.room.driver import spoken
from voice_narrator.audio.finding import SpeechFinder
from voice_narrator.audio.levels import clarity


def found(sound, finder=None):
    finder = finder or SpeechFinder()
    return [utterance for block in blocks(sound) for utterance in finder.feed(block)]


def test_clarity_falls_with_the_noise_in_a_room_but_not_with_its_hum():
    def heard(dbfs, hum=0.0):
        mains = hum * np.sin(2 * np.pi * 50 * np.arange(3 * RATE) / RATE)
        [utterance] = found(with_hiss(room(3, dbfs), (1, 1.4)) + mains.astype(np.float32))
        return clarity(utterance.sound)

    assert heard(-75) - heard(-60) == pytest.approx(15, abs=1.5)
    assert heard(-75, hum=0.003) == pytest.approx(heard(-75), abs=1.5)


def test_a_whisper_at_minus_50_is_found_with_its_first_syllable():
    whisper = np.trim_zeros(degrade.unvoice(spoken("Fatima"), np.random.default_rng(0)))
    sound = room(5)
    sound[2 * RATE : 2 * RATE + len(whisper)] += whisper / degrade.loudness(whisper) * 10**-2.5
    [utterance] = found(sound)
    assert 1.5 < utterance.start < 2
    assert 2.5 < utterance.end < 3.4


@pytest.mark.parametrize("dbfs", [-30, -65, -200])
def test_a_steady_room_is_not_speech(dbfs):
    assert found(room(20, dbfs)) == []


def test_a_key_click_is_not_speech():
    assert found(with_hiss(room(3), (1, 1.02), dbfs=-20)) == []


def test_a_breath_between_words_keeps_them_together_and_a_pause_parts_them():
    assert len(found(with_hiss(room(5), (1, 1.4), (1.65, 2), (3, 3.4)))) == 2


def test_a_fan_that_starts_up_is_not_speech_and_soon_becomes_part_of_the_room():
    sound = with_hiss(np.concatenate([room(2), room(10, -45)]), (10, 10.5), dbfs=-30)
    assert [round(utterance.start) for utterance in found(sound)] == [10]


def test_talk_with_no_pause_comes_in_pieces_that_overlap():
    words = [(1 + 0.5 * count, 1.3 + 0.5 * count) for count in range(20)]
    first, second, *_ = found(with_hiss(room(13), *words))
    assert first.end - second.start > 2


def test_a_word_cut_close_with_no_room_around_it_is_found():
    finder, word = SpeechFinder(), with_hiss(room(0.4), (0, 0.4))
    finder.study(word)
    [utterance] = finder.feed(word) + finder.finish()
    assert len(utterance.sound) == len(word)


def test_a_word_said_as_a_fan_starts_is_kept():
    sound = with_hiss(np.concatenate([room(2), room(6, -45)]), (3, 3.5), dbfs=-35)
    [utterance] = found(sound)
    assert utterance.start < 3 < 3.5 < utterance.end


def test_a_prompt_word_comes_with_as_much_room_as_any_other():
    sound, finder = with_hiss(room(4), (2.04, 2.5)), SpeechFinder()
    [unhurried] = found(sound)
    finder.skip(sound[: 2 * RATE])
    finder.forget()
    [prompt] = found(sound[2 * RATE :], finder)
    assert (prompt.start, prompt.end) == pytest.approx((unhurried.start, unhurried.end), abs=0.05)
    lead = slice(RATE // 3)
    assert prompt.sound[lead].std() == pytest.approx(unhurried.sound[lead].std(), rel=0.3)
