"""Text tables and workbooks as rows of text."""

import csv
import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from tracker.exchange import workbooks
from tracker.exchange.headings import is_summary, meaning_of
from tracker.exchange.options import Unsettled
from tracker.exchange.workbooks import GRID_COLUMNS, GRID_ROWS, MOST_COLUMNS, MOST_ROWS, TOO_LARGE
from tracker.rules.errors import Invalid, Refusal
from tracker.store.errors import OverLimit

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
SAMPLE = 40
LONGEST_CELL = 1_000  # Nothing that is stored is half as long.
CERTAIN = 4  # The merit of a worksheet that holds results.


class FileRow(NamedTuple):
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
    rows: list[FileRow]  # Without the blank ones.
    decimal: str = ""  # The decimal mark, where the kind of file implies it.
    worksheets: tuple[str, ...] = ()  # The workbook's.


def of_text(text: str, notes: list[str]) -> Grid:
    if declared := re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda separator: _promise(text[:20_000], separator))
    notes.append(f"A table with {SEPARATORS.get(separator, separator)} between its cells.")
    _require_within_limits(text, separator)
    return Grid(_tidy(_split(text, separator)), "point" if separator == "," else "")


def _require_within_limits(text: str, separator: str) -> None:
    """Before any cell is kept, so that a refusal is quick and takes little memory."""
    if max(text.count("\n"), text.count("\r")) > GRID_ROWS + 1:
        raise OverLimit(f"A file can have {GRID_ROWS:,} lines at most, counting blank ones.")
    rows = 0
    for _, cells in _split(text, separator):
        rows += bool("".join(cells).strip())
        if rows > MOST_ROWS or "".join(cells[MOST_COLUMNS:]).strip():
            raise OverLimit(TOO_LARGE)


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    def whole(line: str) -> str:
        if len(line) > GRID_COLUMNS and line.count(separator) > GRID_COLUMNS:
            raise OverLimit(TOO_LARGE)
        return line

    line, width = 1, 2
    try:
        lines = map(whole, io.StringIO(text, newline=""))
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            if reader.line_num > line and any(
                inner.count(separator) >= width - 1
                for cell in cells
                for inner in cell.split("\n")[1:]
            ):
                raise csv.Error("a quotation mark is never closed")
            if any(cells):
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


def of_workbook(
    data: bytes, worksheet: str, notes: list[str], merit: Callable[[Grid], int] = lambda _: CERTAIN
) -> Grid:
    """The worksheet of that name, or else the first of the visible ones with the most merit."""
    best: tuple[int, str, Grid] | None = None
    with workbooks.opened(data) as book:
        titles = tuple(book.sheetnames)
        for sheet in book.worksheets:
            wanted = sheet.title == worksheet if worksheet else sheet.sheet_state == "visible"
            if wanted and (rows := _tidy(workbooks.lines_of(sheet))):
                grid = Grid(rows, "", titles)
                worth = merit(grid) if titles[1:] and not worksheet else CERTAIN
                best = best if best and best[0] >= worth else (worth, sheet.title, grid)
                if worth == CERTAIN:
                    break
    if not best:
        message = f"No such “worksheet” has anything in it. There are: {', '.join(titles)}."
        raise Unsettled(message, "worksheet")
    _, title, grid = best
    notes.append(f"The worksheet “{title}”.")
    if others := [other for other in titles if other != title]:
        notes.append(f"Left out the other worksheets: {', '.join(others)}.")
    return grid


def _tidy(rows: Iterable[tuple[int, list[str]]]) -> list[FileRow]:
    kept: list[FileRow] = []
    for line, raw in rows:
        cells = [cell and sys.intern(_unwrapped(cell[:LONGEST_CELL])) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise OverLimit(TOO_LARGE)
        if cells[1:] or (cells and not cells[0].startswith("```")):  # Pasted from a chat.
            kept.append(FileRow(line, cells))
    return kept


def _unwrapped(cell: str) -> str:
    """A cell without the spacing, or the marks that keep a spreadsheet from changing it."""
    cell = " ".join(cell.replace("\u200b", "").replace("\ufeff", "").split())
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if re.match(r"'[-=+@\d]", cell) else cell


Row = FileRow  # Its released name.
