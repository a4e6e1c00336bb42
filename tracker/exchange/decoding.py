"""Bytes to text."""

import codecs

from tracker.rules.errors import Invalid

USUAL = "windows-1252"
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes, chosen: str, notes: list[str]) -> str:
    """Unicode shows itself. Short files fool every guesser, so anything else is a choice."""
    try:
        text = data.decode(_unicode_form(data))
    except UnicodeDecodeError:
        text = _decode_as(data, chosen or USUAL)
        advice = "" if chosen else " If names look wrong, choose an encoding such as windows-1250."
        notes.append(f"The text is not Unicode, and was read as {chosen or USUAL}.{advice}")
    if "\0" in text:
        raise Invalid("This is not a table, a workbook or JSON. Save it as CSV or xlsx.")
    return text.lstrip("\ufeff").rstrip("\x1a")


def _unicode_form(data: bytes) -> str:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError:
        raise Invalid(f"There is no encoding called “{encoding}”. Try windows-1250.") from None
    except ValueError:
        message = f"The text is neither Unicode nor {encoding}. Say which “encoding” it has."
        raise Invalid(message) from None
