"""How a word sounds, in ARPABET: from the CMU dictionary if installed, else by its letters."""

# ruff: noqa: SIM905 - lists of words read better as words

import re
from bisect import bisect_left
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from voice_narrator.hearing.phrases import words_of

Phones = tuple[str, ...]

VOWELS = frozenset("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split())
CONSONANTS = frozenset("B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split())

_SILENT_E = "(?=[^aeiouyr]e$)"
# The first rule that fits is used. Open vowels are read the continental way, as most names are.
_RULES = {
    **{"tch": "CH", "sch": "SH", "ch(?=[rl])": "K", "ch": "CH", "sh": "SH", "zh": "ZH"},
    **{"th": "TH", "ph": "F", "kh": "K", "igh": "AY", "gh": "G", "wh": "W", "ck": "K"},
    **{"ng(?![aeiou])": "NG", "qu": "K W", "^kn": "N", "^x": "SH", "x": "K S", "dge": "JH"},
    **{"c(?=[eiy])": "S", "g(?=[ey])": "JH", "c": "K", "q": "K", "j": "JH"},
    **{"ee|ea|ie$|ey$": "IY", "oo|ou|ew": "UW", "ai|ay|ei|ey": "EY", "oa|ow|oe$|oh": "OW"},
    **{"au|aw": "AO", "oi|oy": "OY", "ah$|a$": "AH", "(?:er|ir|ur)(?![aeiouyr])": "ER"},
    **{"a" + _SILENT_E: "EY", "i" + _SILENT_E: "AY", "o" + _SILENT_E: "OW"},
    **{"(?<=[aeiouy][^aeiouy])e$|(?<=nn|tt|ll)e$": "", "y(?=[aeiou])": "Y"},
    **{"a(?=r|h|[^aeiouy][aeiouy])": "AA", "a": "AE", "e$": "IY", "e": "EH"},
    **{"[iy](?=$|[aeou]|[^aeiouy][aeiouy])": "IY", "[iy]": "IH"},
    **{"o(?=r)": "AO", "o(?=$|[^aeiouy]?[aeiouy])": "OW", "o": "AA"},
    **{"u(?=$|[^aeiouy]?[aeiouy])": "UW", "u": "AH", "h(?=[aeiouy])": "HH"},
    **{letter: letter.upper() for letter in "bdfgklmnprstvwz"},
}
_SPELLING = re.compile("|".join(f"({rule})" for rule in _RULES))
_SOUNDS = list(_RULES.values())


def pronunciations(text: str) -> list[Phones]:
    """The few ways to say a word or phrase. None for a script that has no rules here."""
    ways: list[Phones] = [()]
    for word in words_of(text):
        ways = [start + end for start in ways for end in _of_word(word)][:4]
    return [way for way in ways if way]


@lru_cache(maxsize=4096)
def _of_word(word: str) -> tuple[Phones, ...]:
    return _looked_up(word) or (_sounded_out(word), *_as_compound(word))


def _as_compound(word: str) -> tuple[Phones, ...]:
    """Katelyn as Kate and Lyn."""
    for cut in range(len(word) - 3, 2, -1):
        if (start := _looked_up(word[:cut])) and (end := _looked_up(word[cut:])):
            return (start[0] + end[0],)
    return ()


def _looked_up(word: str) -> tuple[Phones, ...]:
    dictionary = _dictionary()

    def headword(at: int) -> bytes:
        start = dictionary.rfind(b"\n", 0, at) + 1
        return dictionary[start : dictionary.find(b" ", start)].partition(b"(")[0]

    start = bisect_left(range(len(dictionary)), word.encode(), key=headword)
    entries = (line.split() for line in dictionary[start : start + 400].decode().split("\n")[:-1])
    return tuple(tuple(e[1:]) for e in entries if len(e) > 1 and e[0].split("(")[0] == word)


def _sounded_out(word: str) -> Phones:
    found = (_SOUNDS[(match.lastindex or 1) - 1] for match in _SPELLING.finditer(word))
    phones = " ".join(found).split()
    return tuple(phone for at, phone in enumerate(phones) if phones[at - 1 : at] != [phone])


@lru_cache(maxsize=1)
def _dictionary() -> bytes:
    """Searched as it is: parsing its 135,000 sorted lines would cost 30 MB."""
    package = find_spec("pocketsphinx")
    if package is None or package.origin is None:
        return b""
    file = Path(package.origin).parent / "model" / "en-us" / "cmudict-en-us.dict"
    return file.read_bytes() if file.is_file() else b""


@lru_cache(maxsize=1024)
def homophones(text: str) -> tuple[str, ...]:
    """Other ways to spell the same sounds, such as Jon for John."""
    dictionary = _dictionary()
    found = []
    for way in pronunciations(text):
        for match in re.finditer(b" %s\n" % " ".join(way).encode(), dictionary):
            word = dictionary[dictionary.rfind(b"\n", 0, match.start()) + 1 : match.start()]
            if word.isalpha():
                found.append(word.decode())
    return tuple(word for word in dict.fromkeys(found) if [word] != words_of(text))
