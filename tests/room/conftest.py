import time

import pytest

from tests.room.cache import nothing_rendered_yet
from tests.room.driver import Room
from voice_narrator.audio.narration import open_voice


def pytest_collection_modifyitems(items):
    """The whole game is the longest test by far, so it starts first and others run beside it."""
    items.sort(key=lambda item: not item.name.startswith("test_a_whole_game_is_spoken"))


@pytest.fixture
def room(monkeypatch):
    """This process is in the room too, and has rendered nothing yet."""
    with nothing_rendered_yet(), Room() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def without(monkeypatch, tmp_path):
    """Make a library fail to import in the workers. Deleting the file returned brings it back."""
    folder = tmp_path / "broken"
    folder.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def remove(library, code="raise ImportError('not here')"):
        (folder / f"{library}.py").write_text(code)
        return folder / f"{library}.py"

    return remove


class Narrator:
    """A voice, with all that it has posted and noticed."""

    def __init__(self, **settings):
        self.signals, self.notices = [], []
        usual = {"engine": "pyttsx3", "name": "", "rate": 1.0, "volume": 1.0, "device": ""}
        self.voice = open_voice(
            **usual | settings, small=False, post=self.signals.append, notice=self.notices.append
        )

    def say(self, text, **manner):
        self.voice.speak(text, **manner)
        while left := self.voice.remaining():
            time.sleep(left)


@pytest.fixture
def narrator(room):
    opened = []

    def open_narrator(**settings):
        opened.append(Narrator(**settings))
        return opened[-1]

    yield open_narrator
    for each in opened:
        if each.voice:
            each.voice.close()
