"""A night with eyes open. Every living player takes the same steps, and only the roles' count.

Phones answer all at once; then the keypad goes round everyone else.
"""

from dataclasses import replace

from voice_narrator.devices import UNDO, Secret
from voice_narrator.host import turns
from voice_narrator.host.beats import check_devices, run_beats
from voice_narrator.host.host import Host
from voice_narrator.host.question import BARRED, Answer
from voice_narrator.host.wishes import Wishes
from voice_narrator.rules import night
from voice_narrator.rules.commands import CloseTurn
from voice_narrator.rules.roles import ROLES, Ability, Role

_PHONE_NOD_SECONDS = 5
_HAND_OVER_SECONDS = 1.5


def pass_the_keypad(host: Host) -> None:
    stage, game, state = host.stage, host.game, host.state
    wishes = Wishes(host)
    on_phones = host.phone_seats & set(state.living)
    stage.effect("nightfall")
    stage.say("pass.begins")
    _say_who_picks_what(host)
    if on_phones and not _done(host, "passed", "phones"):
        _phones_together(host, on_phones, wishes)
    # A phone that stayed silent may be flat, so its player gets the keypad if there is one.
    excused = _tapped(host, state.round) | (frozenset() if host.desk.has_keys() else on_phones)
    waiting = [s for s in state.living if s not in excused and not _done(host, "passed", s)]
    if waiting and host.nights_hosted <= 1 and _anyone_inspects(host):
        stage.say(f"pass.about_{host.nod}")
    for seat in waiting:
        _keypad_turn(host, seat, wishes, hint=seat == waiting[0])
    if waiting:
        stage.say("pass.over")
    for role in night.called_roles(state):
        if role not in host.state.closed_turns:
            game.do(CloseTurn(role))


def _say_who_picks_what(host: Host) -> None:
    stage, state = host.stage, host.state
    truce = night.is_truce(state, Role.MAFIA)
    if host.nights_hosted <= 1:
        for role in (*night.called_roles(state), Role.TOWN):
            stage.say(f"pass.task.{role}")
    if truce:
        stage.say("night.truce")
    elif state.rules.mafiosi(len(state.roles)) > 1 and state.round <= 2:
        stage.say("pass.last_counts")


def _keypad_turn(host: Host, seat: int, wishes: Wishes, *, hint: bool) -> None:
    host.stage.say("pass.hand_over", name=host.party.name(seat))
    host.stage.hold(_HAND_OVER_SECONDS)
    if not _done(host, "picked", seat):
        _keypad_pick(host, seat, wishes, hint=hint)
        _finish(host, "picked", seat)
    if _anyone_inspects(host):
        present = _inspects(host.state.roles[seat])
        turns.give_nod(host, wishes.nod(seat), present=present, holder=seat)
        # A nod that the speaker lost is given again.
        host.stage.settle()
        check_devices(host)
    _finish(host, "passed", seat)


def _keypad_pick(host: Host, seat: int, wishes: Wishes, *, hint: bool) -> None:
    question = turns.pick_question(host, "pass.pick", name=host.party.name(seat))
    question = replace(question, asked_of=seat)
    answered = False

    def take(answer: Answer) -> str:
        nonlocal answered
        if answer.key == BARRED and answer.by_voice and answered:
            take(Answer(UNDO))
        if answer.key != UNDO and not question.offers(answer.key):
            return ""
        # A forbidden pick ends the turn too: a nudge would tell the room who has a role.
        answered = answer.key != UNDO
        if wishes.take(seat, answer):
            return wishes.remark(seat)
        if answer.by_voice:
            wishes.take(seat, Answer(UNDO))
        return turns.NOT_ALLOWED

    def shown() -> str:
        # Until this player has keyed something, the last one may still be looking.
        return wishes.label(seat) if answered else ""

    turns.pose_at_night(host, question, hint=hint)
    host.desk.drop_typed(keep_unfinished=True)
    turns.secret_step(host, question, take, shown, lambda: answered, nudge="pass.nudge")


def _phones_together(host: Host, seats: frozenset[int], wishes: Wishes) -> None:
    stage = host.stage
    if not _done(host, "picked", "phones"):
        tapped = _phone_picks(host, seats, wishes)
        check_devices(host)
        host.game.mark(f"picked:{host.state.round}:phones", [*sorted(tapped)])
    for seat in seats:
        # A silent phone's player may yet pick at the keypad, and is owed one answer, not two.
        final = seat in _tapped(host, host.state.round)
        nod = turns.nod_card(host, wishes.nod(seat) if final else None)
        stage.hand(seat, note=nod if _anyone_inspects(host) else None)
    stage.show()
    if _anyone_inspects(host):
        stage.say("phones.nod")
        stage.hold(_PHONE_NOD_SECONDS)
        stage.settle()
    _finish(host, "passed", "phones")


def _phone_picks(host: Host, seats: frozenset[int], wishes: Wishes) -> set[int]:
    """Returns the seats that tapped anything at all."""
    stage = host.stage
    question = replace(turns.pick_question(host, "phones.pick"), phones=seats, hint=None)
    tapped, refused = {seat for seat in seats if seat in wishes.named}, set[int]()
    # Last night's flat phones are not waited for again, since the keypad will come to them.
    last_night = _tapped(host, host.state.round - 1)
    awaited = seats & last_night if last_night and host.desk.has_keys() else seats

    def read_back() -> None:
        for seat in seats:
            remark = turns.NOT_ALLOWED if seat in refused else wishes.remark(seat)
            stage.hand(seat, note=Secret("pick", wishes.label(seat), remark))
        stage.show()

    def take(answer: Answer) -> None:
        if answer.phone is not None:
            tapped.add(answer.phone)
            refused.discard(answer.phone)
            if not wishes.take(answer.phone, answer):
                refused.add(answer.phone)
            read_back()

    turns.pose_at_night(host, question)
    read_back()
    run_beats(
        host, question, take, lambda: awaited | tapped <= wishes.named.keys(), nudge="phones.nudge"
    )
    return tapped


def _tapped(host: Host, in_round: int) -> frozenset[int]:
    seats = host.game.marks.get(f"picked:{in_round}:phones")
    return frozenset(s for s in host.state.living if isinstance(seats, list) and s in seats)


def _done(host: Host, step: str, who: int | str) -> bool:
    return f"{step}:{host.state.round}:{who}" in host.game.marks


def _finish(host: Host, step: str, who: int | str) -> None:
    host.game.mark(f"{step}:{host.state.round}:{who}")


def _anyone_inspects(host: Host) -> bool:
    return any(map(_inspects, night.called_roles(host.state)))


def _inspects(role: Role) -> bool:
    return ROLES[role].ability is Ability.INSPECT
