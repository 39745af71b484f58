import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_narrator.audio.narration import PUNCHLINE_PAUSE, script
from voice_narrator.audio.speakable import phrases, sentences, speakable


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann is out. Was it Bob? No!", ["Ann is out.", "Was it Bob?", "No!"]),
        ("Dr. Ann met J. Bob at 3.5 knots.", ["Dr. Ann met J. Bob at 3.5 knots."]),
        ('"Run!" said Ann. "Why?" Bob stayed.', ['"Run!" said Ann.', '"Why?"', "Bob stayed."]),
        ("", []),
        (" ... \0", []),
    ],
)
def test_a_line_is_cut_where_its_sentences_end(text, expected):
    assert sentences(text) == expected


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Иван", "Ivan"),
        ("李明", "Li Ming"),
        ("さくら", "Sakura"),
        ("Νίκος", "Nikos"),
        ("محمد", "Mahamad"),
        ("שרה", "Sarah"),
        ("कमल", "Kamal"),
        ("Nguyễn", "Nguyen"),
        ("Łukasz", "Lukasz"),
        ("Jose\u0301", "José"),
    ],
)
def test_a_name_in_any_script_becomes_one_that_an_english_voice_can_say(name, said):
    assert speakable(f"{name}'s turn.") == f"{said}'s turn."


def test_markup_and_control_codes_leave_only_their_words():
    assert speakable("<pitch> [[h@loU]] a\0b \x01200S") == "pitch h@loU a b 200S"


@given(st.text())
def test_nothing_that_an_engine_would_obey_survives(text):
    for char in speakable(text):
        assert char not in "[]<>"
        assert unicodedata.category(char) not in ("Cc", "Cf", "Cs")


@given(st.text("ab ,", min_size=1, max_size=600), st.integers(50, 100))
def test_a_long_sentence_is_cut_into_short_phrases_and_loses_nothing(sentence, longest):
    parts = phrases(sentence, longest)
    assert max(map(len, parts)) <= longest
    assert "".join(parts).replace(" ", "") == sentence.replace(" ", "")


def test_a_long_sentence_is_cut_at_a_comma_rather_than_between_any_two_words():
    first = "Ann lent the car to a goose of previously good character,"
    second = "who drove it twice around the village green and into the duck pond."
    assert phrases(f"{first} {second}") == [first, second]


def test_the_shortest_phrases_keep_long_words_whole():
    sentence = "The goose was extraordinarily uncharacteristically cross."
    assert " ".join(phrases(sentence, 50)) == sentence


def test_the_pause_comes_before_the_last_sentence_of_a_punchline_only():
    assert script("One. Two. Three.", punchline=True) == ["One.", "Two.", PUNCHLINE_PAUSE, "Three."]
    assert script("One. Two.") == ["One.", "Two."]
