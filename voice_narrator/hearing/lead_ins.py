"""What may come before an answer. "I want to kill two" is a pick, and "I want to" is none."""

# ruff: noqa: SIM905 - lists of words read better as words

from voice_narrator.hearing.phrases import BEFORE_COUNTS, COUNTING, FILLERS, LEAD_INS, PICKING

_PAUSES = frozenset((*FILLERS, *"umm uhh ah oh hm mm ok alright".split()))
_POINTING = (
    "for with vote want like take murder banish shoot eliminate inspect "
    "think say said it's is i'm we're am"
).split()
_LAST_WORDS = frozenset((*(text.split()[-1] for text in PICKING), *COUNTING, *_POINTING))
_LAST_BEFORE_COUNTS = _LAST_WORDS | {text.split()[-1] for text in BEFORE_COUNTS}
# The start of a longer sentence, which only sounds like a number.
_UNFINISHED = {("want", "two"), ("like", "two"), ("vote", "two"), ("vote", "four")}
_VERBS = ("pass",)


def may_precede(words: list[str], saying: str, *, counted: bool) -> bool:
    """Whether `saying` is an answer after these words, all of which are `LEAD_INS`."""
    meant = [word for word in words if word not in _PAUSES]
    if not meant or saying in _VERBS:
        return True
    last_words = _LAST_BEFORE_COUNTS if counted else _LAST_WORDS
    return meant[-1] in last_words and (meant[-1], saying) not in _UNFINISHED


def rules_out(words: list[str], saying: str) -> bool:
    """Whether a transcript denies `saying`. By its score, "not two" is close to "number two"."""
    said = saying.split()
    places = (at for at in range(1, len(words)) if words[at : at + len(said)] == said)
    return any(_denies(words[:at]) or (saying == "one" and _is_idiom(words[:at])) for at in places)


def _denies(before: list[str]) -> bool:
    others = [word for word in before if word not in LEAD_INS]
    return others[-1:] in (["not"], ["don't"])


def _is_idiom(before: list[str]) -> bool:
    """Whether "one" is no number here: "no one", or "pick one", as a partner might urge."""
    urged = before[-1] in ("pick", "choose") and not {"i", "we"}.intersection(before)
    return urged or before[-1] == "no"
