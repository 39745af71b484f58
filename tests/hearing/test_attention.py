from dataclasses import replace

import numpy as np
import pytest

from benchmarks.hearing_trials import returning_night, table
from tests.hearing.sounds import RATE, Scripted, blocks, room, tune, with_hiss
from voice_narrator.devices import Choice
from voice_narrator.hearing.attention import Attention, pick_in
from voice_narrator.hearing.evidence import Evidence, Mentions

NIGHT, DAY = table(["Ann", "Bob"]), table(["Ann", "Bob"], "talk")
WORD = with_hiss(room(2.5), (1, 1.5))
ANN, BOB, NEARLY_ANN = Evidence({"1": 2}), Evidence({"2": 2}), Evidence({"1": -0.3})


def keys(attention, sound, listening, **how):
    return [h.key for block in blocks(sound) for h in attention.hear(block, listening, **how)]


def test_doubt_is_reported_for_an_answer_and_not_amid_talk():
    assert keys(Attention(Scripted(Evidence())), WORD, NIGHT) == [None]
    assert keys(Attention(Scripted(Evidence())), WORD, DAY) == []


def test_a_sound_with_no_words_in_it_gets_no_apology_and_spoils_no_second_try():
    attention = Attention(Scripted(NEARLY_ANN, Evidence(wordless=True), NEARLY_ANN))
    assert [keys(attention, WORD, NIGHT) for _ in range(3)] == [[None], [], ["1"]]


def test_music_brings_no_doubt_even_if_the_recogniser_cannot_tell_it_from_words():
    attention, music = Attention(Scripted(*[Evidence()] * 99)), room(10) + tune(10)
    keys(attention, music, NIGHT)
    assert keys(attention, music, NIGHT) == []
    assert keys(attention, with_hiss(music, (4, 4.5), dbfs=-40), NIGHT) == [None]


def test_music_that_reads_as_a_name_picks_nobody():
    attention, music = Attention(Scripted(*[ANN] * 99)), room(10) + tune(10)
    keys(attention, music, NIGHT)
    assert set(keys(attention, music, NIGHT)) == {None}
    assert "1" in keys(attention, with_hiss(music, (4, 4.5), dbfs=-40), NIGHT)


def test_a_faint_answer_is_not_taken_for_din_however_often_it_is_said():
    tries = with_hiss(room(21), *((at, at + 0.5) for at in range(1, 20, 2)), dbfs=-62)
    assert keys(Attention(Scripted(*[ANN] * 99)), tries, NIGHT) == ["1"] * 10


def after_talk(listening, *answers):
    attention = Attention(Scripted(Evidence(), Evidence(), *answers))
    assert keys(attention, with_hiss(room(8), (1, 3), (4.5, 6.5)), listening) == [None, None]
    return attention


def test_a_scrap_of_the_talk_next_door_picks_nobody_but_an_answer_said_twice_does():
    attention = after_talk(NIGHT, BOB, ANN, ANN)
    assert [keys(attention, WORD, NIGHT) for _ in range(3)] == [[None], [None], ["1"]]


def test_talk_next_door_is_remembered_for_the_next_role_but_not_for_long():
    attention, healer = after_talk(NIGHT, BOB, ANN), table(["Ann", "Bob"])
    assert keys(attention, WORD, healer) == [None]
    assert keys(attention, np.concatenate([room(30), WORD]), healer) == ["1"]


@pytest.mark.parametrize("dbfs", [-40, -57])
def test_an_answer_that_is_louder_than_the_talk_or_far_fainter_counts_at_once(dbfs):
    answer = with_hiss(room(2.5), (1, 1.5), dbfs=dbfs)
    assert keys(after_talk(NIGHT, ANN), answer, NIGHT) == ["1"]


def test_talk_casts_no_doubt_on_a_command_or_on_an_answer_with_eyes_open():
    day, night = replace(NIGHT, eyes_open=True), replace(NIGHT, commands=(Choice("/", ("pause",)),))
    assert keys(after_talk(day, ANN), WORD, day) == ["1"]
    assert keys(after_talk(night, Evidence({"/": 2})), WORD, night) == ["/"]


def test_lone_words_are_not_taken_for_talk_however_far_a_din_draws_them_out():
    attention = Attention(Scripted(*[Evidence(one_word=True)] * 2, ANN))
    keys(attention, with_hiss(room(8), (1, 3), (4.5, 6.5)), NIGHT)
    assert keys(attention, WORD, NIGHT) == ["1"]


def test_only_a_phrase_that_is_nothing_like_an_answer_is_reported_as_talk():
    attention = Attention(Scripted(Evidence(), Evidence(one_word=True), NEARLY_ANN))
    heard = [h for _ in range(3) for block in blocks(WORD) for h in attention.hear(block, NIGHT)]
    assert [one.is_talk for one in heard] == [True, False, False]


def test_a_few_misheard_tries_are_not_taken_for_talk():
    attention = Attention(Scripted(*[Evidence()] * 4, ANN))
    assert [keys(attention, WORD, NIGHT) for _ in range(5)][-1] == ["1"]


@pytest.mark.parametrize(("listening", "cleared"), [(NIGHT, True), (DAY, False)])
def test_a_whine_is_taken_out_of_an_answer_and_left_in_talk(listening, cleared):
    recogniser = Scripted(ANN)
    whine = 0.01 * np.sin(2 * np.pi * 440 * np.arange(len(WORD)) / RATE, dtype=np.float32)
    assert keys(Attention(recogniser), WORD + whine, listening) == ["1"]
    assert (recogniser.sounds[0][1000:4000].std() < whine.std() / 4) == cleared


def test_the_narrator_never_hears_itself():
    recogniser = Scripted()
    assert keys(Attention(recogniser), WORD, NIGHT, speaking=True) == []
    assert recogniser.sounds == []


def test_the_end_of_its_own_sentence_is_no_answer_however_late_the_speaker():
    attention, sound = Attention(Scripted(ANN)), with_hiss(room(4), (1, 2.3))
    keys(attention, sound[: 2 * RATE], NIGHT, speaking=True)
    assert keys(attention, sound[2 * RATE :], NIGHT) == []
    assert keys(attention, WORD, NIGHT) == ["1"]


@pytest.mark.parametrize(
    ("spoken", "answers"),
    [
        ([(1.9, 3.4)], [None]),
        ([(1.9, 2.2), (2.34, 2.8)], [None]),
        ([(1.9, 2.2), (2.5, 3)], ["1"]),
        ([(1.9, 2.02), (2.14, 2.6)], ["1"]),
    ],
)
def test_the_rest_of_a_phrase_begun_over_the_narrator_picks_nobody(spoken, answers):
    attention, sound = Attention(Scripted(ANN)), with_hiss(room(5), *spoken)
    keys(attention, sound[: 2 * RATE], NIGHT, speaking=True)
    assert keys(attention, sound[2 * RATE :], NIGHT) == answers


def test_an_answer_straight_after_the_question_is_heard():
    attention, sound = Attention(Scripted(ANN)), with_hiss(room(4), (0.5, 1.7), (2.02, 2.5))
    keys(attention, sound[: 2 * RATE], NIGHT, speaking=True)
    assert keys(attention, sound[2 * RATE :], NIGHT) == ["1"]


def test_a_second_try_counts_across_a_nudge():
    attention = Attention(Scripted(NEARLY_ANN, Evidence(), NEARLY_ANN))
    assert keys(attention, WORD, NIGHT) + keys(attention, WORD, NIGHT) == [None, None]
    keys(attention, WORD, None)
    assert keys(attention, WORD, NIGHT) == ["1"]


def test_a_try_counts_for_neither_the_next_question_nor_much_later():
    attention = Attention(Scripted(*[NEARLY_ANN] * 3))
    next_question = table(["Ann", "Bob"])
    assert keys(attention, WORD, NIGHT) + keys(attention, WORD, next_question) == [None, None]
    keys(attention, room(40), None)
    assert keys(attention, WORD, next_question) == [None]


def test_near_misses_amid_talk_never_add_up():
    attention = Attention(Scripted(NEARLY_ANN, NEARLY_ANN))
    assert keys(attention, WORD, DAY) + keys(attention, WORD, DAY) == []


def test_what_follows_a_pause_after_narrator_is_heard_with_it():
    recogniser = Scripted(Evidence(unfinished=True), ANN)
    assert keys(Attention(recogniser), with_hiss(room(4), (1, 1.5), (2.3, 2.8)), DAY) == ["1"]
    assert len(recogniser.sounds[1]) > 1.5 * len(recogniser.sounds[0])


def unbroken_talk(until):
    return with_hiss(room(until + 1), *((at, at + 0.4) for at in np.arange(1, until - 0.39, 0.5)))


@pytest.mark.parametrize(("recut", "heard"), [(NEARLY_ANN, ["1"]), (BOB, []), (Evidence(), [])])
def test_a_pick_in_talk_that_was_cut_short_must_stand_without_its_last_syllable(recut, heard):
    recogniser = Scripted(ANN, recut, Evidence())
    assert keys(Attention(recogniser), unbroken_talk(7), DAY) == heard
    piece, shorter = recogniser.sounds[:2]
    assert np.array_equal(shorter, piece[: -3 * RATE // 10])


@pytest.mark.parametrize(("recut", "heard"), [(ANN, ["1"]), (Evidence(), [])])
def test_a_pick_at_the_start_of_a_piece_must_stand_with_what_led_up_to_it(recut, heard):
    recogniser = Scripted(Evidence(), ANN, recut)
    assert keys(Attention(recogniser), unbroken_talk(7), DAY) == heard
    first, second, longer = recogniser.sounds
    assert np.array_equal(longer, np.concatenate([first[2 * RATE : 3 * RATE], second]))


def test_a_command_that_ends_long_talk_is_not_weighed_again():
    recogniser = Scripted(Evidence(), Evidence({"1": 2}, preceded=True), BOB)
    sound = np.concatenate([unbroken_talk(7), WORD])
    assert keys(Attention(recogniser), sound, DAY) == ["1", "2"]


def test_the_last_pick_in_a_recording_stands():
    sound = with_hiss(room(7), (1, 1.5), (3, 3.5), (5, 5.5))
    assert pick_in(sound, NIGHT, Scripted(ANN, BOB, Evidence())) == "2"


NO = Evidence(mentions=Mentions(corrects=True))


@pytest.mark.parametrize(
    ("said", "starts", "pick"),
    [
        ((ANN, NO), (1, 2.3), None),
        ((ANN, NO, BOB, NO), (1, 2.3, 3.6), "2"),  # the last is "no, Bob", read as one
        ((ANN, Evidence(), NO), (1, 2.1, 3.2), None),
        ((ANN, NO), (1, 5), "1"),  # somebody else, later
        ((NO, ANN, NO), (1, 2.3), "1"),
        ((ANN, replace(NO, odds=BOB.odds)), (1, 2.3), "2"),  # a player called Noah
    ],
)
def test_no_straight_after_a_name_takes_it_back(said, starts, pick):
    sound = with_hiss(room(7), *((start, start + 0.4) for start in starts))
    assert pick_in(sound, NIGHT, Scripted(*said)) == pick


def test_no_does_not_take_back_the_answer_to_an_earlier_question():
    attention, sound = Attention(Scripted(ANN, NO)), with_hiss(room(4), (1, 1.4), (2.6, 3))
    assert keys(attention, sound[: 2 * RATE], NIGHT) == ["1"]
    next_question = table(["Ann", "Bob"])
    later = [h for block in blocks(sound[2 * RATE :]) for h in attention.hear(block, next_question)]
    assert [heard.takes_back for heard in later] == [False]


def night_with_lost_samples(seconds, seed):
    rng = np.random.default_rng(seed)
    night = returning_night(seconds * RATE, rng) * 10 ** (-45 / 20) + room(seconds, -70)
    for start in range(3 * RATE, (seconds - 2) * RATE, int(rng.uniform(0.7, 3) * RATE)):
        length = int(rng.integers(50, 3000))
        if rng.random() < 0.5:
            night = np.delete(night, slice(start, start + length))
        else:
            night = np.insert(night, start, np.zeros(length))
    return night.astype(np.float32)


@pytest.mark.parametrize("seed", range(4))
def test_night_sound_that_slips_past_never_reaches_the_recogniser(seed):
    recogniser = Scripted(*[ANN] * 20)
    assert keys(Attention(recogniser), night_with_lost_samples(16, seed), NIGHT, night=True) == []


def test_a_whisper_is_still_heard_while_samples_are_being_lost():
    sound = with_hiss(night_with_lost_samples(12, 0), (6, 6.5), dbfs=-42)
    assert keys(Attention(Scripted(ANN, ANN)), sound, NIGHT, night=True) == ["1"]


def test_an_answer_is_weighed_during_its_pause_and_given_only_after_it():
    recogniser = Scripted(ANN)
    attention = Attention(recogniser)
    assert keys(attention, WORD[: int(1.8 * RATE)], NIGHT) == []
    assert len(recogniser.sounds) == 1
    assert keys(attention, WORD[int(1.8 * RATE) :], NIGHT) == ["1"]
    assert len(recogniser.sounds) == 1


def test_what_was_weighed_early_is_dropped_when_more_is_said():
    ann_or_bob = with_hiss(room(4), (1, 1.4), (1.7, 2.0), (2.3, 2.6))
    assert keys(Attention(Scripted(ANN, ANN, Evidence())), ann_or_bob, NIGHT) == [None]


def test_an_unfinished_sentence_is_kept_through_a_sound_in_its_pause():
    unfinished = Evidence(unfinished=True)
    recogniser = Scripted(unfinished, unfinished, Evidence())
    pick_in(with_hiss(room(5), (1, 1.4), (2, 2.2), (3, 3.4)), NIGHT, recogniser)
    first, _, whole = recogniser.sounds
    assert np.array_equal(whole[: RATE // 2], first[: RATE // 2])
