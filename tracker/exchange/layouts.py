"""Tables of results: the long, wide and order layouts."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from operator import ne

from tracker.exchange import numbers
from tracker.exchange.grids import FileRow
from tracker.exchange.headings import is_summary, meaning_of, place_of, yes_or_no
from tracker.exchange.options import Unsettled
from tracker.exchange.results import Results
from tracker.exchange.tables import Table, player_named
from tracker.rules import values, words
from tracker.rules.errors import Invalid, Refusal
from tracker.store.outcome_entry import Placing

Key = tuple[Hashable, ...]
Matches = list[tuple[list[FileRow], FileRow | None]]  # Each one's rows, and a stray beside them.


def read_wide(table: Table) -> None:
    players, winner, results = table.score_columns(), table.column("winner"), Results(table)
    scores, named = table.numbers(*players), cache(player_named)
    if table.options.repeats or table.columns("match"):
        matches = _matches_in(table, None)
    else:
        matches = [([row], None) for row in _without_totals(table, None)]
        undated = matches[1:] and not table.columns("date")
        if undated or "round" in map(meaning_of, table.headings.values()):
            table.reading.warn(
                "Each row was taken for a whole match. If they are the rounds of one match, set "
                "“layout” to sheet, or “running” if they are running totals."
            )
    for where, rows, _ in _in_order(table, matches):
        with results.reading_cells(where):
            seats: dict[int, Placing] = {}
            for row, (column, name) in product(rows, players.items()):
                if (total := scores.score(row.at(column))) is not None:
                    now = Placing(named(name), None, total)
                    seats[column] = _with(table, seats.get(column), now)
            row, placings = rows[-1], list(seats.values())
            results.add(where, row, placings, results.named_in(row.at(winner), row, placings))
    results.finish()


def read_order(table: Table) -> None:
    columns, results = table.columns("winner") + table.columns("place"), Results(table)
    places = {column: place_of(table.headings[column]) for column in columns}
    if not all(places.values()):
        places = {column: place for place, column in enumerate(columns, 1)}
    for row in table.rows:
        with table.reading.skipping(where := f"line {row.line}"):
            placings = [
                Placing(player_named(name), place, None)
                for column, place in places.items()
                if (name := row.at(column)).casefold().strip("-–—") not in ("", "n/a")
            ]
            results.add(where, row, placings, [])


def read_long(table: Table) -> None:
    player, score, place, winner = map(table.column, ("player", "score", "place", "winner"))
    scores, team, results = table.numbers(score), table.column("partnership"), Results(table)
    for where, rows, stray in _in_order(table, _matches_in(table, player)):
        with results.reading_cells(where):
            seats: dict[Hashable, Placing] = {}
            last_rows: dict[Hashable, FileRow] = {}
            for row in rows:
                with row.named_in_refusals():
                    table.date_of(row)
                    figures = numbers.place(row.at(place)), scores.score(row.at(score))
                    now = Placing(player_named(row.at(player)), *figures)
                seat = values.name_key(row.at(player)) if table.options.repeats else row.line
                seats[seat], last_rows[seat] = _with(table, seats.get(seat), now), row
            if stray:
                raise Invalid(
                    f"Line {stray.line} may belong here, but its date, game or match differs."
                )
            sides: dict[Hashable, list[Hashable]] = defaultdict(list)
            for key, row in last_rows.items():
                sides[row.at(team) or row.line].append(key)
            placings = [_together(*(seats[key] for key in side)) for side in sides.values()]
            marks = [last_rows[side[0]].at(winner) for side in sides.values()]
            winners = [n for n, mark in enumerate(marks) if yes_or_no(mark)]
            for name in dict.fromkeys(mark for mark in marks if yes_or_no(mark) is None):
                winners += results.named_in(name, rows[0], placings)
            results.add(where, rows[0], placings, winners)
    results.finish()


def _in_order(
    table: Table, matches: Matches
) -> Iterator[tuple[str, list[FileRow], FileRow | None]]:
    """Each match with where it stands. Running totals are read from the oldest."""
    for rows, stray in matches[:: -1 if table.options.running and table.newest_first else 1]:
        first, last = rows[0].line, rows[-1].line
        yield f"lines {first} to {last}" if rows[1:] else f"line {first}", rows, stray


def _require_one_row_each(table: Table, matches: list[list[FileRow]], player: int | None) -> None:
    """Without a player column, each row is everyone's."""
    seated = (
        [row.at(player) for row in rows if player is None or row.at(player)] for rows in matches
    )
    twice = sum(len(set(map(values.name_key, names))) < len(names) for names in seated)
    if 2 * twice > len(matches) and not table.options.repeats:
        missed = "If these are separate matches, say which “column” tells them apart. "
        raise Unsettled(
            f"A player has several rows in {'most matches' if matches[1:] else 'the match'}. "
            f"{missed if table.columns('ignore') else ''}"
            "Set “repeats” to add up a player's rows, or to take the last.",
            "repeats",
        )


def _with(table: Table, earlier: Placing | None, now: Placing) -> Placing:
    """A player's rows in one match. Places do not add up, so then the scores decide."""
    if not earlier:
        return now
    if table.options.repeats == "last":
        return earlier if now.place is None and now.total is None else now
    if earlier.total is None and now.total is None:
        raise Invalid("Places cannot be added up.")
    return Placing(now.name, None, (earlier.total or 0) + (now.total or 0))


def _together(first: Placing, *partners: Placing) -> Placing:
    if any((other.place, other.total) != (first.place, first.total) for other in partners):
        raise Invalid("Partners must have the same place and score.")
    return first._replace(partners=tuple(partner.name for partner in partners))


def _matches_in(table: Table, player: int | None) -> Matches:
    """Rows with the same date, game and label are one match.

    A row left on its own by one wrong cell is named beside the match that it may belong to,
    since that match would otherwise come in a player short.
    """
    for column in table.columns("match"):
        if column not in table.named and _numbers_the_rows(table, column):
            table.meanings[column] = "ignore"
    labels = table.columns("match")
    table.rows = _without_totals(table, player)
    rows = table.filled_down(*labels)
    keys = [_key_of(table, row, labels) for row in rows]
    matches = defaultdict(list)
    strays: dict[Key, FileRow] = {}
    for key, row in zip(keys, rows, strict=True):
        matches[key].append(row)
    _require_one_row_each(table, list(matches.values()), player)
    for index, key in enumerate(keys):
        if len(matches[key]) == 1:
            around = keys[max(index - 1, 0) : index + 2]
            for other in around:
                seated = (row.at(player) for row in matches[other])
                if rows[index].at(player) not in seated and _is_a_slip(key, other, around):
                    strays[other] = rows[index]
    return [(rows, strays.get(key)) for key, rows in matches.items()]


def _is_a_slip(key: Key, other: Key, around: list[Key]) -> bool:
    """As opposed to a match of one player: it is amid the other's rows, or cannot be read."""
    [(ours, theirs), *more] = [pair for pair in zip(key, other, strict=True) if ne(*pair)]
    label = str(ours or "")
    garbled = numbers.is_absent(label) or re.fullmatch(r"#.*[!?]", label)
    unlike = str(theirs).isdigit() and not label.isdigit()
    return not more and bool(garbled or unlike or around.count(other) == 2)


def _numbers_the_rows(table: Table, column: int) -> bool:
    cells = [row.at(column) for row in table.rows]
    return all(cells) and len(set(cells)) == len(cells)


def _key_of(table: Table, row: FileRow, labels: list[int]) -> Key:
    played_on = game = None
    with suppress(Refusal):
        played_on = table.date_of(row)
    with suppress(Refusal):
        game = table.game_of(row).key
    return played_on, game, *(values.name_key(row.at(column)) for column in labels)


def _without_totals(table: Table, player: int | None) -> list[FileRow]:
    lines = [row.line for row in table.rows if row.is_summary or is_summary(row.at(player))]
    if lines:
        table.reading.notes.append(
            f"Left out {words.count(len(lines), 'row')} of totals, from line {lines[0]}."
        )
    totals = set(lines)
    return [row for row in table.rows if row.line not in totals]
