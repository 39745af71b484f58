"""Has the voice render, ahead of time, the sentences that follow an answer or fill the night."""

import re
from random import Random

from voice_narrator.devices import Voice
from voice_narrator.stories.files import shipped_cues
from voice_narrator.stories.library import Library
from voice_narrator.stories.teller import Teller

# The voice renders the newest request first, so the most urgent come last.
_TOPICS = (
    *("device", "stop", "leave", "volume", "undo", "pause", "more_time", "ghost", "vote", "trial"),
    *("day", "again", "pass", "healer", "investigator", "mafia", "night", "claim", "cards", "deal"),
    *("rehearsal", "hint", "briefing", "learn", "setup", "resume.offer", "setup.how_many"),
    *("setup.players", "setup.welcome"),
)
_UNKNOWN = "Zzz"


def prepare_fixed_sentences(voice: Voice, library: Library, preset: str) -> None:
    # A teller of its own, so that the game's words are the same with any voice or none.
    teller = Teller(library, Random(0))
    teller.play_by(preset)
    cues = shipped_cues()
    for topic in _TOPICS:
        for cue in (cue for cue in cues if topic in (cue, cue.partition(".")[0])):
            slots = dict.fromkeys((*cues[cue].allowed, "town"), _UNKNOWN)
            for role in ("mafia", "healer", "investigator"):
                slots.pop(role, None)
            lines = teller.wordings(cue, **slots)
            for sentence in (part for line in lines for part in re.split(r"(?<=[.?!]) ", line)):
                if _UNKNOWN not in sentence:
                    voice.prepare(sentence)
