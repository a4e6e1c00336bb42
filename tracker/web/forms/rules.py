"""Forms for changing house rules and recording rulings."""

from typing import Any

from flask import request
from wtforms import BooleanField, HiddenField, IntegerField, SelectField, StringField
from wtforms.validators import Optional

from tracker.rules import values, written
from tracker.rules.game import Game
from tracker.web.forms.base import Form, json_field
from tracker.web.forms.match import PenaltyForm

NOTE_INPUT = {"maxlength": values.NOTE_LENGTH, "autocomplete": "off"}


def proposed_changes() -> dict[str, Any]:
    """Changes to house rules travel between pages as JSON, until they are saved."""
    return json_field("changes")


class ReasonForm(Form):
    reason = StringField("Why (optional)", render_kw=NOTE_INPUT)


class WrittenRuleForm(ReasonForm):
    text = StringField("The rule, in your own words", render_kw=NOTE_INPUT)
    section = SelectField("Show it beside", validate_choice=False)
    foul = StringField("What is it for?", render_kw={"maxlength": written.REASON_LENGTH})
    cost = StringField("What does it cost?", render_kw={"inputmode": "numeric"})

    def rule(self, game: Game) -> written.Rule:
        if "cost" not in request.form:
            return written.rule(game, self.text.data, self.section.data or "")
        cost = values.plain(abs(values.typed_sum(self.cost.data or "")))
        return written.penalty(game, self.foul.data, cost)


class RulingForm(PenaltyForm):
    version = HiddenField()  # How many changes the ruling had had.
    amount = StringField("How many", render_kw={"inputmode": "decimal"})
    question = StringField("What was in dispute?", render_kw=NOTE_INPUT)
    section = SelectField("Rule", validate_choice=False)
    round = IntegerField("Round", [Optional()])
    cards = StringField("The cards (optional)", render_kw=NOTE_INPUT)
    verdict = HiddenField()
    decision = StringField("The decision (leave empty to decide later)", render_kw=NOTE_INPUT)
    overrules = BooleanField("This overrules the referee")
    decided_by = StringField("Decided by", render_kw={"maxlength": values.NAME_LENGTH})
    votes_for = IntegerField("Votes for", [Optional()])
    votes_against = IntegerField("Votes against", [Optional()])
