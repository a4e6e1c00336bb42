"""Saving a round, from a plain form or from a phone's queue, and watching for the next."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from tracker.rules.errors import Refusal
from tracker.rules.sheet import Sheet
from tracker.store import history, mending, scoring
from tracker.store.errors import Conflict, Disagreement
from tracker.store.ledger import Ledger, editing
from tracker.store.models import Role
from tracker.web import board
from tracker.web.access import can, needs
from tracker.web.errors import page, refusal_shown, status_of, wants_json
from tracker.web.forms.result import RoundForm, read_result
from tracker.web.pages.match import back_to_match, show
from tracker.web.responses import Prepared
from tracker.web.templating import rule_url
from tracker.web.waiting import after_a_change

blueprint = Blueprint("rounds", __name__, url_prefix="/matches/<match_id>")


@blueprint.post("")
@needs(Role.SCORER)
def add() -> ResponseReturnValue:
    form = RoundForm()
    with refusal_shown():
        form.require_valid()
        with editing(g.match) as ledger:
            _record(ledger, form)
        return _update(ledger) if wants_json() else back_to_match()
    sheet = (ledger := Ledger(g.match)).sheet
    if wants_json():
        return _update(ledger) | {"error": _problem(g.refusal, sheet)}, status_of(g.refusal)
    if isinstance(g.refusal, Conflict):
        return page(
            "match/conflict.html", sheet=sheet, form=form, problem=_problem(g.refusal, sheet)
        )
    return show()


def _update(ledger: Ledger, *, large: bool = False) -> dict[str, object]:
    return board.update_of(ledger.sheet, large=large, news=history.news(ledger))


def _record(ledger: Ledger, form: RoundForm) -> None:
    number, result = form.number.data, read_result(ledger)
    overrules = form.overrule.data == ledger.timeline.version
    if overrules and number > ledger.match.rounds:
        scoring.reopen(ledger)
    try:
        scoring.enter_round(ledger, form.client_id, number, result)
    except Disagreement:
        if not overrules:
            raise
        mending.correct(ledger, number, result, set_aside=True)


def _problem(refusal: Refusal, sheet: Sheet) -> dict[str, object]:
    problem: dict[str, object] = {"message": refusal.message}
    if refusal.rule:
        problem |= {"rule": refusal.rule, "rule_url": rule_url(refusal.rule)}
    if isinstance(refusal, Disagreement):
        problem |= {"recorded": refusal.recorded, "entered": refusal.entered}
    if sheet.table and not sheet.table.over:
        prompt = sheet.table.prompt()
        due = {"due": prompt.number, "due_title": prompt.title}
        problem |= {"can_reopen": True} if sheet.finished else due
    return problem


@blueprint.get("/board")
@needs(Role.VIEWER)
def watch() -> ResponseReturnValue:
    large = "large" in request.args

    def update() -> Prepared:
        return Prepared.json(_update(Ledger(g.match), large=large))

    version = request.args.get("after", 0, type=int)
    changed = after_a_change(version, ("board", large, can(Role.SCORER)), update)
    return changed.response() if changed else {}
