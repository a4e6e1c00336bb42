from contextlib import contextmanager

from tracker.store.db import db
from tracker.web import create_app


@contextmanager
def open_app(folder, **config):
    app = create_app(folder, TESTING=True, **config)
    try:
        yield app
    finally:
        with app.app_context():
            db.engine.dispose()
