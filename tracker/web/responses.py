"""What every response gets: security headers, caching and compression."""

import gzip
import hashlib
from functools import cached_property
from pathlib import Path

from flask import Flask, Response, json, request
from flask.json.provider import DefaultJSONProvider

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Not no-referrer: over HTTPS, Flask-WTF checks that a form came from this site.
    "Referrer-Policy": "same-origin",
}

COMPRESSIBLE = ("text/", "application/json", "image/svg")
WORTH_COMPRESSING = 600  # Bytes.


class InOrder(DefaultJSONProvider):
    sort_keys = False  # Players stay in their order of play.


class Prepared:
    """JSON that is encoded and compressed once, however many requests it answers."""

    def __init__(self, value: object) -> None:
        self.plain = json.dumps(value).encode()

    @cached_property
    def compressed(self) -> bytes:
        return _gzip(self.plain)

    def response(self) -> Response:
        if not _takes_gzip():
            return Response(self.plain, mimetype="application/json")
        encoding = {"Content-Encoding": "gzip"}
        return Response(self.compressed, mimetype="application/json", headers=encoding)


def init_app(app: Flask) -> None:
    app.json = InOrder(app)
    app.after_request(_finish)


def fingerprint(folder: Path) -> str:
    """Part of every static URL. It changes when any file does, so each can be cached for good."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]


def _finish(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint == "static" and response.status_code == 200:
        response.cache_control.immutable = True
    else:
        response.headers.setdefault("Cache-Control", "no-store")
    _compress(response)
    return response


def _compress(response: Response) -> None:
    textual = response.status_code == 200 and str(response.mimetype).startswith(COMPRESSIBLE)
    if not textual or response.content_encoding:
        return
    response.vary.add("Accept-Encoding")
    if _takes_gzip() and (response.content_length or 0) > WORTH_COMPRESSING:
        response.direct_passthrough = False
        response.set_data(_gzip(response.get_data()))
        response.content_encoding = "gzip"
        response.headers.remove("ETag")


def _takes_gzip() -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=5, mtime=0)
