"""Static files, served small and cached for good."""

import hashlib
import mimetypes
import re
from pathlib import Path

from flask import Flask, Response, abort

from tracker import folders
from tracker.web.responses import Prepared

FOLDER = folders.ROOT / "static"
FIRST_RELEASE = "cf2a6ec1"  # Its addresses for these files still answer.
# Some systems' own tables call a script text/plain, and browsers then refuse to run it.
TYPES = {".js": "text/javascript", ".css": "text/css"}
# Indentation and whole-line comments: a tenth of a first visit's bytes. No string spans lines.
FOR_READERS = re.compile(rb"^ *(//.*|/\*.*\*/)?\n|^ +", re.MULTILINE)


def paths() -> dict[str, Path]:
    return {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*.*"))}


def init_app(app: Flask) -> None:
    files = {name: _prepared(path) for name, path in paths().items()}
    # The address changes whenever any file does, so no browser need ever ask twice.
    fingerprint = hashlib.sha256(b"".join(file.plain for file in files.values())).hexdigest()[:8]

    @app.get(f"/static/{FIRST_RELEASE}/<path:filename>")
    @app.get(f"/static/{fingerprint}/<path:filename>")
    def static(filename: str) -> Response:
        response = (files.get(filename) or abort(404)).response()
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def _prepared(path: Path) -> Prepared:
    if path.suffix in TYPES:
        return Prepared(FOR_READERS.sub(b"", path.read_bytes()), TYPES[path.suffix], effort=9)
    return Prepared(path.read_bytes(), mimetypes.guess_type(path)[0] or "application/octet-stream")
