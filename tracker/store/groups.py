"""Groups and the keys that open them."""

import re
import secrets
from collections.abc import Sequence

from sqlalchemy import bindparam, select

from tracker.rules import values
from tracker.store.db import announce_on_commit, db, writing
from tracker.store.models import Group, Key, Match, Role

KEY_BYTES = 18  # 144 random bits.

_KEY = select(Key).where(Key.secret == bindparam("secret"))


def create(name: object, organisers_secret: str | None = None) -> Group:
    """Asking twice with one secret gives one group."""
    keys = [Key(role=role, secret=secrets.token_urlsafe(KEY_BYTES)) for role in reversed(Role)]
    keys[0].secret = organisers_secret or keys[0].secret
    group = Group(name=values.name(name, "The group's name"), keys=keys)
    with writing():
        if made := find_key(organisers_secret):
            return made.group
        db.session.add(group)
        db.session.flush()
    return group


def rename(group: Group, name: object) -> None:
    with writing():
        group.name = values.name(name, "The group's name")


def replace_key(group: Group, role: Role, secret: str | None = None, seen: str = "") -> Key:
    """With the `seen` end of a link, one that has been replaced since is left alone."""
    with writing():
        key = next(key for key in group.keys if key.role == role)
        if not key.secret.endswith(seen):
            return key
        key.secret = secret or secrets.token_urlsafe(KEY_BYTES)
        # Phones that are watching hear at once that their link has gone.
        running = select(Match.id).filter_by(group_id=group.id, finished=False)
        for subject in (group.id, *db.session.scalars(running)):
            announce_on_commit(subject)
    return key


def secrets_of(group_id: str) -> set[str]:
    return set(db.session.scalars(select(Key.secret).filter_by(group_id=group_id)))


def find_key(secret: str | None) -> Key | None:
    if secret and re.fullmatch(r"[\w-]{1,64}", secret, re.ASCII):
        return db.session.scalar(_KEY, {"secret": secret})
    return None


def secret_of(group: Group, role: Role) -> str:
    return next(key.secret for key in group.keys if key.role == role)


def everyone() -> Sequence[Group]:
    return db.session.scalars(select(Group).order_by(Group.created_at)).all()


def exists(group_id: str) -> bool:
    return group_id.isalnum() and db.session.get(Group, group_id) is not None


def any_exist() -> bool:
    return db.session.scalar(select(Group.id).limit(1)) is not None


def results_changed(group_id: str, *, only_added: bool = False) -> int:
    """Tell the standings that their cache is behind. Returns the group's new revision."""
    group = db.session.get_one(Group, group_id)
    group.revision += 1
    announce_on_commit(group_id)
    if not only_added:
        group.rewritten = group.revision
    return group.revision
