import pytest

from voice_narrator.devices import Choice
from voice_narrator.hearing.phrases import (
    accuses,
    is_unfinished,
    names_another,
    wakes,
    words_before_cue,
    words_of,
    would_repeat,
)


def test_spellings_of_one_thing_give_the_same_words():
    assert words_of("Zoë, №21!")[::2] == ["zoe", "twenty"]
    assert words_of("21") == words_of("Twenty-one.") == ["twenty", "one"]


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        ("Well, I accuse", True),
        ("I accuse number", True),
        ("Should I accuse", False),
        ("You accuse", False),
    ],
)
def test_only_accusing_is_an_accusation(said, counts):
    assert accuses(words_of(said)) is counts


def test_speaking_of_the_narrator_does_not_wake_it():
    assert wakes(words_of("Hey, narrator,"))
    assert not wakes(words_of("Make the narrator"))


def test_a_command_may_be_asked_for_politely():
    assert wakes(words_of("Narrator, could you please"))
    assert wakes(words_of("Narrator, can we have"))
    for said in ("Could you please", "Ask the narrator. Can you", "Narrator, we're not", ""):
        assert not wakes(words_of(said))


def test_a_denial_waits_for_the_name_that_follows():
    assert is_unfinished(words_of("Don't kill"))
    assert not is_unfinished(words_of("Not Ann"))


@pytest.mark.parametrize(
    ("said", "key", "another"),
    [
        ("Omar, no, Mary", "1", True),
        ("Omar, no, two", "1", True),
        ("Omar, number one", "1", False),
        ("Mary Jane", "3", False),
        ("Mary Jane", "2", True),
    ],
)
def test_a_second_name_in_one_breath_is_noticed(said, key, another):
    names = enumerate(("Omar", "Mary", "Mary Jane"), 1)
    choices = tuple(Choice(str(seat), (name,), seat, person=True) for seat, name in names)
    assert names_another(words_of(said), key, choices) == another


@pytest.mark.parametrize(
    ("said", "saying", "repeats"),
    [
        ("I accuse Bob. I accuse", "bob", True),
        ("I accuse Mary Jane. I accuse", "mary jane", True),
        ("I accuse Bob. I accuse", "ann", False),
        ("If I accuse Ann, I accuse", "ann", False),
        ("Should I accuse Ann? Sure I accuse", "ann", True),
        ("Should I accuse Ann? Well then, I accuse", "bob", False),
        ("Poor Ann, I accuse", "ann", False),
        ("I accuse", "bob", False),
    ],
)
def test_a_transcript_that_starts_over_is_no_second_witness(said, saying, repeats):
    assert would_repeat(words_of(said), saying) is repeats


@pytest.mark.parametrize(
    ("text", "count"),
    [("I accuse Ann", 0), ("Narrator, pause", 0), ("Ann", 0), ("That does it. I accuse Ann", 3)],
)
def test_the_words_before_a_command_are_counted_up_to_its_cue(text, count):
    assert words_before_cue(words_of(text)) == count
