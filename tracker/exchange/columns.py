"""What each of a table's columns holds: by the user's word, or else its heading and contents."""

from collections import Counter
from itertools import pairwise

from tracker.exchange import dates, headings, numbers
from tracker.exchange.grids import FileRow, Grid
from tracker.exchange.header import body_of, header_of, is_figure
from tracker.exchange.headings import meaning_of, place_of
from tracker.exchange.options import Options, Unsettled
from tracker.exchange.reading import Reading
from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.store import players

SAMPLE = 200  # Rows enough to tell what kind of thing a column holds.
ROWS_SHOWN = 5


class Columns:
    def __init__(self, grid: Grid, options: Options, reading: Reading) -> None:
        self.options, self.reading = options, reading
        self.meanings: dict[int, str] = {}
        reading.top, reading.meanings = grid.rows[: ROWS_SHOWN + 1], self.meanings
        if options.header is None and not options.columns and _is_prose(grid.rows[:SAMPLE]):
            raise Invalid("This is plain text, with no table of results. Save them as CSV or xlsx.")
        reading.header = header = header_of(grid.rows, options.header)
        above = sum(row.line <= header.line for row in grid.rows[:SAMPLE])
        reading.top = grid.rows[: above + ROWS_SHOWN]
        self.named = options.roles_in(header.cells, max(len(row.cells) for row in grid.rows))
        width = max([len(header.cells), *(n + 1 for n in self.named)])
        reading.header = self.header = FileRow(header.line, [header.at(n) for n in range(width)])
        self.headings = {
            n: heading or f"#{n + 1}"
            for n, heading in enumerate(self.header.cells)
            if self.named.get(n, "" if heading else "ignore") != "ignore"
        }
        self.rows = list(body_of(grid.rows, self.header))
        if not self.rows:
            message = f"There is nothing below the “header” on line {header.line}."
            raise Unsettled(message, "header")
        self._read_headings()
        self._seems_names = None if self.options.layout == "sheet" else self._names_column()
        self.layout = options.layout or self._likely_layout()
        if options.running and not options.layout and self.layout == "wide":
            self.layout = "wide" if self.columns("date") else "sheet"
        self._keep_what_the_layout_reads()

    def columns(self, *meanings: str) -> list[int]:
        return sorted(n for n, meaning in self.meanings.items() if meaning in meanings)

    def _given(self, *roles: str) -> list[int]:
        return [n for n, role in self.named.items() if role in roles]

    def _sample(self, column: int) -> list[str]:
        return [cell for row in self.rows[:SAMPLE] if (cell := row.at(column))]

    def _read_headings(self) -> None:
        for n, heading in self.headings.items():
            meaning = meaning_of(heading)
            if meaning == "game" and all(row.at(n).isdigit() for row in self.rows if row.at(n)):
                meaning = "match"  # A column of numbers headed "Game" counts games; it names none.
            self.meanings[n] = self.named.get(n) or ("ignore" if self._given(meaning) else meaning)
        # "Day" may hold weekdays, beside a "Date".
        days = sorted(
            self.columns("date"), key=lambda n: not any(map(dates.readings, self._sample(n)[:5]))
        )
        self.meanings |= dict.fromkeys(days[1:], "ignore")

    def _names_column(self) -> int | None:
        """One that holds the players' names, in a table that could pass for a row a match."""
        figures = self._with_numbers(self.columns("", "score", "place"))
        scorers = [headings.scorer_in(self.headings[n]) for n in figures]
        titles = set(map(values.name_key, [*scorers, *(self.headings[n] for n in figures)]))
        known = set(map(values.name_key, players.names(self.reading.group_id).values()))
        rows, nights = self.rows[:SAMPLE], [""]
        for day in (row.at(self.column("date")) for row in rows):
            nights.append(str(dates.readings(day) or day) if day else nights[-1])
        shared = sum(size for size in Counter(nights[1:]).values() if size > 1)
        wide = titles & known or self.options.running or len(scorers) - scorers.count("") > 1
        likely = []
        for n in self.columns("player") + self.columns(""):
            names = [values.name_key(cell) for cell in self._sample(n)]
            if 2 * sum(is_figure(name) or name in titles for name in names) >= len(names):
                continue
            recur = shared or len(set(names)) < len(names)
            if recur and headings.speaks_of_players(self.headings[n]):
                return n
            # Names stand before the figures, several to a night, each unlike the one above.
            words = sum(not any(map(str.isdigit, name)) for name in names)
            turns = 1 + sum(above != name for above, name in pairwise(names))
            leads = n < min(figures, default=0)
            takes_turns = leads and min(words, shared, turns) >= 0.8 * len(rows)
            if recur and (takes_turns or 2 * sum(name in known for name in names) > len(names)):
                likely.append(n)
        return likely[0] if likely and not wide else None

    def _with_numbers(self, columns: list[int]) -> list[int]:
        return [
            n
            for n in columns
            if any(numbers.is_number(row.at(n)) and not row.is_summary for row in self.rows)
        ]

    def _likely_layout(self) -> str:
        if self._given("player"):
            return "long"
        if self._given("score")[1:]:
            return "wide"
        if self._given("place") and not self._with_numbers(self._given("place")):
            return "order"
        if self.columns("player") and self.columns("score", "place"):
            return "long"
        places = {place_of(self.headings[n]): n for n in self.columns("nth")}
        places.update((1, n) for n in self.columns("winner"))
        # A wide table can have a column for the winner, who is then a heading too.
        titles = {headings.scorer_in(one) or one for one in self.headings.values()}
        named = 1 in places and titles.isdisjoint(map(self.rows[0].at, places.values()))
        if named and (2 in places or (headings.LAST in places and not self._players()[1:])):
            return "order"
        return "wide" if self._seems_names is None else "long"

    def _keep_what_the_layout_reads(self) -> None:
        meanings, read = self.meanings, ["date", "game"]
        firsts = [n for n in self.columns("nth") if headings.speaks_of_winning(self.headings[n])]
        if self.layout == "order":
            places = self._given("place") or self.columns("nth")
            meanings |= dict.fromkeys(self.columns("place"), "") | dict.fromkeys(places, "place")
            read += ["place", "winner"]
            firsts = [n for n in firsts if n not in places]
        elif self.layout == "long":
            firsts += [n for n in self.columns("") if self._marks_wins(n)]
            if not (self.columns("match") or self.options.repeats):
                meanings |= dict.fromkeys(self.columns("round"), "match")
            if not self.columns("player") and self._seems_names is not None:
                # It is a guess, so the user's word on the scores is needed to confirm it.
                meanings |= {n: "" for n in self.columns("score", "place") if n not in self.named}
                meanings[self._seems_names] = "player"
            read += ["match", "player", "score", "place", "winner", "partnership"]
        else:
            scores = self._given("score") or self._players()
            meanings |= dict.fromkeys(self.columns("score"), "") | dict.fromkeys(scores, "score")
            read += ["score", *(["winner"] if self.layout == "wide" else ["round", "match"])]
            read += ["match"] if self.options.repeats or self._given("match") else []
        if firsts and not self._given("winner"):
            meanings[firsts[0]] = "winner"
        self._unread = [n for n in self.columns("") if not headings.is_worked_out(self.headings[n])]
        meanings |= {n: "ignore" for n in meanings if meanings[n] not in read}

    def require_results(self) -> None:
        """Stops unless the columns that the layout needs are known."""
        if self.layout == "order" and not self.columns("place"):
            raise Unsettled("The order “layout” needs columns headed 1st, 2nd and so on.", "layout")
        if self.layout == "long":
            if (player := self.column("player")) is None:
                raise Unsettled("Say which “column” holds the players' names.")
            by_winner = self._given("winner") or not self._with_numbers(self._unread)
            if not (self.columns("score", "place") or (self.columns("winner") and by_winner)):
                raise Unsettled(
                    f"“{self.headings[player]}” seems to hold the players' names. Say which "
                    "“column” holds their scores or places or, if these are not players, ignore it."
                )
        elif self.layout != "order" and len(self.columns("score")) < 1 + (self.layout == "wide"):
            raise Unsettled(
                "No two columns of players' scores were found. Check the “header”, and say what "
                "each “column” holds.",
                "header",
            )

    def _marks_wins(self, column: int) -> bool:
        marks = (headings.yes_or_no(cell) is not None for cell in self._sample(column))
        return headings.speaks_of_winning(self.headings[column]) and all(marks)

    def _players(self) -> list[int]:
        """The columns with numbers in them and no other meaning, or just those like `Ana Score`."""
        found = self._with_numbers(self.columns("", "score"))
        found = [n for n in found if not headings.is_worked_out(self.headings[n])]
        scorers = [n for n in found if headings.scorer_in(self.headings[n])]
        return scorers if scorers[1:] else [n for n in found if not self.meanings[n]]

    def column(self, meaning: str) -> int | None:
        found = self.columns(meaning)
        if found[1:]:
            both = " and ".join(f"“{self.headings[n]}”" for n in found[:2])
            raise Unsettled(
                f"{both} could both be the {meaning}. Say which “column” is, or “ignore” one."
            )
        return found[0] if found else None


def _is_prose(rows: list[FileRow]) -> bool:
    cells = (cell for row in rows if row.cells[1:] for cell in row.cells)
    return not any(is_figure(cell) or meaning_of(cell) for cell in cells)
