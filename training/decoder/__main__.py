"""Add a decoder to an adapter: python -m training.decoder MODEL SHARE KOKORO ADAPTER"""

import argparse
import random
import tempfile
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from training import speech
from training.decoder.drills import Drill, Driller
from training.decoder.kokoro import Kokoro
from training.decoder.labels import labelled
from training.decoder.lexicon import Lexicon
from training.decoder.script import Script
from training.learning import descend, report
from training.practice import divergences
from training.student import Student
from voice_narrator.hearing.adapters import Adapter
from voice_narrator.hearing.conversion import convert
from voice_narrator.hearing.whisper import Whisper, vocabulary_of

_RANK = 16
_KEPT = 0.85  # of the change
_DRILLS_A_VOICED_WORD, _DRILLS_A_RECORDING = 10, 3
_REMINDER_WEIGHT = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="a Whisper model as the hub has it")
    parser.add_argument("share", type=Path, help="usr/share of the unpacked packages")
    parser.add_argument("kokoro", type=Path, help="holds onnx/, voices/ and tokenizer.json")
    parser.add_argument("adapter", type=Path, help="the encoder's adapter, which is added to")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--evened", type=float, required=True, help="share of evened spectrograms")
    parser.add_argument("--rate", type=float, default=1e-3, help="of learning")
    parser.add_argument("--drills", type=int, default=16_600)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    draw, rng = random.Random(0), np.random.default_rng(0)
    changes = load_file(options.adapter)
    encoder = {name: change for name, change in changes.items() if name.startswith("encoder.")}
    with tempfile.TemporaryDirectory() as scratch:
        convert(options.model, Path(scratch), Adapter(encoder))
        whisper = Whisper(Path(scratch), vocabulary_of(options.model))

    lexicon, kokoro = Lexicon(whisper.vocabulary), Kokoro(options.kokoro)
    english = speech.english(options.share, options.drills // _DRILLS_A_RECORDING, draw)
    words = (lexicon.said(draw) for _ in range(options.drills // _DRILLS_A_VOICED_WORD))
    voiced = [kokoro.say(word, draw) for word in words]
    script = Script([*labelled(english, whisper, rng)], voiced, lexicon, draw)
    driller = Driller(whisper, lexicon, draw)
    drills = [driller.drill(script.line(), options.evened, rng) for _ in range(options.drills)]

    student = Student(options.model, _RANK, "decoder", bfloat16=False)
    losses = (_loss(student, batch) for batch in driller.batches(drills))
    report(descend(student.parameters(), losses, options.steps, options.rate))
    student.weaken(_KEPT)
    student.save(options.adapter, encoder)


def _loss(student: Student, drills: list[Drill]) -> Tensor:
    encoded = pad_sequence([torch.tensor(one.encoded).float() for one in drills], batch_first=True)
    counts = pad_sequence([torch.tensor(one.counts) for one in drills], batch_first=True)
    steps = (step for one in drills for step in one.chances)
    weights = torch.tensor([1.0 if len(step) == 1 else _REMINDER_WEIGHT for step in steps])
    return weights @ divergences(student, drills, encoded, counts) / len(drills)


if __name__ == "__main__":
    main()
