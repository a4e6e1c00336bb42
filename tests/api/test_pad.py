import pytest

from tests.support.api import points

TWO = ["Ana", "Bo"]


def test_decimals_are_summed_exactly(api):
    match = api.start("pad", TWO, title="Rummy")
    match.play(scores={"Ana": 0.1, "Bo": 0.3})
    sheet = match.play(scores={"Ana": 0.2, "Bo": 0})
    assert (sheet["totals"], sheet["places"]) == ({"Ana": 0.3, "Bo": 0.3}, {"Ana": 1, "Bo": 1})
    assert match.penalise("Bo", -0.25)["totals"]["Bo"] == 0.05


@pytest.mark.parametrize(
    "scores",
    [{"Ana": 26}, {"Ana": 20, "Bo": 5}, {"Ana": 25.999, "Bo": 0.001}, {"Ana": 25, "Bo": True}],
)
def test_rounds_that_are_refused(api, scores):
    match = api.start("pad", TWO, title="Hearts", round_sum=26)
    assert match.play(scores=scores, expect=422)["rule"] == "pad-rounds"


@pytest.mark.parametrize("ending", [{"target": 20}, {"rounds": 2}])
def test_a_pad_can_end_by_itself(api, ending):
    match = api.start("pad", TWO, title="Hearts", wins="low", **ending)
    assert not match.play(scores={"Ana": 10, "Bo": 0})["finished"]
    sheet = match.play(scores={"Ana": 10, "Bo": 0})
    assert (sheet["finished"], sheet["places"]) == (True, {"Bo": 1, "Ana": 2})


def test_each_title_is_a_game_with_its_own_standings(api):
    api.post("/matches", {"game": "pad", "players": TWO}, expect=422)
    for title, ana in [("Rummy", 1), ("rummy", 1), ("Skat", -1)]:
        api.start("pad", TWO, "2026-03-01", title=title, rounds=1).play(
            scores={"Ana": ana, "Bo": 0}
        )
    assert points(api, "game=RUMMY") == {"Ana": 2, "Bo": 0}
    assert points(api, "game=pad") == {"Ana": 2, "Bo": 1}
    terms = {"name": "S", "from": "2026-01-01", "to": "2026-12-31", "weights": {"Skat": 5}}
    assert points(api, f"season={api.post('/seasons', terms, 201)['id']}") == {"Bo": 5, "Ana": 2}


def test_someone_who_never_played_has_no_place(api):
    match = api.start("pad", [*TWO, "Cy"], title="Golf", wins="low")
    match.seat(TWO)
    assert match.play(scores={"Ana": 10, "Bo": 5})["places"] == {"Bo": 1, "Ana": 2, "Cy": None}
