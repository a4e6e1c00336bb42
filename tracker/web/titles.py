"""A title that the group has played brings its rules to any form in which it is typed."""

from typing import Any

from flask import flash, g, request

from tracker.rules import words
from tracker.rules.house import HouseRules
from tracker.store import house_rules, titles
from tracker.store.house_rules import InForce
from tracker.web.forms.house import HouseRulesForm, shown

MOST_OFFERED = 50


def offered(house: InForce) -> dict[str, dict[str, Any]]:
    """The fields of each title to suggest, by its key. `titles.js` fills them in."""
    keys = titles.of_game(g.group.id, house.game) if house.game.title_under else ()
    return {
        key: shown(house_rules.last_used(g.group.id, key).rules)
        for key in list(keys)[:MOST_OFFERED]
    }


def chosen_rules(house: InForce, form: HouseRulesForm) -> HouseRules:
    """The rules that a form means: its title's, with whatever was changed from what it showed."""
    typed = house.rules.with_changes(form.changes())
    title = house.game.title_under and house.game.title_under(typed)
    if not (known := title and titles.known(g.group.id, house.game, title)):
        return typed
    if known.key == house.key:
        return typed.with_changes({"title": known.title})
    filled_in = request.form.get("rules_of") == known.key
    changes = form.changes() if filled_in else typed.differences(house.rules)
    rules = known.rules.with_changes(changes | {"title": known.title})
    if not filled_in and (brought := rules.describe(typed)):
        flash(f"{known.title} is played as before. {words.join(brought)}.")
    return rules
