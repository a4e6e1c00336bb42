"""The pages, a blueprint for each part of the app."""

from flask import Flask

from tracker.web.pages import (
    between_rounds,
    contracts,
    disagreements,
    files,
    front,
    group,
    house,
    lines,
    lookup,
    match,
    match_rules,
    mend,
    nights,
    offline,
    outcome,
    players,
    proposals,
    rounds,
    rulings,
    seasons,
    standings,
    start,
    tonight,
)

AT_THE_TABLE = (start, match, rounds, disagreements, between_rounds, mend, lines, offline)
DISPUTES = (house, contracts, match_rules, rulings, proposals)
LEAGUE = (standings, seasons, players, nights, tonight, outcome)


def init_app(app: Flask) -> None:
    for module in (front, group, files, *AT_THE_TABLE, *DISPUTES, *LEAGUE):
        app.register_blueprint(module.blueprint)
    for name, prefix in lookup.MOUNTS.items():
        app.register_blueprint(lookup.blueprint, name=name, url_prefix=prefix)
