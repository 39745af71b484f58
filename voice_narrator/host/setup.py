"""Settling the rules for this table, and explaining them."""

from collections.abc import Iterator

from voice_narrator.config_faults import of_seating
from voice_narrator.devices import DONE, Choice
from voice_narrator.host import odds
from voice_narrator.host import question as q
from voice_narrator.host.desk import Stop
from voice_narrator.host.host import Host
from voice_narrator.host.interruptions import ask, declined, was_meant
from voice_narrator.host.phrases import Line
from voice_narrator.host.question import Answer, Question
from voice_narrator.problems import Problem, Problems
from voice_narrator.rules.options import PRESETS, Rules, most_mafiosi

_SUGGESTS_MORE_FROM = 10
_PRESETS = {"1": "banishment", "2": "electric-chair"}


def ask_which_rules(host: Host) -> None:
    fits = len(host.party.players) >= PRESETS["electric-chair"].min_players
    if fits and host.settings.rules.preset == "banishment":
        options = (Choice("1", ("banishment",), 1), Choice("2", ("electric chair",), 2))
        keys = q.keys_for(options)
        question = Question("setup.rules", (*options, Choice(DONE)), hint="number", keys=keys)
        _change_rules(
            host, preset=_PRESETS.get(_ask_and_read_back(host, question).key, "banishment")
        )


def fit_rules_to_table(host: Host) -> None:
    """Raises `Problems` if the table is too small for its rules and will not take the others."""
    players, rules = len(host.party.players), host.settings.rules.resolve()
    if players < rules.min_players:
        refusal = of_seating(rules, players, fewest=rules.min_players)
        offer = q.yes_or_no("setup.other_rules", fewest=rules.min_players, count=players)
        try:
            accepted = not host.bots and not declined(host, offer, "stop.confirm")
        except Stop:
            accepted = False
        if not accepted:
            raise Problems(Problem("players", None, str(refusal)))
        _change_rules(host, preset="banishment", min_players=None)
    if host.settings.rules.resolve().mafiosi(players) > most_mafiosi(players):
        _change_rules(host, mafia=most_mafiosi(players))
        host.stage.say("setup.fewer_mafia", count=most_mafiosi(players))


def tell_the_odds(host: Host, *, may_ask: bool) -> None:
    players, rules = len(host.party.players), host.settings.rules.resolve()
    mafiosi = rules.mafiosi(players)
    tenths = min(9, max(1, round(10 * odds.town_chance(rules, players, mafiosi))))
    gang = host.stage.words("setup.mafiosi", count=mafiosi) if mafiosi > 1 else None
    host.stage.say(
        "setup.odds", players=players, gang=gang or host.stage.words("setup.mafioso"), wins=tenths
    )
    fairest = odds.fairest_mafiosi(rules, players)
    if rules.mafia == 1 and players >= _SUGGESTS_MORE_FROM:
        fairest = max(2, fairest)
    if fairest == mafiosi:
        return
    if not (may_ask and players >= _SUGGESTS_MORE_FROM):
        host.stage.say("setup.fairer", count=fairest)
        return
    question = Question(
        "setup.mafia",
        (q.GO_ON, *q.numbers(range(1, most_mafiosi(players) + 1))),
        {"fairest": fairest, "count": mafiosi},
        hint="number",
        keys=(("number, Enter", "mafiosi"), ("Enter", f"keep {mafiosi}")),
    )
    if chosen := _ask_and_read_back(host, question).seat:
        _change_rules(host, mafia=chosen)


def offer_briefing(host: Host) -> None:
    offer = Question("briefing.offer", (q.YES, q.NO, Choice(DONE)), hint="yes_no")
    if ask(host, offer).key == q.YES.key:
        host.stage.say_skippably(_briefing(host, host.settings.rules.resolve()))


def _briefing(host: Host, rules: Rules) -> Iterator[Line]:
    topics = {
        "aim": True,
        "investigator": rules.investigator,
        "healer": rules.healer,
        "day": True,
        rules.mafia_wins.replace("-", "_"): True,
        "candy": rules.candy,
        "keys": host.desk.has_keys(),
        "voice": host.desk.ears is not None,
    }
    return ((f"briefing.{topic}", {}) for topic, applies in topics.items() if applies)


def _ask_and_read_back(host: Host, question: Question) -> Answer:
    """The table argues about these aloud, and nothing later says what was settled."""
    while (answer := ask(host, question)).seat:
        chosen = next(option for option in question.options if option.key == answer.key)
        label = chosen.words[0] if chosen.words else chosen.key
        if was_meant(host, answer, "again.read_back", choice=label):
            break
    return answer


def _change_rules(host: Host, **changes: object) -> None:
    rules = host.settings.rules.model_copy(update=changes)
    host.settings = host.settings.model_copy(update={"rules": rules})
    host.name_roles()
