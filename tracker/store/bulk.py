"""Storing a whole import in one short transaction, and taking it out again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from operator import itemgetter
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from sqlalchemy import delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from tracker.rules import values
from tracker.rules.sheet import Sheet
from tracker.store import groups, matches
from tracker.store.db import announce_on_commit, db, on_sqlite, owned, writing
from tracker.store.errors import Conflict
from tracker.store.extras import Extras
from tracker.store.ledger import Logged, seat_summary_of, summary_of
from tracker.store.models import (
    TO_PLAYERS,
    Base,
    Entry,
    Import,
    Match,
    Player,
    Proposal,
    RulesVersion,
    Ruling,
    Season,
    Seat,
    random_id,
)

Row = dict[str, Any]


class Incoming(NamedTuple):
    """A match that has been judged and is ready to store."""

    game: str
    played_on: date
    names: list[str | None]  # Who sat in each seat. None is an anonymous guest.
    entries: Sequence[Logged]
    origin: str  # What makes it the same match, when it comes a second time.
    summary: Row
    seats: list[Row]
    deleted: bool = False
    authors: Mapping[int, str] = MappingProxyType({})  # By the numbers of their entries.

    @classmethod
    def of(
        cls,
        sheet: Sheet,
        played_on: date,
        names: Sequence[str | None],
        entries: Sequence[Logged],
        origin: str,
    ) -> Self:
        seats = [seat_summary_of(sheet, seat) for seat in sheet.names if seat not in sheet.teams]
        return cls(sheet.game.id, played_on, list(names), entries, origin, summary_of(sheet), seats)


def add(group_id: str, name: str, incoming: Sequence[Incoming], extras: Extras) -> None:
    ids = sorted(random_id() for _ in incoming)  # Indexes fill fastest in order.
    rows: list[Row] = []
    seats: list[Row] = []
    entries: list[Row] = []
    for match_id, match in zip(ids, incoming, strict=True):
        own = {
            column: getattr(match, column) for column in ("game", "played_on", "origin", "deleted")
        }
        rows.append({"id": match_id, "group_id": group_id, **own, **match.summary})
        seats += [
            {"match_id": match_id, "number": n, **seat} for n, seat in enumerate(match.seats, 1)
        ]
        entries += [{"match_id": match_id, **entry._asdict()} for entry in match.entries]
    names = [name for match in incoming for name in match.names]
    authors = [match.authors.get(entry.seq) for match in incoming for entry in match.entries]
    tables: dict[type[Base], list[Row]] = {Match: rows, Seat: seats, Entry: entries}
    for model, table_rows in tables.items():
        _encode(model, table_rows)

    try:
        with writing():
            record = Import(group_id=group_id, name=name, matches=len(incoming))
            db.session.add(record)
            revision = groups.results_changed(group_id)
            db.session.flush()
            player_ids = _player_ids(record, names, extras.players)
            for seat, player in zip(seats, names, strict=True):
                seat["player_id"] = player and player_ids[player]
            id_of = extras.player_ids(group_id)
            for entry, author in zip(entries, authors, strict=True):
                entry["author_id"] = author and id_of(author)
            last = select(Match.played_on, func.max(Match.day_order)).group_by(Match.played_on)
            in_day = Counter(dict(db.session.execute(last.where(Match.group_id == group_id)).all()))
            for row, match in zip(rows, incoming, strict=True):
                in_day[match.played_on] += 1
                row.update(
                    import_id=record.id, revision=revision, day_order=in_day[match.played_on]
                )
            for model, table_rows in tables.items():
                _insert(model, table_rows)
            extras.store(record)
    except IntegrityError as error:
        raise Conflict("Part of this file was just added by someone else. Try again.") from error


def _encode(model: type[Base], rows: Sequence[Row]) -> None:
    """Turn values into the driver's own. SQLAlchemy would do it while we hold the write lock."""
    dialect = db.engine.dialect
    for name in rows[0] if rows else ():
        if encode := model.__table__.c[name].type.dialect_impl(dialect).bind_processor(dialect):
            for row in rows:
                row[name] = encode(row[name])


def _insert(model: type[Base], encoded: Sequence[Row]) -> None:
    if encoded:
        columns = list(encoded[0])
        marks = ", ".join(["?" if on_sqlite() else "%s"] * len(columns))
        statement = f"INSERT INTO {model.__tablename__} ({', '.join(columns)}) VALUES ({marks})"
        db.session.connection().exec_driver_sql(statement, list(map(itemgetter(*columns), encoded)))


def _player_ids(
    record: Import, names: Sequence[str | None], described: Sequence[Row]
) -> Mapping[str, int]:
    """The id of each spelling of a name, adding the players who are new."""
    ours = select(Player.name_key, Player.id).filter_by(group_id=record.group_id)
    known = dict(db.session.execute(ours).all())
    spellings = list(filter(None, dict.fromkeys(names)))
    new: dict[str, Row] = {}
    for player in [
        *described,
        *({"name": name, "guest": False, "retired": False} for name in spellings),
    ]:
        if (key := values.name_key(player["name"])) not in known:
            own = {"name_key": key, "group_id": record.group_id, "import_id": record.id}
            new.setdefault(key, player | own)
    if new:
        db.session.execute(insert(Player), list(new.values()))
    known = dict(db.session.execute(ours).all())
    return {name: known[values.name_key(name)] for name in spellings}


def imports(group_id: str) -> Sequence[Import]:
    return db.session.scalars(
        select(Import).filter_by(group_id=group_id).order_by(Import.id.desc())
    ).all()


def undo(group_id: str, import_id: int) -> int:
    """Take out all that an import added. Returns how many of its matches had been changed since.

    Those are only marked as deleted, so that no later work is lost.
    """
    with writing():
        record = owned(Import, import_id, group_id, "That import has already been undone.")
        ours = (Match.group_id == group_id) & (Match.import_id == record.id)
        for model in (Proposal, Ruling, Season):
            db.session.execute(delete(model).filter_by(import_id=record.id))
        _remove_rules(record)
        worked_on = (
            select(Entry.seq).where(Entry.match_id == Match.id, Entry.at > record.at).exists()
        )
        ruled_on = select(Ruling.id).where(Ruling.match_id == Match.id).exists()
        changed = db.session.scalars(select(Match).where(ours, worked_on | ruled_on)).all()
        for match in changed:
            match.import_id = match.origin = None
            matches.set_deleted(match, True)
        untouched = select(Match.id).where(ours)
        for match_id in db.session.scalars(untouched.where(~Match.finished)):
            announce_on_commit(match_id)
        run = db.session.connection().execute
        run(delete(Entry).where(Entry.match_id.in_(untouched)))
        run(delete(Seat).where(Seat.match_id.in_(untouched)))
        run(delete(Match).where(ours))
        unheard_of = (~exists().where(column == Player.id) for column in TO_PLAYERS)
        run(delete(Player).where(Player.import_id == record.id, *unheard_of))
        run(update(Player).filter_by(import_id=record.id).values(import_id=None))
        db.session.delete(record)
        groups.results_changed(group_id)
        return len(changed)


def _remove_rules(record: Import) -> None:
    """House rules that the group has built on since are its own now."""
    versions = select(RulesVersion.game_key).filter_by(group_id=record.group_id, import_id=None)
    built_on = db.session.scalars(versions).all()
    imported = RulesVersion.import_id == record.id
    db.session.execute(delete(RulesVersion).where(imported, RulesVersion.game_key.not_in(built_on)))
    db.session.execute(update(RulesVersion).where(imported).values(import_id=None))
