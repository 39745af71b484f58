"""Piper takes longer over a sentence than a key may wait for its answer."""

import pytest

from tests.host.circle import Circle, library
from voice_narrator.audio.speakable import sentences
from voice_narrator.cli.warm_up import prepare_fixed_sentences
from voice_narrator.host.stage import Stage


def unready_replies(circle):
    """The cues that follow an answer with eyes open, and begin with an unprepared sentence."""
    prepared, ready, unready = set(), None, set()
    circle.voice.prepare = lambda text: prepared.update(sentences(text))
    prepare_fixed_sentences(circle.voice, library(), circle.host.settings.rules.preset)

    def record(kind, **fields):
        nonlocal ready
        Stage.record(circle.stage, kind, **fields)
        if kind == "say" and ready is not None and sentences(fields["text"])[0] not in ready:
            unready.add(fields["cue"])
        if kind in ("ask", "say", "sound"):
            # A secret turn ends with its beat, not with a key.
            keyed = kind == "ask" and not fields["cue"].endswith((".pick", ".code", ".claim"))
            ready = set(prepared) if keyed else None

    circle.stage.record = record
    assert circle.play().outcome == "finished"
    return unready


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "settings",
    [(), ("rules.preset=electric-chair", "rules.vote=ballot"), ("screen=false",)],
    ids=["banishment", "electric chair", "cards"],
)
@pytest.mark.parametrize("players", ["Ann,Bob,Cal,Dee,Eve,Fay,Gus,Ivy", 8], ids=["named", "8"])
def test_the_reply_to_a_key_begins_with_a_sentence_that_is_ready(settings, players, seed):
    circle = Circle(*settings, players=players, seed=seed, ears=True).with_bots()
    circle.host.bots = False  # or there would be no questions at set-up
    assert unready_replies(circle) == set()
