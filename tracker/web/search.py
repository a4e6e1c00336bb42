"""Finding a rule in the words that players use."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.rules.values import bare_letters

FILLER = re.compile("a|an|and|are|can|do|does|i|if|in|is|it|my|of|on|or|the|to|we|what|when")
ENDING = re.compile(r"(?<=\w{3})(e?s|ed|ing|e)$")
EXCERPT = 160
MOST_WORDS = 12


class Document(NamedTuple):
    kind: str
    title: str
    text: str
    url: str
    keywords: str = ""


class Hit(NamedTuple):
    document: Document
    excerpt: str


def search(query: str, documents: Iterable[Document]) -> list[Hit]:
    """The documents that hold the most of the query's words, best first."""
    wanted = _stems(query)[:MOST_WORDS]
    merits = [(_merit(wanted, document), document) for document in documents]
    most = max((found for (found, _), _ in merits), default=0)
    merits.sort(key=lambda pair: pair[0], reverse=True)
    return [Hit(doc, _excerpt(wanted, doc.text)) for (found, _), doc in merits if found == most > 0]


def _stems(text: str) -> list[str]:
    words = re.findall(r"\w+", bare_letters(text))
    return [ENDING.sub("", word) for word in words if not FILLER.fullmatch(word)]


def _merit(wanted: list[str], document: Document) -> tuple[int, int]:
    """How many of the words are there, and then how many of them are in the headings."""
    headings = set(_stems(f"{document.title} {document.keywords}"))
    everywhere = headings.union(_stems(document.text))
    return len(everywhere.intersection(wanted)), len(headings.intersection(wanted))


def _excerpt(wanted: list[str], text: str) -> str:
    sentences = re.split(r"(?<=[.?†]) ", text)
    best = max(sentences, key=lambda sentence: len(set(_stems(sentence)).intersection(wanted)))
    return best if len(best) <= EXCERPT else best[:EXCERPT].rstrip() + "…"
