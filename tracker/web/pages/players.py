"""The group's players, and a page for each."""

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.rules import words
from tracker.store import matches, players
from tracker.store.db import writing
from tracker.store.models import Role
from tracker.store.standings import Standings
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.base import ONE_NAME, Unsure, names_in
from tracker.web.forms.league import MergeForm, PlayerForm
from tracker.web.selection import chosen_page

blueprint = Blueprint("players", __name__, url_prefix="/g/<group_id>/players")

PAGE_SIZE = 8


@blueprint.get("")
@needs(Role.VIEWER)
def index() -> ResponseReturnValue:
    everyone = players.of_group(g.group.id)
    doubles = players.doubles(everyone)
    return page("players/index.html", players=everyone, doubles=doubles, form=PlayerForm())


@blueprint.post("")
@needs(Role.SCORER)
def add() -> ResponseReturnValue:
    with refusal_shown():
        form = PlayerForm()
        names = names_in(form.name.data)
        if names[1:] and "several" not in request.form:
            several = {f"Add {len(names)} players": ("several", "1")}
            raise Unsure(f"That looks like {words.join(names)}.", several | ONE_NAME)
        with writing():
            for name in names or [""]:
                players.named(g.group.id, name, guest=form.guest.data)
        return redirect(url_for(".index", added=1))
    return index()


@blueprint.get("/<int:player_id>")
@needs(Role.VIEWER)
def show(player_id: int) -> ResponseReturnValue:
    player, standings = players.get(g.group.id, player_id), Standings(g.group)
    met = [(row.player, standings.tally.meetings(player.id, row.player)) for row in standings.rows]
    rivals = [(other, meetings) for other, meetings in met if any(meetings)]
    query = matches.with_player(matches.newest_first(g.group.id), player)
    found, next_page = matches.page_of(query, chosen_page(), PAGE_SIZE)
    return page(
        "players/show.html",
        player=player,
        names=standings.names,
        row=next((row for row in standings.rows if row.player == player.id), None),
        # Of two equal shares, the one from more meetings says more.
        best=max(rivals, key=lambda rival: (rival[1].share, sum(rival[1])), default=None),
        worst=max(rivals, key=lambda rival: (-rival[1].share, sum(rival[1])), default=None),
        partners=standings.tally.partners(player.id),
        matches=found,
        next_page=next_page,
    )


@blueprint.route("/<int:player_id>/edit", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def edit(player_id: int) -> ResponseReturnValue:
    player = players.get(g.group.id, player_id)
    form = PlayerForm(obj=player)
    if form.sent:
        with refusal_shown():
            players.change(player, form.name.data, guest=form.guest.data, retired=form.retired.data)
            return redirect(url_for(".show", player_id=player.id))
    return page("players/edit.html", player=player, form=form)


@blueprint.route("/<int:player_id>/merge", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def merge(player_id: int) -> ResponseReturnValue:
    player, form = (
        players.get(g.group.id, player_id),
        MergeForm(into=request.args.get("into", type=int)),
    )
    if form.sent:
        with refusal_shown():
            form.require_valid()
            name, kept = player.name, players.get(g.group.id, form.into.data or 0)
            players.merge(player, kept)
            flash(f"{name}'s matches are now {kept.name}'s.")
            return redirect(url_for(".show", player_id=kept.id))
    others = [(one.id, one.name) for one in players.of_group(g.group.id) if one is not player]
    return page("players/merge.html", player=player, form=form, others=others)
