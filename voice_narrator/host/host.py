"""What every part of the script has to hand."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from voice_narrator.config import Settings
from voice_narrator.devices import Lamp, SeatView
from voice_narrator.host.desk import Desk
from voice_narrator.host.draws import Draws
from voice_narrator.host.game import Game
from voice_narrator.host.pace import Pace
from voice_narrator.host.party import Party
from voice_narrator.host.phrases import role_name
from voice_narrator.host.stage import Stage
from voice_narrator.rules.roles import Role
from voice_narrator.rules.state import State
from voice_narrator.stories.telling import Plain


@dataclass
class Timer:
    left: float


@dataclass
class Host:
    stage: Stage
    desk: Desk
    party: Party
    settings: Settings
    draws: Draws
    seed: int | None = None
    at_terminal: bool = False  # what `screen: auto` means
    lamp: Lamp | None = None
    bots: bool = False
    can_shut_down: bool = False
    volume: float = 0.8
    playing: Game | None = None
    pace: Pace = field(default_factory=Pace)
    discussion: Timer = field(default_factory=lambda: Timer(0))
    answers_at_dawn: int = 0
    nights_hosted: int = 0
    nod_rehearsed: bool = False
    eyes_shut: bool = False
    step_ran_out: bool = False  # the room heard the latest secret step take every beat allowed

    @property
    def game(self) -> Game:
        assert self.playing is not None
        return self.playing

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def has_screen(self) -> bool:
        return self.at_terminal if self.settings.screen == "auto" else self.settings.screen

    @property
    def nod(self) -> str:
        wanted = self.settings.nod
        if wanted == "auto" or (wanted == "light" and not self.lamp):
            return "screen" if self.has_screen else "code"
        return wanted

    @property
    def phone_seats(self) -> frozenset[int]:
        return self.stage.phones.seats() if self.stage.phones else frozenset()

    def names(self, seats: Iterable[int]) -> Plain:
        return self.stage.listed([self.party.name(seat) for seat in seats])

    def role_name(self, role: Role) -> str:
        preset = self.state.rules.preset if self.playing else self.settings.rules.preset
        return role_name(self.stage.teller, preset, role)

    def name_roles(self) -> None:
        named = (role for role in Role if role is not Role.TOWN)
        self.stage.teller.name_roles({role.value: self.role_name(role) for role in named})

    def roll(self, seats: Iterable[int]) -> Plain:
        """Each name with its number. A seat with no name is its number already."""
        words, party = self.stage.words, self.party
        return self.stage.listed(
            [
                words("roll.seat", name=party.name(seat), number=seat)
                if party.players[seat].named
                else party.name(seat)
                for seat in seats
            ]
        )

    def show_table(self) -> None:
        """Only once the room has been told all that the state holds."""
        notes: dict[int, str] = {}
        dead: set[int] = set()
        candy = None
        if self.playing:
            state = self.state
            for grave in state.graveyard:
                dead.add(grave.seat)
                if grave.revealed or grave.cause == "left":
                    notes[grave.seat] = self.role_name(grave.revealed) if grave.revealed else "left"
            if state.trial:
                notes[state.trial.accused] = "on trial"
            if self.game.finished:
                notes = {seat: self.role_name(role) for seat, role in state.roles.items()}
            candy = state.candy() if state.rules.candy else None
        seats = tuple(
            SeatView(seat, name, seat not in dead, notes.get(seat, ""))
            for seat, name in self.party.names().items()
        )
        self.stage.show(seats=seats, candy=candy)
