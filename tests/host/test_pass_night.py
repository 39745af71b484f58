from itertools import pairwise

import pytest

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
from tests.secrecy.onlooker import FakePhones
from voice_narrator.devices import Key, Tapped

PASS = "night.style=pass"
EVERYONE = range(1, 7)


def passed_to(circle):
    return [text.rstrip(".").split()[-1] for text in circle.said("pass.hand_over")]


def taps(picks):
    def tap(circle):
        for seat, key in picks.items():
            prompt = circle.stage.handsets[seat].prompt
            circle.clock.schedule(circle.clock.now() + seat / 2, Tapped(seat, prompt.id, str(key)))

    return tap


def test_the_keypad_goes_round_the_living_and_only_the_roles_picks_count():
    script = {"pass.pick": ["Dee", "Ann", "Eve", "Fay", "Fay", "Eve"]}
    circle = game(script, PASS, until=DAY_TWO).play()
    assert circle.deaths() == [(4, "killed")]
    assert " ".join(passed_to(circle)) == "Ann Bob Cal Dee Eve Fay Ann Bob Cal Eve Fay"
    assert not circle.said("night.sleep")


@pytest.mark.parametrize("nod", ["screen", "code", "light"])
def test_every_player_takes_the_same_steps(nod):
    [night] = nights(with_lamp(game({}, PASS, f"nod={nod}")).play())
    starts = [at for at, r in enumerate(night) if r.get("cue") in ("pass.hand_over", "pass.over")]
    turns = [steps(night[start:end]) for start, end in pairwise(starts)]
    assert turns == [turns[0]] * 6


def test_the_steps_are_explained_on_the_first_night_alone():
    first, second = nights(game({}, PASS, "nod=code", until=DAY_TWO).play())
    explaining = {"pass.task.town", "pass.about_code"}
    assert explaining <= {record.get("cue") for record in first}
    assert not explaining & {record.get("cue") for record in second}


def test_only_the_cop_reads_an_answer():
    circle = game({"pass.pick": ["0", *["Ann"] * 5]}, PASS).play()
    assert [nod.headline for nod in shown(circle, "nod")] == ["", "YES", "", "", "", ""]


@pytest.mark.parametrize(("suspect", "number"), [("Ann", 2), ("Dee", 1)])
def test_everybody_hears_a_number_and_the_cops_is_his_nod(suspect, number):
    script = {"pass.pick": ["0", suspect], "pass.code": ["2"] * 6}
    numbers = spoken_numbers(game(script, PASS, "nod=code").play())
    assert (len(numbers), numbers[1]) == (6, number)


def test_a_glimpse_of_the_light_does_not_show_who_the_cop_is():
    circle = with_lamp(game({"pass.pick": ["0", "Ann"]}, PASS, "nod=light")).play()
    assert circle.blinks[1] is True
    assert len(circle.blinks) == 6
    assert None not in circle.blinks


def test_the_screen_is_blank_until_its_new_holder_has_picked():
    script = {"pass.pick": ["Dee", *["0"] * 4, "Eve"]}
    circle = game(script, PASS, "rules.mafia=2", roles=TWO_MAFIOSI).play()
    handed, asked = circle.of("say", "pass.hand_over")[-1], circle.of("ask", "pass.pick")[-1]
    meanwhile = [s for at, s in circle.screen.secrets if s and handed["t"] <= at <= asked["t"]]
    assert {(secret.headline, secret.detail) for secret in meanwhile} == {("", "")}


@pytest.mark.parametrize(("second", "victim"), [("Eve", 5), ("0", 4), ("Ann", 4)])
def test_the_last_mafioso_to_name_a_victim_decides(second, victim):
    script = {"pass.pick": ["Dee", *["0"] * 4, second]}
    circle = game(script, PASS, "rules.mafia=2", roles=TWO_MAFIOSI).play()
    assert circle.deaths() == [(victim, "killed")]


def test_a_mafioso_sees_what_his_partner_picked_and_nobody_else_does():
    script = {"pass.pick": ["Dee", *["Eve"] * 5]}
    circle = game(script, PASS, "rules.mafia=2", roles=TWO_MAFIOSI).play()
    [(at, told)] = [
        (at, s) for at, s in circle.screen.secrets if s and s.kind == "pick" and s.detail
    ]
    assert told.detail.startswith("Ann picked Dee")
    assert at > circle.of("ask", "pass.pick")[-1]["t"]


def test_a_forbidden_pick_draws_no_nudge_that_would_mark_its_player():
    assert game({"pass.pick": ["Ann"]}, PASS).play().records == game({}, PASS).play().records


@pytest.mark.parametrize(("then", "dead"), [("1", [4]), ("4", [4]), ("6", [4, 6])])
def test_a_spoken_change_never_leaves_the_first_pick_standing(then, dead):
    script = {"pass.pick": ["Dee", *"00000", whispers("5", then)]}
    circle = game(script, PASS, until=DAY_TWO, ears=True).play()
    assert [seat for seat, _ in circle.deaths()] == dead


def test_a_late_key_does_not_become_the_next_players_pick():
    def late(circle):
        circle.key("0")
        circle.key("Dee", after=9)

    script = {"pass.pick": ["Dee", late, *[None] * 4]}
    circle = game(script, PASS, "rules.investigator=false", roles={1: "mafia", 3: "healer"})
    assert circle.play().deaths() == [(4, "killed")]


def test_a_number_begun_during_the_hand_over_is_not_cut_in_two():
    def early_twelve(circle):
        circle.key("0")
        for after, char in ((10, "1"), (11.5, "2"), (12, "\n")):
            circle.clock.schedule(circle.clock.now() + after, Key(char))

    script = {"pass.pick": [early_twelve, None], "setup.mafia": ["1"]}
    settings = (PASS, "rules.investigator=false", "rules.healer=false")
    circle = game(script, *settings, roles={2: "mafia"}, players="12").play()
    assert circle.deaths() == [(12, "killed")]


def test_star_calls_the_roll_for_whoever_has_the_keypad():
    circle = game({"pass.pick": ["*", "Dee"]}, PASS).play()
    assert "Fay is 6" in circle.said("roll.living")[0]
    assert circle.deaths() == [(4, "killed")]


def test_after_a_pause_the_keypad_goes_on_from_where_it_was():
    circle = game({"pass.pick": ["Dee", "0", "/"]}, PASS).play()
    assert " ".join(passed_to(circle)) == "Ann Bob Cal Cal Dee Eve Fay"
    assert not circle.said("pause.night")
    assert circle.deaths() == [(4, "killed")]


def test_a_pause_between_pick_and_code_keeps_the_pick():
    script = {"pass.pick": ["0", "Ann"], "pass.code": ["1", "/", "2"]}
    circle = game(script, PASS, "nod=code").play()
    assert len(circle.of("ask", "pass.pick")) == 6
    assert spoken_numbers(circle)[1] == 2


def test_a_pick_from_before_a_pause_can_still_be_taken_back():
    assert game({"pass.pick": [keys("Dee", "/"), "0"]}, PASS).play().deaths() == []


def test_a_nod_that_the_speaker_lost_is_given_again():
    def give_code(circle):
        circle.key("1")
        speaker_lost_for(30, after=8.2)(circle)

    script = {"pass.pick": ["0", "Ann"], "pass.code": ["1", give_code]}
    assert spoken_numbers(game(script, PASS, "nod=code").play())[1:3] == [1, 1]


def test_phones_pick_at_once_and_the_keypad_goes_round_the_rest():
    phones = FakePhones((1, 2, 3, 4))
    circle = game({"phones.pick": [taps({1: 4, 2: 1, 3: 5, 4: 1})]}, phones=phones).play()
    assert passed_to(circle) == ["Eve", "Fay"]
    assert [phones.handsets[seat].note.headline for seat in (1, 2, 3, 4)] == ["", "YES", "", ""]
    assert circle.deaths() == [(4, "killed")]


def test_a_mafioso_with_a_flat_phone_gets_the_keypad_and_is_waited_for_only_once():
    others = taps(dict.fromkeys(range(2, 7), 0))
    script = {"phones.pick": [others, *[None] * 3, others], "pass.pick": ["0", "Dee"]}
    circle = game(script, phones=FakePhones(EVERYONE), until=DAY_TWO).play()
    assert passed_to(circle) == ["Ann", "Ann"]
    assert len(circle.of("ask", "phones.pick")) == 4 + 1
    assert circle.deaths() == [(4, "killed")]


def test_a_forbidden_tap_does_not_send_the_keypad_to_its_player():
    script = {"phones.pick": [taps(dict.fromkeys(EVERYONE, 1)), *[None] * 3]}
    assert passed_to(game(script, phones=FakePhones(EVERYONE)).play()) == []
