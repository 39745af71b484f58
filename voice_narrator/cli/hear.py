"""`voice-narrator hear`: the night's own listening path, on files."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from voice_narrator.cli.options import config_option, set_option, settings_from
from voice_narrator.config import Settings, split_at_commas
from voice_narrator.devices import Choice, Listening
from voice_narrator.hearing import models
from voice_narrator.hearing.naming import seated, with_short_names, with_unclear_names
from voice_narrator.hearing.typed import fold
from voice_narrator.problems import Problem, Problems, printable


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--choices", required=True, metavar='"Ann,Bob,…"', help="Seats 1, 2, … in order.")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON a file.")
@config_option
@set_option
def command(files: tuple[str, ...], choices: str, as_json: bool, **flags: Any) -> None:
    """Say whom each WAV or FLAC file picks, as a night would hear it."""
    names = _names(choices)
    settings = settings_from(flags, must_seat_players=False)
    if not models.installed():
        raise Problems(Problem("hear", None, f"The recognisers are missing. {models.EXTRA_CURE}"))
    from voice_narrator.hearing.attention import pick_in
    from voice_narrator.hearing.recordings import read_recording
    from voice_narrator.hearing.worker import Worker

    seats = Listening("answer", _seats(names, settings))
    unreadable: list[Problem] = []
    with closing(Worker(_models(settings), _failed)) as worker:
        for file in files:
            try:
                key = pick_in(read_recording(file), seats, worker)
            except Problems as problems:
                unreadable += problems.problems
                key = None
            pick = names[int(key) - 1] if key else None
            if as_json:
                click.echo(json.dumps({"file": file, "pick": pick}))
            else:
                click.echo(printable(f"{file}: {pick or 'not sure'}"))
    if unreadable:
        raise Problems(*unreadable)


def _names(choices: str) -> list[str]:
    names = split_at_commas(choices.strip())
    # A comma at the end is harmless. A gap would shift the later seats.
    while len(names) > 1 and not names[-1]:
        names.pop()
    if not all(names):
        raise click.UsageError('--choices has a seat with no name. Write it as "Ann,Bob,Cy".')
    for seat, name in enumerate(names):
        if fold(name) and fold(name) in map(fold, names[:seat]):
            raise click.UsageError(f'--choices has "{printable(name)}" twice. Add an initial.')
    return names


def _seats(names: list[str], settings: Settings) -> tuple[Choice, ...]:
    """Players of the config keep their nicknames and pronunciations."""
    players = () if isinstance(settings.players, int) else settings.players
    also = {fold(one.name): (one.say, *one.also) for one in players}
    seats = (seated(seat, name, *also.get(fold(name), ())) for seat, name in enumerate(names, 1))
    return with_unclear_names(with_short_names(tuple(seats)))


def _models(settings: Settings) -> tuple[Path, ...]:
    from voice_narrator.table.machine import is_small

    model, small = settings.hearing.model, is_small(settings.size)
    try:
        models.fetch(model, small)
    except Problems as problems:
        if model != "auto":
            raise
        click.echo(f"{problems}\nPocketSphinx is listening instead.", err=True)
        return ()
    return models.places(model, small)


def _failed(still_hearing: bool) -> None:
    if not still_hearing:
        raise Problems(Problem("hear", None, f"The recognisers do not run. {models.EXTRA_CURE}"))
    click.echo("Whisper stopped working, so PocketSphinx is listening instead.", err=True)
