import pytest

from tests.host.circle import EIGHT, Circle
from voice_narrator.host.clock import Stalled

CHAIR = "rules.preset=electric-chair"


def accuse(seat):
    """Whoever is called to accuse, unless that is the seat itself, which only a seed can cause."""

    def answer(circle):
        assert circle.host.state.accuser != seat
        circle.key(str(seat))

    return answer


def between(circle, first, last):
    start, end = circle.of("ask", first)[0], circle.of("say", last)[0]
    return end["t"] - start["t"]


def test_a_whole_day_of_banishment():
    script = {"mafia.pick": ["Fay"], "day.accuser": [accuse(1)], "vote.count": ["3"]}
    circle = Circle().with_script(script).play()
    cues = circle.cues()
    assert cues[cues.index("dawn.wake") : cues.index("end.town") + 1] == [
        *("dawn.wake", "story.deaths", "fact.out", "fact.graveyard", "day.discuss", "day.accuser"),
        *("trial.case", "trial.defence", "vote.banished", "vote.count", "vote.read_back"),
        *("vote.result", "story.banishments", "fact.out", "story.town_wins", "end.town"),
    ]
    assert circle.deaths() == [(6, "killed"), (1, "banished")]
    assert len(circle.of("end")) == 1


def test_a_saved_victim_gets_the_story_and_the_rescue():
    script = {"mafia.pick": ["4"], "healer.pick": ["4"]}
    circle = Circle().with_script(script, until="day.discuss").play()
    assert "Dee" in circle.said("story.deaths")[0]
    assert "Dee" in circle.said("fact.saved")[0]
    assert circle.deaths() == []


def test_a_table_that_only_passes_draws():
    circle = Circle().with_script().play()
    assert circle.of("end")[0]["winner"] == "draw"
    assert len(circle.said("dawn.wake")) == 3


@pytest.mark.parametrize(("key", "cue"), [("6", "again.barred"), ("77", "again.wrong")])
def test_a_dead_target_or_a_wrong_key_just_asks_again(key, cue):
    script = {"mafia.pick": ["6"], "day.accuser": [key, accuse(1)]}
    circle = Circle().with_script(script, until="trial.case").play()
    assert circle.cues()[-4:] == ["day.accuser", cue, "day.accuser", "trial.case"]
    assert "6" not in circle.of("ask", "day.accuser")[0]["choices"]


def test_a_count_that_is_denied_on_read_back_is_asked_again():
    script = {"day.accuser": [accuse(1)], "vote.count": ["6", "2"], "vote.read_back": ["0", "1"]}
    circle = Circle().with_script(script, until="day.dusk").play()
    assert circle.said("fact.acquitted")
    assert circle.deaths() == []


def test_ballots_are_read_out_in_an_order_that_hides_the_voters():
    def read_out(ballots):
        script = {"day.accuser": [accuse(1)], "vote.ballot": list(ballots)}
        circle = Circle("rules.vote=ballot").with_script(script, until="day.dusk").play()
        assert not any(scene.typed for scene in circle.screen.scenes if "guilty?" in scene.caption)
        return [cue for cue in circle.cues() if cue in ("vote.guilty", "vote.innocent")]

    assert read_out("110000") == read_out("000101")
    assert read_out("110000").count("vote.guilty") == 2
    assert read_out(["guilty", "y", "not guilty", "n", "no", "innocent"]) == read_out("110000")


def test_the_floor_stays_open_after_an_acquittal():
    script = {
        "day.floor": ["4"],
        "day.floor_again": ["4", "5"],
        "day.who_accuses": ["2", "3"],
        "vote.count": ["4", "5"],
    }
    circle = Circle(CHAIR, players=EIGHT).with_script(script, until="day.dusk").play()
    assert circle.said("again.barred")
    assert circle.deaths() == [(5, "executed")]


def test_the_discussion_ends_on_its_timer_and_plus_adds_to_it():
    plain = Circle().with_script({"day.discuss": [None]}, until="day.accuser").play()
    longer = Circle().with_script({"day.discuss": ["+", None]}, until="day.accuser").play()
    assert 120 < between(plain, "day.discuss", "day.accuser") < 123
    assert 150 < between(longer, "day.discuss", "day.accuser") < 156
    assert any(scene.timer_ends for scene in plain.screen.scenes)


def test_star_repeats_the_question_with_the_living_and_their_numbers():
    script = {"mafia.pick": ["6"], "day.discuss": ["*"]}
    circle = Circle().with_script(script, until=("day.discuss", 2)).play()
    assert circle.cues()[-2:] == ["roll.living", "day.discuss"]
    assert "Eve is 5" in circle.said("roll.living")[0]
    assert "Fay" not in circle.said("roll.living")[0]


@pytest.mark.parametrize(("settings", "asks"), [((), "day.accuser"), ((CHAIR,), "day.dusk")])
def test_an_empty_room_gets_two_nudges_and_then_silence(settings, asks):
    silent = dict.fromkeys(("day.discuss", "day.floor", asks, "pause.menu"), [None] * 9)
    circle = Circle(*settings, players=EIGHT).with_script(silent)
    with pytest.raises(Stalled):
        circle.play()
    assert circle.cues()[-7:] == [*[asks, "day.nudge"] * 2, asks, "pause.nobody", "pause.menu"]


def test_enter_skips_a_story_but_not_the_plain_fact():
    def lengths(skip):
        circle = Circle().with_script({"mafia.pick": ["6"]}, until="day.discuss")
        speak = circle.voice.speak

        def impatient(text, punchline=False):
            speak(text, punchline=punchline)
            if skip and circle.stage.scene.phase == "dawn":
                circle.key("", after=0.7)

        circle.voice.speak = impatient
        times = [record["t"] for record in circle.play().of("say")[-4:]]
        return round(times[1] - times[0], 2), round(times[2] - times[1], 2)

    (story, fact), (skipped, same_fact) = lengths(False), lengths(True)
    assert skipped == 0.7 < story
    assert same_fact == fact


def test_hints_stop_once_the_table_has_shown_that_it_knows():
    circle = Circle().with_script().play()
    assert ["Enter" in text for text in circle.said("day.accuser")] == [True, True, False]


@pytest.mark.parametrize("word", ["gnocchi", "<victim>", "[bold]$(x)"])
def test_the_ghosts_typed_word_stars_in_the_next_story(word):
    script = {"mafia.pick": ["6", "5"], "ghost.ask": [word]}
    circle = Circle().with_script(script, until=("day.discuss", 2)).play()
    assert "Fay" in circle.said("ghost.ask")[0]
    assert word.rstrip("i") in circle.said("story.deaths")[1].lower()


def test_a_ghost_cannot_use_the_word_to_name_a_player():
    script = {"mafia.pick": ["6"], "ghost.ask": ["ann did it"]}
    circle = Circle().with_script(script, until="day.dusk").play()
    assert circle.said("ghost.refused")
    assert not circle.said("ghost.thanks")


def test_the_ghost_word_can_be_turned_off():
    circle = Circle("ghost_word=false").with_script({"mafia.pick": ["6"]}).play()
    assert "ghost.ask" not in circle.cues()
