"""Text made safe for any speech engine, and cut into the sentences that are rendered."""

import re
import unicodedata
from itertools import groupby

from voice_narrator.problems import printable

LONGEST = 100  # characters; Piper's memory and delay grow with the length of a sentence

# Piper and espeak read [[x]] as phonemes; Windows reads <x> as XML and macOS [[x]] as a command.
_PLAIN = str.maketrans(
    dict.fromkeys("[]<>{}\\|`^_*~", " ")
    | dict.fromkeys("‘’ʼ", "'")
    | dict.fromkeys("“”„«»", '"')
    | {"。": ". ", "、": ", ", "—": ", ", "–": "-"}
)
_SENTENCE_END = re.compile(r"""[.!?]+["')]* (?=[^a-z])""")
_NO_END = re.compile(r"\b(Mr|Mrs|Ms|Mx|Dr|Prof|St|Mt|Sgt|Capt|Lt|Rev|Jr|Sr|vs|[A-Z])\. $")
_PLACES_TO_BREATHE = (
    re.compile(r"(?<=[,;:]) "),
    re.compile(r" (?=(and|but|or|because|when|while|until|which|who|that|with|before|after) )"),
    re.compile(" "),
)
# Alphabets that write their vowels. In the others a missing vowel has to be guessed.
_VOWELLED = ("LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "GEORGIAN", "CJK", "HANGUL", "HIRA", "KATA")
_LONG_VOWELS = {"ا": "a", "و": "oo", "ي": "ee", "ی": "ee", "ة": "a", "ى": "a", "ו": "o", "י": "i"}
_THROATY = dict.fromkeys("اأآعאע", "a") | {"إ": "i"}


def sentences(text: str) -> list[str]:
    """Empty when there is nothing to say."""
    text = speakable(text)
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if not _NO_END.search(text, max(0, end.end() - 8), end.end()):
            found.append(text[start : end.end()].strip())
            start = end.end()
    found.append(text[start:])
    return [sentence for sentence in found if any(map(_is_sounded, sentence))]


def phrases(sentence: str, longest: int = LONGEST) -> list[str]:
    """The sentence itself, or a long one cut where a reader would breathe."""
    found = []
    shortest = longest // 5
    while len(sentence) > longest:
        head = sentence[: min(longest, len(sentence) - shortest)]
        cuts = ([m.start() for m in one.finditer(head, shortest)] for one in _PLACES_TO_BREATHE)
        cut = next(filter(None, cuts), [len(head)])[-1]
        found.append(sentence[:cut])
        sentence = sentence[cut:].lstrip()
    return [*found, sentence]


def speakable(text: str) -> str:
    text = printable(unicodedata.normalize("NFKC", text))
    if not text.isascii():
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
        runs = groupby(text.translate(_PLAIN), _is_lettering)
        text = "".join(_romanise("".join(run)) if word else "".join(run) for word, run in runs)
    return " ".join(text.translate(_PLAIN).split())


def _is_sounded(char: str) -> bool:
    return char.isalnum() or unicodedata.category(char) == "So"  # engines name an emoji


def _is_lettering(char: str) -> bool:
    return unicodedata.category(char)[0] in "LM" or char.isdecimal()


def _romanise(word: str) -> str:
    """An English voice spells out other scripts, or calls each sign "Chinese letter"."""
    if max(word) <= "ÿ":
        return word
    from anyascii import anyascii

    spelled, after_bare_letter = "", False
    for char in word:
        script = unicodedata.name(char, "")
        bare = char.isalpha() and not script.startswith(_VOWELLED)
        inside = bool(spelled) and spelled[-1] not in "aeiou"
        sound = (_LONG_VOWELS.get(char) if inside else None) or _THROATY.get(char) or anyascii(char)
        sound = re.sub(r"[^a-z0-9]", "", sound.lower())
        if bare and after_bare_letter and inside and sound and sound[0] not in "aeiou":
            spelled += "a"
        spelled += f" {sound}" if script.startswith("CJK") and spelled else sound
        after_bare_letter = bare
    return spelled if word[0].islower() else spelled.title()
