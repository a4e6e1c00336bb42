import pytest


@pytest.fixture
def match(api, organiser):
    """Another phone records round 1 while the organiser's page still asks for it."""
    match = api.start("nlk")
    organiser.open(match.url)
    match.play(loser="Ana")
    return match


def losers(match):
    return [line["result"]["loser"] for line in match.sheet["rounds"]]


def test_two_who_agree_are_not_bothered(match, organiser):
    assert (organiser.press("Save", loser="1").status, losers(match)) == (200, ["Ana"])


@pytest.mark.parametrize(
    ("choice", "expected"), [("Use mine instead", ["Bo"]), ("Mine is round 2", ["Ana", "Bo"])]
)
def test_two_who_differ_see_both_and_choose(match, organiser, choice, expected):
    organiser.press("Save", loser="2")
    assert organiser.all("main li") == ["Recorded Loser: Ana", "You entered Loser: Bo"]
    assert (organiser.status, losers(match)) == (409, ["Ana"])
    organiser.press(choice)
    assert losers(match) == expected


def test_choosing_mine_never_overwrites_what_was_not_shown(match, organiser):
    organiser.press("Save", loser="2")
    match.correct(1, loser="Cy")
    assert "Recorded Loser: Cy" in organiser.press("Use mine instead").text
    assert losers(match) == ["Cy"]


def test_a_lapsed_form_keeps_its_entry_unless_it_came_from_elsewhere(app, match, organiser):
    url, method, data = organiser.open(match.url).form("Save", loser="2")
    organiser.client.delete_cookie(app.config["SESSION_COOKIE_NAME"])
    organiser.open(url, method, data=data, headers={"Referer": "http://localhost:81/"})
    assert "Send it again" not in organiser.text
    organiser.open(url, method, data=data, headers={"Referer": f"http://localhost{url}"})
    organiser.press("Send it again")
    assert losers(match) == ["Ana", "Bo"]


def test_a_round_for_a_match_that_another_phone_ended_can_reopen_it(match, organiser):
    organiser.open(match.url)
    match.finish()
    organiser.press("Save", loser="2").press("Reopen the match and add it")
    assert (losers(match), match.sheet["finished"]) == (["Ana", "Bo"], False)


def test_two_phones_that_play_again_share_one_match_while_it_runs(api, match, organiser, visit):
    match.finish()
    second = organiser.open(match.url).press("Play again").url
    assert visit("scorer").open(match.url).press("Play again").url == second
    organiser.follow("Menu").press("Delete")
    assert organiser.open(match.url).press("Play again").url not in (second, match.url)
    assert organiser.status == 200
