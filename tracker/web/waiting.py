"""Holding a request until its match has a different version."""

from flask import current_app, g

from tracker.store import changes
from tracker.store.db import db
from tracker.store.errors import Unavailable


def wait_for_change(after: int) -> None:
    with changes.watching(g.match.id) as changed:
        db.session.refresh(g.match)  # A change from here on cannot be missed.
        if g.match.version != after:
            return
        if changed is None:
            raise Unavailable("Too many phones are watching. Try again in a moment.")
        db.session.rollback()  # Holding a connection while waiting would starve the writers.
        changed.wait(current_app.config["LONG_POLL_SECONDS"])
