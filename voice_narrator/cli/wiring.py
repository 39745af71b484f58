"""Joins the real parts to the host, and takes them apart again."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from voice_narrator import folders
from voice_narrator.cli import parts
from voice_narrator.cli.warm_up import prepare_fixed_sentences
from voice_narrator.config import Settings
from voice_narrator.devices import Clock, Phones
from voice_narrator.host.bots import Bots
from voice_narrator.host.clock import RealClock, VirtualClock
from voice_narrator.host.desk import Desk
from voice_narrator.host.draws import Draws
from voice_narrator.host.evening import Evening, Outcome
from voice_narrator.host.game import Game
from voice_narrator.host.host import Host
from voice_narrator.host.line_file import LineFile
from voice_narrator.host.party import Party
from voice_narrator.host.phrases import Line
from voice_narrator.host.pipe import Pipe
from voice_narrator.host.saves import Saves
from voice_narrator.host.stage import Stage
from voice_narrator.problems import Problem, Problems
from voice_narrator.stories.files import home_of
from voice_narrator.stories.history import History
from voice_narrator.stories.library import Library, load_library, load_what_works
from voice_narrator.stories.teller import Teller


@dataclass(frozen=True)
class Demo:
    fast: bool = False
    record: Path | None = None


@dataclass(frozen=True)
class Lobby:
    host: str | None = None
    port: int | None = None


def run_evening(
    settings: Settings,
    *,
    transcript: Path | None = None,
    games: int | None = None,
    seed: int | None = None,
    resume: bool = False,
    announce: Sequence[Line] = (),
    can_shut_down: bool = False,
    library: Library | None = None,
    demo: Demo | None = None,
    lobby: Lobby | None = None,
) -> Outcome:
    saves, news = Saves(folders.state()), list(announce)
    notices: list[Problem] = []
    with ExitStack() as stack:
        # First in, so that it prints after the full screen has gone.
        stack.push(lambda kind, *_: _say_how_to_resume(kind))
        resumed = saves.to_resume(stack) if resume else None
        if resumed:
            header = resumed.header
            settings, seed = header.laid_over(settings), header.seed
            demo, lobby = Demo() if header.bots else None, Lobby() if header.tickets else None
            # A pack that has broken or moved since must not cost the table its game.
            library, notices = load_what_works(settings.stories, home_of(settings.file))
        library = library or load_library(settings.stories, home_of(settings.file))
        settings = settings.model_copy(update={"stories": tuple(map(_absolute, settings.stories))})
        log = _open_transcript(transcript, stack)
        clock = VirtualClock() if demo and (demo.fast or demo.record) else RealClock()
        record = demo.record if demo else None
        table = parts.open_table(
            settings, clock, stack, bots=demo is not None, record=record, may_download=not resume
        )
        news += [("setup.basic_hearing", {})] * table.basic_hearing
        offered = None
        if not (resumed or demo or table.piped):
            offered = saves.to_offer(stack, notices.append)
            news += [("resume.damaged", {})] * bool(notices)
        for notice in notices:
            table.screen.notice(str(notice))
        phones = _open_phones(lobby, resumed or offered, clock, stack) if lobby else None

        host = _seat_host(settings, seed, resumed, library, table, clock, log, phones)
        host.can_shut_down = can_shut_down
        if demo:
            host.bots, host.desk.feeder = True, Bots(host, clock.schedule)
        elif table.piped:
            host.stage.instant, host.desk.feeder = True, Pipe(0, clock.post)
        if table.aloud:
            prepare = partial(prepare_fixed_sentences, table.voice, library, settings.rules.preset)
            host.stage.after_first_word = prepare
        evening = Evening(host, saves.start)
        return evening.run(games=games, resumed=resumed, offered=offered, news=news)


def _seat_host(
    settings: Settings,
    seed: int | None,
    resumed: Game | None,
    library: Library,
    table: parts.Table,
    clock: Clock,
    log: LineFile | None,
    phones: Phones | None,
) -> Host:
    draws = Draws.from_seed(seed)
    if resumed and seed is not None:
        # Fresh streams, or the stories would start over. Only public facts may choose them.
        draws = Draws.from_seed(f"{seed}+{resumed.state.round}.{len(resumed.state.graveyard)}")
    history = History(folders.state() / "stories-told.jsonl") if seed is None else None
    teller = Teller(library, draws.stories, history)
    write_record = log.append if log else _nowhere
    stage = Stage(clock, table.voice, table.screen, teller, write_record, phones)
    stage.aloud, stage.broken = table.aloud, table.missing
    stage.captions_vanish = table.full_screen is not None
    party = Party()
    desk = Desk(stage, party, table.ears)
    desk.sources = table.sources
    host = Host(stage, desk, party, settings, draws, seed, lamp=table.lamp)
    host.at_terminal, host.volume = sys.stdout.isatty(), settings.voice.volume
    stage.disk_works = lambda: _all_written(log, host.playing.file if host.playing else None)
    return host


def _say_how_to_resume(ending: type[BaseException] | None) -> None:
    if ending is KeyboardInterrupt:
        click.echo("Stopped. If a game was under way, `resume` goes on with it.", err=True)


def _open_transcript(path: Path | None, stack: ExitStack) -> LineFile | None:
    if path is None:
        return None
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
    except OSError as error:
        message = (
            f"cannot be written: {error.strerror}. Give --transcript a file in a folder of yours."
        )
        raise Problems(Problem(str(path), None, message)) from None
    log = LineFile(lambda: descriptor, durable=False)
    log.flush()
    stack.callback(log.close)
    return log


def _open_phones(
    lobby: Lobby, resumed: Game | None, clock: RealClock | VirtualClock, stack: ExitStack
) -> Phones:
    from voice_narrator.web.phones import open_phones

    tickets = resumed.header.tickets if resumed else {}
    phones = open_phones(
        host=lobby.host, port=lobby.port, now=clock.now, post=clock.post, tickets=tickets
    )
    stack.callback(phones.close)
    return phones


def _absolute(source: str) -> str:
    return str(Path(source).absolute()) if os.path.exists(source) else source  # noqa: PTH110


def _all_written(*files: LineFile | None) -> bool:
    return all(file.working for file in files if file)


def _nowhere(record: Mapping[str, object]) -> None:
    pass
