"""What lets the app install to a home screen and reopen without a signal, over HTTPS."""

from flask import Blueprint, Response, json, render_template, url_for
from flask.typing import ResponseReturnValue

from tracker.web import assets
from tracker.web.access import public

blueprint = Blueprint("offline", __name__)


@blueprint.get("/service-worker.js")
@public
def service_worker() -> ResponseReturnValue:
    """Served from the root, since a worker controls only what lies below it."""
    urls = [url_for("static", filename=name) for name in (*assets.paths(), assets.MATCH_SCRIPT)]
    return Response(render_template("service-worker.js", urls=urls), mimetype="text/javascript")


@blueprint.get("/manifest.webmanifest")
@public
def manifest() -> ResponseReturnValue:
    icon = {"src": url_for("static", filename="icon.png"), "sizes": "512x512", "type": "image/png"}
    described = {
        "name": "Kibitzer",
        "start_url": url_for("front.index"),
        "display": "standalone",
        "theme_color": "#123f2d",
        "background_color": "#123f2d",
        "icons": [icon],
    }
    return Response(json.dumps(described), mimetype="application/manifest+json")


@blueprint.get("/pulse")
@public
def pulse() -> ResponseReturnValue:
    """A waiting request cannot tell a quiet table from a network that hangs. This one can."""
    return {}
