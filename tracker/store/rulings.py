"""Disputes, and what the table decided."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import select

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.rules.log import Timeline
from tracker.rules.results import Seat
from tracker.store import house_rules, matches, mending, scoring
from tracker.store.db import assign, db, owned, writing
from tracker.store.errors import Conflict
from tracker.store.ledger import Ledger, editing
from tracker.store.models import Match, Ruling

MOST_VOTES = 99
VERDICT_LENGTH = 1_000
TOLD = (
    *("section", "question", "cards", "verdict", "decision", "overrules"),
    *("decided_by", "votes_for", "votes_against"),
)


def get(group_id: str, ruling_id: int) -> Ruling:
    return owned(Ruling, ruling_id, group_id, "There is no such ruling.")


def of_group(group_id: str, **only: str) -> Sequence[Ruling]:
    """Newest first, perhaps only those of one `game_key`, `section` or `match_id`."""
    query = select(Ruling).filter_by(group_id=group_id, **only).order_by(Ruling.id.desc())
    return db.session.scalars(query).all()


def raised(group_id: str, game_key: str, client_id: str, match: Match | None) -> Ruling:
    """A ruling to `describe`: a new one, or the one that this same form made before."""
    earlier = db.session.scalar(select(Ruling).filter_by(group_id=group_id, client_id=client_id))
    return earlier or Ruling(
        group_id=group_id, game_key=game_key, client_id=client_id, match_id=match and match.id
    )


def describe(ruling: Ruling, told: Mapping[str, Any]) -> None:
    """Set what was asked and what was decided. Without a decision it stays open."""
    with writing():
        assign(ruling, checked(ruling.game_key, told))
        if (match := matches.find(ruling.match_id or "")) and "round" in told:
            ruling.entry = _entry_of(Ledger(match), told["round"])
        db.session.add(ruling)
        db.session.flush()


def checked(game_key: str, told: Mapping[str, Any]) -> dict[str, Any]:
    game = house_rules.game_behind(game_key)
    votes = {
        name: None if told[name] is None else values.whole(told[name], "A vote", 0, MOST_VOTES)
        for name in ("votes_for", "votes_against")
    }
    return votes | {
        "section": game.section(told["section"]),
        "question": values.text(told["question"], "The question"),
        "cards": values.remark(told["cards"], "The cards"),
        "verdict": values.remark(told["verdict"], "The verdict", VERDICT_LENGTH),
        "decision": values.remark(told["decision"], "The decision"),
        "decided_by": values.remark(told["decided_by"], "Who decided", values.NAME_LENGTH),
        "overrules": values.flag(told["overrules"], "Whether it overrules"),
    }


def _entry_of(ledger: Ledger, number: int | None) -> int | None:
    if number is None:
        return None
    if number == ledger.match.rounds + 1:
        return ledger.timeline.version + 1
    return mending.round_numbered(ledger, number).seq


def round_of(ruling: Ruling, timeline: Timeline) -> int | None:
    """The number that the ruling's round has now."""
    if ruling.entry is None:
        return None
    seqs = [step.seq for step in timeline.rounds]
    since = [seq for seq in seqs if seq >= ruling.entry]
    return seqs.index(min(since)) + 1 if since else len(seqs) + 1


def penalise(ruling: Ruling, match: Match, seat: Seat, amount: object) -> None:
    """Carry the ruling onto the sheet, once."""
    with editing(match) as ledger:
        _require_decided(ruling)
        if ruling.penalty_entry is None or not ledger.timeline.find(ruling.penalty_entry):
            reason = f"Ruling: {ruling.decision}"[: values.NOTE_LENGTH]
            client_id = f"ruling {ruling.client_id} at {ledger.timeline.version}"
            scoring.add_penalty(ledger, client_id, seat, amount, reason)
            ruling.penalty_entry = ledger.timeline.version


def promote(ruling: Ruling, changes: object = None, reason: object = None) -> None:
    """Make it a house rule: a change to the options, or else its own words."""
    with writing():
        _require_decided(ruling)
        group_id, key = ruling.group_id, ruling.game_key
        reason = reason or f"Ruling: {ruling.question}"[: values.NOTE_LENGTH]
        if changes:
            house = house_rules.change(group_id, key, changes, reason)
        else:
            house = house_rules.write(group_id, key, ruling.decision, ruling.section, reason)
        ruling.promoted_to = house.version


def discard(ruling: Ruling) -> None:
    with writing():
        if ruling.promoted_to:
            raise Conflict("This ruling became a house rule, so it stays on record.")
        db.session.delete(ruling)


def _require_decided(ruling: Ruling) -> None:
    if not ruling.decision:
        raise Invalid("Write down the decision first.")
