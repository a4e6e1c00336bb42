from tracker.store import ledger


def test_a_match_at_the_limit_of_changes_can_be_deleted_and_restored(api, organiser, monkeypatch):
    monkeypatch.setattr(ledger, "MOST_ENTRIES", 2)
    match = api.start("nlk")
    match.play(loser="Ana")
    match.play(loser="Bo", expect=413)
    organiser.open(f"{match.url}/menu").press("Delete the match").press("Restore")
    assert match.sheet["totals"]["Ana"] == 1
