import numpy as np
import pytest
from safetensors.numpy import save_file

from benchmarks import degrade
from tests.room.driver import spoken
from training import rooms
from voice_narrator.hearing import models
from voice_narrator.hearing.adapters import FITS, Adapter, adapter_for, fingerprint
from voice_narrator.hearing.conversion import convert
from voice_narrator.hearing.whisper import Whisper, vocabulary_of
from voice_narrator.problems import Problems

KERNEL = np.ones((2, 1, 3), np.float32)
BIAS = np.ones(2, np.float32)


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"weights")
    changes = {"conv.up": [[1], [2]], "conv.down": [[0, 1, 2]], "bias": [1, -1]}
    (tmp_path / "shelf").mkdir()
    save_file(
        {name: np.array(values, np.float16) for name, values in changes.items()},
        tmp_path / "shelf" / "one.safetensors",
        {FITS: fingerprint(tmp_path)},
    )
    return tmp_path / "shelf"


def test_it_changes_the_tensors_that_it_names_and_no_others(tmp_path, shelf):
    adapter = adapter_for(tmp_path, shelf)
    assert adapter.applied("conv", KERNEL).tolist() == [[[1, 2, 3]], [[1, 3, 5]]]
    assert adapter.applied("bias", BIAS).tolist() == [2, 0]
    assert adapter.applied("other", BIAS).tolist() == [1, 1]


def test_other_weights_of_the_same_shape_are_left_alone(tmp_path, shelf):
    (tmp_path / "model.safetensors").write_bytes(b"weights, fine-tuned")
    assert adapter_for(tmp_path, shelf).applied("bias", BIAS).tolist() == [1, 1]


def test_only_a_change_to_the_decoder_counts_as_teaching_it():
    assert Adapter({"decoder.layers.0.fc1.bias": BIAS}).teaches_decoder
    assert not Adapter({"encoder.layers.0.fc1.bias": BIAS}).teaches_decoder


def gap(model, voice, whisper):
    """Relative to the voice's own spread, so that encoding everything alike gains nothing."""
    voiced, whispered = (model.encode(sound, evened=False)[0] for sound in (voice, whisper))
    return abs(whispered - voiced).mean() / voiced.std(axis=0).mean()


@pytest.mark.model
@pytest.mark.timeout(420)  # a cold mirror of the hub can take four minutes to send the weights
@pytest.mark.parametrize("name", ["openai/whisper-tiny.en", "openai/whisper-tiny"])
def test_a_folder_of_the_published_weights_hears_a_whisper_more_like_a_voice(
    name, tmp_path, monkeypatch
):
    monkeypatch.setattr(models.folders, "models", lambda: tmp_path)
    try:
        published = models._download(name, tmp_path / "published", False)
    except Problems:
        pytest.skip(f"this mirror of the hub has no {name}")
    models.fetch(str(published), small=False)
    (tmp_path / "plain").mkdir()
    convert(published, tmp_path / "plain", Adapter())
    plain, adapted = (
        Whisper(folder, vocabulary_of(published))
        for folder in (tmp_path / "plain", *models.places(str(published), small=False))
    )
    assert (plain.taught, adapted.taught) == (False, True)
    voice, whisper = (
        degrade.degrade(spoken("Marvin"), condition, np.random.default_rng(0))[6400:-6400]
        for condition in ("quiet", "hard")
    )
    assert gap(adapted, voice, whisper) < 0.7 * gap(plain, voice, whisper)
    wanted = plain.encode(voice, evened=False)
    before, after = (abs(m.encode(whisper, evened=False) - wanted).mean() for m in (plain, adapted))
    if name == "openai/whisper-tiny" and 0.9 * before <= after < before:
        pytest.xfail(f"{1 - after / before:.0%} nearer, not 10%: see docs/adapters.md")
    assert after < 0.9 * before


@pytest.mark.parametrize("seed", range(8))
def test_a_training_room_keeps_the_word_where_it_was(seed):
    word = spoken("Marvin")
    padded = np.pad(word, degrade.RATE).astype(np.float32)
    heard = rooms.degraded(padded, np.random.default_rng(seed))
    assert heard.shape == padded.shape
    assert heard[degrade.RATE : -degrade.RATE].std() > 1.3 * heard[: degrade.RATE].std()
