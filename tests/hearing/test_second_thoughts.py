from dataclasses import replace

import numpy as np
import pytest

from benchmarks.hearing_trials import table
from tests.hearing.sounds import Scripted, room, with_hiss
from voice_narrator.devices import MORE_TIME, Listening
from voice_narrator.hearing.attention import Attention, pick_in
from voice_narrator.hearing.evidence import Evidence
from voice_narrator.hearing.mentions import corrects, mentions_in
from voice_narrator.hearing.phrases import words_of
from voice_narrator.host.question import COMMANDS, numbers

NIGHT = table(["Ann", "Bob", "Mary Jane"], commands=COMMANDS)
ANN, NEARLY_BOB = Evidence({"1": 2}), Evidence({"2": -0.3})


def written(text, listening=NIGHT, **odds):
    mentions = mentions_in([words_of(text)], listening.choices)
    return Evidence({key.lstrip("_"): value for key, value in odds.items()}, mentions=mentions)


def apart(count):
    return with_hiss(room(4 * count), *((4 * at + 1, 4 * at + 1.4) for at in range(count)))


def pick_after(*said, listening=NIGHT):
    return pick_in(apart(len(said)), listening, Scripted(*said))


def test_a_correction_is_known_by_how_it_begins():
    for said in ("No, Bob.", "Oh wait", "Um, I mean Bob", "Sorry!", "Hmm, maybe not", "Not her"):
        assert corrects(words_of(said))
    for said in ("Noah", "Nobody", "I pick Bob", "There is no time", ""):
        assert not corrects(words_of(said))


@pytest.mark.parametrize(
    "said",
    [
        *("No, Bob", "How about Mary Jane?", "Not Ann, Bob", "Wait, two", "Two instead"),
        *("Maybe number two", "Not Anne", "Don't kill Ann", "Anyone but Ann", "Not number one"),
        *("Never mind", "Oh, I've changed my mind"),
    ],
)
def test_a_pick_falls_when_it_is_denied_or_another_player_is_named(said):
    assert pick_after(ANN, written(said)) is None


@pytest.mark.parametrize(
    "said",
    ["I said Ann", "Not Bob", "Don't kill number two", "Wait two seconds", "Those two", "Sorry"],
)
def test_a_pick_stands_through_other_remarks(said):
    assert pick_after(ANN, written(said)) == "1"


@pytest.mark.parametrize(
    ("then", "pick"),
    [
        (NEARLY_BOB, None),
        (Evidence({"1": -0.3}), "1"),
        (Evidence({"2": -5}), "1"),
        (Evidence({MORE_TIME: -0.3}), "1"),
        (written("Not Bob", _2=-1.2), "1"),
    ],
)
def test_a_pick_falls_when_a_word_was_nearly_another_pick(then, pick):
    assert pick_after(ANN, then) == pick


def test_what_took_a_pick_back_counts_as_a_first_try():
    assert pick_after(ANN, NEARLY_BOB, NEARLY_BOB) == "2"


def test_a_pick_can_still_fall_after_a_call_for_more_time():
    heard = Attention(Scripted(ANN, Evidence({MORE_TIME: 2}), NEARLY_BOB, written("Not Ann")))
    answers = heard.hear_recording(apart(4), NIGHT)
    assert [one.takes_back for one in answers] == [False, False, True, False]


@pytest.mark.parametrize(("start", "pick"), [(2.2, None), (5, "1")])
def test_a_pick_that_may_be_half_a_name_falls_if_more_follows_at_once(start, pick):
    sound = with_hiss(room(7), (1, 1.4), (start, start + 0.4))
    assert pick_in(sound, NIGHT, Scripted(replace(ANN, may_go_on=True), Evidence())) == pick


def pick_then_at_once(pick, then, start=2.2, listening=NIGHT):
    sound = with_hiss(room(7), (1, 1.4), (start, start + 0.4))
    return pick_in(sound, listening, Scripted(pick, written(then)))


@pytest.mark.parametrize("then", ["Stop peeking", "Um, is already out", "Second"])
def test_a_bare_name_that_begins_a_remark_is_no_pick(then):
    bare = replace(ANN, lone=True)
    assert pick_then_at_once(bare, then) is None
    assert pick_then_at_once(ANN, then) == "1"
    assert pick_then_at_once(bare, then, start=5) == "1"
    assert pick_then_at_once(bare, then, listening=replace(NIGHT, gathers=True)) == "1"


@pytest.mark.parametrize(
    "then", ["Because she snores", "Is my pick", "Thank you", "Ha ha, hee", "Shh", "It's Ann"]
)
def test_a_bare_name_stands_through_a_reason_or_a_noise(then):
    assert pick_then_at_once(replace(ANN, lone=True), then) == "1"


@pytest.mark.parametrize(
    ("whole", "pick"),
    [("Anyone but Ann", None), ("How about one", None), ("Not Bob, Ann", "1"), ("Any bot an", "1")],
)
def test_a_name_after_misheard_words_is_read_again_with_them(whole, pick):
    recogniser = Scripted(written("Anyone pass"), ANN, written(whole))
    assert pick_in(with_hiss(room(5), (1, 1.4), (2.2, 2.6)), NIGHT, recogniser) == pick
    before, _, both = recogniser.sounds
    assert np.array_equal(both[:8000], before[:8000])


@pytest.mark.parametrize(("start", "eyes_open"), [(4, False), (2.2, True)])
def test_but_not_after_a_long_pause_or_by_day(start, eyes_open):
    sound = with_hiss(room(6), (1, 1.4), (start, start + 0.4))
    recogniser = Scripted(written("Anyone pass"), ANN, written("Anyone but Ann"))
    assert pick_in(sound, replace(NIGHT, eyes_open=eyes_open), recogniser) == "1"


def test_the_verb_will_names_nobody():
    seats = table(["Ann", "Will"]).choices
    assert mentions_in([words_of("That will do")], seats).named == set()
    assert mentions_in([words_of("No, Will")], seats).named == {"2"}


def test_words_that_only_one_reading_heard_are_no_remark():
    assert not mentions_in([["see", "you"], ["shh"]], NIGHT.choices).goes_on


@pytest.mark.parametrize(("dbfs", "pick"), [(-36, None), (-48, "1")])
def test_what_is_far_fainter_than_a_pick_is_somebody_elses(dbfs, pick):
    sound = with_hiss(with_hiss(room(5), (1, 1.4), dbfs=-30), (2.5, 2.9), dbfs=dbfs)
    assert pick_in(sound, NIGHT, Scripted(ANN, written("No, Bob"))) == pick


def test_the_investigators_code_falls_too():
    code = Listening("answer", numbers((1, 2)))
    assert pick_after(ANN, written("No, two", code), listening=code) is None


@pytest.mark.parametrize("setting", ["eyes_open", "gathers"])
def test_another_name_is_no_change_of_mind_by_day_or_among_claims(setting):
    assert pick_after(ANN, NEARLY_BOB, listening=replace(NIGHT, **{setting: True})) == "1"


@pytest.mark.parametrize(("odds", "pick"), [(-1.5, "1"), (2, None)])
def test_amid_talk_only_a_likely_pick_fells_another(odds, pick):
    talk = with_hiss(room(8), (1, 3), (4.5, 6.5))
    sound = np.concatenate([with_hiss(room(3), (1, 1.4)), talk, apart(1)])
    recogniser = Scripted(ANN, Evidence(), Evidence(), Evidence({"2": odds}))
    assert pick_in(sound, NIGHT, recogniser) == pick
