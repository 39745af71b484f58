from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks import degrade
from benchmarks.hearing_trials import table
from tests.room.driver import spoken
from voice_narrator.devices import Listening
from voice_narrator.hearing import models
from voice_narrator.hearing.attention import pick_in
from voice_narrator.hearing.evidence import Evidence, verdict
from voice_narrator.hearing.noise import in_noise
from voice_narrator.hearing.worker import load_recogniser
from voice_narrator.host.question import numbers

UNTAUGHT, TAUGHT = SimpleNamespace(taught=False), SimpleNamespace(taught=True)
OTHERS = ["Alice", "Marvin", "Carlos", "Sheila", "Peter", "Olivia", "Henry", "Rosa"]


@pytest.fixture(scope="module")
def whisper():
    models.fetch("auto", small=False, progress=False)
    return load_recogniser(models.places("auto", small=False))


def picks(whisper, said, name):
    """In four noisy rooms, with `name` in seat 1."""
    rooms = (degrade.degrade(spoken(said), "hard", np.random.default_rng(n)) for n in range(4))
    return [pick_in(one.astype(np.float32), table([name, *OTHERS]), whisper) for one in rooms]


@pytest.mark.parametrize(
    ("odds", "clarity", "pick"),
    [(0, 28, "1"), (0.3, 16, None), (0.4, 24, "1"), (1, 3, "1"), (-0.1, 60, None)],
)
def test_a_common_word_needs_to_be_surer_in_noise_and_never_less_sure(odds, clarity, pick):
    heard = Evidence({"1": odds, "2": -5}, common_word=True)
    assert verdict(in_noise(heard, clarity, UNTAUGHT, Listening("answer", numbers([1, 2])))) == pick


def test_a_name_does_not():
    heard = Evidence({"1": 0.1, "2": -5})
    assert verdict(in_noise(heard, 10, UNTAUGHT, table(["Ann", "Bob"]))) == "1"


@pytest.mark.parametrize(("clarity", "pick"), [(10, None), (28, "1")])
def test_to_a_taught_decoder_a_name_is_as_common_as_a_number(clarity, pick):
    heard = Evidence({"1": 0.1, "2": -5})
    assert verdict(in_noise(heard, clarity, TAUGHT, table(["Ann", "Bob"]))) == pick


@pytest.mark.model
@pytest.mark.parametrize("name", ["Mike", "Jude", "Tim", "Nate"])
def test_a_name_in_noise_is_not_taken_for_the_number_that_it_resembles(whisper, name):
    assert set(picks(whisper, name, name)) <= {"1", None}


@pytest.mark.model
def test_the_number_itself_is_still_heard(whisper):
    assert picks(whisper, "Two", "Mike").count("2") >= 3
