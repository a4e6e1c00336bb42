"""Text tables and workbooks as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from tracker.exchange.headings import is_summary, meaning_of
from tracker.rules.errors import Invalid, Refusal
from tracker.store.errors import OverLimit

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
UNPACKED_SIZE = 100 * 1024 * 1024
MOST_COLUMNS = 500
MOST_ROWS = 250_000
SAMPLE = 40

# A formula that no spreadsheet has calculated has no value stored beside it.
UNCALCULATED = re.compile(rb'<c(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>')


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def is_summary(self) -> bool:
        return is_summary(next(filter(None, self.cells)))

    @contextmanager
    def named_in_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise Invalid(f"Line {self.line}: {refusal.message}", refusal.rule) from None


class Grid(NamedTuple):
    rows: list[Row]  # Without the blank ones.
    decimal: str = ""  # The decimal mark, where the kind of file implies it.


def of_text(text: str, notes: list[str]) -> Grid:
    if declared := re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda separator: _promise(text[:20_000], separator))
    notes.append(f"A table with {SEPARATORS.get(separator, separator)} between its cells.")
    return Grid(_tidy(_split(text, separator)), "point" if separator == "," else "")


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    line, width = 1, 2
    try:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            swallowed = (inner for cell in cells if "\n" in cell for inner in cell.split("\n")[1:])
            if any(inner.count(separator) >= width - 1 for inner in swallowed):
                raise csv.Error("a quotation mark is never closed")
            yield line, cells
            line, width = reader.line_num + 1, max(width, len(cells))
    except (csv.Error, ValueError) as error:
        raise Invalid(f"Line {line} cannot be read: {error}.") from None


def _promise(sample: str, separator: str) -> tuple[int, int]:
    """How like a table this separator makes it: known headings, then rows that it splits."""
    try:
        rows = [cells for _, cells in islice(_split(sample, separator), SAMPLE) if len(cells) > 1]
    except Invalid:
        return 0, sum(separator in line for line in sample.splitlines()[:SAMPLE])
    return max((sum(bool(meaning_of(cell)) for cell in row) for row in rows), default=0), len(rows)


def of_workbook(data: bytes, worksheet: str, notes: list[str]) -> Grid:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_SIZE:
                raise OverLimit(f"A workbook can unpack to {UNPACKED_SIZE >> 20} MB at most.")
            sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
            uncalculated = any(UNCALCULATED.search(archive.read(name)) for name in sheets)
        with warnings.catch_warnings(action="ignore"):  # About styles and such, which we skip.
            title, rows = _worksheet(data, worksheet, notes, values=True)
            if uncalculated:  # Show the formula, so that its cell is not taken for a blank.
                rows = _overlaid(rows, _worksheet(data, title, [], values=False)[1])
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can make the library fail in any way.
        raise Invalid("This is not an xlsx workbook, or it is damaged. Try it as CSV.") from error
    return Grid(rows)


def _worksheet(
    data: bytes, wanted: str, notes: list[str], *, values: bool
) -> tuple[str, list[Row]]:
    from openpyxl import load_workbook  # It adds a tenth of a second to start-up.

    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
    for sheet in book.worksheets:
        if sheet.title == wanted or (not wanted and sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # Programs often declare the wrong ones.
            cells = enumerate(islice(sheet.iter_rows(values_only=True), 2**20), 1)
            if rows := _tidy((line, [_as_text(cell) for cell in row]) for line, row in cells):
                notes.append(f"The worksheet “{sheet.title}”.")
                if others := [title for title in book.sheetnames if title != sheet.title]:
                    notes.append(f"Left out the other worksheets: {', '.join(others)}.")
                return sheet.title, rows
    raise Invalid(f"No such worksheet has anything in it. There are: {', '.join(book.sheetnames)}.")


def _overlaid(rows: list[Row], formulas: list[Row]) -> list[Row]:
    known = {row.line: row for row in rows}
    return [
        Row(line, [known.get(line, Row(line, [])).at(n) or cell for n, cell in enumerate(cells)])
        for line, cells in formulas
    ]


def _as_text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        # The exponent says that this point is a decimal one, whatever the typed cells use.
        return str(int(cell)) if cell.is_integer() else f"{cell:.9f}".rstrip("0") + "e0"
    return "" if cell is None else str(cell)


def _tidy(rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    kept: list[Row] = []
    for line, raw in rows:
        cells = [_unwrapped(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS or len(kept) >= MOST_ROWS:
            raise OverLimit(f"A table can have {MOST_ROWS:,} rows of {MOST_COLUMNS} cells at most.")
        if cells:
            kept.append(Row(line, cells))
    return kept


def _unwrapped(cell: str) -> str:
    """A cell without the spacing, or the marks that keep a spreadsheet from changing it."""
    cell = " ".join(cell.replace("\u200b", "").replace("\ufeff", "").split())
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if re.match(r"'[-=+@\d]", cell) else cell
