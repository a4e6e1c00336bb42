"""The front door: making a group, joining one, and choosing between them."""

import re

from flask import Blueprint, abort, current_app, g, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.rules.errors import Refusal
from tracker.rules.registry import GAMES
from tracker.store import damage, groups, matches, players
from tracker.store.db import writing
from tracker.store.models import Key, Role
from tracker.web import access, limits
from tracker.web.access import public
from tracker.web.errors import page
from tracker.web.forms.group import NewGroupForm
from tracker.web.links import secret_of_form

blueprint = Blueprint("front", __name__)

PASTED = re.compile(r"/join/(?P<secret>[\w-]{1,64})(\?match=(?P<match>\w{1,64}))?", re.ASCII)


@blueprint.get("/")
@public
def index() -> ResponseReturnValue:
    keys = access.keyring()
    if len(keys) == 1:
        return redirect(url_for("group.home", group_id=keys[0].group_id))
    if keys:
        return page("front/groups.html", keys=keys)
    if groups.any_exist() or current_app.config["CLOSED"]:
        return page("front/stranger.html")
    return page("front/new_group.html", form=NewGroupForm())


@blueprint.get("/groups")
@public
def my_groups() -> ResponseReturnValue:
    return page("front/groups.html", keys=access.keyring())


@blueprint.route("/groups/new", methods=["GET", "POST"])
@public
def new_group() -> ResponseReturnValue:
    limits.require_open()
    form = NewGroupForm()
    if form.sent:
        try:
            with limits.making_a_group(), writing():
                group, names = groups.create(form.group_name(), secret_of_form()), form.names()
                for name in names:
                    players.named(group.id, name)
        except Refusal as refusal:
            g.refusal = refusal
        else:
            onward = url_for("group.home", group_id=group.id)
            if form.game.data in GAMES:
                onward = url_for("start.new", group_id=group.id, key=form.game.data, seat=names)
            return _let_in(next(key for key in group.keys if key.role == Role.ORGANISER), onward)
    return page("front/new_group.html", form=form)


@blueprint.get("/join/<secret>")
@public
def join(secret: str) -> ResponseReturnValue:
    key = groups.find_key(secret) or abort(401, "That link does not work, or not any more.")
    match = matches.find(request.args.get("match", ""))
    if match and match.group_id == key.group_id:
        return _let_in(key, url_for("match.show", match_id=match.id))
    return _let_in(key, url_for("group.home", group_id=key.group_id))


@blueprint.post("/join")
@public
def paste() -> ResponseReturnValue:
    """An app on the home screen has no address bar to put a link in."""
    if not (pasted := PASTED.search(request.form.get("link", ""))):
        abort(401, "That is not one of a group's links, which have /join/ in them.")
    return redirect(url_for(".join", secret=pasted["secret"], match=pasted["match"]))


@blueprint.get("/healthz")
@public
def health() -> ResponseReturnValue:
    if damage.found():
        return {"ready": False, "error": {"message": damage.DAMAGED}}, 503
    return {"ready": True}


def _let_in(key: Key, destination: str) -> ResponseReturnValue:
    response = make_response(redirect(destination))
    access.remember(response, key)
    return response
