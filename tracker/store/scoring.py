"""What happens at the table: rounds, penalties, seat changes and the finish.

Each action takes the ledger that `editing` yields, so a caller can do several in one transaction.
"""

from tracker.rules import values
from tracker.rules.errors import Illegal
from tracker.rules.log import Kind
from tracker.rules.results import Result, Seat
from tracker.store.errors import Conflict, Disagreement
from tracker.store.ledger import Ledger

LARGEST_PENALTY = 10**9  # Each game then applies its own, narrower range.


def add_round(ledger: Ledger, client_id: str, number: int, result: Result) -> bool:
    """Record the next round. False if this very request was recorded before."""
    body = {"number": number, "result": result}
    if ledger.has(client_id, Kind.ROUND, body):
        return False
    ledger.require_running()
    if number != (due := ledger.match.rounds + 1):
        raise Conflict(f"The next round is number {due}, not {number}.")
    ledger.append(Kind.ROUND, body, client_id)
    return True


def enter_round(ledger: Ledger, client_id: str, number: int, result: Result) -> None:
    """`add_round` for people: if another phone got there first and agrees, all is well."""
    try:
        added = add_round(ledger, client_id, number, result)
    except Conflict:
        rounds = ledger.timeline.rounds
        if not 1 <= number <= len(rounds):
            raise
        if (recorded := rounds[number - 1].body["result"]) != result:
            in_words = map(ledger.sheet.describe_result, (recorded, result))
            raise Disagreement(number, *in_words) from None
    else:
        # Entering afresh the very round that was set aside must not leave it on offer.
        for step in ledger.timeline.aside[:1]:
            if added and step.body.get("result") == result:
                ledger.append(Kind.REMOVAL, {"entries": [step.seq]})


def add_penalty(ledger: Ledger, client_id: str, seat: Seat, amount: object, reason: object) -> bool:
    """Change one total. A finished match takes penalties too: a revoke can come out late."""
    rule = ledger.game.sections["PENALTIES"]
    body = {
        "seat": seat,
        "amount": values.plain(values.exact(amount, "A penalty", LARGEST_PENALTY, rule)),
        "reason": values.text(reason, "The reason"),
    }
    if ledger.has(client_id, Kind.PENALTY, body):
        return False
    require_sheet(ledger)
    ledger.append(Kind.PENALTY, body, client_id)
    return True


def change_seats(ledger: Ledger, names: object) -> None:
    ledger.require_running()
    seated = list(ledger.sheet.seating)
    seating = ledger.seat(names)
    # A retry changes nothing, but a game with fixed seats always says that it has them.
    if seating != seated or ledger.game.seat_changes == "none":
        ledger.append(Kind.SEATING, {"seating": seating})


def finish(ledger: Ledger, counts: bool | None = None, version: int | None = None) -> None:
    """End the match as it stands. On a finished match, this only says whether it counts."""
    match = ledger.match
    if match.finished and counts in (None, match.counts):
        return
    ledger.require_version(version)
    if not (match.rounds or match.finished):
        message = "No round has been played, so there is nothing to place."
        raise Illegal(message, ledger.game.sections["SCORING"])
    ledger.append(Kind.FINISH, {"counts": counts is not False})


def reopen(ledger: Ledger) -> None:
    require_sheet(ledger)
    if ledger.timeline.ended:
        ledger.append(Kind.REOPEN, {})


def require_sheet(ledger: Ledger) -> None:
    if ledger.timeline.outcome:
        raise Conflict("Only this match's result is known; it has no sheet to change.")
