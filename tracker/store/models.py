"""The tables. Every change to them needs a migration."""

import secrets
from datetime import UTC, date, datetime
from enum import IntEnum
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, MetaData, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship


def random_id() -> str:
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


def utc_now() -> datetime:
    """Times are stored in UTC, without a zone."""
    return datetime.now(UTC).replace(tzinfo=None)


class Base(DeclarativeBase):
    # SQLite migrations can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


class Role(IntEnum):
    """What a key allows. Each role can do all that the weaker ones can."""

    VIEWER = 1
    SCORER = 2
    ORGANISER = 3

    @property
    def word(self) -> str:
        return self.name.lower()


class Group(Base):
    __tablename__ = "groups"

    id: Mapped[str] = mapped_column(primary_key=True, default=random_id)
    name: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)

    keys: Mapped[list["Key"]] = relationship(back_populates="group", order_by="Key.role.desc()")


class Key(Base):
    __tablename__ = "keys"
    __table_args__ = (UniqueConstraint("group_id", "role"),)

    secret: Mapped[str] = mapped_column(primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id"))
    role: Mapped[int]

    group: Mapped[Group] = relationship(back_populates="keys", lazy="joined")


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("group_id", "name_key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id"))
    name: Mapped[str]
    name_key: Mapped[str]


class Match(Base):
    __tablename__ = "matches"
    __table_args__ = (
        UniqueConstraint("group_id", "client_id"),
        Index(None, "group_id", "played_on", "day_order"),
        Index(None, "group_id", "finished", "played_on", "day_order"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=random_id)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id"))
    client_id: Mapped[str | None]  # Lets a retried start find the match it already made.
    game: Mapped[str]
    played_on: Mapped[date]
    day_order: Mapped[int]
    deleted: Mapped[bool] = mapped_column(default=False)
    # The rest is a summary of the log, so that lists need no replay.
    title: Mapped[str] = mapped_column(default="")
    version: Mapped[int] = mapped_column(default=0)
    rounds: Mapped[int] = mapped_column(default=0)
    finished: Mapped[bool] = mapped_column(default=False)
    counts: Mapped[bool] = mapped_column(default=True)

    seats: Mapped[list["Seat"]] = relationship(order_by="Seat.number")


class Seat(Base):
    """A place in one match. The log knows players only as the numbers of their seats."""

    __tablename__ = "seats"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    # A summary of the log. The seat of someone whose arrival was undone is not on the sheet.
    on_sheet: Mapped[bool] = mapped_column(default=True)
    place: Mapped[int | None]  # Place and total are set while the match is finished.
    total: Mapped[str | None]  # Text, since SQLite has no exact decimals.

    player: Mapped[Player | None] = relationship(lazy="joined")

    @property
    def id(self) -> str:
        return str(self.number)


class Entry(Base):
    """One line of a match's log. Entries are added, and never changed or removed."""

    __tablename__ = "entries"
    __table_args__ = (UniqueConstraint("match_id", "client_id"),)

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    client_id: Mapped[str | None]
    body: Mapped[dict[str, Any]] = mapped_column(JSON)
    at: Mapped[datetime] = mapped_column(default=utc_now)
