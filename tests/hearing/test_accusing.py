import pytest

from benchmarks.hearing_trials import table
from voice_narrator.hearing.accusing import gives_a_reason, is_only_mentioned

SEATS = table(["Ann", "Bob", "Dan", "Sheila", "Mary", "Mary Jane", "李"]).choices


@pytest.mark.parametrize(
    "said",
    [
        "Bob is quiet. If I accuse Sheila and I'm wrong",
        "Should I accuse Ann?",
        "I accused Dan yesterday.",
        "I accuse Mary Jane last round, remember?",
        "I accused them earlier.",
        "Yesterday, I accused Dan.",
        "That's why I accused Bob.",
        "I accused number 3.",
        "I accuse Ann, or Bob.",
        "I accuse number 2 and number 4.",
        "Every time I accuse Bob, he cries.",
        "Maybe I accuse Bob.",
        "I accuse one of you.",
        "I accuse 3 people.",
        "I accuse too quickly.",
        "I accuse for a reason.",
        "I accuse an innocent.",
    ],
)
def test_talk_of_an_accusation_is_none(said):
    assert is_only_mentioned([said, said], SEATS)


@pytest.mark.parametrize(
    "said",
    [
        "I accuse Ann",
        "I accuse",
        "If it was Ann",
        "",
        "Should I accuse Ann? No, I accuse Bob",
        "I accused Ann yesterday. I accuse Bob.",
        "I accuse Ann. Last night she moved.",
        "I accuse Ann last night she moved.",
        "I accuse Ann and here is why.",
        "I accuse Mary Jane of murder.",
        "This round I accuse Bob.",
        "This time I accuse Bob.",
        "I accuse 李.",
        "I accuse two of lying.",
        "I accuse for because she moved.",
        "I accuse one. People saw it.",
        "I accuse number two right now.",
    ],
)
def test_an_accusation_may_come_with_more_words(said):
    assert not is_only_mentioned([said, said], SEATS)


@pytest.mark.parametrize("name", ["Dan", "Sheila", "2"])
def test_a_name_that_swallows_the_tense_can_still_be_accused(name):
    assert not is_only_mentioned([f"I accused {name}."] * 2, SEATS)


@pytest.mark.parametrize(
    ("other", "talk"),
    [("I accuse Bob.", False), ("IQ's Bob.", False), ("I accuse Bob or Ann.", True)],
)
def test_the_tense_needs_both_readings_and_the_wording_only_one(other, talk):
    assert is_only_mentioned(["I accused Bob.", other], SEATS) is talk


@pytest.mark.parametrize(
    ("other", "talk"),
    [
        ("I excuse Bob, this time.", True),
        ("I choose number two.", True),
        ("I excuse Ann. I accuse Bob.", False),
        ("I refuse. IQ's Bob.", False),
        ("No excuse, Bob.", False),
    ],
)
def test_one_reading_that_hears_another_verb_stops_an_accusation(other, talk):
    assert is_only_mentioned(["I accuse Bob.", other], SEATS) is talk


@pytest.mark.parametrize(
    ("said", "runs_on"),
    [
        ("I accuse Ann because she moved.", True),
        ("Um, I accuse number twenty one. He moved.", True),
        ("I accuse Ann, please.", False),
        ("I accuse Ann, no, Bob.", False),
        ("Ann, because she moved.", False),
    ],
)
def test_a_reason_is_told_from_a_courtesy_or_a_correction(said, runs_on):
    assert gives_a_reason(said) == runs_on
