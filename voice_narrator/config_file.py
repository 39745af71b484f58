"""Layers config.yaml and the flags into `Settings`, and says where each fault is."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from voice_narrator import config_faults, folders
from voice_narrator.config import Settings, split_list
from voice_narrator.hearing.typed import fold
from voice_narrator.problems import Problem, Problems, did_you_mean
from voice_narrator.yamlfile import Items, Node, Table, Text, parse_yaml, read_yaml

_FILE_NAMES = ("config.yaml", "config.yml", "config.yaml.txt")
_SECTIONS = {
    name: type(field.default)
    for name, field in Settings.model_fields.items()
    if isinstance(field.default, BaseModel)
}
KEYS = (
    *(name for name in Settings.model_fields if name not in (*_SECTIONS, "file")),
    *(f"{name}.{key}" for name, section in _SECTIONS.items() for key in section.model_fields),
)


@dataclass(frozen=True)
class Given:
    """One value, and where the user gave it."""

    key: str
    value: Node
    place: str
    line: int | None = None

    def problem(self, message: str, at: Node | None = None) -> Problem:
        return Problem(self.place, at.line if at and self.line else self.line, message)


def flag(name: str, assignment: str) -> Given:
    key, equals, text = assignment.partition("=")
    if not equals:
        cure = "Write KEY=VALUE, such as --set rules.candy=true."
        raise Problems(Problem(name, None, f'"{assignment}" gives no value. {cure}'))
    text = text.strip()
    is_yaml = name == "--set" and text.startswith(("[", "{", '"', "'"))
    value = parse_yaml(text, name) if is_yaml else None
    return Given(_spelling(key), value or Text(text, 1), name)


def find_file() -> Path | None:
    """The user's own config file. With none, the defaults equal the shipped one."""
    for folder in (Path(), folders.config()):
        for name in _FILE_NAMES:
            if (folder / name).is_file():
                return folder / name
    return None


def read_settings(
    file: Path | None, flags: Sequence[Given] = (), *, must_seat_players: bool = True
) -> Settings:
    file = file or find_file()
    given: dict[str, Given] = {}
    problems: list[Problem] = []
    from_file = _read_file(file) if file else []
    for layer in (from_file, flags):
        seen: set[str] = set()
        for entry in (leaf for top in layer for leaf in _leaves(top)):
            if entry.key not in KEYS:
                problems.append(entry.problem(_unknown(entry)))
            elif entry.key in seen and entry.line:
                first = given[entry.key].line
                problems.append(entry.problem(f"{entry.key} is also on line {first}. Keep one."))
            else:
                given[entry.key] = _with_players_spelled_out(entry)
                seen.add(entry.key)
    try:
        settings = Settings.model_validate(_nested(given))
    except ValidationError as error:
        problems += _explain(error, given)
        raise Problems(*sorted(problems, key=lambda problem: problem.line or 0)) from None
    problems += _name_clashes(settings, given)
    if must_seat_players:
        for key, message in config_faults.of_table(settings):
            problems.append(given[key].problem(message))
    if problems:
        raise Problems(*problems)
    return _with_paths_resolved(settings, given, file)


def _read_file(file: Path) -> list[Given]:
    top = read_yaml(file)
    if top is None:
        return []
    if not isinstance(top, Table):
        cure = 'Write one setting a line, such as "players: [Ann, Bob, Cal, Dee]".'
        raise Problems(Problem(str(file), top.line, f"this is not a file of settings. {cure}"))
    return [Given(_spelling(key.value), value, str(file), key.line) for key, value in top.entries]


def _spelling(key: str) -> str:
    key = "_".join(key.lower().replace("-", " ").split())
    return key.replace("defense", "defence")


def _leaves(entry: Given) -> Iterator[Given]:
    if entry.key not in _SECTIONS:
        yield entry
    elif isinstance(entry.value, Table):
        for key, value in entry.value.entries:
            dotted = f"{entry.key}.{_spelling(key.value)}"
            yield Given(dotted, value, entry.place, entry.line and key.line)
    elif _is_empty(entry.value):
        return
    elif entry.key == "rules" and isinstance(entry.value, Text):
        yield replace(entry, key="rules.preset")
    else:
        yield entry


def _unknown(entry: Given) -> str:
    if entry.key in _SECTIONS:
        inside = ", ".join(_SECTIONS[entry.key].model_fields)
        return f"{entry.key} holds other settings. Indent them under it: {inside}."
    last = entry.key.rpartition(".")[2]
    for key in KEYS:
        section, _, name = key.rpartition(".")
        if name == last:
            where = f'indented under "{section}:"' if section else "with no indent"
            cure = f'Write "{name}:" {where}.' if entry.line else f"Write {key}."
            return f'there is no setting "{entry.key}". {cure}'
    cure = did_you_mean(entry.key, [*KEYS, *_SECTIONS]) or (
        " The config.yaml that `voice-narrator init` writes lists them all."
    )
    return f'there is no setting "{entry.key}".{cure}'


def _with_players_spelled_out(entry: Given) -> Given:
    """Each player as a table with a name, however it was written."""
    value = entry.value
    if entry.key != "players" or _is_empty(value):
        return entry
    if isinstance(value, Text) and not value.value.strip().lstrip("-").isdecimal():
        names = [Text(name, value.line) for name in split_list(value.value)]
        value = Items(tuple(names), value.line)
    if isinstance(value, Items):
        players = [
            Table(((Text("name", item.line), item),), item.line) if isinstance(item, Text) else item
            for item in value.items
        ]
        value = Items(tuple(players), value.line)
    return replace(entry, value=value)


def _is_empty(node: Node) -> bool:
    return isinstance(node, Text) and not node.value.strip()


def _nested(given: dict[str, Given]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for key, entry in given.items():
        is_null = isinstance(entry.value, Text) and entry.value.value in ("null", "~")
        if not (is_null or _is_empty(entry.value)):
            section, _, name = key.rpartition(".")
            (nested.setdefault(section, {}) if section else nested)[name] = _plain(entry.value)
    return nested


def _plain(node: Node) -> object:
    if isinstance(node, Text):
        return node.value.strip()
    if isinstance(node, Items):
        return [_plain(item) for item in node.items]
    return {
        _spelling(key.value): _plain(value) for key, value in node.entries if not _is_empty(value)
    }


def _explain(error: ValidationError, given: dict[str, Given]) -> list[Problem]:
    problems = []
    for fault in error.errors():
        path = fault["loc"]
        entry = given[f"{path[0]}.{path[1]}" if path[0] in _SECTIONS else str(path[0])]
        if entry.key == "players" and isinstance(entry.value, Items):
            # The list also fails as a number, which has no index and is of no interest.
            for index in (step for step in path[:3] if isinstance(step, int)):
                message = config_faults.of_player(index + 1, fault["type"], str(path[-1]))
                problems.append(entry.problem(message, entry.value.items[index]))
        else:
            written = entry.value.value if isinstance(entry.value, Text) else None
            problems.append(entry.problem(config_faults.of_value(entry.key, written)))
    return list(dict.fromkeys(problems))


def _name_clashes(settings: Settings, given: dict[str, Given]) -> Iterator[Problem]:
    entry = given.get("players")
    if isinstance(settings.players, int) or not entry or not isinstance(entry.value, Items):
        return
    taken: dict[str, int] = {}
    for seat, player in enumerate(settings.players, start=1):
        for name in (player.name, *player.also):
            first = taken.setdefault(fold(name), seat)
            if message := config_faults.of_name(name, seat, first):
                yield entry.problem(message, entry.value.items[seat - 1])


def _with_paths_resolved(
    settings: Settings, given: dict[str, Given], file: Path | None
) -> Settings:
    """Paths in the file are relative to it. What is no path there may be a shipped name."""

    def resolved(key: str, text: str) -> str:
        from_file = file is not None and key in given and given[key].line is not None
        path = (file.parent if file and from_file else Path()) / os.path.expanduser(text)  # noqa: PTH111
        looks_like_path = key == "stories" and ("." in text or "/" in text)
        # Unlike pathlib, os.path does not raise on an overlong name or an unknown ~user.
        is_path = looks_like_path or os.path.exists(path)  # noqa: PTH110
        return str(path) if text and is_path else text

    stories = tuple(resolved("stories", source) for source in settings.stories)
    voice = settings.voice.model_copy(update={"name": resolved("voice.name", settings.voice.name)})
    model = resolved("hearing.model", settings.hearing.model)
    hearing = settings.hearing.model_copy(update={"model": model})
    paths = {"stories": stories, "voice": voice, "hearing": hearing}
    return settings.model_copy(update={**paths, "file": file and file.absolute()})
