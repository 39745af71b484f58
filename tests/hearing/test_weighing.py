"""Whisper itself, on espeak's voice."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.hearing_trials import returning_night, table
from benchmarks.hearing_voices import rustle
from tests.hearing.sounds import quietly, room, tune
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import models, weighing
from voice_narrator.hearing.attention import Attention, pick_in
from voice_narrator.hearing.opinions import _only_talk
from voice_narrator.hearing.phrases import words_of
from voice_narrator.hearing.scoring import Score
from voice_narrator.hearing.weighing import _is_whole_command
from voice_narrator.hearing.worker import load_recogniser
from voice_narrator.host.question import COMMANDS, MYSELF, NO, PASS, YES, as_spoken

pytestmark = pytest.mark.model

NAMES = ["Alice", "Marvin", "Carlos", "Sheila", "<|endoftext|>", "李"]
NIGHT = table(NAMES)
OR_PASS = Listening("answer", as_spoken((*NIGHT.choices, PASS)), COMMANDS)
OR_MYSELF = Listening("answer", (*OR_PASS.choices, MYSELF), COMMANDS)
YES_NO = Listening("answer", as_spoken((YES, NO)), COMMANDS)
AWAKE, ACCUSER = replace(YES_NO, eyes_open=True), replace(OR_PASS, eyes_open=True)
COUNT = Listening("answer", tuple(Choice(str(count), number=count) for count in range(31)))
DAY = table(NAMES, "talk", (Choice("+", ("more time",)), Choice("*", ("repeat",))))


@pytest.fixture(scope="module")
def whisper():
    models.fetch("auto", small=False, progress=False)
    return load_recogniser(models.places("auto", small=False))


@pytest.mark.parametrize(
    ("said", "listening", "key"),
    [
        ("Marvin", NIGHT, "2"),
        ("Number four", NIGHT, "4"),
        ("I pick Carlos", NIGHT, "3"),
        ("Not Marvin", NIGHT, None),
        ("Alice or Marvin", NIGHT, None),
        ("Carlos no Marvin", NIGHT, None),
        ("Peter", NIGHT, None),
        ("Three", NIGHT, "3"),
        ("Free", NIGHT, "3"),
        ("What?", NIGHT, None),
        ("Um", table(["Ann", "Tom"]), None),
        ("I will pick Carlos", table(["Carlos", "Will"]), "1"),
        ("Kill Charlie", table(["Carlos", "Charles"]), "2"),
        ("Charlie", table(["Carlos", "Charles", "Charlotte"]), None),
        ("Twenty one", NIGHT, None),
        ("Twenty one", COUNT, "21"),
        ("Thirteen", COUNT, "13"),
        ("Just one", COUNT, "1"),
        ("Just one", NIGHT, None),
        ("Three hands", COUNT, "3"),
        ("Two people", NIGHT, None),
        ("I want to", NIGHT, None),
        ("I want to kill two", NIGHT, "2"),
        ("I'm going for", NIGHT, None),
        ("I'll go with Marvin", NIGHT, "2"),
        ("No one", OR_PASS, "0"),
        ("One", OR_PASS, "1"),
        ("Oh no", OR_PASS, None),
        ("I don't want to save anyone", OR_PASS, "0"),
        ("We're three", NIGHT, None),
        ("We're seven", COUNT, "7"),
        ("I save myself", OR_MYSELF, MYSELF.key),
        ("Not myself", OR_MYSELF, None),
        ("Save me", OR_MYSELF, None),
        ("No", YES_NO, "0"),
        ("Yeah", YES_NO, "1"),
        ("I know", YES_NO, None),
        ("I accuse one of you", DAY, None),
        ("Narrator, give us more time", DAY, "+"),
        ("Right, I accuse Marvin of lying", DAY, "2"),
        ("Narrator, more time", DAY, "+"),
        ("I accuse, Sheila", DAY, "4"),
        ("I excuse Marvin", DAY, None),
        ("Marvin", DAY, None),
        ("I accused Marvin yesterday", DAY, None),
        ("I accuse Marvin or Alice", DAY, None),
        ("We need more time", DAY, None),
        ("Narrator, please repeat", DAY, "*"),
        ("Waiter, please repeat", DAY, None),
        ("Operator, could you repeat it", DAY, None),
        ("Make the narrator repeat it", DAY, None),
        ("Narrator more time than us", DAY, None),
        ("Yes, I do", AWAKE, "1"),
        ("No, that's wrong", AWAKE, "0"),
        ("Of course not", AWAKE, None),
        ("I suspect Carlos", NIGHT, "3"),
        ("Is Carlos the mafia?", NIGHT, "3"),
        ("Is Carlos the doctor?", NIGHT, None),
        ("Is one of them the mafia?", NIGHT, None),
        ("Is Carlos's brother the mafia?", NIGHT, None),
        ("Marvin, number two", NIGHT, "2"),
        ("Marvin, number three", NIGHT, None),
        ("Narrator, hang on", DAY, "+"),
        ("I accuse Marvin because he is too quiet", ACCUSER, "2"),
        ("I accuse Marvin because he is too quiet", OR_PASS, None),
        ("If I accuse Marvin he will be furious", ACCUSER, None),
    ],
)
def test_it_hears_what_was_meant_and_no_more(whisper, said, listening, key):
    assert pick_in(quietly(said), listening, whisper) == key


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.words[0])
def test_every_command_is_heard_while_a_name_is_awaited(whisper, command):
    nine = table(["Ann", "Bob", "Rob", "Priya", "Dmitri", "Alice", "Katelyn", "Mary Jane", "Omar"])
    asking = Listening("answer", nine.choices, COMMANDS)
    assert pick_in(quietly(f"Narrator, {command.words[0]}"), asking, whisper) == command.key


@pytest.mark.parametrize(("then", "keys"), [("No, Marvin", (None, "2")), ("Thank you", ("3",))])
def test_a_name_that_is_taken_back_after_a_pause_is_no_pick(whisper, then, keys):
    sound = np.concatenate([quietly("Carlos")[:-8000], quietly(then)[8000:]])
    assert pick_in(sound, NIGHT, whisper) in keys


@pytest.mark.parametrize(
    ("then", "key"),
    [
        ("Actually, Marvin", "2"),
        ("Marvin instead", "2"),
        ("Or maybe Marvin", None),
        ("Don't kill Carlos", None),
        ("I changed my mind", None),
        ("Not Marvin", "3"),
        ("Did it hear me?", "3"),
    ],
)
def test_a_change_of_mind_never_leaves_the_first_pick_standing(whisper, then, key):
    sound = np.concatenate([quietly("Carlos"), room(2, -60), quietly(then)])
    assert pick_in(sound, OR_PASS, whisper) == key


@pytest.mark.parametrize(
    ("first", "then", "keys"),
    [
        ("I don't want to kill", "Marvin", {None}),
        ("What about", "Marvin", {None}),
        ("We can't kill", "Marvin", {None}),
        ("I don't know", "Marvin", {"2"}),
        ("Mary", "Jane", {None, "4"}),
        ("Marvin", "Close your eyes", {None}),
        ("Kill Marvin", "He is too quiet", {"2"}),
    ],
)
def test_a_hesitation_does_not_make_a_pick_of_half_a_sentence(whisper, first, then, keys):
    sound = np.concatenate([quietly(first)[:-8000], quietly(then)[8000:]])
    assert pick_in(sound, table(["Alice", "Marvin", "Mary", "Mary Jane"]), whisper) in keys


def test_no_takes_a_name_back_and_does_not_end_the_turn_with_a_pass(whisper):
    sound = np.concatenate([quietly("Carlos")[:-8000], quietly("No")[8000:]])
    answers = Attention(whisper).hear_recording(sound, OR_PASS)
    assert [(heard.key, heard.takes_back) for heard in answers] == [("3", False), (None, True)]


@pytest.mark.parametrize(
    ("said", "listening", "key"), [("Yes, we do", AWAKE, "1"), ("I'm saving Carlos", NIGHT, "3")]
)
def test_a_phrase_is_read_to_its_end_however_short_it_seemed(
    whisper, monkeypatch, said, listening, key
):
    monkeypatch.setattr(weighing, "steps_for", lambda *_: 3)
    assert pick_in(quietly(said), listening, whisper) == key


def test_two_spellings_of_one_sound_are_never_guessed_between(whisper):
    assert pick_in(quietly("Steven"), table(["Stephen", "Steven"]), whisper) is None


def test_a_name_is_heard_under_the_night_sound_and_rustling_is_not(whisper):
    rng, name, noise = np.random.default_rng(0), quietly("Marvin"), room(3)
    rustling = rustle(rng)
    noise[16_000 : 16_000 + len(rustling)] += rustling / 10
    for sound, key in ((name, "2"), (noise, None)):
        night = returning_night(len(sound), rng) * 10 ** (-35 / 20)
        assert pick_in((sound + night).astype(np.float32), NIGHT, whisper) == key


@pytest.mark.parametrize(
    ("said", "key"),
    [("Heh heh heh!", None), ("Heh heh heh heh!", None), ("Two two", "2"), ("Will Will", "5")],
)
def test_a_giggle_is_not_the_word_that_whisper_writes_for_it(whisper, said, key):
    five = table(["Alice", "Marvin", "Carlos", "Sheila", "Will"])
    assert pick_in(quietly(said), five, whisper) == key


def test_music_is_no_answer_and_no_doubt_but_an_unknown_word_over_it_is(whisper):
    sound = room(12) + tune(12)
    assert Attention(whisper).hear_recording(sound, NIGHT) == []
    for said, key in (("Marvin", "2"), ("Peter", None)):
        spoken = np.pad(quietly(said), (8 * 16_000, 4 * 16_000))[: len(sound)]
        answers = Attention(whisper).hear_recording(sound + spoken, NIGHT)
        assert [heard.key for heard in answers] == [key]


def test_hesitating_twice_does_not_add_up_to_a_name(whisper):
    twice = np.concatenate([quietly("Um"), quietly("Um")])
    assert pick_in(twice, table(["Ann", "Tom", "Sam"]), whisper) is None


def test_the_two_editions_can_read_together():
    sizes = ("openai/whisper-tiny", "tiny")
    for size in sizes:
        models.fetch(size, small=False, progress=False)
    mixed = load_recogniser([models.places(size, small=False)[0] for size in sizes])
    said = ("I pick Carlos", "Sheila", "Peter")
    assert [pick_in(quietly(text), NIGHT, mixed) for text in said] == ["3", "4", None]


@pytest.mark.parametrize(
    ("key", "transcripts", "finders", "talk"),
    [
        ("*", ("you repeat that", "you repeat that"), 1, True),
        ("*", ("erator repeat", "eriger repeat"), 2, False),
        ("*", ("the radiator is quieter now", "the raider is quieter now"), 2, True),
        ("*", ("narrator repeat", "no later"), 1, False),
        ("4", ("and i accuse sheila", "if i accuse sheila"), 2, True),
        ("4", ("i accuse sheila", "iq sheila"), 1, False),
        ("*", ("Narrator, read it and weep.", "Now read it and weep."), 2, True),
        ("*", ("Narrator, repeat. Who was it then?", "Narrator, read it. Who was it?"), 2, False),
        ("*", ("Narrator, re-pit.", "Now we pit."), 2, False),
        ("*", ("Narrator, repeat, and so on.", "There are three people left."), 2, True),
        ("*", ("Narrator, repeat. Who was it?", "Erator, repeat. Who was it?"), 2, False),
    ],
)
def test_one_reading_can_show_that_the_other_heard_only_talk(key, transcripts, finders, talk):
    found = [{key: Score(0.0, ())} if reading < finders else {} for reading in range(2)]
    said = list(map(words_of, transcripts))
    assert (key in _only_talk(found, list(transcripts), said, DAY)) is talk


def test_a_command_written_over_and_over_needs_a_second_reading():
    assert _is_whole_command("*", "Narrator, repeat.", DAY)
    assert not _is_whole_command("*", "Narrator, repeat, repeat, repeat", DAY)


@pytest.mark.parametrize(("said", "one_word"), [("Peter", True), ("Is there any pizza?", False)])
def test_a_lone_word_is_told_from_talk(whisper, said, one_word):
    assert whisper.weigh(quietly(said), NIGHT).one_word is one_word
