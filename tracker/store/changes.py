"""Waiting for a match to change, at no cost while nothing does."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

MOST_WAITERS = 200

_lock = threading.Lock()
_waiters: dict[threading.Event, str] = {}


@contextmanager
def watching(match_id: str) -> Iterator[threading.Event | None]:
    """An event that is set when the match next changes, or None if too many are waiting."""
    changed = threading.Event()
    with _lock:
        if has_room := len(_waiters) < MOST_WAITERS:
            _waiters[changed] = match_id
    try:
        yield changed if has_room else None
    finally:
        with _lock:
            _waiters.pop(changed, None)


def announce(match_id: str) -> None:
    with _lock:
        woken = [changed for changed, watched in _waiters.items() if watched == match_id]
    for changed in woken:
        changed.set()
