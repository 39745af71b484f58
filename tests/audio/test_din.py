import numpy as np
import pytest

from tests.audio.test_finding import found
from tests.hearing.sounds import room, tune, with_hiss

MUSIC = room(14) + tune(14)


def around(second, sound):
    return [one for one in found(sound) if one.start < second < one.end][-1]


@pytest.mark.parametrize("at", [10, 10.6, 11.3])
def test_a_word_is_cut_out_of_music_that_does_not_pause(at):
    music = around(at, MUSIC)
    assert music.start < at - 1
    assert music.end > at + 1.2
    word = around(at + 0.2, with_hiss(MUSIC, (at, at + 0.5), dbfs=-40))
    assert at - 0.6 < word.start < at - 0.3
    assert at + 0.8 < word.end < at + 1


def test_a_softer_word_after_a_loud_one_stays_with_it_in_music():
    sound = with_hiss(with_hiss(MUSIC, (8, 8.4), dbfs=-40), (8.6, 9.4), dbfs=-50)
    assert around(8.2, sound).end > 9.7


def test_music_that_has_just_stopped_does_not_hide_a_faint_word():
    sound = with_hiss(np.concatenate([MUSIC, room(3)]), (15, 15.5), dbfs=-64)
    word = around(15.2, sound)
    assert word.start < 14.7
    assert word.end > 15.8


def test_a_faint_word_or_two_are_not_taken_for_din():
    faint = with_hiss(room(8), (1, 1.9), (3, 3.4), dbfs=-60)
    sound = with_hiss(with_hiss(faint, (5, 5.4), dbfs=-45), (5.4, 6.4), dbfs=-62)
    assert around(5.2, sound).end > 6.7


def test_loud_talk_is_not_taken_for_din():
    talk = with_hiss(room(14), *((at, at + 0.7) for at in range(1, 10)), dbfs=-35)
    sound = with_hiss(with_hiss(talk, (11, 11.4), dbfs=-35), (11.4, 12.4), dbfs=-58)
    assert around(11.2, sound).end > 12.7
