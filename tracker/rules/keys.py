"""The key that house rules, rulings and standings know a game by."""

import hashlib
import re
from typing import Self

from tracker.rules import values


class GameKey(str):
    """A game's id such as `lora` or, for a game that a group names, `pad-` and a digest.

    A rulebook section's id begins in the same way.
    """

    @classmethod
    def of(cls, game_id: str, title: str | None = None) -> Self:
        if not title:
            return cls(game_id)
        return cls(f"{game_id}-{hashlib.sha256(values.name_key(title).encode()).hexdigest()[:12]}")

    @property
    def game_id(self) -> str:
        return self.partition("-")[0]

    @property
    def is_titled(self) -> bool:
        return bool(re.fullmatch(r"[a-z]+-[0-9a-f]{12}", self))

    def falls_under(self, key: str) -> bool:
        """Whether it is that game, or one of that game's titles."""
        return key in (self, self.game_id)
