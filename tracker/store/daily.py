"""Automatic backups: a verified copy for each day on which something changed."""

import hashlib
import shutil
import time
from datetime import date
from pathlib import Path

from tracker import settings
from tracker.store import backups

NAMES = "kibitzer-daily-????-??-??.sqlite"
DAYS, MONTHS = 7, 12
HEADER = 100  # Bytes, whose counters can differ between copies of the same contents.
HOUR = 3600


def kept(data: Path) -> list[Path]:
    """Newest first, with any from before the backups were moved or turned off."""
    folders = {data / settings.BACKUPS, settings.backups_folder(data) or data / settings.BACKUPS}
    copies = (copy for folder in sorted(folders) for copy in folder.glob(NAMES))
    return sorted(copies, key=lambda copy: copy.name, reverse=True)


def take(database: Path, folder: Path, today: date) -> None:
    """Make or renew today's copy. Nothing is thinned out unless that succeeds."""
    folder.mkdir(mode=0o700, exist_ok=True)  # Not its parents, which may be an absent USB stick.
    target, earlier = folder / f"kibitzer-daily-{today}.sqlite", sorted(folder.glob(NAMES))
    with backups.draft_of(database, target) as draft:
        # After a restore, this also keeps the older state from replacing today's copy.
        if any(_are_alike(draft, copy) for copy in reversed(earlier)):
            return
        draft.replace(target)
    older = [copy for copy in earlier if copy != target][: 1 - DAYS]
    last_of_month = {copy.stem[:-3]: copy for copy in older}
    for copy in set(older).difference(list(last_of_month.values())[-MONTHS:]):
        copy.unlink(missing_ok=True)
    for scratch in folder.glob(f"{backups.SCRATCH}*"):  # Left by a server that was killed.
        if scratch.stat().st_mtime < time.time() - HOUR:
            shutil.rmtree(scratch, ignore_errors=True)


def _are_alike(one: Path, other: Path) -> bool:
    return one.stat().st_size == other.stat().st_size and _digest(one) == _digest(other)


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(HEADER)
        return hashlib.file_digest(file, "sha256").digest()
