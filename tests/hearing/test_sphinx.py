import numpy as np
import pytest

from benchmarks.hearing_talk import DAY, NAMES, SPOKEN_COMMANDS, in_turn, keys_in
from benchmarks.hearing_trials import table
from tests.hearing.sounds import RATE, quietly, room, with_hiss
from tests.room.driver import spoken
from voice_narrator.devices import PAUSE, Listening
from voice_narrator.hearing.attention import pick_in
from voice_narrator.hearing.sphinx import Sphinx
from voice_narrator.hearing.spotting import Span, stands_alone
from voice_narrator.host.question import COMMANDS, PASS

NIGHT = Listening("answer", (*table(NAMES).choices, PASS), COMMANDS)


@pytest.fixture(scope="module")
def sphinx():
    return Sphinx()


def heard(sphinx, *lines, gap=0.1, listening=DAY):
    sound = in_turn([spoken(line) for line in lines], np.random.default_rng(0), (gap, gap))
    return list(keys_in(sound, sphinx, listening))


def test_most_commands_are_heard_between_other_people_s_talk_and_none_wrongly(sphinx):
    results = [
        (heard(sphinx, "Any pizza left?", command, "I am tired."), key)
        for command, key in SPOKEN_COMMANDS
    ]
    assert [keys for keys, key in results if keys not in ([], [key])] == []
    assert sum(keys == [key] for keys, key in results) > len(results) / 2


@pytest.mark.parametrize(
    "talk",
    [
        "Should I accuse Sheila?",
        "If I accuse Marvin and I'm wrong, we lose.",
        "I accused Sheila yesterday.",
        "I accuse Sheila or Marvin.",
        "The narrator paused for ages.",
        "I choose Sheila to go first.",
    ],
)
def test_talk_that_holds_the_words_of_a_command_is_none(sphinx, talk):
    assert heard(sphinx, talk) == []


@pytest.mark.parametrize("listening", [DAY, NIGHT])
def test_a_command_may_come_a_breath_after_narrator(sphinx, listening):
    keys = heard(sphinx, "Narrator,", "pause.", gap=0.5, listening=listening)
    assert [key for key in keys if key is not None] == [PAUSE]


def test_a_microphone_that_mutes_between_words_is_understood(sphinx):
    def gated(word):
        voice = np.pad(spoken(word), RATE // 5)
        return np.pad(voice + room(len(voice) / RATE + 1, -50)[: len(voice)], RATE)

    picks = {name: pick_in(gated(name), NIGHT, sphinx) for name in NAMES}
    assert sum(picks[name] == str(seat) for seat, name in enumerate(NAMES, 1)) >= 7, picks


def test_a_lead_counts_for_less_in_noise(sphinx, monkeypatch):
    def lead(decibels):
        monkeypatch.setattr("voice_narrator.hearing.sphinx.clarity", lambda _: decibels)
        return sphinx.weigh(quietly("Sheila"), NIGHT).leader()[2]

    assert lead(40) == lead(30) > lead(20) > lead(10)


@pytest.mark.parametrize(
    ("sounding", "alone"),
    [
        ([(1, 2)], True),
        ([(0.2, 0.8), (1, 2), (2.3, 2.8)], True),
        ([(0.7, 2)], False),
        ([(1, 2.4)], False),
    ],
)
def test_a_phrase_stands_alone_with_a_breath_on_both_sides(sounding, alone):
    assert stands_alone(with_hiss(room(3), *sounding), Span(RATE, 2 * RATE)) is alone


@pytest.mark.parametrize(("start", "end"), [(0, 1), (2, 3)])
def test_a_phrase_at_the_cut_in_unbroken_talk_does_not_stand_alone(start, end):
    assert not stands_alone(with_hiss(room(3), (start, end)), Span(start * RATE, end * RATE))
