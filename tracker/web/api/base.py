"""The API's blueprint, and reading its requests."""

import json
from collections.abc import Mapping
from typing import Any, NoReturn

from flask import Blueprint, abort, request

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store import authors

JSON_DEPTH = 20
LARGEST_NUMBER = 2**31 - 1

Json = dict[str, Any]

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")


def body(*required: str) -> Json:
    """The request's JSON object, which may be left out when nothing in it is required."""
    raw = request.get_data()
    if not raw and not required:
        return {}
    try:
        sent = json.loads(raw, parse_constant=_refuse_constant)
    except RecursionError:
        _refuse_depth()
    except ValueError as error:
        abort(400, f"The body is not JSON: {error}")
    _check_depth(sent, JSON_DEPTH)
    fields = values.mapping(sent, "The body")
    if missing := [name for name in required if name not in fields]:
        raise Invalid(f"The body needs “{missing[0]}”.")
    return fields


def _refuse_constant(constant: str) -> NoReturn:
    raise Invalid(f"{constant} is not a number.")


def _refuse_depth() -> NoReturn:
    abort(413, f"JSON can be nested {JSON_DEPTH} deep at most.")


def _check_depth(value: object, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            _refuse_depth()
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, room - 1)


def sign(sent: Mapping[str, object]) -> None:
    authors.sign(None if sent.get("by") is None else values.name(sent["by"], "“by”"))


def integer(value: object, name: str) -> int:
    return values.whole(value, f"“{name}”", -LARGEST_NUMBER, LARGEST_NUMBER)


def integer_if_given(fields: Json, name: str) -> int | None:
    return None if fields.get(name) is None else integer(fields[name], name)


def query_integer(name: str) -> int | None:
    return integer(request.args.get(name, type=int), name) if request.args.get(name) else None
