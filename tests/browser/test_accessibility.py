"""Every page, in both themes, on the narrowest phone, and with its text doubled."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.api import FOUR, Api, by_player, sample
from tests.support.apps import open_app
from tests.support.phone import Phone
from tests.support.routes import furnish, routes
from tests.support.server import Server
from tests.support.visitor import Visitor

NAME = "Alexandria Featherstonehaugh"
TEN = [NAME, *(f"Player {number}" for number in range(9))]
NOT_PAGES = re.compile(
    r"api\.|static|offline\.|rounds\.|\w+\.watch|front\.(health|index)|files\.(ev|st|ma|sh)"
)


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """A server, its organiser's key, and an address for each page and each entry control."""
    folder = tmp_path_factory.mktemp("site")
    with open_app(folder) as app:
        key = Api(app.test_client()).post("/groups", {"name": NAME}, 201)["keys"]["organiser"]
        api, organiser = (
            Api(app.test_client(), key),
            Visitor(app.test_client()).open(f"/join/{key}"),
        )
        values = furnish(api, organiser, NAME)
        api.load(sample("long.csv"))
        # The three mounts of the rulebook share their templates.
        pages = [
            address
            for endpoint, method, address in routes(app, values)
            if method == "GET"
            and not NOT_PAGES.match(endpoint)
            and not endpoint.startswith("match_r")
        ]
        lowlife, lora = api.start("lowlife", TEN[:4]), api.start("lora")
        lowlife.play(order=TEN[:4])
        lora.play(tricks=by_player(2, 2, 2, 2))
    group = f"/g/{values['group_id']}"
    pages += [lowlife.url, lora.url, f"{lora.url}?way=decided", f"/matches/{values['finished_id']}"]
    pages += [f"{group}/standings?game=lora", f"{group}/rules/?q=tie", "/rules/lora/blank"]
    pages += [
        f"{lowlife.url}/rules/lowlife/referee?cards=7h7c&on=7d7s",
        "/rules/nlk/referee?card=x",
    ]
    with Server(folder) as server:
        api = Api(server, key)
        pages += [
            f"{api.start('lodam', TEN).url}?way=points",
            api.start("pad", TEN, title=NAME).url,
            *(api.take_down(key, TEN[:4]).url for key in ("hearts", "oh_hell", "barbu")),
            (teams := api.start_teams([TEN[:2], TEN[2:4]], rounds=1)).url,
            f"{teams.url}/tie",
            *(f"{group}/{page}" for page in ("start/pad", "result/pad", "house/pad/new-game")),
            *(f"{group}/house/{page}" for page in ("lora/contracts", "barbu/contracts")),
            f"{group}/house/oh_hell/contract?contract=oh_hell",
            f"{group}/house/barbu/name",
        ]
        teams.play(scores={TEN[0]: 1, TEN[2]: 1})
        yield server, key, pages


@pytest.fixture
def tour(browser, site):
    def tour(**options):
        server, key, pages = site
        phone = Phone(browser, server.port, **options).open(f"/join/{key}")
        for address in pages:
            phone.open(address).page.evaluate(
                "document.querySelectorAll('details').forEach((one) => (one.open = true))"
            )
            yield address, phone.page
        phone.context.close()
        assert phone.problems == []

    return tour


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(tour, theme):
    axe = Axe()
    found = [
        (address, violation["id"], violation["nodes"][0]["html"][:90])
        for address, page in tour(color_scheme=theme)
        for violation in axe.run(page).response["violations"]
    ]
    assert found == []


def test_nothing_scrolls_sideways_at_320_pixels_even_with_text_doubled(tour):
    width_at = """(size) => {
        document.documentElement.style.fontSize = size;
        return document.documentElement.scrollWidth;
    }"""
    too_wide = [
        (address, size)
        for address, page in tour(viewport={"width": 320, "height": 568}, is_mobile=False)
        for size in ("100%", "200%")
        if page.evaluate(width_at, size) > 320
    ]
    assert too_wide == []


def test_no_input_is_so_small_that_ios_would_zoom_in_on_it(tour):
    smallest = """() => Math.min(
        ...[...document.querySelectorAll("input, select, textarea")]
            .map((input) => parseFloat(getComputedStyle(input).fontSize))
    )"""
    assert [address for address, page in tour() if page.evaluate(smallest) < 16] == []


def test_a_round_can_be_entered_by_keyboard_and_focus_moves_on(api, phone):
    def press_on(label):
        for _ in range(60):
            phone.page.keyboard.press("Tab")
            if phone.page.evaluate("document.activeElement.innerText").strip() == label:
                return phone.page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {label}")

    match = api.start("lowlife")
    phone.open(match.url)
    for label in [*FOUR[:3], "Save"]:
        press_on(label)
    phone.sees("Round 2", ":focus")
    phone.sees("Round 1. From King down: Ana, Bo, Cy. Ana is ahead.", "[aria-live]")
