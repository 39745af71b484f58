"""Answers close behind a question. espeak asks it in a simulated room, and hiss answers."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.hearing_trials import table
from benchmarks.hearing_turns import clip_of, keys_heard, turn
from tests.hearing.sounds import RATE, Scripted, blocks, room, with_hiss
from tests.room.driver import spoken
from voice_narrator.hearing.attention import Attention
from voice_narrator.hearing.evidence import Evidence

DARK = table(["Ann", "Bob"])
DAY = replace(DARK, eyes_open=True)
ANN = Evidence({"1": 2})


def word(*spans):
    return with_hiss(np.zeros(3 * RATE), *((1 + start, 1 + end) for start, end in spans))


def asked(gap, late=0.0, answer=((0, 0.4),), question="Let me check. Is that right?"):
    return turn(clip_of(spoken(question)), word(*answer), "quiet", gap, late)


def keys(one, listening=DAY, **how):
    return keys_heard(one, listening, Scripted(ANN, ANN), **how)


@pytest.mark.parametrize("late", [0, 0.25, 0.6])
@pytest.mark.parametrize("gap", [0.17, 0.25, 0.35, 0.5])
def test_by_day_a_prompt_answer_is_heard_whole_however_late_the_speaker(gap, late):
    prompt, unhurried = Scripted(ANN), Scripted(ANN)
    assert keys_heard(asked(gap, late), DAY, prompt) == ["1"]
    keys_heard(asked(1.5, late), DAY, unhurried)
    assert len(prompt.sounds[0]) == pytest.approx(len(unhurried.sounds[0]), abs=RATE // 10)


def test_a_pick_that_is_not_read_back_must_wait_for_the_echo_to_end():
    assert "1" not in keys(asked(0.2), DARK)
    assert "1" not in keys(asked(0.2), DAY, night=True)
    assert keys(asked(0.4), DARK) == ["1"]


def test_in_the_dark_a_slightly_late_speaker_does_not_put_off_the_listening():
    assert keys(asked(0.28, late=0.1), DARK) == ["1"]


@pytest.mark.parametrize("late", np.arange(0, 1, 0.1))
def test_the_last_words_of_a_late_speaker_are_no_answer(late):
    one = asked(3, late, question="The count is three. Narrator, done.")
    unanswered = replace(one, sound=one.sound[: one.deaf.stop + 2 * RATE])
    assert keys(unanswered) == keys(unanswered, DARK) == []


def test_it_does_not_go_back_when_it_cannot_find_its_own_voice():
    other_words = clip_of(spoken("Somebody has to say it, so who will it be?"))
    assert "1" not in keys(replace(asked(0.2), played=other_words))
    assert "1" not in keys(replace(asked(0.2), played=b""))


def test_a_microphone_that_cancels_the_speaker_hears_a_prompt_answer_too():
    one = asked(0.2)
    start = one.deaf.stop / RATE - 0.15
    sound = with_hiss(room(len(one.sound) / RATE), (start, start + 0.4), dbfs=-35)
    assert keys(replace(one, sound=sound)) == ["1"]


def test_a_phrase_begun_as_the_narrator_ends_does_not_lose_its_first_word_and_still_count():
    assert "1" not in keys(asked(0.08, answer=((0, 0.15), (0.33, 0.7))))


@pytest.mark.parametrize(("first_word", "heard"), [(1, [None]), (0.1, ["1"])])
def test_in_the_dark_a_word_in_the_echo_spoils_the_next_unless_it_was_far_fainter(
    first_word, heard
):
    answer = first_word * word((0, 0.14)) + word((0.32, 0.7))
    assert keys(turn(clip_of(spoken("Who is it?")), answer, "quiet", 0.14), DARK) == heard


@pytest.mark.parametrize(("gap", "heard"), [(0.4, [None]), (1.5, ["1"])])
def test_a_scrap_of_sound_just_after_the_question_may_be_the_end_of_a_word(gap, heard):
    assert keys(asked(gap, answer=((0, 0.14),)), DARK) == heard


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_lines_pauses_and_odd_blocks_stops_the_listening(seed):
    rng, one = np.random.default_rng(seed), asked(0.2)
    attention = Attention(SimpleNamespace(weigh=lambda *_: ANN))
    for _ in range(150):
        how = {"speaking": rng.random() < 0.5, "night": rng.random() < 0.1}
        played = one.played[: rng.choice([0, 2, 900, len(one.played)])]
        length = rng.choice([0, 1, 319, 1280, RATE])
        block = one.sound[rng.integers(5 * RATE) :][:length] * (rng.random() < 0.8)
        attention.hear(block, [None, DAY, DARK][rng.integers(3)], played=played, **how)
    attention.hear(room(5), None)
    answer = blocks(with_hiss(room(4), (2, 2.5), dbfs=-35))
    assert [heard.key for block in answer for heard in attention.hear(block, DAY)][-1:] == ["1"]
