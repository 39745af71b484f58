"""A secret turn: whole beats of equal length, in which nothing that is keyed makes a sound."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from voice_narrator.devices import MORE_TIME, PAUSE, REPEAT
from voice_narrator.host import question as q
from voice_narrator.host.host import Host
from voice_narrator.host.interruptions import Rewind, pause
from voice_narrator.host.question import Answer, Question


class Halted(Exception):
    """The night cannot go on just now. It starts again from "eyes shut"."""

    def __init__(self, *, paused: bool) -> None:
        self.paused = paused


def run_beats(
    host: Host,
    question: Question,
    take: Callable[[Answer], None],
    ready: Callable[[], bool],
    *,
    at_least: int = 1,
    extra: int = 0,
    nudge: str = "night.nudge",
) -> int:
    """Listen to the question just posed until `ready` at a beat's end. Returns the beats needed."""
    night, desk = host.settings.night, host.desk
    most = extra + night.max_beats
    if night.pace == "fixed":
        at_least = most = extra + min(night.fixed_beats, night.max_beats)
    needed = 1
    desk.begin(question)
    try:
        for beat in count(1):
            keys = _one_beat(host, take, ready)
            # Written by the living and the dead alike, so a full disk fails both at this point.
            host.game.mark("beat")
            # A turn can be said again only when the room knows who has the keypad.
            repeats = REPEAT in keys and bool(question.asked_of) and night.pace != "fixed"
            if not ready() or repeats or MORE_TIME in keys:
                needed = min(most, beat + 1)
            if beat >= min(most, max(at_least, needed)):
                host.step_ran_out = beat == most > 1 and night.pace != "fixed"
                break
            if repeats:
                host.stage.say("roll.living", names=host.roll(host.state.living))
            else:
                host.stage.say(nudge)
            host.stage.stop_reading_time()
    finally:
        desk.end()
    return needed


def _one_beat(host: Host, take: Callable[[Answer], None], ready: Callable[[], bool]) -> list[str]:
    """Returns every answer that came."""
    desk, keys = host.desk, list[str]()

    def note(answer: Answer) -> None:
        keys.append(answer.key)
        if answer.key == PAUSE:
            raise Halted(paused=True)
        if answer.key == q.DEVICE_CHANGED:
            check_devices(host)
        else:
            take(answer)

    while answer := desk.while_speaking():
        note(answer)
    until = host.stage.clock.now() + host.settings.night.beat_seconds
    desk.open(until)
    while answer := desk.wait(until):
        note(answer)
        ends_ask = ready() if answer.phone else answer.key not in (q.DEVICE_CHANGED, q.UNSURE)
        if desk.piped and ends_ask:
            break
    desk.rest()
    return keys


def check_devices(host: Host) -> None:
    """Nobody reads with shut eyes, and a pick that cannot be given must not pass in silence."""
    if host.stage.speaker_lapsed or not host.desk.can_answer():
        raise Halted(paused=False)


@contextmanager
def in_the_dark(host: Host, *, eyes_open: bool = False) -> Iterator[None]:
    """Runs secret turns under the night sound. After a halt, the script starts them over."""
    stage = host.stage
    try:
        _wait_for_devices(host)
        stage.night_sound(host.settings.night.sound)
        yield
        stage.settle()
        check_devices(host)
    except Halted as halt:
        stage.screen.show_secret(None)
        if halt.paused:
            if not eyes_open:
                stage.say("pause.night")
            stage.hold(2)  # for hands to leave the keys, which the menu would answer aloud
            stage.night_sound(False)
            stage.say("pause.asked")
            host.desk.drop_typed()
            pause(host)
        raise Rewind from None
    # A late minus would be answered aloud by day, and show that its role is alive.
    host.desk.drop_typed()


def _wait_for_devices(host: Host) -> None:
    stage, desk = host.stage, host.desk
    stage.settle()
    if _hindered(host):
        stage.say("night.waits")
        desk.begin(Question("night.waits", (), mode="talk"))
    while _hindered(host):
        answer = desk.wait(None)
        if answer and answer.key == PAUSE:
            # Going on from the menu is the table's choice to play without the speaker.
            pause(host)
            break
    stage.speaker_lapsed = False


def _hindered(host: Host) -> bool:
    return "speaker" in host.stage.broken or not host.desk.can_answer()
