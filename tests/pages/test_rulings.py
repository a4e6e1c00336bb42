from tests.support.api import by_player


def test_an_open_ruling_is_decided_later_with_a_penalty_and_follows_its_round(api, organiser):
    match = api.start("nlk")
    match.play(loser="Ana")
    organiser.open(match.url).follow("Menu").follow("Record a ruling")
    form = organiser.form("Save", question="Did Bo peek?", section="nlk-giving")
    assert organiser.send(*form).url == organiser.send(*form).url
    ruling = organiser.url
    assert "Still open" in organiser.text
    match.play(loser="Cy")
    organiser.open(f"{match.url}/rounds/1/insert").press("Save", loser="4")

    organiser.open(ruling).follow("Decide it").press("Save", seat="2")
    assert organiser.refusal == "Write down the decision first."
    form = organiser.form("Save", decision="He did", votes_for="3", votes_against="0")
    organiser.send(*form).send(*form)
    assert match.sheet["totals"] == by_player(1, 1, 1, 1)
    assert all(words in organiser.text for words in ("vote 3–0", "round 3", "Penalty: Bo +1"))


def test_a_ruling_is_a_precedent_and_can_become_a_written_rule(api, organiser):
    organiser.follow("Rules").follow("NLK").follow("Referee").press("verdict", card="8c", on="7h")
    verdict = organiser.url
    organiser.follow("Record a ruling").press("Save", decision="Never on Fridays", overrules="y")
    assert "overrules the referee" in organiser.text
    organiser.press("Write down")
    assert api.get("/rules/nlk")["written"] == [
        {"text": "Never on Fridays", "section": "nlk-giving"}
    ]
    assert "Precedents Ruling" in organiser.open(verdict).text
    assert "Never on Fridays" in organiser.follow("Rulebook").all("#nlk-giving .list")[0]
    assert "NLK · ruling" in organiser.press("Search", q="friday").text
