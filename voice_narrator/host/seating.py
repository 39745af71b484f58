"""Who is playing: at the start of the evening, and between games."""

from voice_narrator.config import LONGEST_NAME, clean_name, split_list
from voice_narrator.config_faults import of_name
from voice_narrator.devices import DONE, Choice
from voice_narrator.host import question as q
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask, ask_unhurried, offer_shut_down, was_meant
from voice_narrator.host.party import Player
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules.options import FEWEST_PLAYERS, MOST_PLAYERS
from voice_narrator.stories.telling import Plain

_SECONDS_TO_GATHER = 300
_AGAIN = Choice(DONE, ("play again", "go on"))
_JOIN = Choice("2", ("somebody joins", "join"), 2)
_LEAVE = Choice("3", ("somebody leaves", "leave"), 3)
_STOP = Choice("0", ("stop", "no"), 0)
# The table is never chattier than after a game. Who leaves is checked once they are named.
_CHECKS = {
    _AGAIN.key: "again.confirm",
    q.YES.key: "again.confirm",
    _JOIN.key: "again.confirm_join",
    _STOP.key: "stop.confirm",
}


def seat_known_players(host: Host) -> None:
    players = host.settings.players
    if isinstance(players, int):
        _fill_seats(host, players)
    else:
        for seat, player in enumerate(players, start=1):
            host.party.players[seat] = Player(player.name, player.say, player.also)


def ask_who_plays(host: Host) -> None:
    """Takes a number, typed names and joining phones, until the table is complete."""
    stage, party = host.stage, host.party
    expected = len(party.players)
    slots: dict[str, Plain] = {}
    if stage.phones:
        written, spoken, poster = stage.phones.invitation()
        _open_lobby(host)
        stage.screen.notice(f"Phones join at {written}")
        stage.show(poster=poster)
        slots = {"address": Plain(written, spoken)}
    joined: set[str] = set()

    def sieve(answer: Answer) -> bool:
        """Names are taken in silence, so that a quick typist loses none."""
        if answer.key == q.JOINED:
            _phone_joins(host, *answer.texts)
            joined.discard(answer.texts[1])
            joined.add(answer.texts[0])
            return bool(expected) and joined >= set(party.names().values())
        if answer.key == q.TEXT:
            return (
                not _add_names(host, answer.texts[0]) or "," in answer.texts[0] or host.desk.piped
            )
        return True

    while True:
        counts = q.numbers(range(max(FEWEST_PLAYERS, len(party.players)), MOST_PLAYERS + 1))
        keys = (("number, Enter", "how many"), ("name, Enter", "add"), ("Enter", "that's all"))
        question = Question(
            _who_plays_cue(host),
            (*counts, q.GO_ON),
            slots,
            hint=None if stage.phones or party.players else "number",
            takes_text=True,
            takes_joiners=True,
            takes_type_ahead=True,
            keys=keys,
        )
        patience = Timer(_SECONDS_TO_GATHER) if stage.phones or party.players else None
        answer = ask_unhurried(host, question, patience, sieve)
        if answer.key == q.TEXT:
            continue
        count = max(answer.seat or 0, len(party.players))
        if count < FEWEST_PLAYERS:
            stage.say("setup.too_few", fewest=FEWEST_PLAYERS)
        # Asked how many they are, people count heads aloud.
        elif was_meant(host, answer, "setup.confirm_count", count=count):
            _seat_waiting_phones(host)
            _fill_seats(host, count)
            break
    stage.show(poster="")
    _close_lobby(host)


def _who_plays_cue(host: Host) -> str:
    if host.stage.phones:
        return "lobby.open"
    if host.party.players:
        return "setup.more"
    return "setup.players" if host.has_screen or host.desk.piped else "setup.how_many"


def _open_lobby(host: Host) -> None:
    if host.stage.phones:
        players = sorted(host.party.players.items())
        host.stage.phones.open_lobby([player.name for _, player in players if player.named])


def _close_lobby(host: Host) -> None:
    if host.stage.phones:
        host.stage.phones.close_lobby(host.party.names())


def count_off(host: Host) -> None:
    players = host.party.players
    if any(player.named for player in players.values()) or max(players) != len(players):
        host.stage.say_skippably([("setup.seats", {"names": host.roll(sorted(players))})])
    else:
        host.stage.say("setup.count_off", count=len(players))
        host.stage.hold(len(players) * 0.8)


def ask_to_play_again(host: Host, *, may_stop: bool) -> bool:
    stage, party = host.stage, host.party
    options = (_AGAIN, q.YES, _JOIN, _LEAVE, *([_STOP] * may_stop))
    keys = (("Enter", "play again"), *q.keys_for(options[2:]))

    def sieve(answer: Answer) -> bool:
        if answer.key == q.JOINED:
            _phone_joins(host, *answer.texts)
        return answer.key != q.JOINED

    host.desk.joiners.clear()  # they were too late for the last game, and their phones said so
    while True:
        _open_lobby(host)
        cue = "again.offer" if may_stop else "again.next"
        answer = ask(host, Question(cue, options, takes_joiners=True, keys=keys), sieve=sieve)
        check = _CHECKS.get(answer.key)
        if check and not was_meant(host, answer, check):
            continue
        if answer.key != _JOIN.key:  # or the newcomer's phone would be followed by a second seat
            _seat_waiting_phones(host)
        if answer.key == _STOP.key:
            if host.can_shut_down:
                offer_shut_down(host)
            return False
        if answer.key == _JOIN.key:
            _somebody_joins(host)
        elif answer.key == _LEAVE.key:
            _somebody_leaves(host)
        elif len(party.players) >= FEWEST_PLAYERS:
            _close_lobby(host)
            return True
        else:
            stage.say("setup.too_few", fewest=FEWEST_PLAYERS)
        host.show_table()


def _somebody_joins(host: Host) -> None:
    party, before = host.party, set(host.party.players)
    keys = (("name, Enter", "add"), ("Enter", "just a number"))
    question = Question("again.name", (q.GO_ON,), takes_text=True, takes_joiners=True, keys=keys)
    answer = ask(host, question)
    if answer.key == q.TEXT:
        _add_names(host, answer.texts[0])
    elif answer.key == q.JOINED:
        _phone_joins(host, *answer.texts)
    else:
        _fill_seats(host, len(party.players) + 1)
    if new := sorted(party.players.keys() - before):
        host.stage.say("again.joined", names=host.roll(new))


def _somebody_leaves(host: Host) -> None:
    party = host.party
    answer = ask(host, Question("leave.who", (*party.choices(party.players), q.PASS), hint="seat"))
    if (seat := answer.seat) and was_meant(host, answer, "leave.confirm", name=party.name(seat)):
        host.stage.say("again.left", name=party.name(seat))
        del party.players[seat]


def _fill_seats(host: Host, count: int) -> None:
    party = host.party
    while len(party.players) < count and (seat := party.free_seat()):
        name = host.stage.words("name.seat", number=seat).text
        while party.seat_of(name):
            name += "b"
        party.players[seat] = Player(name, named=False)
    host.show_table()


def _add_names(host: Host, line: str) -> bool:
    """False if the narrator had to say that a name will not do."""
    party, all_taken = host.party, True
    for name in filter(None, map(clean_name, split_list(line))):
        seat = party.free_seat()
        if seat is None:
            host.stage.say("setup.full", most=MOST_PLAYERS)
            return False
        if len(name) > LONGEST_NAME or of_name(name, seat, party.seat_of(name) or seat):
            host.stage.say("setup.name_refused", name=name[:LONGEST_NAME])
            all_taken = False
        else:
            party.players[seat] = Player(name)
    _table_changed(host)
    return all_taken


def _phone_joins(host: Host, name: str, was: str) -> None:
    party = host.party
    former = party.seat_of(was) if was else None
    renamed = former if former and party.players[former].by_phone else None
    if party.seat_of(name):
        if renamed and renamed != party.seat_of(name):
            del party.players[renamed]
    else:
        unnamed = (seat for seat, player in sorted(party.players.items()) if not player.named)
        seat = renamed or next(unnamed, None) or party.free_seat()
        if seat and not of_name(name, seat, seat):
            party.players[seat] = Player(name, by_phone=True)
    _table_changed(host)


def _seat_waiting_phones(host: Host) -> None:
    while host.desk.joiners:
        joiner = host.desk.joiners.pop(0)
        _phone_joins(host, joiner.name, joiner.was)


def _table_changed(host: Host) -> None:
    _open_lobby(host)
    host.show_table()
