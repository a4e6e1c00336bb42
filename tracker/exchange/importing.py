"""An import from start to end: recognise the file, read it, find what is new, and store it."""

import difflib
import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, KeysView
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tracker.exchange import archive, bgstats, duplicates, export, grids, layouts, paper
from tracker.exchange.decoding import decode
from tracker.exchange.options import Options
from tracker.exchange.reading import Reading
from tracker.exchange.tables import Table
from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store import bulk, players
from tracker.store.bulk import Incoming
from tracker.store.errors import OverLimit, Unavailable

FILE_SIZE = 20 * 1024 * 1024
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
LAYOUTS = {
    "long": layouts.read_long,
    "wide": layouts.read_wide,
    "order": layouts.read_order,
    "sheet": paper.read_sheet,
}

_importing = threading.Lock()


@dataclass
class Report:
    reading: Reading
    new: list[Incoming]
    names: list[str]  # As the file spells them, for those who are not players yet.

    @property
    def duplicates(self) -> int:
        return len(self.reading.matches) - len(self.new)

    def as_json(self) -> dict[str, Any]:
        return {
            "imported": len(self.new),
            "duplicates": self.duplicates,
            "skipped": [skipped._asdict() for skipped in self.reading.skipped],
            "new_players": self.names,
            "notes": self.reading.notes,
        }


def run(
    group_id: str,
    data: bytes,
    options: Options,
    *,
    name: str,
    dry_run: bool,
    progress: Callable[[str], None] = lambda stage: None,
) -> Report:
    """All but the last step happens outside the write lock, so that tables can go on scoring."""
    if len(data) > FILE_SIZE:
        raise OverLimit(f"A file can be {FILE_SIZE >> 20} MB at most.")
    with _one_at_a_time():
        progress("Reading the file")
        reading = _read(data, options, Reading(group_id))
        progress(f"Looking for duplicates among {len(reading.matches):,} matches")
        duplicates.give_origins(reading.matches)
        _match_apostrophes(reading)
        names = _unknown_names(reading)
        _match_names(reading, options)
        report = Report(reading, duplicates.new_among(group_id, reading.matches), names)
        # Someone whose matches are all here already has since been renamed or merged.
        extras, old = reading.extras, _seated(reading.matches) - _seated(report.new)
        extras.players = [row for row in extras.players if row["name"] not in old]
        extras.drop_what_is_in(group_id, reading.notes)
        if not dry_run and (report.new or extras):
            progress(f"Saving {len(report.new):,} matches")
            bulk.add(group_id, name, report.new, extras)
        return report


def _seated(matches: list[Incoming]) -> KeysView[str | None]:
    return dict.fromkeys(name for match in matches for name in match.names).keys()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if not _importing.acquire(blocking=False):
        raise Unavailable("Another import is running. Try again in a moment.")
    try:
        yield
    finally:
        _importing.release()


def _read(data: bytes, options: Options, reading: Reading) -> Reading:
    if data.startswith(OLD_EXCEL):
        raise Invalid("This is an old or password-protected Excel file. Save it as xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        grid = grids.of_workbook(data, options.worksheet, reading.notes)
    elif not (text := decode(data, options.encoding, reading.notes)).strip():
        raise Invalid("The file is empty.")
    elif text.lstrip().startswith("{"):
        _read_json(text, options, reading)
        return reading
    else:
        grid = grids.of_text(text, reading.notes)
    table = Table(grid, options, reading)
    LAYOUTS[table.layout](table)
    table.report()
    return reading


def _read_json(text: str, options: Options, reading: Reading) -> None:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Invalid(f"The file looks like JSON, but cannot be read: {error}.") from None
    if document.get("format") == export.FORMAT:
        archive.read(document, reading)
    elif "plays" in document:
        bgstats.read(document, options, reading)
    else:
        raise Invalid("This JSON is neither a Kibitzer export nor from BG Stats.")


def _unknown_names(reading: Reading) -> list[str]:
    known = set(map(values.name_key, players.names(reading.group_id).values()))
    spellings = list(filter(None, _seated(reading.matches)))
    firsts = {values.name_key(name): name for name in reversed(spellings)}
    return sorted(
        (name for key, name in firsts.items() if key not in known), key=values.bare_letters
    )


def _match_apostrophes(reading: Reading) -> None:
    """O'Neil and O’Neil are one player, unless the group or its export has them as two."""
    ours = list(players.names(reading.group_id).values())
    listed = [row["name"] for row in reading.extras.players]
    alike = defaultdict(list)
    for name in dict.fromkeys([*ours, *listed, *filter(None, _seated(reading.matches))]):
        if "'" in (key := values.spoken_key(name)):
            alike[key].append(name)
    spellings = {
        name: values.spelling_among(name, [one for one in names if one in ours]) or names[0]
        for names in alike.values()
        if len(set(names).intersection(listed)) < 2
        for name in names
    }
    if spellings:
        _rename(reading, lambda name: spellings.get(name, name))


def _match_names(reading: Reading, options: Options) -> None:
    if options.same:
        _rename(reading, lambda name: options.same.get(values.name_key(name), name))


def _rename(reading: Reading, ours: Callable[[str], str]) -> None:
    reading.extras.rename(ours)
    for match in reading.matches:
        match.names[:] = [name and ours(name) for name in match.names]
        keys = [values.name_key(name) for name in match.names if name]
        if len(set(keys)) < len(keys):
            raise Invalid(
                f"Matching those names puts one player in two seats on {match.played_on}."
            )


def lookalike(name: str, known: list[str]) -> str | None:
    """The player whom a new name may well be: the same but for accents, a slip or an ending."""
    bare, spellings = values.bare_letters(name), {values.bare_letters(one): one for one in known}
    close = difflib.get_close_matches(bare, spellings, n=1, cutoff=0.75)
    close += [one for one in spellings if one.startswith(bare) or bare.startswith(f"{one} ")]
    return spellings[close[0]] if close else None
