"""The typed, frozen settings. `config_file` fills them from config.yaml and the flags."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from voice_narrator.problems import printable
from voice_narrator.rules.options import FEWEST_PLAYERS, MOST_PLAYERS, PRESETS, Rules
from voice_narrator.rules.roles import Role
from voice_narrator.yamlfile.quotes import straighten

LONGEST_NAME = 40


def _as_keyword(value: object) -> object:
    if not isinstance(value, str):
        return value
    return (
        unicodedata.normalize("NFKC", value).strip(" .").lower().replace("_", "-").replace(" ", "-")
    )


def split_at_commas(text: str) -> list[str]:
    """In whichever form a keyboard gives them."""
    return [part.strip() for part in re.split("[,;，、\n]", text)]


def split_list(text: str) -> list[str]:
    return [part for part in split_at_commas(text) if part]


def _as_list(value: object) -> object:
    return split_list(value) if isinstance(value, str) else value


def clean_name(name: str) -> str:
    return " ".join(printable(straighten(unicodedata.normalize("NFC", name))).split())


T = TypeVar("T")
Keyword = Annotated[T, BeforeValidator(_as_keyword)]
Several = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Name = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST_NAME),
    BeforeValidator(lambda name: clean_name(name) if isinstance(name, str) else name),
]
Seconds = Annotated[float, Field(gt=0, le=3600)]
Count = Annotated[int, Field(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]
Beats = Annotated[int, Field(ge=1, le=20)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class PlayerSettings(_Section):
    name: Name
    say: Name | None = None
    also: Several[Name] = ()


class RuleSettings(_Section):
    """None leaves an option as the preset has it."""

    preset: Keyword[Literal["banishment", "electric-chair"]] = "banishment"
    min_players: Count | None = None
    mafia: Keyword[Annotated[int, Field(ge=1, le=14)] | Literal["auto"] | None] = None
    night_order: Several[Keyword[Literal["mafia", "investigator", "healer"]]] | None = None
    name_saved: bool | None = None
    accuser: Keyword[Literal["narrator", "floor"] | None] = None
    sentence: Keyword[Literal["banished", "executed"] | None] = None
    vote: Keyword[Literal["hands", "ballot"] | None] = None
    candy: bool | None = None
    healer: bool | None = None
    investigator: bool | None = None
    self_save: bool | None = None
    repeat_save: bool | None = None
    first_night_kill: bool | None = None
    reveal_roles: bool | None = None
    mafia_wins: Keyword[Literal["last-standing", "parity"] | None] = None
    discussion_seconds: Seconds | None = None
    accusation_seconds: Seconds | None = None
    defence_seconds: Seconds | None = None

    @field_validator("night_order")
    @classmethod
    def _wakes_each_role_once(cls, order: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if order is not None and sorted(order) != ["healer", "investigator", "mafia"]:
            raise ValueError("mafia, investigator and healer, once each, in any order")
        return order

    def resolve(self) -> Rules:
        chosen = self.model_dump(exclude_none=True)
        if self.night_order:
            chosen["night_order"] = tuple(map(Role, self.night_order))
        return replace(PRESETS[self.preset], **chosen)


class NightSettings(_Section):
    style: Keyword[Literal["sleep", "pass"]] = "sleep"
    pace: Keyword[Literal["adaptive", "fixed"]] = "adaptive"
    beat_seconds: Seconds = 8
    max_beats: Beats = 4
    fixed_beats: Beats = 2
    mafia_beats: Beats = 2
    sound: bool = True


class VoiceSettings(_Section):
    name: str = ""
    rate: Annotated[float, Field(ge=0.5, le=2)] = 1.0
    volume: Annotated[float, Field(ge=0, le=1)] = 0.8


class HearingSettings(_Section):
    model: str = "auto"


class Settings(_Section):
    version: Annotated[int, Field(ge=1, le=1)] = 1
    players: Count | tuple[PlayerSettings, ...] = ()
    rules: RuleSettings = RuleSettings()
    night: NightSettings = NightSettings()
    screen: Keyword[bool | Literal["auto"]] = "auto"
    deal: Keyword[Literal["auto", "screen", "cards"]] = "auto"
    nod: Keyword[Literal["auto", "screen", "code", "light"]] = "auto"
    stories: Several[str] = ()
    ghost_word: bool = True
    input: Keyword[Literal["auto", "keypad", "voice", "both"]] = "auto"
    keypad: Keyword[Literal["auto", "terminal", "evdev"]] = "auto"
    tts: Keyword[Literal["auto", "pyttsx3", "piper", "none"]] = "auto"
    voice: VoiceSettings = VoiceSettings()
    hearing: HearingSettings = HearingSettings()
    speaker: str = ""
    microphone: str = ""
    light_pin: Annotated[int, Field(ge=0, le=27)] | None = None
    size: Keyword[Literal["auto", "full", "small"]] = "auto"
    file: SkipJsonSchema[Path | None] = None  # no key: where these settings came from


def load_settings(file: Path | None, overrides: Sequence[str] = ()) -> Settings:
    """Defaults, then the preset, the file, and each KEY=VALUE. Raises `Problems`."""
    from voice_narrator.config_file import flag, read_settings

    return read_settings(file, [flag("--set", override) for override in overrides])


def json_schema() -> dict[str, Any]:
    from voice_narrator.config_schema import build_schema

    return build_schema()
