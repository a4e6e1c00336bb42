"""Settings that come from the environment, and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tracker.rules.errors import Invalid

DATABASE_FILE = "kibitzer.sqlite"


def from_environment() -> dict[str, Any]:
    limit = os.environ.get("KIBITZER_GROUPS_PER_HOUR") or "60"
    if not limit.isdecimal():
        raise Invalid("KIBITZER_GROUPS_PER_HOUR must be a whole number.")
    return {
        "DATABASE_URL": os.environ.get("KIBITZER_DATABASE_URL"),
        "SECRET_KEY": os.environ.get("KIBITZER_SECRET_KEY"),
        "GROUPS_PER_HOUR": int(limit),
    }


def database_url(chosen: str | None, data: Path) -> URL:
    if not chosen:
        with suppress(FileExistsError):
            (data / DATABASE_FILE).touch(mode=0o600, exist_ok=False)  # It will hold the keys.
        return URL.create("sqlite", database=str(data / DATABASE_FILE))
    with suppress(ArgumentError, ValueError):
        if (url := make_url(chosen)).get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
    raise Invalid("KIBITZER_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME.")


def secret_key(data: Path) -> str:
    """Made on the first run. If two processes make one at once, they both use the first."""
    path = data / "secret-key"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=data) as scratch:
            draft = Path(scratch, "key")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_hex(32))
            try:
                path.hardlink_to(draft)
            except OSError:  # Either it exists by now, or this file system has no links.
                if not path.exists():
                    draft.replace(path)
    return path.read_text()
