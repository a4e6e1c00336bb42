"""What a column's heading says that it holds."""

import re
from functools import lru_cache

from tracker.rules.values import bare_letters

WORDS = {
    "date": "date day when played playedon dateplayed playdate gamedate matchdate night datum",
    "game": "game gamename gametitle title gametype",
    "match": "match matchid matchno matchnumber gameid gameno gamenumber id no nr num number "
    "session table week play playid",
    "round": "round roundno rnd hand deal contract dealer",
    "player": "player playername name who person",
    "score": "score scores points pts total totalscore totalpoints finalscore result sum",
    "place": "place placing placement rank ranking position pos finish standing",
    "partnership": "partnership",
    "notes": "note notes comment comments remark remarks location venue time duration year season "
    "rounds hands deals games players minutes",
}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
LAST = 999

_TOTALS = re.compile(r"(grand|sub|final)?(totals?|sum)(scores?|points|pts)?|\u03c3|ukupno|osszesen")
_MEANINGS = {word: meaning for meaning, words in WORDS.items() for word in words.split()}
_PLACES = {word: place for place, word in enumerate(ORDINALS.split(), 1)}
_PLACES |= {"winner": 1, "runnerup": 2, "last": LAST, "loser": LAST}


@lru_cache(maxsize=1024)
def _squashed(heading: str) -> str:
    """Without case, spacing, punctuation, or a remark in brackets."""
    return re.sub(r"[(\[].*|[\W_]", "", bare_letters(heading[:100].replace("#", "no")))


def meaning_of(heading: str) -> str:
    """One of the keys of WORDS, "nth" for a heading such as 1st, or nothing."""
    return "nth" if place_of(heading) else _MEANINGS.get(_squashed(heading), "")


def place_of(heading: str) -> int | None:
    word = _squashed(heading)
    if numbered := re.fullmatch(r"(\d{1,2})(?:st|nd|rd|th)(?:place)?|place(\d{1,2})", word):
        return int(numbered[1] or numbered[2])
    return _PLACES.get(word.removesuffix("place"))


def is_totals(label: str) -> bool:
    return bool(_TOTALS.fullmatch(_squashed(label)))


def is_summary(label: str) -> bool:
    """Whether a row or column is worked out from the others."""
    return is_totals(label) or _squashed(label) in ("average", "avg", "mean", "median")


def is_numbered_score(heading: str) -> bool:
    """Such as "Score 1", which goes with a "Player 1"."""
    return bool(re.search(r"\d$", heading)) and meaning_of(heading.rstrip("0123456789")) == "score"
