from types import SimpleNamespace

import pytest

from benchmarks.hearing_trials import table
from voice_narrator.hearing.near_words import (
    is_rivalled,
    lead_over_near_words,
    lead_over_pronouns,
    may_be_supposed,
)


def reading(scores, multilingual=False, split=None, taught=False):
    """Of a model that has a token for every word but the `split`, with these log probabilities."""

    def tokens(text):
        return (split or {}).get(text.strip(), (text.strip(),))

    return SimpleNamespace(
        vocabulary=SimpleNamespace(tokens=tokens, multilingual=multilingual),
        taught=taught,
        likeliest=lambda _count: list(scores),
        price=lambda tokens, start: (scores.get(tokens[start], -30), 0),
    )


@pytest.mark.parametrize(
    ("saying", "scores", "lead"),
    [
        ("three", {"three": -0.1, "tree": -7}, "clear"),
        ("three", {"three": -0.5, "tree": -2}, "narrow"),
        ("three", {"three": -1, "tree": -0.7}, "none"),
        ("three", {"three": -1.5, "3": -1.5, "Tree": -5}, "clear"),
        ("two", {"two": -2, "too": -0.5}, "clear"),  # the same sounds
        ("two", {"two": -1, "do": -1.5}, "clear"),  # the same sounds, in a whisper
        ("one", {"one": -1.3, "what": -0.8}, "none"),
        ("ann", {"Ann": -2, "and": -1}, "clear"),
        ("ann", {"Ann": -2, "Um": -1}, "none"),
        ("ann", {"Ann": -2, "Um": -3}, "clear"),
        ("ann", {"Ann": -2, "Um": -3, "hmm": -3, "Mm": -3}, "none"),  # one hum, three spellings
    ],
)
def test_an_answer_must_beat_the_words_that_sound_like_it(saying, scores, lead):
    listening = table(["Ann", "Bob", "Cal"])
    assert lead_over_near_words(saying, [reading(scores)], listening) == lead


@pytest.mark.parametrize(
    ("other", "rivalled"),
    [({"bed": -4}, True), ({"bed": -7}, False), ({"okay": -2}, False), ({"Ken": -2}, False)],
)
def test_only_a_likely_word_that_sounds_near_and_is_not_offered_is_a_rival(other, rivalled):
    heard = reading({"Ben": -0.2, **other})
    assert is_rivalled("ben", heard, table(["Ben", "Ken"])) == rivalled


def test_a_token_that_begins_both_words_does_not_count_against_the_answer():
    heard = reading({"Eight": -0.1, "eighth": -8}, split={"Eighth": ("Eight", "h")})
    assert lead_over_near_words("eight", [heard], table(["Ann", "Bob"])) == "clear"


@pytest.mark.parametrize(("rival", "lead"), [(-1, "none"), (-3, "clear")])
def test_with_a_multilingual_edition_a_name_must_beat_every_word(rival, lead):
    heard = reading({"Ann": -2, "and": rival}, multilingual=True)
    assert lead_over_near_words("ann", [heard], table(["Ann", "Bob"])) == lead


@pytest.mark.parametrize(
    ("rival", "taught", "lead"),
    [(-2.5, False, "narrow"), (-2.5, True, "clear"), (-1, True, "narrow")],
)
def test_a_taught_decoder_needs_less_of_a_lead(rival, taught, lead):
    heard = reading({"One": -0.1, "Juan": rival}, taught=taught)
    assert lead_over_near_words("one", [heard], table(["Ann", "Bob"])) == lead


@pytest.mark.parametrize(
    ("opinions", "lead"),
    [
        ([{"Kim": -0.1, "him": -4}], "clear"),
        ([{"Kim": -0.4, "him": -1.5}], "narrow"),
        ([{"Kim": -0.8, "him": -1.5, "them": -1.5}], "none"),
        ([{"Kim": -0.1, "him": -3}, {"Kim": -3, "him": -0.1}], "none"),
    ],
)
def test_a_name_after_a_verb_must_beat_the_pronouns(opinions, lead):
    wordings = [(reading(chances), ("Kill", "Kim"), 1) for chances in opinions]
    assert lead_over_pronouns(wordings) == lead


@pytest.mark.parametrize(
    ("before", "should", "taught", "supposed"),
    [
        (("So",), -2, True, True),
        (("So",), -9, True, False),
        (("So",), -2, False, False),
        (("So", ",", "then", ","), -2, True, False),
    ],
)
def test_an_accusation_that_may_have_begun_with_should_is_doubted(before, should, taught, supposed):
    heard = reading({}, taught=taught)
    heard.price = lambda tokens, start: (should if tokens == ("Should",) else -30, 0)
    phrase = (*before, "I", "accuse", "Ann")
    assert may_be_supposed([(heard, phrase, len(phrase) - 1)]) == supposed
