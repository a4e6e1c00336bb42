"""Checking a match's log that comes from a file, so that it is as sound as one made here."""

from collections.abc import Callable, Collection, Mapping
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from typing import Any

from tracker.rules import results, values
from tracker.rules.errors import Invalid
from tracker.rules.game import Game
from tracker.rules.log import Kind, Timeline
from tracker.rules.results import Seat
from tracker.store.ledger import MOST_ENTRIES, MOST_ROUNDS, MOST_SEATS, Logged
from tracker.store.outcome_entry import LARGEST_TOTAL

NEEDS = {
    Kind.START: "seating rules",
    Kind.OUTCOME: "seating rules places totals",
    Kind.ROUND: "number result",
    Kind.PENALTY: "seat amount reason",
    Kind.SEATING: "seating",
    Kind.INSERTION: "before result",
    Kind.CORRECTION: "entry result",
    Kind.REMOVAL: "entries",
    Kind.UNDO: "entries",
    Kind.REENTRY: "entry",
    Kind.RULES: "rules",
    Kind.FINISH: "counts",
    Kind.DATE: "was now",
    Kind.MEND: "was now swapped",
}


def moment(value: object) -> datetime:
    at = datetime.fromisoformat(values.token(value, "A time"))
    values.day(at.date(), "A time")
    return at.astimezone(UTC).replace(tzinfo=None) if at.tzinfo else at


def written_rules(value: object, game: Game) -> list[dict[str, str]]:
    return [
        {
            "text": values.text(rule["text"], "A written rule"),
            "section": values.one_of(rule["section"], "Its section", list(game.sections)),
        }
        for rule in values.listed(value, "The written rules")
    ]


def read_log(log: object, game: Game, seats: Collection[Seat]) -> tuple[list[Logged], Timeline]:
    timeline, entries = Timeline(), []
    checks = _checks(game, seats, timeline)
    for seq, raw in enumerate(values.listed(log, "A log"), 1):
        kind = Kind(values.one_of(raw["kind"], "An entry's kind", list(Kind)))
        body = values.mapping(raw["body"], "An entry's body")
        opening = kind == Kind.START or (kind == Kind.OUTCOME and not timeline.outcome)
        if opening != (seq == 1) or not set(NEEDS.get(kind, "").split()) <= set(body):
            raise Invalid(f"Entry {seq} is incomplete or out of place.")
        for name, value in body.items():
            checks[name](value)
        client_id = raw["id"] and values.token(raw["id"], "An entry's id")
        entries.append(Logged(seq, kind, body, client_id or None, moment(raw["at"])))
        timeline.apply(entries[-1])
    ids = [entry.client_id for entry in entries if entry.client_id]
    too_long = len(entries) > 2 * MOST_ENTRIES or len(timeline.rounds) > MOST_ROUNDS
    if not entries or too_long or len(set(ids)) < len(ids):
        raise Invalid("Its log is empty, is too long, or repeats an id.")
    return entries, timeline


def _checks(
    game: Game, seats: Collection[Seat], timeline: Timeline
) -> Mapping[str, Callable[[Any], object]]:
    """A check for each field that an entry's body can have."""
    seat = partial(values.one_of, what="A seat", options=seats)
    number = partial(values.exact, what="A number", limit=LARGEST_TOTAL)
    count = partial(values.whole, what="A count", low=0, high=2**31 - 1)

    def step(seq: Any) -> None:
        if timeline.find(count(seq)) is None:
            raise Invalid(f"It refers to entry {seq}, which is not on the sheet.")

    def several(check: Callable[[Any], object]) -> Callable[[Any], object]:
        def check_each(value: Any) -> None:
            items = values.listed(value, "A list of seats or entries")
            if not items or len(set(map(str, items))) < len([check(item) for item in items]):
                raise Invalid("A list of seats or entries is empty, or has one twice.")

        return check_each

    def per_seat(check: Callable[[Any], object]) -> Callable[[Any], object]:
        return lambda given: [(seat(key), check(value)) for key, value in given.items()]

    def result(value: Any) -> None:
        for part in results.relabel(value, game.parts, seat).values():
            if isinstance(part, dict):
                per_seat(number)(part)

    return {
        **dict.fromkeys(("number", "house"), count),
        **dict.fromkeys(("entry", "before"), step),
        **dict.fromkeys(("counts", "swapped", "undo"), partial(values.flag, what="A flag")),
        **dict.fromkeys(("reason", "was", "now"), partial(values.text, what="A text")),
        "aside": several(count),
        "entries": several(step),
        "seating": several(seat),
        "seat": seat,
        "amount": number,
        "result": result,
        "rules": lambda rules: game.rules().with_changes(rules).require_complete(),
        "written": partial(written_rules, game=game),
        "places": per_seat(partial(values.whole, what="A place", low=1, high=MOST_SEATS)),
        "totals": per_seat(lambda total: number(float(Decimal(values.token(total, "A total"))))),
    }
