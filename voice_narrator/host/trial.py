"""A trial: the case, the defence and the vote."""

from dataclasses import replace

from voice_narrator.devices import Choice
from voice_narrator.host import question as q
from voice_narrator.host.host import Host, Timer
from voice_narrator.host.interruptions import ask, confirmed, reading_back
from voice_narrator.host.phrases import Line, Slot
from voice_narrator.host.polling import ask_in_secret, poll_phones
from voice_narrator.host.question import Answer, Question
from voice_narrator.rules.commands import CastBallot, CountBallots, CountHands, OpenVote
from voice_narrator.rules.day import votes_needed
from voice_narrator.rules.state import Trial

_VERDICTS = (Choice(q.YES.key, ("guilty",)), Choice(q.NO.key, ("not guilty", "innocent")))


def hold_trial(host: Host, trial: Trial) -> None:
    rules, name = host.state.rules, host.party.name
    host.stage.then(host.show_table)
    if not trial.voting:
        slots = {"accuser": name(trial.accuser), "accused": name(trial.accused)}
        for cue, seat, seconds in (
            ("trial.case", trial.accuser, rules.accusation_seconds),
            ("trial.defence", trial.accused, rules.defence_seconds),
        ):
            speech = Question(cue, (q.GO_ON,), slots, phones=frozenset({seat}))
            let_them_talk(host, speech, Timer(seconds))
        host.game.do(OpenVote())
    terms: dict[str, Slot] = {"accused": name(trial.accused), "needed": votes_needed(host.state)}
    motion = ((f"vote.{rules.sentence}", terms),)
    host.stage.say_each(motion)
    if rules.vote == "hands":
        _count_hands(host, motion)
    else:
        _take_ballots(host, trial, motion)


def let_them_talk(host: Host, question: Question, timer: Timer) -> Answer:
    """Until the timer, or an answer. A word or a touch that would cut others short is confirmed."""
    question = replace(question, mode="talk", hint=question.hint or "go_on")
    while True:
        answer = ask(host, question, timer)
        if answer.key == q.TIME_UP:
            host.stage.effect("time_up")
        may_be_stray = answer.by_voice or (answer.phone is not None and question.phones is None)
        if not may_be_stray or answer.seat or confirmed(host, q.yes_or_no("day.confirm_done")):
            return answer


def _count_hands(host: Host, motion: tuple[Line, ...]) -> None:
    counts = q.numbers(range(len(host.state.living) + 1))
    count = Question("vote.count", counts, hint="number", background=motion)
    while True:
        answer = ask(host, count)
        hands = int(answer.key)
        # A wrong count may end the game, and an ending cannot be undone.
        if ask(host, reading_back(host, answer, "vote.read_back", count=hands)).key == q.YES.key:
            host.game.do(CountHands(hands))
            return


def _take_ballots(host: Host, trial: Trial, motion: tuple[Line, ...]) -> None:
    def cast(seat: int, key: str) -> None:
        host.game.do(CastBallot(seat, key == q.YES.key))

    voters = [seat for seat in host.state.living if seat not in trial.ballots]
    on_phones = q.yes_or_no("vote.phones", accused=host.party.name(trial.accused))
    ballot = replace(q.yes_or_no("vote.ballot"), unlisted=_VERDICTS, background=motion)
    for seat in poll_phones(host, on_phones, voters, cast):
        cast(seat, ask_in_secret(host, ballot, seat))
    host.game.do(CountBallots())
