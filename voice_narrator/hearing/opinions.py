"""Blends the readings of one utterance into the odds of each choice."""

import math
from collections.abc import Sequence
from dataclasses import replace

from voice_narrator.devices import WHICH, Choice, Listening
from voice_narrator.hearing import phrases
from voice_narrator.hearing.accusing import is_only_mentioned
from voice_narrator.hearing.alike import sound_alike
from voice_narrator.hearing.evidence import HOPELESS, LEAD, NEAR, Evidence
from voice_narrator.hearing.mentions import mentions_in
from voice_narrator.hearing.near_words import (
    Lead,
    lead_over_near_words,
    lead_over_pronouns,
    may_be_supposed,
)
from voice_narrator.hearing.prompts import ONE_WORD
from voice_narrator.hearing.reading import Reading
from voice_narrator.hearing.scoring import Score, scores
from voice_narrator.hearing.sentences import may_go_on, qualifies, rules_out, runs_on
from voice_narrator.hearing.whisper import Tokens

# Scores of a whole answer, chosen on the benchmark's tuning speakers.
ENOUGH, PLAINLY_NOT = -2.9, -7.0
_ENOUGH_IN_TALK = -2.85
# Added to the lead that a winner needs.
_ONE_OPINION, _TWO_OPINIONS, _SOUND_ALIKE = 2.5, 0.9, 1.2
# Either reading may stumble on a rare name, so the lower score counts for less, and is no veto.
_DOUBTER_SHARE, _DISSENT = 0.35, 5.0
_RUN_ON_SHARE = 0.25
# One reading's stray comma must not make a command of "narrator, more time than us".
_COMMAND_RUN_ON_SHARE = 0.5
_UNHEARD = Score(HOPELESS, ())
_ASK_AGAIN = -0.1  # odds that are no pick, but a good first try
# "Um" said twice must not add up to Ann.
_CEILINGS = {"clear": math.inf, "narrow": _ASK_AGAIN, "none": -2 * NEAR}
_MAYBE_WOKEN = -3.0
_GARBLED_COMMAND = 4  # words; more, with no trace of a command, are another sentence
_ROUNDS, _CONTENDERS = 2, 2


def combine(readings: list[Reading], listening: Listening, seconds: float) -> Evidence:
    found = _priced(readings, listening)
    texts = [reading.transcript() for reading in readings]
    said = [phrases.words_of(text) for text in texts]
    talk = _only_talk(found, texts, said, listening) if listening.mode == "talk" else set()
    odds = {
        key: _odds(
            [own.get(key, _UNHEARD) for own in found],
            _ENOUGH_IN_TALK if listening.mode == "talk" else ENOUGH,
            _run_on(key, listening, seconds),
        )
        for key in set().union(*found) - talk
    }
    leader = max(odds, key=odds.__getitem__, default="")
    best = max((own.get(leader, _UNHEARD) for own in found), key=_total)
    if odds.get(leader, HOPELESS) >= -NEAR:
        lead = _lead(leader, best, dict(zip(readings, found, strict=True)), listening)
        if listening.mode == "answer" and _is_no_answer(leader, said, listening, seconds):
            lead = "none"
        shortfall = max(0.0, odds[leader] - _CEILINGS[lead])
        odds = {key: value - shortfall for key, value in odds.items()}
    if _is_told_apart(leader, texts, listening):
        odds.pop(WHICH, None)
    _handicap(odds, listening, alone=len(readings) == 1)
    woken = any(one.price(one.vocabulary.tokens(" Narrator"))[0] > _MAYBE_WOKEN for one in readings)
    unfinished = woken or any(map(phrases.is_unfinished, said))
    # With eyes open the next words may be anybody's, and a pick is read back.
    unfinished |= listening.is_hushed and any(map(qualifies, said))
    # Who is named matters only in the dark, and looking costs time amid talk.
    mentions = mentions_in(said, listening.choices if listening.is_hushed else ())
    # One word may be what is left of "should" or "if".
    preceded = min(map(phrases.words_before_cue, said)) > 1
    # The quick model now and then writes a word for music, so the last reading decides.
    is_near = odds.get(leader, HOPELESS) >= -2 * NEAR
    spoken = bool(said[-1]) or unfinished or mentions.corrects or is_near
    return Evidence(
        odds,
        unfinished,
        may_go_on=listening.is_hushed
        and any(may_go_on(words, listening.choices) for words in said),
        mentions=mentions,
        lone=bool(best.lone),
        common_word=bool(best.lone) and not best.is_name,
        preceded=preceded,
        wordless=not spoken,
        one_word=len(set(said[-1])) <= 1,
    )


def _lead(
    key: str, best: Score, found: dict[Reading, dict[str, Score]], listening: Listening
) -> Lead:
    """Over the words that nobody offered."""
    if best.lone:
        return lead_over_near_words(best.lone, list(found), listening)
    own = {reading: found[reading].get(key, _UNHEARD) for reading in found}
    wordings = [(one, score.phrase, score.start) for one, score in own.items() if score.start]
    if listening.is_pick(key):
        return lead_over_pronouns(wordings)
    accuses = listening.mode == "talk" and not _is_command(key, listening)
    return "none" if accuses and may_be_supposed(wordings) else "clear"


def _is_told_apart(key: str, texts: list[str], listening: Listening) -> bool:
    """Whether all wrote "Tom K", which then need not be well ahead of a bare "Tom"."""
    namesake = [replace(one, number=None) for one in listening.choices if one.shared]
    return all(key in written_in(namesake, [text]) for text in texts)


def _is_command(key: str | None, listening: Listening) -> bool:
    return any(command.key == key for command in listening.commands)


def _only_talk(
    found: list[dict[str, Score]], texts: list[str], said: list[list[str]], listening: Listening
) -> set[str]:
    """The keys of an accusation only spoken of, or of a "narrator" that is only imagined."""
    keys = set().union(*found)
    commands = {key for key in keys if _is_command(key, listening)}
    talk = keys - commands if is_only_mentioned(texts, listening.choices) else set()
    written = written_in(listening.commands, texts)
    if all(phrases.WAKE not in words for words in said):
        talk |= commands - written.intersection(*found)
    # A garbled last word may be a command. "Narrator, do them and five of us" holds none.
    elif all(phrases.WAKE not in words[-3:] for words in said):
        talk |= commands - written
    for text, words in zip(texts, said, strict=True):
        if len(words) > _GARBLED_COMMAND and phrases.WAKE not in words:
            talk |= commands - written_in(listening.commands, [text])
    return talk


def written_in(choices: Sequence[Choice], texts: list[str]) -> set[str]:
    said = f" {' '.join(phrases.words_of(' '.join(texts)))} "
    return {one.key for one in choices if any(f" {s} " in said for s in phrases.sayings(one))}


def _is_no_answer(leader: str, said: list[list[str]], listening: Listening, seconds: float) -> bool:
    """Whether the transcripts deny it, or hold more than this one answer."""
    sayings = [s for one in listening.choices if one.key == leader for s in phrases.sayings(one)]
    if any(rules_out(words, saying) for saying in sayings for words in said):
        return True
    if not sayings or seconds <= ONE_WORD:
        return False
    two_answers = all(phrases.names_another(words, leader, listening.choices) for words in said)
    return two_answers or runs_on(said, sayings)


def _priced(readings: list[Reading], listening: Listening) -> list[dict[str, Score]]:
    """Each reading's scores, once the choices that could win have been followed to their end."""
    found = {reading: scores(reading, listening) for reading in readings}
    for _ in range(_ROUNDS):
        contenders = _contenders(list(found.values()))
        explored = [
            reading.explore(_wording(key, reading, found) for key in contenders)
            for reading in readings
        ]
        if not any(explored):
            break
        found = {reading: scores(reading, listening) for reading in readings}
    return list(found.values())


def _run_on(key: str, listening: Listening, seconds: float) -> float:
    """How far a reading that heard more words is believed, if there was time for any."""
    if seconds <= ONE_WORD:
        return 0.0
    commanded = listening.mode == "talk" and _is_command(key, listening)
    return _COMMAND_RUN_ON_SHARE if commanded else _RUN_ON_SHARE


def _odds(opinions: list[Score], enough: float, run_on: float) -> float:
    exact = [score for score in opinions if score.exact]
    if not exact:
        # An upper bound may stand as a rival, but never as the winner.
        return min(_blend([score.total for score in opinions]) - enough, _ASK_AGAIN)
    best = max(map(_total, exact))
    total = _blend([min(score.total, best) for score in opinions])
    return total + run_on * min(score.ending for score in exact) - enough


def _blend(totals: list[float]) -> float:
    return max(totals) - _DOUBTER_SHARE * min(max(totals) - min(totals), _DISSENT)


def _handicap(odds: dict[str, float], listening: Listening, *, alone: bool) -> None:
    """Move the runner-up closer where a lead is less to be trusted."""
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)[:2]
    if len(ranked) == 2:
        pair = [choice for choice in listening.choices if choice.key in ranked]
        closer = _ONE_OPINION if alone else _TWO_OPINIONS
        closer += _SOUND_ALIKE * bool(sound_alike(pair))
        odds[ranked[1]] = min(odds[ranked[1]] + closer, odds[ranked[0]] - 0.01)


def _contenders(found: list[dict[str, Score]]) -> list[str]:
    keys = sorted(set().union(*found))
    hopes = {key: _blend([own[key].total for own in found if key in own]) for key in keys}
    best = sorted(hopes, key=hopes.__getitem__, reverse=True)[:_CONTENDERS]
    return [key for key in best if hopes[key] > max(PLAINLY_NOT, hopes[best[0]] - LEAD - 1)]


def _wording(key: str, reading: Reading, found: dict[Reading, dict[str, Score]]) -> Tokens:
    """A reading's own wording of a choice, unless another reading has a far better one."""
    worded = {one: own[key] for one, own in found.items() if key in own}
    surest = max(worded, key=lambda one: worded[one].total)
    if reading in worded and worded[reading].total > worded[surest].total - 3:
        return worded[reading].phrase
    if reading.vocabulary is surest.vocabulary:
        return worded[surest].phrase
    return reading.vocabulary.tokens(surest.vocabulary.text(worded[surest].phrase))


def _total(score: Score) -> float:
    return score.total
