"""The dins that the adapters learn from. One that buried the word would teach guessing."""

import numpy as np
import pytest
import soundfile
from scipy import signal

from training.steadying.dins import Dins, narrowed
from voice_narrator.audio.finding import RATE


def power_between(low, high, sound):
    hertz, density = signal.welch(sound, RATE, nperseg=1024)
    return density[(low <= hertz) & (hertz < high)].sum() * hertz[1]


def write_tune(file, seconds):
    time = np.arange(seconds * 22_050) / 22_050
    chord = sum(np.sin(2 * np.pi * hertz * time) for hertz in (110, 660, 1900)) / 4
    soundfile.write(file, np.column_stack([chord, chord]), 22_050)


def test_a_din_is_audible_but_leaves_the_word_on_top(tmp_path):
    write_tune(tmp_path / "tune.flac", 16)
    dins, rng = Dins(tmp_path), np.random.default_rng(0)
    sounds = [dins.din(2 * RATE, rng) for _ in range(60)]
    assert {sound.shape for sound in sounds} == {(2 * RATE,)}
    masking = [power_between(600, RATE, sound) for sound in sounds]
    assert 0.1 < max(masking) < 1
    assert all(0.03 < sound.std() < 16 for sound in sounds)


def test_a_folder_of_jingles_is_no_music(tmp_path):
    write_tune(tmp_path / "jingle.flac", 2)
    with pytest.raises(SystemExit, match="holds no music"):
        Dins(tmp_path)


@pytest.mark.parametrize("seed", range(6))
def test_a_narrow_microphone_loses_the_treble_of_a_word_and_no_more(seed):
    rng = np.random.default_rng(seed)
    sound = np.pad(rng.standard_normal(RATE), RATE // 2) + 0.03 * rng.standard_normal(2 * RATE)
    heard = narrowed(sound.astype(np.float32), rng)
    assert power_between(6500, RATE, heard) < 0.01 * power_between(6500, RATE, sound)
    assert power_between(0, 3000, heard - sound) < 0.01 * power_between(0, 3000, sound)
