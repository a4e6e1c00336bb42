"""200 phones, each with the six connections that a browser keeps open."""

import resource
import socket
from collections import Counter
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.support.api import Api, new_group
from tests.support.server import Server, run

PHONES = 200


def with_descriptors(flags):
    return ["sh", "-c", f'ulimit {flags} && exec "$@"', "sh"]


@pytest.fixture
def held():
    """Closes the test's own connections, of which there are more than is usually allowed."""
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 2048), before[1]))
    with ExitStack() as stack:
        yield stack
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.parametrize("flags", ["-S -n 256", "-n 256"], ids=["as on macOS", "and no more"])
def test_saves_go_through_a_crowd_of_phones(tmp_path, held, flags):
    def ask(path):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        held.enter_context(closing(connection)).request("GET", path, headers=api.headers)
        return connection

    log = held.enter_context((tmp_path / "log").open("w+"))
    with Server(tmp_path, under=with_descriptors(flags), log=log) as server:
        api = Api(server, new_group(server)["keys"]["scorer"])
        match = api.start("nlk")
        for _ in range(PHONES):
            for _ in range(4):
                assert ask("/healthz").getresponse().read()
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))  # Unused.
        polls = [ask(f"/api/v1{match.url}?after=1") for _ in range(PHONES)]
        assert match.play(loser="Bo")["totals"]["Bo"] == 1
        answers = Counter(poll.getresponse().status for poll in polls)
    assert set(answers) <= {200, 503}
    assert answers[200] >= (PHONES if "-S" in flags else 132)  # The rest are told to ask again.
    assert "Too many open files" not in (tmp_path / "log").read_text()


def test_too_few_descriptors_to_serve_anyone_is_said_in_a_line(tmp_path):
    failed = run("--host", "127.0.0.1", "--data", tmp_path, under=with_descriptors("-n 64"))
    assert failed.stderr == "Error: Only 64 files can be open. Raise that with ulimit -n.\n"
