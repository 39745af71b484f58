"""The day: discussion, the accusation, and dusk."""

from dataclasses import replace

from voice_narrator.devices import DONE, Choice
from voice_narrator.host import question as q
from voice_narrator.host.ghost import ask_a_ghost
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask, was_meant
from voice_narrator.host.question import Answer, Question
from voice_narrator.host.trial import hold_trial, let_them_talk
from voice_narrator.rules.commands import Accuse, CallAccuser, EndDay, Nightfall
from voice_narrator.rules.day import due_accusers

_DUSK_SECONDS = 10
_SECONDS_TO_OWN_UP = 20


def run_day(host: Host) -> None:
    """The next piece of the day's business."""
    state = host.state
    host.stage.enter("day", f"Day {state.round}")
    if state.trial:
        hold_trial(host, state.trial)
    elif state.rules.accuser == "floor":
        _open_floor(host)
    elif state.accuser is None:
        let_them_talk(host, Question("day.discuss", (q.GO_ON,)), host.discussion)
        host.game.do(CallAccuser(host.draws.public.choice(due_accusers(state))))
    else:
        _hear_accuser(host, state.accuser)


def run_dusk(host: Host) -> None:
    """The last moment at which the day can be undone."""
    stage = host.stage
    stage.enter("day", f"Day {host.state.round}")
    # A table that has been silent all day must not be played on to a draw.
    anyone_here = host.desk.answered.total() > host.answers_at_dawn
    if anyone_here:
        ask_a_ghost(host)
    if not host.has_screen and any(player.named for player in host.party.players.values()):
        stage.say("roll.living", names=host.roll(host.state.living))
    dusk = Question("day.dusk", (q.GO_ON,), hint="go_on")
    ask(host, dusk, Timer(_DUSK_SECONDS) if anyone_here else None)
    stage.pick_up_edits()
    host.game.do(Nightfall())


def _hear_accuser(host: Host, accuser: int) -> None:
    name = host.party.name(accuser)
    question = _about_a_seat(host, "day.accuser", but={accuser}, otherwise=q.PASS)
    question = replace(
        question, slots={"accuser": name}, asked_of=accuser, phones=frozenset({accuser})
    )
    answer = ask(host, question)
    if answer.seat is None:
        if was_meant(host, answer, "day.confirm_pass"):
            host.game.do(EndDay())
            host.stage.say("day.no_trial")
    elif _accusation_was_meant(host, answer, answer.seat):
        host.game.do(Accuse(accuser, answer.seat))


def _open_floor(host: Host) -> None:
    state = host.state
    cue = "day.floor_again" if state.tried else "day.floor"
    question = _about_a_seat(host, cue, but=set(state.tried), otherwise=q.GO_ON)
    question = replace(question, options=(*question.options, q.PASS), hint="floor")
    answer = Answer(DONE)
    if not state.tried >= set(state.living):
        answer = let_them_talk(host, question, host.discussion)
    if answer.seat is None:
        host.game.do(EndDay())
        host.stage.say("day.no_trial")
    elif accuser := _who_accuses(host, answer.seat, answer):
        host.game.do(Accuse(accuser, answer.seat))


def _who_accuses(host: Host, accused: int, accusation: Answer) -> int | None:
    if accusation.phone is not None:
        return accusation.phone if accusation.phone != accused else None
    if not _accusation_was_meant(host, accusation, accused):
        return None
    question = _about_a_seat(host, "day.who_accuses", but={accused}, otherwise=q.PASS)
    question = replace(question, slots={"accused": host.party.name(accused)}, phones=frozenset())
    return ask(host, question, Timer(_SECONDS_TO_OWN_UP), shown=False).seat


def _accusation_was_meant(host: Host, answer: Answer, accused: int) -> bool:
    return was_meant(host, answer, "day.confirm_accused", accused=host.party.name(accused))


def _about_a_seat(host: Host, cue: str, *, but: set[int], otherwise: Choice) -> Question:
    party = host.party
    offered = [seat for seat in host.state.living if seat not in but]
    barred = party.choices(seat for seat in party.players if seat not in offered)
    return Question(cue, (*party.choices(offered), otherwise), barred=barred, hint="seat")
