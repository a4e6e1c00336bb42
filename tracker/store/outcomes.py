"""The stored places of finished matches, as the league wants them."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Executable, bindparam, case, null, select

from tracker.league.outcomes import Finish, Outcome
from tracker.rules.registry import GAMES
from tracker.store.db import db
from tracker.store.models import Match, Player, Seat

_MATCH = (Match.played_on, Match.day_order, Match.id, Match.game_key, Match.game, Match.rounds)
_PLAYER = case((Player.guest, null()), else_=Seat.player_id)
_PLACES = {
    wanted: select(*_MATCH, _PLAYER, Seat.place, figures, Seat.team, Seat.total)
    .join(Match.seats)
    .outerjoin(Seat.player)
    .where(Match.group_id == bindparam("group"), Match.counts, ~Match.deleted, Seat.place > 0)
    .order_by(*_MATCH[:3], Seat.number)
    for wanted, figures in ((True, Seat.figures), (False, null()))
}


_SINCE = {key: one.where(Match.revision > bindparam("since")) for key, one in _PLACES.items()}


def load(group_id: str, *only: ColumnElement[bool], figures: bool = False) -> Iterator[Outcome]:
    """The matches that count, in the order they were played."""
    return _outcomes(_PLACES[figures].where(*only), group=group_id)


def added(group_id: str, since: int, *, figures: bool) -> Iterator[Outcome]:
    """Those that were finished after that revision of the group."""
    return _outcomes(_SINCE[figures], group=group_id, since=since)


def _outcomes(query: Executable, **bound: object) -> Iterator[Outcome]:
    rows: Any = db.session.connection().execute(query, bound)
    for (*which, game, rounds), found in groupby(rows, lambda row: row[:6]):
        seats = [row[6:] for row in found]
        short = 0 < rounds < GAMES[game].rounds_each * len(seats)
        finishes = (
            Finish._make((*seat, None if short or not total else float(total)))
            for *seat, total in seats
        )
        yield Outcome._make((*which, tuple(finishes)))


def to_json(outcome: Outcome) -> dict[str, Any]:
    """As a closed season keeps it, which is without its scores."""
    finishes = [dict(zip(Finish._fields, finish[:4], strict=False)) for finish in outcome.finishes]
    return outcome._asdict() | {"played_on": outcome.played_on.isoformat(), "finishes": finishes}


def from_json(kept: Mapping[str, Any]) -> Iterator[Outcome]:
    for one in kept["outcomes"]:
        finishes = tuple(Finish(**finish) for finish in one["finishes"])
        day = date.fromisoformat(one["played_on"])
        yield Outcome(**one)._replace(played_on=day, finishes=finishes)
