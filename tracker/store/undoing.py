"""Undoing an import. What the group has worked on since is its own, and stays."""

from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, or_, select, true, update
from sqlalchemy.orm import aliased

from tracker.rules import words
from tracker.rules.log import Kind
from tracker.store import groups
from tracker.store.db import announce_on_commit, db, owned
from tracker.store.models import (
    Draw,
    Entry,
    Import,
    Match,
    Player,
    Proposal,
    RulesVersion,
    Ruling,
    RulingChange,
    Season,
    Seat,
    Vote,
)


class Undoing:
    """What goes and what stays, so that the page can say beforehand just what will be done."""

    def __init__(self, group_id: str, import_id: int) -> None:
        self.record = record = owned(Import, import_id, group_id, "There is no such import.")

        def ours(model: Any) -> Any:  # Never null, so that it can be negated.
            return func.coalesce(model.import_id, 0) == record.id

        proposal = ours(Proposal)
        ruling = (
            ours(Ruling)
            & Ruling.id.not_in(select(RulingChange.ruling_id).where(RulingChange.at > record.at))
            & ~exists().where(Proposal.ruling_id == Ruling.id, ~proposal).correlate(Ruling)
        )
        later = Entry.match_id == Match.id, Entry.at > record.at, Entry.kind != Kind.DELETE
        match = (
            ours(Match)
            & ~exists().where(*later).correlate(Match)
            & ~exists().where(Ruling.match_id == Match.id, ~ruling).correlate(Match)
        )
        own = aliased(RulesVersion)
        built_on = select(own.game_key).where(own.group_id == group_id, ~ours(own))
        voted_on = select(Proposal.game_key).where(Proposal.group_id == group_id, ~proposal)
        made = select(Ruling.game_key).where(Ruling.group_id == group_id, Ruling.promoted_to > 0)
        in_use = built_on.union(voted_on, made.where(~ruling))
        rules = ours(RulesVersion) & RulesVersion.game_key.not_in(in_use)
        season = ours(Season) & or_(Season.closed_at.is_(None), Season.closed_at <= record.at)
        staying = {  # Whatever stays and points to a player keeps them.
            Seat.player_id: (Seat.match_id == Match.id) & ~match,
            Entry.author_id: (Entry.match_id == Match.id) & ~match,
            Vote.player_id: (Vote.proposal_id == Proposal.id) & ~proposal,
            Proposal.author_id: ~proposal,
            RulingChange.author_id: (RulingChange.ruling_id == Ruling.id) & ~ruling,
            RulesVersion.author_id: ~rules,
        }
        draws = db.session.scalars(select(Draw.present).filter_by(group_id=group_id))
        player = ours(Player) & Player.id.not_in({one for present in draws for one in present})
        for column, stays in staying.items():
            player &= ~exists().where(column == Player.id, stays).correlate(Player)
        self.going: dict[Any, ColumnElement[bool]] = {
            Proposal: proposal,
            Ruling: ruling,
            Match: match & (Match.group_id == group_id),
            Season: season,
            RulesVersion: rules,
            Player: player,
        }

    def count(self, model: Any, *, going: bool) -> int:
        return db.session.scalar(self._select(func.count(), model, going)) or 0

    def _select(self, what: Any, model: Any, going: bool) -> Any:
        # An edited season has lost the mark of its import, so all those that stay are named.
        among = true() if model is Season else model.import_id == self.record.id
        which = self.going[model] if going else ~self.going[model]
        query = select(what).select_from(model)
        return query.where(model.group_id == self.record.group_id, among, which)

    def plan(self, *, going: bool) -> list[str]:
        """In words."""
        counted = {
            Match: ("match", "matches"),
            Ruling: ("ruling", "rulings"),
            Proposal: ("proposal", "proposals"),
            RulesVersion: ("version of house rules", "versions of house rules"),
        }
        lines = [
            words.count(number, *called)
            for model, called in counted.items()
            if (number := self.count(model, going=going))
        ]
        for named, noun in ((Season, "season"), (Player, "player")):
            if names := sorted(db.session.scalars(self._select(named.name, named, going))):
                lines.append(f"{words.count(len(names), noun)}: {', '.join(names)}")
        return lines

    def carry_out(self) -> None:
        """Within `writing`."""
        run, record = db.session.connection().execute, self.record
        matches = select(Match.id).where(self.going[Match])
        for match_id in db.session.scalars(matches.where(~Match.finished)):
            announce_on_commit(match_id)
        for part in (Seat, Entry):
            run(delete(part).where(part.match_id.in_(matches)))
        # A player who stays passes to another import that seats them, and can go with that.
        seated = (Seat.player_id == Player.id) & (Seat.match_id == Match.id)
        heir = select(func.max(Match.import_id)).where(seated).scalar_subquery()
        for model, going in self.going.items():
            run(delete(model).where(going))
            kept = update(model).where(model.import_id == record.id)
            run(kept.values(import_id=heir if model is Player else None))
        db.session.delete(record)
        groups.results_changed(record.group_id)
