import pytest
from playwright.sync_api import expect

from tests.support.api import by_player
from tests.support.server import Server


@pytest.fixture
def server(browser, tmp_path):
    """A server of each test's own, since these tests stop it."""
    with Server(tmp_path) as server:
        yield server


def enter(phone, number, *labels):
    phone.sees(f"Round {number}", ".brief h2")
    phone.enter(*labels, "Save")


def test_a_whole_lora_match_waits_on_the_phone_and_survives_closing_the_tab(server, api, phone):
    match = api.start("lora")
    phone.open(match.url)
    server.kill()
    for number in range(1, 29):
        labels = [(8,), (0, 8), (4,), (1, 7), ("Bo",), ("Ana",), (0, 1, 2, 3)][(number - 1) % 7]
        if labels == ("Ana",):
            phone.sees("King and last", ".brief h2")
            phone.tap("Di", within="fieldset:has([name=last])")
        enter(phone, number, *labels)
    phone.sees("28 rounds waiting")
    phone.sees("Every round is entered")
    expect(phone.page.locator(".unsent")).to_have_count(28)
    copied = phone.page.locator(".waiting textarea").input_value().splitlines()
    assert copied[0] == "Round 1. Minimum; Tricks taken — Ana 8, Bo 0, Cy 0, Di 0"

    phone.page.close()
    server.start()
    phone.new_tab()
    phone.open(match.url).sees("Cy wins")
    assert match.sheet["totals"] == by_player(52, 32, 8, 28)


def test_a_refused_round_is_shown_for_mending_with_those_after_it_kept(api, phone):
    match = api.start("lodam", lives=1)
    phone.open(match.url).context.set_offline(True)
    for number, loser in enumerate(["Ana", "Ana", "Cy"], 1):
        enter(phone, number, loser)
    phone.sees("3 rounds waiting")
    phone.context.set_offline(False)
    phone.sees("Ana is not in this round")
    phone.sees("2 rounds waiting")
    enter(phone, 2, "Bo")
    phone.sees("Di wins")


def test_with_no_signal_the_page_stays_open_and_an_undone_round_can_be_put_back(api, phone):
    match = api.start("lora")
    match.play(tricks=by_player(2, 2, 2, 2))
    phone.open(match.url).context.set_offline(True)
    phone.sees("Out of touch")
    phone.tap("Rules", "Undo")
    enter(phone, 2, 8)
    match.undo(1)
    phone.context.set_offline(False)
    phone.sees("Mine is round 1 (Minimum)")
    phone.tap("Enter round 1 first")
    enter(phone, 1, 0, 8)
    phone.sees("Round 3")
    phone.has_sent_all()
    assert match.sheet["totals"] == by_player(-8, 8, 0, 0)


def test_waiting_rounds_outlast_a_server_error_a_lapsed_token_and_a_new_link(api, new_phone):
    match, organiser, scorer = api.start("nlk"), new_phone(), new_phone("scorer")
    scorer.open(match.url)
    scorer.page.route(f"**{match.url}", lambda route: route.fulfill(status=500, body="Oops"))
    enter(scorer, 1, "Ana")
    scorer.sees("1 round waiting")

    organiser.tap("Invite", "Scorer", "Replace this link", "Replace the scorer's link")
    organiser.sees("link is new")
    link = organiser.page.get_by_label("The scorer's link", exact=True).input_value()
    scorer.page.unroute_all()
    scorer.sees("link no longer works")
    enter(scorer, 2, "Bo")
    scorer.context.clear_cookies()
    scorer.open(match.url).sees("2 NLK rounds waiting")
    scorer.open(link).has_sent_all()
    assert match.sheet["totals"] == by_player(1, 1, 0, 0)


def test_in_a_secure_context_the_app_installs_and_reopens_offline(server, api, new_phone):
    match, phone = api.start("nlk"), new_phone(host="127.0.0.1")
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Kibitzer")
    phone.open(match.url)
    enter(phone, 1, "Ana")
    phone.sees("Round 2")
    phone.has_sent_all()
    phone.page.close()

    server.kill()
    phone.new_tab()
    phone.open("/")
    enter(phone, 2, "Bo")
    phone.sees("1 round waiting")
    server.start()
    phone.has_sent_all()
    assert match.sheet["totals"] == by_player(1, 1, 0, 0)
