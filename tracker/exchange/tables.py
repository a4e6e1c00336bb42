"""What a table's cells mean, once its columns are known."""

import re
from datetime import date

from tracker.exchange import dates, numbers
from tracker.exchange.columns import Columns
from tracker.exchange.grids import FileRow, Grid
from tracker.exchange.header import layout_of
from tracker.exchange.headings import is_numbered_score, scorer_in
from tracker.exchange.options import Options, Unsettled
from tracker.exchange.reading import Reading
from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store.house_rules import InForce

__all__ = ["Table", "layout_of", "player_named"]


class Table(Columns):
    def __init__(self, grid: Grid, options: Options, reading: Reading) -> None:
        super().__init__(grid, options, reading)
        self.require_results()
        self._implied_decimal = grid.decimal
        self._numbers: numbers.Numbers | None = None
        self._date, self._game = self.column("date"), self.column("game")
        self._require_game_and_dates()
        cells = [row.at(self._date) for row in self.rows]
        self._dates = dates.Dates(["", *cells], options.dates, reading.notes)
        days = [day for cell in cells if (day := self._dates.known[cell].get(self._dates.order))]
        self.newest_first = bool(days) and days[0] > days[-1] and days == sorted(days, reverse=True)

    def score_columns(self) -> dict[int, str]:
        """The players' columns, with their names."""
        columns = self.columns("score")
        others = {values.name_key(self.header.at(n)) for n in self.columns("ignore")}
        for column in (n for n in columns if n not in self.named):
            heading = self.headings[column]
            if is_numbered_score(heading) or values.name_key(scorer_in(heading)) in others - {""}:
                raise Unsettled(
                    f"“{heading}” is no player. Head each column of scores with a name, or say "
                    "outright that this “column” is one."
                )
            cells = (row.at(column) for row in self.rows if not row.is_summary)
            figures = [numbers.is_number(cell) for cell in cells if not numbers.is_absent(cell)]
            if 2 * sum(figures) < len(figures):
                raise Unsettled(
                    f"The “column” “{heading}” is mostly not numbers. Mend it or, if it is not a "
                    "player, “ignore” it."
                )
        return {n: scorer_in(self.headings[n]) or self.headings[n] for n in columns}

    def numbers(self, *columns: int | None) -> numbers.Numbers:
        cells = (row.at(column) for row in self.rows for column in columns)
        self._numbers = numbers.Numbers(cells, self.options.decimal, self._implied_decimal)
        return self._numbers

    def report(self) -> None:
        reading, line = self.reading, self.header.line
        headed = f"headed on line {line}" if line else "without a header"
        reading.notes.append(f"The {self.layout} layout, {headed}.")
        used = {n for n, meaning in self.meanings.items() if meaning != "ignore"}
        if unused := [cell for n, cell in enumerate(self.header.cells) if cell and n not in used]:
            reading.notes.append(f"Left out these columns: {', '.join(unused)}.")
        if self._numbers and self._numbers.rounded:
            reading.warn(f"Scores were rounded to two decimals: {self._numbers.rounded}.")

    def _require_game_and_dates(self) -> None:
        wanted = {
            "which game it is (“game”)": self._game is None and not self.options.game,
            "when it was played (“played_on”)": self._date is None and not self.options.played_on,
        }
        if missing := [question for question, unanswered in wanted.items() if unanswered]:
            raise Invalid(
                f"The file does not say {' or '.join(missing)}. Fill that in, or say which "
                "“column” has it."
            )

    def date_of(self, row: FileRow) -> date:
        cell = row.at(self._date)
        return (not cell and self.options.played_on) or self._dates.day(cell)

    def game_of(self, row: FileRow) -> InForce:
        if not (name := row.at(self._game) or self.options.game):
            raise Invalid("It names no game.")
        return self.reading.game(name, self.options.wins)

    def filled_down(self, *labels: int) -> list[FileRow]:
        """The rows, with a blank date, game or label meaning the one above, as merged cells do."""
        rows: list[FileRow] = []
        for row in self.rows:
            cells = [row.at(column) for column in range(len(self.header.cells))]
            above = rows[-1].cells if rows else cells
            for column in (self._date, *labels, self._game):
                if column is not None and not cells[column]:
                    cells[column] = above[column]
                elif column is not None and cells[column] != above[column]:
                    above = cells  # A new date or label begins a match that inherits nothing more.
            rows.append(FileRow(row.line, cells))
        return rows


def player_named(cell: str) -> str | None:
    """None for an anonymous guest, as an export writes one."""
    return None if re.fullmatch(r"\(guest \d+\)", cell) else values.name(cell, "A player's name")
