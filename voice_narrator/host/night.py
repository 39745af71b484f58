"""The night, as the narrator's script."""

from dataclasses import replace

from voice_narrator.devices import UNDO
from voice_narrator.host import turns
from voice_narrator.host.beats import check_devices, in_the_dark, run_beats
from voice_narrator.host.host import Host
from voice_narrator.host.pass_night import pass_the_keypad
from voice_narrator.host.question import BARRED, MYSELF, Answer
from voice_narrator.rules import night
from voice_narrator.rules.commands import CloseTurn, Dawn, Pick
from voice_narrator.rules.roles import ROLES, Ability, Role

SECONDS_TO_SETTLE = 2.0


def run_night(host: Host) -> None:
    stage, state = host.stage, host.state
    host.nights_hosted += 1
    stage.enter("night", f"Night {state.round}")
    passing = host.settings.night.style == "pass" or bool(host.phone_seats & set(state.living))
    with in_the_dark(host, eyes_open=passing):
        if passing:
            pass_the_keypad(host)
        else:
            put_town_to_sleep(host)
            for role in night.called_roles(state):
                wake(host, role)
                _take_pick(host, role)
                if ROLES[role].ability is Ability.INSPECT:
                    nod = night.nod(host.state, role)
                    turns.give_nod(host, nod, present=bool(state.holders(role)))
                send_to_sleep(host, role)
    host.eyes_shut = False
    host.game.do(Dawn())


def put_town_to_sleep(host: Host) -> None:
    if host.eyes_shut:  # from claiming their cards
        host.eyes_shut = False
        host.stage.say("night.begins")
        return
    host.stage.effect("nightfall")
    host.stage.say("night.sleep")
    # Hard drumming drowns a whisper.
    if host.desk.may_whisper():
        host.stage.say("night.drum_softly")
    else:
        host.stage.say("night.drum")
        if host.desk.ears and host.nights_hosted <= 1:
            host.stage.say("night.drum_for_whispers")
    host.stage.hold(SECONDS_TO_SETTLE)


def wake(host: Host, role: Role) -> None:
    host.stage.then(lambda: check_devices(host))
    host.stage.say(f"{role}.wake")
    host.desk.drop_typed()


def send_to_sleep(host: Host, role: Role) -> None:
    host.stage.say(f"{role}.sleep")
    host.stage.hold(SECONDS_TO_SETTLE)


def _take_pick(host: Host, role: Role) -> None:
    game, truce = host.game, night.is_truce(host.state, role)
    question = turns.pick_question(host, f"{role}.pick", truce=truce)
    if ROLES[role].ability is Ability.SAVE:
        question = replace(question, unlisted=(MYSELF,))
    if role in host.state.closed_turns:
        host.stage.say("night.pick_stands")
        run_beats(host, question, lambda answer: None, lambda: True)
        return
    alive, allowed = bool(host.state.holders(role)), night.allowed_picks(host.state, role)
    picked = role in host.state.picks
    # A pick from before a pause needs no time, so that turn takes a dead role's.
    cover = not alive or picked

    def take(answer: Answer) -> str:
        nonlocal picked
        if alive and answer.key == MYSELF.key:
            answer = replace(answer, key=str(host.state.holders(role)[0]))
        is_forbidden = answer.seat is not None and answer.seat not in allowed
        if is_forbidden or answer.key == BARRED:
            # Whoever names another player no longer means the first.
            if answer.by_voice and picked:
                take(Answer(UNDO))
        elif alive and (answer.key == UNDO or question.offers(answer.key)):
            game.do(Pick(role, answer.seat))
            picked = answer.key != UNDO
        return turns.NOT_ALLOWED if is_forbidden else ""

    def shown() -> str:
        return turns.pick_label(host, host.state.picks[role]) if picked else ""

    if truce:
        host.stage.say("night.truce")
        turns.secret_step(host, question, take, shown, lambda: True)
    elif role is Role.MAFIA and turns.unhurried_beats(host) > 1:
        turns.pose_at_night(host, question)
        beats = turns.unhurried_beats(host)
        turns.secret_step(host, question, take, shown, lambda: picked, at_least=beats)
    else:
        turns.pose_at_night(host, question)
        turns.paced_step(host, question, take, shown, lambda: picked or not alive, cover=cover)
    game.do(CloseTurn(role))
