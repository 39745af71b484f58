"""Putting a question with eyes open: hints, second tries, nudges and timers."""

from collections.abc import Callable

from voice_narrator.devices import MORE_TIME, PAUSE, REPEAT, UNDO, WHICH
from voice_narrator.host import question as q
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.phrases import joined
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules.state import Step
from voice_narrator.stories.telling import Telling

PATIENCE_SECONDS = 25.0
NUDGES = 2
MORE_SECONDS = 30
_ANSWERS_THAT_SHOW_KNOWING = 2
_APOLOGIES = 2  # beyond these, what was not understood is probably chatter
_QUIETEST, _VOLUME_STEP = 0.1, 0.15
_REFUSALS = {q.WRONG: "again.wrong", q.BARRED: "again.barred", WHICH: "again.which"}

Sieve = Callable[[Answer], bool]  # False keeps the ask open


def pose(host: Host, question: Question, *, hinted: bool | None = None) -> None:
    """Say the question, and which key answers it until the table has shown that it knows."""
    teller, desk = host.stage.teller, host.desk
    parts = [teller.prompt(question.cue, **question.slots)]
    desk.wording = parts[0].text
    if hinted is None:
        hinted = desk.answered[question.hint] < _ANSWERS_THAT_SHOW_KNOWING
    if question.hint and hinted:
        way = "voice" if desk.is_voice_only() else "keys"
        parts.append(teller.prompt(f"hint.{question.hint}.{way}"))
    line = joined(parts, " ")
    host.stage.tell(question.cue, Telling(line.text, line.spoken or line.text))


def put(
    host: Host,
    question: Question,
    timer: Timer | None = None,
    sieve: Sieve | None = None,
    *,
    shown: bool = True,
) -> Answer:
    """An option, or else UNDO, PAUSE, TIME_UP (with a timer) or SILENCE (without one)."""
    stage, desk = host.stage, host.desk
    nudges = apologies = 0
    broke_in = False  # unasked, so somebody may have answered over the narrator

    def matters(answer: Answer) -> bool:
        if answer.key == q.UNSURE:
            return apologies < _APOLOGIES and not desk.only_chats()
        return sieve(answer) if sieve else True

    pose(host, question)
    while True:
        time, unheard = timer or Timer(PATIENCE_SECONDS), "speaker" in stage.broken
        timed = shown and timer is not None
        answer = listen(host, question, time, matters, shown=timed, keeps_keys=broke_in)
        key = answer.key
        broke_in = key in (q.UNSURE, q.TIME_UP)
        if question.offers(key) or key in (q.TEXT, q.JOINED):
            desk.note_public(answer)
            return answer
        if key in (UNDO, PAUSE) or (key == q.TIME_UP and timer):
            return answer
        if key == MORE_TIME:
            if timer:
                timer.left += MORE_SECONDS
            nudges = 0
            stage.say("more_time")
            continue
        if key == q.TIME_UP:
            nudges += 1
            if nudges > NUDGES:
                return Answer(q.SILENCE)
            stage.say("day.nudge")
        elif key in (q.LOUDER, q.QUIETER):
            step_volume(host, key)
        elif key == REPEAT or (unheard and "speaker" not in stage.broken):
            _call_the_roll(host)
            stage.say_each(question.background)
        elif key == q.UNSURE:
            apologies += 1
            stage.say("again.unsure")
        elif key == WHICH and question.mode == "talk":  # where a bare number is only talk
            stage.say("again.which_accused")
        elif key in _REFUSALS:
            stage.say(_REFUSALS[key])
        pose(host, question, hinted=True if key in (q.WRONG, q.TIME_UP, REPEAT) else None)


def listen(
    host: Host,
    question: Question,
    time: Timer | None,
    matters: Sieve,
    *,
    shown: bool = False,
    keeps_keys: bool = False,
) -> Answer:
    """One ask, for the line that is being spoken."""
    stage, desk = host.stage, host.desk
    if question.takes_type_ahead:
        desk.drop_bare_enters()
    elif not keeps_keys:
        desk.drop_typed(keep_unfinished=not question.drops_early_keys)
    desk.begin(question)
    try:
        answer = desk.while_speaking()
        while answer and not matters(answer):
            answer = desk.while_speaking()
        until = stage.clock.now() + time.left if time else None
        if answer:
            stage.hush()
        desk.open(until, answered=answer is not None)
        if shown and not desk.piped:
            stage.show(timer_ends=until)
        while answer is None:
            heard = desk.wait(until) or desk.let_typing_end() or Answer(q.TIME_UP)
            answer = heard if heard.key == q.TIME_UP or matters(heard) else None
        if time and until is not None and not desk.piped:
            time.left = max(0.0, until - stage.clock.now())
        return answer
    finally:
        desk.end()


def set_volume(host: Host, volume: float) -> None:
    host.volume = min(1.0, max(_QUIETEST, volume))
    host.stage.voice.set_volume(host.volume)
    host.stage.say("volume.set")


def step_volume(host: Host, key: str) -> None:
    set_volume(host, host.volume + (_VOLUME_STEP if key == q.LOUDER else -_VOLUME_STEP))


def _call_the_roll(host: Host) -> None:
    in_game = host.playing and host.state.step is not Step.OVER
    if seats := host.state.living if in_game else sorted(host.party.players):
        host.stage.say("roll.living", names=host.roll(seats))
