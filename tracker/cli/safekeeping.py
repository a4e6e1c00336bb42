from tracker.cli.backups import *  # noqa: F403 (its released name)
