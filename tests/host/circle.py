"""A table of players on the virtual clock, with the real host, rules and stories."""

from collections import deque
from functools import cache

from voice_narrator.config_file import flag, read_settings
from voice_narrator.devices import DONE, ENTER, Heard, Key, Piped
from voice_narrator.folders import shipped
from voice_narrator.host.bots import Bots
from voice_narrator.host.clock import VirtualClock
from voice_narrator.host.desk import Desk
from voice_narrator.host.draws import Draws
from voice_narrator.host.evening import Evening
from voice_narrator.host.game import Game
from voice_narrator.host.host import Host
from voice_narrator.host.party import Party
from voice_narrator.host.silent_voice import SPEAKING_SECONDS_PER_WORD, SilentVoice
from voice_narrator.host.stage import Stage
from voice_narrator.rules.roles import Role
from voice_narrator.stories.library import load_library
from voice_narrator.stories.teller import Teller

SIX = "Ann,Bob,Cal,Dee,Eve,Fay"
EIGHT = SIX + ",Gus,Hal"
library = cache(load_library)


@cache
def settings_of(*assignments):
    return read_settings(shipped() / "config.yaml", [flag("--set", each) for each in assignments])


class Enough(Exception):
    """A test has seen what it came for."""


class RecordingScreen:
    def __init__(self, now):
        self.now, self.scenes, self.secrets, self.notices = now, [], [], []
        self.secret = None

    def show(self, scene):
        self.scenes.append(scene)

    def caption(self, text):
        pass

    def show_secret(self, secret):
        if secret != self.secret:
            self.secrets.append((self.now(), secret))
        self.secret = secret

    def notice(self, text):
        self.notices.append(text)


class OpenEars:
    listening = None

    def listen(self, listening):
        self.listening = listening

    def deaf_for(self):
        return 0.0

    def rest(self):
        self.listening = None


class StackedDeck:
    """Deals the special roles to the first seats, or as told."""

    def __init__(self, roles):
        self.roles = roles

    def shuffle(self, deck):
        if self.roles:
            deck[:] = [Role(self.roles.get(seat, "town")) for seat in range(1, len(deck) + 1)]


class Circle:
    """`settings` are --set assignments. There is a screen unless they say otherwise."""

    def __init__(self, *settings, players=SIX, seed=0, ears=False, phones=None, start_game=Game):
        self.records = []
        self.sets_mafia_beats = any("mafia_beats" in setting for setting in settings)
        self.clock = VirtualClock()
        self.screen = RecordingScreen(self.clock.now)
        self.voice = SilentVoice(self.clock.now, SPEAKING_SECONDS_PER_WORD)
        self.ears = OpenEars() if ears else None
        draws, party = Draws.from_seed(seed), Party()
        teller = Teller(library(), draws.stories)
        self.stage = Stage(self.clock, self.voice, self.screen, teller, self.records.append, phones)
        self.desk = Desk(self.stage, party, self.ears)
        settings = settings_of(f"players={players}", *settings)
        self.host = Host(self.stage, self.desk, party, settings, draws, at_terminal=True)
        self.evening = Evening(self.host, start_game)

    def with_bots(self):
        self.host.bots, self.desk.feeder = True, Bots(self.host, self.clock.schedule)
        return self

    def with_script(self, script=None, *, roles=None, until=None, piped=False):
        """Unless `roles` says otherwise, Ann is Mafia, Bob the investigator, Cal the healer."""
        object.__setattr__(self.host.draws, "deal", StackedDeck(roles))
        self.stage.instant = piped
        # One beat for the Mafia unless a test asks for more, so a script is one answer a turn.
        night = self.host.settings.night
        if not self.sets_mafia_beats:
            night = night.model_copy(update={"mafia_beats": 1})
        self.host.settings = self.host.settings.model_copy(update={"night": night})
        self.desk.feeder = Script(self, script or {}, until)
        return self

    def play(self, games=1, **how):
        try:
            self.outcome = self.evening.run(games=games, **how)
        except Enough:
            self.outcome = "enough"
        return self

    def key(self, text, after=1.0):
        for char in text if text in ("*", "+", "-", "/") else text + ENTER:
            self.clock.schedule(self.clock.now() + after, Key(char))

    def speak(self, key, after=1.0, **more):
        self.clock.schedule(self.clock.now() + after, Heard(self.ears.listening, key, **more))

    def of(self, kind, cue=None):
        return [r for r in self.records if r["type"] == kind and cue in (None, r.get("cue"))]

    def cues(self):
        return [record["cue"] for record in self.of("say")]

    def said(self, cue):
        return [record["text"] for record in self.of("say", cue)]

    def deaths(self):
        return [(record["seat"], record["cause"]) for record in self.of("death")]


class Script:
    """Answers each ask from a list for its cue; when that is spent, passes or goes on.

    An answer is a line to key, None for silence, or a function of the circle.
    """

    def __init__(self, circle, script, until):
        self.circle = circle
        self.script = {cue: deque(answers) for cue, answers in script.items()}
        self.until = until if isinstance(until, tuple) else (until, 1)

    def asked(self, question, until):
        circle, (last_cue, times) = self.circle, self.until
        if question.cue == last_cue and len(circle.of("ask", last_cue)) >= times:
            raise Enough
        assert len(circle.records) < 5000, "the game is going round in circles"
        answers = self.script.get(question.cue)
        answer = answers.popleft() if answers else self._by_default(question)
        if callable(answer):
            answer(circle)
        elif circle.stage.instant:
            circle.clock.post(Piped(answer))
        elif answer is not None:
            circle.key(answer)

    def _by_default(self, question):
        topic, _, step = question.cue.partition(".")
        if step in ("pick", "code") and topic in set(Role) and not self.circle.stage.instant:
            alive = self.circle.host.state.holders(Role(topic))
            return ("0" if step == "pick" else "1") if alive else None
        if question.hint == "yes_no" and not question.offers(DONE):
            return "1"
        return next(key for key in (DONE, "0", "1") if question.offers(key))
