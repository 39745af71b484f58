from pathlib import Path

import huggingface_hub
import pytest

from voice_narrator.hearing import models
from voice_narrator.problems import Problems


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(models.folders, "models", lambda: tmp_path / "store")
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", unreachable)
    return tmp_path / "store"


def folder_of(path, *names):
    for name in names:
        (path / name).write_text("{}")
    return str(path)


def test_with_no_network_it_names_the_cure_and_leaves_nothing_behind(store):
    with pytest.raises(Problems, match=r"openai/whisper-base.*sphinx"):
        models.fetch("auto", small=False, progress=False)
    assert list(store.iterdir()) == []


def test_a_small_machine_gets_tiny_alone():
    assert models.places("auto", small=True) == models.places("tiny", small=False)


def test_pocketsphinx_and_a_converted_folder_need_no_network(tmp_path):
    converted = folder_of(tmp_path, "config.json", "tokenizer.json", "model.bin")
    for model in ("sphinx", converted):
        models.fetch(model, small=False)
        assert models.is_ready(model, small=False)
    assert models.places(converted, small=False) == (tmp_path,)


def test_a_mistyped_model_lists_the_choices():
    with pytest.raises(Problems, match=r'"bsae" is not a Whisper model.*tiny, base'):
        models.fetch("bsae", small=False)


def test_damaged_weights_are_reported_and_never_count_as_ready(tmp_path):
    damaged = folder_of(tmp_path, "config.json", "tokenizer.json", "model.safetensors")
    with pytest.raises(Problems, match="Cannot convert"):
        models.fetch(damaged, small=False)
    assert not models.is_ready(damaged, small=False)


def test_a_hub_without_the_english_edition_gives_the_other(store, monkeypatch):
    def only_multilingual(name, file, local_dir, **_):
        if name.endswith(".en"):
            raise PermissionError
        local_dir.mkdir(exist_ok=True)
        return local_dir / file

    def convert(_source, target, _name):
        target.mkdir()
        return Path(folder_of(target, "config.json", "tokenizer.json", "model.bin"))

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", only_multilingual)
    monkeypatch.setattr(models, "_convert", convert)
    assert "tiny.en" in models.places("tiny", small=False)[0].name
    models.fetch("tiny", small=False, progress=False)
    assert models.is_ready("tiny", small=False)
    assert list(models.places("tiny", small=False)) == list(store.iterdir())
