"""The preview page, without scripts."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from tests.support.api import DATA, lodam_ending
from tests.support.routes import HOSTILE

WIDE = b"date,game,Anna,Bob,Pot\n2026-01-01,Skat,1,2,9"


@pytest.fixture
def upload(organiser):
    def upload(data):
        organiser.open("/").follow("More").follow("Import")
        return organiser.press("Preview", file=[(BytesIO(data), "old.csv")])

    return upload


def roles(page):
    return [shown["value"].partition(":")[0] for shown in page.page.select("[name=shown]")]


def choose(page, role, **fields):
    """Sets one column's menu, and leaves the others as they are."""
    menus = page.form("Preview again")[2].getlist("column")
    menus[int(role.partition("#")[2]) - 1] = role
    return page.press("Preview again", column=menus, **fields)


def test_leaving_the_menus_alone_does_not_silence_a_doubt(upload):
    page = upload((DATA / "imports" / "rank-is-a-seat.csv").read_bytes())
    assert "may be a seat" in page.press("Preview again", game="Catan").refusal
    assert roles(page) == ["date", "player", "place", "score"]
    assert choose(page, "ignore:#3").all("#matches b") == ["★ Jon", "★ Ivy"]


def test_a_role_moves_to_the_column_that_was_last_given_it(upload):
    page = upload((DATA / "imports" / "money.csv").read_bytes())
    choose(page, "score:#5", game="Poker")
    assert roles(choose(page, "score:#3")) == ["player", "date", "score", "ignore", "ignore"]


def test_one_more_player_joins_those_on_show(upload):
    page = upload(b"date,game,Ana,Bo,Pos\n2026-01-01,Skat,1,2,3")
    assert roles(page)[2:] == ["score", "score", "ignore"]
    assert choose(page, "score:#5").all("#matches b") == ["★ Pos"]
    assert roles(choose(page, "ignore:#3"))[2:] == ["ignore", "score", "score"]


def test_a_file_without_a_header_lands_on_the_same_page(api, upload):
    page = upload((DATA / "imports" / "no-header.csv").read_bytes())
    page.press("Preview again", header="0", game="Rummy")
    for role in ("date:#1", "player:#2", "score:#3"):
        choose(page, role)
    page.press("Import")
    assert api.results("totals") == [{"Ivy": 12, "Jon": 7}]


@pytest.mark.parametrize("slip", [{"same:Bob": "Ana"}, {"encoding": "x"}, {"header": "9"}])
def test_choices_survive_a_refusal_and_a_reload(api, upload, slip):
    lodam_ending(api, ["Ana", "Bo", "Cy"])
    page = choose(upload(WIDE + b"\n\xe9"), "ignore:#5")
    page.press("Import", {"same:Anna": "Ana", "same:Bob": "Bo"} | slip)
    assert (page.status, page.all(".flash")) == (422, ["Nothing was imported."])
    mended = dict.fromkeys(slip, "Bo" if "same:Bob" in slip else "")
    page.open(page.url).press("Preview again", mended).press("Import")
    assert api.results("totals")[0] == {"Ana": 1, "Bo": 2}


def test_import_sent_twice_or_gone_back_to(app, api, organiser, upload):
    assert upload(WIDE).url == upload(WIDE).url
    address, _, data = organiser.form("Import")
    cookies = "; ".join(f"{one.key}={one.value}" for one in organiser.client._cookies.values())

    def send(_):
        client = app.test_client(use_cookies=False)
        return client.post(address, data=data, headers={"Cookie": cookies}).location

    with ThreadPoolExecutor() as pool:
        assert {to.rpartition("/")[2] for to in pool.map(send, range(2))} == {"files"}
    assert organiser.open(address).all(".flash") == ["old.csv has been imported."]
    assert len(api.results("id")) == len(organiser.page.select("form[action*=undo]")) == 1


def test_a_files_text_stays_text(upload):
    cell = '"' + HOSTILE.replace('"', '""') + '"'
    page = upload(f"date,game,{cell},B,Winner\n2026-01-01,{cell},2,1,{cell}".encode())
    assert (page.page.select("#x"), page.all("#matches b")) == ([], [f"★ {HOSTILE}"])


def test_a_file_that_is_too_large_is_pointed_to_the_command(organiser):
    page = organiser.follow("More").follow("Import")
    page.open(page.url, "POST", data={"a": ""}, environ_overrides={"CONTENT_LENGTH": str(2**25)})
    [said] = page.all(".flash")
    assert ("too large" in said, "kibitzer import" in said) == (True, True)
