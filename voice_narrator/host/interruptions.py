"""What may break into any question: undo, the pause menu, and a player leaving."""

from dataclasses import replace

from voice_narrator.devices import DONE, PAUSE, UNDO, Choice
from voice_narrator.host import question as q
from voice_narrator.host.asking import Sieve, listen, pose, put, set_volume, step_volume
from voice_narrator.host.desk import Stop
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.journal import Undo
from voice_narrator.host.phrases import Slot, joined
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules import commands
from voice_narrator.rules.state import Step
from voice_narrator.rules.undo import undoable

_GO_ON = Choice("1", ("go on", "continue"), 1)
_LEAVE = Choice("2", ("player leaves", "leave"), 2)
_VOLUME = Choice("3", ("volume",), 3)
_STOP = Choice("4", ("stop",), 4)
_UNDO = Choice("5", ("undo",), 5)  # a presenter remote has no minus key
_SHUT_DOWN = Choice("9", ("shut down",), 9)
_CONFIRM_SECONDS = 15
_MENU_SECONDS = 30
_ONCE_MORE_SECONDS = 8
_SECONDS_AFTER_UNDO = 30
_UNDOES: dict[type[commands.Command], str] = {
    commands.CallAccuser: "undo.discussion",
    commands.EndDay: "undo.discussion",
    commands.Accuse: "undo.accusation",
    commands.CountHands: "undo.vote",
    commands.CountBallots: "undo.vote",
    commands.CastBallot: "undo.ballot",
    commands.Leave: "undo.leaving",
}


class Rewind(Exception):
    """The game has changed under the script, which must look again at where things stand."""


def ask(
    host: Host,
    question: Question,
    timer: Timer | None = None,
    sieve: Sieve | None = None,
    *,
    shown: bool = True,
) -> Answer:
    """One of the options, or TIME_UP when there is a timer."""
    while True:
        answer = put(host, question, timer, sieve, shown=shown)
        if answer.key == UNDO:
            _undo(host)
        elif answer.key in (PAUSE, q.SILENCE):
            host.stage.screen.show_secret(None)
            host.stage.say("pause.asked" if answer.key == PAUSE else "pause.nobody")
            pause(host)
            if host.stage.scene.phase == "deal":
                raise Rewind
        else:
            return answer


def ask_unhurried(
    host: Host, question: Question, grace: Timer | None, sieve: Sieve | None = None
) -> Answer:
    """One of the options. The nudges begin only once the `grace` is spent."""
    answer = ask(host, question, grace, sieve, shown=False)
    return ask(host, question, sieve=sieve) if answer.key == q.TIME_UP else answer


def ask_to_be_sure(host: Host, question: Question) -> str:
    """For an answer that is never read back. Spoken, it may be anybody's, so it is asked twice."""
    once_more = replace(question, cue="again.to_be_sure", hint=None)
    while True:
        first = ask(host, question)
        if not first.by_voice:
            return first.key
        second = ask(host, once_more, Timer(_ONCE_MORE_SECONDS), shown=False)
        if second.key == first.key or (question.offers(second.key) and not second.by_voice):
            return second.key


def was_meant(host: Host, answer: Answer, cue: str, **slots: Slot) -> bool:
    """A key is believed. A word may be only overheard, so the table is asked."""
    return not answer.by_voice or confirmed(host, reading_back(host, answer, cue, **slots))


def reading_back(host: Host, answer: Answer, cue: str, **slots: Slot) -> Question:
    """For the answer just given, so that "yes, five" and "no, six" are understood."""
    return replace(q.yes_or_no(cue, **slots), read_back=host.desk.to_read_back(answer))


def declined(host: Host, offer: Question, check: str) -> bool:
    """For an offer whose refusal costs a game, so that a spoken no is checked."""
    while (answer := ask(host, offer)).key != q.YES.key:
        if was_meant(host, answer, check):
            return True
    return False


def confirmed(host: Host, question: Question) -> bool:
    """Anything but a yes leaves things as they were."""
    return put(host, question, Timer(_CONFIRM_SECONDS), shown=False).key == q.YES.key


def pause(host: Host) -> None:
    """The menu. Returns when the table wants to go on."""
    by_day = _by_day(host)
    offered = {_LEAVE: by_day, _UNDO: by_day, _SHUT_DOWN: host.can_shut_down}
    every = (_GO_ON, _LEAVE, _VOLUME, _STOP, _UNDO, _SHUT_DOWN)
    options = tuple(option for option in every if offered.get(option, True))
    host.eyes_shut = False
    keys = q.keys_for(options)
    words = host.stage.words
    items = [words(f"pause.item.{option.words[0].replace(' ', '_')}") for option in options]
    offer = joined(items, " ")
    menu = Question("pause.menu", (*options, Choice(DONE)), {"items": offer}, keys=keys)
    host.stage.record("pause")
    while True:
        key = _choose(host, menu)
        if key in (_GO_ON.key, DONE):
            host.stage.say("pause.over")
            return
        if key == _LEAVE.key:
            _player_leaves(host)
        elif key == _VOLUME.key:
            level = put(host, Question("volume.ask", q.numbers(range(1, 10)), hint="number")).seat
            if level:
                set_volume(host, level / 9)
        elif key == _STOP.key and confirmed(host, q.yes_or_no("stop.confirm")):
            raise Stop
        elif key in (_UNDO.key, UNDO):
            _undo(host)
        elif key == _SHUT_DOWN.key:
            offer_shut_down(host)
        elif key in (q.LOUDER, q.QUIETER):
            step_volume(host, key)


def offer_shut_down(host: Host) -> None:
    if confirmed(host, q.yes_or_no("shut_down.confirm")):
        raise Stop(shut_down=True)


def _choose(host: Host, menu: Question) -> str:
    """The menu is read once. Then the narrator keeps quiet, and takes no chatter for an answer."""

    def matters(answer: Answer) -> bool:
        return answer.key != q.UNSURE

    pose(host, menu)
    key = listen(host, menu, Timer(_MENU_SECONDS), matters).key
    if key != q.TIME_UP:
        return key
    if host.desk.ears:
        host.stage.say("pause.waiting")
    options = tuple(q.GO_ON if option.key == DONE else option for option in menu.options)
    return listen(host, replace(menu, options=options, mode="talk"), None, matters).key


def _undo(host: Host) -> None:
    stage = host.stage
    reach = undoable(host.game.history) if _by_day(host) else 0
    if not reach:
        stage.say("undo.nothing")
        return
    taken = [type(command) for command, _ in host.game.history[-reach:]]
    what = stage.words(_UNDOES.get(taken[-1]) or _UNDOES[taken[0]])
    if not confirmed(host, q.yes_or_no("undo.confirm", what=what)):
        return
    host.game.do(Undo(reach))
    host.discussion.left = max(host.discussion.left, _SECONDS_AFTER_UNDO)
    stage.record("undo", living=list(host.state.living))
    host.show_table()
    stage.say("undo.done", what=what)
    raise Rewind


def _player_leaves(host: Host) -> None:
    party, state = host.party, host.state
    dead = party.choices(grave.seat for grave in state.graveyard)
    who = Question("leave.who", (*party.choices(state.living), q.PASS), barred=dead, hint="seat")
    seat = put(host, who).seat
    if seat and confirmed(host, q.yes_or_no("leave.confirm", name=party.name(seat))):
        host.game.do(commands.Leave(seat))
        raise Rewind


def _by_day(host: Host) -> bool:
    return host.playing is not None and host.state.step in (Step.DAY, Step.DUSK)
