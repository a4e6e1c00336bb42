"""The pages, a blueprint for each part of the app."""

from flask import Flask

from tracker.web.pages import between, front, group, match, mend, players, start


def init_app(app: Flask) -> None:
    for module in (front, group, players, start, match, between, mend):
        app.register_blueprint(module.blueprint)
