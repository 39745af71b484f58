import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.room.driver import wait_for
from voice_narrator import folders
from voice_narrator.audio import voices
from voice_narrator.audio.engines import Engine, choose_engines
from voice_narrator.audio.mixer import seconds
from voice_narrator.audio.shelf import Shelf
from voice_narrator.audio.studio import Studio
from voice_narrator.problems import Problems


class SlowEngine(Engine):
    """Finishes a sentence only when let, or gives it up when cancelled."""

    def __init__(self):
        super().__init__("slow", "none", [])
        self.begun, self.cancelled, self.turns = [], False, threading.Semaphore(0)

    def start(self):
        self.state = "ready"

    def check(self):
        pass

    def render(self, sentence):
        self.cancelled = False
        self.begun.append(sentence)
        self.turns.acquire()
        return None if self.cancelled else sentence.encode()

    def cancel(self):
        self.cancelled = True
        self.turns.release()


@pytest.fixture
def studio(tmp_path):
    opened = []

    def open_studio(engines, notice=print, spare_time=lambda: True):
        shelf = Shelf(tmp_path / "shelf")
        opened.append(Studio(engines, lambda *health: None, notice, shelf, spare_time))
        return opened[-1]

    yield open_studio
    for each in opened:
        each.close()


def test_a_line_to_speak_interrupts_the_prompts_and_the_next_line_overtakes_them(studio):
    engine = SlowEngine()
    studio = studio([engine])
    studio.prepare(["prompt 1", "prompt 2"])
    wait_for(lambda: engine.begun, "the first prompt")
    now = studio.order("now")
    wait_for(lambda: "now" in engine.begun, "the line")
    studio.prepare(["next 1", "next 2"])
    engine.turns.release(5)
    assert now.result(30) == b"now"
    wait_for(lambda: len(engine.begun) == 6, "the rest")
    assert engine.begun == ["prompt 1", "now", "next 1", "next 2", "prompt 1", "prompt 2"]
    assert studio.order("next 1").done()


def test_while_the_narrator_listens_only_the_next_line_is_rendered(studio):
    engine, talking = SlowEngine(), threading.Event()
    studio = studio([engine], spare_time=talking.is_set)
    studio.order("now")
    wait_for(lambda: engine.begun, "the line")
    studio.prepare(["prompt"])
    studio.prepare(["next"])
    engine.turns.release(9)
    wait_for(lambda: "next" in engine.begun, "the next line")
    time.sleep(0.2)
    assert engine.begun == ["now", "next"]
    talking.set()
    studio.use_spare_time()
    wait_for(lambda: "prompt" in engine.begun, "the prompt")


def length(studio, sentence):
    return seconds(studio.order(sentence).result(60))


@pytest.mark.parametrize("engine", ["pyttsx3", pytest.param("piper", marks=pytest.mark.model)])
def test_the_rate_is_obeyed(studio, engine):
    voices.fetch(engine, "", progress=False)
    slow, quick = (studio(choose_engines(engine, "", rate, False, print)) for rate in (0.7, 1.6))
    sentence = "The goose had been practising."
    assert length(slow, sentence) > 1.3 * length(quick, sentence)
    assert slow.engine.lower() == engine


@pytest.mark.model
@pytest.mark.parametrize(("rate", "longest"), [(0.5, 50), (1, 100), (2, 100)])
def test_slow_speech_is_given_to_piper_in_shorter_phrases(studio, rate, longest):
    voices.fetch("piper", "", progress=False)
    assert studio(choose_engines("piper", "", rate, False, print)).longest_phrase == longest


@pytest.mark.model
def test_pipers_runtime_keeps_no_telemetry(studio, monkeypatch, tmp_path):
    voices.fetch("piper", "", progress=False)
    engines = choose_engines("piper", "", 1, False, print)
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home))
    for variable in ("CI", "ORT_DISABLE_TELEMETRY"):
        monkeypatch.delenv(variable, raising=False)
    assert length(studio(engines[:1]), "Hello.") > 0
    assert list(home.iterdir()) == []  # it would leave a device's identifier and a queue of events


@pytest.mark.model
def test_piper_gives_up_a_prompt_when_told_and_then_renders_the_next_line():
    voices.fetch("piper", "", progress=False)
    piper = choose_engines("piper", "", 1, False, print)[0]
    piper.start()
    try:
        wait_for(lambda: piper.check() or piper.state == "ready", "Piper", 90)
        with ThreadPoolExecutor() as pool:
            prompt = pool.submit(piper.render, "A very long prompt indeed, " * 9)
            wait_for(lambda: piper.cancel() or prompt.done(), "the prompt to end")
        assert prompt.result() is None
        assert piper.render("Now.")
    finally:
        piper.close()


def test_pyttsx3_renders_sentence_after_sentence_and_never_gives_one_for_another(studio):
    studio = studio(choose_engines("pyttsx3", "", 1, False, print))
    for number in range(10, 30):
        assert length(studio, f"{number}.") < 1.5 < length(studio, f"{number} geese came by. " * 2)
    assert not studio.fault


def test_a_system_voice_is_chosen_by_name_and_an_unknown_one_gets_suggestions(studio):
    notices = []
    usual, american, unknown = (
        studio(choose_engines("auto", name, 1, True, notices.append), notices.append)
        .order("Water.")
        .result(60)
        for name in ("", "America", "Gandalf")
    )
    assert usual == unknown != american
    [notice] = notices
    assert "English" in notice


@pytest.mark.parametrize(
    ("engine", "name", "small", "titles", "notices"),
    [
        ("auto", "", False, ["Piper", "pyttsx3"], 0),
        ("auto", "", True, ["pyttsx3"], 0),
        ("piper", "", True, ["Piper", "pyttsx3"], 0),
        ("auto", voices.DEFAULT, True, ["Piper", "pyttsx3"], 0),
        ("auto", "en-us", False, ["pyttsx3"], 0),
        ("pyttsx3", voices.DEFAULT, False, ["pyttsx3"], 0),
        ("auto", "en_GB-cori-high", False, ["pyttsx3"], 1),
        ("piper", "nowhere.onnx", False, ["pyttsx3"], 1),
    ],
)
def test_the_settings_choose_the_engine(
    monkeypatch, tmp_path, engine, name, small, titles, notices
):
    monkeypatch.setattr(folders, "models", lambda: tmp_path)
    (tmp_path / "piper").mkdir()
    for ending in ("", ".json"):
        (tmp_path / "piper" / f"{voices.DEFAULT}.onnx{ending}").touch()
    told = []
    assert [e.title for e in choose_engines(engine, name, 1, small, told.append)] == titles
    assert len(told) == notices


def test_a_download_that_fails_says_so_and_leaves_no_half_of_a_voice(monkeypatch, tmp_path):
    def refuse(*_names, **_options):
        raise ConnectionError

    monkeypatch.setattr(folders, "models", lambda: tmp_path)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    with pytest.raises(Problems, match="--tts pyttsx3"):
        voices.fetch("auto", "")
    assert not voices.is_ready("auto", "")
    assert list((tmp_path / "piper").iterdir()) == []
