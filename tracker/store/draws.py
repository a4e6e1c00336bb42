"""A night's draw: who came, who sits where, and starting each table's match."""

import time
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from datetime import date, timedelta
from random import Random
from typing import Any

from sqlalchemy import func, select

from tracker.league import draw as drawing
from tracker.rules import values, words
from tracker.rules.errors import Invalid
from tracker.store import house_rules, matches, players
from tracker.store.db import announce_on_commit, assign, db, writing
from tracker.store.errors import Conflict
from tracker.store.house_rules import InForce
from tracker.store.models import Draw, Match, Seat, random_id

MOST_PLAYERS = 100
MOST_ROUNDS = 12
DRAWN = "table:"  # Begins the client id of a match that a draw started.
CHANGED = "The tables have changed since you looked. Check them and try again."

Table = dict[str, Any]


def drawn(
    house: InForce,
    count: int,
    size: object,
    busy: Sequence[Collection[int]],
    seed: str | None = None,
    played: Iterable[list[int]] = (),
    sat_out: Iterable[int] = (),
) -> drawing.Draw:
    """A draw for so many players, with a round for each of `busy`. It stores nothing."""
    allowed = house.game.table_sizes(house.rules)
    if isinstance(size, bool) or not isinstance(size, int) or size not in allowed:
        raise Invalid(f"A table of {house.title} seats {words.span(allowed)}.")
    if count > MOST_PLAYERS:
        raise Invalid(f"A draw can have {MOST_PLAYERS} players at most.")
    whole = bool(house.game.variants) or len(allowed) == 1

    def sizes_for(free: int) -> list[int]:
        return drawing.table_sizes(free, size, allowed, whole=whole)

    if not sizes_for(count):
        raise Invalid(f"{words.count(count, 'player')} cannot fill a table of {house.title}.")
    chance = Random(seed).random
    return drawing.draw(count, sizes_for, busy, chance, played, sat_out, lambda: time.sleep(0))


def find(group_id: str, day: date) -> Draw | None:
    return db.session.get(Draw, (group_id, day))


def nearest_day(group_id: str, today: date) -> date | None:
    """The day of tonight's draw. A phone's date can be a day ahead of the server's."""
    soon = Draw.day.between(today, today + timedelta(days=1))
    return db.session.scalar(select(func.min(Draw.day)).where(Draw.group_id == group_id, soon))


def begun(draw: Draw) -> dict[str, Match]:
    """The matches of its tables, by their ids. A table whose match is deleted is unplayed."""
    ids = [table["match"] for tables in draw.rounds for table in tables if "match" in table]
    return {
        one.id: one
        for one in db.session.scalars(select(Match).where(Match.id.in_(ids), ~Match.deleted))
    }


def is_to_be_followed(match: Match) -> bool:
    """Whether it is a table of a draw that has tables still to begin."""
    draw = (
        find(match.group_id, match.played_on) if (match.client_id or "").startswith(DRAWN) else None
    )
    started = [table.get("match") for tables in (draw.rounds if draw else ()) for table in tables]
    return match.id in started and None in started


def redraw(
    group_id: str,
    day: date,
    key: str,
    present: list[int],
    size: object,
    rounds: object,
    *,
    seen: int,
    seed: str | None = None,
) -> Draw:
    """Draw every table that has not begun. The search runs before the write, to hold nobody up."""
    old, house = find(group_id, day), house_rules.current(group_id, key)
    count = values.whole(rounds, "The number of rounds", 1, MOST_ROUNDS)
    before, started = (old.rounds, begun(old)) if old else ([], {})
    kept = [[table for table in tables if table.get("match") in started] for tables in before]
    if any(kept[count:]):
        raise Invalid(f"A round after round {count} has begun, so there cannot be so few.")
    kept = (kept + [[] for _ in range(count)])[:count]
    unplayed = [n for n in range(count) if not kept[n] or kept[n] != before[n]]
    number = {player: n for n, player in enumerate(present)}
    seated = [
        {number.get(player, -1) for table in tables for player in table["players"]}
        for tables in kept
    ]
    # Whoever comes late has sat out the rounds so far, and so plays next.
    sat_out = [
        n
        for at, taken in enumerate(seated)
        if at not in unplayed
        for n in number.values()
        if n not in taken
    ]
    played = [[number[one] for one in table if one in number] for table in _met(group_id, day)]
    new = drawn(house, len(present), size, [seated[n] for n in unplayed], seed, played, sat_out)
    for at, (tables, _) in zip(unplayed, new.rounds, strict=True):
        kept[at] += [
            {"id": random_id(), "players": [present[n] for n in table]} for table in tables
        ]
    with writing():
        draw = find(group_id, day) or Draw(group_id=group_id, day=day, version=0)
        if draw.version != seen:
            raise Conflict(CHANGED)
        assign(draw, {"game_key": key, "table_size": size, "present": present})
        _save(draw, kept)
        return draw


def _met(group_id: str, day: date) -> list[list[int]]:
    """Who has sat together that night, whether they were drawn to or not."""
    night = matches.newest_first(group_id).filter_by(played_on=day)
    seats: Iterable[list[Seat]] = (match.seats for match in db.session.scalars(night))
    return [[seat.player_id or 0 for seat in table if seat.on_sheet] for table in seats]


def start(group_id: str, day: date, table_id: str) -> tuple[Match, bool]:
    """A table's match, and whether it is new: everyone who taps that table gets the same one."""
    with writing():
        draw = find(group_id, day)
        rounds = deepcopy(draw.rounds) if draw else []
        table = next((one for tables in rounds for one in tables if one["id"] == table_id), None)
        if not (draw and table):
            raise Conflict(CHANGED)
        if match := begun(draw).get(table.get("match", "")):
            return match, False
        names, house = players.names(group_id), house_rules.last_used(group_id, draw.game_key)
        if not set(table["players"]) <= set(names):
            raise Conflict("Someone at that table has been merged or removed. Draw again.")
        seated = [names[player] for player in table["players"]]
        rules = house.game.fitted(house.rules, len(seated)).as_json()
        match = matches.start(group_id, house.game, seated, day, rules, DRAWN + random_id())[
            0
        ].match
        table["match"] = match.id
        _save(draw, rounds)
        return match, True


def _save(draw: Draw, rounds: list[list[Table]]) -> None:
    draw.rounds, draw.version = rounds, draw.version + 1
    db.session.add(draw)
    announce_on_commit(draw.group_id)


def seated_elsewhere(match: Match) -> list[tuple[str, Match]]:
    """Those of its players who are also at another table that is still playing that night."""
    ours = {seat.player.id for seat in match.seats if seat.player}
    running = matches.newest_first(match.group_id).filter_by(
        played_on=match.played_on, finished=False
    )
    shared = running.where(Match.id != match.id, Match.seats.any(Seat.player_id.in_(ours)))
    found = []
    for ledger in matches.with_logs(db.session.scalars(shared.limit(MOST_ROUNDS)).all()):
        playing = (
            ledger.sheet.seating
            if ledger.sheet.teams or not ledger.sheet.table
            else ledger.sheet.table.playing
        )
        seats = (
            seat for seat in ledger.match.seats if seat.id in playing and seat.player_id in ours
        )
        found += [(ledger.sheet.names[seat.id], ledger.match) for seat in seats]
    return found
