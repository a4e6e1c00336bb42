"""Matches that are known only by their result."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.rules.game import Game
from tracker.rules.house import HouseRules
from tracker.rules.log import Kind
from tracker.rules.places import rank
from tracker.rules.values import Score
from tracker.store import house_rules, matches
from tracker.store.db import writing
from tracker.store.errors import Conflict
from tracker.store.ledger import MOST_SEATS, Ledger

LARGEST_TOTAL = 10**12


class Placing(NamedTuple):
    name: str | None  # None for an anonymous guest.
    place: int | None
    total: Score | None


def placed(placings: Sequence[Placing], *, lowest_wins: bool) -> list[Placing]:
    """With competition ranks: from the places if all have one, and otherwise from the totals."""
    if not 0 < len(placings) <= MOST_SEATS:
        raise Invalid(f"A result needs 1 to {MOST_SEATS} players.")
    seen = set()
    for name in filter(None, (placing.name for placing in placings)):
        if (key := values.name_key(name)) in seen:
            raise Invalid(f"{name} is named twice.")
        seen.add(key)
    if all(placing.place is not None for placing in placings):
        places = rank(dict(enumerate(placing.place for placing in placings)), lowest_wins=True)
    elif all(placing.total is not None for placing in placings):
        places = rank(
            dict(enumerate(placing.total for placing in placings)), lowest_wins=lowest_wins
        )
    else:
        raise Invalid("Give every player a place, or every player a score.")
    return [placing._replace(place=places[index]) for index, placing in enumerate(placings)]


def body_of(
    rules: HouseRules, seating: Sequence[str], placings: Sequence[Placing]
) -> dict[str, Any]:
    seated = list(zip(seating, placings, strict=True))
    return {
        "rules": rules.as_json(),
        "seating": list(seating),
        "places": {seat: placing.place for seat, placing in seated},
        "totals": {seat: str(p.total) for seat, p in seated if p.total is not None},
    }


def record(
    group_id: str,
    game: Game,
    rule_changes: object,
    played_on: date,
    placings: Sequence[Placing],
    client_id: str,
) -> Ledger:
    with writing():
        if repeated := matches.started_as(group_id, client_id):
            return Ledger(repeated)
        rules = house_rules.for_new_match(group_id, game, rule_changes).rules
        ledger = matches.blank(group_id, game, played_on, client_id)
        _append(ledger, rules, placings)
        return ledger


def correct(ledger: Ledger, placings: Sequence[Placing]) -> None:
    if ledger.sheet.table:
        raise Conflict("This match has a sheet, so correct its rounds.")
    _append(ledger, ledger.sheet.rules, placings)


def _append(ledger: Ledger, rules: HouseRules, placings: Sequence[Placing]) -> None:
    placings = placed(placings, lowest_wins=ledger.game.lowest_wins(rules))
    guests = (seat.id for seat in list(ledger.match.seats) if seat.player is None)
    seating = [
        ledger.seat([placing.name])[0] if placing.name else next(guests, None) or ledger.add_seat()
        for placing in placings
    ]
    ledger.append(Kind.OUTCOME, body_of(rules, seating, placings))
