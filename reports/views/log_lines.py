"""A stored line as the viewer shows it: without colour codes, redrawn progress bars or endless length."""

import re

from common.text import HIDDEN

LONGEST_LINE_BYTES = 2 << 20
_MOST_CHARS = 4000
_ESCAPES = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][A-Z0-9])")
_ONLY_A_BAR = re.compile(r"\d+%\|.*\]\s*$")


def without_colours(raw: bytes) -> str:
    text = raw.decode(errors="replace")
    return _ESCAPES.sub("", text) if "\x1b" in text else text


def displayed(raw: bytes, quote: str = "") -> str:
    """Return the line for the viewer. A long one is cut to the part that holds `quote`, or else to both its ends."""
    if len(raw) > 4 * _MOST_CHARS and not quote:
        raw = raw[: 2 * _MOST_CHARS] + " … ".encode() + raw[-2 * _MOST_CHARS :]
    *earlier, last = without_colours(raw).rstrip("\r").split("\r")
    parts = [part for part in earlier if part.strip() and not _ONLY_A_BAR.search(part[-400:])]
    text = HIDDEN.sub("", "\n".join([*parts, last]))
    if len(text) <= _MOST_CHARS:
        return text
    found = quote and re.search(re.escape(quote.strip("…")[:60]), text, re.IGNORECASE)
    if not found:
        return f"{text[: _MOST_CHARS // 2]} … {text[-_MOST_CHARS // 2 :]}"
    start = max(0, found.start() - 200)
    return (
        ("… " if start else "") + text[start : start + _MOST_CHARS] + (" …" if start + _MOST_CHARS < len(text) else "")
    )
