"""Scoring any other game."""

from collections.abc import Mapping, Sequence
from typing import Any

from tracker.rules import values, words
from tracker.rules.errors import Illegal
from tracker.rules.pad.house import LARGEST_SCORE, PadRules
from tracker.rules.pad.sections import Rule
from tracker.rules.prompts import Amounts, Prompt, Way
from tracker.rules.results import Result, Seat
from tracker.rules.table import Scored, Table
from tracker.rules.values import Score


class PadTable(Table[PadRules]):
    @property
    def length(self) -> int | None:
        return self.rules.rounds

    @property
    def round_sum(self) -> Score | None:
        total = self.rules.round_sum
        return None if total is None else values.exact(total, "The sum", LARGEST_SCORE)

    def score(self, result: Result) -> Scored:
        self.require_parts(result, ["scores"], Rule.ROUNDS)
        given = result["scores"]
        self.require_everyone(given, self.seating, "a score", Rule.ROUNDS)
        scores = {
            seat: values.exact(
                given[seat], f"{self.names[seat]}'s score", LARGEST_SCORE, Rule.ROUNDS
            )
            for seat in self.seating
        }
        if (due := self.round_sum) is not None and (total := sum(scores.values())) != due:
            message = f"That makes {words.number(total)}; a round adds up to {words.number(due)}."
            raise Illegal(message, Rule.ROUNDS)
        return Scored(scores)

    def result_giving(self, scores: Mapping[Seat, Score], labels: Sequence[str]) -> Result:
        return {"scores": {seat: values.plain(score) for seat, score in scores.items()}}

    def penalty_amount(self, amount: object) -> Score:
        return values.exact(amount, "A penalty", LARGEST_SCORE, Rule.PENALTIES)

    def settle(self) -> None:
        self.over |= self.reached(self.rules.target) or self.rounds == self.length

    def upcoming(self) -> dict[str, Any]:
        return {}

    def prompt(self) -> Prompt:
        question = Amounts(
            "scores", "Scores", self.seating, total=self.round_sum, negative=True, decimals=True
        )
        return Prompt(self.rounds + 1, (Way("scores", "Scores", (question,)),), rule=Rule.ROUNDS)
