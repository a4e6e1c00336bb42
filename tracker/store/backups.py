"""Copying SQLite databases safely."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tracker.rules.errors import Invalid
from tracker.store.errors import Unavailable
from tracker.store.models import utc_now


def copy(database: Path, target: Path) -> None:
    """A consistent copy, even of a database in use. It appears whole or not at all."""
    handle, name = tempfile.mkstemp(dir=target.parent, suffix=".part")  # Private: it holds keys.
    os.close(handle)
    try:
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(name)) as part:
            source.backup(part)
            part.execute("PRAGMA journal_mode = DELETE")  # One file, with nothing beside it.
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def keep(database: Path, why: str) -> Path:
    kept = _beside(database, why)
    copy(database, kept)
    return kept


def revision_in(backup: Path) -> str:
    """The schema revision of a file, having checked that it is a sound Kibitzer database."""
    try:
        with closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as file:
            [verdict] = file.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Invalid(f"{backup} is damaged: {verdict.splitlines()[-1]}")
            file.execute("SELECT 1 FROM groups, matches, entries LIMIT 1")
            return str(file.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])
    except sqlite3.Error as error:
        raise Invalid(f"{backup} is not a Kibitzer backup, or is damaged: {error}.") from error


def restore(backup: Path, database: Path) -> Path | None:
    """Put a backup in the database's place. Returns where what it replaced is kept."""
    incoming, kept = database.with_name("incoming.sqlite"), None
    if database.exists():
        _require_unused(database)
    copy(backup, incoming)
    if database.exists():
        kept = _beside(database, "before-restore")
        database.replace(kept)
    for suffix in ("-wal", "-shm"):  # Left only beside a damaged database, and they go with it.
        if (extra := Path(f"{database}{suffix}")).exists():
            extra.replace(f"{kept or _beside(database, 'stray')}{suffix}")
    incoming.replace(database)
    return kept


def _require_unused(database: Path) -> None:
    """Leaving WAL mode folds the log into the file, and needs everyone else to have let go."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Unavailable("Kibitzer is using this database. Stop it, then restore.") from error


def _beside(database: Path, why: str) -> Path:
    return database.with_name(f"{why}-{utc_now():%Y%m%d-%H%M%S-%f}.sqlite")
