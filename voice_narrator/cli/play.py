from pathlib import Path

import click

from voice_narrator.cli import options
from voice_narrator.cli.head_start import devices_opening
from voice_narrator.config import Settings


@click.command("play")
@options.settings_options
@options.games_option
@options.seed_option
@options.transcript_option
@click.option("--phones", is_flag=True, help="Let phones on this network be silent keypads.")
@click.option("--host", metavar="ADDRESS", help="The address at which phones join.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Their port.")
def command(
    settings: Settings,
    games: int | None,
    seed: int | None,
    transcript: Path | None,
    phones: bool,
    host: str | None,
    port: int | None,
) -> None:
    """Host an evening of Mafia."""
    if not phones and (host is not None or port is not None):
        raise click.UsageError("--host and --port go with --phones")
    with devices_opening(settings):
        from voice_narrator.cli.wiring import Lobby, run_evening

        lobby = Lobby(host, port) if phones else None
        run_evening(settings, transcript=transcript, games=games, seed=seed, lobby=lobby)
