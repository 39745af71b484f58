"""The last part of the sound check: is each name spoken well, and heard as itself?"""

import json
from contextlib import ExitStack

from voice_narrator.cli.soundcheck_desk import Desk
from voice_narrator.config import PlayerSettings, Settings
from voice_narrator.devices import Choice, Ears, Heard, Listening
from voice_narrator.hearing import models
from voice_narrator.hearing.alike import everyday_twin, like_seat, names_alike
from voice_narrator.hearing.naming import seated, with_short_names, with_unclear_names
from voice_narrator.problems import Problems
from voice_narrator.stories.telling import Plain

_PATIENCE = 8  # seconds for one answer
_LOADING = 7  # more for the first, which may wait for the model


def check_names(
    desk: Desk, settings: Settings, small: bool, *, listen: bool, devices: ExitStack
) -> None:
    """`listen` is whether the microphone has heard anybody."""
    players = () if isinstance(settings.players, int) else settings.players
    if listen:
        _fetch_model(desk, settings, small)
    if not players:
        desk.skip("Names", 'None are given. Try: voice-narrator soundcheck --players "Ann,Bob,…"')
        return
    seats = (seated(seat, one.name, one.say, *one.also) for seat, one in enumerate(players, 1))
    choices = with_short_names(tuple(seats))
    if settings.input != "keypad":
        _warn_of_like_sounds(desk, choices)
    ears = _open_ears(desk, settings, small, devices) if listen else None
    unanswered, patience = 0, _PATIENCE + _LOADING
    for seat, (player, choice) in enumerate(zip(players, choices, strict=True), 1):
        if ears is None or unanswered == 2:
            if desk.voice:
                desk.say("soundcheck.pronounce", seat=seat, player=Plain(player.name, player.say))
            continue
        others = (other for other in choices if other is not choice)
        listening = Listening("learn", with_unclear_names((choice, *others)))
        desk.say("soundcheck.name", player=Plain(player.name, player.say))
        heard = _hear(desk, ears, listening, patience)
        if heard and heard.key is None:
            desk.say("soundcheck.name_again")
            heard = _hear(desk, ears, listening, _PATIENCE) or heard
        unanswered, patience = 0 if heard else unanswered + 1, _PATIENCE
        _report(desk, player, seat, heard)
    cure = "If I say one wrongly, spell it by sound in config.yaml: {name: Siobhan, say: shiv awn}"
    if ears is None or unanswered == 2:
        desk.skip("Names", "Not all were heard from their owners.", cure if desk.voice else "")
    elif desk.voice:
        desk.ok("Names", "All were called.", cure)


def _warn_of_like_sounds(desk: Desk, choices: tuple[Choice, ...]) -> None:
    for one, other in names_alike(choices):
        finding = f"{one.words[0]} and {other.words[0]} sound alike."
        desk.caution("Names", finding, "Give one another name, or pick them by seat number.")
    for choice in choices:
        if seat := like_seat(choice, range(1, len(choices) + 1)):
            finding = f"{choice.words[0]} sounds like seat {seat}."
            desk.caution("Names", finding, f'Say "number {choice.number}" or "number {seat}".')
    for name in (name for choice in choices for name in choice.words):
        if word := everyday_twin(name):
            finding = f'{name} sounds like the word "{word}".'
            desk.caution("Names", finding, "Use another name, or pick them by seat number.")


def _fetch_model(desk: Desk, settings: Settings, small: bool) -> None:
    try:
        models.fetch(settings.hearing.model, small)
    except Problems as problems:
        desk.fail("Hearing", "Whisper is missing, so PocketSphinx listens.", str(problems))


def _open_ears(desk: Desk, settings: Settings, small: bool, devices: ExitStack) -> Ears | None:
    from voice_narrator.hearing.ears import open_ears

    ears = open_ears(
        model=settings.hearing.model,
        small=small,
        device=settings.microphone,
        playback=None,  # it listens only after the narrator has finished
        post=desk.post,
        notice=lambda notice: desk.caution("Hearing", notice),
    )
    if ears:
        devices.callback(ears.close)
    return ears


def _hear(desk: Desk, ears: Ears, listening: Listening, patience: float) -> Heard | None:
    desk.pause(0.35)
    ears.listen(listening)
    answers = (signal for signal in desk.signals(patience) if isinstance(signal, Heard))
    heard = next((answer for answer in answers if answer.listening is listening), None)
    ears.rest()
    return heard


def _report(desk: Desk, player: PlayerSettings, seat: int, heard: Heard | None) -> None:
    if heard is None:
        desk.skip(player.name, "No answer.")
    elif heard.key is None:
        cure = f"Say the seat number, {seat}, or add a nickname with `also:` in config.yaml."
        desk.fail(player.name, "The name was not recognised.", cure)
    elif heard.spellings:
        entry = player.model_dump(exclude_none=True) | {"also": [*player.also, *heard.spellings]}
        cure = f"To keep that, list in config.yaml: {json.dumps(entry, ensure_ascii=False)}"
        desk.ok(player.name, f"Heard as {' or '.join(heard.spellings)}.", cure)
    else:
        desk.ok(player.name, "Heard.")
