import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import psycopg
import pytest

from tests.support.api import Api, lodam_ending, new_group, points
from tests.support.apps import POSTGRES, new_database, open_app
from tests.support.server import Server, run


@pytest.fixture
def url():
    with new_database() as url:
        yield url


@pytest.fixture
def apis(tmp_path, url):
    """One group, through two processes that started together on an empty database."""
    servers = [Server(tmp_path, KIBITZER_DATABASE_URL=url) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, servers))
    key = new_group(servers[0])["keys"]["organiser"]
    yield [Api(server, key) for server in servers]
    for server in servers:
        server.kill()


def test_a_round_saved_through_one_reaches_a_phone_watching_through_another(apis, url):
    match = apis[0].start("nlk")
    with ThreadPoolExecutor() as pool, psycopg.connect(url, autocommit=True) as database:
        for version in (1, 2, 3):
            watching = pool.submit(apis[1].get, f"{match.url}?after={version}")
            with pytest.raises(TimeoutError):
                watching.result(timeout=0.5)
            if version == 2:  # The listener has to find its way back.
                cut = (
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query ^@ 'LISTEN'"
                )
                assert database.execute(f"{cut} AND datname = current_database()").rowcount == 1
            match.play(loser="Ana")
            assert watching.result(timeout=15)["version"] == version + 1


def test_a_database_in_sql_ascii_is_refused_with_the_cause(tmp_path):
    name = f"ascii_{uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
        url = f"{POSTGRES.rpartition('/')[0]}/{name}"
        failed = run("--host", "127.0.0.1", "--data", tmp_path, KIBITZER_DATABASE_URL=url)
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    assert re.fullmatch(r"Error: .* SQL_ASCII, .*UTF8.*\n", failed.stderr)


@pytest.mark.parametrize(
    ("code", "cause"), [("55P03", "is busy"), ("53100", "disk is full"), ("58030", "cannot use")]
)
def test_a_failure_is_known_by_its_code_whatever_its_words(url, tmp_path, code, cause):
    with open_app(tmp_path, url) as app, psycopg.connect(url, autocommit=True) as database:
        database.execute(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE 'could not read block 7' USING ERRCODE = '{code}'; END $$;"
            "CREATE TRIGGER fail BEFORE INSERT ON groups EXECUTE FUNCTION fail()"
        )
        assert cause in Api(app.test_client()).post("/groups", {"name": "Ours"}, 503)["message"]


def test_of_two_processes_saving_one_round_one_wins(apis):
    match = apis[0].start("nlk")

    def send(phone):
        body = {"id": str(phone), "number": 1, "result": {"loser": "Ana"}}
        api = apis[phone % 2]
        return api.client.open(f"/api/v1{match.url}/rounds", "POST", body, api.headers).status_code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(send, range(8))) == [201] + [409] * 7


def test_each_processes_standings_follow_the_others_corrections(apis, tmp_path, url):
    match = lodam_ending(apis[0], ["Ana", "Bo", "Cy"])
    assert points(apis[1])["Ana"] == 2
    match.correct(2, lost=["Ana"])
    assert points(apis[1])["Ana"] == 1
    assert run("check", "--data", tmp_path, KIBITZER_DATABASE_URL=url).returncode == 0
    assert "pg_dump" in run("backup", tmp_path / "copy", KIBITZER_DATABASE_URL=url).stderr
