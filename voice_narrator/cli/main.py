"""The `voice-narrator` command: finds the subcommand and turns faults into exit statuses."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from voice_narrator.problems import Problems

# Each module has a click `command`. Only the one in use is imported, so the first word is quick.
COMMANDS = (
    "play",
    "demo",
    "resume",
    "recap",
    "soundcheck",
    "hear",
    "simulate",
    "init",
    "stories",
    "service",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"voice_narrator.cli.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="voice-narrator")
def _program() -> None:
    """Hosts the party game Mafia aloud. With no command, it plays."""


def run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["play", *arguments]
    try:
        status = _program.main(arguments, prog_name="voice-narrator", standalone_mode=False)
    except Problems as problems:
        click.echo(problems, err=True)
        return 1
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return 130
    return status if isinstance(status, int) else 0


def main() -> NoReturn:
    # numpy's pool of threads costs memory and start-up time, and nothing here needs it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting up makes many objects and no garbage. Looking for some delays the first word.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))
