"""The JSON API. `docs/api.md` describes it."""

from tracker.web.api import files, groups, matches, rules, standings
from tracker.web.api.base import blueprint

__all__ = ["blueprint", "files", "groups", "matches", "rules", "standings"]
