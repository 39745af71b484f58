"""People talk while a question is open. What is overheard must cost no key, secret or game."""

import pytest

from tests.host.circle import Circle
from tests.host.nights import keys, shown
from tests.host.test_day import accuse
from tests.host.test_interruptions import say
from tests.host.test_setup import players
from tests.secrecy.onlooker import FakePhones
from voice_narrator.devices import Joined, Key
from voice_narrator.host.silent_voice import SilentVoice

NAMES = "Ann,Bob,Cal,Dee,Eve,Fay"


def types(circle, text, *, after, pace=0.2):
    for count, char in enumerate(text):
        circle.clock.schedule(circle.clock.now() + after + count * pace, Key(char))


def seated(typist):
    script = {"setup.players": [typist, *[None] * 9]}
    circle = Circle(players="", ears=True).with_script(script, until="deal.show").play()
    return ",".join(players(circle).values())


@pytest.mark.parametrize("overheard", [None, "8"])
def test_talk_does_not_break_into_the_typing_of_names(overheard):
    def typist(circle):
        types(circle, NAMES + "\n", after=1)
        circle.speak(overheard, after=2.1)

    assert seated(typist) == NAMES


def test_a_slow_typist_is_not_nudged_in_mid_name():
    assert seated(lambda circle: types(circle, NAMES + "\n", after=1, pace=4)) == NAMES


@pytest.mark.parametrize("pause", [24, 27, 28, 29, 40])
def test_a_half_typed_line_of_names_outlasts_a_nudge(pause):
    def typist(circle):
        types(circle, NAMES, after=1, pace=0)
        types(circle, "\n", after=pause)

    assert seated(typist) == NAMES


def accused(accuser, *, players=12):
    script = {"day.accuser": [accuser, None, None]}
    circle = Circle("rules.mafia=2", players=players, ears=True)
    return circle.with_script(script, until="trial.case").play().host.state.trial.accused


@pytest.mark.parametrize("overheard", [None, "5"])
def test_talk_between_the_digits_of_twelve_accuses_nobody_else(overheard):
    def accuser(circle):
        types(circle, "12\n", after=1, pace=1)
        circle.speak(overheard, after=1.5)

    assert accused(accuser) == 12


def test_a_nudge_does_not_fall_between_the_digits_of_twelve():
    assert accused(lambda circle: types(circle, "12\n", after=24.5, pace=1)) == 12


def test_a_key_that_was_brushed_long_ago_does_not_make_it_deaf():
    def accuser(circle):
        types(circle, "1", after=1)
        circle.speak("5", after=8)

    assert accused(accuser) == 5


@pytest.mark.parametrize(("overheard", "keyed"), [(1, 1.2), (30, 25.2)])
def test_an_answer_keyed_over_an_apology_or_a_nudge_counts(overheard, keyed):
    def accuser(circle):
        circle.speak(None, after=overheard)
        circle.key("7", after=keyed)

    assert accused(accuser) == 7


@pytest.mark.parametrize(
    ("way", "is_talk", "apologies"), [("keys", True, 0), ("keys", False, 1), ("voice", True, 1)]
)
def test_a_table_that_answers_by_key_gets_no_apology_for_its_talk(way, is_talk, apologies):
    def chat_then_key(circle):
        circle.speak(None, is_talk=is_talk)
        circle.key("0", after=10)

    script = {
        "learn.offer": ["0" if way == "keys" else say("0")],
        "briefing.offer": [chat_then_key, None],
    }
    circle = Circle(ears=True).with_script(script, until="deal.show").play()
    assert len(circle.said("again.unsure")) == apologies


@pytest.mark.parametrize(("word_after", "apologies"), [(5, 0), (45, 1)])
def test_a_lone_word_soon_after_talk_is_more_of_it(word_after, apologies):
    def chat(circle):
        circle.speak(None, is_talk=True)
        circle.speak(None, after=word_after)
        circle.key("0", after=50)

    script = {"briefing.offer": [chat, None, None]}
    circle = Circle(ears=True).with_script(script, until="deal.show").play()
    assert len(circle.said("again.unsure")) == apologies


def test_muttering_in_the_dark_changes_nothing_by_day():
    def day_after(mutters):
        def healer(circle):
            circle.key("0", after=7)
            if mutters:
                circle.speak(None, after=6, is_talk=True)

        def skip(circle):
            circle.key("", after=0.1)

        script = {"healer.pick": [healer], "day.discuss": [skip], "day.accuser": [say(None)]}
        circle = Circle(ears=True).with_script(script, until=("day.accuser", 2))
        circle.voice = circle.stage.voice = SilentVoice(circle.clock.now, 0.01)
        return circle.play().records

    assert day_after(mutters=True) == day_after(mutters=False)


def test_a_role_is_shown_for_a_key_over_an_apology():
    def mutter_then_key(circle):
        circle.speak(None)
        circle.key("1", after=2)

    circle = Circle(ears=True).with_script(
        {"deal.show": [mutter_then_key, None]}, until="deal.hide"
    )
    assert len(circle.play().of("ask", "deal.show")) == 2


def test_one_overheard_yes_shows_no_role():
    script = {"deal.show": [say("1")], "again.to_be_sure": [None]}
    circle = Circle(ears=True).with_script(script, until=("deal.show", 2)).play()
    assert not circle.screen.secrets
    assert all("Ann" in line for line in circle.said("deal.show"))


@pytest.mark.parametrize("again", [say("1"), "1"])
def test_a_role_asked_for_aloud_is_shown_at_the_second_asking(again):
    script = {"deal.show": [say("1")], "again.to_be_sure": [again]}
    circle = Circle(ears=True).with_script(script, until="deal.hide").play()
    assert [card.headline for card in shown(circle, "role")] == ["Mafia"]


def first_ballot(*answers):
    script = {
        "day.accuser": [accuse(4)],
        "vote.ballot": answers[:1],
        "again.to_be_sure": answers[1:],
    }
    circle = Circle("rules.vote=ballot", ears=True)
    return circle.with_script(script, until=("vote.ballot", 2)).play()


@pytest.mark.parametrize(
    ("answers", "ballots"),
    [
        ((say("0"), None), {}),
        ((say("0"), say("1")), {}),
        ((say("0"), say("0")), {1: False}),
        ((say("0"), "1"), {1: True}),
        (("0",), {1: False}),
    ],
)
def test_a_spoken_ballot_must_come_twice_and_a_keyed_one_overrules_it(answers, ballots):
    assert first_ballot(*answers).host.state.trial.ballots == ballots


def test_a_ballot_said_twice_sounds_the_same_either_way():
    assert first_ballot(say("0"), say("0")).records == first_ballot(say("1"), say("1")).records


@pytest.mark.parametrize(
    ("second", "learnt"), [(("Keyva",), ("Keyva",)), (("No Way",), ()), ((), ()), (None, ())]
)
def test_a_sound_that_is_nothing_like_a_name_is_learnt_only_if_it_comes_twice(second, learnt):
    def heard_as(spellings):
        return None if spellings is None else lambda circle: circle.speak("1", spellings=spellings)

    script = {
        "learn.offer": ["1"],
        "learn.name": [heard_as(("Keeva",))],
        "again.to_be_sure": [heard_as(second)],
    }
    circle = Circle(players="Caoimhe,Bob,Cal,Dee", ears=True)
    circle.with_script(script, until="deal.show").play()
    assert circle.host.party.spoken_names(1) == ("Caoimhe", *learnt)


def test_numbers_shouted_at_set_up_settle_nothing_until_one_is_confirmed():
    script = {
        "setup.players": ["12"],
        "setup.rules": [say("2"), say("1")],
        "setup.mafia": [say("4"), say("2")],
        "again.read_back": [say("0"), say("1"), None, say("1")],
    }
    circle = Circle(players="", ears=True).with_script(script, until="deal.show").play()
    assert (circle.host.state.rules.preset, circle.host.state.rules.mafia) == ("banishment", 2)
    assert "electric chair" in circle.said("again.read_back")[0].lower()


def test_somebody_asking_ready_does_not_start_the_night_without_the_cards():
    script = {"cards.ready": [say("")] * 2, "cards.confirm": [say("0"), say("1")]}
    circle = Circle("deal=cards", ears=True).with_script(script, until="mafia.claim").play()
    assert len(circle.of("ask", "cards.ready")) == 2


def test_counting_heads_aloud_seats_nobody():
    script = {"setup.players": [say("4"), say("7")], "setup.confirm_count": [None, say("1")]}
    circle = Circle(players="", ears=True).with_script(script, until="deal.show").play()
    assert len(players(circle)) == 7


def test_an_overheard_no_does_not_end_the_evening():
    script = {"again.offer": [say("0"), "", say("0")], "stop.confirm": [None, say("1")]}
    assert len(Circle(ears=True).with_script(script).play(games=None).of("end")) == 2


def test_a_name_overheard_between_games_sends_nobody_home():
    script = {"again.next": [say("3"), ""], "leave.who": [say("2")], "leave.confirm": [say("0")]}
    circle = Circle(ears=True).with_script(script).play(games=2)
    assert players(circle, 1) == players(circle, 0)


def test_an_overheard_no_does_not_give_up_a_saved_game():
    saved = Circle().with_script({"mafia.pick": [keys("6")]}, until="day.discuss").play().host.game
    script = {"resume.offer": [say("0"), say("1")], "resume.confirm_no": [None]}
    circle = Circle(ears=True).with_script(script, until="day.discuss").play(offered=saved)
    assert circle.host.game is saved


def joins_then(key):
    def answer(circle):
        circle.clock.schedule(circle.clock.now() + 1, Joined("Gus"))
        circle.key(key, after=3)

    return answer


@pytest.mark.parametrize(
    "script",
    [
        {"lobby.open": ["/", ""], "pause.menu": [joins_then("1")]},
        {"lobby.open": [say("8"), ""], "setup.confirm_count": [joins_then("0")]},
        {"lobby.open": [say("7")], "setup.confirm_count": [joins_then("1")]},
    ],
)
def test_a_phone_that_joins_during_another_question_of_the_lobby_gets_its_seat(script):
    circle = Circle(ears=True, phones=FakePhones([])).with_script(script, until="deal.show")
    assert list(players(circle.play()).values())[6:] == ["Gus"]


@pytest.mark.parametrize(
    "script",
    [
        {"again.next": ["/", ""], "pause.menu": [joins_then("1")]},
        {"again.next": ["3", ""], "leave.who": [joins_then("0")]},
        {"again.next": [say("1")], "again.confirm": [joins_then("1")]},
        {"again.next": [say("2"), ""], "again.confirm_join": [joins_then("1")]},
    ],
)
def test_a_phone_that_joins_during_another_question_between_games_gets_its_seat(script):
    circle = Circle(ears=True, phones=FakePhones([])).with_script(script).play(games=2)
    assert list(players(circle, 1).values())[6:] == ["Gus"]


def test_a_phone_that_joins_while_an_overheard_stop_is_checked_gets_its_seat():
    script = {"again.offer": [say("0"), "", "0"], "stop.confirm": [joins_then("0")]}
    circle = Circle(ears=True, phones=FakePhones([])).with_script(script)
    assert players(circle.play(games=None), 1)["7"] == "Gus"


def test_a_phone_that_was_too_late_for_one_game_is_not_seated_at_the_next():
    script = {"briefing.offer": [joins_then("0")]}
    circle = Circle(phones=FakePhones([])).with_script(script).play(games=2)
    assert players(circle, 1) == players(circle, 0)


def test_an_overheard_yes_starts_no_game():
    script = {"again.offer": [say("1"), "0"], "again.confirm": [None]}
    assert len(Circle(ears=True).with_script(script).play(games=None).of("start")) == 1


def test_an_overheard_two_adds_no_player():
    script = {"again.next": [say("2"), ""], "again.confirm_join": [None]}
    circle = Circle(ears=True).with_script(script).play(games=2)
    assert players(circle, 1) == players(circle, 0)


def test_an_overheard_no_to_other_rules_does_not_end_the_evening():
    script = {"setup.other_rules": [say("0"), say("1")], "stop.confirm": [None]}
    circle = Circle("rules.preset=electric-chair", ears=True).with_script(script, until="deal.show")
    assert circle.play().host.state.rules.preset == "banishment"


def test_the_ears_are_told_what_is_read_back():
    read_back = []

    def agree(circle):
        read_back.append(circle.ears.listening.read_back[0])
        circle.speak("1")

    script = {
        "day.accuser": [lambda circle: circle.speak("4")],
        "day.confirm_accused": [agree],
        "vote.count": ["5"],
        "vote.read_back": [agree],
    }
    Circle(ears=True).with_script(script, until="day.dusk").play()
    assert [(choice.words, choice.number) for choice in read_back] == [(("Dee",), 4), ((), 5)]
