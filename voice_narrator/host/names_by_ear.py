"""Getting the names ready for the microphone."""

from dataclasses import replace

from voice_narrator.config import LONGEST_NAME, clean_name
from voice_narrator.devices import DONE, Choice
from voice_narrator.hearing.alike import (
    everyday_twin,
    like_seat,
    loosely_alike,
    names_alike,
    sound_alike,
)
from voice_narrator.host import question as q
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask
from voice_narrator.host.phrases import Slot
from voice_narrator.host.question import Question

_SECONDS_TO_SAY_A_NAME = 8
_SECONDS_FOR_A_NICKNAME = 20


def tell_names_apart(host: Host, new_seats: list[int]) -> None:
    party = host.party
    for pair in names_alike(_named(host)):
        seats = [int(choice.key) for choice in pair]
        if all(party.players[seat].sounds_like_another for seat in seats):
            continue
        host.stage.say("alike.warning", names=host.names(seats))
        for seat in seats:
            if not party.players[seat].sounds_like_another:
                _rename_for_the_ear(host, seat)
    for seat, player in sorted(party.players.items()):
        if not player.sounds_like_another and (word := everyday_twin(player.name, player.say)):
            host.stage.say("alike.everyday", name=party.name(seat), word=word)
            _rename_for_the_ear(host, seat)
    # Such a name stays on offer, or it would be taken for that seat.
    for seat, called in party.by_ear().items():
        like = like_seat(called, party.players)
        if like and party.players[seat].named and {seat, like}.intersection(new_seats):
            host.stage.say("alike.seat", name=party.name(seat), number=seat, like=like)


def learn_names(host: Host, seats: list[int]) -> None:
    party = host.party
    seats = [seat for seat in seats if party.players[seat].named]
    seats = [seat for seat in seats if not party.players[seat].sounds_like_another]
    offer = Question("learn.offer", (q.YES, q.NO, Choice(DONE)), hint="yes_no")
    host.stage.expect_to_call("learn.name", [party.name(seat) for seat in seats])
    if not seats or ask(host, offer).key != q.YES.key:
        return
    for seat in seats:
        _learn_name(host, seat)
    host.stage.say("learn.done")


def _learn_name(host: Host, seat: int) -> None:
    """What is nothing like the written name may be somebody's remark, so it must come twice."""
    party, player = host.party, host.party.players[seat]
    question = Question(
        "learn.name",
        (*party.choices([seat]), q.GO_ON),
        {"name": party.name(seat)},
        barred=party.choices(other for other in party.players if other != seat),
        mode="learn",
        asked_of=seat,
        phones=frozenset(),
        keys=(("Enter", "skip"),),
    )
    expected = (player.name, *party.spoken_names(seat))
    for asking in (question, replace(question, cue="again.to_be_sure")):
        answer = ask(host, asking, Timer(_SECONDS_TO_SAY_A_NAME), shown=False)
        if answer.key == q.TIME_UP:
            break
        if not answer.by_voice or answer.seat != seat:
            return
        if not answer.texts or loosely_alike(answer.texts, expected):
            party.players[seat] = replace(player, heard_as=answer.texts)
            return
        expected += answer.texts
    host.stage.say("learn.missed", name=party.name(seat), number=seat)


def _rename_for_the_ear(host: Host, seat: int) -> None:
    party, player = host.party, host.party.players[seat]
    nickname = _ask_for_a_nickname(host, seat)
    others = [choice for choice in _named(host) if choice.key != str(seat)]
    usable = [word for word in (nickname, *player.also) if word and _stands_out(word, others)]
    if nickname and (nickname not in usable or party.seat_of(nickname) not in (None, seat)):
        host.stage.say("alike.still_alike", number=seat)
        usable, nickname = [word for word in usable if word != nickname], ""
    # The room must tell them apart too, when it hears who is out.
    numbered = host.stage.words("name.numbered", name=party.name(seat), number=seat).spoken
    party.players[seat] = replace(
        player, say=nickname or numbered, also=tuple(usable), sounds_like_another=True
    )


def _ask_for_a_nickname(host: Host, seat: int) -> str:
    slots: dict[str, Slot] = {"name": host.party.name(seat), "number": seat}
    if host.desk.is_voice_only():  # so nobody can type one
        host.stage.say("alike.by_number", **slots)
        return ""
    keys = (("nickname, Enter", "use it"), ("Enter", "use the number"))
    question = Question("alike.nickname", (q.GO_ON,), slots, takes_text=True, keys=keys)
    answer = ask(host, question, Timer(_SECONDS_FOR_A_NICKNAME), shown=False)
    return clean_name(answer.texts[0])[:LONGEST_NAME] if answer.key == q.TEXT else ""


def _stands_out(word: str, others: list[Choice]) -> bool:
    own = Choice("own", (word,), person=True)
    return not everyday_twin(word) and not any(own in pair for pair in sound_alike([own, *others]))


def _named(host: Host) -> list[Choice]:
    """With the names that were set aside, since a newcomer's may sound like one of them."""
    players = host.party.players
    return [
        replace(called, words=(players[seat].name, *called.words))
        for seat, called in host.party.by_ear().items()
        if players[seat].named
    ]
