"""`python -m tests.benchmark [NAME ...]` prints the table in docs/speed.md."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark import files, history, limits, night, phone, scoring, watching

SCENES = [
    scoring.against_the_floor,
    scoring.own_contracts,
    scoring.a_long_match,
    phone.weight,
    phone.next_round,
    phone.noticing,
    scoring.start_up,
    watching.two_hundred_phones,
    history.pages,
    history.head_to_head,
    history.importing,
    files.awkward_files,
    files.a_wide_file,
    files.a_large_export,
    night.board,
    night.drawing,
    limits.many_undos,
    limits.a_long_list,
    limits.a_crowd,
    limits.backing_up,
]

print("| Work | Measured | Target, at most |\n|---|---|---|")
for scene in SCENES:
    if scene.__name__ in sys.argv[1:] or not sys.argv[1:]:
        with TemporaryDirectory() as folder:
            for row in scene(Path(folder)):
                print("|", " | ".join(row), "|", flush=True)
