import re

from tests.support.api import Api
from tests.support.server import Server


def test_the_demo_shows_every_game_and_leaves_real_data_alone(tmp_path):
    real, scratch = tmp_path / "real", tmp_path / "scratch"
    scratch.mkdir()
    settings = {"KIBITZER_DATABASE_URL": f"sqlite:///{real}.sqlite", "TMPDIR": str(scratch)}
    (backups := tmp_path / "backups").mkdir()
    (copy := backups / "kibitzer-daily-2026-03-01.sqlite").touch()
    settings["KIBITZER_BACKUPS"] = str(backups)
    with Server(None, command="demo", KIBITZER_DATA=str(real), **settings) as server:
        api = Api(server, re.search(r"/join/(\S+)", server.banner)[1])
        for game in ("lowlife", "lodam", "lora", "nlk"):
            assert len(api.get(f"/standings?game={game}")["rows"]) == (13 if game == "lora" else 6)
        tonight = api.results("players")[-6:]
        assert len({name for table in tonight for name in table}) == 14
        assert api.get("/rules/lodam")["written"]
        server.process.terminate()
        server.process.wait(30)
    assert set(tmp_path.rglob("*")) == {scratch, backups, copy}


def test_the_demos_link_is_not_taken_for_a_replaced_one(organiser):
    organiser.client.set_cookie("key-thedemogroup", "its-secret")  # Cookies ignore ports.
    assert "Friday cards" in organiser.open("/groups").text
    assert "replaced" not in organiser.text
