"""Reading Kibitzer's own export. Nothing in the file is trusted, and every match is replayed."""

from collections.abc import Callable, Mapping
from typing import Any

from tracker.exchange import export
from tracker.exchange.logs import moment, read_log, written_rules
from tracker.exchange.reading import Reading
from tracker.rules import values
from tracker.rules.errors import Invalid, Refusal
from tracker.rules.figures import Figures
from tracker.rules.registry import game_named
from tracker.rules.sheet import replay
from tracker.store import rulings, seasons
from tracker.store.bulk import Incoming
from tracker.store.house_rules import game_behind
from tracker.store.ledger import MOST_SEATS

LARGEST = 2**31 - 1
# How a document of the wrong shape fails, wherever in it that is.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)

Json = Mapping[str, Any]


def read(document: Json, reading: Reading) -> None:
    if not isinstance(document.get("version"), int | float):
        raise Invalid("The export is damaged: its “version” is not a number.")
    if document["version"] not in range(1, export.VERSION + 1):
        raise Invalid("This export is from a newer Kibitzer. Upgrade, then import it.")
    reading.notes.append("A Kibitzer export.")
    extras = reading.extras
    extras.players = _each(document, "players", _player)
    reading.matches = _each(document, "matches", _match)
    extras.rules = _each(document, "house_rules", _rules)
    extras.rulings = _each(document, "rulings", _ruling)
    extras.proposals = _each({"proposals": [], **document}, "proposals", _proposal)
    extras.seasons = _each(document, "seasons", _season)


def _each(document: Json, part: str, read_one: Callable[[Json], Any]) -> list[Any]:
    found = []
    for number, item in enumerate(values.listed(document.get(part), f"“{part}”"), 1):
        try:
            found.append(read_one(item))
        except (Refusal, *MISSHAPEN) as error:
            why = error.message if isinstance(error, Refusal) else "Part of it is missing or wrong."
            raise Invalid(f"The export is damaged at number {number} of “{part}”. {why}") from None
    return found


def _maybe(value: Any, check: Callable[..., Any], *arguments: Any) -> Any:
    return None if value is None else check(value, *arguments)


def _player(raw: Json) -> dict[str, Any]:
    flags = {name: values.flag(raw[name], f"“{name}”") for name in ("guest", "retired")}
    return {"name": values.name(raw["name"]), **flags}


def _match(raw: Json) -> Incoming:
    game = game_named(raw["game"])
    names = [_maybe(name, values.name) for name in values.listed(raw["seats"], "The seats")]
    keys = [values.name_key(name) for name in names if name]
    if len(names) > MOST_SEATS or len(set(keys)) < len(keys):
        raise Invalid("It has too many seats, or one player in two.")
    seats = {str(number): name or "a guest" for number, name in enumerate(names, 1)}
    entries, timeline = read_log(raw["log"], game, seats)
    sheet, origin = replay(game, timeline, seats), values.token(raw["origin"], "Its origin")
    match = Incoming.of(sheet, values.day(raw["played_on"]), names, entries, origin)
    authors = {seq: by for seq, entry in enumerate(raw["log"], 1) if (by := _author(entry))}
    return match._replace(deleted=values.flag(raw["deleted"], "“deleted”"), authors=authors)


def _author(raw: Json) -> str | None:
    return None if raw.get("by") is None else values.name(raw["by"])


def _rules(raw: Json) -> dict[str, Any]:
    game = game_behind(raw["game"])
    rules = game.rules().with_changes(raw["rules"])
    return {
        "game_key": values.one_of(raw["game"], "Its game", [game.key_of(rules)]),
        "version": values.whole(raw["version"], "Its version", 1, LARGEST),
        "rules": rules.as_json(),
        "written": written_rules(raw["written"], game),
        "settled": [
            values.one_of(key, "A settled rule", rules.options()) for key in raw["settled"]
        ],
        "reason": values.remark(raw["reason"], "Its reason"),
        "at": moment(raw["at"]),
        "by": _author(raw),
    }


def _ruling(raw: Json) -> dict[str, Any]:
    cited = ("entry", "penalty_entry", "promoted_to")
    return {
        **rulings.checked(raw["game"], raw),
        **{name: _maybe(raw[name], values.whole, f"“{name}”", 0, LARGEST) for name in cited},
        "client_id": values.token(raw["id"], "Its id"),
        "game_key": values.token(raw["game"], "Its game"),
        "match": _maybe(raw["match"], values.token, "Its match"),
        "at": moment(raw["at"]),
        "changes": [
            {
                "number": number,
                "what": values.text(change["what"], "A change", rulings.VERDICT_LENGTH),
                "at": moment(change["at"]),
                "by": _author(change),
            }
            for number, change in enumerate(raw.get("changes", ()), 1)
        ],
    }


def _proposal(raw: Json) -> dict[str, Any]:
    """Its changes are judged whenever it is shown, since later rules can overtake them."""
    return {
        "client_id": values.token(raw["id"], "Its id"),
        "game_key": values.token(raw["game"], "Its game"),
        "version": values.whole(raw["version"], "Its version", 0, LARGEST),
        "changes": values.mapping(raw["changes"], "Its changes"),
        "written": written_rules(raw["written"], game_behind(raw["game"])),
        "reason": values.remark(raw["reason"], "Its reason"),
        "closed": values.flag(raw["closed"], "“closed”"),
        "adopted_as": _maybe(raw["adopted_as"], values.whole, "“adopted_as”", 1, LARGEST),
        "ruling": _maybe(raw["ruling"], values.token, "Its ruling"),
        "votes": {values.name(n): values.flag(vote, "A vote") for n, vote in raw["votes"].items()},
        "at": moment(raw["at"]),
        "by": _author(raw),
    }


def _season(raw: Json) -> dict[str, Any]:
    return seasons.checked(raw) | {"closed": _maybe(raw["closed"], _closed)}


def _closed(raw: Json) -> dict[str, Any]:
    """Its players go by ids of its own or, in the first version of the export, by name."""
    results = [_result(result) for result in values.listed(raw["results"], "Its results")]
    champions = values.listed(raw.get("champion_ids", raw["champions"]), "Champions")
    cited = [*(one["player"] for result in results for one in result["finishes"]), *champions]
    if "players" in raw:
        listed = {
            one["id"]: (one["name"], values.flag(one["merged"], "“merged”"))
            for one in raw["players"]
        }
    else:
        listed = {name: (name, False) for name in cited if name is not None}
    if not {*cited} - {None} <= listed.keys() or None in champions:
        raise Invalid("It refers to a player whom it does not list.")
    people = {key: (values.name(name), merged) for key, (name, merged) in listed.items()}
    return {"at": moment(raw["at"]), "players": people, "champions": champions, "results": results}


def _result(raw: Json) -> dict[str, Any]:
    """As a closed season keeps it, but with the file's own keys for its match and players."""
    key = values.token(raw["game"], "A game")
    figures, teams = game_behind(key).figures, raw.get("teams") or [None] * len(raw["places"])
    ids = raw.get("ids") or [name for name, *_ in raw["places"]]
    return {
        "played_on": values.day(raw["played_on"]).isoformat(),
        "match_id": _maybe(raw["match"], values.token, "A match"),
        "game_key": key,
        "finishes": [_finish(*one, figures) for one in zip(ids, raw["places"], teams, strict=True)],
    }


def _finish(player: object, placed: Any, team: object, figures: Figures | None) -> dict[str, Any]:
    _, place, counts = placed
    for count in ({} if counts is None else counts).values():
        values.whole(count, "A figure", -(10**13), 10**13)
    if figures and counts:  # These fail if a count that they need is missing.
        _ = [figure.value(figures.add(counts, counts)) for figure in figures.shown]
    return {
        "player": player,
        "place": values.whole(place, "A place", 1, MOST_SEATS),
        "figures": counts,
        "team": _maybe(team, values.whole, "A team", 1, LARGEST),
    }
