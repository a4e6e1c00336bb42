"""What could hold up a table: a long log, a long list, a crowd, a backup and a stop."""

import json
import resource
import time
from contextlib import ExitStack, closing
from itertools import count
from statistics import median

from tests.benchmark.clients import Client, Organiser
from tests.benchmark.history import results_file
from tests.support.api import Match
from tests.support.server import Server

ROUNDS, SAVES = 1_900, 20


def saves(organiser, match, first=1):
    return [organiser.save(match, n, {"loser": "Bo"}) for n in range(first, first + SAVES)]


def imported(server, changes):
    """A long match, and then 4,000 times the entries that `changes` gives for the next number."""
    source, organiser = Organiser(server), Organiser(server)
    source.api.start("nlk").play(loser="Ana")
    export = source.api.get("/export")
    log = export["matches"][0]["log"]
    played = log.pop() | {"id": None}
    log += (played | {"body": played["body"] | {"number": n + 1}} for n in range(ROUNDS))
    for _ in range(4_000):
        log += [played | {"kind": kind, "body": body} for kind, body in changes(len(log) + 1)]
    organiser.api.load(json.dumps(export))
    return organiser, Match(organiser.api, organiser.api.get("/matches")["matches"][0])


def many_undos(folder):
    result = {"result": {"loser": "2"}}
    histories = {
        "": lambda seq: [],
        "undos": lambda seq: [
            ("round", {"number": ROUNDS + 1, **result}),
            ("undo", {"entries": [seq]}),
        ],
        "corrections": lambda seq: [("correction", {"entry": 2 + seq % ROUNDS, **result})],
    }
    with Server(folder) as server:
        taken = {
            name: median(saves(*imported(server, changes), ROUNDS + 1))
            for name, changes in histories.items()
        }
    for name in ("undos", "corrections"):
        said = f"{taken[name]:.0f} ms, against {taken['']:.0f} ms"
        yield f"Saving round 1,901 after 4,000 {name}, against none", said, "in line with the log"


def a_long_list(folder):
    with Server(folder) as server:
        match, started = Organiser(server).api.start("nlk"), time.perf_counter()
        match.seat(["Bo"] * 30_000, expect=413)
        taken = time.perf_counter() - started
    yield "Refusing a list of 30,000 names", f"{1000 * taken:.0f} ms", "300 ms"


def a_crowd(folder):
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with Server(folder) as server, ExitStack() as held:
        organiser = Organiser(server)
        watched, match = organiser.api.start("nlk"), organiser.api.start("nlk")
        for number in range(200 * 6):
            phone = Client(server.port)
            held.enter_context(closing(phone.connection))
            if number % 6:
                phone.time("/healthz")
            else:
                path = f"/api/v1{watched.url}?after=1"
                phone.connection.request("GET", path, headers=organiser.api.headers)
        organiser.connection.close()  # As a browser would, on finding it closed.
        taken, started = saves(organiser, match), time.perf_counter()
        server.stop()
        stopping = time.perf_counter() - started
    said = f"{median(taken):.0f} ms median, {max(taken):.0f} ms at most"
    yield "Saving after 200 phones opened six connections each", said, "not held up"
    yield "Stopping with those 200 waiting", f"{stopping:.2f} s", "2 s"


def backing_up(folder):
    with Server(folder) as server:
        organiser = Organiser(server)
        organiser.api.load(results_file(10_000))
        match = organiser.api.start("nlk")
    organiser.connection.close()
    for early in folder.glob("backups/*.sqlite"):  # The first start can have made one.
        early.unlink()
    with server:  # It was killed, so it starts by checking the database and backing it up.
        started, during = time.perf_counter(), []
        for number in count(1):
            during.append(organiser.save(match, number, {"loser": "Bo"}))
            if list(folder.glob("backups/*.sqlite")):
                break
        taken, after = time.perf_counter() - started, saves(organiser, match, number + 1)
    yield "Checking and backing up 10,000 results", f"{taken:.1f} s", ""
    said = f"{median(during):.1f} ms, against {median(after):.1f} ms"
    yield "…a save meanwhile, against afterwards", said, "no slower"
