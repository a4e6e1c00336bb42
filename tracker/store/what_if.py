"""Replaying matches under other rules: to see what would change, or for real."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tracker.rules import bodies
from tracker.rules.errors import Invalid, Refusal
from tracker.rules.log import Kind
from tracker.rules.sheet import Sheet, replay
from tracker.store import house_rules, matches
from tracker.store.errors import Conflict
from tracker.store.ledger import Ledger
from tracker.store.models import Match
from tracker.store.scoring import require_sheet


class Replayed(NamedTuple):
    match: Match
    before: Sheet
    after: Sheet | None
    why_not: str = ""

    @property
    def differs(self) -> bool:
        """Whether the places, or the fact of being over, would be other than they are."""
        before, after = self.before, self.after
        return after is not None and (after.places, after.finished) != (
            before.places,
            before.finished,
        )


def under(group_id: str, game_key: str, changes: object) -> Iterator[Replayed]:
    """Each match of the game that these rules would alter, replayed. Nothing is stored."""
    for ledger in matches.ledgers(matches.newest_first(group_id).filter_by(game_key=game_key)):
        match, before = ledger.match, ledger.sheet
        try:
            rules = before.rules.with_changes(changes)
        except Invalid as misfit:  # The match has rules of its own that cannot go with these.
            yield Replayed(match, before, None, misfit.message)
            continue
        rules = rules.for_players(len(before.timeline.seating))
        if rules == before.rules:
            continue
        if before.table is None:
            yield Replayed(match, before, None, "Only its result is known, not its rounds.")
            continue
        try:
            timeline = replace(before.timeline, rules=rules.as_json())
            yield Replayed(match, before, replay(before.game, timeline, before.names))
        except Refusal as failure:
            yield Replayed(match, before, None, failure.message)


def apply(ledger: Ledger, changes: object) -> None:
    """Play the match by changed rules from round 1. Refused if a round then fails."""
    require_sheet(ledger)
    rules = house_rules.changed_for(ledger.sheet, changes)
    rules = rules.for_players(len(ledger.timeline.seating))
    if rules != ledger.sheet.rules:
        ledger.append(Kind.RULES, bodies.RulesChange(rules=rules.as_json()))


def undo(ledger: Ledger, *, set_aside: bool = False) -> None:
    if not ledger.timeline.earlier_rules:
        raise Conflict("This match is already on the rules that it began with.")
    body = bodies.RulesChange(rules=ledger.timeline.earlier_rules[-1], undo=True)
    ledger.append(Kind.RULES, body, set_aside=set_aside)
