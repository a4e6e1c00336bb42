"""Lora's own figures."""

from collections import Counter

from tracker.rules.figures import Counts, Figure, Figures, counted, ratio, summed
from tracker.rules.lora.house import TITLES
from tracker.rules.results import Seat
from tracker.rules.sheet import Sheet

FULL_LENGTH = 28
CONTRACT_TITLED = {title: contract for contract, title in TITLES.items()}


def _of(sheet: Sheet, seat: Seat) -> Counts:
    counts = Counter(sweeps=0)
    for line in sheet.rounds:
        contract = CONTRACT_TITLED[line.scored.title]
        counts[contract] += int(line.scored.scores[seat])
        counts[f"{contract} rounds"] += 1
        counts["sweeps"] += line.step.body["result"].get("hearts", {}).get(seat) == 8
    # A short game's total says nothing beside a full one's.
    if seat in sheet.totals and (sheet.table is None or len(sheet.rounds) == FULL_LENGTH):
        total = round(sheet.totals[seat])
        return {**counts, "full": 1, "total": total, "best": total}
    return dict(counts)


def _add(earlier: Counts, later: Counts) -> Counts:
    bests = [counts["best"] for counts in (earlier, later) if "best" in counts]
    return summed(earlier, later) | ({"best": min(bests)} if bests else {})


FIGURES = Figures(
    _of,
    (
        Figure("Average", "Average total of a full 28-round match.", ratio("total", "full")),
        Figure("Best", "Lowest total of a full 28-round match.", counted("best")),
        Figure("Sweeps", "Times they took all eight hearts.", counted("sweeps")),
        *(
            Figure(title, "Average score in that contract.", ratio(contract, f"{contract} rounds"))
            for contract, title in TITLES.items()
        ),
    ),
    _add,
)
