"""The pages. Each module here has the blueprint for one part of the app."""

from flask import Flask
from werkzeug.utils import find_modules, import_string

from tracker.web.pages import lookup
from tracker.web.selection import resolve_game_in_address


def init_app(app: Flask) -> None:
    app.before_request(resolve_game_in_address)
    for module in find_modules(__name__):
        app.register_blueprint(import_string(module).blueprint)
    for name, prefix in lookup.MOUNTS.items():
        app.register_blueprint(lookup.blueprint, name=name, url_prefix=prefix)
