"""Static files, served small and cached for good."""

import hashlib
import mimetypes
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import rcssmin
import rjsmin
from flask import Flask, Response, abort

from tracker import folders
from tracker.web.responses import Prepared

FOLDER = folders.ROOT / "static"
# Some systems' own tables call a script text/plain, and browsers then refuse to run it.
TYPES = {".js": "text/javascript", ".css": "text/css"}
MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}
# The match page's two dozen modules go as one, which saves a third of a first visit's bytes.
MATCH_SCRIPT, MATCH_MODULES = "js/match.js", ("page.js", "live.js")
IMPORT = re.compile(r'^import .* from "\./(.+)";$', re.MULTILINE)


def paths() -> dict[str, Path]:
    return {path.relative_to(FOLDER).as_posix(): path for path in sorted(FOLDER.rglob("*.*"))}


def init_app(app: Flask) -> None:
    files = {name: _prepared(path, path.read_bytes()) for name, path in paths().items()}
    script = "".join(_joined(MATCH_MODULES, set()))
    files[MATCH_SCRIPT] = _prepared(Path(MATCH_SCRIPT), script.encode())
    # The address changes whenever any file does, so no browser need ever ask twice.
    fingerprint = hashlib.sha256(b"".join(file.plain for file in files.values())).hexdigest()[:8]

    @app.get(f"/static/{fingerprint}/<path:filename>")
    def static(filename: str) -> Response:
        response = (files.get(filename) or abort(404)).response()
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


def _prepared(path: Path, data: bytes) -> Prepared:
    if path.suffix in TYPES:
        return Prepared(MINIFIERS[path.suffix](data), TYPES[path.suffix], effort=9)
    return Prepared(data, mimetypes.guess_type(path)[0] or "application/octet-stream")


def _joined(modules: Iterable[str], done: set[str]) -> Iterator[str]:
    """Each module after those that it imports. They share one scope, so their names must differ."""
    for name in modules:
        if name not in done:
            done.add(name)
            source = (FOLDER / "js" / name).read_text("utf-8")
            yield from _joined(IMPORT.findall(source), done)
            yield IMPORT.sub("", source)
