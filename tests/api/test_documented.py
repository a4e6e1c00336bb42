"""The examples in docs/api.md, run in order. A word in capitals stands for an id or a key."""

import json
import re
from pathlib import Path

from tests.support.api import by_player
from tracker.rules.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "api.md").read_text("utf-8")
EXAMPLES = re.findall(r"```http\n(\w+) (\S+)\n(.*?)```\n```json\n(.*?)```", PAGE, re.DOTALL)


def assert_shown(shown, answer, words):
    if isinstance(shown, dict):
        for field in shown:
            assert_shown(shown[field], answer[field], words)
    elif isinstance(shown, list):
        for pair in zip(shown, answer, strict=True):
            assert_shown(*pair, words)
    elif isinstance(shown, str) and shown.isupper():
        assert words.setdefault(shown, answer) == answer
    else:
        assert answer == shown


def test_the_examples(app):
    assert len(EXAMPLES) == PAGE.count("```http")
    words = {}
    for method, path, body, shown in EXAMPLES:
        path = re.sub("[A-Z]{4,}", lambda word: str(words[word[0]]), path)
        headers = {"Authorization": f"Bearer {words.get('KEY')}"}
        response = app.test_client().open(
            f"/api/v1{path}", method=method, data=body, headers=headers
        )
        assert_shown(json.loads(shown), response.json, words)


def test_every_house_rule_and_question_is_listed():
    for game in GAMES.values():
        disputes = [f"{game.id}/{one.id}" for one in game.referee.disputes] if game.referee else []
        assert [
            name for name in [*game.rules.options(), *disputes] if f"`{name}`" not in PAGE
        ] == []


def test_the_game_that_is_written_as_data(api):
    page = (DOCS / "games.md").read_text("utf-8").partition("## A game as data")[2]
    api.put("/rules/Whist", json.loads(re.search("```json(.*?)```", page, re.DOTALL)[1]))
    match, tricks = api.start("pad", title="Whist"), by_player(7, 3, 2, 1)
    for _ in range(8):
        sheet = match.play(tricks=tricks)
    assert (sheet["finished"], sheet["totals"]) == (True, by_player(56, 24, 16, 8))
