"""The cells of an xlsx workbook, at a cost that follows what is written in them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from itertools import dropwhile, pairwise
from operator import is_
from typing import Any

from tracker.rules.errors import Invalid, Refusal
from tracker.store.errors import OverLimit

UNPACKED_SIZE = 100 * 1024 * 1024
MOST_COLUMNS = 500
MOST_ROWS = 250_000
TOO_LARGE = f"A table can have {MOST_ROWS:,} rows of {MOST_COLUMNS} cells at most."
# With its blank cells, no spreadsheet is larger than this.
GRID_COLUMNS, GRID_ROWS = 2**14, 2**20

OTHER_KINDS = {
    "content.xml": "an OpenDocument file",
    "Index/Document.iwa": "an Apple Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary Excel workbook",
}
# A formula that no spreadsheet has calculated has no value stored beside it.
UNCALCULATED = re.compile(
    rb'<c(?![^<>]*t="str")(?=[^<>]*?( r="\w+")|)[^<>]*>'
    rb"<f(?:[^<>]*/>|[^<>]*>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>"
)
PAST_LAST_COLUMN = re.compile(rb' r="(?:S[G-Z]|[T-Z][A-Z]|[A-Z]{3})\d+"[^<>]*(?<!/)><(?!/)')


@contextmanager
def opened(data: bytes) -> Iterator[Any]:
    from openpyxl import load_workbook  # It adds a tenth of a second to start-up.

    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and such, which we skip.
            yield load_workbook(_trimmed(data), read_only=True, data_only=True, keep_links=False)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can make the library fail in any way.
        raise Invalid("This is not an xlsx workbook, or it is damaged. Try it as CSV.") from error


def _trimmed(data: bytes) -> io.BytesIO:
    """openpyxl takes seconds over what a search of the bytes can drop or refuse at once."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(file, "w") as trimmed:
        if sum(part.file_size for part in given.infolist()) > UNPACKED_SIZE:
            raise OverLimit(f"A workbook can unpack to {UNPACKED_SIZE >> 20} MB at most.")
        for name in given.namelist():
            if name in OTHER_KINDS:
                raise Invalid(f"This is {OTHER_KINDS[name]}. Save the results as xlsx or CSV.")
            with given.open(name) as part:
                xml = part.read(given.getinfo(name).file_size)
            trimmed.writestr(name, _filled_part(xml) if "worksheets/" in name else xml)
    return file


def _filled_part(xml: bytes) -> bytes:
    if not (rows := re.search(rb"<((?:\w+:)?)sheetData\b[^<>]*(?<!/)>", xml)):
        return xml
    prefix = rows[1]
    last = max(xml.rfind(b"</%b%b>" % (prefix, tag)) for tag in (b"v", b"is", b"f"))
    end = xml.index(closer := b"</%brow>" % prefix, last) + len(closer) if last > 0 else rows.end()
    if xml.count(b"<%brow" % prefix, 0, end) > MOST_ROWS or PAST_LAST_COLUMN.search(xml):
        raise OverLimit(TOO_LARGE)
    starts = [row.start() for row in re.compile(b"<%brow" % prefix).finditer(xml, 0, end)]
    for span in pairwise([*starts, end]):  # Cells need not say which column they are in.
        cells, filled = (xml.count(tag % prefix, *span) for tag in (b"<%bc", b"</%bv>"))
        if cells > GRID_COLUMNS or filled > MOST_COLUMNS:
            raise OverLimit(TOO_LARGE)
    # Such a cell shows its formula, so that it is not taken for a blank.
    filled_part = UNCALCULATED.sub(rb'<c\1 t="str"><v>=\2</v></c>', xml[:end])
    return filled_part + b"</%bsheetData></%bworksheet>" % (prefix, prefix)


def lines_of(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Programs often declare the wrong ones.
    rows = sheet.iter_rows(max_row=GRID_ROWS, max_col=MOST_COLUMNS + 1, values_only=True)
    blank = (None,) * (MOST_COLUMNS + 1)
    for line, row in enumerate(rows, 1):
        if row != blank:
            backwards = dropwhile(partial(is_, None), reversed(row))
            yield line, [_as_text(cell) for cell in backwards][::-1]


def _as_text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, float):
        # The exponent says that this point is a decimal one, whatever the typed cells use.
        return str(int(cell)) if cell.is_integer() else f"{cell:.9f}".rstrip("0") + "e0"
    return "" if cell is None else str(cell)
