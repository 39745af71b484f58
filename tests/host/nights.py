"""Aids for the tests of the night. Ann is Mafia, Bob the Cop and Cal the Nurse."""

from types import SimpleNamespace

from tests.host.circle import Circle
from voice_narrator.devices import Health

ROLES = {1: "mafia", 2: "investigator", 3: "healer"}
TWO_MAFIOSI = {**ROLES, 6: "mafia"}
DAY_ONE, DAY_TWO = "day.discuss", ("day.discuss", 2)


def game(script, *settings, until=DAY_ONE, roles=ROLES, **table):
    return Circle(*settings, **table).with_script(script, roles=roles, until=until)


def keys(*lines):
    """Several lines in one beat, a second apart."""

    def press(circle):
        for second, line in enumerate(lines, start=1):
            circle.key(line, after=second)

    return press


def whispers(*heard):
    """Likewise by voice."""

    def speak(circle):
        for second, key in enumerate(heard, start=1):
            circle.speak(key, after=second)

    return speak


def speaker_lost_for(seconds, after=1):
    def lose(circle):
        now = circle.clock.now()
        circle.clock.schedule(now + after, Health("speaker", False))
        circle.clock.schedule(now + after + seconds, Health("speaker", True))

    return lose


def with_lamp(circle):
    circle.blinks, circle.host.nod_rehearsed = [], True
    circle.host.lamp = SimpleNamespace(blink=circle.blinks.append)
    return circle


def nights(circle):
    """Each night's records."""
    found, phase = [], None
    for record in circle.records:
        if record["phase"] == "night":
            found += [[]] * (phase != "night")
            found[-1].append(record)
        phase = record["phase"]
    return found


def steps(records):
    """What was said and asked, without the wording."""
    return [(record["type"], record.get("cue"), record.get("choices")) for record in records]


def shown(circle, kind):
    return [secret for _, secret in circle.screen.secrets if secret and secret.kind == kind]


def spoken_numbers(circle):
    return [int(text.rstrip(".")[-1]) for text in circle.said("investigator.nod")]
