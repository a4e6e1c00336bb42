"""A group with years of results."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count
from random import Random
from statistics import median

from tests.benchmark.clients import Organiser, megabytes
from tests.support.api import lodam_ending
from tests.support.server import Server

PLAYERS = [f"Player {number}" for number in range(50)]
THREE = PLAYERS[:3]


def results_file(matches, players=PLAYERS):
    """In the long layout: four of 50 players a match, four matches a night."""
    random, lines = Random(matches), ["date,game,match,player,score"]
    for match in range(matches):
        day, game = date(2000, 1, 1) + timedelta(match // 4), ["Lora", "NLK", "Skat"][match % 3]
        lines += [
            f"{day},{game},{match},{name},{random.randrange(99)}"
            for name in random.sample(players, 4)
        ]
    return "\n".join(lines)


def pages(folder):
    with Server(folder) as server:
        small, large = Organiser(server), Organiser(server)
        oldest = lodam_ending(large.api, THREE, "1999-01-01")
        paths = []
        for organiser, matches in ((small, 100), (large, 10_000)):
            organiser.api.load(results_file(matches))
            organiser.time(f"{organiser.home}/players", **{"Accept-Encoding": ""})
            player = organiser.answer.decode().split("/players/")[1].partition('"')[0]
            paths.append(
                {
                    "Standings": "standings",
                    "Home": "",
                    "Matches": "matches",
                    "Player": f"players/{player}",
                }
            )
        for name in paths[0]:
            turns = [
                [
                    one.time(f"{one.home}/{own[name]}")
                    for one, own in zip((small, large), paths, strict=True)
                ]
                for _ in range(40)
            ]
            few, many = map(median, zip(*turns, strict=True))
            yield (
                f"{name} page, 10,000 matches against 100",
                f"{many:.1f} ms, {many / few:.1f} ×",
                "2 ×",
            )

        after_new, after_correction = [], []
        for turn in range(5):
            lodam_ending(large.api, THREE, "2026-01-01")
            after_new.append(large.time(f"{large.home}/standings"))
            oldest.correct(2, lost=[THREE[turn % 2]])
            after_correction.append(large.time(f"{large.home}/standings"))
        yield "Those standings after a new result", f"{median(after_new):.0f} ms", "300 ms"
        yield (
            "…after correcting the oldest match",
            f"{median(after_correction) / 1000:.2f} s",
            "2 s",
        )


def importing(folder):
    for matches in (10_000, 20_000):
        with Server(folder / str(matches)) as server, ThreadPoolExecutor() as pool:
            importer, scorer, file = Organiser(server), Organiser(server), results_file(matches)
            match, saves = scorer.api.start("nlk"), []
            running = pool.submit(importer.time, "/api/v1/import", "POST", file)
            for number in count(1):
                saves.append(scorer.save(match, number, {"loser": "Bo"}))
                if running.done():
                    break
                time.sleep(0.05)
            taken = f"{running.result() / 1000:.1f} s, {megabytes(server, 'VmHWM'):.0f} MB"
        first = matches == 10_000
        yield (
            f"Importing {matches:,} results",
            taken,
            "10 s, 300 MB" if first else "in line with size",
        )
        if first:
            yield "…another table's slowest save meanwhile", f"{max(saves) / 1000:.2f} s", "1 s"


def head_to_head(folder):
    crowd = [f"Player {number}" for number in range(1_000)]
    with Server(folder) as server:
        organiser = Organiser(server)
        organiser.api.load(results_file(2_500, crowd))
        first, later = (
            organiser.time(f"{organiser.home}/standings/head-to-head") for _ in range(2)
        )
    yield "Head to head, 1,000 players", f"{first / 1000:.2f} s, then {later / 1000:.2f} s", "1 s"
