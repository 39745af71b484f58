import pytest

from benchmarks.hearing_trials import table
from tests.hearing.sounds import Scripted, room
from voice_narrator.hearing.evidence import Evidence, verdict
from voice_narrator.hearing.learning import learn

SPEAKER, OTHER, DOUBT = Evidence({"1": 2}), Evidence({"2": 2}), Evidence()


def learnt(transcript, *weighings):
    listening = table(["Nguyen", "Lynn", "Bob"], "learn")
    evidence = learn(Scripted(*weighings), lambda _: [transcript], room(1), listening)
    return verdict(evidence), evidence.spellings


def test_a_name_is_learnt_as_it_is_heard():
    assert learnt("My name is Noo-yen.", DOUBT, SPEAKER) == ("1", ("Noo Yen",))


def test_a_name_that_is_heard_well_needs_no_spelling():
    assert learnt("Gwen", SPEAKER) == ("1", ())


@pytest.mark.parametrize("transcript", ["Lin.", "Won", "Yes", "Not Bob", "", "is it my turn now"])
def test_nothing_is_learnt_that_could_mean_something_else(transcript):
    assert learnt(transcript, DOUBT, SPEAKER) == (None, ())


def test_another_players_name_is_not_learnt():
    assert learnt("Gwen", OTHER, SPEAKER) == (None, ())


def test_music_is_not_learnt_as_a_name():
    assert learnt("Happy", Evidence(wordless=True), SPEAKER) == (None, ())


def test_a_spelling_that_does_not_help_is_not_kept():
    assert learnt("Gwen", DOUBT, DOUBT) == (None, ())
