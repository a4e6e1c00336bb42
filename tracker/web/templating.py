"""The filters and globals that templates use."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta

import segno
from flask import Flask
from markupsafe import Markup

from tracker.rules import words
from tracker.rules.registry import GAMES
from tracker.store.ledger import names_of
from tracker.store.models import Role
from tracker.web.access import can

COLOURS = 10
NIGHT_ENDS = timedelta(hours=5)


def init_app(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.filters.update(
        number=words.number,
        signed=words.signed,
        counted=words.count,
        ordinal=words.ordinal,
        listed=words.join,
        day=day,
        colour=colour,
        named=named,
        short=short,
        kind=lambda thing: type(thing).__name__,
        qr_code=qr_code,
    )
    env.globals.update(
        GAMES=GAMES, Role=Role, can=can, names_of=names_of, new_id=new_id, tonight=tonight
    )


def tonight() -> date:
    """The server's guess at the card night's date. A phone with scripts uses its own clock."""
    return (datetime.now() - NIGHT_ENDS).date()


def day(value: date) -> str:
    return f"{value:%a} {value.day} {value:%b %Y}"


def named(keys: Iterable[str], names: Mapping[str, str] | None = None) -> list[tuple[str, str]]:
    """Seats with their players' names, or names with themselves, as options to choose from."""
    return [(key, names[key] if names else key) for key in keys]


def short(name: str, length: int = 11) -> str:
    """A name cut down for a place where every line counts."""
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


def colour(number: int | str) -> str:
    return f"c{(int(number) - 1) % COLOURS}"


def new_id() -> str:
    """Identifies one filling-in of a form, so that sending it twice does no harm."""
    return secrets.token_urlsafe(12)


def qr_code(url: str, title: str) -> Markup:
    code = segno.make_qr(url)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title))
