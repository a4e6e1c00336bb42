"""NLK's pack, which grows by a rank for each player."""

RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")


def ranks_for(players: int) -> tuple[str, ...]:
    """The ranks in play, from the ace down."""
    return RANKS[: players + 4]
