from types import SimpleNamespace

import pytest

from voice_narrator.audio import playback as module
from voice_narrator.audio.mixer import seconds, silence
from voice_narrator.audio.playback import Playback

FIRST, SECOND = b"\1\1" * 100, b"\2\2" * 100


@pytest.mark.parametrize(
    ("pause", "before"), [(0, FIRST), (0.125, FIRST + silence(0.125)), (2, b"")]
)
def test_what_was_played_holds_a_short_pause_and_starts_afresh_after_a_long_one(
    monkeypatch, pause, before
):
    playback, times = Playback(), iter([0, 8, 8 + pause])
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=times.__next__))
    playback.note_clip(FIRST)
    playback.note_end(0.5, whole=True)
    assert playback.voice_ended() == 8.5
    playback.note_clip(SECOND)
    assert playback.played() == before + SECOND


def test_only_the_end_is_kept_and_nothing_of_a_line_that_was_cut_short():
    playback = Playback()
    for clip in (silence(60), FIRST):
        playback.note_clip(clip)
    assert playback.played().endswith(FIRST)
    assert seconds(playback.played()) == module.REMEMBERED_SECONDS
    playback.note_end(0, whole=False)
    assert playback.played() == b""
