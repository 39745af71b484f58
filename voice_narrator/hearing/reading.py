"""What one model, given one prompt, thinks was said.

Each step of decoding prices every token that could come next. So one pass gives an upper bound on
every phrase at once, and only the few that could still win have to be followed to their end.
"""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from voice_narrator.hearing.phrases import AFTER_COMMANDS, AFTER_COUNTS, SIGN_OFFS, words_of
from voice_narrator.hearing.whisper import Floats, Tokens, Whisper

_RUNNING_ON = 0.01
_LAST_WORDS = 4  # tokens


class Reading:
    def __init__(self, whisper: Whisper, encoded: Floats, prompt: str, steps: int) -> None:
        self._whisper, self._encoded, self._prompt = whisper, encoded, prompt
        self.vocabulary, self.taught = whisper.vocabulary, whisper.taught
        self._next: dict[Tokens, Floats] = {}
        self.paths: list[Tokens] = []  # the first is the free transcript
        self._follow([()], steps)

    def explore(self, phrases: Iterable[Tokens], further: int = 2) -> bool:
        """Find out the exact price of these phrases. False if all were known."""
        unknown = sorted({phrase for phrase in phrases if not self.knows(phrase)})
        if unknown:
            self._follow(unknown, max(map(len, unknown)) + further)
        return bool(unknown)

    def prompted(self, prompt: str, steps: int) -> "Reading":
        """The same sound under another prompt, which needs no new encoding."""
        return Reading(self._whisper, self._encoded, prompt, steps)

    def transcript(self) -> str:
        """The likeliest words, without the repeats that a short window causes."""
        path = self.paths[0]
        again = (
            at for at in range(1, len(path)) if path[at : at + 2] == path[:2][: len(path) - at]
        )
        return self.vocabulary.text(path[: next(again, len(path))]).strip()

    def finish(self) -> None:
        """Read on where the steps ran out in mid-sentence, as they do for a quick talker."""
        path = self.paths[0]
        if not self.knows(path) and len(set(words_of(self.transcript()))) > 1:
            self._follow([path], len(path) + _LAST_WORDS)
            self.paths[0] = self.paths.pop()

    def begins_with(self, opening: Tokens) -> bool:
        """Whether the free transcript does."""
        return self.paths[0][: len(opening)] == opening

    def word_after(self, phrase: Tokens) -> str:
        """In the first path that goes through it. Empty if there is none."""
        rests = (path[len(phrase) :] for path in self.paths if path[: len(phrase)] == phrase)
        rest = next(rests, ())
        return "".join(words_of(self.vocabulary.text(rest))[:1]) if rest else ""

    def knows(self, phrase: Tokens) -> bool:
        return phrase in self._next

    def price(self, phrase: Tokens, start: int = 0) -> tuple[float, int]:
        """The log probability of the tokens from `start`, and how many are still unpriced."""
        total = 0.0
        for at in range(start, len(phrase)):
            chances = self._next.get(phrase[:at])
            if chances is None:
                return total, len(phrase) - at
            total += math.log(chances[phrase[at]])
        return total, 0

    def likeliest(self, count: int) -> list[str]:
        """The tokens that it most probably begins with, as text."""
        tokens = np.argpartition(self._next[()], -count)[-count:]
        return [self.vocabulary.text([int(token)]) for token in tokens]

    def ending(self, phrase: Tokens, again: Sequence[int], *, counted: bool) -> float:
        """The probability that nothing else follows, except the repeats of a short window."""
        chances = self._next.get(phrase)
        if chances is None:
            return 1.0
        words = self.vocabulary
        allowed = SIGN_OFFS | AFTER_COUNTS if counted else SIGN_OFFS
        sign_offs = (words.tokens(f" {word}")[0] for word in allowed)
        # A repeat may come as the transcript has it, whichever phrase came first.
        closing = list({words.end, *again, *self.paths[0][:1], *sign_offs})
        later = [self._next[key] for mark in words.marks if (key := (*phrase, mark)) in self._next]
        # Words that would follow at once would also follow a comma: "Omar, no, Bob".
        unknown = min(1.0, 2 * float(chances[closing + words.marks].sum()))
        after_mark = max(
            (float(step[closing + words.marks].sum()) for step in later), default=unknown
        )
        return float(chances[closing].sum() + chances[words.marks].sum() * after_mark)

    def boundary(self, phrase: Tokens, longer: Sequence[int], *, closed: bool) -> float:
        """The probability that the word is over, and is not the start of a `longer` answer.

        A `closed` phrase seldom runs on: "narrator pause for ages" is talk about the narrator.
        """
        chances = self._next.get(phrase)
        if chances is None:
            return 1.0
        words = self.vocabulary
        closing = [words.end, *words.marks, *(words.tokens(f" {w}")[0] for w in AFTER_COMMANDS)]
        further = chances[words.word_starts].sum() * (_RUNNING_ON if closed else 1)
        over = min(1.0, further + chances[[*closing, *phrase[-1:]]].sum())
        return max(float(over - chances[list(set(longer))].sum()), 1e-9)

    def _follow(self, openings: list[Tokens], steps: int) -> None:
        for path, chances in self._whisper.follow(self._encoded, self._prompt, openings, steps):
            self.paths.append(path)
            for at, step in enumerate(chances):
                self._next.setdefault(path[:at], step)
