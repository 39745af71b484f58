"""Simulated players for the hearing benchmarks: synthetic voices, laughter and rustling."""

import hashlib
import subprocess
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
from scipy import signal

from benchmarks import degrade
from voice_narrator import folders
from voice_narrator.audio import voices

RATE = degrade.RATE
PIPER = ("en_US-john-medium", "en_US-ljspeech-medium")
VOICES = (*PIPER, "en-us")  # the last is espeak-ng's


def lines_in(script: str) -> list[str]:
    """Each ends at a bar or a line break."""
    return [line.strip() for line in script.strip().replace("\n", "|").split("|")]


def said(text: str, voice: str) -> np.ndarray:
    """Kept in the cache folder, since Piper never says a thing the same way twice."""
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:20]
    file = folders.models().parent / "benchmark-speech" / f"{name}.npy"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        sound = _by_piper(text, voice) if voice in PIPER else _by_espeak(text, voice)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as unfinished:
            np.save(unfinished, sound.astype(np.float16))
        Path(unfinished.name).replace(file)
    return np.load(file).astype(float)


def rustle(rng: np.random.Generator) -> np.ndarray:
    length = int(rng.uniform(0.2, 1.5) * RATE)
    knots = rng.uniform(0, 1, rng.integers(4, 30)) ** 3
    swell = np.interp(np.linspace(0, len(knots) - 1, length), np.arange(len(knots)), knots)
    band = (rng.uniform(200, 2000), rng.uniform(3000, 7500))
    colour = signal.butter(1, band, "band", fs=RATE, output="sos")
    return signal.sosfilt(colour, rng.standard_normal(length)) * swell * np.hanning(length) ** 0.3


def laughter(rng: np.random.Generator) -> np.ndarray:
    syllable = rng.choice(["ha", "heh", "hee", "ho", "huh"])
    laugh = said(" ".join([syllable] * rng.integers(2, 6)) + "!", str(rng.choice(VOICES)))
    return signal.resample_poly(laugh, rng.integers(7, 10), 10)


def _by_espeak(text: str, voice: str) -> np.ndarray:
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", text]
    return degrade.read(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def _by_piper(text: str, voice: str) -> np.ndarray:
    chunks = list(_piper(voice).synthesize(text))
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return signal.resample_poly(sound, RATE, chunks[0].sample_rate)


@cache
def _piper(voice: str):
    from piper import PiperVoice

    voices.fetch("piper", voice)
    return PiperVoice.load(voices.model_path(voice))
