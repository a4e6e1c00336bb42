"""Lora's house rules."""

from dataclasses import dataclass
from typing import Annotated

from tracker.rules.house import Choice, HouseRules, Programme, Whole
from tracker.rules.lora.sections import Rule

TITLES = {
    "minimum": "Minimum",
    "maximum": "Maximum",
    "queens": "Queens",
    "hearts": "Hearts",
    "jack": "Jack of clubs",
    "king_last": "King and last",
    "layout": "Layout",
}
ALL = tuple(TITLES)


@dataclass(frozen=True)
class LoraRules(HouseRules):
    all_hearts: Annotated[
        int,
        Whole(
            "Points for taking all eight hearts",
            Rule.HEARTS,
            accounts=(-8, 8),
            contested="Some accounts read as 8: no reward for taking them all.",
        ),
    ] = -8
    queen_points: Annotated[int, Whole("Points for a queen", Rule.QUEENS)] = 2
    jack_points: Annotated[int, Whole("Points for the jack of clubs", Rule.JACK)] = 8
    king_points: Annotated[int, Whole("Points for the king of hearts", Rule.KING_LAST)] = 4
    last_trick_points: Annotated[int, Whole("Points for the last trick", Rule.KING_LAST)] = 4
    out_points: Annotated[int, Whole("Points for going out in the layout", Rule.LAYOUT)] = -8
    contracts: Annotated[tuple[str, ...], Programme("Contracts", Rule.CONTRACTS, TITLES)] = ALL
    order: Annotated[
        str,
        Choice(
            "Contracts come",
            Rule.CONTRACTS,
            {"fixed": "in a fixed order", "dealer_choice": "as each dealer chooses"},
        ),
    ] = "fixed"
    dealers: Annotated[int, Whole("Dealers (fewer for a short game)", Rule.DEAL, 1, 4)] = 4
