"""Several phones at one table."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import by_player


@pytest.fixture
def match(api):
    return api.start("lora")


def tricks(match):
    return [list(line["result"]["tricks"].values()) for line in match.sheet["rounds"]]


def test_whoever_scans_the_matchs_code_follows_it_without_reloading(match, phone, new_phone):
    link = phone.open(f"{match.url}/share").page.locator(".link").input_value()
    viewer, television = new_phone(None).open(link), new_phone("viewer").open(f"{match.url}/large")
    viewer.page.evaluate("window.neverReloaded = true")
    phone.open(match.url).enter(3, 2, 0, "Save")
    viewer.sees("Round 2", ".brief")
    television.sees("Round 2")
    assert viewer.page.evaluate("window.neverReloaded")
    expect(viewer.page.locator("[aria-live]")).to_have_text(
        "Round 1. Tricks: Ana 3, Bo 2, Cy 0, Di 3. Cy is ahead."
    )
    match.finish()
    viewer.sees("Cy wins")
    television.sees("Final result")


def test_a_half_entered_round_outlasts_an_update(match, phone):
    phone.open(match.url).enter(3, 2)
    match.penalise("Di", 5)
    phone.sees("Penalty: Di +5")
    phone.enter(1, "Save")
    phone.sees("Round 2")
    phone.has_sent_all()
    assert tricks(match) == [[3, 2, 1, 2]]


@pytest.mark.parametrize(
    ("last", "choice", "expected"),
    [
        (2, None, [[2, 2, 2, 2]]),
        (1, "Keep what is recorded", [[2, 2, 2, 2]]),
        (1, "Use mine instead", [[2, 2, 1, 3]]),
        (1, "Mine is round 2 (Maximum)", [[2, 2, 2, 2], [2, 2, 1, 3]]),
    ],
)
def test_two_phones_enter_the_same_round(match, phone, new_phone, last, choice, expected):
    phone.open(match.url).enter(2, 2)
    new_phone("scorer").open(match.url).enter(2, 2, 2, "Save")
    phone.sees("Another phone has moved the match on")
    phone.enter(last, "Save")
    if choice:
        phone.sees("Recorded: Tricks: Ana 2, Bo 2, Cy 2, Di 2")
        phone.sees("You entered: Tricks: Ana 2, Bo 2, Cy 1, Di 3")
        phone.tap(choice)
    phone.has_sent_all()
    phone.sees(f"Round {len(expected) + 1}", ".brief")
    assert tricks(match) == expected


def test_a_refusal_keeps_the_entry_and_links_to_its_rule(match, phone):
    phone.open(match.url).enter(2, 2, 2, 1, "Save")
    phone.sees("That makes 7 tricks; a deal has 8.")
    expect(phone.page.locator("[data-rule=lora-minimum]")).to_be_visible()
    phone.page.locator(".slot").first.tap()
    phone.enter(3, "Save")
    phone.sees("Round 2")
    phone.has_sent_all()
    assert tricks(match) == [[3, 2, 2, 1]]


def test_a_double_tap_saves_one_round_or_undoes_one(api, phone):
    match = api.start("nlk")
    match.play(loser="Ana")
    phone.open(match.url).enter("Bo")
    phone.double_tap("Save")
    phone.sees("Round 3")
    phone.has_sent_all()
    assert match.sheet["totals"] == by_player(1, 1, 0, 0)
    phone.double_tap("Undo")
    phone.sees("Undid round 2")
    assert match.sheet["totals"] == by_player(1, 0, 0, 0)


def test_quick_rounds_are_not_taken_for_double_taps(api, phone):
    match = api.start("nlk")
    phone.open(match.url).page.clock.set_fixed_time(datetime.now())
    for number in (2, 3):
        phone.page.get_by_role("radio", name="Bo").tap()
        phone.page.get_by_role("button", name="Save").tap()
        phone.sees(f"Round {number}", ".brief")
    phone.has_sent_all()
    assert match.sheet["totals"]["Bo"] == 2


def test_a_look_at_the_rules_keeps_a_half_entered_round(match, phone):
    phone.open(match.url).enter(3, 2)
    phone.tap("Rules")
    phone.sees("Take as few tricks")
    phone.open(match.url).enter(1, "Save")
    phone.sees("Round 2")
    phone.has_sent_all()
    assert tricks(match) == [[3, 2, 1, 2]]


def test_a_phone_that_slept_catches_up(match, phone):
    def set_hidden(hidden):
        phone.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    phone.open(match.url)
    set_hidden(True)
    for _ in range(2):
        match.play(tricks=by_player(2, 2, 2, 2))
    set_hidden(False)
    phone.sees("Round 3")
