"""What the synthetic voices say: mostly lone words, and enough else that sentences stay known."""

# ruff: noqa: SIM905 - lists of words read better as words

import random
import re

from training.corpus.lines import Text
from training.lexicon import Lexicon
from voice_narrator.hearing import phrases
from voice_narrator.host.question import COMMANDS, GO_ON

_LEAD_INS = ("Kill", "Save", "Check", "I pick", "I choose", "Um,", "Not", "Don't kill", "Protect")
_LIKE_ACCUSE = "excuse choose assume refuse amuse confuse use lose abuse accept".split()
_BEFORE_ACCUSE = "if should can when do so and but then now well, okay, yes,".split()
_SUBJECTS = ("you", "they", "we", "why", "don't", "to")
_LIKE_NARRATOR = "later operator navigator generator greater waiter nature neither".split()
_SMALL_WORDS = "of and is was for to than with because so or but".split()


class Script:
    def __init__(self, lexicon: Lexicon, draw: random.Random) -> None:
        self._lexicon, self._draw = lexicon, draw

    def text(self, shares: dict[str, int]) -> Text:
        kinds = {
            "lone": str,
            "led-in": self._led_in,
            "run-on": self._run_on,
            "accusing": self._accusing,
            "commanding": self._commanding,
        }
        (kind,) = self._draw.choices([*shares], [*shares.values()])
        word = self._lexicon.said(self._draw)
        written = kinds[kind](word.title() if phrases.number_in(word) is None else word)
        return Text(kind, sentence_case(written), word)

    def _led_in(self, word: str) -> str:
        counted = phrases.number_in(word) is not None and self._draw.random() < 0.5
        usual = self._draw.choice((_LEAD_INS, _LEAD_INS, phrases.PICKING))
        return f"{'Number' if counted else self._draw.choice(usual)} {word}"

    def _run_on(self, word: str) -> str:
        """Or it would learn to stop after the first name, whatever follows."""
        pick, other, chat = self._draw.choice, self._lexicon.name(self._draw).title(), self._chat()
        count = phrases.number_name(self._draw.randrange(13))
        texts = (
            *(f"{word}, please", f"{word} or {other}", f"{word}, {other}", f"{other}, no, {word}"),
            *(f"{word}, {chat}", f"{word} {chat}", f"{chat} {word}"),
            f"{count} {pick(sorted(phrases.AFTER_COUNTS))}",
            f"{pick(phrases.BEFORE_COUNTS + phrases.FILLERS)} {word}",
            f"{pick(('I', 'we', 'you', 'they', 'oh', 'not'))} {word.lower()}",
            f"{pick(('I', 'we', 'I will', 'we would'))} {pick(phrases.POINTING[2:10])} {word}",
            pick((*phrases.PICKING, *phrases.COUNTING, "no one", "go on")),
            " ".join([pick(("ha", "he", "ho", "huh"))] * self._draw.randrange(2, 5)),
        )
        return pick(texts)

    def _accusing(self, word: str) -> str:
        """An accusation, or talk that is a sound or a word away from one."""
        pick = self._draw.choice
        before = pick(("I", "I", "I", f"{pick(_BEFORE_ACCUSE)} I", pick(_SUBJECTS)))
        like = pick(_LIKE_ACCUSE[: pick((2, len(_LIKE_ACCUSE)))])
        verb = pick(("accuse", "accuse", "accuse", "accused", "accused", like, like))
        return f"{before} {verb} {word}{pick(('', '', '', f' {self._chat()}'))}."

    def _commanding(self, _word: str) -> str:
        pick = self._draw.choice
        command = pick((*COMMANDS, GO_ON)).words[0]
        meant = f"Narrator, {command}{pick(('', '', '', ', please'))}."
        like = f"{pick(_LIKE_NARRATOR)}, {command}."
        about = f"{pick(('the ', ''))}narrator {command} {self._chat()}."
        return pick((meant, meant, meant, like, about))

    def _chat(self) -> str:
        return f"{self._draw.choice(_SMALL_WORDS)} {self._lexicon.common_word(self._draw)}"


def sentence_case(text: str) -> str:
    return re.sub(r"^.|\bi\b", lambda letter: letter[0].upper(), text)
