"""Competition ranks: level players share a place (1, 1, 3)."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from typing import Any, TypeVar

K = TypeVar("K")


def rank(merits: Mapping[K, Any], *, lowest_wins: bool = False) -> dict[K, int]:
    ordered = sorted(merits.values())
    if lowest_wins:
        return {key: bisect_left(ordered, merit) + 1 for key, merit in merits.items()}
    return {key: len(ordered) - bisect_right(ordered, merit) + 1 for key, merit in merits.items()}
