"""A group's house rules: changing them, seeing what a change would do, and their versions."""

import json

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracker.store import house_rules, rulings, titles, what_if
from tracker.store.errors import Missing
from tracker.store.house_rules import InForce
from tracker.store.models import Role
from tracker.web.access import needs
from tracker.web.errors import page, refusal_shown
from tracker.web.forms.base import NameForm, Unsure
from tracker.web.forms.house import house_rules_form
from tracker.web.forms.rules import ReasonForm, WrittenRuleForm, proposed_changes
from tracker.web.rulebook import rulebook

blueprint = Blueprint("house", __name__, url_prefix="/g/<group_id>/house/<key>")


@blueprint.get("")
@needs(Role.VIEWER)
def show(key: str) -> ResponseReturnValue:
    versions = house_rules.versions(g.group.id, key)
    house = versions[-1]
    book = rulebook(house.game.id, house.rules)
    return page(
        "rules/house.html", house=house, versions=versions, book=book, form=WrittenRuleForm()
    )


@blueprint.route("/options", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def options(key: str) -> ResponseReturnValue:
    house = house_rules.current(g.group.id, key)
    form = house_rules_form(house.rules)
    if form.sent:
        with refusal_shown():
            rules = house.rules.with_changes(form.changes())
            # Having been through the form, the group has chosen on every contested point.
            chosen = {rule: rules.as_json()[rule] for rule in house.unsettled}
            changes = json.dumps(chosen | rules.differences(house.rules))
            return redirect(url_for(".review", key=key, changes=changes))
    return page("rules/options.html", house=house, form=form)


@blueprint.route("/review", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def review(key: str) -> ResponseReturnValue:
    """What a change would do to past matches, before it is saved."""
    house, changes, form = house_rules.current(g.group.id, key), proposed_changes(), ReasonForm()
    proposed = house.rules.with_changes(changes)
    if form.sent:
        with refusal_shown():
            if ruling_id := request.args.get("ruling", type=int):
                rulings.promote(rulings.get(g.group.id, ruling_id), changes, form.reason.data)
            else:
                house_rules.change(g.group.id, key, changes, form.reason.data)
            flash("Saved. New matches are played by these rules.")
            return redirect(url_for(".show", key=key))
    return _what_if("rules/review.html", house, house._replace(rules=proposed), form=form)


@blueprint.get("/compare")
@needs(Role.VIEWER)
def compare(key: str) -> ResponseReturnValue:
    versions = house_rules.versions(g.group.id, key)
    new = request.args.get("new", len(versions) - 1, type=int)
    old = request.args.get("old", max(new - 1, 0), type=int)
    if not {old, new} <= set(range(len(versions))):
        raise Missing("These rules have no such version.")
    return _what_if("rules/compare.html", versions[old], versions[new], versions=versions)


def _what_if(template: str, old: InForce, new: InForce, **context: object) -> ResponseReturnValue:
    changes = new.rules.differences(old.rules)
    replayed = list(what_if.under(g.group.id, old.key, changes)) if changes else []
    return page(template, old=old, new=new, changes=changes, replayed=replayed, **context)


@blueprint.route("/name", methods=["GET", "POST"])
@needs(Role.ORGANISER)
def rename(key: str) -> ResponseReturnValue:
    house = house_rules.current(g.group.id, key)
    form = NameForm(name=house.title)
    if form.sent:
        with refusal_shown():
            kept = titles.known(g.group.id, house.game, form.name.data)
            if kept and kept.key != key and request.form.get("merge") != kept.key:
                raise Unsure(
                    f"You already play {kept.title}. Merging gives it the matches and rulings of "
                    f"{house.title}, each match with the rules it had. That cannot be undone.",
                    {f"Merge into {kept.title}": ("merge", kept.key)},
                )
            return redirect(url_for(".show", key=titles.rename(g.group.id, key, form.name.data)))
    others = titles.of_game(g.group.id, house.game)
    return page("rules/rename.html", house=house, form=form, others=others)


@blueprint.post("/written")
@needs(Role.ORGANISER)
def write(key: str) -> ResponseReturnValue:
    form = WrittenRuleForm()
    with refusal_shown():
        house_rules.write(g.group.id, key, form.text.data, form.section.data, form.reason.data)
        return redirect(url_for(".show", key=key))
    return show(key)


@blueprint.post("/written/strike")
@needs(Role.ORGANISER)
def strike(key: str) -> ResponseReturnValue:
    house_rules.strike(g.group.id, key, request.form.get("text"), "Struck out a written rule")
    return redirect(url_for(".show", key=key))
