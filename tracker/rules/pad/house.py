"""The score pad's house rules."""

from dataclasses import dataclass
from typing import Annotated

from tracker.rules.house import TARGET, Choice, HouseRules, Name, Number, Whole
from tracker.rules.pad.sections import Rule

LARGEST_SCORE = 10**9


@dataclass(frozen=True)
class PadRules(HouseRules):
    title: Annotated[
        str | None, Name("The game's name", Rule.PLAYERS, optional=True, required=True)
    ] = None
    wins: Annotated[
        str,
        Choice(
            "The winner has",
            Rule.SCORING,
            {"high": "the highest total", "low": "the lowest total"},
            in_view=True,
        ),
    ] = "high"
    round_sum: Annotated[
        int | float | None,
        Number("Every round adds up to", Rule.ROUNDS, LARGEST_SCORE, optional=True),
    ] = None
    target: Annotated[
        int | None, Whole("Total that ends the match", Rule.SCORING, 1, TARGET, optional=True)
    ] = None
    rounds: Annotated[
        int | None, Whole("Number of rounds", Rule.SCORING, 1, 2_000, optional=True)
    ] = None
