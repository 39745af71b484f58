"""Which phone is whose. A phone is known by its stub, the hash of its token."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Literal

from voice_narrator.devices import Joined
from voice_narrator.hearing.typed import fold
from voice_narrator.problems import printable

MOST_NAMES = 30
LONGEST_NAME = 24

Refusal = Literal["closed", "taken", "full", "empty", "long"]


class Lobby:
    def __init__(self) -> None:
        self.is_open = False
        self._listed: tuple[str, ...] = ()  # the host's players
        self._names: dict[str, str] = {}  # by stub
        self._seats: dict[str, int] = {}  # by name

    def open(self, names: Sequence[str]) -> None:
        # A name that the host has not listed yet is not gone: its `Joined` is on the way.
        gone = set(self._listed) - set(names)
        self._names = {stub: name for stub, name in self._names.items() if name not in gone}
        self._listed, self._seats, self.is_open = tuple(names), {}, True

    def close(self, players: Mapping[int, str]) -> None:
        self._listed, self.is_open = tuple(players.values()), False
        self._seats = {name: seat for seat, name in players.items()}
        self._names = {stub: name for stub, name in self._names.items() if name in self._seats}

    def restore(self, stubs: Mapping[str, str]) -> None:
        self._names = {stub: name for name, stub in stubs.items()}

    def join(self, stub: str, typed: str) -> Joined | Refusal | None:
        """None if the phone has that name already."""
        if not self.is_open:
            return "closed"
        name = " ".join(printable(unicodedata.normalize("NFC", typed)).split())
        if not _plain(name):
            return "empty"
        was = self._names.get(stub, "")
        others = [other for other in self._names.values() if other != was]
        if _plain(name) in map(_plain, others):
            return "taken"
        listed = {_plain(player): player for player in self._listed}
        if _plain(name) in listed:
            name = listed[_plain(name)]
        elif len(name) > LONGEST_NAME:
            return "long"
        elif len({*self._listed, *others} - {was}) >= MOST_NAMES:
            return "full"
        if name == was:
            return None
        self._names[stub] = name
        return Joined(name, was)

    def free_names(self) -> list[str]:
        taken = set(self._names.values())
        return [name for name in self._listed if name not in taken] if self.is_open else []

    def name_of(self, stub: str) -> str:
        return self._names.get(stub, "")

    def seat_of(self, stub: str) -> int | None:
        return self._seats.get(self._names[stub]) if stub in self._names else None

    def seats(self) -> frozenset[int]:
        return frozenset(self._seats[name] for name in self._names.values() if name in self._seats)

    def stubs(self) -> dict[str, str]:
        """By name."""
        return {name: stub for stub, name in self._names.items()}


def _plain(name: str) -> str:
    """Without case, accents, spaces or invisible characters, so that look-alikes are one name."""
    return "".join(c for c in fold(name) if unicodedata.category(c) != "Cf" and not c.isspace())
