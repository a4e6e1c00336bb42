"""An uploaded file, kept for a day so that it can be previewed again with other choices."""

import secrets
import time
from pathlib import Path

from flask import current_app, g
from werkzeug.datastructures import FileStorage

from tracker.store.errors import Missing, Unavailable

KEPT_FOR = 24 * 3600


def _folder() -> Path:
    return Path(current_app.instance_path, "uploads")


def keep(file: FileStorage) -> str:
    """Returns the upload's id. It replaces the group's earlier one, if there is one."""
    upload_id = secrets.token_hex(8)
    try:
        _folder().mkdir(exist_ok=True)
        for old in _folder().iterdir():
            if old.name.startswith(g.group.id) or old.stat().st_mtime < time.time() - KEPT_FOR:
                old.unlink(missing_ok=True)
        file.save(_folder() / f"{g.group.id}-{upload_id}")
    except OSError as error:
        raise Unavailable(f"The server cannot keep the file: {error.strerror}.") from error
    return upload_id


def path_of(upload_id: str) -> Path:
    path = _folder() / f"{g.group.id}-{upload_id}"
    if not (len(upload_id) == 16 and upload_id.isalnum() and path.exists()):
        raise Missing("That upload is gone: it was imported, replaced or left too long.")
    return path
