"""Entering a match that was played without the app, as a result only."""

from flask import Blueprint, g, redirect, url_for
from flask.typing import ResponseReturnValue

from tracker.rules import values
from tracker.rules.errors import Refusal
from tracker.store import house_rules, matches, outcome_entry, players
from tracker.store.ledger import Ledger, editing
from tracker.store.models import Role
from tracker.web import titles
from tracker.web.access import needs
from tracker.web.errors import page
from tracker.web.forms.base import VersionForm
from tracker.web.forms.house import house_rules_form
from tracker.web.forms.league import OutcomeForm
from tracker.web.pages.match import back_to_match

blueprint = Blueprint("outcome", __name__)


@blueprint.route("/g/<group_id>/result/<key>", methods=["GET", "POST"])
@needs(Role.SCORER)
def new(key: str) -> ResponseReturnValue:
    house, form = house_rules.last_used(g.group.id, key), OutcomeForm()
    rules_form = house_rules_form(house.rules)
    if form.more.data:
        form.add_lines()
    elif form.sent:
        try:
            chosen = titles.chosen_rules(house, rules_form)
            placings = form.agreed_placings(house.game, chosen.rules)
            day = values.day(form.played_on.data)
            ledger = outcome_entry.record(g.group.id, chosen, day, placings, form.client_id)
            return redirect(url_for("match.show", match_id=ledger.match.id))
        except Refusal as refusal:
            g.refusal = refusal
    context = {"known": players.playing(g.group.id), "titles": titles.offered(house)}
    return page("nights/outcome.html", house=house, form=form, rules_form=rules_form, **context)


@blueprint.route("/matches/<match_id>/result", methods=["GET", "POST"])
@needs(Role.SCORER)
def correct() -> ResponseReturnValue:
    sheet = Ledger(g.match).sheet
    named = {seat.id: seat.player.name if seat.player else "" for seat in g.match.seats}
    typed, rules_form = outcome_entry.typed_places(sheet), house_rules_form(sheet.rules)
    lines = []
    for seat in sheet.standing:
        side = " & ".join(named[member] for member in sheet.members(seat))
        lines.append({"player": side, "place": typed.get(seat), "total": sheet.totals.get(seat)})
    form = OutcomeForm(lines=lines, played_on=g.match.played_on)
    if form.more.data:
        form.add_lines()
    elif form.sent:
        try:
            changes = rules_form.changes()
            placings = form.agreed_placings(sheet.game, sheet.rules.with_changes(changes))
            with editing(g.match, VersionForm().seen) as ledger:
                outcome_entry.correct(ledger, placings, changes)
                matches.move(g.match, values.day(form.played_on.data))
            return back_to_match()
        except Refusal as refusal:
            g.refusal = refusal
    known = players.playing(g.group.id)
    return page("nights/outcome.html", sheet=sheet, form=form, rules_form=rules_form, known=known)
