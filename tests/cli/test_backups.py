import sqlite3
import threading
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count
from random import Random

import pytest

from tests.support.api import Api, lodam_ending, new_group
from tests.support.apps import open_app
from tests.support.command import invoke
from tests.support.server import Server, run


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def api(server):
    return Api(server, new_group(server)["keys"]["organiser"])


def alter(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(statement)


def test_an_acknowledged_round_survives_kill_9(server, api):
    match, random, acknowledged = api.start("nlk"), Random(9), 0
    for _ in range(6):
        killer = threading.Timer(random.uniform(0.05, 0.3), server.process.kill)
        killer.start()
        with suppress(OSError, HTTPException):
            # The first of these repeats whatever was in flight at the last kill.
            for number in count(acknowledged + 1):
                body = {"id": str(number), "number": number, "result": {"loser": "Ana"}}
                response = server.open(f"/api/v1{match.url}/rounds", "POST", body, api.headers)
                assert response.status_code in (200, 201)
                acknowledged = number
        server.kill()
        server.start()
        assert len(match.sheet["rounds"]) in (acknowledged, acknowledged + 1)
    assert acknowledged > 0
    assert invoke("check", "--data", server.data).exit_code == 0


def test_a_backup_taken_while_serving_can_be_restored(server, api, tmp_path):
    match, backup = api.start("nlk"), tmp_path / "backup.sqlite"
    sheet = match.play(loser="Ana")
    assert invoke("backup", backup, "--data", server.data).exit_code == 0
    later = match.play(loser="Bo")
    assert "Stop it, then restore" in invoke("restore", backup, "--data", server.data).stderr

    server.kill()
    assert "Restored" in invoke("restore", backup, "--data", server.data).stdout
    server.start()
    assert match.sheet == sheet
    server.kill()
    [kept] = server.data.glob("before-restore-*.sqlite")
    invoke("restore", kept, "--data", server.data)
    server.start()
    assert match.sheet == later


def test_restore_refuses_a_bad_file_but_replaces_a_bad_database(tmp_path):
    data, backup, cut = tmp_path / "data", tmp_path / "backup", tmp_path / "cut"
    links = invoke("links", "--new", "Ours", "--data", data).stdout
    invoke("backup", backup, "--data", data)
    cut.write_bytes(backup.read_bytes()[:20_000])
    for bad in (cut, data / "secret-key"):
        assert "damaged" in invoke("restore", bad, "--data", data).stderr
    (data / "kibitzer.sqlite").write_bytes(b"ruined" * 1000)
    assert run("check", "--data", data).stderr.count("\n") == 1
    assert invoke("restore", backup, "--data", data).exit_code == 0
    assert invoke("links", "--data", data).stdout == links


def test_check_finds_a_stored_place_that_the_log_does_not_give(tmp_path):
    with open_app(tmp_path) as app:
        api = Api(client := app.test_client(), new_group(client)["keys"]["scorer"])
        match = lodam_ending(api, ["Ana", "Bo", "Cy"])
    assert invoke("check", "--data", tmp_path).stdout == "Replayed 1 match. All is in order.\n"
    alter(tmp_path / "kibitzer.sqlite", "UPDATE seats SET place = 1")
    found = invoke("check", "--data", tmp_path)
    assert found.exit_code == 1
    assert match.id in found.stdout
    assert "place is stored as 1, but the log gives 2" in found.stdout


def test_a_newer_releases_database_is_refused_untouched(tmp_path):
    database = tmp_path / "kibitzer.sqlite"
    invoke("links", "--data", tmp_path)
    alter(database, "UPDATE alembic_version SET version_num = '9999'")
    before = database.read_bytes()
    assert "newer Kibitzer" in run("--host", "127.0.0.1", "--data", tmp_path).stderr
    assert "newer Kibitzer" in invoke("restore", database, "--data", tmp_path / "other").stderr
    assert database.read_bytes() == before
