"""A misspelt field is refused by name. Ignoring it would leave a default in force."""

import pytest

from tests.support.api import FOUR

SEASON = {"name": "Spring", "from": "2026-03-01", "to": "2026-05-31"}
BODIES = [
    ("POST", "/groups", {"name": "Friday"}),
    ("POST", "/matches", {"game": "nlk", "players": FOUR}),
    ("POST", "MATCH/rounds", {"id": "r", "number": 2, "result": {"loser": "Bo"}}),
    ("PUT", "MATCH/rounds/1", {"version": 2, "result": {"loser": "Bo"}}),
    ("POST", "MATCH/seats", {"players": [*FOUR, "Ed"]}),
    ("POST", "MATCH/penalties", {"id": "p", "player": "Bo", "amount": 1, "reason": "Revoke"}),
    ("POST", "MATCH/finish", {}),
    ("PUT", "/rules/nlk", {"rules": {"wrap": True}}),
    ("POST", "/referee/nlk/beat", {"card": "AH", "on": "KH", "trump": "S"}),
    ("POST", "/seasons", SEASON),
    ("POST", "/draws", {"game": "nlk", "players": FOUR, "rounds": 1}),
]


def test_an_unknown_field_is_refused_and_nothing_changes(api):
    match = api.start("nlk")
    match.play(loser="Ana")
    before = api.get("/export")
    for method, path, body in BODIES:
        path = path.replace("MATCH", match.url)
        error = api.call(method, path, body | {"playedon": "2026-03-14"}, expect=422)
        assert "“playedon”" in error["message"], path
        error = api.call(method, f"{path}?playedon=2026-03-14", body, expect=422)
        assert "“playedon”" in error["message"], path
    after = api.get("/export")
    assert [after[part] for part in ("matches", "seasons", "players")] == [
        before[part] for part in ("matches", "seasons", "players")
    ]


def test_the_refusal_lists_the_fields_that_there_are(api):
    body = {"game": "nlk", "players": FOUR, "playedon": "2026-03-14"}
    assert "“played_on”" in api.post("/matches", body, expect=422)["message"]


@pytest.mark.parametrize("path", ["/standings?seson=1", "/matches?seson=1", "/rules/lora?seson=1"])
def test_a_misspelt_filter_does_not_give_everything(api, path):
    assert "“seson”" in api.get(path, expect=422)["message"]


def test_a_value_of_the_wrong_type_names_its_field(api):
    error = api.post("/seasons", SEASON | {"min_matches": "3"}, expect=422)
    assert error["message"].startswith("“min_matches”")
