"""Starting, finding, dating and deleting matches."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Select, func, select
from sqlalchemy.orm import selectinload

from tracker.rules import values
from tracker.rules.game import Game
from tracker.rules.log import Kind
from tracker.store.db import db, writing
from tracker.store.ledger import Ledger, editing
from tracker.store.models import Match, Player, Seat


def start(
    group_id: str,
    game: Game,
    names: object,
    played_on: date,
    rule_changes: object,
    client_id: str | None = None,
) -> tuple[Ledger, bool]:
    """The new match, and whether it is new: a repeated `client_id` finds the first one."""
    with writing():
        repeated = select(Match).filter_by(group_id=group_id, client_id=client_id)
        if client_id and (match := db.session.scalar(repeated)):
            return Ledger(match), False
        rules = game.rules().with_changes(rule_changes)
        rules.require_complete()
        game.require_table_of(len(values.listed(names, "The players")))
        ledger = blank(group_id, game, played_on, client_id)
        ledger.append(Kind.START, {"seating": ledger.seat(names), "rules": rules.as_json()})
        return ledger, True


def blank(group_id: str, game: Game, played_on: date, client_id: str | None) -> Ledger:
    """A match that awaits its first entry, last in its day."""
    match = Match(
        group_id=group_id,
        client_id=client_id,
        game=game.id,
        played_on=values.day(played_on),
        day_order=_next_in_day(group_id, played_on),
        seats=[],
    )
    db.session.add(match)
    db.session.flush()
    return Ledger(match, entries=[])


def move(match: Match, played_on: date) -> None:
    with editing(match) as ledger:
        if (was := match.played_on) != values.day(played_on):
            match.day_order = _next_in_day(match.group_id, played_on)
            match.played_on = played_on
            ledger.append(Kind.DATE, {"was": was.isoformat(), "now": played_on.isoformat()})


def set_deleted(match: Match, deleted: bool) -> None:
    with editing(match) as ledger:
        if match.deleted != deleted:
            match.deleted = deleted
            ledger.append(Kind.DELETE if deleted else Kind.RESTORE, {})


def _next_in_day(group_id: str, day: date) -> int:
    last = select(func.max(Match.day_order)).filter_by(group_id=group_id, played_on=day)
    return (db.session.scalar(last) or 0) + 1


def find(match_id: str) -> Match | None:
    return db.session.get(Match, match_id) if match_id.isascii() and match_id.isalnum() else None


def newest_first(group_id: str, *, deleted: bool = False) -> Select[Match]:
    return (
        select(Match)
        .filter_by(group_id=group_id, deleted=deleted)
        .order_by(Match.played_on.desc(), Match.day_order.desc())
        .options(selectinload(Match.seats))
    )


def with_player(query: Select[Match], player: Player) -> Select[Match]:
    return query.where(Match.seats.any((Seat.player_id == player.id) & Seat.on_sheet))


def page_of(query: Select[Match], page: int, size: int) -> tuple[Sequence[Match], int | None]:
    """A page of matches, and the next page's number if there is one."""
    found = db.session.scalars(query.limit(size + 1).offset((page - 1) * size)).all()
    return found[:size], page + 1 if len(found) > size else None
