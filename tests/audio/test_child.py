from voice_narrator.audio import child
from voice_narrator.audio.child import claim, started_ahead


class Noted:
    def __init__(self, *command):
        self.command, self.ended = command, False
        Noted.started.append(self)

    def end(self):
        self.ended = True


def test_a_worker_started_ahead_serves_once_and_an_unclaimed_one_is_ended(monkeypatch):
    Noted.started = []
    monkeypatch.setattr(child, "Child", Noted)
    with started_ahead([("speaker", "JBL"), ("microphone", "")]):
        speaker, microphone = Noted.started
        assert claim("speaker", "") is not speaker
        assert claim("speaker", "JBL") is speaker
        assert claim("speaker", "JBL") is not speaker
    assert microphone.ended
    assert not speaker.ended
