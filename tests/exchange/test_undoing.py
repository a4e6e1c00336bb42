"""Undoing an import keeps what was touched since, removes the rest, and says which beforehand."""

import json

import pytest

from tests.support.api import Api, lodam_ending, new_group, sample
from tests.support.routes import furnish


def undo_page(organiser):
    return organiser.open("/").follow("More").follow("Import")


def names(api, part="players"):
    return [one["name"] for one in api.get("/export")[part]]


@pytest.fixture
def exported(app, visit):
    """Another group's export, with one of everything."""
    key = new_group(app.test_client(), "Others")["keys"]["organiser"]
    api = Api(app.test_client(), key)
    furnish(api, visit().open(f"/join/{key}"))
    return json.dumps(api.get("/export"))


def test_an_untouched_import_goes_whole(api, organiser, exported):
    before = api.get("/export")
    api.load(exported)
    assert undo_page(organiser).all(".going, .staying") == [
        "This takes out 3 matches; 1 ruling; 1 proposal; 3 versions of house rules; "
        "1 season: Ana; 4 players: Ana, Bo, Cy, Di.",
        "It keeps nothing from this file.",
    ]
    organiser.press("Undo")
    assert api.get("/export") == before


def test_a_changed_match_stays_with_its_players_and_a_deleted_one_goes(api, organiser):
    api.load("date,game,1st,2nd\n2026-01-01,Skat,A,B\n2026-01-02,Skat,B,C\n2026-01-03,Skat,C,D")
    changed, deleted, _ = api.results("url")
    organiser.open(f"{changed}/date").press("Change", played_on="2026-01-10")
    organiser.open(f"{deleted}/menu").press("Delete")
    assert undo_page(organiser).all(".going, .staying") == [
        "This takes out 2 matches; 2 players: C, D.",
        "It keeps 1 match; 2 players: A, B.",
    ]
    assert "Kept 1 match" in organiser.press("Undo").text
    assert (api.results("played_on"), names(api)) == (["2026-01-10"], ["A", "B"])


@pytest.mark.parametrize(("page", "button"), [("", "Save"), ("/close", "Close")])
def test_a_season_that_was_edited_or_closed_stays(api, group, organiser, exported, page, button):
    api.load(exported)
    organiser.open(f"/g/{group['id']}/seasons/2{page}").press(button)
    assert undo_page(organiser).all(".staying") == ["It keeps 1 season: Ana."]
    organiser.press("Undo")
    assert (names(api, "seasons"), names(api), api.results("id")) == (["Ana"], [], [])
    for address in ("seasons", "seasons/champions", "standings?season=2"):
        assert organiser.open(f"/g/{group['id']}/{address}").status == 200


def test_a_ruling_and_a_proposal_that_were_worked_on_stay(api, group, organiser, exported):
    api.load(exported)
    home = f"/g/{group['id']}"
    organiser.open(f"{home}/rulings/2/edit").press("Save", decision="Deal again")
    organiser.open(f"{home}/proposals/2").press("Drop")
    undo_page(organiser).press("Undo")
    left = api.get("/export")
    assert [len(left[part]) for part in ("rulings", "proposals", "matches")] == [1, 1, 1]
    for address in (f"{home}/rulings/2", f"{home}/proposals/2", *api.results("url")):
        assert organiser.open(address).status == 200


def test_players_whom_two_imports_share_go_with_the_last(api, organiser):
    lodam_ending(api, ["Ana", "Bo", "Cy"])
    before = api.get("/export")
    for day in (1, 2):
        api.load(f"date,game,1st,2nd\n2026-01-0{day},Skat,Ana,Eve")
    undo_page(organiser).page.select_one("main li").decompose()  # Leaving the earlier one.
    organiser.press("Undo")
    assert "Eve" in names(api)
    undo_page(organiser).press("Undo")
    assert api.get("/export") == before


def test_undo_sent_twice(api, organiser):
    api.load(sample("long.csv"))
    form = undo_page(organiser).form("Undo")
    for _ in range(2):
        assert organiser.send(*form).all(".flash") == ["The import has been undone."]


def test_an_undo_that_fails_does_not_claim_success(api, group, organiser):
    api.load(sample("long.csv"))
    _, method, data = undo_page(organiser).form("Undo")
    assert organiser.send(f"/g/{group['id']}/imports/99/undo", method, data).status == 404
    assert organiser.all(".flash") == []
