"""Words in endless voices, each a blend of two of Kokoro's."""

import json
import random
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from piper.phonemize_espeak import EspeakPhonemizer

from training.speech import Clip, trimmed
from voice_narrator.audio.finding import RATE

_RATE, _STYLE = 24_000, 256
_ENGLISH = ("a", "b")  # how the American and British voices' names begin
# Kokoro has one letter for each of these, and writes no length.
_RESPELT = {
    **{"aɪ": "I", "eɪ": "A", "oʊ": "O", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"},
    **{"ɚ": "əɹ", "ɜ": "ɜɹ", "ː": ""},
}


class Kokoro:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(folder / "onnx" / "model.onnx", options)
        self._letters = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._voices = {
            file.stem: np.fromfile(file, np.float32).reshape(-1, _STYLE)
            for file in sorted((folder / "voices").glob("*.bin"))
        }
        self._phonemizer = EspeakPhonemizer()

    def say(self, text: str, draw: random.Random) -> Clip:
        sounds = "".join(self._phonemizer.phonemize("en-us", text)[0])
        for written, wanted in _RESPELT.items():
            sounds = sounds.replace(written, wanted)
        sounds += draw.choice(("", ".", "."))
        ids = [self._letters[letter] for letter in sounds if letter in self._letters]
        english = [name for name in self._voices if name.startswith(_ENGLISH)]
        # A voice has a style for each length of text.
        one, other = (
            self._voices[draw.choice([*of])][len(ids) - 1] for of in (english, self._voices)
        )
        given = {
            "input_ids": np.array([[0, *ids, 0]]),
            "style": (one + draw.uniform(-0.1, 0.7) * (other - one))[None],
            "speed": np.array([draw.uniform(1, 1.3)], np.float32),
        }
        sound = self._model.run(None, given)[0].ravel()
        return Clip(trimmed(soxr.resample(sound, _RATE, RATE)), text)
