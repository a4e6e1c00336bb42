import pytest

from tests.support.api import by_player


def test_a_visitor_without_a_group_gets_the_standard_rules(api, visit):
    api.put("/rules/lodam", {"rules": {"ten_points": 10}})
    visitor = visit().follow("rulebooks").follow("Losing Lodam")
    assert "a ten 4," in visitor.text
    assert "Ace 11, ten 4," in visitor.follow("Crib").text
    visitor.follow("Referee").press("verdict", cards="ks10s, 2s")
    assert visitor.all(".ruled h2") == ["10♠ takes it"]
    assert "K♠ takes it" in visitor.all(".contested")[1]
    assert "named twice" in visitor.press("verdict", cards="ks ks").refusal


def test_a_house_rule_is_marked(api, organiser):
    api.put("/rules/lodam", {"rules": {"ten_points": 10}})
    assert organiser.follow("Rules").follow("Losing Lodam").all("#lodam-cards mark") == ["10"]


def test_a_match_opens_its_own_rulebook_at_the_contract_and_a_refusal_at_its_rule(api, organiser):
    match = api.start("lora", contracts=["jack", "queens"], queen_points=5)
    match.play(jack="Ana")
    assert organiser.open(match.url).find("a", "Rules")["href"].endswith("#lora-queens")
    organiser.press("Save", {f"queens-{seat}": "2" for seat in range(1, 5)})
    assert organiser.find("a", "See the rule")["href"].endswith("#lora-queens")
    assert organiser.follow("See the rule").all("#lora-queens mark") == ["5"]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("bombs", "Beating a play"),
        ("revoked", "Penalties and broken rounds"),
        ("lodam tie", "Losing a life"),
        ("Who leads?", "The deal and the first lead"),
        ("shooting the moon", "Hearts"),
    ],
)
def test_search_knows_the_players_words(organiser, query, title):
    assert title in organiser.follow("Rules").press("Search", q=query).all("main li b")[:6]


def test_a_challenge_goes_straight_onto_the_sheet(api, organiser):
    match = api.start("lodam")
    organiser.open(match.url).follow("Referee").follow("challenge")
    organiser.press(
        "verdict", first="as ah / 2c / 10c 10d kd", second="ac ad 10s / 10h kh", party=["3", "2"]
    )
    assert organiser.all(".ruled h2") == ["The second pile pays"]
    organiser.press("Put it on the sheet")
    assert match.sheet["totals"] == by_player(3, 2, 3, 3)


def test_a_challenge_counts_carried_points_and_asks_for_the_other_piles(api, organiser):
    match = api.start("lodam", carry_points=True)
    match.play(points=by_player(30, 28, 20, 6))
    organiser.open(match.url).follow("Referee").follow("challenge")
    organiser.press("verdict", first="2c / kd", second="ac", party=["2", "3"]).press("on the sheet")
    assert organiser.refusal == "Enter the points for Ana and Di too."
    organiser.press("Save", {"points-1": "0", "points-4": "0"})
    assert match.sheet["totals"] == by_player(2, 3, 2, 3)
