"""Telling which of a file's matches a group already has."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import groupby

from sqlalchemy import select

from tracker.rules import values
from tracker.store.bulk import Incoming
from tracker.store.db import db
from tracker.store.matches import by_origin
from tracker.store.models import Match, Player, Seat

BY_OUTCOME = "outcome:"

Outcome = tuple[str, date, tuple[tuple[int, str], ...]]
Totals = tuple[str, ...]


def _signature(
    game_key: str, played_on: date, seats: Iterable[tuple[int | None, str | None, str | None]]
) -> tuple[Outcome, Totals]:
    """From each seat's place, name key and total."""
    placed = sorted((place, key or "", total or "") for place, key, total in seats if place)
    outcome = game_key, played_on, tuple(seat[:2] for seat in placed)
    return outcome, tuple(seat[2] for seat in placed if seat[2])


def _signature_of(match: Incoming) -> tuple[Outcome, Totals]:
    seats = zip(match.names, match.seats, strict=True)
    rows = ((seat["place"], name and values.name_key(name), seat["total"]) for name, seat in seats)
    return _signature(match.summary["game_key"], match.played_on, rows)


def give_origins(matches: list[Incoming]) -> None:
    """Know a match that has no id by its contents, so that a rename cannot hide a second import."""
    seen: Counter[str] = Counter()
    for index, match in enumerate(matches):
        if not match.origin:
            (game, day, places), totals = _signature_of(match)
            if len(totals) == len(places):  # Then the places depend on how the file was read.
                places = tuple(
                    sorted((0, f"{key}={n}") for (_, key), n in zip(places, totals, strict=True))
                )
            digest = hashlib.sha256(ascii((game, day, places)).encode()).hexdigest()[:24]
            seen[digest] += 1
            matches[index] = match._replace(origin=f"{BY_OUTCOME}{digest}:{seen[digest]}")


def new_among(group_id: str, matches: list[Incoming]) -> list[Incoming]:
    """Each stored match accounts for one in the file, so a result that recurs is kept."""
    known = set(by_origin(group_id))
    outcomes = _stored_outcomes(group_id, besides={match.origin for match in matches})
    new = []
    for match in matches:
        if match.origin in known:
            continue
        known.add(match.origin)
        if not (match.origin.startswith(BY_OUTCOME) and _claim(outcomes, *_signature_of(match))):
            new.append(match)
    return new


def _claim(outcomes: dict[Outcome, list[Totals]], outcome: Outcome, totals: Totals) -> bool:
    """Scores tell two results apart only when both have them."""
    same_places = outcomes.get(outcome, [])
    alike = [theirs for theirs in same_places if theirs == totals or not (theirs and totals)]
    if alike:
        same_places.remove(totals if totals in alike else alike[0])
    return bool(alike)


def _stored_outcomes(group_id: str, besides: set[str]) -> dict[Outcome, list[Totals]]:
    query = (
        select(Match.id, Match.origin, Match.game_key, Match.played_on)
        .add_columns(Seat.place, Player.name_key, Seat.total)
        .join(Match.seats)
        .outerjoin(Seat.player)
        .where(Match.group_id == group_id, Match.finished, ~Match.deleted)
        .order_by(Match.id)
    )
    outcomes = defaultdict(list)
    for (_, origin, key, day), rows in groupby(db.session.execute(query), lambda row: row[:4]):
        if origin not in besides:
            outcome, totals = _signature(key, day, (row[4:] for row in rows))
            outcomes[outcome].append(totals)
    return outcomes
