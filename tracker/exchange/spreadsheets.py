"""Standings, matches and sheets as CSV and xlsx. People's text never becomes a formula."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from sqlalchemy import Select

from tracker.exchange.paper import PENALTY
from tracker.rules import teams, values, words
from tracker.rules.contracts.paper import DECIDED
from tracker.rules.log import Kind
from tracker.rules.sheet import Sheet
from tracker.store.db import db
from tracker.store.ledger import names_of
from tracker.store.matches import BATCH
from tracker.store.models import Match, Seat
from tracker.store.standings import Standings

Cells = Sequence[str | int | float | Decimal | date | None]


def standings_rows(standings: Standings) -> Iterator[Cells]:
    yield "place", "player", "matches", "wins", "points", "percent", "rating"
    for player, record, place, *_ in standings.rows:
        points = values.plain(words.rounded(record.points, 6))
        figures = points, float(words.rounded(record.percent, 2)), round(record.rating, 2)
        yield place, standings.names[player], record.matches, record.wins, *figures


def match_rows(query: Select[Match]) -> Iterator[Cells]:
    """The long layout, oldest first, of the matches that count."""
    query = query.filter_by(finished=True, counts=True).order_by(None)
    in_teams = db.session.scalar(query.where(Match.seats.any(Seat.team > 0)).limit(1))
    width = 7 if in_teams else 6
    yield ("date", "game", "match", "player", "place", "score", "partnership")[:width]
    query = query.order_by(Match.played_on, Match.day_order).execution_options(yield_per=BATCH)
    for number, match in enumerate(db.session.scalars(query), 1):
        names = names_of(match)
        for seat in match.seats:
            if seat.place:
                total = None if seat.total is None else Decimal(seat.total)
                team = seat.team and seat.team - teams.FIRST + 1
                where = match.played_on, match.title, number
                yield (*where, names[seat.id], seat.place, total, team)[:width]


def sheet_rows(sheet: Sheet) -> Iterator[Cells]:
    yield "round", "contract", *(sheet.names[seat] for seat in sheet.places), "note"
    for step, number, scored, _ in sheet.lines:
        if scored.scores:
            label = (
                f"{PENALTY}: {step.body['reason']}" if step.kind == Kind.PENALTY else scored.title
            )
            note = DECIDED + scored.decided if scored.decided else scored.note
            yield number, label, *(scored.scores.get(seat) for seat in sheet.places), note
    yield "Total", "", *(sheet.totals.get(seat) for seat in sheet.places)


def as_csv(rows: Iterable[Cells]) -> bytes:
    def guarded(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell

    text = io.StringIO()
    # Quoted, or an Excel that splits on semicolons would find a formula after one in a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.


def as_xlsx(rows: Iterable[Cells]) -> bytes:
    from openpyxl import Workbook  # It adds a tenth of a second to start-up.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet: Any = book.create_sheet("Kibitzer")
    sheet.freeze_panes = "A2"
    for letter in "ABCDEFG":
        sheet.column_dimensions[letter].width = 14  # A date too wide for its column shows as ####.

    def cell_of(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([cell_of(value) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


WRITERS = {"csv": as_csv, "xlsx": as_xlsx}
