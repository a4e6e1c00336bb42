"""On a small file system that each command mounts for itself, and that is really full."""

import subprocess

import pytest

from tests.support.command import invoke
from tests.support.server import run

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
FILL = """
    mount -t tmpfs -o size=2m tmpfs "$DISK" && cp -r "$SOURCE"/. "$DISK" &&
    { head -c "$SPARE" /dev/zero > "$DISK/spare"; cat /dev/zero > "$DISK/filler"; } 2> /dev/null
    rm "$DISK/spare" && exec "$@"
"""
SERVE = ["--host", "127.0.0.1", "--port", 0]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    if subprocess.run(" ".join([*OWN_MOUNTS, "true"]), shell=True).returncode:
        pytest.skip("This needs unshare, to mount a small disk.")
    folder = tmp_path_factory.mktemp("source")
    invoke("links", "--new", "Ours", "--data", folder / "data")
    return folder


@pytest.mark.parametrize(
    ("command", "folder", "spare"),
    [
        ("serve", "data", 0),
        ("serve", "new", 0),
        ("restore", "data", 0),
        ("restore", "data", 70_000),
    ],
)
def test_a_full_disk_is_named_as_the_cause(source, tmp_path, command, folder, spare):
    arguments = SERVE if command == "serve" else [source / "data" / "kibitzer.sqlite"]
    under = [*OWN_MOUNTS, "sh", "-c", FILL, "sh"]
    disk = {"DISK": str(tmp_path), "SOURCE": str(source), "SPARE": str(spare)}
    failed = run(command, *arguments, "--data", tmp_path / folder, under=under, **disk)
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1), failed.stderr
    assert "is full" in failed.stderr
    assert "Delete" not in failed.stderr
