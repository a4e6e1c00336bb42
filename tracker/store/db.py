"""The database connection, and the transaction that every change runs in."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import event, select, text

from tracker.store import changes
from tracker.store.errors import Missing, Unavailable
from tracker.store.models import Base

PATIENCE = 5  # Seconds that a write waits for its turn.

Row = TypeVar("Row", bound=Base)

db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})

# SQLite's own waiting sleeps and retries, which is slow under load. Queuing here is only
# quicker: the transaction and each match's version are what make a write safe.
_turn = threading.Lock()


def init_app(app: Flask) -> None:
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _configure_sqlite)


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def owned(model: type[Row], row_id: int, group_id: str, otherwise: str) -> Row:
    """A row by its id, provided that it is this group's."""
    query = select(model).filter_by(id=row_id, group_id=group_id)
    if not 0 < row_id < 2**31 or (row := db.session.scalar(query)) is None:
        raise Missing(otherwise)
    return row


def assign(row: Base, columns: Mapping[str, Any]) -> None:
    for name, value in columns.items():
        if getattr(row, name) != value:
            setattr(row, name, value)


@contextmanager
def writing() -> Iterator[None]:
    """Commit everything done inside, or nothing. Nested uses join the outer one."""
    session = db.session()
    if session.info.get("writing"):
        yield
        return
    session.rollback()  # Whatever was read before our turn may be out of date by then.
    if not _turn.acquire(timeout=PATIENCE):
        raise Unavailable("The database is busy. Nothing was saved; try again.")
    try:
        session.info["writing"] = True
        session.execute(text("BEGIN IMMEDIATE"))
        yield
        session.commit()
        changed = session.info.get("changed", ())
    except BaseException:
        session.rollback()
        raise
    finally:
        session.info.clear()
        _turn.release()
    for match_id in changed:
        changes.announce(match_id)


def announce_on_commit(match_id: str) -> None:
    db.session.info.setdefault("changed", set()).add(match_id)
