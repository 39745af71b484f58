import pytest

from tests.host.circle import EIGHT, Circle
from tests.host.test_day import CHAIR, accuse
from voice_narrator.devices import Health, Slept
from voice_narrator.host import question as q

BANISH_DEE = {"day.accuser": [accuse(4)], "vote.count": ["6"], "ghost.ask": [""]}


def say(key):
    return lambda circle: circle.speak(key)


def test_undo_at_dusk_brings_back_the_banished():
    script = {**BANISH_DEE, "day.dusk": ["-"]}
    circle = Circle().with_script(script, until=("vote.count", 2)).play()
    assert circle.cues()[-4:] == ["undo.confirm", "undo.done", "vote.banished", "vote.count"]
    assert all(seat.alive for seat in circle.stage.scene.seats)
    assert circle.of("undo")[0]["living"] == [1, 2, 3, 4, 5, 6]


def test_an_undo_that_is_not_confirmed_changes_nothing():
    script = {**BANISH_DEE, "day.dusk": ["-"], "undo.confirm": ["0"]}
    circle = Circle().with_script(script, until=("mafia.pick", 2)).play()
    assert 4 not in circle.host.state.living


@pytest.mark.parametrize(
    ("settings", "script"),
    [
        ((), {"day.discuss": ["-"]}),
        (("rules.reveal_roles=true",), {**BANISH_DEE, "day.dusk": ["-"]}),
    ],
)
def test_undo_never_crosses_dawn_or_a_revealed_role(settings, script):
    circle = Circle(*settings).with_script(script, until=("mafia.pick", 2)).play()
    assert circle.said("undo.nothing")
    assert not circle.of("undo")


@pytest.mark.parametrize("seat", [2, 3, 4])
def test_a_player_leaves_and_the_next_night_still_ends(seat):
    script = {"day.discuss": ["/"], "pause.menu": ["2"], "leave.who": [str(seat)]}
    circle = Circle().with_script(script).play()
    assert circle.deaths() == [(seat, "left")]
    assert len(circle.said("investigator.wake")) == len(circle.said("healer.wake")) == 3


def test_the_last_mafioso_leaving_ends_the_game_aloud():
    script = {"day.discuss": ["/"], "pause.menu": ["2"], "leave.who": ["Ann"]}
    assert Circle().with_script(script).play().said("end.town")


def test_the_timer_stands_still_during_a_pause():
    script = {"day.discuss": ["/", None], "pause.menu": [None, lambda c: c.key("1", after=900)]}
    circle = Circle().with_script(script, until="day.accuser").play()
    resumed = circle.of("ask", "day.discuss")[1]["t"]
    assert circle.of("sound")[-1]["t"] - resumed == pytest.approx(119)


def test_the_menu_sets_the_volume_and_stops():
    script = {"day.discuss": ["/"], "pause.menu": ["3", "4"], "volume.ask": ["3"]}
    circle = Circle().with_script(script).play()
    assert circle.host.volume == pytest.approx(1 / 3)
    assert (circle.outcome, circle.cues()[-2]) == ("stopped", "goodbye.saved")


def test_only_an_appliance_offers_to_shut_down():
    script = {"day.discuss": ["/"], "pause.menu": ["9"]}
    assert Circle().with_script(script).play().outcome == "finished"
    appliance = Circle().with_script(script)
    appliance.host.can_shut_down = True
    assert appliance.play().outcome == "shut_down"


def test_a_closed_lid_pauses_the_night_and_wipes_the_screen():
    script = {"mafia.pick": [lambda circle: circle.clock.post(Slept())]}
    circle = Circle().with_script(script, until="pause.menu").play()
    assert circle.screen.secret is None
    assert circle.said("pause.night")


def test_every_command_works_by_voice():
    script = {
        "day.discuss": [say("*"), say("+"), say(q.QUIETER), say("/"), say("-"), say("")],
        "pause.menu": [say("2")],
        "leave.who": [say("5")],
        **{cue: [say("1")] for cue in ("leave.confirm", "undo.confirm", "day.confirm_done")},
    }
    circle = Circle(ears=True).with_script(script, until="day.accuser").play()
    assert {"roll.living", "more_time", "volume.set", "fact.left", "undo.done"} < set(circle.cues())
    assert circle.host.volume < 0.8
    assert len(circle.host.state.living) == 6


@pytest.mark.parametrize(
    ("settings", "cue", "background"),
    [
        (("deal=cards", "night.style=pass"), "claim.card", "claim.in_turn"),
        (("nod=code",), "rehearsal.try", "rehearsal.code"),
        ((), "vote.count", "vote.banished"),
        (("rules.vote=ballot",), "vote.ballot", "vote.banished"),
    ],
)
def test_repeat_also_gives_what_is_needed_for_the_answer(settings, cue, background):
    script = {"day.accuser": [accuse(4)], cue: ["*"]}
    circle = Circle(*settings).with_script(script, until=(cue, 2)).play()
    assert circle.cues()[-3:] == ["roll.living", background, cue]


def test_an_accusation_heard_amid_talk_is_confirmed_before_it_counts():
    modes = []

    def accuse_dee(circle):
        modes.append(circle.ears.listening.mode)
        circle.speak("4")

    script = {"day.floor": [accuse_dee] * 2, "day.confirm_accused": [say("0"), say("1")]}
    circle = Circle(CHAIR, players=EIGHT, ears=True)
    circle.with_script({**script, "day.who_accuses": [say("2")]}, until="trial.case").play()
    assert modes == ["talk", "talk"]
    assert len(circle.said("day.who_accuses")) == 1


def test_not_sure_asks_again_and_lets_the_second_try_add_to_the_first():
    tries = []

    def mumble(circle):
        tries.append(circle.ears.listening)
        circle.speak(None)

    script = {"mafia.pick": ["6"], "day.accuser": [mumble, mumble]}
    circle = Circle(ears=True).with_script(script, until=("day.accuser", 3)).play()
    assert len(circle.said("again.unsure")) == 2
    assert tries[0] is tries[1]
    assert "Fay" in [choice.words[0] for choice in tries[0].choices]


def test_the_ears_are_told_when_the_table_is_asleep(monkeypatch):
    circle, eyes_open = Circle("deal=screen", ears=True), {}
    begin = circle.desk.begin

    def note(question):
        begin(question)
        eyes_open[question.cue] = circle.desk._listening.eyes_open

    monkeypatch.setattr(circle.desk, "begin", note)
    circle.with_script(until="day.discuss").play()
    assert eyes_open["deal.show"]
    assert eyes_open["day.discuss"]
    assert not eyes_open["mafia.pick"]


@pytest.mark.parametrize(
    ("ears", "has_keys", "cues"),
    [
        (True, False, ["night.drum_softly"]),
        (True, True, ["night.drum", "night.drum_for_whispers"]),
        (False, True, ["night.drum"]),
    ],
)
def test_a_table_that_must_whisper_is_asked_to_drum_softly(ears, has_keys, cues, monkeypatch):
    circle = Circle(ears=ears).with_script(until="mafia.pick")
    monkeypatch.setattr(circle.desk, "has_keys", lambda: has_keys)
    assert [one for one in circle.play().cues() if one.startswith("night.drum")] == cues


@pytest.mark.parametrize(
    ("cue", "drumming"), [("day.accuser", "night.drum_softly"), ("healer.pick", "night.drum")]
)
def test_so_is_a_table_that_speaks_by_day_but_never_for_a_whisper_at_night(cue, drumming):
    aloud = [lambda circle: circle.speak("0")]
    script = {cue: aloud, "day.confirm_pass": [lambda circle: circle.speak("1")]}
    cues = Circle(ears=True).with_script(script, until=("mafia.pick", 2)).play().cues()
    assert [one for one in cues if one.startswith("night.drum")][2:] == [drumming]


def test_it_listens_for_no_one_and_not_for_a_groan():
    passes = []

    def listen(circle):
        passes.extend(one.words for one in circle.ears.listening.choices if one.key == "0")
        circle.speak("0")

    Circle(ears=True).with_script({"mafia.pick": [listen]}, until="day.discuss").play()
    assert passes == [("pass", "nobody", "no one")]


def test_something_overheard_never_overrules_a_keyed_pick():
    def key_then_noise(circle):
        circle.key("4")
        circle.speak("2", after=3)

    circle = Circle(ears=True).with_script({"mafia.pick": [key_then_noise]}, until="day.discuss")
    assert circle.play().deaths() == [(4, "killed")]


@pytest.mark.parametrize(("give", "dies"), [(Circle.speak, 5), (Circle.key, 4)])
def test_a_whispered_pick_can_be_taken_back_and_a_keyed_one_cannot(give, dies):
    def pick_then_no(circle):
        give(circle, "4")
        circle.speak(None, after=2, takes_back=True)

    script = {"mafia.pick": [pick_then_no, "5"]}
    circle = Circle(ears=True).with_script(script, until="day.discuss")
    assert circle.play().deaths() == [(dies, "killed")]


def test_the_ears_are_told_that_claims_add_up_and_picks_do_not():
    gathers = []

    def note(circle):
        gathers.append(circle.ears.listening.gathers)
        circle.key("1")

    claims = {"mafia.claim": [note], "investigator.claim": ["5"], "healer.claim": ["6"]}
    script = {**claims, "mafia.pick": [note]}
    Circle("deal=cards", ears=True).with_script(script, until="investigator.pick").play()
    assert gathers == [True, False]


def test_a_lost_device_is_reported_once_and_again_when_it_is_back():
    def microphone(working, times=1):
        def change(circle):
            for _ in range(times):
                circle.clock.post(Health("microphone", working))

        return change

    script = {"day.discuss": [microphone(False, 2), microphone(True)]}
    circle = Circle(ears=True).with_script(script).play()
    reports = [cue for cue in circle.cues() if cue.startswith("device.")]
    assert reports == ["device.microphone.lost", "device.microphone.back"]
    assert circle.outcome == "finished"
