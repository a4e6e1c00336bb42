"""Scoring a match of Lora."""

from collections.abc import Mapping, Sequence
from typing import Any

from tracker.rules import values, words
from tracker.rules.errors import Illegal
from tracker.rules.house import POINTS
from tracker.rules.lora.contracts import CONTRACTS
from tracker.rules.lora.house import TITLES, LoraRules
from tracker.rules.lora.sections import Rule
from tracker.rules.prompts import Amounts, Choose, Prompt, Question, Way, Words
from tracker.rules.results import Result, Seat
from tracker.rules.table import Scored, Table
from tracker.rules.values import Score

DECIDED = "By the table's decision: "


class LoraTable(Table[LoraRules]):
    dealt: tuple[str, ...] = ()  # The contracts that the present dealer has had.

    @property
    def length(self) -> int:
        return self.rules.dealers * len(self.rules.contracts)

    def score(self, result: Result) -> Scored:
        name, dealer = self._contract_of(result), self._dealer(self.rounds)
        contract, note = CONTRACTS[name], ""
        result = {key: value for key, value in result.items() if key != "contract"}
        if "decided" in result:
            self.require_parts(result, ["decided", "reason"], Rule.PENALTIES)
            scores = self.counts(result["decided"], self.seating, "points", Rule.PENALTIES, -POINTS)
            note = DECIDED + values.text(result["reason"], "The reason")
        elif set(result) == set(contract.parts):
            scores = contract.score(self, result, self.beside(dealer, 1))
        else:
            wanted = words.join(f"“{part}”" for part in contract.parts)
            message = (
                f"This round is {TITLES[name]}, and that is not its result. It needs {wanted}."
            )
            raise Illegal(message, contract.rule)
        self.dealt = (*self.dealt, name) if len(self.dealt) + 1 < len(self.rules.contracts) else ()
        return Scored(scores, TITLES[name], self._band(dealer), note)

    def in_full(self, result: Result) -> Result:
        return {"contract": self._due(self.rounds), **result}

    def result_giving(self, scores: Mapping[Seat, Score], labels: Sequence[str]) -> Result:
        written = {label.casefold() for label in labels}
        said = [key for key, title in TITLES.items() if written & {key, title.casefold()}]
        name = self._contract_of({"contract": said[0]} if said else {})
        result = CONTRACTS[name].result_giving(self.rules, scores)
        if reasons := [
            label.removeprefix(DECIDED) for label in labels if label.startswith(DECIDED)
        ]:
            points = {seat: values.plain(score) for seat, score in scores.items()}
            result = {"decided": points, "reason": values.text(reasons[0], "The reason")}
        if result is None:
            listed = ", ".join(map(words.number, scores.values()))
            raise Illegal(f"{TITLES[name]} cannot score {listed}.", CONTRACTS[name].rule)
        return result if self._due(self.rounds) else {"contract": name, **result}

    def _contract_of(self, result: Result) -> str:
        due = self._due(self.rounds)
        name: str | None = result.get("contract", due)
        if name is None:
            raise Illegal("The dealer chooses: say which contract was played.", Rule.CONTRACTS)
        values.one_of(name, "The contract", self.rules.contracts, Rule.CONTRACTS)
        if due and name != due:
            raise Illegal(f"{TITLES[due]} is due, not {TITLES[name]}.", Rule.CONTRACTS)
        if name in self.dealt:
            dealer = self.names[self._dealer(self.rounds)]
            raise Illegal(f"{dealer} has already dealt {TITLES[name]}.", Rule.CONTRACTS)
        return name

    def _dealer(self, index: int) -> Seat:
        return self.seating[index // len(self.rules.contracts)]

    def _due(self, index: int) -> str | None:
        contracts = self.rules.contracts
        return contracts[index % len(contracts)] if self.rules.order == "fixed" else None

    def _band(self, dealer: Seat) -> str:
        return f"{self.names[dealer]} deals"

    def upcoming(self) -> dict[str, Any]:
        dealer = self._dealer(self.rounds)
        return {
            "dealer": self.names[dealer],
            "leader": self.names[self.beside(dealer, 1)],
            "contract": self._due(self.rounds),
        }

    def prompt(self) -> Prompt:
        return self._prompt(self.rounds)

    def prompts(self) -> list[Prompt]:
        return [self._prompt(index) for index in range(self.rounds, self.length)]

    def _prompt(self, index: int) -> Prompt:
        dealer, due = self._dealer(index), self._due(index)
        had = self.dealt if dealer == self._dealer(self.rounds) else ()
        open_contracts = [due] if due else [c for c in self.rules.contracts if c not in had]
        ways = [
            Way(
                name,
                TITLES[name],
                CONTRACTS[name].questions(self.seating, self.beside(dealer, 1)),
                aim=CONTRACTS[name].aim(self.rules),
                # A fixed order names no contract, so that a missed round can be slipped in.
                given=() if due else (("contract", name),),
            )
            for name in open_contracts
        ]
        decision: list[Question] = [
            Amounts("decided", "Points, as the table decided", self.seating, negative=True),
            Words("reason", "Why", "Revoke found late"),
        ]
        if not due:
            choices = tuple((name, TITLES[name]) for name in open_contracts)
            decision.append(Choose("contract", "Contract", choices))
        return Prompt(
            index + 1,
            (*ways, Way("decided", "Broken round", tuple(decision))),
            title=TITLES[due] if due else "Dealer's choice",
            band=self._band(dealer),
            roles=self.dealing_roles(dealer),
            choice="" if due else "Which contract?",
            rule=CONTRACTS[due].rule if due else Rule.CONTRACTS,
        )
