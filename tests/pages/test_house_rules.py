import pytest

from tests.support.api import FOUR, by_player


def house(visitor, game):
    return visitor.open("/").follow("Rules").follow(game).follow("House rules")


@pytest.fixture
def swept(api):
    """A one-round match that Ana wins by taking all the hearts."""
    match = api.start("lora", contracts=["hearts"], dealers=1)
    match.play(hearts=by_player(8, 0, 0, 0))
    return match


def test_contested_points_are_mentioned_until_the_group_settles_them(api, organiser, visit):
    scorer = visit("scorer").follow("NLK")
    start = scorer.url
    assert "leave open 2 points" in scorer.text
    scorer.press("Start", {"rule-wrap": "yes"}, players=FOUR)
    assert not api.get("/rules/nlk")["rules"]["wrap"]
    house(organiser, "NLK").follow("Change the options").press("See what").press("Save")
    assert "leave open" not in scorer.open(start).text


def test_versions_have_reasons_and_can_be_compared(organiser):
    house(organiser, "Losing Lodam").follow("Change the options").follow("Willughby")
    organiser.press("Save", reason="The old way").press("Add the rule", text="No table talk")
    assert [line.split(" · ")[0] for line in organiser.all("ol li")] == ["Version 2", "Version 1"]
    organiser.follow("The old way").press("Compare", old="0", new="2")
    assert "Points for a ten: 10 instead of 4" in organiser.text
    assert "Added. No table talk" in organiser.text


def test_a_written_rule_is_in_the_rulebook_and_search_and_stays_with_its_matches(api, organiser):
    house(organiser, "Lora").press("Add the rule", text="No table talk", section="lora-layout")
    assert "No table talk" in organiser.follow("Rulebook").all("#lora-layout")[0]
    assert organiser.press("Search", q="talking").all("main li b") == ["No table talk"]
    match = api.start("lora")
    assert "No table talk" not in house(organiser, "Lora").press("Strike out").follow("Crib").text
    assert "No table talk" in organiser.open(match.url).follow("Rules").text


def test_what_if_rewrites_nothing_until_it_is_applied_and_can_be_undone(swept, organiser):
    before = swept.sheet
    house(organiser, "Lora").follow("Change the options").press("See", {"rule-all_hearts": "8"})
    assert "Would have ended differently: 1" in organiser.text
    assert "Then: 1st Bo (0), 1st Cy (0), 1st Di (0), 4th Ana (8)" in organiser.text
    organiser.press("Save")
    assert swept.sheet == before
    organiser.follow("Version 1").press("Apply")
    assert swept.sheet["places"]["Ana"] == 4
    organiser.press("Undo the last change")
    assert swept.sheet == before | {"version": before["version"] + 2}
    assert "Rules changed Points for taking all" in organiser.open(f"{swept.url}/history").text


def test_a_match_that_cannot_be_replayed_says_why_and_refuses_the_rule(api, organiser):
    match = api.start("lodam")
    match.play(lost=["Ana"])
    house(organiser, "Lodam").follow("the options").press("See", {"rule-carry_points": "yes"})
    assert "Cannot be replayed: 1" in organiser.text
    organiser.press("Save").open(match.url).follow("Menu").follow("Its rules").press("Replay")
    assert organiser.refusal.startswith("Round 1 would become impossible. Points carry over")
    assert not match.sheet["rules"]["carry_points"]


def test_a_running_match_adopts_a_rule(api, organiser):
    match = api.start("lodam")
    match.play(lost=["Ana"])
    api.put("/rules/lodam", {"rules": {"lives": 5}})
    organiser.open(f"{match.url}/house").press("Replay")
    assert match.sheet["totals"] == by_player(4, 5, 5, 5)
