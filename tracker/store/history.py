"""A match's log told in sentences."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from tracker.rules import words
from tracker.rules.log import Kind, Step, Timeline
from tracker.rules.sheet import Sheet
from tracker.store.ledger import Ledger, Logged


class Event(NamedTuple):
    at: datetime
    what: str
    details: list[str]


def events(ledger: Ledger) -> Iterator[Event]:
    timeline = Timeline()
    for entry in ledger.entries:
        what, *details = _tell(entry, timeline, ledger.sheet)
        timeline.apply(entry)
        if aside := entry.body.get("aside"):
            details.append(f"{words.count(len(aside), 'later line')} set aside to enter again")
        yield Event(entry.at, what, details)


def _tell(entry: Logged, before: Timeline, sheet: Sheet) -> list[str]:
    """A headline and its details. Rounds have the numbers that they had at the time."""
    body = entry.body

    def said(seq: int) -> str:
        return sheet.describe(before.find(seq) or Step(seq, entry.kind, body))

    def called(seq: int) -> str:
        numbers = [step.seq for step in before.rounds]
        return f"round {numbers.index(seq) + 1}" if seq in numbers else "a line"

    match entry.kind:
        case Kind.ROUND:
            return [f"Round {body['number']}", said(entry.seq)]
        case Kind.PENALTY | Kind.SEATING:
            return [said(entry.seq)]
        case Kind.INSERTION:
            return [f"Inserted a missed {called(body['before'])}", said(entry.seq)]
        case Kind.CORRECTION:
            was, now = said(body["entry"]), said(entry.seq)
            return [f"Corrected {called(body['entry'])}", f"Was — {was}", f"Now — {now}"]
        case Kind.UNDO | Kind.REMOVAL:
            verb = "Undid" if entry.kind == Kind.UNDO else "Removed"
            return [f"{verb} {called(body['entries'][0])}", *map(said, body["entries"])]
        case Kind.REENTRY:
            return ["Entered again", said(body["entry"])]
        case _:
            return _tell_of_terms(entry, before, sheet)


def _tell_of_terms(entry: Logged, before: Timeline, sheet: Sheet) -> list[str]:
    body, standard = entry.body, sheet.game.rules()
    if entry.kind == Kind.OUTCOME:
        places = [f"{place}. {sheet.names[seat]}" for seat, place in body["places"].items()]
        return ["Result corrected" if before.outcome else "Entered as a result", ", ".join(places)]
    if entry.kind == Kind.RULES:
        changes = standard.with_changes(body["rules"]).describe(standard.with_changes(before.rules))
        return ["Undid a change of rules" if body.get("undo") else "Rules changed", *changes]
    return [_tell_of_match(entry, sheet)]


def _tell_of_match(entry: Logged, sheet: Sheet) -> str:
    body = entry.body
    match entry.kind:
        case Kind.START:
            return f"Started with {words.join(sheet.names[seat] for seat in body['seating'])}"
        case Kind.FINISH:
            return "Ended" if body["counts"] else "Ended, and does not count"
        case Kind.DATE:
            return f"Date moved from {body['was']} to {body['now']}"
        case Kind.MEND if body["swapped"]:
            return f"{body['was']} and {body['now']} were in each other's seats"
        case Kind.MEND:
            return f"{body['now']} put in the seat that was down for {body['was']}"
    return {
        Kind.REOPEN: "Reopened",
        Kind.DELETE: "Deleted",
        Kind.RESTORE: "Restored",
    }[Kind(entry.kind)]
