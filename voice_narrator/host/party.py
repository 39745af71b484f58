"""Who sits where, and how the evening has gone for them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from voice_narrator.devices import Choice
from voice_narrator.hearing.naming import seated, short_name, with_short_names
from voice_narrator.hearing.typed import fold
from voice_narrator.rules.options import MOST_PLAYERS
from voice_narrator.stories.telling import Plain


@dataclass(frozen=True)
class Player:
    name: str
    say: str | None = None
    also: tuple[str, ...] = ()
    named: bool = True  # or only called after the seat
    by_phone: bool = False  # took a seat by joining
    heard_as: tuple[str, ...] = ()
    sounds_like_another: bool = False


@dataclass(frozen=True)
class Score:
    wins: int = 0
    games: int = 0


@dataclass
class Party:
    players: dict[int, Player] = field(default_factory=dict)
    scores: dict[str, Score] = field(default_factory=dict)

    def name(self, seat: int) -> Plain:
        return Plain(self.players[seat].name, self.players[seat].say)

    def names(self) -> dict[int, str]:
        return {seat: player.name for seat, player in sorted(self.players.items())}

    def seat_of(self, name: str) -> int | None:
        for seat, player in self.players.items():
            if fold(name) in map(fold, (player.name, *player.also)):
                return seat
        return None

    def free_seat(self) -> int | None:
        """After the last one, so that nobody's number changes; failing that, a gap."""
        after = max(self.players, default=0) + 1
        gaps = (seat for seat in range(1, MOST_PLAYERS + 1) if seat not in self.players)
        return after if after <= MOST_PLAYERS else next(gaps, None)

    def choices(self, seats: Iterable[int]) -> tuple[Choice, ...]:
        players = self.players
        return tuple(seated(seat, players[seat].name, *players[seat].also) for seat in seats)

    def by_ear(self) -> dict[int, Choice]:
        """What picks each seat by voice."""
        seats = sorted(self.players)
        called = with_short_names(tuple(_by_ear(seat, self.players[seat]) for seat in seats))
        return dict(zip(seats, called, strict=True))

    def spoken_names(self, seat: int) -> tuple[str, ...]:
        return self.by_ear()[seat].words


def _by_ear(seat: int, player: Player) -> Choice:
    """A name that sounds like another picks neither."""
    if player.sounds_like_another:
        shared = tuple(filter(None, (player.name, short_name(player.name))))
        return replace(seated(seat, *player.also), shared=shared)
    return seated(seat, player.name, player.say, *player.also, *player.heard_as)
