"""Gathering a table's rows into matches, and stopping if they might be other matches."""

import re
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from operator import ne

from tracker.exchange import numbers
from tracker.exchange.columns import SAMPLE
from tracker.exchange.grids import FileRow
from tracker.exchange.headings import is_bye
from tracker.exchange.options import Unsettled
from tracker.exchange.rows import is_person
from tracker.exchange.tables import Table
from tracker.rules import values, words
from tracker.rules.errors import Refusal

Key = tuple[Hashable, ...]
Matches = list[tuple[list[FileRow], FileRow | None]]  # Each one's rows, and a stray beside them.


def matches_in(table: Table, player: int | None) -> Matches:
    """Rows with the same date, game and label are one match.

    A row left on its own by one wrong cell is named beside the match that it may belong to,
    since that match would otherwise come in a player short.
    """
    for column in table.columns("match"):
        if column not in table.named and _numbers_the_rows(table, column):
            table.meanings[column] = "ignore"
    labels = table.columns("match")
    rows = table.filled_down(*labels)
    keys = [_key_of(table, row, labels) for row in rows]
    matches = defaultdict(list)
    strays: dict[Key, FileRow] = {}
    for key, row in zip(keys, rows, strict=True):
        matches[key].append(row)
    played = [rows for rows in matches.values() if not bye_in(table, rows, player)]
    if player is not None:
        _require_no_other_tables(table, list(matches.values())[:SAMPLE], player)
    _require_one_row_each(table, played, player)
    if player is not None:
        _require_no_other_label(table, played[:SAMPLE])
        _require_no_standings(table)
    for index, key in enumerate(keys):
        if len(matches[key]) == 1:
            around = keys[max(index - 1, 0) : index + 2]
            for other in around:
                seated = (row.at(player) for row in matches[other])
                if rows[index].at(player) not in seated and _is_a_slip(key, other, around):
                    strays[other] = rows[index]
    return [(rows, strays.get(key)) for key, rows in matches.items()]


def bye_in(table: Table, rows: list[FileRow], player: int | None) -> FileRow | None:
    byes = (row for row in rows if is_bye(row.at(player)) and not is_person(table, row, player))
    return next(byes, None)


def _require_one_row_each(table: Table, matches: list[list[FileRow]], player: int | None) -> None:
    """Without a player column, each row is everyone's."""
    if table.options.repeats or (table.options.running and table.given("match")):
        return
    seated = (
        [row.at(player) for row in rows if player is None or row.at(player)] for rows in matches
    )
    twice = sum(len(set(map(values.name_key, names))) < len(names) for names in seated)
    if 2 * twice > len(matches):
        missed = "If these are separate matches, say which column tells them apart. "
        raise Unsettled(
            f"A player has several rows in {'most matches' if matches[1:] else 'the match'}. "
            f"{missed if table.columns('ignore') else ''}"
            "Say whether to add up a player's rows or, if they are totals so far, take the last.",
            *(["column"] if table.columns("ignore") else []),
            "repeats",
        )


def _require_no_other_tables(table: Table, matches: list[list[FileRow]], player: int) -> None:
    """Ask about columns of partners and opponents, unless they fit the matches as found."""
    columns = [n for n in table.left_out() if _names_other_players(table, n, player)]
    if not columns:
        return
    circles = (_circles(rows, [player, *columns]) for rows in matches)
    if table.columns("match") and not any(_are_matches(table, parts) for parts in circles):
        return
    bye = bye_in(table, table.rows, player)
    byes = f"There are byes too, from line {bye.line}. " if bye else ""
    titles = words.join(f"“{table.headings[n]}”" for n in columns)
    raise Unsettled(
        f"There are partners or opponents under {titles}, and nothing tells one table's match "
        f"from another's. {byes}Say which column numbers the matches, and add one if none does.",
        "column",
    )


def _names_other_players(table: Table, column: int, player: int) -> bool:
    """Whether it holds players, but not a row's own, as a column for the dealer or host would."""
    names = set(map(values.name_key, table.sample(player)))
    rows = [row for row in table.rows[:SAMPLE] if row.at(column) and not is_bye(row.at(player))]
    cells = [values.name_key(row.at(column)) for row in rows]
    own = sum(row.at(column) == row.at(player) for row in rows)
    return 2 * sum(cell in names for cell in cells) > len(cells) > 20 * own


def _circles(rows: list[FileRow], columns: list[int]) -> list[list[FileRow]]:
    """Split rows into those who name each other."""
    circles: list[tuple[set[str], list[FileRow]]] = []
    for row in rows[:SAMPLE]:
        names = {values.name_key(row.at(n)) for n in columns if not is_bye(row.at(n))} - {""}
        joined = [circle for circle in circles if circle[0] & names]
        circles = [circle for circle in circles if not circle[0] & names]
        members = [row, *(member for _, others in joined for member in others)]
        circles.append((names.union(*(others for others, _ in joined)), members))
    return [members for names, members in circles if names]


def _are_matches(table: Table, parts: list[list[FileRow]]) -> bool:
    """Whether the parts of a match are matches themselves, and not partners with one result."""
    results = table.columns("score", "place", "winner")
    differ = (len({tuple(map(row.at, results)) for row in part}) > 1 for part in parts)
    return len(parts) > 1 and any(differ)


def _require_no_other_label(table: Table, matches: list[list[FileRow]]) -> None:
    """Ask about a column that is left out, if it splits most matches as a table's number would."""
    if table.options.repeats or table.given("match"):
        return
    large = [rows for rows in matches if len(rows) >= 4]
    for column in table.left_out():
        split = 0
        for rows in large:
            parts = defaultdict(list)
            for row in rows:
                parts[row.at(column)].append(row)
            is_even = "" not in parts and min(map(len, parts.values())) > 1
            split += is_even and _are_matches(table, list(parts.values()))
        if 2 * split > len(large):
            raise Unsettled(
                f"“{table.headings[column]}” splits the players of a match into groups. Say "
                "whether that column tells matches apart, or is to be ignored.",
                "column",
            )


def _require_no_standings(table: Table) -> None:
    """Ask before taking a whole table for one match, if it has other columns of numbers."""
    others = [n for n in table.unexplained if n in table.figures]
    if others and not (table.columns("date", "match") or table.given("score", "place")):
        raise Unsettled(
            f"“{table.headings[others[0]]}” has numbers too, so this may be a table of standings, "
            "which cannot be imported. If it is one match, say which column has its result.",
            "column",
        )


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
