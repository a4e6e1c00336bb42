"""A sheet as the API gives it, with names in place of seats."""

from collections.abc import Mapping

from flask import url_for

from tracker.rules import results, values
from tracker.rules.log import Kind
from tracker.rules.sheet import Sheet
from tracker.store.ledger import Ledger
from tracker.web.api.base import Json


def summary(ledger: Ledger) -> Json:
    """Everything but the rounds."""
    match, sheet = ledger.match, ledger.sheet
    upcoming = None
    if sheet.table and not sheet.finished:
        upcoming = {"number": sheet.table.rounds + 1, **sheet.table.upcoming()}
    return {
        "id": match.id,
        "url": url_for("match.show", match_id=match.id),
        "game": match.game,
        "title": sheet.title,
        "played_on": match.played_on.isoformat(),
        "version": sheet.version,
        "finished": sheet.finished,
        "counts": sheet.timeline.counts,
        "players": [sheet.names[seat] for seat in sheet.seating],
        "rules": sheet.rules.as_json(),
        "penalties": _penalties(sheet),
        "totals": _by_name(sheet, sheet.totals),
        "places": {sheet.names[seat]: sheet.places[seat] for seat in sheet.standing},
        "next": upcoming,
    }


def whole(ledger: Ledger) -> Json:
    sheet = ledger.sheet
    name_of = sheet.names.__getitem__
    rounds = [
        {
            "number": line.number,
            "result": results.relabel(line.step.body["result"], sheet.game.parts, name_of),
            "scores": _by_name(sheet, line.scored.scores),
        }
        for line in sheet.rounds
    ]
    return summary(ledger) | {"rounds": rounds}


def _penalties(sheet: Sheet) -> list[Json]:
    penalties, after = [], 0
    for line in sheet.lines:
        after = line.number or after
        if line.step.kind == Kind.PENALTY:
            body = line.step.body
            penalties.append(
                {
                    "player": sheet.names[body["seat"]],
                    "amount": body["amount"],
                    "reason": body["reason"],
                    "after_round": after,
                }
            )
    return penalties


def _by_name(sheet: Sheet, scores: Mapping[results.Seat, values.Score]) -> Json:
    return {sheet.names[seat]: values.plain(score) for seat, score in scores.items()}
