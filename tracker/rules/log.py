"""A match's append-only log, and the timeline that its entries add up to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, Self

from tracker.rules.results import Seat


class Kind(StrEnum):
    """What an entry records. `docs/architecture.md` lists each kind's body."""

    START = auto()
    OUTCOME = auto()  # A match known only by its result; it stands in place of START.
    ROUND = auto()
    PENALTY = auto()
    SEATING = auto()
    INSERTION = auto()
    CORRECTION = auto()
    REMOVAL = auto()
    UNDO = auto()
    REENTRY = auto()
    RULES = auto()
    FINISH = auto()
    REOPEN = auto()
    # These are for the history alone.
    DATE = auto()
    MEND = auto()
    DELETE = auto()
    RESTORE = auto()


class Entry(Protocol):
    @property
    def seq(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def body(self) -> Mapping[str, Any]: ...


class Step(NamedTuple):
    """A round, penalty or seat change, known for good by the entry that first recorded it."""

    seq: int
    kind: str
    body: Mapping[str, Any]


@dataclass
class Timeline:
    version: int = 0
    rules: Mapping[str, Any] = field(default_factory=dict)
    earlier_rules: list[Mapping[str, Any]] = field(default_factory=list)  # For undoing a change.
    house_version: int = 0  # Of the group's house rules, when the match began.
    written: Sequence[Mapping[str, str]] = ()
    seating: list[Seat] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    aside: list[Step] = field(default_factory=list)  # Waiting to be entered again.
    outcome: Mapping[str, Any] | None = None
    ended: bool = False  # By the table, as opposed to by the rules.
    counts: bool = True

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        timeline = cls()
        for entry in entries:
            timeline.apply(entry)
        return timeline

    @property
    def rounds(self) -> list[Step]:
        return [step for step in self.steps if step.kind == Kind.ROUND]

    def find(self, seq: int) -> Step | None:
        return next((step for step in self.steps + self.aside if step.seq == seq), None)

    def position(self, seq: int) -> int:
        return [step.seq for step in self.steps].index(seq)

    def apply(self, entry: Entry) -> None:
        self.version, kind, body = entry.seq, entry.kind, entry.body
        match kind:
            case Kind.ROUND | Kind.PENALTY | Kind.SEATING:
                self.steps.append(Step(entry.seq, kind, body))
            case Kind.START | Kind.OUTCOME:
                self.rules, self.seating = body["rules"], body["seating"]
                self.outcome = body if kind == Kind.OUTCOME else None
                self.house_version, self.written = body.get("house", 0), body.get("written", ())
            case Kind.RULES:
                kept = [*self.earlier_rules, self.rules]
                self.earlier_rules = kept[:-2] if body.get("undo") else kept
                self.rules = body["rules"]
            case Kind.FINISH:
                self.ended, self.counts = True, body["counts"]
            case Kind.REOPEN:
                self.ended, self.counts = False, True
            case _:
                self._mend(entry)
        if "aside" in body:
            self.set_aside(body["aside"])

    def set_aside(self, seqs: Iterable[int]) -> None:
        """Move steps off the sheet. The match then has rounds to enter, so it is open again."""
        self.aside = self._take(seqs) + self.aside
        self.ended, self.counts = False, True

    def _mend(self, entry: Entry) -> None:
        body = entry.body
        match entry.kind:
            case Kind.INSERTION:
                self.steps.insert(self.position(body["before"]), Step(entry.seq, Kind.ROUND, body))
            case Kind.CORRECTION:
                self.steps[self.position(body["entry"])] = Step(body["entry"], Kind.ROUND, body)
            case Kind.REENTRY:
                self.steps += self._take([body["entry"]])
            case Kind.REMOVAL | Kind.UNDO:
                self._take(body["entries"])
                if entry.kind == Kind.UNDO or not (self.rounds or self.outcome):
                    self.ended, self.counts = False, True

    def _take(self, seqs: Iterable[int]) -> list[Step]:
        wanted = set(seqs)
        taken = [step for step in self.steps + self.aside if step.seq in wanted]
        self.steps = [step for step in self.steps if step.seq not in wanted]
        self.aside = [step for step in self.aside if step.seq not in wanted]
        return taken
