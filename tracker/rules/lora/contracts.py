"""Lora's seven contracts: what each asks, checks and scores."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from tracker.rules import words
from tracker.rules.errors import Illegal
from tracker.rules.lora.house import LoraRules
from tracker.rules.lora.sections import Rule
from tracker.rules.prompts import Counts, Pick, Question
from tracker.rules.results import Result, Seat
from tracker.rules.table import Table
from tracker.rules.values import Score
from tracker.rules.words import signed

HAND_SIZE = 8


@dataclass(frozen=True)
class Contract(ABC):
    rule: Rule
    aim: Callable[[LoraRules], str]

    @property
    @abstractmethod
    def parts(self) -> tuple[str, ...]: ...

    @abstractmethod
    def questions(self, seats: tuple[Seat, ...], leader: Seat) -> tuple[Question, ...]: ...

    @abstractmethod
    def score(self, table: Table[LoraRules], result: Result, leader: Seat) -> dict[Seat, int]: ...

    @abstractmethod
    def result_giving(self, rules: LoraRules, scores: Mapping[Seat, Score]) -> Result | None:
        """A result that would be scored like this, though it may yet fail its check."""


@dataclass(frozen=True)
class Shares(Contract):
    """The deal shares out a known number of something: tricks, queens or hearts."""

    unit: str
    total: int
    worth: Callable[[LoraRules, int], int]

    @property
    def parts(self) -> tuple[str, ...]:
        return (f"{self.unit}s",)

    def questions(self, seats: tuple[Seat, ...], leader: Seat) -> tuple[Question, ...]:
        [key], most = self.parts, (self.total,) * len(seats)
        return (Counts(key, f"{key.title()} taken", seats, most, total=self.total, unit=self.unit),)

    def score(self, table: Table[LoraRules], result: Result, leader: Seat) -> dict[Seat, int]:
        [key] = self.parts
        counts = table.counts(result[key], table.seating, key, self.rule)
        if (total := sum(counts.values())) != self.total:
            message = f"That makes {words.count(total, self.unit)}; a deal has {self.total}."
            raise Illegal(message, self.rule)
        return {seat: self.worth(table.rules, count) for seat, count in counts.items()}

    def result_giving(self, rules: LoraRules, scores: Mapping[Seat, Score]) -> Result | None:
        counts = range(self.total + 1)
        each = [[n for n in counts if self.worth(rules, n) == score] for score in scores.values()]
        best = min(product(*each), key=lambda shares: sum(shares) != self.total, default=None)
        return {self.parts[0]: dict(zip(scores, best, strict=True))} if best else None


@dataclass(frozen=True)
class Takers(Contract):
    """Single cards or tricks cost whoever takes them."""

    taken: Mapping[str, tuple[str, Callable[[LoraRules], int]]]

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(self.taken)

    def questions(self, seats: tuple[Seat, ...], leader: Seat) -> tuple[Question, ...]:
        return tuple(Pick(key, f"Who took {what}?", seats) for key, (what, _) in self.taken.items())

    def score(self, table: Table[LoraRules], result: Result, leader: Seat) -> dict[Seat, int]:
        table.require_among([result[key] for key in self.taken], table.seating)
        return self._scores(table.rules, table.seating, result)

    def result_giving(self, rules: LoraRules, scores: Mapping[Seat, Score]) -> Result | None:
        everyone = product(scores, repeat=len(self.taken))
        results = (dict(zip(self.taken, takers, strict=True)) for takers in everyone)
        return next((one for one in results if self._scores(rules, scores, one) == scores), None)

    def _scores(self, rules: LoraRules, seats: Iterable[Seat], result: Result) -> dict[Seat, int]:
        scores = dict.fromkeys(seats, 0)
        for key, (_, worth) in self.taken.items():
            scores[result[key]] += worth(rules)
        return scores


class Layout(Contract):
    parts = ("left",)

    def questions(self, seats: tuple[Seat, ...], leader: Seat) -> tuple[Question, ...]:
        most = tuple(HAND_SIZE - (seat == leader) for seat in seats)
        return (Counts("left", "Cards left (0 for who went out)", seats, most),)

    def score(self, table: Table[LoraRules], result: Result, leader: Seat) -> dict[Seat, int]:
        left = table.counts(result["left"], table.seating, "cards left", self.rule)
        if (out := list(left.values()).count(0)) != 1:
            message = f"Exactly one player goes out with no cards left, not {out}."
            raise Illegal(message, self.rule)
        if (most := max(left.values())) > HAND_SIZE:
            raise Illegal(f"Nobody can have {most} cards left; a hand has {HAND_SIZE}.", self.rule)
        if left[leader] == HAND_SIZE:
            name = table.names[leader]
            message = f"{name} led the first card, so has {HAND_SIZE - 1} left at most."
            raise Illegal(message, self.rule)
        return {seat: cards or table.rules.out_points for seat, cards in left.items()}

    def result_giving(self, rules: LoraRules, scores: Mapping[Seat, Score]) -> Result | None:
        out = next((seat for seat in scores if scores[seat] == rules.out_points), None)
        return {"left": {**scores, out: 0}} if out else None


CONTRACTS: dict[str, Contract] = {
    "minimum": Shares(
        Rule.MINIMUM, lambda _: "Avoid tricks: +1 each.", "trick", HAND_SIZE, lambda _, n: n
    ),
    "maximum": Shares(
        Rule.MAXIMUM, lambda _: "Take tricks: −1 each.", "trick", HAND_SIZE, lambda _, n: -n
    ),
    "queens": Shares(
        Rule.QUEENS,
        lambda rules: f"Avoid queens: {signed(rules.queen_points)} each.",
        "queen",
        4,
        lambda rules, n: n * rules.queen_points,
    ),
    "hearts": Shares(
        Rule.HEARTS,
        lambda rules: f"Avoid hearts: +1 each; all eight {signed(rules.all_hearts)}.",
        "heart",
        8,
        lambda rules, n: rules.all_hearts if n == 8 else n,
    ),
    "jack": Takers(
        Rule.JACK,
        lambda rules: f"Avoid the jack of clubs: {signed(rules.jack_points)}.",
        {"jack": ("the jack of clubs", lambda rules: rules.jack_points)},
    ),
    "king_last": Takers(
        Rule.KING_LAST,
        lambda rules: (
            f"Avoid K♥ ({signed(rules.king_points)}) "
            f"and the last trick ({signed(rules.last_trick_points)})."
        ),
        {
            "king": ("the king of hearts", lambda rules: rules.king_points),
            "last": ("the last trick", lambda rules: rules.last_trick_points),
        },
    ),
    "layout": Layout(
        Rule.LAYOUT, lambda rules: f"Go out first: {signed(rules.out_points)}; +1 a card left."
    ),
}
