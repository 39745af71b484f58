from typing import get_args

import numpy as np
import pytest

from voice_narrator.audio import clips
from voice_narrator.audio.mixer import RATE
from voice_narrator.audio.sounds import clip_of
from voice_narrator.audio.sounds.__main__ import composed
from voice_narrator.audio.tidying import tidy_speech
from voice_narrator.devices import Effect


@pytest.mark.parametrize("rate", [16000, 22050, 44100])
def test_speech_at_any_rate_keeps_its_pitch_and_loses_its_silence(rate):
    tone = 0.1 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    padded = np.concatenate([np.zeros(rate), tone, np.zeros(rate)])
    tidy = clips.to_samples(tidy_speech(clips.to_clip(padded), rate))
    assert len(tidy) / RATE == pytest.approx(1.03, abs=0.04)
    assert np.abs(np.fft.rfft(tidy, RATE)).argmax() == 440
    assert tidy.max() == pytest.approx(0.85, abs=0.02)


def test_silence_is_not_turned_up_into_noise():
    assert tidy_speech(bytes(1000), RATE) == tidy_speech(b"", 16000) == b""


@pytest.mark.parametrize("name", get_args(Effect))
def test_each_effect_is_short_audible_and_ends_without_a_click(name):
    sound = clips.to_samples(clip_of(name))
    assert len(sound) < 2 * RATE
    assert 0.3 < np.abs(sound).max() < 0.9
    assert np.abs(sound[[0, -1]]).max() < 0.01


def test_the_sound_files_are_as_their_code_makes_them():
    for name, clip in composed().items():
        difference = clips.to_samples(clip_of(name)) - clips.to_samples(clip)
        assert np.abs(difference).max() < 1e-4, "run python -m voice_narrator.audio.sounds"
