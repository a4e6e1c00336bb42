"""Finding a grid's header, and what its columns and cells mean."""

import re
from collections.abc import Iterator
from datetime import date

from tracker.exchange import dates, numbers
from tracker.exchange.grids import MOST_COLUMNS, Grid, Row
from tracker.exchange.headings import is_numbered_score, is_summary, is_totals, meaning_of, place_of
from tracker.exchange.options import Options
from tracker.exchange.reading import Reading
from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store.house_rules import InForce

HEADER_WITHIN = 30


def layout_of(header: Row) -> str:
    meanings = set(map(meaning_of, header.cells))
    if "player" in meanings and meanings & {"score", "place"}:
        return "long"
    return "order" if {1, 2} <= set(map(place_of, header.cells)) else "wide"


def _header_of(rows: list[Row]) -> Row:
    """Titles can stand above the header, but it spans the figures and uses known words."""
    candidates: list[tuple[Row, bool, int, list[str]]] = []
    width = MOST_COLUMNS
    for row in rows[:HEADER_WITHIN]:
        cells = [cell for cell in row.cells if cell]
        if layout_of(row) != "wide":
            return row
        meanings = [
            meaning for cell in cells if (meaning := meaning_of(cell)) and not is_totals(cell)
        ]
        figures = sum(map(numbers.is_number, cells))
        if candidates and figures > 1:
            width = len(cells)
            break
        if cells[1:] and not any(map(dates.readings, cells)) and figures <= bool(meanings):
            candidates.append((row, not figures, len(cells), meanings))
    if not candidates:
        raise Invalid("No header row was found. A table needs one that names its columns.")
    merits = {
        (plain, "date" in meanings, min(span, width), len(meanings), row.line): row
        for row, plain, span, meanings in candidates
    }
    return merits[max(merits)]


def _body_of(rows: list[Row], header: Row) -> Iterator[Row]:
    headings = [cell.casefold() for cell in header.cells]
    for line, cells in rows:
        said = [cell.casefold() for cell in cells]
        if line <= header.line or said == headings or not any(cells[: len(headings)]):
            continue
        known = any(
            cell == heading and meaning_of(cell)
            for cell, heading in zip(said, headings, strict=False)
        )
        if (known or len(set(said) & set(headings) - {""}) > 1) and not any(map(_is_figure, cells)):
            raise Invalid(
                f"Line {line} is another header, with other columns. Import each part alone."
            )
        yield Row(line, cells[: len(headings)])


def _is_figure(cell: str) -> bool:
    return numbers.is_number(cell) or bool(dates.readings(cell))


class Table:
    def __init__(self, grid: Grid, options: Options, reading: Reading) -> None:
        self.options, self.reading, self._implied_decimal = options, reading, grid.decimal
        self.header = header = _header_of(grid.rows)
        self.headings = {
            column: heading
            for column, heading in enumerate(header.cells)
            if heading and values.name_key(heading) not in options.ignore
        }
        self.rows = list(_body_of(grid.rows, header))
        if not self.rows:
            raise Invalid(f"There is nothing below the header on line {header.line}.")
        self.layout = options.layout or self._likely_layout()
        self._used: set[int | None] = set()
        self._date, self._game = self.column("date"), self.column("game")
        self._require_game_and_dates()
        days = ["", *(row.at(self._date) for row in self.rows)]
        self._dates = dates.Dates(days, options.dates, reading.notes)

    def _likely_layout(self) -> str:
        """A wide table can have a column for the winner, who is then a heading too."""
        layout, headings = layout_of(self.header), set(self.headings.values())
        named = (self.rows[0].at(n) for n, heading in self.headings.items() if place_of(heading))
        return "wide" if layout == "order" and headings.intersection(named) else layout

    def column(self, meaning: str) -> int | None:
        found = [n for n, heading in self.headings.items() if meaning_of(heading) == meaning]
        if meaning == "game":  # A column of numbers headed "Game" counts games; it names none.
            found = [
                n for n in found if not all(row.at(n).isdigit() for row in self.rows if row.at(n))
            ]
        if len(found) > 1 and meaning in ("game", "player", "score", "place"):
            both = " and ".join(f"“{self.headings[n]}”" for n in found[:2])
            raise Invalid(f"{both} could both be the {meaning}. Leave one out with “ignore”.")
        if meaning == "date":  # "Day" may hold weekdays, beside a "Date".
            found.sort(key=lambda n: not any(dates.readings(row.at(n)) for row in self.rows[:5]))
        self._used.update(found[:1])
        return found[0] if found else None

    def columns(self, *meanings: str) -> list[int]:
        unused = (n for n in self.headings if n not in self._used)
        found = [n for n in unused if meaning_of(self.headings[n]) in meanings]
        self._used.update(found)
        return found

    def score_columns(self) -> dict[int, str]:
        """The players' columns: those with numbers in them, and no other meaning."""
        players = {}
        for column, heading in self.headings.items():
            cells = [row.at(column) for row in self.rows if not row.is_summary]
            cells = [cell for cell in cells if not numbers.is_absent(cell)]
            figures = sum(map(numbers.is_number, cells))
            if meaning_of(heading) or is_summary(heading) or "Unnamed: " in heading or not figures:
                continue
            if is_numbered_score(heading):
                raise Invalid(f"“{heading}” is no player. Head each column of scores with a name.")
            if 2 * figures < len(cells):
                raise Invalid(
                    f"The column “{heading}” is mostly not numbers. Mend it or, if it is not a "
                    "player, leave it out with “ignore”."
                )
            players[column] = heading
        if not players:
            raise Invalid(f"No column under the header on line {self.header.line} holds scores.")
        self._used.update(players)
        return players

    def numbers(self, *columns: int | None) -> numbers.Numbers:
        cells = (row.at(column) for row in self.rows for column in columns)
        return numbers.Numbers(cells, self.options.decimal, self._implied_decimal)

    def report(self) -> None:
        self.reading.notes.append(f"The {self.layout} layout, headed on line {self.header.line}.")
        unused = [cell for n, cell in enumerate(self.header.cells) if cell and n not in self._used]
        if unused:
            self.reading.notes.append(f"Left out these columns: {', '.join(unused)}.")

    def _require_game_and_dates(self) -> None:
        wanted = {
            "which game it is (“game”)": self._game is None and not self.options.game,
            "when it was played (“played_on”)": self._date is None and not self.options.played_on,
        }
        if missing := [question for question, unanswered in wanted.items() if unanswered]:
            raise Invalid(f"The file does not say {' or '.join(missing)}. Fill that in.")

    def date_of(self, row: Row) -> date:
        cell = row.at(self._date)
        return (
            self.options.played_on if self.options.played_on and not cell else self._dates.day(cell)
        )

    def game_of(self, row: Row) -> InForce:
        if not (name := row.at(self._game) or self.options.game):
            raise Invalid("It names no game.")
        return self.reading.game(name, self.options.wins)

    def filled_down(self, *labels: int) -> list[Row]:
        """The rows, with a blank date, game or label meaning the one above, as merged cells do."""
        rows: list[Row] = []
        for row in self.rows:
            cells = [row.at(column) for column in range(len(self.header.cells))]
            above = rows[-1].cells if rows else cells
            for column in (self._date, *labels, self._game):
                if column is not None and not cells[column]:
                    cells[column] = above[column]
                elif column is not None and cells[column] != above[column]:
                    above = cells  # A new date or label begins a match that inherits nothing more.
            rows.append(Row(row.line, cells))
        return rows


def player_named(cell: str) -> str | None:
    """None for an anonymous guest, as an export writes one."""
    return None if re.fullmatch(r"\(guest \d+\)", cell) else values.name(cell, "A player's name")
