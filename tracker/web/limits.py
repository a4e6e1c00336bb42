"""Limits on what a request can ask. Scoring is never rate-limited."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, current_app, request
from werkzeug.exceptions import TooManyRequests

REQUEST_SIZE = 256 * 1024
HOUR = 3600

_lock = threading.Lock()


def require_open() -> None:
    if current_app.config["CLOSED"]:
        abort(403, "This server does not take new groups. Ask whoever runs it for a link.")


@contextmanager
def making_a_group() -> Iterator[None]:
    """Count a new group against its address, unless making it fails."""
    require_open()
    limit, now = current_app.config["GROUPS_PER_HOUR"], time.monotonic()
    with _lock:
        made = current_app.extensions.setdefault("groups made", deque())
        while made and made[0][0] < now - HOUR:
            made.popleft()
        theirs = [when for when, address in made if address == request.remote_addr]
        if len(theirs) >= limit:
            message = f"One address can make {limit} groups an hour. Try again later."
            raise TooManyRequests(
                message, retry_after=int(min(theirs, default=now) + HOUR - now) + 1
            )
        yield
        made.append((now, request.remote_addr))
