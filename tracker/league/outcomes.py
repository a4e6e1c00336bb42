"""What the league knows of a match, and what each player earns from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from tracker.rules.keys import GameKey

RANKINGS = ("points", "percent", "rating")


class Finish(NamedTuple):
    player: int | None  # None for a guest, who counts as an opponent and gets no row.
    place: int
    figures: Mapping[str, int] | None = None
    team: int | None = None  # Partners share one. They are never each other's opponents.


class Outcome(NamedTuple):
    played_on: date
    day_order: int
    match_id: str
    game_key: str
    finishes: tuple[Finish, ...]

    def against(self, place: int, team: int | None = None) -> tuple[int, int]:
        """How many opponents someone in that place and team finished ahead of, and level with."""
        places = [finish.place for finish in self.finishes]
        return sum(other > place for other in places), places.count(place) - self.size_of(team)

    def size_of(self, team: int | None) -> int:
        return sum(finish.team == team for finish in self.finishes) if team else 1

    def points(self, place: int, team: int | None = None) -> Decimal:
        ahead, level = self.against(place, team)
        return Decimal(2 * ahead + level) / 2


@dataclass(frozen=True)
class Terms:
    """How a season turns outcomes into a table."""

    rank_by: str = "points"
    min_matches: int = 0
    best_of: int | None = None
    weights: tuple[tuple[str, Decimal], ...] = ()

    def weight(self, game_key: str) -> Decimal:
        weights = dict(self.weights)
        return weights.get(game_key, weights.get(GameKey(game_key).game_id, Decimal(1)))
