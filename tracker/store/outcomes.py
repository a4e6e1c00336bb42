"""The stored places of finished matches, as the league wants them."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, null, select

from tracker.league.outcomes import Finish, Outcome
from tracker.store.db import db
from tracker.store.models import Match, Player, Seat


def load(group_id: str, *only: ColumnElement[bool], figures: bool = False) -> Iterator[Outcome]:
    """The matches that count, in the order they were played."""
    guests = set(db.session.scalars(select(Player.id).filter_by(group_id=group_id, guest=True)))
    match = (Match.played_on, Match.day_order, Match.id, Match.game_key)
    query = (
        select(*match, Seat.player_id, Seat.place, Seat.figures if figures else null())
        .join(Match.seats)
        .where(Match.group_id == group_id, Match.counts, ~Match.deleted, Seat.place > 0, *only)
        .order_by(*match[:3], Seat.number)
    )
    rows: Any = db.session.connection().execute(query)
    for (played_on, day_order, match_id, game_key), seats in groupby(rows, lambda row: row[:4]):
        finishes = (Finish(None if row[4] in guests else row[4], row[5], row[6]) for row in seats)
        yield Outcome(played_on, day_order, match_id, game_key, tuple(finishes))


def to_json(outcome: Outcome) -> list[Any]:
    return [outcome.played_on.isoformat(), *outcome[1:4], [list(one) for one in outcome.finishes]]


def from_json(kept: Mapping[str, Any]) -> Iterator[Outcome]:
    for played_on, day_order, match_id, game_key, finishes in kept["outcomes"]:
        finishes = tuple(map(Finish._make, finishes))
        yield Outcome(date.fromisoformat(played_on), day_order, match_id, game_key, finishes)
