"""Takes lines out of the records that Docker, Kubernetes and JSON loggers put them in."""

import json
from functools import cache
from typing import Any

from kb.engine.knowledge.matcher import Matcher
from kb.engine.lazy_regex import lazy_regex
from kb.engine.scan.cleaning.alike_records import rewrite_like
from kb.engine.scan.cleaning.record_layouts import ISO_TIME, TEXT_KEYS, Layout, layout_of, rank_and_level

_JSON_START = lazy_regex(rb'(?m)^(?:[\w:.+-]{1,40} (?:std(?:out|err) F )?)?(?=\{ ?"[\w@.-]+" ?:)')
_CRI = lazy_regex(rb"\d{4}-\S+ (stdout|stderr) ([PF])\S* ")
_MAX_DEPTH = 4
_WORTH_A_PATTERN_BYTES, _LONGEST_MODEL_BYTES = 32 << 10, 2000
_TEXT_FIELD = rf'"(?:{"|".join(TEXT_KEYS)})"\s*:\s*["\[{{]'
_ISO_TIME = lazy_regex(ISO_TIME)
_DECODER = json.JSONDecoder(strict=False)


def unwrap_records(text: bytes, sample_bytes: int) -> bytes:
    sample = text[:sample_bytes] + text[-sample_bytes:]
    if _CRI.match(text) and (b" stdout P" in text or b" stderr P" in text):
        text = _join_cri_fragments(text.split(b"\n"))
    if b'{"' in sample and _JSON_START.search(sample) and _text_field_matcher().first_ends(text):
        text = _without_the_usual_records(text)
        if b'"' in text:
            text = _from_json_lines(text.split(b"\n"))
    return text


def _without_the_usual_records(text: bytes) -> bytes:
    """Rewrite a long text's records that are like the one in its middle. That leaves no quotes in their lines."""
    if len(text) < _WORTH_A_PATTERN_BYTES:
        return text
    start = text.find(b"\n", len(text) // 2) + 1
    model = _record(text[start : start + _LONGEST_MODEL_BYTES].partition(b"\n")[0])
    return rewrite_like(model, text) if model else text


@cache
def _text_field_matcher() -> Matcher:
    """Return a matcher for fields that hold text. Parsing is slow, and records of metrics alone need none."""
    return Matcher.compile([_TEXT_FIELD], once_each=True)


def _join_cri_fragments(lines: list[bytes]) -> bytes:
    unfinished: dict[bytes, int] = {}
    for number, line in enumerate(lines):
        if head := _CRI.match(line):
            first = unfinished.pop(head[1], number)
            if first != number:
                lines[first], lines[number] = lines[first] + line[head.end() :], b""
            if head[2] == b"P":
                unfinished[head[1]] = first
    return b"\n".join(lines)


def _from_json_lines(lines: list[bytes]) -> bytes:
    unfinished: dict[str, int] = {}
    for number, line in enumerate(lines):
        record = _record(line) if b'"' in line else None
        if record is None:
            continue
        layout = layout_of(tuple(record))
        if layout.envelope and isinstance(inner := record[layout.envelope], dict):
            record = inner | record
            layout = layout_of(tuple(record))
        if not (texts := _texts(record, layout, 0)):
            continue
        head, body = _head(record, layout), "\n".join(texts)
        first = number
        if "stream" in record and isinstance(record.get("log"), str):  # Docker cuts lines at 16 KiB
            first = unfinished.pop(str(record["stream"]), number)
            if not body.endswith("\n"):
                unfinished[str(record["stream"])] = first
        text = body.rstrip("\r\n").replace("\n", "\r" + head)
        lines[number] = b""
        lines[first] += (head + text if first == number else text).encode(errors="replace")
    return b"\n".join(lines)


def _record(line: bytes) -> dict[str, Any] | None:
    start = _JSON_START.match(line)
    if start is None:
        return None
    text = line[start.end() :].rstrip().decode(errors="replace")
    try:
        record, end = _DECODER.raw_decode(text)
    except (ValueError, RecursionError):
        return None
    return record if end == len(text) else None


def _texts(record: dict[str, Any], layout: Layout, depth: int) -> list[str]:
    texts = []
    for key in layout.texts:
        value = record[key]
        for item in value if isinstance(value, list) else (value,):
            if isinstance(item, str):
                texts.append(item)
            elif isinstance(item, dict) and depth < _MAX_DEPTH:
                texts += _texts(item, layout_of(tuple(item)), depth + 1)
    return texts


def _head(record: dict[str, Any], layout: Layout) -> str:
    """Return the record's time, rank and level as a plain log would print them."""
    time, rank, level = (str(record[key]) if key else "" for key in (layout.time, layout.rank, layout.level))
    return (f"{time} " if _ISO_TIME.fullmatch(time) else "") + rank_and_level(rank, level)
