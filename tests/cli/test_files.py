import json

from tests.support.api import DATA
from tests.support.server import run


def test_import_shows_progress_and_export_gives_it_back(tmp_path):
    def kibitzer(*arguments):
        return run(*arguments, "--data", tmp_path)

    wide = DATA / "samples" / "wide.csv"
    assert "no groups yet" in kibitzer("import", wide).stderr
    kibitzer("links", "--new", "Ours")
    assert "“game”" in kibitzer("import", wide).stderr
    assert "Would import 3" in kibitzer("import", wide, "--game", "Rummy", "--dry-run").stdout
    done = kibitzer("import", wide, "--game", "Rummy", "--wins", "low")
    assert "Saving 3 matches…" in done.stderr
    assert "Left out these columns: Notes." in done.stdout

    kibitzer("links", "--new", "Theirs")
    assert "--group" in kibitzer("export").stderr
    assert len(json.loads(kibitzer("export", "--group", "ours").stdout)["matches"]) == 3
