"""Lines as they are cut out of music: loosely, and now and then with no word in them."""

import numpy as np

from training.corpus.lines import Line
from training.teaching.stock import Stock
from voice_narrator.audio.finding import RATE

_WORDLESS_SHARE, _LOOSE_SHARE = 0.04, 0.2
_SLACK = RATE // 2


class LooseStock(Stock):
    def line(self) -> Line:
        draw = self._draw
        sound, text = self._noise() if draw.random() < _WORDLESS_SHARE else super().line()
        if draw.random() < _LOOSE_SHARE:
            sound = np.pad(sound, (draw.randrange(_SLACK), draw.randrange(_SLACK)))
        return Line(sound, text)
