"""Damaged files give a result or a clear refusal, and whatever gets in can be shown."""

import io
import json
from random import Random

import pytest
from openpyxl import Workbook

from tests.support.api import sample
from tests.support.nonsense import TEXTS, mutated
from tests.support.routes import furnish
from tracker.store import audit

EXPECTED = json.loads(sample("expected.json"))


def damaged(random, data):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(data) + 1)
        patch = random.choice([random.randbytes(1), random.choice([*TEXTS, *',;"\n\r\t']).encode()])
        data = data[:start] + patch + data[start + random.choice([0, 1, 1, 5, 50]) :]
    return data


@pytest.fixture
def load(app, api, organiser):
    def load(data, query=""):
        response = api.client.post(f"/api/v1/import?{query}", data=data, headers=api.headers)
        assert response.status_code in (200, 413, 422), data
        return response.json.get("imported")

    yield load
    with app.app_context():
        assert [fault for _, fault in audit.match_faults() if fault] == []
    for url in api.results("url"):
        assert organiser.open(url).status == organiser.open(f"{url}/history").status == 200


@pytest.mark.parametrize("name", EXPECTED)
def test_damaged_samples(load, name):
    random = Random(name)
    imported = [load(damaged(random, sample(name)), EXPECTED[name]["query"]) for _ in range(150)]
    assert None in imported
    assert any(imported)


def test_odd_choices(load):
    random = Random(1)
    choices = ["encoding", "game", "ignore", "played_on", "worksheet", "same", "layout"]
    answers = [
        *TEXTS[:12],
        "hex",
        "idna",
        "utf-7",
        "unicode_escape",
        "long",
        "order",
        "sheet",
        "nlk",
    ]
    for name in list(EXPECTED) * 30:
        load(
            sample(name),
            f"{random.choice(choices)}={random.choice(answers)}&{EXPECTED[name]['query']}",
        )


def test_damaged_workbooks(load):
    random, book, file = Random(2), Workbook(), io.BytesIO()
    for line in sample("long.csv").decode().splitlines():
        book.active.append(line.split(","))
    book.save(file)
    assert load(file.getvalue()) == 2
    for _ in range(60):
        load(damaged(random, file.getvalue()))


def test_misshapen_json(api, organiser, load):
    random = Random(3)
    values = furnish(api, organiser)
    organiser.open(f"/g/{values['group_id']}/seasons/{values['season_id']}/close").press("Close")
    api.load(sample("long.csv"))
    exported, bgstats = api.get("/export"), json.loads(sample("bgstats.json"))
    for attempt in range(300):
        load(json.dumps(mutated(random, bgstats)))
        # With origins of their own, the matches that pass are stored.
        own = json.loads(json.dumps(exported).replace('"origin": "', f'"origin": "{attempt}'))
        part = random.choice(
            ["matches", "matches", "seasons", "rulings", "house_rules", "proposals"]
        )
        own["proposals"][0]["id"] = str(attempt)
        load(
            json.dumps(own | {"matches": [], "proposals": []} | {part: mutated(random, own[part])})
        )
    assert organiser.open("/").status == 200
