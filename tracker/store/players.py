"""A group's players."""

from collections.abc import Sequence

from sqlalchemy import select

from tracker.rules import values
from tracker.store.db import db, writing
from tracker.store.models import Player


def of_group(group_id: str) -> Sequence[Player]:
    found = db.session.scalars(select(Player).filter_by(group_id=group_id))
    return sorted(found, key=lambda player: values.bare_letters(player.name))


def find(group_id: str, name: object) -> Player | None:
    key = values.name_key(values.name(name))
    return db.session.scalar(select(Player).filter_by(group_id=group_id, name_key=key))


def named(group_id: str, name: object) -> Player:
    """The player of that name, who is added to the group if new."""
    with writing():
        player = find(group_id, name)
        if player is None:
            spelling = values.name(name)
            player = Player(group_id=group_id, name=spelling, name_key=values.name_key(spelling))
            db.session.add(player)
            db.session.flush()
        return player
