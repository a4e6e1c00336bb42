import pytest

from tests.support.api import cases


@pytest.mark.parametrize(
    "case", cases("matches.jsonl") + cases("contracts.jsonl"), ids=lambda case: case["game"]
)
def test_a_worked_match(api, case):
    match = api.start(case["game"], case["players"], **case["rules"])
    sheet = match.sheet
    for number, step in enumerate(case["rounds"], 1):
        expected = {"number": number, **step["next"]}
        assert {field: sheet["next"][field] for field in expected} == expected
        if "refused" in step:
            assert match.play(**step["refused"], expect=422)["rule"].startswith("pad-own-")
        sheet = match.play(**step["result"])
        assert {field: sheet[field] for field in step["then"]} == step["then"]
        assert sheet["rounds"][-1]["result"] == step["result"]
