"""Putting mistakes right."""

from collections.abc import Callable

from flask import Blueprint, flash, g, request
from flask.typing import ResponseReturnValue

from tracker.rules.errors import Refusal
from tracker.store import mending, players
from tracker.store.ledger import Ledger, editing
from tracker.store.models import Role
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.base import VersionForm
from tracker.web.forms.match import WrongSeatForm
from tracker.web.forms.result import fields_of, read_result
from tracker.web.pages.match import back_to_match

blueprint = Blueprint("mend", __name__, url_prefix="/matches/<match_id>")


@blueprint.get("/lines")
@needs(Role.SCORER)
def lines() -> ResponseReturnValue:
    return page("mend/lines.html", sheet=Ledger(g.match).sheet)


@blueprint.post("/rounds/<int:number>/undo")
@needs(Role.SCORER)
def undo(number: int) -> ResponseReturnValue:
    try:
        with editing(g.match, VersionForm().seen) as ledger:
            undone, *seatings = mending.undo(ledger, number)
        also = " The seat change after it is undone too." if seatings else ""
        flash(f"Undid round {number}. {ledger.sheet.describe(undone)}.{also}")
    except Refusal as refusal:  # Most often the second half of a double tap.
        flash(refusal.message)
    return back_to_match()


@blueprint.route("/rounds/<int:number>", methods=["GET", "POST"])
@needs(Role.SCORER)
def correct(number: int) -> ResponseReturnValue:
    return _round_page(number, mending.correct)


@blueprint.route("/rounds/<int:number>/insert", methods=["GET", "POST"])
@needs(Role.SCORER)
def insert(number: int) -> ResponseReturnValue:
    return _round_page(number, mending.insert)


def _round_page(number: int, mend: Callable[..., None]) -> ResponseReturnValue:
    form = VersionForm()
    if form.sent:
        with refusal_shown():
            with editing(g.match, form.seen) as ledger:
                mend(ledger, number, read_result(ledger), set_aside=form.set_aside.data)
            return back_to_match()
    ledger = Ledger(g.match)
    step = mending.round_numbered(ledger, number)
    table = ledger.sheet.before(step.seq).table
    assert table, "A match with rounds has a table."
    prompt, correcting = table.prompt(), mend is mending.correct
    was = step.body["result"] if correcting else {}
    return page(
        "mend/round.html",
        sheet=ledger.sheet,
        step=step,
        prompt=prompt,
        correcting=correcting,
        entered=request.form if form.sent else fields_of(was),
        way_id=request.values.get("way") or next((w.id for w in prompt.ways if w.fits(was)), None),
    )


@blueprint.route("/lines/<int:seq>/remove", methods=["GET", "POST"])
@needs(Role.SCORER)
def remove(seq: int) -> ResponseReturnValue:
    form = VersionForm()
    if form.sent:
        with refusal_shown():
            with editing(g.match, form.seen) as ledger:
                mending.remove(ledger, seq, set_aside=form.set_aside.data)
            return back_to_match()
    ledger = Ledger(g.match)
    return page("mend/remove.html", sheet=ledger.sheet, step=mending.line(ledger, seq))


@blueprint.post("/lines/<int:seq>/reenter")
@needs(Role.SCORER)
def reenter(seq: int) -> ResponseReturnValue:
    try:
        with editing(g.match, VersionForm().seen) as ledger:
            mending.reenter(ledger, seq)
    except Refusal as refusal:
        flash(f"{refusal.message} Enter the round afresh, then drop the old line.")
    return back_to_match()


@blueprint.route("/wrong-seat", methods=["GET", "POST"])
@needs(Role.SCORER)
def wrong_seat() -> ResponseReturnValue:
    form = WrongSeatForm()
    if form.sent:
        with refusal_shown():
            with editing(g.match, form.seen) as ledger:
                mending.put_in_seat(ledger, form.seat.data or "", form.chosen)
            return back_to_match()
    known = players.names_in_order(g.group.id)
    return page("mend/wrong_seat.html", sheet=Ledger(g.match).sheet, form=form, known=known)
