"""The scripts keep to what iOS 15.0 has."""

import re

from tracker.web import assets

TOO_NEW = re.compile(
    r"AbortSignal\.\w|requestSubmit|\.submitter|\.at\(|findLast|:has\(|\binert\b|showModal"
    r"|structuredClone|randomUUID|Object\.(hasOwn|groupBy)|\.to(Sorted|Reversed)|\(\?<[=!]"
)


def test_no_script_uses_what_came_later(server):
    names = [name for name in assets.paths() if name.endswith(".js")]
    sources = {name: assets.paths()[name].read_text("utf-8") for name in names}
    sources["service worker"] = server.open("/service-worker.js").text
    assert {
        name: found[0] for name, text in sources.items() if (found := TOO_NEW.search(text))
    } == {}
