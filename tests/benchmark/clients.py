"""Clients that time their requests, over connections that stay open as a phone's do."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

from tests.support.api import Api, new_group


class Client:
    def __init__(self, port, **headers):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self.headers = {"Accept-Encoding": "gzip", **headers}

    def time(self, path, method="GET", body=None, **headers):
        """Milliseconds from sending a request to having all of its answer."""
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        started = time.perf_counter()
        self.connection.request(method, path, body, self.headers | headers)
        response = self.connection.getresponse()
        self.answer = response.read()
        taken = 1000 * (time.perf_counter() - started)
        assert response.status < 300, (path, response.status, self.answer)
        return taken


class Organiser(Client):
    """A new group on a server, reached both through the API and as a browser."""

    def __init__(self, server):
        self.group = new_group(server)
        self.key, self.home = self.group["keys"]["organiser"], f"/g/{self.group['id']}"
        self.api, cookie = Api(server, self.key), f"key-{self.group['id']}={self.key}"
        form = server.open(f"{self.home}/name", headers={"Cookie": cookie})
        self.token = re.search(r'name="csrf_token" value="([^"]+)', form.text)[1]
        cookie += "; " + form.headers["Set-Cookie"].partition(";")[0]
        cookie += f"; me-{self.group['id']}=1"  # The first player on a new server.
        super().__init__(server.port, Cookie=cookie, Authorization=f"Bearer {self.key}")

    def save(self, match, number, result):
        body = {"id": str(number), "number": number, "result": result}
        return self.time(f"/api/v1{match.url}/rounds", "POST", body)

    def save_as_a_phone(self, match, number, fields):
        body = urlencode({"id": number, "number": number, "csrf_token": self.token, **fields})
        headers = {
            "Accept": "application/json",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        return self.time(match.url, "POST", body, **headers)


@contextmanager
def floor(folder):
    """Yields a function that times one request to the floor."""
    command = [sys.executable, Path(__file__).with_name("floor.py"), folder / "floor.sqlite"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        client = Client(int(process.stdout.readline()))
        try:
            yield lambda: client.time("/", "POST", {"number": 28, "result": {"Ana": 3}})
        finally:
            process.kill()


def megabytes(server, measure="VmRSS"):
    """The server's memory, now or (VmHWM) at its peak. Linux only."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{measure}:\s+(\d+)", status)[1]) / 1024
