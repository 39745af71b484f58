"""The end of a game: who won, who was who, what really happened, and the evening's score."""

from voice_narrator.host.host import Host
from voice_narrator.host.party import Score
from voice_narrator.host.recap import recap_lines, reveal_lines
from voice_narrator.host.storytelling import tell_story
from voice_narrator.rules.events import Ended
from voice_narrator.rules.roles import ROLES


def tell_ending(host: Host, ended: Ended) -> None:
    stage, state = host.stage, host.state

    def end() -> None:
        host.game.mark_told()
        roles = {str(seat): role.value for seat, role in ended.roles.items()}
        stage.record("end", winner=ended.winner, roles=roles)
        host.show_table()

    stage.enter(
        "end", {"town": "The town wins", "mafia": "The Mafia wins"}.get(ended.winner, "A draw")
    )
    stage.effect("fanfare")
    if ended.winner != "draw":
        tell_story(host, f"{ended.winner}_wins")
    stage.then(end)
    stage.say_each(reveal_lines(state, host.party, stage.teller))
    if state.rules.candy:
        middle, pot = state.candy()
        stage.say("candy.shared", middle=middle, pot=pot)
    _score(host, ended)
    stage.say_skippably(recap_lines(host.game, host.party))
    _tell_scores(host)


def _score(host: Host, ended: Ended) -> None:
    party = host.party
    for seat, role in ended.roles.items():
        name = party.players[seat].name
        before = party.scores.get(name, Score())
        won = ROLES[role].team.value == ended.winner
        party.scores[name] = Score(before.wins + won, before.games + 1)


def _tell_scores(host: Host) -> None:
    stage, party = host.stage, host.party
    scores = {seat: party.scores[name] for seat, name in party.names().items()}
    wins = {str(seat): score.wins for seat, score in scores.items()}
    stage.then(lambda: stage.record("score", wins=wins))
    if max(score.games for score in scores.values()) < 2:
        return
    for best in sorted({score.wins for score in scores.values()} - {0}, reverse=True)[:2]:
        names = host.names(seat for seat, score in scores.items() if score.wins == best)
        if best == 1:
            stage.say("score.one", names=names)
        else:
            stage.say("score.several", names=names, wins=best)
