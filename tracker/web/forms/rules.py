"""Forms for changing house rules and recording rulings."""

import json
from typing import Any

from flask import request
from wtforms import BooleanField, HiddenField, IntegerField, SelectField, StringField
from wtforms.validators import Optional

from tracker.rules import values
from tracker.rules.errors import Invalid
from tracker.web.forms.base import Form
from tracker.web.forms.match import PenaltyForm

NOTE_INPUT = {"maxlength": values.NOTE_LENGTH, "autocomplete": "off"}


def proposed_changes() -> dict[str, Any]:
    """Changes to house rules travel between pages as JSON, until they are saved."""
    try:
        return values.mapping(json.loads(request.values.get("changes", "{}")), "The changes")
    except (ValueError, RecursionError):
        raise Invalid("The proposed changes could not be read. Make them again.") from None


class ReasonForm(Form):
    reason = StringField("Why (optional)", render_kw=NOTE_INPUT)


class WrittenRuleForm(ReasonForm):
    text = StringField("The rule, in your own words", render_kw=NOTE_INPUT)
    section = SelectField("Show it beside", validate_choice=False)


class RulingForm(PenaltyForm):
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
