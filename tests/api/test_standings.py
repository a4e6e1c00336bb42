import pytest

from tests.support.api import FOUR, lodam_ending, points

THREE = FOUR[:3]
MARCH = {"name": "March", "from": "2026-03-01", "to": "2026-03-31"}


def test_a_new_group_has_standings_after_its_first_match(api):
    assert api.get("/standings") == {"rows": []}
    lodam_ending(api, THREE)
    first = api.get("/standings")["rows"][0]
    assert first.pop("rating") > 0
    assert first == {
        "player": "Ana",
        "place": 1,
        "matches": 1,
        "wins": 1,
        "points": 2,
        "percent": 100,
        "provisional": True,
    }


def test_a_season_includes_both_its_ends(api):
    for day in ("2026-02-28", "2026-03-01", "2026-03-31", "2026-04-01"):
        lodam_ending(api, THREE, day)
    season = api.post("/seasons", MARCH | {"weights": {"lodam": 1.5}}, expect=201)["id"]
    assert points(api, f"season={season}") == {"Ana": 6, "Bo": 3, "Cy": 0}
    assert len(api.get(f"/matches?season={season}")["matches"]) == 2
    assert points(api, f"season={season}&game=lora") == {}
    api.get("/standings?season=999", expect=404)


def test_only_finished_matches_that_count_and_only_players_with_a_place(api):
    api.start("nlk").play(loser="Ana")
    lodam_ending(api, THREE).finish(counts=False)
    match = api.start("nlk")
    for _ in range(2):
        match.play(loser="Di")
    match.seat([*FOUR, "Eve"])
    match.play(loser="Di")
    match.finish()
    assert points(api) == {"Ana": 2, "Bo": 2, "Cy": 2, "Di": 0}


def test_the_cached_table_is_always_the_one_worked_out_afresh(app, api):
    first = lodam_ending(api, THREE, "2026-03-05")
    for change in (
        lambda: lodam_ending(api, THREE[::-1], "2026-03-06"),
        lambda: lodam_ending(api, FOUR, "2026-03-01"),
        lambda: first.correct(2, lost=["Ana"]),
        lambda: first.undo(2),
        lambda: first.play(lost=["Bo"]),
    ):
        before = api.get("/standings")
        change()
        cached = api.get("/standings")
        app.extensions["tallies"].clear()
        assert before != cached == api.get("/standings")


@pytest.mark.parametrize(
    "change",
    [
        {"to": "2026-02-28"},
        {"name": " "},
        {"rank_by": "luck"},
        {"best_of": 0},
        {"min_matches": -1},
        {"weights": {"lora": -1}},
        {"weights": {"lora": True}},
    ],
)
def test_senseless_seasons(api, change):
    api.post("/seasons", MARCH | change, expect=422)
