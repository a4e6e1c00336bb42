"""Putting mistakes right. Each mend is one more entry, so the history keeps what was there."""

from tracker.rules.log import Kind, Step
from tracker.rules.results import Result, Seat
from tracker.store import players
from tracker.store.errors import Conflict, Missing
from tracker.store.ledger import Ledger, names_of


def round_numbered(ledger: Ledger, number: int) -> Step:
    rounds = ledger.timeline.rounds
    if not 1 <= number <= len(rounds):
        raise Missing(f"This match has no round {number}.")
    return rounds[number - 1]


def line(ledger: Ledger, seq: int) -> Step:
    if (step := ledger.timeline.find(seq)) is None:
        raise Missing("That line is no longer in this match.")
    return step


def undo(ledger: Ledger, number: int) -> list[Step]:
    """Take back the last round, with any seat change after it. Returns what went."""
    timeline = ledger.timeline
    if not timeline.rounds or number != len(timeline.rounds):
        raise Conflict(f"Only the last round can be undone, and round {number} is not the last.")
    since = timeline.steps[timeline.position(timeline.rounds[-1].seq) :]
    undone = [step for step in since if step.kind != Kind.PENALTY]
    ledger.append(Kind.UNDO, {"entries": [step.seq for step in undone]}, set_aside=True)
    return undone


def correct(ledger: Ledger, number: int, result: Result, *, set_aside: bool = False) -> None:
    step = round_numbered(ledger, number)
    ledger.append(Kind.CORRECTION, {"entry": step.seq, "result": result}, set_aside=set_aside)


def insert(ledger: Ledger, number: int, result: Result, *, set_aside: bool = False) -> None:
    """Slip in a missed round, to become round `number`."""
    step = round_numbered(ledger, number)
    ledger.append(Kind.INSERTION, {"before": step.seq, "result": result}, set_aside=set_aside)


def remove(ledger: Ledger, seq: int, *, set_aside: bool = False) -> None:
    """Strike out a round, penalty or seat change, on the sheet or set aside."""
    ledger.append(Kind.REMOVAL, {"entries": [line(ledger, seq).seq]}, set_aside=set_aside)


def reenter(ledger: Ledger, seq: int) -> None:
    """Put a step that was set aside back on the sheet, as the next thing that happened."""
    if seq not in [step.seq for step in ledger.timeline.aside]:
        raise Missing("That line is no longer set aside.")
    ledger.append(Kind.REENTRY, {"entry": seq})


def put_in_seat(ledger: Ledger, seat_id: Seat, name: object) -> None:
    """Say who really sat in a seat. If they are down for another, the two change places."""
    match = ledger.match
    seat = next((seat for seat in match.seats if seat.id == seat_id), None)
    if seat is None:
        raise Missing("This match has no such seat.")
    player = players.named(match.group_id, name)
    other = next((other for other in match.seats if other.player is player), None)
    if other is seat:
        return
    # Names are kept here for the history's sake: nothing is worked out from them.
    body = {"was": names_of(match)[seat_id], "now": player.name, "swapped": other is not None}
    if other:
        other.player = seat.player
    seat.player = player
    ledger.append(Kind.MEND, body)
