"""The corpus and the drills made of it. A label that slips from its sound would teach guessing."""

import random
from itertools import islice

import numpy as np
import pytest

from training.corpus.lines import Line, Text, read, write
from training.corpus.script import Script
from training.lexicon import Lexicon
from training.teaching.drills import Driller
from training.teaching.stock import SHARES, Stock
from voice_narrator.hearing import models
from voice_narrator.hearing.phrases import words_of
from voice_narrator.hearing.whisper import vocabulary_of

TONE = np.sin(np.arange(3200) / 3).astype(np.float32)


@pytest.fixture(scope="module")
def words():
    models.fetch("tiny", small=False, progress=False)
    return vocabulary_of(*models.places("tiny", small=False))


@pytest.fixture(scope="module")
def lexicon(words):
    return Lexicon(words)


@pytest.fixture
def corpus(tmp_path):
    for source, kind in SHARES:
        (tmp_path / source).mkdir(exist_ok=True)
        for word in ("ben", "pen"):
            text = Text(kind, f"{kind} {word}", word)
            write(Line(TONE, text), tmp_path / source / f"{kind}-{word}.flac")
    return tmp_path


def test_a_line_comes_back_with_its_words_and_unclipped(tmp_path):
    text = Text("run-on", "Zoë, no, twenty one", "twenty one")
    write(Line(5 * TONE, text), tmp_path / "one.flac")
    line = read(tmp_path / "one.flac")
    assert line.text == text
    assert np.allclose(line.sound, 0.9 * TONE, atol=1e-3)


@pytest.mark.model
def test_accusations_and_their_near_misses_are_both_said(lexicon):
    script = Script(lexicon, random.Random(0))
    texts = [script.text({"accusing": 1}) for _ in range(300)]
    assert all(text.word in " ".join(words_of(text.written)) for text in texts)
    for opening in ("I accuse ", "I accused ", "I excuse ", "If I "):
        assert any(text.written.startswith(opening) for text in texts)


@pytest.mark.model
def test_a_corpus_that_lacks_a_source_is_refused(corpus, lexicon):
    for file in corpus.glob("flite/*"):
        file.unlink()
    with pytest.raises(SystemExit, match="flite has no"):
        Stock(corpus, lexicon, random.Random(0))


@pytest.mark.model
def test_talk_is_written_out_for_every_turn_in_it(corpus, lexicon):
    stock = Stock(corpus, lexicon, random.Random(0))
    talk = [line for line in (stock.line() for _ in range(600)) if line.text.kind == "talk"]
    assert {line.text.written.count(".") for line in talk} == {2, 3}
    assert all(len(line.sound) > len(TONE) for line in talk)


@pytest.mark.model
def test_a_drill_is_to_be_read_as_its_line_is_written(corpus, words, lexicon):
    stock = Stock(corpus, lexicon, random.Random(0))
    batches = islice(Driller(words, lexicon, 0.5).batches(stock), 8)
    drills = [drill for batch in batches for drill in batch]
    assert {drill.path[-1] for drill in drills} == {words.end}
    assert {" lone ben", " lone pen"} <= {words.text(drill.path[:-1]) for drill in drills}
    assert all(np.isfinite(drill.heard).all() for drill in drills)
