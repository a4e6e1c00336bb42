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
        select(*match, Seat.player_id, Seat.place, Seat.figures if figures else null(), Seat.team)
        .join(Match.seats)
        .where(Match.group_id == group_id, Match.counts, ~Match.deleted, Seat.place > 0, *only)
        .order_by(*match[:3], Seat.number)
    )
    rows: Any = db.session.connection().execute(query)
    for (played_on, day_order, match_id, game_key), seats in groupby(rows, lambda row: row[:4]):
        finishes = (Finish(None if row[4] in guests else row[4], *row[5:]) for row in seats)
        yield Outcome(played_on, day_order, match_id, game_key, tuple(finishes))


def to_json(outcome: Outcome) -> dict[str, Any]:
    finishes = [finish._asdict() for finish in outcome.finishes]
    return outcome._asdict() | {"played_on": outcome.played_on.isoformat(), "finishes": finishes}


def from_json(kept: Mapping[str, Any]) -> Iterator[Outcome]:
    for one in kept["outcomes"]:
        finishes = tuple(Finish(**finish) for finish in one["finishes"])
        yield Outcome(
            **one | {"played_on": date.fromisoformat(one["played_on"]), "finishes": finishes}
        )
