"""Starting a match, afresh or as another of the same."""

import random
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, abort, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.rules import values
from tracker.rules.game import Game
from tracker.rules.registry import GAMES
from tracker.store import matches, players
from tracker.store.ledger import Ledger
from tracker.store.models import Role
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.house import house_rules_form
from tracker.web.forms.match import StartForm

blueprint = Blueprint("start", __name__)


@blueprint.route("/g/<group_id>/start/<game_id>", methods=["GET", "POST"])
@needs(Role.SCORER)
def new(game_id: str) -> ResponseReturnValue:
    game = GAMES.get(game_id) or abort(404)
    return _start_page(game, request.args.getlist("players"), {})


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
    return _start_page(sheet.game, names, sheet.rules.as_json())


def _start_page(game: Game, names: list[str], rules: Mapping[str, Any]) -> ResponseReturnValue:
    form = StartForm(players=names)
    rules_form = house_rules_form(game.rules().with_changes(rules))
    if form.sent:
        with refusal_shown():
            form.seat_newcomer()
            if not form.add.data:
                preset = game.presets.get(request.form.get("preset", ""), {})
                return _start(game, form, {**rules_form.changes(), **preset})
    known = [player.name for player in players.of_group(g.group.id)]
    known += [name for name in dict.fromkeys(form.players.data) if name not in known]
    return page("match/start.html", game=game, form=form, rules_form=rules_form, known=known)


def _start(game: Game, form: StartForm, rules: Mapping[str, Any]) -> ResponseReturnValue:
    form.require_valid()
    names = form.players.data
    if by_lot := bool(form.by_lot.data and game.direction and names):
        first = random.randrange(len(names))
        names = names[first:] + names[:first]
    played_on = values.day(form.played_on.data)
    ledger, is_new = matches.start(g.group.id, game, names, played_on, rules, form.client_id)
    if by_lot and is_new:
        flash(f"The lot fell on {names[0]} to deal first.")
    return redirect(url_for("match.show", match_id=ledger.match.id))
