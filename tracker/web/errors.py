"""Refusals and failures as JSON for the API and as friendly pages for people."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Flask, g, jsonify, make_response, render_template
from flask.wrappers import Response
from werkzeug.exceptions import HTTPException

from tracker.rules.errors import Refusal
from tracker.store.errors import Conflict, Missing, OverLimit, Unavailable
from tracker.web.access import in_api

STATUSES: dict[type[Refusal], int] = {Missing: 404, Conflict: 409, OverLimit: 413, Unavailable: 503}

# Werkzeug's own wording is for programmers.
PLAIN_WORDS = {
    404: "There is nothing at this address.",
    405: "This address cannot be used that way.",
    413: "That is more than Kibitzer takes in one request.",
    500: "Something went wrong on the server. Nothing was changed.",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _failed)


def status_of(refusal: Refusal) -> int:
    return next((code for kind, code in STATUSES.items() if isinstance(refusal, kind)), 422)


@contextmanager
def refusal_shown() -> Iterator[None]:
    """Let a view carry on after a refusal, so that `page` shows it with what was entered."""
    try:
        yield
    except Refusal as refusal:
        g.refusal = refusal


def page(template: str, **context: Any) -> Response:
    status = status_of(g.refusal) if "refusal" in g else 200
    return make_response(render_template(template, **context), status)


def _refused(refusal: Refusal) -> Response:
    g.refusal = refusal
    return _error(status_of(refusal), refusal.message, refusal.rule)


def _failed(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description or ""
    if message == type(error).description:
        message = PLAIN_WORDS.get(status, message)
    response = _error(status, message)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _error(status: int, message: str, rule: str | None = None) -> Response:
    if in_api():
        error = {"message": message} | ({"rule": rule} if rule else {})
        return make_response(jsonify(error=error), status)
    template = "front/stranger.html" if status == 401 else "error.html"
    return make_response(render_template(template, status=status, message=message), status)
