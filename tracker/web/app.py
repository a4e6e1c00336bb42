"""The application factory."""

import hashlib
import os
import secrets
from datetime import timedelta
from pathlib import Path
from typing import Any

from flask import Flask
from flask_wtf import CSRFProtect
from sqlalchemy import URL

from tracker import folders
from tracker.store import db, schema
from tracker.web import access, api, errors, pages, responses, templating

DATABASE_FILE = "kibitzer.sqlite"
REQUEST_SIZE = 256 * 1024


def create_app(data: Path | None = None, **config: Any) -> Flask:
    """An app on the data in that folder, which is created and migrated as needed."""
    data = folders.data_folder(data)
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    app = Flask(
        "tracker",
        root_path=str(folders.ROOT),
        instance_path=str(data),
        static_url_path=f"/static/{responses.fingerprint(folders.ROOT / 'static')}",
    )
    secret = _secret_key(data / "secret-key")
    app.config.update(
        SECRET_KEY=secret,
        SQLALCHEMY_DATABASE_URI=URL.create("sqlite", database=str(data / DATABASE_FILE)),
        MAX_CONTENT_LENGTH=REQUEST_SIZE,
        # Cookies ignore ports, so two servers on one machine need cookies of different names.
        SESSION_COOKIE_NAME=f"kibitzer-{hashlib.sha256(secret.encode()).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,  # The default hour would run out in the middle of a game.
        SEND_FILE_MAX_AGE_DEFAULT=timedelta(days=365),
        CLOSED=False,
        LAN_URL=None,
        LONG_POLL_SECONDS=25,
    )
    app.config.update(config)

    db.init_app(app)
    with app.app_context():
        schema.upgrade(db.db.engine)

    access.init_app(app)
    CSRFProtect(app).exempt(api.blueprint)  # The API takes no cookies, so it cannot be forged.
    errors.init_app(app)
    responses.init_app(app)
    templating.init_app(app)
    pages.init_app(app)
    app.register_blueprint(api.blueprint)
    return app


def _secret_key(path: Path) -> str:
    if not path.exists() or not path.read_text():
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(32))
    return path.read_text()
