from tests.support.api import FOUR


def ask_about_two_pairs(phone):
    phone.tap("Referee", "7♥\ufe0e", "7♣\ufe0e", "Cards to beat, if any", "7♦\ufe0e", "7♠\ufe0e")
    phone.tap("Give the verdict")


def test_a_dispute_is_settled_in_eight_taps_and_remembered(api, phone):
    match = api.start("lowlife")
    match.play(order=FOUR)
    phone.open(match.url)
    ask_about_two_pairs(phone)
    phone.sees("Allowed", ".ruled h2")
    phone.sees("This hangs on a contested point")
    phone.tap("Back to the match")
    phone.sees("Round 2")
    assert phone.taps <= 8

    ask_about_two_pairs(phone)
    phone.tap("Record a ruling", "This overrules the referee")
    phone.page.get_by_label("The decision").fill("A pair needs a higher rank")
    phone.tap("Save the ruling", "Suit decides between pairs of one rank: no")
    phone.tap("Save for new Low-life matches")
    phone.sees("Version 1")

    match.finish()
    phone.open(match.url).tap("Play again")
    phone.sees("Round 1")
    ask_about_two_pairs(phone)
    phone.sees("Not allowed", ".ruled h2")
    phone.sees("A pair needs a higher rank", ".list:has(b)")
