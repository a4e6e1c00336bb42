"""The API's blueprint, and reading its requests."""

import json
from collections.abc import Mapping
from typing import Any, NoReturn

from flask import Blueprint, abort, request

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store import authors
from tracker.web import limits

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
        abort(413, limits.TOO_DEEP)
    except ValueError as error:
        abort(400, f"The body is not JSON: {error}")
    limits.require_modest(sent)
    fields = values.mapping(sent, "The body")
    if missing := [name for name in required if name not in fields]:
        raise Invalid(f"The body needs “{missing[0]}”.")
    return fields


def _refuse_constant(constant: str) -> NoReturn:
    raise Invalid(f"{constant} is not a number.")


def sign(sent: Mapping[str, object]) -> None:
    authors.sign(None if sent.get("by") is None else values.name(sent["by"], "“by”"))


def integer(value: object, name: str) -> int:
    return values.whole(value, f"“{name}”", -LARGEST_NUMBER, LARGEST_NUMBER)


def integer_if_given(fields: Json, name: str) -> int | None:
    return None if fields.get(name) is None else integer(fields[name], name)


def query_integer(name: str) -> int | None:
    return integer(request.args.get(name, type=int), name) if request.args.get(name) else None
