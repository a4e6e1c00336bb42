"""The shelf: ready-made games, each no more than the pad's house rules in `shelf.json`."""

import json
from pathlib import Path
from typing import Any

SHELF: dict[str, Any] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
