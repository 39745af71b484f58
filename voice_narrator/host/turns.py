"""The steps of a night turn. Each sounds the same whether or not anyone is there to take it."""

from collections.abc import Callable

from voice_narrator.devices import UNDO, WHICH, Secret
from voice_narrator.host import question as q
from voice_narrator.host.asking import pose
from voice_narrator.host.beats import check_devices, run_beats
from voice_narrator.host.host import Host
from voice_narrator.host.phrases import Slot
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules.events import Nod

_NOD_SECONDS = 3.0
_READ_BACK = {
    q.WRONG: "Not understood.",
    q.UNSURE: "Not sure. Once more.",
    q.BARRED: "That player is out.",
    WHICH: "Which one? Give the seat number.",
    UNDO: "Cleared. Once more.",
}
NOT_ALLOWED = "Not allowed. Pick again."


def pick_question(host: Host, cue: str, *, truce: bool = False, **slots: Slot) -> Question:
    party, state = host.party, host.state
    living = party.choices(state.living)
    dead = party.choices(grave.seat for grave in state.graveyard)
    options, barred = ((), living + dead) if truce else (living, dead)
    return Question(
        cue, (*options, q.PASS), slots, barred, hint="seat", secret=True, phones=frozenset()
    )


def pose_at_night(host: Host, question: Question, *, hint: bool = True) -> None:
    # Only public things may end the hints: a pick that worked would show a living role.
    check_devices(host)
    is_new = host.nights_hosted <= 1 or not host.desk.answered["seat"]
    pose(host, question, hinted=hint and is_new)


def secret_step(
    host: Host,
    question: Question,
    take: Callable[[Answer], str],
    shown: Callable[[], str],
    ready: Callable[[], bool],
    *,
    at_least: int = 1,
    extra: int = 0,
    nudge: str = "night.nudge",
) -> int:
    """Run the beats with what is `shown` on the screen, above the remark that `take` returns."""
    screen = host.stage.screen

    def show(headline: str, remark: str = "") -> None:
        if host.has_screen:
            screen.show_secret(Secret("pick", headline, remark))

    def take_and_show(answer: Answer) -> None:
        remark = take(answer) or _READ_BACK.get(answer.key, "")
        show(shown(), remark)

    host.desk.on_secret_typing = lambda typed: show(f"{typed}_" if typed else shown())
    show(shown(), take(Answer(q.SILENCE)))
    try:
        return run_beats(
            host, question, take_and_show, ready, at_least=at_least, extra=extra, nudge=nudge
        )
    finally:
        host.desk.on_secret_typing = lambda typed: None
        screen.show_secret(None)


def unhurried_beats(host: Host) -> int:
    """Enough for nearly anyone, so that the length of a turn does not point at a slow player."""
    night = host.settings.night
    return 1 if host.desk.piped else min(night.mafia_beats, night.max_beats)


def paced_step(
    host: Host,
    question: Question,
    take: Callable[[Answer], str],
    shown: Callable[[], str],
    ready: Callable[[], bool],
    *,
    cover: bool,
) -> None:
    """A sleeping role's step. Under `cover` nobody needs any time, and the pace pretends to."""
    pace, cue, chance = host.pace, question.cue, host.draws.cover
    pretended = pace.draw(cue, chance) if cover else 1
    # Whoever writes a file of keys must be able to count the lines that a turn takes.
    padding = 1 if host.desk.piped else pace.padding(cue, chance)
    needed = secret_step(host, question, take, shown, ready, at_least=max(pretended, padding))
    # Written for the dead too: the wait for the disk would otherwise tell them apart.
    remember_beats(host, cue, pretended if cover else needed)


def remember_beats(host: Host, cue: str, beats: int) -> None:
    host.pace.needed(cue, beats)
    host.game.mark(f"beats:{host.state.round}:{cue}", beats)


def pick_label(host: Host, seat: int | None) -> str:
    return "Pass" if seat is None else host.party.players[seat].name


def nod_card(host: Host, nod: Nod | None) -> Secret:
    if nod is None:
        return Secret("nod", "", "Nothing to tell")
    about = host.party.players[nod.about].name
    return Secret("nod", "YES" if nod.is_mafia else "NO", f"Is {about} Mafia?")


def give_nod(host: Host, nod: Nod | None, *, present: bool, holder: int | None = None) -> None:
    """`present` is whether a living investigator is there. `holder` has the keypad, eyes open."""
    stage, topic = host.stage, "pass" if holder else "investigator"
    check_devices(host)
    if host.nod == "code":
        mark = f"nod:{host.state.round}:{holder or 0}"
        # After a pause the number is only repeated: a second draw for the dead would differ.
        if mark not in host.game.marks:
            pick_ran_out = host.step_ran_out
            code = _take_code(host, f"{topic}.code", holder, present=present)
            # The code has no way to say "I heard nothing", which would then pass for an answer.
            if pick_ran_out or host.step_ran_out:
                stage.say("investigator.doubt")
            number = host.draws.cover.choice((1, 2))
            if present and code:
                number = code if nod and nod.is_mafia else 3 - code
            host.game.mark(mark, number)
        stage.say("investigator.nod", number=str(host.game.marks[mark]))
        return
    stage.say(f"{topic}.nod_{host.nod}")
    if host.nod == "screen":
        stage.screen.show_secret(nod_card(host, nod))
    elif lamp := host.lamp:
        answer = (nod.is_mafia if nod else None) if present else _decoy(host)
        stage.then(lambda: lamp.blink(answer))
    stage.hold(_NOD_SECONDS)
    stage.then(lambda: stage.screen.show_secret(None))


def _decoy(host: Host) -> bool:
    """A lamp can be glimpsed, so for nobody it says yes about as often as for an investigator."""
    state = host.state
    return host.draws.cover.randrange(len(state.living)) < state.rules.mafiosi(len(state.roles))


def _take_code(host: Host, cue: str, holder: int | None, *, present: bool) -> int | None:
    keys = (("1 or 2, Enter", "your secret number"),)
    question = Question(
        cue, q.numbers((1, 2)), secret=True, asked_of=holder, phones=frozenset(), keys=keys
    )
    code: int | None = None

    def take(answer: Answer) -> str:
        nonlocal code
        if answer.key == UNDO or question.offers(answer.key):
            code = answer.seat
        return ""

    def shown() -> str:
        return str(code or "")

    pose_at_night(host, question)
    host.desk.drop_typed()
    if holder:
        secret_step(host, question, take, shown, lambda: bool(code), nudge="pass.nudge")
    else:
        paced_step(
            host, question, take, shown, lambda: bool(code) or not present, cover=not present
        )
    return code
