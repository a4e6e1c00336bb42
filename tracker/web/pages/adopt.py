from tracker.web.pages.match_rules import *  # noqa: F403 (its released name)
