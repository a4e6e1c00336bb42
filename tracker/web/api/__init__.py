"""The JSON API. `docs/api.md` describes it."""

from tracker.web.api import draws, files, groups, matches, rules, standings
from tracker.web.api.base import blueprint

__all__ = ["blueprint", "draws", "files", "groups", "matches", "rules", "standings"]
