from base64 import urlsafe_b64decode

from tests.support.api import FOUR, Api, new_group


def test_a_group_has_three_long_keys(group):
    assert set(group["keys"]) == {"organiser", "scorer", "viewer"}
    assert all(len(urlsafe_b64decode(key)) >= 16 for key in group["keys"].values())


def test_keys_allow_what_they_say(app, api, group):
    match, start = api.start("nlk"), {"game": "nlk", "players": FOUR}
    client = app.test_client()
    Api(client).get(match.url, expect=401)
    Api(client, "guess").get(match.url, expect=401)
    Api(client, group["keys"]["viewer"]).get(match.url)
    Api(client, group["keys"]["viewer"]).post("/matches", start, expect=403)
    Api(client, group["keys"]["scorer"]).post("/matches", start, expect=201)
    Api(client, new_group(client)["keys"]["organiser"]).get(match.url, expect=404)


def test_the_api_takes_no_cookies(organiser):
    Api(organiser.client).get("/matches", expect=401)


def test_a_closed_server_takes_no_new_groups(app):
    app.config["CLOSED"] = True
    Api(app.test_client()).post("/groups", {"name": "Ours"}, expect=403)
    assert app.test_client().get("/groups/new").status_code == 403
