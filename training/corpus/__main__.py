"""Add to a corpus: python -m training.corpus MODEL CORPUS --count N [--kokoro DIR | --share DIR]"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from training import speech
from training.corpus.kokoro import Kokoro
from training.corpus.labels import is_recognisable, labelled
from training.corpus.lines import Line, write
from training.corpus.script import Script
from training.lessons import published
from training.lexicon import Lexicon

# Kokoro is slow, so it says mostly what matters most.
_KOKORO = {"lone": 82, "led-in": 5, "run-on": 4, "accusing": 7, "commanding": 2}
_FLITE = {"lone": 35, "led-in": 15, "run-on": 20, "accusing": 20, "commanding": 10}
_IN_A_BREATH = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="Whisper base.en as the hub has it")
    parser.add_argument("corpus", type=Path, help="the folder to add to")
    parser.add_argument("--count", type=int, required=True, help="of texts or recordings")
    parser.add_argument("--seed", type=int, default=0)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--kokoro", type=Path, help="holds onnx/, voices/ and tokenizer.json")
    source.add_argument("--share", type=Path, help="usr/share of the unpacked packages")
    options = parser.parse_args()
    name = "kokoro" if options.kokoro else "recorded" if options.share else "flite"
    (options.corpus / name).mkdir(parents=True, exist_ok=True)
    for number, line in enumerate(_lines(options, random.Random(f"{name} {options.seed}"))):
        write(line, options.corpus / name / f"{options.seed}-{number}.flac")


def _lines(options: argparse.Namespace, draw: random.Random) -> Iterator[Line]:
    whisper, rng = published(options.model), np.random.default_rng(options.seed)
    script = Script(Lexicon(whisper.vocabulary), draw)
    if options.share:
        for line in labelled(speech.english(options.share, options.count, draw), whisper, rng):
            if line.text.kind != "cut" or is_recognisable(line, whisper, rng):
                yield line
    elif options.kokoro:
        kokoro = Kokoro(options.kokoro)
        for _ in range(options.count // _IN_A_BREATH):
            texts = [script.text(_KOKORO) for _ in range(_IN_A_BREATH)]
            for line in map(Line, kokoro.say([one.written for one in texts], draw), texts):
                if is_recognisable(line, whisper, rng):
                    yield line
    else:
        for text in (script.text(_FLITE) for _ in range(options.count)):
            yield Line(speech.synthetic(text.written, draw).sound, text)


if __name__ == "__main__":
    main()
