"""Why an action on the store did not happen, when the input itself was sound."""

from tracker.rules.errors import Refusal


class Missing(Refusal):
    """No such thing, or it belongs to another group."""


class Conflict(Refusal):
    """Someone else got there first."""


class OverLimit(Refusal):
    """Past one of the stated limits."""


class Unavailable(Refusal):
    """The database cannot be used just now. Nothing changed."""
