"""The group's players."""

from flask import Blueprint, g, redirect, url_for
from flask.typing import ResponseReturnValue

from tracker.store import players
from tracker.store.models import Role
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.base import NameForm

blueprint = Blueprint("players", __name__, url_prefix="/g/<group_id>/players")


@blueprint.get("")
@needs(Role.VIEWER)
def index() -> ResponseReturnValue:
    return page("players/index.html", players=players.of_group(g.group.id), form=NameForm())


@blueprint.post("")
@needs(Role.SCORER)
def add() -> ResponseReturnValue:
    with refusal_shown():
        players.named(g.group.id, NameForm().name.data)
        return redirect(url_for(".index", added=1))
    return index()
