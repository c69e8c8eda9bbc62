"""Rewrites many JSON records as plain lines at once, where they differ from a model record only in their values.

A logger prints the same keys on nearly every line, and one pattern reads those several times as fast as a parser.
Records with other keys, nested values or escaped characters stay as they are, for the parser.
"""

import json
import re
from functools import cache
from typing import Any

from kb.engine.scan.cleaning.record_layouts import ISO_TIME, layout_of, rank_and_level

_CHARACTERS = r'[^"\\\r\n]*+'
_NOT_A_STRING = r"[-+.\w]++"  # a number, true, false or null
_PARTS = ("time", "rank", "level", "text")


def rewrite_like(model: dict[str, Any], text: bytes) -> bytes:
    """Return the text with each record that is like the model as a plain line."""
    pattern = _pattern_for(model, is_spaced=b'": ' in text[:1000])
    if pattern is None:
        return text
    pieces, step = pattern.split(text), len(_PARTS) + 1
    times, ranks, levels, texts = (pieces[pattern.groupindex[part] :: step] for part in _PARTS)
    after_time = " " if any(times[:1]) else ""

    @cache
    def head(rank: bytes, level: bytes) -> bytes:
        return (after_time + rank_and_level(rank.decode(errors="replace"), level.decode(errors="replace"))).encode()

    plain = [pieces[-1]] * (4 * len(texts) + 1)
    plain[0::4], plain[1::4], plain[2::4], plain[3::4] = pieces[::step], times, map(head, ranks, levels), texts
    return b"".join(plain)


def _pattern_for(model: dict[str, Any], *, is_spaced: bool) -> re.Pattern[bytes] | None:
    """Return a pattern with a group for each of `_PARTS`, or None unless the model is flat and has one text."""
    layout = layout_of(tuple(model))
    texts = [key for key in layout.texts if isinstance(model[key], str)]
    is_dockers = "stream" in model and "log" in model  # its records can be fragments of a line
    if len(texts) != 1 or is_dockers or any(isinstance(value, dict | list) for value in model.values()):
        return None
    has_time = layout.time and re.fullmatch(ISO_TIME, str(model[layout.time]))
    parts = {layout.time if has_time else None: "time", layout.rank: "rank", layout.level: "level", texts[0]: "text"}
    space, fields = " " if is_spaced else "", []
    for key, value in model.items():
        quote, inside = ('"', _CHARACTERS) if isinstance(value, str) else ("", _NOT_A_STRING)
        if key == layout.time:
            inside = ISO_TIME if has_time else f"(?!{ISO_TIME}){inside}"
        if key in parts:
            inside = f"(?P<{parts[key]}>{inside})"
        fields.append(f"{re.escape(json.dumps(key))}:{space}{quote}{inside}{quote}")
    found = {part for key, part in parts.items() if key}
    missing = "".join(f"(?P<{part}>)" for part in _PARTS if part not in found)
    return re.compile(rf"(?m)^\{{{f',{space}'.join(fields)}\}}{missing}\r?$".encode())
