import re
import stat

import pytest

from tests.support.api import Api, new_group
from tests.support.server import Server, run
from tracker.cli.address import best_for_phones


def test_everything_is_still_there_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        assert "█" in server.banner
        assert str(tmp_path) in server.banner
        assert server.open("/healthz").status_code == 200
        api = Api(server, new_group(server)["keys"]["scorer"])
        sheet = api.start("nlk").play(loser="Bo")
        secret = (tmp_path / "secret-key").read_text()
    with server:
        assert api.get(sheet["url"]) == sheet
        assert (tmp_path / "secret-key").read_text() == secret
        assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_links_makes_a_group_for_a_closed_server_and_prints_it_again(tmp_path):
    assert "no groups yet" in run("links", "--data", tmp_path).stdout
    with Server(tmp_path, "--closed") as server:
        Api(server).post("/groups", {"name": "Ours"}, expect=403)
        made = run("links", "--new", "Ours", KIBITZER_DATA=str(tmp_path)).stdout
        assert run("links", "--data", tmp_path).stdout == made
        key = re.search(rf"viewer +http://127.0.0.1:{server.port}/join/(\S+)", made)[1]
        assert Api(server, key).get("/matches")["matches"] == []


def test_a_port_in_use_gets_one_helpful_line(tmp_path):
    with Server(tmp_path) as server:
        second = run("--host", "127.0.0.1", "--port", server.port, "--data", tmp_path)
    assert second.returncode == 1
    assert re.fullmatch(rf"Error: Port {server.port} is in use.*--port \d+\.\n", second.stderr)


def test_an_unusable_data_folder_gets_one_helpful_line(tmp_path):
    (tmp_path / "file").touch()
    failed = run("serve", "--host", "127.0.0.1", "--data", tmp_path / "file" / "data")
    assert re.fullmatch(r"Error: Cannot keep data in .*--data\.\n", failed.stderr)


def test_the_rooms_network_is_preferred_to_virtual_ones():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")]
    assert best_for_phones(interfaces) == "10.0.0.7"


def test_start_up_says_when_the_address_has_changed(tmp_path):
    with Server(tmp_path) as server:
        assert "changed" not in server.banner
    with Server(tmp_path, "--url", "http://table.test", port=server.port) as moved:
        assert f"changed from http://127.0.0.1:{server.port}, so phones must scan" in moved.banner


@pytest.mark.parametrize(
    ("proxy", "trusted"),
    [("", False), ("127.0.0.2", False), ("127.0.0.1", True), ("localhost", True), ("*", True)],
)
def test_forwarded_headers_count_only_from_a_named_proxy(tmp_path, proxy, trusted):
    with Server(tmp_path, "--proxy", proxy) as server:
        key = new_group(server)["keys"]["scorer"]
        for path in (f"/join/{key}", "/groups/new"):
            response = server.open(path, headers={"X-Forwarded-Proto": "https"})
            assert ("Secure" in response.headers["Set-Cookie"]) == trusted


def test_a_proxy_that_is_no_address_is_refused(tmp_path):
    failed = run("--host", "127.0.0.1", "--proxy", "127.0.0..1", "--data", tmp_path)
    assert failed.stderr == "Error: --proxy 127.0.0..1 is not an address or a known name.\n"
