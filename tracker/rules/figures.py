"""The figures that a game adds to the standings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tracker.rules.house import HouseRules
from tracker.rules.results import Seat

Counts = Mapping[str, int]


def summed(earlier: Counts, later: Counts) -> dict[str, int]:
    return {key: earlier.get(key, 0) + later.get(key, 0) for key in {*earlier, *later}}


class Figure(NamedTuple):
    label: str
    meaning: str
    value: Callable[[Counts], float | None]


def counted(key: str) -> Callable[[Counts], float | None]:
    return lambda counts: counts.get(key)


def ratio(key: str, per: str) -> Callable[[Counts], float | None]:
    return lambda counts: counts[key] / counts[per] if counts.get(per) else None


@dataclass(frozen=True)
class Figures:
    """Counts are stored with each finished match, and added up in the order of play."""

    of: Callable[[Any, Seat], Counts]  # Takes a `Sheet`, which holds the game that holds this.
    shown: tuple[Figure, ...]
    add: Callable[[Counts, Counts], Counts] = summed
    own: Callable[[HouseRules], Mapping[str, Figure]] = lambda rules: {}  # Of a group's contracts.
