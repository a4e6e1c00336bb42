from tests.support.api import Api, lodam_ending, new_group
from tests.support.apps import new_database, open_app


def test_starting_on_an_older_copy_erases_and_deletes_again(tmp_path):
    with new_database() as url:
        with open_app(tmp_path, url) as app:
            client = app.test_client()
            ours, gone = (Api(client, new_group(client)["keys"]["organiser"]) for _ in range(2))
            lodam_ending(ours, ["Zelda", "Bo", "Cy"])
        with new_database(url) as copy:
            with open_app(tmp_path, url) as app:
                ours.client = gone.client = app.test_client()
                ours.post("/players/erase", {"name": "Zelda"})
                gone.delete("/group?name=Friday cards")
            with open_app(tmp_path, copy) as app:
                ours.client = gone.client = app.test_client()
                assert ours.results("players") == [["Former player 1", "Bo", "Cy"]]
                gone.get("/standings", expect=401)
