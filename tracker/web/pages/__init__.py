"""The pages, a blueprint for each part of the app."""

from flask import Flask

from tracker.web.pages import (
    adopt,
    between,
    front,
    group,
    house,
    lookup,
    match,
    mend,
    players,
    rulings,
    start,
)


def init_app(app: Flask) -> None:
    for module in (front, group, players, start, match, between, mend, house, adopt, rulings):
        app.register_blueprint(module.blueprint)
    for name, prefix in lookup.MOUNTS.items():
        app.register_blueprint(lookup.blueprint, name=name, url_prefix=prefix)
