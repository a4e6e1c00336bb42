"""Tables of results: the long, wide and order layouts."""

from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from operator import ne

from tracker.exchange import numbers
from tracker.exchange.grids import Row
from tracker.exchange.headings import is_summary, place_of
from tracker.exchange.tables import Table, player_named
from tracker.rules import values, words
from tracker.rules.errors import Invalid, Refusal
from tracker.store.outcome_entry import Placing, placed


def read_wide(table: Table) -> None:
    if table.columns("round"):
        advice = "If they are the rounds of one match, set “layout” to sheet."
        table.reading.notes.append(f"Each row was taken for a whole match. {advice}")
    players = table.score_columns()
    scores = table.numbers(*players)
    for row in _without_totals(table, table.rows, None):
        with table.reading.skipping(f"line {row.line}"):
            totals = [(name, scores.score(row.at(column))) for column, name in players.items()]
            _add(
                table,
                row,
                [Placing(player_named(who), None, n) for who, n in totals if n is not None],
            )


def read_order(table: Table) -> None:
    places = {column: place_of(table.headings[column]) for column in table.columns("nth")}
    if not places:
        raise Invalid("The order layout needs columns headed 1st, 2nd and so on.")
    for row in table.rows:
        with table.reading.skipping(f"line {row.line}"):
            named = [(row.at(column), place) for column, place in places.items()]
            present = [
                (name, place)
                for name, place in named
                if name.casefold().strip("-–—") not in ("", "n/a")
            ]
            _add(table, row, [Placing(player_named(name), place, None) for name, place in present])


def read_long(table: Table) -> None:
    player, score, place = (table.column(meaning) for meaning in ("player", "score", "place"))
    if player is None or (score is None and place is None):
        raise Invalid("The long layout needs a player column, and a score or a place column.")
    scores, team = table.numbers(score), table.column("partnership")
    for rows, stray in _matches_in(table, player):
        lines = f"lines {rows[0].line} to {rows[-1].line}" if rows[1:] else f"line {rows[0].line}"
        with table.reading.skipping(lines):
            sides: dict[Hashable, list[Placing]] = defaultdict(list)
            for row in rows:
                with row.named_in_refusals():
                    table.date_of(row)
                    figures = numbers.place(row.at(place)), scores.score(row.at(score))
                    sides[row.at(team) or row.line].append(
                        Placing(player_named(row.at(player)), *figures)
                    )
            if stray:
                raise Invalid(
                    f"Line {stray.line} may belong here, but its date, game or match differs."
                )
            _add(table, rows[0], [_together(*partners) for partners in sides.values()])


def _together(first: Placing, *partners: Placing) -> Placing:
    if any((other.place, other.total) != (first.place, first.total) for other in partners):
        raise Invalid("Partners must have the same place and score.")
    return first._replace(partners=tuple(partner.name for partner in partners))


def _matches_in(table: Table, player: int) -> list[tuple[list[Row], Row | None]]:
    """Rows with the same date, game and label are one match.

    A row left on its own by one wrong cell is named beside the match that it may belong to,
    since that match would otherwise come in a player short.
    """
    labels = table.columns("match", "game") or table.columns("round")
    labels = [column for column in labels if not _numbers_the_rows(table, column)]
    table.rows = _without_totals(table, table.rows, player)
    rows = table.filled_down(*labels)
    keys = [_key_of(table, row, labels) for row in rows]
    matches = defaultdict(list)
    strays: dict[Hashable, Row] = {}
    for key, row in zip(keys, rows, strict=True):
        matches[key].append(row)
    for index, key in enumerate(keys):
        if len(matches[key]) == 1:
            for other in keys[max(index - 1, 0) : index + 2]:
                seated = (row.at(player) for row in matches[other])
                if sum(map(ne, key, other)) == 1 and rows[index].at(player) not in seated:
                    strays[other] = rows[index]
    return [(rows, strays.get(key)) for key, rows in matches.items()]


def _numbers_the_rows(table: Table, column: int) -> bool:
    cells = [row.at(column) for row in table.rows]
    return all(cells) and len(set(cells)) == len(cells)


def _key_of(table: Table, row: Row, labels: list[int]) -> tuple[Hashable, ...]:
    played_on = game = None
    with suppress(Refusal):
        played_on = table.date_of(row)
    with suppress(Refusal):
        game = table.game_of(row).key
    return played_on, game, *(values.name_key(row.at(column)) for column in labels)


def _without_totals(table: Table, rows: list[Row], player: int | None) -> list[Row]:
    lines = [row.line for row in rows if row.is_summary or is_summary(row.at(player))]
    if lines:
        table.reading.notes.append(
            f"Left out {words.count(len(lines), 'row')} of totals, from line {lines[0]}."
        )
    totals = set(lines)
    return [row for row in rows if row.line not in totals]


def _add(table: Table, row: Row, placings: list[Placing]) -> None:
    house, played_on = table.game_of(row), table.date_of(row)
    if len(placings) < 2:
        raise Invalid("A result needs two players or more.")
    wins = table.options.wins
    lowest_wins = wins == "low" if wins else house.game.lowest_wins(house.rules)
    table.reading.add_outcome(house, played_on, placed(placings, lowest_wins=lowest_wins))
