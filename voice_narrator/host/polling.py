"""One secret answer from each of several players: phones at once, then the rest by name."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask, ask_to_be_sure
from voice_narrator.host.question import Answer, Question

_PHONE_SECONDS = 40


def poll_phones(
    host: Host, question: Question, seats: Sequence[int], take: Callable[[int, str], None]
) -> list[int]:
    """Returns the seats that have yet to answer. A flat phone costs only a wait."""
    waiting = set(seats) & host.phone_seats
    done: set[int] = set()

    def sieve(answer: Answer) -> bool:
        if answer.phone is None:
            return not question.offers(answer.key)
        if answer.phone in waiting:
            waiting.remove(answer.phone)
            done.add(answer.phone)
            take(answer.phone, answer.key)
            host.desk.offer_on_phones(frozenset(waiting))
            host.stage.show()
        return not waiting

    if waiting:
        together = replace(question, phones=frozenset(waiting), hint=None, secret=True)
        ask(host, together, Timer(_PHONE_SECONDS), sieve)
    return [seat for seat in seats if seat not in done]


def ask_in_secret(host: Host, question: Question, seat: int) -> str:
    slots = {**question.slots, "name": host.party.name(seat)}
    own = replace(question, slots=slots, secret=True, asked_of=seat, phones=frozenset({seat}))
    return ask_to_be_sure(host, own)
