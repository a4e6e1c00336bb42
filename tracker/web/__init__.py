"""Pages and the JSON API. This layer is thin: the rules judge and the store acts."""

from tracker.web.app import create_app

__all__ = ["create_app"]
