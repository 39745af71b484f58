"""Giving out the roles by screen and by phone, and rehearsing the nod."""

from voice_narrator.devices import Choice, Secret
from voice_narrator.host import question as q
from voice_narrator.host.cards import deal_by_cards
from voice_narrator.host.host import Host
from voice_narrator.host.interruptions import ask, ask_to_be_sure
from voice_narrator.host.phrases import Line
from voice_narrator.host.polling import poll_phones
from voice_narrator.host.question import Question
from voice_narrator.rules.commands import Deal
from voice_narrator.rules.roles import Role
from voice_narrator.rules.state import Step

DEALT = "dealt"
_SHOW = Choice("1", ("show", "yes"), 1)
_HIDE = Choice("0", ("hide", "no", "done"), 0)
_SEEN = Choice("1", ("I know my role",), 1)
_TASKS = {
    Role.MAFIA: "Each night, pick a victim.",
    Role.INVESTIGATOR: "Each night, check one player.",
    Role.HEALER: "Each night, save one player.",
    Role.TOWN: "Find the Mafia, and vote them out.",
}


def run_deal(host: Host) -> None:
    game = host.game
    host.stage.enter("deal", "The deal")
    if host.state.step is Step.DEAL:
        _rehearse_nod(host)
        if _by_cards(host):
            game.mark("cards")
            game.do(Deal(deal_by_cards(host)))
        else:
            seats = host.state.living
            deck = host.state.rules.deck(len(seats))
            host.draws.deal.shuffle(deck)
            game.mark("cards", False)
            game.do(Deal(dict(zip(seats, deck, strict=True))))
    hand_out_roles(host)
    if not game.marks.get("cards"):
        _show_roles(host)
    game.mark(DEALT)


def hand_out_roles(host: Host) -> None:
    for seat in host.phone_seats & host.state.roles.keys():
        host.stage.hand(seat, role=_role_card(host, seat))


def _by_cards(host: Host) -> bool:
    if host.settings.deal != "auto":
        return host.settings.deal == "cards"
    return not host.has_screen and not host.phone_seats >= set(host.state.living)


def _show_roles(host: Host) -> None:
    game = host.game
    unseen = [seat for seat in host.state.living if f"seen:{seat}" not in game.marks]
    on_phones = Question("deal.phones", (_SEEN,))
    unseen = poll_phones(host, on_phones, unseen, lambda seat, key: game.mark(f"seen:{seat}"))
    if not host.has_screen and host.settings.deal != "screen":
        unseen = [seat for seat in unseen if seat not in host.phone_seats]
    if unseen:
        host.stage.expect_to_call("deal.show", [host.party.name(seat) for seat in unseen])
        host.stage.say("deal.screen")
    for seat in unseen:
        ask_to_be_sure(host, _looking(host, "deal.show", _SHOW, seat))
        host.stage.screen.show_secret(_role_card(host, seat))
        try:
            ask(host, _looking(host, "deal.hide", _HIDE, seat))
        finally:
            host.stage.screen.show_secret(None)
        game.mark(f"seen:{seat}")


def _looking(host: Host, cue: str, option: Choice, seat: int) -> Question:
    return Question(
        cue,
        (option,),
        {"name": host.party.name(seat)},
        hint="key",
        secret=True,
        # Hiding can never be too early.
        drops_early_keys=option is _SHOW,
        asked_of=seat,
        phones=frozenset(),
        keys=q.keys_for([option]),
    )


def _role_card(host: Host, seat: int) -> Secret:
    card, players = host.state.card(seat), host.party.players
    partners = ", ".join(players[partner].name for partner in card.partners)
    with_whom = f" You are with {partners}." if partners else ""
    return Secret("role", host.role_name(card.role), _TASKS[card.role] + with_whom)


def _rehearse_nod(host: Host) -> None:
    stage = host.stage
    needs_keypad = not host.phone_seats >= set(host.state.living)
    if host.nod_rehearsed or not host.state.rules.investigator or not needs_keypad:
        return
    if host.nod == "code":
        how: tuple[Line, ...] = (("rehearsal.code", {}),)
        stage.say_each(how)
        practice = Question("rehearsal.try", q.numbers((1, 2)), hint="number", background=how)
        code = ask(host, practice).key
        stage.say("rehearsal.meaning", same=code, other=3 - int(code))
    elif host.nod == "light" and (lamp := host.lamp):
        stage.say("rehearsal.light_yes")
        stage.then(lambda: lamp.blink(True))
        stage.hold(3)
        stage.say("rehearsal.light_no")
        stage.then(lambda: lamp.blink(False))
        stage.hold(3)
    host.nod_rehearsed = True
