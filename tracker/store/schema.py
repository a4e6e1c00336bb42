"""Bringing a database up to this release's schema."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from tracker.store.errors import Unavailable
from tracker.store.models import utc_now

MIGRATIONS = Path(__file__).with_name("migrations")


def revisions() -> list[str]:
    """Read from the files' names, since loading Alembic would slow every start."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise Unavailable(
            "This database was written by a newer Kibitzer, and has been left untouched. "
            "Upgrade Kibitzer to open it."
        )
    return revision


def upgrade(engine: Engine, target: str | None = None) -> None:
    target = target or revisions()[-1]
    with engine.connect() as connection:
        current = revision_of(connection)
        if current == target:
            return
        if current:
            _back_up(Path(str(engine.url.database)), current)
        # Rebuilding a table with foreign keys on would delete the rows that point at it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _migrate(connection, target)
        connection.commit()
    engine.dispose()  # The next connection has its foreign keys on again.


def _back_up(database: Path, revision: str) -> None:
    copy = database.with_name(f"before-upgrade-{revision}-{utc_now():%Y%m%d-%H%M%S}.sqlite")
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def _migrate(connection: Connection, target: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)
