"""Recording a dispute, deciding it, and making a house rule of it."""

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.rules.sheet import Sheet
from tracker.store import house_rules, matches, rulings
from tracker.store.db import writing
from tracker.store.ledger import Ledger
from tracker.store.models import Match, Role, Ruling
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.result import known_seat
from tracker.web.forms.rules import RulingForm
from tracker.web.rulebook import rulebook

blueprint = Blueprint("rulings", __name__, url_prefix="/g/<group_id>/rulings")

FROM_A_VERDICT = ("question", "section", "cards", "verdict", "decision")


@blueprint.route("/new/<key>", methods=["GET", "POST"])
@needs(Role.SCORER)
def new(key: str) -> ResponseReturnValue:
    match_id = request.args.get("match")
    match = matches.get(g.group.id, match_id) if match_id else None
    told = {name: request.args.get(name) for name in FROM_A_VERDICT}
    form = RulingForm(data=told, round=match and (match.rounds + (not match.finished) or None))
    return _form_page(form, match.game_key if match else key, match, None)


@blueprint.route("/<int:ruling_id>/edit", methods=["GET", "POST"])
@needs(Role.SCORER)
def edit(ruling_id: int) -> ResponseReturnValue:
    ruling = rulings.get(g.group.id, ruling_id)
    match, sheet = _match_of(ruling)
    told = {name: getattr(ruling, name) for name in rulings.TOLD}
    form = RulingForm(data=told, round=sheet and rulings.round_of(ruling, sheet.timeline))
    return _form_page(form, ruling.game_key, match, ruling)


def _form_page(
    form: RulingForm, key: str, match: Match | None, ruling: Ruling | None
) -> ResponseReturnValue:
    house, sheet = house_rules.current(g.group.id, key), match and Ledger(match).sheet
    if form.sent:
        with refusal_shown():
            form.require_valid()
            with writing():
                saved = ruling or rulings.raised(g.group.id, key, form.client_id, match)
                rulings.describe(saved, form.data)
                if match and sheet and form.seat.data:
                    rulings.penalise(
                        saved, match, known_seat(sheet.names, form.seat.data), form.change
                    )
            return redirect(url_for(".show", ruling_id=saved.id))
    elif sheet:
        form.point_against(sheet)
    book = rulebook(house.game.id, house.rules)
    context = {"house": house, "match": match, "sheet": sheet, "ruling": ruling}
    return page("rulings/form.html", form=form, book=book, **context)


@blueprint.get("/<int:ruling_id>")
@needs(Role.VIEWER)
def show(ruling_id: int) -> ResponseReturnValue:
    ruling = rulings.get(g.group.id, ruling_id)
    house = house_rules.current(g.group.id, ruling.game_key)
    match, sheet = _match_of(ruling)
    return page(
        "rulings/show.html",
        ruling=ruling,
        house=house,
        match=match,
        sheet=sheet,
        number=sheet and rulings.round_of(ruling, sheet.timeline),
        passage=rulebook(house.game.id, house.rules).passage(ruling.section),
    )


@blueprint.post("/<int:ruling_id>/promote")
@needs(Role.ORGANISER)
def promote(ruling_id: int) -> ResponseReturnValue:
    rulings.promote(rulings.get(g.group.id, ruling_id))
    flash("It is now a written house rule.")
    return redirect(url_for(".show", ruling_id=ruling_id))


@blueprint.post("/<int:ruling_id>/delete")
@needs(Role.ORGANISER)
def delete(ruling_id: int) -> ResponseReturnValue:
    rulings.discard(rulings.get(g.group.id, ruling_id))
    flash("The ruling has been deleted.")
    return redirect(url_for("group_rules.index"))


def _match_of(ruling: Ruling) -> tuple[Match | None, Sheet | None]:
    match = matches.find(ruling.match_id or "")
    return (match, Ledger(match).sheet) if match and not match.deleted else (None, None)
