import pytest

from tests.host.nights import game, keys, shown
from voice_narrator.rules.roles import Role

NO_SCREEN = "screen=false"
CLAIMS = {
    "mafia.claim": [keys("4", "4")],
    "investigator.claim": [keys("5", "5")],
    "healer.claim": [keys("6", "6")],
}


def dealt(script, *settings, **table):
    table = {"until": "mafia.pick", **table}
    return game(script, "deal=cards", *settings, roles=None, **table).play()


def special_seats(circle):
    return {seat: role for seat, role in circle.host.state.roles.items() if role is not Role.TOWN}


def test_each_role_gives_its_seat_twice_and_the_night_follows_with_eyes_still_shut():
    circle = dealt(CLAIMS, NO_SCREEN)
    assert special_seats(circle) == {4: "mafia", 5: "investigator", 6: "healer"}
    assert {ask["phase"] for ask in circle.of("ask") if ask["cue"].endswith(".claim")} == {"deal"}
    assert circle.cues().count("night.sleep") == 1


def test_a_screen_shows_the_claim_back_so_once_is_enough():
    script = {"mafia.claim": [keys("3", "4")], "investigator.claim": ["5"], "healer.claim": ["6"]}
    circle = dealt(script)
    assert special_seats(circle) == {4: "mafia", 5: "investigator", 6: "healer"}
    assert "Dee" in [secret.headline for secret in shown(circle, "pick")]


def test_a_seat_given_only_once_is_not_believed():
    circle = dealt({**CLAIMS, "mafia.claim": [keys("1", "4"), "4"]}, NO_SCREEN)
    assert special_seats(circle)[4] == "mafia"
    assert len(circle.said("claim.nudge_twice")) == 1


def test_several_mafiosi_each_give_their_own_seat():
    script = {**CLAIMS, "mafia.claim": [keys("1", "2", "1", "2")]}
    assert dealt(script, NO_SCREEN, "rules.mafia=2").host.state.holders(Role.MAFIA) == (1, 2)


def test_the_fifth_mafioso_is_a_jack():
    circle = dealt({}, "rules.mafia=5", players="12", until="cards.ready")
    assert (
        "4 Aces, one Jack, one King, one Queen and 5 number cards" in circle.said("cards.pull")[0]
    )


def test_repeat_gives_the_cards_again_and_an_apology_has_nobody_shuffle_again():
    script = {"cards.ready": ["*", lambda circle: circle.speak(None)]}
    circle = dealt(script, ears=True, until=("cards.ready", 3))
    assert circle.cues()[-9:] == [
        *("roll.living", "cards.pull", "cards.mafia", "cards.investigator", "cards.healer"),
        *("cards.shuffle", "cards.ready", "again.unsure", "cards.ready"),
    ]


def test_two_claims_on_one_seat_are_a_misdeal_and_the_new_deal_counts():
    script = {cue: [keys("1", "1"), *answers] for cue, answers in CLAIMS.items()}
    circle = dealt(script, NO_SCREEN)
    assert (len(circle.said("cards.misdeal")), len(circle.said("cards.pull"))) == (1, 2)
    assert special_seats(circle) == {4: "mafia", 5: "investigator", 6: "healer"}


def test_a_misdeal_sounds_the_same_whoever_clashed():
    def misdeal(*seats):
        script = {cue: [keys(seat, seat)] for cue, seat in zip(CLAIMS, seats, strict=True)}
        return dealt(script, NO_SCREEN, until=("cards.ready", 2)).records

    assert misdeal("1", "1", "2") == misdeal("3", "5", "5")


def test_a_role_that_never_answers_pauses_the_deal_and_the_cards_stay_in_hand():
    circle = dealt({**CLAIMS, "mafia.claim": [*[None] * 10, keys("4", "4")]}, NO_SCREEN)
    assert (len(circle.of("pause")), len(circle.said("cards.pull"))) == (1, 1)
    assert special_seats(circle)[4] == "mafia"


@pytest.mark.parametrize(("mafiosi", "cards"), [(1, "423144"), (2, "423141")])
def test_with_eyes_open_everybody_keys_a_card_and_only_a_gang_meets(mafiosi, cards):
    settings = ("night.style=pass", f"rules.mafia={mafiosi}")
    circle = dealt({"claim.card": list(cards)}, *settings, until="pass.pick")
    assert circle.host.state.holders(Role.MAFIA) == (4, 6)[:mafiosi]
    assert len(circle.said("mafia.meet")) == mafiosi - 1


def test_with_eyes_open_two_kings_are_a_misdeal():
    script = {"claim.card": list("223144" + "423144")}
    circle = dealt(script, "night.style=pass", until="pass.pick")
    assert len(circle.said("cards.misdeal")) == 1
    assert circle.host.state.holders(Role.INVESTIGATOR) == (2,)
