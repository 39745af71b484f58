"""The real service, with real speech."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.appliance import camp
from tests.room.driver import spoken, wait_for
from tests.room.measures import stretches
from tests.table.pads import Pad
from voice_narrator.appliance.unit import POWER_OFF
from voice_narrator.hearing import models
from voice_narrator.stories.files import shipped_cues

pytestmark = pytest.mark.room
needs_namespace = pytest.mark.skipif(
    not camp.can_cut_the_network(), reason="this user may not make a network namespace"
)

BRISK = {
    "tts": "pyttsx3",
    "size": "small",
    "voice": {"rate": 2},
    "night": {"beat_seconds": 1},
    "rules": {"healer": False, "investigator": False, "accuser": "floor"},
    "ghost_word": False,
    "stories": ["brief", "lake"],
}


def give_stories(folder):
    """A narrator of few words, so that a game in real time is short, and one broken pack."""
    prompts = {
        cue: " ".join(["so", *(f"<{slot}>" for slot in sorted(slots.required))])
        for cue, slots in shipped_cues().items()
        if not cue.startswith(("appliance.", "name."))
    }
    stories = {kind: ["Oh, <victim>."] for kind in ("deaths", "banishments")}
    stories |= {kind: ["Well."] for kind in ("openings", "town_wins")}
    (folder / "config/voice-narrator/stories").mkdir(parents=True)
    (folder / "config/voice-narrator/stories/brief.yaml").write_text(
        json.dumps({"prompts": prompts, **stories})
    )
    (folder / "config/voice-narrator/stories/lake.yaml").write_text("deaths:\n  - <victem>\n")


@needs_namespace
def test_a_whole_game_by_pad_and_cards_with_no_terminal_screen_or_network(tmp_path):
    counters = tmp_path / "counters"
    give_stories(tmp_path)
    with camp.Camp() as room:
        room.unplug("speaker")
        room.unplug("mic")
        game = room.start_service(tmp_path, BRISK, camp.offline(counters))
        pad = Pad(tmp_path / "input")
        wait_for(lambda: "Waiting for a speaker." in game.output(), "the service", 60)
        room.plug("speaker")
        tape = room.record()
        for record in game.follow():
            assert len(game.records()) < 200, "the game is going round in circles"
            if record["type"] == "ask":
                assert pad.grabbed
                assert camp.recognisers_loaded(game) == set()
                pad.type(f"{camp.key_for(record)}\n" * (2 if "claim" in record["cue"] else 1))
        assert game.process.wait() == POWER_OFF, game.output()
        assert sum(end - start for start, end in stretches(tape.sound())) > 10

    records = game.records()
    assert "the file lake, on line 2" in " ".join(r.get("text", "") for r in records)
    assert {"setup.how_many", "cards.pull", "goodbye.shut_down"} <= {r.get("cue") for r in records}
    assert [r["seat"] for r in records if r["type"] == "death"] == [3, 2]
    assert [r["winner"] for r in records if r["type"] == "end"] == ["town"]
    assert camp.network_attempts(counters) == 0
    assert not pad.grabbed


@needs_namespace
def test_the_count_of_network_attempts_sees_one(tmp_path):
    attempt = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"
    subprocess.run([*camp.offline(tmp_path / "log"), sys.executable, "-c", attempt], check=True)
    assert camp.network_attempts(tmp_path / "log") == 1


@needs_namespace
@pytest.mark.model
def test_with_a_microphone_and_no_pad_whisper_listens_with_no_network_call(tmp_path):
    models.fetch("auto", True, progress=False)
    counters = tmp_path / "counters"
    give_stories(tmp_path)
    with camp.Camp() as room:
        game = room.start_service(tmp_path, BRISK, camp.offline(counters))
        for record in game.follow():
            assert record.get("cue") != "pause.menu", game.output()
            assert record["t"] < 120, game.output()
            if record["type"] == "start":
                break
            if record["type"] == "ask":
                wait_for(lambda: "ctranslate2" in camp.recognisers_loaded(game), "Whisper")
                room.say(spoken("yes" if record["cue"] == "setup.confirm_count" else "four"))
        assert len(record["players"]) == 4
        assert camp.network_attempts(*Path(f"/proc/{game.process.pid}/net").glob("snmp*")) == 0


def test_after_a_power_cut_the_unfinished_game_is_offered(tmp_path):
    give_stories(tmp_path)
    (tmp_path / "input").mkdir()
    pad, reached = Pad(tmp_path / "input"), []
    for last in ("cards.ready", "resume.offer"):
        (tmp_path / "transcript.jsonl").unlink(missing_ok=True)
        with camp.Camp() as room:
            game = room.start_service(tmp_path, BRISK | {"players": 4, "input": "keypad"})
            for ask in (record for record in game.follow() if record["type"] == "ask"):
                reached.append(ask["cue"])
                if ask["cue"] == last or len(reached) > 5:
                    break
                pad.type(camp.key_for(ask) + "\n")
    assert reached[-2:] == ["cards.ready", "resume.offer"]
