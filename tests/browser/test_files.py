import re

import pytest

from tests.support.api import DATA, cases, lodam_ending, points


def test_upload_preview_match_a_name_import_and_undo(api, phone):
    lodam_ending(api, ["Ana", "Zoe", "Dev"])
    before = points(api)
    phone.tap("More", "Import and export")
    phone.page.locator("[name=file]").set_input_files(DATA / "samples" / "wide.csv")
    phone.tap("Preview it")
    phone.sees("does not say which game")
    phone.page.get_by_label("The game").fill("Rummy")
    phone.tap("Preview again")
    phone.sees("3 matches to import")
    phone.page.get_by_label("Zoë looks like Zoe").select_option("Zoe")
    phone.tap("Import")
    phone.sees("Imported 3 matches")
    assert points(api) == {"Zoe": 4, "Ana": 3, "Dev": 3}
    phone.tap("Undo…", "Undo the import")
    phone.sees("has been undone")
    assert points(api) == before


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_cribs_and_a_seasons_table_each_print_on_one_page(api, group, phone, paper):
    case = next(case for case in cases("matches.jsonl") if case["game"] == "lora")
    match = api.start("lora", case["players"])
    for step in case["rounds"]:
        match.play(**step["result"])
    lodam_ending(api, list("ABCDEFGHIJ"))
    cribs = [f"/rules/{game}/crib" for game in ("lowlife", "lodam", "lora", "nlk")]
    for url in (match.url, "/rules/lora/blank", f"/g/{group['id']}/standings", *cribs):
        assert len(re.findall(rb"/Type /Page\b", phone.open(url).page.pdf(format=paper))) == 1, url
