import pytest

from tests.host.circle import EIGHT
from tests.host.nights import (
    DAY_TWO,
    TWO_MAFIOSI,
    game,
    keys,
    nights,
    shown,
    speaker_lost_for,
    spoken_numbers,
    steps,
    whispers,
    with_lamp,
)
from voice_narrator.devices import Key
from voice_narrator.host.question import MYSELF

NIGHT_THREE = ("mafia.pick", 3)


def woken(circle):
    return [cue.partition(".")[0] for cue in circle.cues() if cue.endswith(".wake")]


def test_each_role_is_woken_in_turn_and_the_victim_dies_at_dawn():
    circle = game({"mafia.pick": ["Dee"]}).play()
    assert woken(circle) == ["mafia", "investigator", "healer", "dawn"]
    assert [(r["seat"], r["phase"]) for r in circle.of("death")] == [(4, "dawn")]


def test_a_pick_is_shown_and_never_said():
    circle = game({"mafia.pick": ["Dee"]}).play()
    assert "Dee" in [secret.headline for secret in shown(circle, "pick")]
    assert not any("Dee" in record.get("text", "") for record in nights(circle)[0])


def test_the_night_needs_no_key_from_anybody():
    circle = game(dict.fromkeys(("mafia.pick", "investigator.pick", "healer.pick"), [None] * 9))
    assert circle.play().said("fact.quiet_night")
    assert len(circle.of("ask", "mafia.pick")) == circle.host.settings.night.max_beats


def test_the_victim_is_woken_and_saves_herself():
    circle = game({"mafia.pick": ["Cal"], "healer.pick": ["Cal"]}).play()
    assert (circle.deaths(), len(circle.said("fact.saved"))) == ([], 1)


def say_myself(circle):
    circle.speak(MYSELF.key)


@pytest.mark.parametrize("answer", ["myself", say_myself])
@pytest.mark.parametrize(("allowed", "deaths"), [("true", []), ("false", [(3, "killed")])])
def test_the_nurse_may_say_myself_where_she_may_save_herself(answer, allowed, deaths):
    script = {"mafia.pick": ["Cal"], "healer.pick": [answer, *[None] * 9]}
    assert game(script, f"rules.self_save={allowed}", ears=True).play().deaths() == deaths


def test_myself_is_listened_for_and_sounds_the_same_with_the_nurse_dead():
    def second_night(nurse):
        heard = []
        answers = ["0", lambda circle: (heard.append(circle.ears.listening), say_myself(circle))]
        script = {"mafia.pick": ["Bob"], "healer.pick": answers}
        roles = {1: "mafia", 3: "investigator", nurse: "healer"}
        circle = game(script, roles=roles, until=DAY_TWO, ears=True).play()
        night = nights(circle)[1]
        assert MYSELF in heard[0].choices
        return heard[0].choices, steps(night), [record["t"] for record in night]

    assert second_night(nurse=2) == second_night(nurse=5)


def test_the_victim_still_gets_his_nod():
    circle = game({"mafia.pick": ["Bob"], "investigator.pick": ["Ann"]}).play()
    assert [nod.headline for nod in shown(circle, "nod")] == ["YES"]


def test_a_dead_nurse_saves_nobody_with_her_last_pick_or_with_a_new_one():
    script = {"mafia.pick": ["Cal", "Dee"], "healer.pick": ["Dee", "Dee"]}
    assert game(script, until=DAY_TWO).play().deaths() == [(3, "killed"), (4, "killed")]


@pytest.mark.parametrize("nod", ["screen", "code", "light"])
def test_a_night_is_as_long_and_has_the_same_lines_with_the_cop_dead(nod):
    def second_night(cop):
        roles = {1: "mafia", cop: "investigator", 3: "healer"}
        circle = game({"mafia.pick": ["Bob"]}, f"nod={nod}", roles=roles, until=DAY_TWO)
        night = nights(with_lamp(circle).play())[1]
        return steps(night), [record["t"] for record in night]

    assert second_night(cop=2) == second_night(cop=5)


def test_a_role_whose_death_is_public_is_not_woken():
    circle = game({"mafia.pick": ["Bob"]}, "rules.reveal_roles=true", until=DAY_TWO).play()
    assert woken(circle).count("investigator") == 1


def test_the_night_ends_after_the_nurse_has_left():
    script = {"day.discuss": ["/"], "pause.menu": ["2"], "leave.who": ["Cal"]}
    circle = game({**script, "mafia.pick": ["0", "Dee"]}, until=NIGHT_THREE).play()
    assert circle.deaths() == [(3, "left"), (4, "killed")]


def test_the_last_kill_brings_one_ending():
    script = {"mafia.pick": ["Bob", "Cal", "Dee"]}
    circle = game(script, players="Ann,Bob,Cal,Dee", until=None).play()
    assert [end["winner"] for end in circle.of("end")] == ["mafia"]
    assert circle.cues().count("story.mafia_wins") == 1


@pytest.mark.parametrize(("typed", "seat"), [("ИВАН", 4), ("李明", 5), ("ann b", 6)])
def test_names_in_other_scripts_and_names_alike_pick_their_own_seat(typed, seat):
    circle = game({"mafia.pick": [typed]}, players="Ann A,Bob,Cal,Иван,李明,Ann B").play()
    assert circle.deaths() == [(seat, "killed")]


def test_a_pick_can_be_changed_until_the_beat_ends_and_no_role_is_skipped():
    circle = game({"mafia.pick": [keys("Dee", "Eve")]}).play()
    assert circle.deaths() == [(5, "killed")]
    assert woken(circle) == ["mafia", "investigator", "healer", "dawn"]
    assert len(circle.of("ask", "mafia.pick")) == 1


def test_a_pick_that_comes_after_the_beat_counts_for_nobody():
    def twice(circle):
        circle.key("Dee")
        circle.key("Eve", after=8.5)

    circle = game({"mafia.pick": [twice], "investigator.pick": [None] * 4}).play()
    assert circle.deaths() == [(4, "killed")]
    assert [nod.headline for nod in shown(circle, "nod")] == [""]


def test_minus_clears_only_this_turns_pick():
    script = {"mafia.pick": ["Dee"], "healer.pick": [keys("Dee", "-", "-"), *[None] * 3]}
    assert game(script).play().deaths() == [(4, "killed")]


def test_a_late_minus_is_not_answered_by_day():
    def late(circle):
        circle.key("Eve")
        circle.key("-", after=8.5)

    circle = game({"healer.pick": [late]}, until="day.accuser").play()
    assert not circle.said("undo.nothing")


@pytest.mark.parametrize("slip", ["Fay", "Ann", "99", "nobody here", "*", ""])
def test_a_forbidden_or_wrong_pick_sounds_like_none(slip):
    def night_with(first):
        script = {"mafia.pick": [first, "Dee"]}
        return game(script, "rules.mafia=2", roles=TWO_MAFIOSI).play().records

    assert night_with(slip) == night_with(None)


@pytest.mark.parametrize("then", ["6", "4"], ids=["a partner", "the dead"])
def test_a_spoken_change_to_a_player_who_cannot_be_picked_drops_the_first_pick(then):
    def two_nights(second):
        script = {"mafia.pick": ["Dee", second, "Gus"]}
        table = {"roles": TWO_MAFIOSI, "players": EIGHT, "until": DAY_TWO, "ears": True}
        return game(script, "rules.mafia=2", **table).play()

    changed = two_nights(whispers("5", then))
    assert changed.deaths() == [(4, "killed"), (7, "killed")]
    assert changed.records == two_nights(None).records
    assert two_nights(keys("5", then)).deaths()[-1] == (5, "killed")


def test_plus_buys_one_more_beat():
    circle = game({"mafia.pick": [keys("Dee", "+"), "Eve"]}).play()
    assert circle.deaths() == [(5, "killed")]


def test_the_mafia_only_looks_around_in_a_truce():
    circle = game({"mafia.pick": ["Dee"]}, "rules.first_night_kill=false").play()
    assert (circle.deaths(), len(circle.said("night.truce"))) == ([], 1)


@pytest.mark.parametrize(("suspect", "answer"), [("Ann", "YES"), ("Dee", "NO")])
def test_the_nod_on_the_screen_is_wiped_before_anybody_else_wakes(suspect, answer):
    circle = game({"investigator.pick": [suspect]}).play()
    at = [secret and secret.kind for _, secret in circle.screen.secrets].index("nod")
    (_, nod), (wiped, nothing) = circle.screen.secrets[at : at + 2]
    assert (nod.headline, nothing) == (answer, None)
    assert wiped <= circle.of("say", "investigator.sleep")[0]["t"]


@pytest.mark.parametrize(
    ("suspect", "code", "number"),
    [("Ann", "1", 1), ("Ann", "2", 2), ("Dee", "1", 2), ("Dee", "2", 1)],
)
def test_the_same_number_back_means_mafia(suspect, code, number):
    script = {"investigator.pick": [suspect], "investigator.code": [code]}
    assert spoken_numbers(game(script, "nod=code").play()) == [number]


@pytest.mark.parametrize("step", ["investigator.pick", "investigator.code"])
def test_the_code_comes_with_a_warning_after_a_full_turn_whether_or_not_it_was_answered(step):
    def night_with(*answers):
        return game({step: answers}, "nod=code", "night.max_beats=3").play()

    unheard, late = night_with(None, None, None), night_with(None, None, "1")
    assert len(unheard.said("investigator.doubt")) == 1
    assert steps(nights(unheard)[0]) == steps(nights(late)[0])
    assert not night_with(None, "1").said("investigator.doubt")


def test_a_dead_cops_number_is_random_whatever_is_keyed():
    script = {"mafia.pick": ["Bob"], "investigator.code": ["1", "1"]}
    circles = (game(script, "nod=code", until=DAY_TWO, seed=seed).play() for seed in range(8))
    assert {spoken_numbers(circle)[1] for circle in circles} == {1, 2}


def test_the_light_answers_the_cop_and_goes_on_answering_when_he_is_dead():
    script = {"investigator.pick": ["Ann", "Dee"], "mafia.pick": ["0", "Bob"]}
    circle = with_lamp(game(script, "nod=light", until=("day.discuss", 3))).play()
    assert circle.blinks[:2] == [True, False]
    assert circle.blinks[2] is not None
    assert not shown(circle, "nod")


def test_after_a_pause_every_role_is_called_again_and_picks_stand():
    script = {"mafia.pick": ["Dee", "Eve"], "healer.pick": ["/"]}
    circle = game(script).play()
    assert woken(circle) == ["mafia", "investigator", "healer"] * 2 + ["dawn"]
    assert circle.cues().count("night.sleep") == 2
    assert circle.deaths() == [(4, "killed")]


def test_a_pause_wipes_the_screen_before_eyes_open():
    circle = game({"mafia.pick": [keys("Dee", "/")]}, until="pause.menu").play()
    wiped, nothing = circle.screen.secrets[-1]
    assert nothing is None
    assert wiped <= circle.of("say", "pause.night")[0]["t"]


def test_a_pause_does_not_buy_the_cop_a_second_check():
    script = {"investigator.pick": ["Dee", "Ann"], "healer.pick": ["/"]}
    assert [nod.detail for nod in shown(game(script).play(), "nod")] == ["Is Dee Mafia?"] * 2


@pytest.mark.parametrize("seed", range(4))
def test_after_a_pause_a_dead_cop_gets_the_same_number_again(seed):
    script = {"mafia.pick": ["Bob"], "healer.pick": ["0", "/"]}
    _, before, after = spoken_numbers(game(script, "nod=code", until=DAY_TWO, seed=seed).play())
    assert before == after


def test_the_night_waits_for_a_lost_speaker():
    circle = game({"mafia.pick": ["Dee"], "investigator.pick": [speaker_lost_for(600)]}).play()
    lost, back = (record["t"] for record in circle.of("device"))
    meanwhile = [r["cue"] for r in circle.records if lost < r["t"] < back and "cue" in r]
    assert set(meanwhile) <= {"night.waits"}
    assert circle.of("say", "night.sleep")[1]["t"] >= back
    assert circle.deaths() == [(4, "killed")]


def test_a_nod_that_the_speaker_lost_is_given_again():
    def check_ann(circle):
        circle.key("1")
        speaker_lost_for(30, after=8.2)(circle)

    script = {"investigator.pick": ["Ann"], "investigator.code": [check_ann]}
    assert spoken_numbers(game(script, "nod=code").play()) == [1, 1]


def test_half_a_number_at_the_end_of_a_turn_picks_nobody():
    def no_enter(circle):
        circle.clock.schedule(circle.clock.now() + 1, Key("4"))

    script = {"mafia.pick": [None, None, None, no_enter], "investigator.pick": [""]}
    circle = game(script).play()
    assert circle.deaths() == []
    assert [nod.headline for nod in shown(circle, "nod")] == [""]
