from collections import Counter
from itertools import pairwise

import pytest

from tests.host.circle import EIGHT, Circle
from tests.host.nights import shown
from tests.host.test_day import CHAIR, accuse
from voice_narrator.devices import WHICH
from voice_narrator.problems import Problems
from voice_narrator.rules.roles import Role


def players(circle, game=0):
    return circle.of("start")[game]["players"]


def test_a_number_is_enough_to_start():
    circle = Circle(players="").with_script({"setup.players": ["3", "5"]}, until="deal.show").play()
    assert list(players(circle).values()) == [f"Player {seat}" for seat in range(1, 6)]
    assert circle.said("setup.count_off")


def test_names_are_typed_one_by_one_or_on_one_line():
    def one_by_one(circle):
        for delay, name in enumerate(["Ann", "Mary-Jane", "No", "ann"], start=1):
            circle.key(name, after=delay)

    script = {"setup.players": [one_by_one], "setup.more": ["", "Нина，Dee", ""]}
    circle = Circle(players="").with_script(script, until="deal.show").play()
    assert list(players(circle).values()) == ["Ann", "Mary-Jane", "No", "Нина", "Dee"]
    assert circle.said("setup.name_refused")
    assert circle.said("setup.too_few")


def test_names_typed_over_the_welcome_are_not_lost():
    circle = Circle(players="").with_script({"setup.players": [None]}, until="deal.show")
    for name in ("Ann", "Bob", "Cal", "Dee"):
        circle.key(name, after=0.1)
    circle.key("", after=20)
    assert list(players(circle.play()).values()) == ["Ann", "Bob", "Cal", "Dee"]


def test_a_table_of_eight_is_asked_which_rules():
    script = {"setup.players": ["8"], "setup.rules": ["2"]}
    circle = Circle(players="").with_script(script, until="mafia.pick").play()
    assert circle.said("mafia.wake")[0].startswith("Mafioso")


def test_electric_chair_with_too_few_offers_banishment():
    circle = Circle(CHAIR).with_script(until="mafia.pick").play()
    assert circle.host.state.rules.preset == "banishment"
    with pytest.raises(Problems, match="at least 8"):
        Circle(CHAIR).with_script({"setup.other_rules": ["0"]}).play()


@pytest.mark.parametrize(("answer", "mafiosi"), [("", 1), ("2", 2)])
def test_from_ten_players_up_more_mafiosi_are_suggested(answer, mafiosi):
    circle = Circle(players=10).with_script({"setup.mafia": [answer]}, until="deal.show").play()
    assert circle.said("setup.odds")
    assert len(circle.host.state.holders(Role.MAFIA)) == mafiosi


def test_the_briefing_covers_the_rules_in_play_and_can_be_declined():
    def briefing(answer):
        circle = Circle("rules.healer=false", "rules.candy=true")
        circle.with_script({"briefing.offer": [answer]}, until="deal.show").play()
        return {cue for cue in circle.cues() if cue.startswith("briefing.")}

    assert {"briefing.aim", "briefing.candy", "briefing.investigator"} < briefing("1")
    assert "briefing.healer" not in briefing("1")
    assert briefing("0") == {"briefing.offer"}


def test_a_doubled_or_early_key_shows_no_role():
    def hide_then_type_ahead(circle):
        circle.key("0")
        circle.key("1", after=1.2)

    def doubled(circle):
        circle.key("1")
        circle.key("1", after=1.1)

    script = {"deal.show": [doubled, None], "deal.hide": [hide_then_type_ahead]}
    circle = Circle().with_script(script, until=("deal.show", 3)).play()
    [(_, card), (_, wiped)] = circle.screen.secrets
    assert (card.headline, wiped) == ("Mafia", None)


def test_a_role_left_on_the_screen_is_wiped_by_a_pause_and_shown_again_only_on_request():
    circle = Circle().with_script({"deal.hide": ["/"]}, until=("deal.show", 2)).play()
    assert circle.screen.secret is None
    assert "Ann" in circle.said("deal.show")[1]


def test_names_that_sound_alike_get_a_nickname_or_the_number():
    heard = []
    script = {
        "alike.nickname": ["", "Ziggy"],
        "mafia.pick": [lambda c: heard.append(c.ears.listening)],
    }
    circle = Circle(players="Aaron,Erin,Cal,Dee", ears=True)
    circle.with_script(script, until="investigator.pick").play()
    assert [(choice.words, choice.number) for choice in heard[0].choices[:2]] == [
        ((), 1),
        (("Ziggy",), 2),
    ]
    assert (heard[0].choices[-1].key, heard[0].choices[-1].words) == (WHICH, ("Aaron", "Erin"))


def test_a_name_like_a_seat_number_gets_one_warning_and_costs_nobody_their_name():
    script = {"day.accuser": [accuse(1)] * 2, "vote.count": ["6"] * 2, "again.offer": ["2", ""]}
    circle = Circle(players="Ann,Bob,Cal,Juan,Eve,Fay", ears=True)
    circle.with_script(script, until=("mafia.pick", 2)).play(games=None)
    [warning] = circle.said("alike.seat")
    assert "Juan" in warning
    assert len(circle.host.party.players) == 7
    assert [circle.host.party.spoken_names(seat) for seat in (1, 4)] == [("Ann",), ("Juan",)]


def test_amid_talk_a_shared_name_is_met_with_how_to_accuse_by_number():
    circle = Circle(CHAIR, players="Ann,Tom B,Tom K,Dee,Eve,Fay,Gus,Ivy", ears=True)
    script = {"day.floor": [lambda circle: circle.speak(WHICH)]}
    circle.with_script(script, until=("day.floor", 2)).play()
    assert circle.cues()[-2:] == ["again.which_accused", "day.floor"]


def test_a_name_that_two_share_is_answered_by_day_and_only_shown_at_night():
    def tom(circle):
        circle.speak(WHICH)

    circle = Circle(players="Ann,Tom B,Tom K,Dee,Eve,Fay", ears=True)
    script = {"mafia.pick": [tom, "4"], "day.accuser": [tom]}
    circle.with_script(script, until=("day.accuser", 2)).play()
    assert [record["phase"] for record in circle.of("say", "again.which")] == ["day"]
    assert any("Which one?" in secret.detail for secret in shown(circle, "pick"))
    assert circle.deaths() == [(4, "killed")]


@pytest.mark.parametrize(("typed", "names"), [("Ziggy", ("Ziggy",)), ("Yu", ()), ("", ())])
def test_a_name_that_sounds_like_an_everyday_word_gives_way_to_a_nickname_or_seat(typed, names):
    circle = Circle(players="Ann,Hugh,Cal,Dee", ears=True)
    circle.with_script({"alike.nickname": [typed]}, until="deal.show").play()
    [warning] = circle.said("alike.everyday")
    assert "Hugh" in warning
    assert '"you"' in warning
    assert circle.host.party.spoken_names(2) == names


def test_a_table_with_no_keys_is_not_asked_to_type_a_nickname(monkeypatch):
    circle = Circle(players="Aaron,Erin,Cal,Dee", ears=True).with_script(until="deal.show")
    monkeypatch.setattr(circle.desk, "has_keys", lambda: False)
    assert len(circle.play().said("alike.by_number")) == 2
    assert not circle.of("ask", "alike.nickname")
    assert circle.host.party.spoken_names(2) == ()


def test_a_name_is_listened_for_as_it_was_heard():
    script = {
        "learn.offer": ["1"],
        "learn.name": [lambda circle: circle.speak("1", spellings=("Shivon",)), None],
    }
    circle = Circle(players="Siobhan,Bob,Cal,Dee", ears=True)
    circle.with_script(script, until="deal.show").play()
    assert circle.host.party.spoken_names(1) == ("Siobhan", "Shivon")
    assert "Bob" in circle.said("learn.missed")[0]


def test_one_key_starts_the_next_game_and_the_score_runs_on():
    script = {"day.accuser": [accuse(1)] * 2, "vote.count": ["6"] * 2, "again.offer": ["", "0"]}
    circle = Circle().with_script(script).play(games=None)
    assert players(circle, 0) == players(circle, 1)
    assert circle.of("score")[-1]["wins"] == {"1": 0, **dict.fromkeys("23456", 2)}
    assert "2 wins" in circle.said("score.several")[0]


def test_players_join_and_leave_between_games_and_seats_keep_their_numbers():
    script = {"again.next": ["3", "2", ""], "leave.who": ["Bob"], "again.name": ["Gus"]}
    circle = Circle().with_script(script).play(games=2)
    assert players(circle, 1) == dict(
        zip("134567", ["Ann", "Cal", "Dee", "Eve", "Fay", "Gus"], strict=True)
    )


def test_last_games_mafioso_is_as_likely_as_anyone_to_be_the_next():
    circle = Circle(players=4).with_bots().play(games=120)
    mafiosi = [next(s for s, r in end["roles"].items() if r == "mafia") for end in circle.of("end")]
    repeats = sum(first == second for first, second in pairwise(mafiosi))
    assert 16 <= repeats <= 44
    assert all(16 <= count <= 44 for count in Counter(mafiosi).values())


def test_the_recap_tells_each_night_and_gives_awards():
    script = {
        "mafia.pick": ["4"],
        "healer.pick": ["4"],
        "investigator.pick": ["1"],
        "day.accuser": [accuse(1)],
        "vote.count": ["8"],
    }
    circle = Circle(players=EIGHT).with_script(script).play()
    cues = circle.cues()
    assert cues[cues.index("recap.night") : -1] == [
        *("recap.night", "recap.attack", "recap.saved", "recap.found", "recap.condemned_guilty"),
        *("award.angel", "award.nose", "award.prosecutor"),
    ]
    assert "Cal" in circle.said("award.angel")[0]
