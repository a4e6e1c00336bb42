from tracker.web.pages.between_rounds import *  # noqa: F403 (its released name)
