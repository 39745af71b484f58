import json

import numpy as np
import pytest
import soundfile
import soxr

from tests.hearing.sounds import RATE, quietly
from voice_narrator.cli.main import run


def hear(capsys, *files, choices="Ann, Bob, Sheila"):
    options = [
        "--choices",
        choices,
        "--json",
        "--set",
        "hearing.model=sphinx",
        "--set",
        "size=full",
    ]
    status = run(["hear", *files, *options])
    out, errors = capsys.readouterr()
    return status, {one["file"]: one["pick"] for one in map(json.loads, out.splitlines())}, errors


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_any_rate_width_and_channels_give_the_same_pick(capsys):
    sound = quietly("Sheila")
    fast = soxr.resample(sound, RATE, 44_100)
    soundfile.write("plain.wav", sound, RATE)
    soundfile.write("right only.flac", np.c_[0 * fast, fast], 44_100, "PCM_24")
    soundfile.write("opposed.wav", np.c_[sound, -sound], RATE, "FLOAT")
    soundfile.write("offset.wav", sound + 0.2, RATE)
    files = ("plain.wav", "right only.flac", "opposed.wav", "./offset.wav")
    assert hear(capsys, *files) == (0, dict.fromkeys(files, "Sheila"), "")


@pytest.mark.parametrize(
    ("choices", "pick"),
    [("Ann Lee, Sheila Jones", "Sheila Jones"), ("Sheila B, Sheila K, Leila", None)],
)
def test_a_given_name_picks_if_only_one_player_has_it(capsys, choices, pick):
    soundfile.write("a.wav", quietly("Sheila"), RATE)
    assert hear(capsys, "a.wav", choices=choices) == (0, {"a.wav": pick}, "")


def test_silence_is_not_sure(capsys):
    sounds = {"silent.wav": np.zeros(RATE), "none.wav": np.zeros(0), "blip.wav": np.ones(9) / 2}
    for name, sound in sounds.items():
        soundfile.write(name, sound, RATE)
    assert hear(capsys, *sounds) == (0, dict.fromkeys(sounds), "")


def test_each_bad_file_is_named_and_the_rest_are_still_heard(capsys, tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.wav").write_text("Ann")
    soundfile.write("good.wav", quietly("Sheila"), RATE)
    bad = ["empty.wav", "notes.wav", "missing.wav", "."]
    status, picks, errors = hear(capsys, *bad, "good.wav")
    assert (status, picks) == (1, {**dict.fromkeys(bad), "good.wav": "Sheila"})
    assert [line.split(":")[0] for line in errors.splitlines()] == bad


@pytest.mark.parametrize("choices", ["", "Ann,,Bob", "Zoë,zoe"])
def test_choices_that_cannot_be_told_apart_are_wrong_usage(capsys, choices):
    status, picks, errors = hear(capsys, "a.wav", choices=choices)
    assert (status, picks) == (2, {})
    assert "--choices" in errors


@pytest.mark.parametrize(
    "choices", ["Ann; Bob; Sheila", "Ann，Bob、Sheila，", "Ann\nBob\nSheila\n"]
)
def test_choices_are_split_as_the_players_are(capsys, choices):
    soundfile.write("a.wav", quietly("Sheila"), RATE)
    assert hear(capsys, "a.wav", choices=choices) == (0, {"a.wav": "Sheila"}, "")
