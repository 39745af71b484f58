"""The evening: set-up, then game after game."""

from collections.abc import Callable, Sequence
from typing import Literal

from voice_narrator.host import question as q
from voice_narrator.host import seating, setup
from voice_narrator.host.announce import announce
from voice_narrator.host.day import run_day, run_dusk
from voice_narrator.host.deal import DEALT, hand_out_roles, run_deal
from voice_narrator.host.desk import Stop
from voice_narrator.host.game import DECLINED, Game
from voice_narrator.host.ghost import recall_ghost_word
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import Rewind, declined
from voice_narrator.host.journal import GAME_SETTINGS, Header
from voice_narrator.host.names_by_ear import learn_names, tell_names_apart
from voice_narrator.host.night import run_night
from voice_narrator.host.phrases import Line
from voice_narrator.host.storytelling import tell_story
from voice_narrator.rules.state import Step
from voice_narrator.stories.telling import Plain

Outcome = Literal["finished", "stopped", "shut_down"]
TRANSCRIPT_VERSION = 1


class Evening:
    def __init__(self, host: Host, start_game: Callable[[Header], Game] = Game) -> None:
        self._host = host
        self._start_game = start_game
        self._announced: dict[int, str] | None = None

    def run(
        self,
        *,
        games: int | None = None,
        resumed: Game | None = None,
        offered: Game | None = None,
        news: Sequence[Line] = (),
    ) -> Outcome:
        """Go on with a `resumed` game, or ask about an `offered` one, or start afresh."""
        host, stage = self._host, self._host.stage
        try:
            host.name_roles()
            if offered:
                stage.say_skippably(news)
                news, resumed = (), self._offer(offered)
            if resumed:
                self._resume(resumed, news)
            else:
                self._set_up(news)
                self._new_game()
            self._play_games(games)
        except Stop as stop:
            stage.screen.show_secret(None)
            stage.forget_plans()
            unfinished = host.playing is not None and not host.game.finished
            if unfinished:
                stage.say("goodbye.saved")
            return self._goodbye("shut_down" if stop.shut_down else "stopped")
        finally:
            for game in (host.playing, offered):
                if game:
                    game.close()
        return self._goodbye("finished")

    def _goodbye(self, outcome: Outcome) -> Outcome:
        stage = self._host.stage
        stage.say("goodbye.shut_down" if outcome == "shut_down" else "goodbye")
        if self._host.can_shut_down and outcome != "shut_down":
            stage.say("goodbye.wake_me")
        stage.settle()
        return outcome

    def _play_games(self, games: int | None) -> None:
        host, party, played = self._host, self._host.party, 0
        while True:
            self._play()
            played += 1
            if played == games:
                return
            host.stage.settle()
            table = dict(party.players)
            for grave in host.state.graveyard:
                if grave.cause == "left":
                    del party.players[grave.seat]
            host.game.close()
            host.playing = None
            if not seating.ask_to_play_again(host, may_stop=games is None):
                return
            host.stage.handsets.clear()
            host.stage.enter("setup", "Next game")
            host.stage.then(host.show_table)
            if party.players != table:
                self._fit_to_table([s for s in party.players if party.players[s] != table.get(s)])
            self._new_game()

    def _play(self) -> None:
        host, game = self._host, self._host.game
        steps = {Step.NIGHT: run_night, Step.DAY: run_day, Step.DUSK: run_dusk}
        while not game.finished:
            try:
                if game.untold:
                    announce(host)
                elif DEALT not in game.marks:
                    run_deal(host)
                else:
                    steps[game.state.step](host)
            except Rewind:
                continue

    def _set_up(self, news: Sequence[Line]) -> None:
        host, stage = self._host, self._host.stage
        stage.show(title="Mafia")
        seating.seat_known_players(host)
        known = bool(host.party.players)
        if known and not stage.phones:
            self._announce_table()
        host.show_table()
        stage.say("setup.welcome")
        stage.say_skippably(news)
        if not known or stage.phones:
            seating.ask_who_plays(host)
            self._announce_table()
        if not known:
            setup.ask_which_rules(host)
        seating.count_off(host)
        self._fit_to_table(sorted(host.party.players))
        setup.offer_briefing(host)

    def _fit_to_table(self, new_seats: list[int]) -> None:
        host = self._host
        setup.fit_rules_to_table(host)
        setup.tell_the_odds(host, may_ask=host.settings.rules.mafia is None)
        if host.desk.ears:
            tell_names_apart(host, new_seats)
            learn_names(host, new_seats)

    def _new_game(self) -> None:
        host, stage, party = self._host, self._host.stage, self._host.party
        stage.settle()
        rules = host.settings.rules
        if host.phone_seats and rules.vote is None:
            rules = rules.model_copy(update={"vote": "ballot"})
        header = Header(
            players=party.players,
            rules=rules.resolve(),
            settings=host.settings.model_dump(mode="json", include=GAME_SETTINGS),
            seed=host.seed,
            town=stage.teller.town.text,
            bots=host.bots,
            scores=party.scores,
            tickets=stage.phones.tickets() if stage.phones else {},
        )
        host.playing = self._start_game(header)
        self._announce_table()
        self._announced = None
        host.name_roles()
        host.show_table()
        stage.pick_up_edits()
        stage.teller.new_game()
        if host.seed is not None:
            stage.say("setup.seeded")
        stage.say("setup.begin")
        tell_story(host, "openings")

    def _offer(self, game: Game) -> Game | None:
        host = self._host
        question = q.yes_or_no("resume.offer", count=len(game.header.players))
        if not declined(host, question, "resume.confirm_no"):
            return game
        game.mark(DECLINED)
        game.close()
        return None

    def _resume(self, game: Game, news: Sequence[Line]) -> None:
        host, stage, header = self._host, self._host.stage, game.header
        host.playing, host.seed = game, header.seed
        # An appliance's "screen" is the system's log, whatever the game was started with.
        own = {"screen", "deal", "nod"} if host.can_shut_down else set()
        host.settings = header.laid_over(host.settings, but=own)
        stage.teller.town = Plain(header.town) if header.town else stage.teller.town
        host.party.players.update(header.players)
        host.party.scores.update(header.scores)
        host.discussion = Timer(header.rules.discussion_seconds)
        host.name_roles()
        if game.marks.get(DECLINED):
            game.mark(DECLINED, False)
        for mark, beats in game.marks.items():
            if mark.startswith("beats:") and isinstance(beats, int):
                host.pace.needed(mark.rpartition(":")[2], beats)
        recall_ghost_word(host)
        if stage.phones:
            stage.phones.restore(header.tickets)
            stage.phones.close_lobby(host.party.names())
            hand_out_roles(host)
        if header.tickets and not host.phone_seats:
            news = [*news, ("resume.no_phones", {})]
        self._announce_table()
        self._announced = None
        stage.record("resume")
        stage.say_skippably(news)
        self._say_where_things_stood()

    def _say_where_things_stood(self) -> None:
        host, stage, state = self._host, self._host.stage, self._host.state
        if host.seed is not None:
            stage.say("setup.seeded")
        if host.game.untold:
            # The list of the living would spoil the story that is about to be told.
            stage.say("resume.news", number=state.round)
            return
        host.show_table()
        if DEALT not in host.game.marks:
            stage.say("resume.deal")
        else:
            cue = "resume.night" if state.step is Step.NIGHT else "resume.day"
            stage.say(cue, number=state.round)
        stage.say("roll.living", names=host.roll(state.living))
        if state.graveyard:
            stage.say("resume.out", names=host.names(grave.seat for grave in state.graveyard))

    def _announce_table(self) -> None:
        """The transcript's `start`: once a game, as soon as the players are known."""
        names = self._host.party.names()
        if names != self._announced:
            self._announced = names
            players = {str(seat): name for seat, name in names.items()}
            self._host.stage.record("start", version=TRANSCRIPT_VERSION, players=players)
