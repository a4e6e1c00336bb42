import pytest

from tests.support.api import FOUR, cases
from tracker.rules.registry import GAMES


def ask(api, question, expect=200, **body):
    """Lists of cards are written with spaces, to keep the tests short."""
    lists = {"cards", "hand", "played"} | ({"on"} if question == "lowlife/play" else set())
    body = {key: value.split() if key in lists else value for key, value in body.items()}
    return api.post(f"/referee/{question}", body, expect)


def test_the_worked_answers(api):
    for case in cases("referee.jsonl"):
        answer = api.post(f"/referee/{case['question']}", case["body"])
        for field, expected in case["answer"].items():
            in_any_order = sorted if field == "playable" else lambda value: value
            assert in_any_order(answer[field]) == in_any_order(expected), case
        assert answer["rule"] in list(GAMES[case["question"].partition("/")[0]].sections)
        assert answer["reason"].endswith(".")


def test_a_verdict_names_the_cards_and_the_other_reading(api):
    answer = ask(api, "lowlife/play", cards="7♥ 7c", on="7D 7S")
    assert answer["reason"] == "7♣ 7♥ beats 7♠ 7♦: 7♥ is above 7♦ by suit."
    [other] = answer["contested"]
    assert (other["rules"], other["legal"]) == ({"suit_breaks_pairs": False}, False)
    assert ask(api, "lowlife/play", cards="th 10c", on="7D 7S")["contested"] == []


def test_the_lowest_four_is_broken_highest_card_first(api):
    hand = "3C 3S 3D 3H 9C 9S 9D 9H AC AS AD AH 5C 6C"
    assert ask(api, "lowlife/trade", rank="low", hand=hand)["gives"] == ["6C", "5C", "3H"]


def test_rules_come_from_the_body_the_match_or_the_group(api):
    match = api.start("nlk", [*FOUR, "Eve"])
    api.put("/rules/nlk", {"rules": {"wrap": True}})
    give = {"card": "6C", "on": "AH"}
    assert ask(api, "nlk/give", players=5, **give)["legal"]
    assert not ask(api, "nlk/give", match=match.id, **give)["legal"]
    assert ask(api, "nlk/give", match=match.id, rules={"wrap": True}, **give)["legal"]
    assert ask(api, "nlk/beat", card="2C", on="AH", trump="c")["legal"]
    ask(api, "nlk/beat", 422, card="2C", on="AH", trump="c", match=match.id)
    ask(api, "nlk/give", 404, match="nosuchmatch", **give)


def test_a_table_with_no_stock_has_no_trumps(api):
    assert ask(api, "lodam/trick", cards="2C AH 3C AS", rules={"keep_stock": False})["winner"] == 2


@pytest.mark.parametrize(
    ("question", "body", "message"),
    [
        ("lowlife/play", {"cards": "3C", "on": "3c"}, "3♣ is named twice"),
        ("lowlife/play", {"cards": "3C", "on": "4C 5C"}, "is no play to beat"),
        ("lowlife/play", {"cards": "1C"}, "“1C” is not a card"),
        ("lowlife/play", {}, "needs “Cards played”"),
        ("lowlife/trade", {"rank": "low", "hand": "3C"}, "dealt 14 cards"),
        ("lodam/trick", {"cards": "2C AH 3C"}, "A♥ did not follow suit"),
        ("lora/trick", {"cards": "2C 7C 8C 9C"}, "2♣ is not in this pack"),
        ("lora/follow", {"hand": "7C", "led": "8C", "card": "9C"}, "one of the hand"),
        ("lora/layout", {"played": "10D 9D", "card": "JD"}, "9♦ could not have gone down"),
        ("nlk/give", {"card": "6C", "on": "7C", "players": 4}, "6♣ is not in this pack"),
        ("nlk/trick", {"cards": "7C 8C 9C", "trump": "S", "players": 2}, "cannot hold 3"),
    ],
)
def test_impossible_questions(api, question, body, message):
    assert message in ask(api, question, 422, **body)["message"]
