"""The score sheet: a pure fold of a match's timeline through its game's table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from tracker.rules import results, words
from tracker.rules.errors import Illegal, Refusal
from tracker.rules.game import Game
from tracker.rules.house import HouseRules
from tracker.rules.log import Kind, Step, Timeline
from tracker.rules.results import Result, Seat
from tracker.rules.table import Scored, Table
from tracker.rules.values import Score


class Line(NamedTuple):
    """A step as it stands on the sheet."""

    step: Step
    number: int | None  # Penalties and seat changes take no round number.
    scored: Scored
    totals: Mapping[Seat, Score]


class StepFails(Illegal):
    """A step of a timeline that the rules refuse. `cause` is the table's own refusal."""

    def __init__(self, step: Step, table: Table[Any], cause: Refusal) -> None:
        what = {
            Kind.ROUND.value: f"Round {table.rounds + 1}",
            Kind.PENALTY.value: f"The penalty after round {table.rounds}",
            Kind.SEATING.value: f"The seat change after round {table.rounds}",
        }[step.kind]
        message = f"{what} would become impossible. {cause.message}"
        super().__init__(message, cause.rule or table.cite("SCORING"))
        self.step = step
        self.cause = cause


@dataclass(frozen=True)
class Sheet:
    game: Game
    rules: HouseRules
    names: Mapping[Seat, str]
    timeline: Timeline
    lines: Sequence[Line]
    seating: Sequence[Seat]
    totals: Mapping[Seat, Score]
    places: Mapping[Seat, int | None]  # Everyone on the sheet, in the order they sat down.
    finished: bool
    table: Table[Any] | None  # None for a match known only by its result.

    @property
    def title(self) -> str:
        return self.game.title_of(self.rules)

    @property
    def version(self) -> int:
        return self.timeline.version

    @property
    def lowest_wins(self) -> bool:
        return self.game.lowest_wins(self.rules)

    @property
    def rounds(self) -> list[Line]:
        return [line for line in self.lines if line.number]

    @property
    def standing(self) -> list[Seat]:
        """Seats from first place down, then those without a place."""
        return sorted(self.places, key=lambda seat: self.places[seat] or len(self.places) + 1)

    @property
    def leaders(self) -> list[Seat]:
        """Those in first place, provided that somebody is behind them."""
        first = [seat for seat, place in self.places.items() if place == 1]
        return first if any(place and place > 1 for place in self.places.values()) else []

    def before(self, seq: int) -> "Sheet":
        """The sheet as it stood just before a step."""
        steps = self.timeline.steps[: self.timeline.position(seq)]
        return replay(self.game, replace(self.timeline, steps=steps, ended=False), self.names)

    def describe(self, step: Step) -> str:
        body = step.body
        if step.kind == Kind.PENALTY:
            amount = words.signed(Decimal(str(body["amount"])))
            return f"Penalty: {self.names[body['seat']]} {amount} ({body['reason']})"
        if step.kind == Kind.SEATING:
            return f"Now playing: {', '.join(self.names[seat] for seat in body['seating'])}"
        return self.describe_result(body["result"])

    def describe_result(self, result: Result) -> str:
        return results.describe(result, self.game.parts, self.names)


def replay(game: Game, timeline: Timeline, names: Mapping[Seat, str]) -> Sheet:
    """Judge and score every step in turn. Raises `StepFails` at the first that cannot stand."""
    rules = game.rules().with_changes(timeline.rules)
    if outcome := timeline.outcome:
        totals = {seat: Decimal(total) for seat, total in outcome["totals"].items()}
        places = {seat: outcome["places"].get(seat) for seat in timeline.seating}
        return Sheet(game, rules, names, timeline, [], timeline.seating, totals, places, True, None)

    table = game.table(game, rules, timeline.seating, names)
    lines = []
    for step in timeline.steps:
        try:
            lines.append(_take_step(table, step))
        except Refusal as refusal:
            raise StepFails(step, table, refusal) from refusal
    placed = table.places()
    places = {seat: placed.get(seat) for seat in table.totals}
    finished = table.over or timeline.ended
    return Sheet(
        game, rules, names, timeline, lines, table.seating, table.totals, places, finished, table
    )


def _take_step(table: Table[Any], step: Step) -> Line:
    body = step.body
    if step.kind == Kind.ROUND:
        scored = table.play(body["result"])
        return Line(step, table.rounds, scored, dict(table.totals))
    scores = {}
    if step.kind == Kind.PENALTY:
        scores[body["seat"]] = table.penalise(body["seat"], body["amount"])
    elif not table.over:  # A correction can end the match before a seat change mattered.
        table.reseat(body["seating"])
    return Line(step, None, Scored(scores), dict(table.totals))
