import pytest

from voice_narrator.devices import Choice
from voice_narrator.hearing.phrases import words_of
from voice_narrator.hearing.sentences import (
    leads_in,
    may_go_on,
    may_precede,
    qualifies,
    rules_out,
    runs_on,
)


@pytest.mark.parametrize(
    ("before", "saying", "answers"),
    [
        ("", "two", True),
        ("Oh, um,", "ann", True),
        ("I want to kill", "two", True),
        ("I vote for", "four", True),
        ("We'll go with, um,", "ann", True),
        ("I want", "ann", True),
        ("I'll", "pass", True),
        ("I want", "two", False),
        ("I'd like, um,", "two", False),
        ("I'm going", "two", False),
        ("I vote", "four", False),
        ("I", "will", False),
        ("I", "no", False),
        ("We", "one", False),
        ("Is it", "four", False),
        ("I think so", "two", False),
        ("So", "two", True),
        ("I count", "pass", False),
        ("We are", "ready", True),
        ("Are we", "ready", False),
        ("We are", "four", False),
        ("Um, I suspect", "ann", True),
        ("I'm saving", "myself", True),
        ("Let's get rid of number", "two", True),
        ("Let's do", "one", False),
        ("Number", "devon", False),
        ("No, I mean", "ann", True),
        ("I mean", "two", False),
        ("Actually, number", "two", True),
        ("Change it to", "ann", True),
    ],
)
def test_an_answer_comes_only_after_a_whole_lead_in(before, saying, answers):
    assert leads_in(words_of(before))
    assert may_precede(words_of(before), saying, counted=False) is answers


@pytest.mark.parametrize(
    "before", ["Do", "Don't get rid of", "I don't suspect", "How about", "Sorry", "I didn't mean"]
)
def test_a_set_phrase_leads_in_only_whole(before):
    assert not leads_in(words_of(before))


@pytest.mark.parametrize("before", ["just", "there are", "I count"])
def test_some_words_introduce_a_count_and_no_player(before):
    assert may_precede(words_of(before), "one", counted=True)
    assert not may_precede(words_of(before), "one", counted=False)


@pytest.mark.parametrize(
    ("said", "saying", "out"),
    [
        ("Not 2.", "two", True),
        ("Not number two", "two", True),
        ("Don't kill Mary Jane", "mary jane", True),
        ("Who's seven?", "seven", True),
        ("Get rid of Bob", "bob", False),
        ("No one", "one", True),
        ("Just pick one", "one", True),
        ("I pick one", "one", False),
        ("Pick two", "two", False),
        ("No, no, no", "no", False),
        ("Not you", "nadia", False),
        ("Not Ann. Bob.", "bob", False),
    ],
)
def test_a_transcript_can_deny_an_answer(said, saying, out):
    assert rules_out(words_of(said), saying) is out


@pytest.mark.parametrize(
    ("transcripts", "talk"),
    [
        (["Mary Jane, stop it", "Mary Jane stop"], True),
        (["Mary Jane, stop it"], False),
        (["Mary Jane, stop it", "Mary Jane."], False),
        (["Mary Jane, stop it", "Mary Jane, Bob"], False),
        (["Mary Jane, please"] * 2, False),
        (["Kill Mary Jane. Kill"] * 2, False),
        (["Marry me"] * 2, False),
    ],
)
def test_a_name_that_runs_on_in_both_readings_is_only_talk(transcripts, talk):
    assert runs_on([words_of(text) for text in transcripts], ["mary jane", "two"]) is talk


def test_some_words_make_the_name_after_them_no_pick():
    for said in ("Anyone but", "I don't want two", "Let's not kill", "Ann or, um", "Is it"):
        assert qualifies(words_of(said))
    for said in ("", "I pick", "Not Ann", "Not two", "I don't know", "Let's get rid of"):
        assert not qualifies(words_of(said))


def test_an_answer_may_be_the_start_of_a_longer_one():
    names = [("Mary",), ("Mary Jane",), ("Bob Jones", "Bob"), ("no one",), ("Player 7",)]
    offered = [Choice("", words, seat) for seat, words in enumerate(names, 20)]
    said = ("Kill Mary", "Number 20", "Rosemary", "Mary Jane", "Bob", "No", "Player")
    assert [text for text in said if may_go_on(words_of(text), offered)] == list(said[:2])
