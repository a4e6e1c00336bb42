"""The games that Kibitzer knows."""

import re
from typing import Any

from tracker.rules import lodam, lora, lowlife, nlk, pad, values
from tracker.rules.errors import Invalid
from tracker.rules.game import Game
from tracker.rules.keys import GameKey

GAMES: dict[str, Game] = {
    game.id: game for game in (lowlife.GAME, lodam.GAME, lora.GAME, nlk.GAME, pad.GAME)
}
BUILT_IN = {game.id: game.title for game in GAMES.values() if not game.title_under}
SHELF = {key: (game, one) for game in GAMES.values() for key, one in game.shelf.items()}


def game_of(key: str) -> Game | None:
    """The game behind a `Game.key_of`, or behind a rulebook section's id."""
    return GAMES.get(GameKey(key).game_id)


def game_named(game_id: object) -> Game:
    return GAMES[values.one_of(game_id, "The game", GAMES)]


def game_called(name: object) -> tuple[Game, dict[str, Any]]:
    """The game that people mean by a name, and the house rules that the name settles.

    Case and punctuation do not matter. Any other name goes to the game that takes a title.
    """
    title = values.name(name, "The game's name")
    for game in GAMES.values():
        if _letters(title) in (game.id, _letters(game.title)):
            return game, {}
    for game in GAMES.values():
        if game.title_under:
            return game, {"title": title}
    raise Invalid(f"There is no game called {title}.")


def key_called(name: object) -> str:
    """The key of the game that a name means. A key means itself."""
    if isinstance(name, str) and GameKey(name).is_titled and game_of(name):
        return name
    game, changes = game_called(name)
    return game.key_of(game.rules().with_changes(changes))


def _letters(title: str) -> str:
    return re.sub(r"[\W_]", "", values.name_key(title))
