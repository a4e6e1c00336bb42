"""The games that Kibitzer knows."""

from tracker.rules import lodam, lora, lowlife, nlk, values
from tracker.rules.game import Game

GAMES: dict[str, Game] = {game.id: game for game in (lowlife.GAME, lodam.GAME, lora.GAME, nlk.GAME)}


def game_of(key: str) -> Game | None:
    """The game behind a `Game.key_of`, or behind a rulebook section's id."""
    return GAMES.get(key.partition("-")[0])


def game_named(game_id: object) -> Game:
    return GAMES[values.one_of(game_id, "The game", GAMES)]
