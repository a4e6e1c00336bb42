import pytest

from tests.support.api import Api, new_group
from tests.support.server import Server
from tests.support.webkit import find_webkit, webkit


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not find_webkit():
        pytest.skip("WebKit is not installed. On Debian: apt install webkit2gtk-driver xvfb")
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="module")
def browser(server):
    with webkit(server.port) as phone:
        yield phone


@pytest.fixture
def group(server):
    return new_group(server)


@pytest.fixture
def api(server, group):
    return Api(server, group["keys"]["organiser"])


@pytest.fixture
def phone(browser, group):
    return browser.open(f"/join/{group['keys']['organiser']}")
