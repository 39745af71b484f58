"""Words in endless voices, each a blend of Kokoro's, with an accent and a rhythm of its own."""

import json
import random
from collections.abc import Iterable
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soxr
from piper.phonemize_espeak import EspeakPhonemizer

from training.speech import trimmed
from voice_narrator.audio.finding import RATE, Sound

_RATE, _STYLE = 24_000, 256
_ENGLISH = ("a", "b")  # how the American and British voices' names begin
# Kokoro has one letter for each of these.
_RESPELT = {"aɪ": "I", "eɪ": "A", "oʊ": "O", "əʊ": "Q", "aʊ": "W", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ"}
_AMERICAN = {"ɚ": "əɹ", "ɜ": "ɜɹ", "ː": ""}
# Habits of other accents. None of them makes one English word into another.
_FOREIGN = {"ɹ": "ɾ", "A": "eː", "O": "oː", "Q": "oː", "æ": "a", "t": "ʈ", "w": "ʋ", "ɛ": "e"}
_BRITISH_SHARE, _FOREIGN_SHARE = 0.35, 0.25
_STOPS = "....…!?"
_PAUSING, _HURRIED = 0.6, 4.0  # speeds
_ENDS, _FRAME = "/encoder/CumSum_output_0", RATE // 40  # the frame at which each sound ends


class Kokoro:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        graph = onnx.load(folder / "onnx" / "model.onnx")
        # A speed for each sound, in place of one for all.
        graph.graph.input[2].type.tensor_type.shape.dim[0].dim_param = "sequence_length"
        graph.graph.output.add().name = _ENDS
        self._model = onnxruntime.InferenceSession(graph.SerializeToString(), options)
        self._letters = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._voices = {
            file.stem: np.fromfile(file, np.float32).reshape(-1, _STYLE)
            for file in sorted((folder / "voices").glob("*.bin"))
        }
        self._phonemizer = EspeakPhonemizer()

    def say(self, texts: list[str], draw: random.Random) -> list[Sound]:
        """In one breath, and then cut apart. Alone or last, a word gets a stray vowel."""
        british = draw.random() < _BRITISH_SHARE
        habits = draw.sample([*_FOREIGN.items()], 4) if draw.random() < _FOREIGN_SHARE else ()
        respelt = *_RESPELT.items(), *(() if british else _AMERICAN.items()), *habits
        parts = [
            self._ids(text, "en" if british else "en-us", respelt, draw.choice(_STOPS))
            for text in (*texts, "Oh")
        ]
        pace, speeds = draw.uniform(0.8, 1.1), [1.0]
        for part in parts:
            speeds += [pace * draw.lognormvariate(0, 0.12) for _ in part[:-2]] + [_PAUSING] * 2
        speeds[-4:] = [_HURRIED] * 4
        ids = [0, *chain(*parts), 0]
        given = {
            "input_ids": np.array([ids]),
            "style": self._style(len(ids), draw)[None],
            "speed": np.array([*speeds, 1], np.float32),
        }
        wave, ends = self._model.run(None, given)
        sound = soxr.resample(wave.ravel(), _RATE, RATE)
        pauses = ((ends[at - 2], ends[at]) for at in accumulate(map(len, parts[:-1])))
        cuts = [_quietest(sound, start - 1, max(start + 1, end - 3)) for start, end in pauses]
        return [*map(trimmed, np.split(sound, cuts)[:-1])]

    def _ids(
        self, text: str, voice: str, respelt: Iterable[tuple[str, str]], stop: str
    ) -> list[int]:
        sounds = " ".join(map("".join, self._phonemizer.phonemize(voice, text.rstrip("."))))
        for written, wanted in respelt:
            sounds = sounds.replace(written, wanted)
        return [self._letters[one] for one in f"{sounds}{stop} " if one in self._letters]

    def _style(self, length: int, draw: random.Random) -> Sound:
        """A voice has one for each length of text. The first half is timbre, the second melody."""
        english = [name for name in self._voices if name.startswith(_ENGLISH)]
        halves = []
        for half in (slice(_STYLE // 2), slice(_STYLE // 2, None)):
            one, other = (
                self._voices[draw.choice([*of])][length - 1, half] for of in (english, self._voices)
            )
            halves.append(one + draw.uniform(-0.15, 0.85) * (other - one))
        return np.concatenate(halves)


def _quietest(sound: Sound, first: int, last: int) -> int:
    frames = sound[first * _FRAME : last * _FRAME].reshape(-1, _FRAME)
    return (first + int(frames.std(axis=1).argmin())) * _FRAME + _FRAME // 2
