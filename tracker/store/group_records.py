"""What an export holds besides matches: players' details, house rules, disputes and seasons."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import select

from tracker.rules import values
from tracker.store import matches, players, proposals, rulings, seasons
from tracker.store.db import db
from tracker.store.house_rules import game_behind
from tracker.store.models import Import, Proposal, RulesVersion, Ruling, RulingChange, Season, Vote

Values = dict[str, Any]


@dataclass
class GroupRecords:
    """Rows as their tables take them, but with matches by origin and players by name."""

    players: list[Values] = field(default_factory=list)
    rules: list[Values] = field(default_factory=list)
    rulings: list[Values] = field(default_factory=list)
    seasons: list[Values] = field(default_factory=list)
    player_for: Callable[[str], str] = str
    proposals: list[Values] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any((self.players, self.rules, self.rulings, self.proposals, self.seasons))

    def rename(self, player_for: Callable[[str], str]) -> None:
        self.players = [row | {"name": player_for(row["name"])} for row in self.players]
        earlier = self.player_for
        self.player_for = lambda name: player_for(earlier(name))

    def drop_what_is_in(self, group_id: str, notes: list[str]) -> None:
        names = {values.name_key(name) for name in players.names(group_id).values()}
        self.players = [row for row in self.players if values.name_key(row["name"]) not in names]
        self.rules = self._new_rules(group_id, notes)

        ids = {ruling.client_id for ruling in rulings.of_group(group_id)}
        by_id = {row["client_id"]: row for row in self.rulings}
        self.rulings = [row for client_id, row in by_id.items() if client_id not in ids]
        versions = {(row["game_key"], row["version"]) for row in self.rules}
        for row in self.rulings:
            if (row["game_key"], row["promoted_to"]) not in versions:
                row["promoted_to"] = None
        ids = {proposal.client_id for proposal in proposals.of_group(group_id)}
        by_id = {row["client_id"]: row for row in self.proposals}
        self.proposals = [  # One that was adopted belongs to its version of the rules.
            row
            for client_id, row in by_id.items()
            if client_id not in ids
            and (not row["adopted_as"] or (row["game_key"], row["adopted_as"]) in versions)
        ]

        spans = {(one.name, one.first_day, one.last_day) for one in seasons.of_group(group_id)}
        span_of = itemgetter("name", "first_day", "last_day")
        self.seasons = [row for row in self.seasons if span_of(row) not in spans]

    def _new_rules(self, group_id: str, notes: list[str]) -> list[Values]:
        """Two histories of one game's rules cannot be merged, so the group's own stands."""
        own = set(db.session.scalars(select(RulesVersion.game_key).filter_by(group_id=group_id)))
        in_order = sorted(self.rules, key=lambda row: (row["game_key"], row["version"]))
        new = []
        for key, rows in groupby(in_order, lambda row: row["game_key"]):
            if key in own:
                notes.append(f"Kept the group's own house rules for {game_behind(key).title}.")
            else:
                new += [row | {"version": version} for version, row in enumerate(rows, 1)]
        return new

    def player_ids(self, group_id: str) -> Callable[[str], int | None]:
        """Finds the player whom the file calls by a name, if the group has them."""
        ids = {values.name_key(name): player for player, name in players.names(group_id).items()}
        return cache(lambda name: ids.get(values.name_key(self.player_for(name))))

    def store(self, record: Import) -> None:
        """Called once the import's matches and players are in."""
        own = {"group_id": record.group_id, "import_id": record.id}
        id_of = self.player_ids(record.group_id)

        def signed(row: Values) -> Values:
            by = (row := dict(row)).pop("by", None)
            return row | {"author_id": by and id_of(by)}

        db.session.add_all(RulesVersion(**signed(row), **own) for row in self.rules)
        match_ids = matches.by_origin(record.group_id) if self.rulings or self.seasons else {}
        for row in map(dict, self.rulings):
            row["changes"] = [RulingChange(**signed(one)) for one in row.get("changes", ())]
            db.session.add(Ruling(match_id=match_ids.get(row.pop("match")), **row, **own))
        ruling_ids = {one.client_id: one.id for one in rulings.of_group(record.group_id)}
        for row in map(signed, self.proposals):
            cast = {id_of(name): vote for name, vote in row["votes"].items()}
            row["votes"] = [Vote(player_id=who, in_favour=cast[who]) for who in cast if who]
            db.session.add(Proposal(ruling_id=ruling_ids.get(row.pop("ruling")), **row, **own))
        for row in map(dict, self.seasons):
            closed = row.pop("closed")
            kept = self._kept(closed, record.group_id, match_ids) if closed else {}
            db.session.add(Season(**row, **kept, **own))

    def _kept(self, closed: Values, group_id: str, match_ids: dict[str, str]) -> Values:
        find, names = self.player_ids(group_id), {}
        ids: dict[object, int] = {}
        for key, (name, merged) in closed["players"].items():
            # Someone merged away after the season closed gets an id that no player can have.
            ids[key] = (None if merged else find(name)) or -len(ids) - 1
            names[str(ids[key])] = name
        outcomes = []
        for order, result in enumerate(closed["results"]):
            finishes = [one | {"player": ids.get(one["player"])} for one in result["finishes"]]
            where = {"day_order": order, "match_id": match_ids.get(result["match_id"], "gone")}
            outcomes.append(result | where | {"finishes": finishes})
        champions = {str(ids[key]): names[str(ids[key])] for key in closed["champions"]}
        return {
            "closed_at": closed["at"],
            "champions": champions,
            "kept": {"outcomes": outcomes, "names": names},
        }
