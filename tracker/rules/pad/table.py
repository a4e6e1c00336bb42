"""Scoring any other game: by the group's contracts, or else as plain scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tracker.rules import values, words
from tracker.rules.contracts.contract import Contract
from tracker.rules.contracts.kinds import AsGiven, require_sum
from tracker.rules.contracts.part import Deal, Scores
from tracker.rules.contracts.table import ContractTable
from tracker.rules.errors import Illegal
from tracker.rules.pad.house import LARGEST_SCORE, PadRules
from tracker.rules.pad.sections import Rule
from tracker.rules.prompts import Prompt
from tracker.rules.results import Result, Seat
from tracker.rules.table import Scored
from tracker.rules.values import Score


class PadTable(ContractTable[PadRules]):
    choosing = "ROUNDS"
    decimals = True

    def in_play(self) -> Mapping[str, Contract]:
        scores = AsGiven(key="scores", sum=self.rules.round_sum)
        plain = Contract("scores", "Scores", (scores,), Rule.ROUNDS)
        return {one.key: one for one in self.rules.own_contracts or [plain]}

    @property
    def hands(self) -> Sequence[int]:
        rules = self.rules
        return rules.hands or rules.for_players(len(self.players or self.seating)).hands or ()

    @property
    def order(self) -> str:
        return self.rules.order if len(self.contracts) > 1 else "fixed"

    @property
    def rounds_a_dealer(self) -> int:
        return {"none": 0, "each_round": 1, "after_all": len(self.contracts)}[self.rules.deal]

    @property
    def length(self) -> int | None:
        return min(filter(None, [self.rules.rounds, len(self.hands)]), default=None)

    @property
    def round_sum(self) -> Score | None:
        total = self.rules.round_sum
        return None if total is None else values.exact(total, "The sum", LARGEST_SCORE)

    def hand(self, index: int) -> int:
        return self.hands[index] if index < len(self.hands) else 0

    def change_seats(self, seating: Sequence[Seat]) -> None:
        """The hands were set for those who began, and the pack may not stretch to more."""
        super().change_seats(seating)
        most = max(self.rules.for_players(len(seating)).hands or (), default=0)
        if (due := max(self.hands[self.rounds :], default=0)) > most:
            message = (
                f"{len(seating)} players can hold {most} cards each, and this match deals {due}."
            )
            raise Illegal(f"{message} Start a new match for them.", Rule.PLAYERS)

    def title(self, contract: Contract | None, index: int) -> str:
        if len(self.contracts) > 1:
            return super().title(contract, index)
        return words.count(self.hand(index), "card") if self.hands else ""

    def score(self, result: Result) -> Scored:
        if not self.rules.own_contracts:
            self.require_parts(result, ["scores"], Rule.ROUNDS)
        scored = super().score(result)
        if not scored.decided:
            require_sum(scored.scores, self.round_sum, Deal(self, Rule.ROUNDS))
        return scored

    def decision(self, result: Result) -> Scores:
        return AsGiven(key="decided").score(result, Deal(self, Rule.PENALTIES))

    def contracts_named(self, labels: Sequence[str]) -> list[str]:
        return super().contracts_named(labels) if len(self.contracts) > 1 else []

    def result_giving(self, scores: Mapping[Seat, Score], labels: Sequence[str]) -> Result:
        return super().result_giving(scores, labels if self.rules.own_contracts else ())

    def penalty_amount(self, amount: object) -> Score:
        return values.exact(amount, "A penalty", LARGEST_SCORE, Rule.PENALTIES)

    def settle(self) -> None:
        self.over |= self.reached(self.rules.target) or self.rounds == self.length

    def as_data(self) -> dict[str, Any]:
        return super().as_data() | {"target": self.rules.target, "roundSum": self.rules.round_sum}

    def upcoming(self) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        if dealer := self.dealer(self.rounds):
            facts["dealer"] = self.names[dealer]
        if self.rules.own_contracts:
            facts["contract"] = (due := self.due(self.rounds)) and due.key
        if self.hands:
            facts["hand_size"] = self.hand(self.rounds)
        return facts

    def prompts(self) -> list[Prompt]:
        """Where every round is asked for alike, the next one stands for them all."""
        return super().prompts() if len(self.contracts) > 1 or self.hands else [self.prompt()]

    def _prompt(self, index: int) -> Prompt:
        """A plain pad's scores are the table's decision already."""
        prompt = super()._prompt(index)
        return prompt if self.rules.own_contracts else replace(prompt, ways=prompt.ways[:1])
