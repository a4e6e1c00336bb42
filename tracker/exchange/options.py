"""The choices that settle how a file is read. The API, the page and the command share them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Self

from tracker.rules import values
from tracker.rules.errors import Invalid


class Setting(NamedTuple):
    label: str
    choices: Mapping[str, str] | None = None


SETTINGS = {
    "game": Setting("The game, if the file names none"),
    "played_on": Setting("The date, if the file has none"),
    "wins": Setting("The winner has", {"high": "the highest score", "low": "the lowest score"}),
    "layout": Setting(
        "The layout",
        {
            "long": "a row for each player in each match",
            "wide": "a row a match, a column a player",
            "order": "a row a match, names under 1st, 2nd…",
            "sheet": "one match, a row a round",
        },
    ),
    "running": Setting("A sheet holds", {"0": "round scores", "1": "running totals"}),
    "dates": Setting("Dates are", {"dmy": "day first", "mdy": "month first", "ymd": "year first"}),
    "decimal": Setting("Decimals follow", {"point": "a point", "comma": "a comma"}),
    "encoding": Setting("The encoding, if not Unicode, such as windows-1250"),
    "ignore": Setting("Columns that are not players, with commas between"),
    "worksheet": Setting("The worksheet, if not the first"),
}


@dataclass(frozen=True)
class Options:
    game: str = ""
    played_on: date | None = None
    wins: str = ""
    layout: str = ""
    running: bool = False
    dates: str = ""
    decimal: str = ""
    encoding: str = ""
    ignore: frozenset[str] = frozenset()
    worksheet: str = ""
    same: Mapping[str, str] = field(default_factory=dict)  # A file's name key, and who it is.

    @classmethod
    def read(cls, given: Mapping[str, str | None], same: Iterable[tuple[str, str]] = ()) -> Self:
        said = {name: values.remark(given.get(name), f"“{name}”") for name in SETTINGS}
        for name, setting in SETTINGS.items():
            if said[name] and setting.choices:
                values.one_of(said[name], f"“{name}”", setting.choices)
        played_on, running, ignore = (said.pop(name) for name in ("played_on", "running", "ignore"))
        return cls(
            **said,
            played_on=values.day(played_on, "“played_on”") if played_on else None,
            running=running == "1",
            ignore=frozenset(filter(None, map(values.name_key, ignore.split(",")))),
            same={values.name_key(theirs): values.name(ours) for theirs, ours in same},
        )


def pairs(sayings: Iterable[str]) -> list[tuple[str, str]]:
    """From texts such as "Bob=Robert"."""
    split = [saying.partition("=") for saying in sayings]
    if not all(equals for _, equals, _ in split):
        raise Invalid("“same” is written NAME IN FILE=PLAYER.")
    return [(theirs, ours) for theirs, _, ours in split]
