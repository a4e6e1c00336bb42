"""What shared code may know about a game. It never asks which game it has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from tracker.rules.errors import Illegal, Section
from tracker.rules.figures import Figures
from tracker.rules.house import HouseRules
from tracker.rules.keys import GameKey
from tracker.rules.referee import Referee
from tracker.rules.results import Part

if TYPE_CHECKING:
    from tracker.rules.table import Table


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    title: str
    blurb: str
    mark: str  # A suit sign that stands for the game.
    players: range
    table: "type[Table[Any]]"
    rules: type[HouseRules]
    sections: type[Section]
    parts: Mapping[str, Part]
    referee: Referee | None = None
    figures: Figures | None = None
    unit: tuple[str, str] = ("point", "points")
    direction: Literal["clockwise", "anticlockwise"] | None = None  # None: no dealer to follow.
    seat_changes: Literal["none", "leave", "swap", "free"] = "none"
    tokens: bool = False  # Totals are few, and drawn as tokens.
    ending: str = ""  # What the table calls stopping, in a game that goes on until it does.
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # For the one game that stands in for all others. It has house rules `title` and `wins`.
    title_under: Callable[[Any], str | None] | None = None
    lowest_wins: Callable[[Any], bool] = lambda rules: False

    def title_of(self, rules: HouseRules) -> str:
        return (self.title_under and self.title_under(rules)) or self.title

    def key_of(self, rules: HouseRules) -> GameKey:
        """What house rules, rulings and standings go by. Each title is a game of its own."""
        return GameKey.of(self.id, self.title_under and self.title_under(rules))

    @property
    def table_size(self) -> str:
        first, last = self.players[0], self.players[-1]
        return str(first) if first == last else f"{first} to {last}"

    def require_table_of(self, players: int) -> None:
        if players not in self.players:
            message = f"{self.title} takes {self.table_size} players, not {players}."
            raise Illegal(message, self.sections["PLAYERS"])
