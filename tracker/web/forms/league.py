"""Forms for seasons, players, and results entered after the event."""

from collections.abc import Collection
from typing import Any

import wtforms
from flask import request
from wtforms import (
    BooleanField,
    DateField,
    FieldList,
    FormField,
    IntegerField,
    SelectField,
    StringField,
)
from wtforms.validators import InputRequired, Optional

from tracker.rules import values
from tracker.store.ledger import MOST_SEATS
from tracker.store.outcome_entry import LARGEST_TOTAL, Placing
from tracker.web.forms.base import Form, NameForm, OnceForm
from tracker.web.forms.match import NAME_INPUT, DateForm


class SeasonForm(NameForm):
    first_day = DateField("First day", [InputRequired()])
    last_day = DateField("Last day", [InputRequired()])
    rank_by = SelectField(
        "Rank by",
        choices={
            "points": "Points: rewards turning up",
            "percent": "Percent of opponents beaten",
            "rating": "Rating: allows for opponents' strength",
        },
    )
    min_matches = IntegerField("Matches needed for a place", [Optional()])
    best_of = IntegerField("Count only each player's best", [Optional()])

    def terms(self, game_keys: Collection[str]) -> dict[str, Any]:
        self.require_valid()
        typed = {key: request.form.get(f"weight-{key}", "").strip() or "1" for key in game_keys}
        weights = {key: values.plain(values.typed_sum(text)) for key, text in typed.items()}
        return self.data | {
            "from": self.first_day.data,
            "to": self.last_day.data,
            "weights": {key: weight for key, weight in weights.items() if weight != 1},
        }


class PlayerForm(NameForm):
    guest = BooleanField("A guest: plays, but stays out of the standings")
    retired = BooleanField("Retired: keeps their record, but is not offered a seat")


class MergeForm(Form):
    into = IntegerField("Merge into", [InputRequired()])


class PlacingForm(wtforms.Form):
    player = StringField("Player", render_kw=NAME_INPUT)
    place = IntegerField("Place", [Optional()])
    total = StringField("Score")

    def placing(self) -> Placing:
        name = values.remark(self.player.data, "A name", values.NAME_LENGTH)
        typed = (self.total.data or "").strip()
        total = (
            values.exact(float(values.typed_sum(typed)), "A score", LARGEST_TOTAL)
            if typed
            else None
        )
        return Placing(name or None, self.place.data, total)


class OutcomeForm(OnceForm, DateForm):
    lines = FieldList(FormField(PlacingForm), min_entries=6, max_entries=MOST_SEATS)
    more = BooleanField()

    def add_lines(self) -> None:
        for _ in range(min(4, MOST_SEATS - len(self.lines))):
            self.lines.append_entry()

    def placings(self) -> list[Placing]:
        """With no places and no scores at all, the order of the lines gives the places."""
        self.require_valid()
        read = (line.form.placing() for line in self.lines)
        placings = [placing for placing in read if placing != (None, None, None)]
        if all(placing.place is None and placing.total is None for placing in placings):
            return [placing._replace(place=place) for place, placing in enumerate(placings, 1)]
        return placings
