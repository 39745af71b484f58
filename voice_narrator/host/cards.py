"""Dealing with real cards. The narrator learns the roles from secret claims."""

from collections.abc import Iterator

from voice_narrator.devices import UNDO, Choice
from voice_narrator.host import question as q
from voice_narrator.host import turns
from voice_narrator.host.beats import Halted, in_the_dark
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask_unhurried, was_meant
from voice_narrator.host.night import put_town_to_sleep, send_to_sleep, wake
from voice_narrator.host.phrases import Line
from voice_narrator.host.polling import ask_in_secret, poll_phones
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules.night import called_roles
from voice_narrator.rules.roles import Role

_IN_HAND = "cards in hand"
_CARDS = {
    Role.MAFIA: Choice("1", ("Ace or Jack", "ace", "jack"), 1),
    Role.INVESTIGATOR: Choice("2", ("king",), 2),
    Role.HEALER: Choice("3", ("queen",), 3),
    Role.TOWN: Choice("4", ("number card",), 4),
}
_SUIT_SIZE = 4
_SECONDS_TO_FIND_CARDS = 600


def deal_by_cards(host: Host) -> dict[int, Role]:
    stage, game = host.stage, host.game
    passing = host.settings.night.style == "pass" or bool(host.phone_seats)
    while True:
        if not game.marks.get(_IN_HAND):
            _hand_out_cards(host)
            game.mark(_IN_HAND)
        roles = _claims_in_turn(host) if passing else _claims_asleep(host)
        if sorted(roles.values()) == sorted(host.state.rules.deck(len(host.state.living))):
            break
        game.mark(_IN_HAND, False)
        stage.night_sound(False)
        stage.say("cards.misdeal")
    host.eyes_shut = not passing
    if passing and list(roles.values()).count(Role.MAFIA) > 1:
        _mafia_meets(host)
    return roles


def _hand_out_cards(host: Host) -> None:
    instructions = tuple(_instructions(host))
    host.stage.say_each(instructions)
    ready = Question("cards.ready", (q.GO_ON,), hint="cards", background=instructions)
    grace = Timer(_SECONDS_TO_FIND_CARDS)  # that takes minutes, and nudges would only nag
    while True:
        answer = ask_unhurried(host, ready, grace)
        if was_meant(host, answer, "cards.confirm"):
            return


def _instructions(host: Host) -> Iterator[Line]:
    stage = host.stage
    deck = host.state.rules.deck(len(host.state.living))
    mafia = deck.count(Role.MAFIA)
    counts = {
        "ace": min(mafia, _SUIT_SIZE),
        "jack": max(0, mafia - _SUIT_SIZE),
        "king": deck.count(Role.INVESTIGATOR),
        "queen": deck.count(Role.HEALER),
        "number": deck.count(Role.TOWN),
    }
    cards = [
        stage.words(f"cards.{card}") if count == 1 else stage.words(f"cards.{card}s", count=count)
        for card, count in counts.items()
        if count
    ]
    yield "cards.pull", {"cards": stage.listed(cards)}
    yield "cards.mafia_with_jacks" if counts["jack"] else "cards.mafia", {}
    for role in (Role.INVESTIGATOR, Role.HEALER):
        if role in deck:
            yield f"cards.{role}", {}
    yield "cards.shuffle", {}


def _claims_asleep(host: Host) -> dict[int, Role]:
    """A seat claimed twice keeps one role, so the result falls short of the deck."""
    state = host.state
    roles = dict.fromkeys(state.living, Role.TOWN)
    with in_the_dark(host):
        put_town_to_sleep(host)
        for role in called_roles(state):
            wake(host, role)
            roles |= dict.fromkeys(_claim(host, role), role)
            send_to_sleep(host, role)
    return roles


def _claim(host: Host, role: Role) -> list[int]:
    state = host.state
    wanted = state.rules.deck(len(state.living)).count(role)
    times = 1 if host.has_screen else 2
    seats = host.party.choices(state.living)
    question = Question(f"{role}.claim", seats, hint="seat", secret=True, gathers=True)
    given: list[int] = []
    silent_beats = 0

    def take(answer: Answer) -> str:
        if answer.key == UNDO:
            given.clear()
        elif answer.seat:
            given.append(answer.seat)
        return ""

    def claimed() -> list[int]:
        latest_first = dict.fromkeys(reversed(given))
        return [seat for seat in latest_first if given.count(seat) >= times][:wanted]

    def shown() -> str:
        return ", ".join(turns.pick_label(host, seat) for seat in sorted(claimed()))

    def at_beats_end() -> bool:
        nonlocal silent_beats
        silent_beats += not given
        return len(claimed()) == wanted

    for _ in range(2):
        turns.pose_at_night(host, question)
        if times == 2:
            host.stage.say("claim.twice")
        turns.secret_step(
            host,
            question,
            take,
            shown,
            at_beats_end,
            at_least=turns.unhurried_beats(host),
            extra=wanted * times - 1,
            nudge="claim.nudge_twice" if times == 2 else "claim.nudge",
        )
        if len(claimed()) == wanted:
            # The wait for the first seat is what a pick would have taken.
            beats = min(silent_beats + 1, host.settings.night.max_beats)
            if role is not Role.MAFIA:
                turns.remember_beats(host, question.cue, beats)
            return claimed()
    if given:
        return claimed()
    raise Halted(paused=True)


def _claims_in_turn(host: Host) -> dict[int, Role]:
    state = host.state
    deck = state.rules.deck(len(state.living))
    options = tuple(card for role, card in _CARDS.items() if role in deck)
    by_key = {card.key: role for role, card in _CARDS.items()}
    keys = q.keys_for(options)
    roles: dict[int, Role] = {}

    def take(seat: int, key: str) -> None:
        roles[seat] = by_key[key]

    rest = poll_phones(host, Question("claim.phones", options), state.living, take)
    which = Question("claim.card", options, keys=keys, background=(("claim.in_turn", {}),))
    if rest:
        host.stage.expect_to_call("claim.card", [host.party.name(seat) for seat in rest])
        host.stage.say_each(which.background)
    for seat in rest:
        take(seat, ask_in_secret(host, which, seat))
    return roles


def _mafia_meets(host: Host) -> None:
    host.stage.night_sound(host.settings.night.sound)
    put_town_to_sleep(host)
    host.stage.say("mafia.meet")
    host.stage.hold(5)
    send_to_sleep(host, Role.MAFIA)
    host.stage.say("claim.over")
