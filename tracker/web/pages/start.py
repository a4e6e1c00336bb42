"""Starting a match, afresh or as another of the same."""

import random
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.rules import values, words
from tracker.rules.errors import Invalid
from tracker.rules.game import Game
from tracker.store import house_rules, matches, players
from tracker.store.house_rules import InForce
from tracker.store.ledger import Ledger
from tracker.store.models import Role
from tracker.web import titles
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.house import house_rules_form
from tracker.web.forms.match import StartForm

blueprint = Blueprint("start", __name__)


@blueprint.route("/g/<group_id>/start/<key>", methods=["GET", "POST"])
@needs(Role.SCORER)
def new(key: str) -> ResponseReturnValue:
    return _start_page(house_rules.current(g.group.id, key), [])


@blueprint.route("/matches/<match_id>/again", methods=["GET", "POST"])
@needs(Role.SCORER)
def again() -> ResponseReturnValue:
    """The start page with this match's seats and rules. The result page posts to it directly."""
    sheet = Ledger(g.match).sheet
    names = [sheet.names[seat] for seat in sheet.seating]
    if newcomer := request.args.get("with"):
        if len(names) < sheet.game.players[-1]:
            names.append(newcomer)
        else:
            last = max(sheet.seating, key=sheet.standing.index)
            names[sheet.seating.index(last)] = newcomer
    # Whatever the group has changed since then comes in now.
    versions = house_rules.versions(g.group.id, g.match.game_key)
    since = versions[min(sheet.timeline.house_version, len(versions) - 1) :]
    rules = sheet.rules
    for earlier, later in pairwise(since):
        rules = rules.with_changes(later.rules.differences(earlier.rules))
    return _start_page(versions[-1]._replace(rules=rules), names)


def _start_page(house: InForce, names: list[str]) -> ResponseReturnValue:
    game, form, rules_form = house.game, StartForm(players=names), house_rules_form(house.rules)
    added: list[str] = []
    if form.sent:
        with refusal_shown():
            added = form.seat_newcomer()
            if form.players.data[game.players[-1] :]:
                raise Invalid(_no_seat_for(form.players.data[game.players[-1] :], house))
            if not (form.add.data or added[1:]):
                preset = game.presets.get(request.form.get("preset", ""), {})
                return _start(game, form, {**titles.chosen_rules(house, rules_form), **preset})
    known = players.playing(g.group.id)
    form.players.data = [values.spelling_among(name, known) or name for name in form.players.data]
    known += [name for name in dict.fromkeys(form.players.data) if name not in known]
    return page(
        "match/start.html",
        house=house,
        form=form,
        rules_form=rules_form,
        known=known,
        added=added,
        titles=titles.offered(house),
    )


def _no_seat_for(names: list[str], house: InForce) -> str:
    takes = f"{house.title} takes {house.game.table_size} players"
    return f"{takes}, so there is no seat for {words.join(names)}. Tap someone to free theirs."


def _start(game: Game, form: StartForm, rules: Mapping[str, Any]) -> ResponseReturnValue:
    form.require_valid()
    names = form.players.data
    if by_lot := bool(form.by_lot.data and game.direction and names):
        first = random.randrange(len(names))
        names = names[first:] + names[:first]
    played_on = values.day(form.played_on.data)
    rematch = form.rematch.data and "match" in g
    client_id = matches.rematch_id(g.match) if rematch else form.client_id
    ledger, is_new = matches.start(g.group.id, game, names, played_on, rules, client_id)
    if by_lot and is_new:
        flash(f"The lot fell on {names[0]} to deal first.")
    return redirect(url_for("match.show", match_id=ledger.match.id))
