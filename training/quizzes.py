"""Lessons recast as the night asks them: one word, and a prompt of names that are spelt like it.

The word is often missing from the prompt, or the student would learn to take the nearest name.
"""

import random
import re
from dataclasses import replace

from training.lessons import Lesson
from voice_narrator.audio.finding import RATE
from voice_narrator.hearing.whisper import Vocabulary

_LONGEST, _SURE_ENOUGH = 1.7 * RATE, 0.15
_OFFERED_AGAIN = 0.3


def with_quizzes(
    lessons: list[Lesson], vocabulary: Vocabulary, words: list[str], draw: random.Random
) -> list[Lesson]:
    """Two quizzes for each lone word, and one lesson as it was, so that sentences stay known."""
    names = [word.title() for word in words]
    lone = [(one, word) for one in lessons if (word := lone_word(one, vocabulary))]
    quizzes = [
        _quiz(one, word, [*_rivals(word, names, draw), *[word] * offered], vocabulary, draw)
        for one, word in lone
        for offered in (True, draw.random() < _OFFERED_AGAIN)
    ]
    return quizzes + draw.sample(lessons, len(lone))


def lone_word(lesson: Lesson, vocabulary: Vocabulary) -> str | None:
    """As a name, if the teacher heard it and then only stopped or began it again."""
    said = re.sub("[.,!?]", "", vocabulary.text(lesson.path)).split()
    if not said or len(lesson.sound) > _LONGEST or max(lesson.chances[0].values()) <= _SURE_ENOUGH:
        return None
    word = said[0]
    if len(said) > 1:
        whole = word.lower().startswith(said[1].lower())
    else:
        whole = len(lesson.chances) > min(len(lesson.path), len(vocabulary.tokens(f" {word}")))
    return word.title() if whole and word.isalpha() and len(word) > 2 else None


def _rivals(word: str, names: list[str], draw: random.Random) -> list[str]:
    starting = [name for name in names if name[0] == word[0]] or names
    ending = [name for name in names if name[-2:] == word[-2:]] or names
    drawn = [*draw.sample(names, 4), *draw.choices(starting, k=2), draw.choice(ending)]
    return [name for name in drawn if name != word]


def _quiz(
    lesson: Lesson, word: str, offered: list[str], vocabulary: Vocabulary, draw: random.Random
) -> Lesson:
    path = vocabulary.tokens(f" {word}")
    # A short window mostly brings the word on again, and the scoring expects that.
    ending = {path[0]: 0.6, vocabulary.end: 0.2, vocabulary.tokens(".")[0]: 0.2}
    start = vocabulary.start(" ".join(draw.sample(offered, len(offered))) + ".")
    return replace(lesson, start=start, path=path, chances=[*({one: 1.0} for one in path), ending])
