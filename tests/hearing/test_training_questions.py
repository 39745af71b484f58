"""What the decoder is taught on. A slip here would teach it to guess."""

import random

import pytest

from training.lexicon import HELD_OUT, Lexicon
from training.teaching.questions import question, table
from voice_narrator.hearing import models
from voice_narrator.hearing.whisper import vocabulary_of

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def lexicon():
    models.fetch("tiny", small=False, progress=False)
    return Lexicon(vocabulary_of(*models.places("tiny", small=False)))


def test_near_words_are_one_sound_away_and_neither_homophones_nor_numbers(lexicon):
    near = set(lexicon.near("ben"))
    assert {"pen", "bin", "bent"} <= near
    assert not {"ben", "benn", "pin", "ten"} & near


def test_the_benchmarks_words_are_neither_said_nor_offered(lexicon):
    draw = random.Random(0)
    said = [lexicon.said(draw) for _ in range(3000)]
    offered = [seat.words[0].lower() for word in said for seat in table(word, lexicon, draw)]
    assert not HELD_OUT.intersection(said + offered)


def test_a_word_is_often_absent_from_a_table_that_has_its_neighbour(lexicon):
    draw, near = random.Random(0), set(lexicon.near("ben"))
    tables = [{seat.words[0].lower() for seat in table("ben", lexicon, draw)} for _ in range(400)]
    assert sum("ben" in names for names in tables) > 150
    assert sum("ben" not in names and bool(near & names) for names in tables) > 80


def test_yes_is_mostly_said_where_it_was_asked_for(lexicon):
    draw = random.Random(0)
    assert sum("yes yeah no" in question("yes", 0.4, lexicon, draw) for _ in range(100)) > 60
