"""An uploaded file, kept for a day so that it can be previewed again with other choices."""

import hashlib
import threading
import time
from pathlib import Path
from weakref import WeakValueDictionary

from flask import current_app, g
from werkzeug.datastructures import FileStorage

from tracker.store.errors import Missing, Unavailable

KEPT_FOR = 24 * 3600

_turns: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()


def _folder() -> Path:
    return Path(current_app.instance_path, "uploads")


def turn() -> threading.Lock:
    """The group's own lock, so that the second half of a double tap waits for the first."""
    return _turns.setdefault(g.group.id, threading.Lock())


def keep(file: FileStorage) -> str:
    """Returns the upload's id, which the same file gets again. It replaces the group's last."""
    data, part = file.read(), _folder() / f"{g.group.id}.part"
    upload_id = hashlib.sha256(data).hexdigest()[:16]
    try:
        with turn():
            _folder().mkdir(exist_ok=True)
            for old in _folder().iterdir():
                if old.name.startswith(g.group.id) or old.stat().st_mtime < time.time() - KEPT_FOR:
                    old.unlink(missing_ok=True)
            part.write_bytes(data)
            part.replace(_folder() / f"{g.group.id}-{upload_id}")  # Never half a file.
    except OSError as error:
        raise Unavailable(f"The server cannot keep the file: {error.strerror}.") from error
    return upload_id


def path_of(upload_id: str) -> Path:
    path = _folder() / f"{g.group.id}-{upload_id}"
    if not (len(upload_id) == 16 and upload_id.isalnum() and path.exists()):
        raise Missing("That upload is gone: it was imported, replaced or left too long.")
    return path
