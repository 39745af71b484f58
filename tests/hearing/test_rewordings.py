from dataclasses import replace

import pytest

from benchmarks.hearing_rewordings import asked
from benchmarks.hearing_trials import table
from voice_narrator.devices import DONE, Choice, Listening
from voice_narrator.hearing.rewordings import meaning
from voice_narrator.host.question import COMMANDS, GO_ON, LOUDER, NO, PASS, YES, numbers

SEATS = table(["Ann", "Mary Jane", "Skip", "A.J. (the tall one)"]).choices
YES_NO, READY, WHO = asked(YES, NO), asked(GO_ON), asked(*SEATS, PASS)
COUNT = asked(*numbers(range(31)))
FIVE_HANDS = replace(YES_NO, read_back=numbers([5, 4, 6]))
ABOUT_ANN = replace(YES_NO, read_back=SEATS)
CARD = asked(Choice("2", ("king",), 2))
NIGHT = replace(WHO, eyes_open=False)
DAY = Listening("talk", SEATS, (*COMMANDS, GO_ON), eyes_open=True)


@pytest.mark.parametrize(
    ("text", "listening", "key"),
    [
        ("Correct.", YES_NO, "1"),
        ("Um, yeah, that’s right, thanks.", YES_NO, "1"),
        ("Yes, we are", YES_NO, "1"),
        ("Yeah, yes, yes", YES_NO, "1"),
        ("No, no", YES_NO, "0"),
        ("That's not right", YES_NO, "0"),
        ("No, not yet.", YES_NO, "0"),
        ("Hey narrator, no", YES_NO, "0"),
        ("We're all done", READY, DONE),
        ("The king", CARD, "2"),
        ("There are 12 of us", COUNT, "12"),
        ("We've got twenty-one hands", COUNT, "21"),
        ("1, 2, 3, 4.", COUNT, "4"),
        ("No hands", COUNT, "0"),
        ("Mary-Jane, I think", WHO, "2"),
        ("Number one, Ann", NIGHT, "1"),
        ("Mary Jane, 2", NIGHT, "2"),
        ("Narrator, Skip", WHO, "3"),
        ("We'll skip tonight", NIGHT, "0"),
        ("No kill.", NIGHT, "0"),
        ("I don't want to accuse anyone", WHO, "0"),
        ("Narrator, hang on", NIGHT, "+"),
        ("Narrator, one more time", DAY, "*"),
        ("Narrator, what did you say?", WHO, "*"),
        ("It was Ann. Narrator, could you speak up please? I can't hear.", DAY, LOUDER),
        ("Narrator, skip", DAY, DONE),
        ("Narrator, stop!", DAY, "/"),
    ],
)
def test_an_answer_may_be_put_in_other_words(text, listening, key):
    assert meaning(text, listening) == key


@pytest.mark.parametrize(
    ("text", "listening"),
    [
        ("", YES_NO),
        ("That's right?", YES_NO),
        ("Of course not", YES_NO),
        ("Skip", NIGHT),
        ("Don't kill anyone", NIGHT),
        ("No kill", YES_NO),
        ("Exactly!", YES_NO),
        ("Yes", YES_NO),
        ("Yeah, yes, no", YES_NO),
        ("No, no, yes", YES_NO),
        ("No, that's right", YES_NO),
        ("Yes, that's wrong", YES_NO),
        ("That's right, blame me", YES_NO),
        ("That's right", WHO),
        ("We're not ready", READY),
        ("One, two, four", COUNT),
        ("Four of us are lying", COUNT),
        ("Two of us", WHO),
        ("None", WHO),
        ("Ann, number two", WHO),
        ("Ann, definitely not", WHO),
        ("The Ann", WHO),
        ("Narrator, Ann", DAY),
        ("Say that again", DAY),
        ("Did the narrator stop?", DAY),
        ("Narrator, wait for Ann", DAY),
        ("Narrator, wait. Narrator, move on.", DAY),
        ("Narrator, move on", YES_NO),
    ],
)
def test_what_only_resembles_an_answer_is_none(text, listening):
    assert meaning(text, listening) is None


@pytest.mark.parametrize(("text", "listening"), [("Yes", YES_NO), ("Ann", WHO), ("4", COUNT)])
def test_a_bare_offered_word_is_left_to_the_scores(text, listening):
    assert meaning(text, listening) is None


def test_names_that_sound_alike_need_their_seat():
    twins = asked(*table(["Stephen", "Steven", "Ann"]).choices)
    said = ("Steven, I think", "Narrator, Steven", "Steven, number two", "Ann, I think")
    assert [meaning(text, twins) for text in said] == [None, None, "2", "3"]


@pytest.mark.parametrize("text", ["Ann, I think", "Narrator, Ann"])
def test_in_the_dark_a_name_without_its_seat_is_left_to_the_scores(text):
    assert meaning(text, NIGHT) is None


@pytest.mark.parametrize(
    ("text", "listening", "key"),
    [
        ("Yeah, five hands", FIVE_HANDS, "1"),
        ("Yes, six", FIVE_HANDS, None),
        ("No, it was 6", FIVE_HANDS, "0"),
        ("Not five, six", FIVE_HANDS, "0"),
        ("Six", FIVE_HANDS, None),
        ("No, six", YES_NO, None),
        ("Yes, Ann", ABOUT_ANN, "1"),
        ("Yes, Mary Jane", ABOUT_ANN, None),
        ("No, Mary Jane", ABOUT_ANN, "0"),
        ("No, I said Prier", ABOUT_ANN, "0"),
        ("No problem", ABOUT_ANN, None),
        ("Yeah, no", replace(YES_NO, read_back=(NO, YES)), None),
    ],
)
def test_a_read_back_may_be_answered_by_repeating_or_correcting_it(text, listening, key):
    assert meaning(text, listening) == key
