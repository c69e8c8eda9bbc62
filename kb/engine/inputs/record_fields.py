"""Finds the message, the time and the source among the fields of a log record, whatever wrote it."""

import json
from collections.abc import Iterator
from typing import Any

from kb.engine.inputs import bounded_json
from kb.engine.inputs.record_errors import ERROR_KEYS, ERROR_LEVELS
from kb.engine.inputs.record_order import Record
from kb.engine.inputs.record_times import RecordTime, leading_stamp
from kb.engine.lazy_regex import lazy_regex

# Names are in lower case. Of the times, the finest comes first.
TIME_KEYS = (
    *("tsns", "timestamp", "@timestamp", "_time", "time", "ts", "asctime", "datetime", "date", "timegenerated"),
    "__realtime_timestamp",
)
MESSAGE_KEYS = (
    *("_raw", "message", "@message", "log", "msg", "textpayload", "jsonpayload", "jsonpayload.message", "line"),
    *("content", "body", "logmessage", "logentry"),
)
_SOURCE_KEYS = ("host", "hostname", "node", "pod", "pod_name", "logstreamname", "@logstream", "logstream")
# Elasticsearch, Datadog and Splunk put the record itself under one of these.
_ENVELOPES = ("_source", "attributes", "result")
_LABEL_KEYS = ("fields", "labels", "resource", "kubernetes")
_MEASUREMENT = lazy_regex(r"loss|grad_norm")
_NOT_IN_A_LABEL = lazy_regex(r"[^\w./:@-]+")
_MOST_SOURCE_CHARS = 100
_MAX_DEPTH = 4

Fields = dict[str, Any]


def fields_of(item: Any) -> Fields:
    """Return an item's fields by lower-case name, without the envelope around them."""
    if isinstance(item, list):  # Logs Insights
        item = {str(pair["field"]): pair.get("value") for pair in item if isinstance(pair, dict) and "field" in pair}
    if not isinstance(item, dict):
        return {}
    inner: Fields = next((item[key] for key in _ENVELOPES if isinstance(item.get(key), dict)), {})
    return {key.strip().lower(): value for key, value in (inner | item).items()}


def stamp_of(fields: Fields) -> RecordTime | None:
    values = (fields[key] for key in TIME_KEYS if isinstance(fields.get(key), str | int | float))
    return next(filter(None, (leading_stamp(str(value).strip()) for value in values)), None)


def as_records(rows: list[Fields]) -> list[Record] | None:
    """Return the rows as records, or None unless each has a time and most have a message."""
    records, with_message = [], 0
    seen: set[str] = set()
    for fields in rows:
        stamp = stamp_of(fields)
        if stamp is None or any(map(_MEASUREMENT.search, fields)):
            return None
        texts = list(_texts(fields, 0))
        with_message += bool(texts)
        text = "\n".join(texts) if texts else json.dumps(fields, ensure_ascii=False)
        remarks = list(_remarks(fields, text, seen)) if texts else []
        records.append(Record(stamp.nanoseconds, _head(stamp, fields), "\n".join([text, *remarks])))
    return records if 2 * with_message > len(rows) else None


def _texts(fields: Fields, depth: int) -> Iterator[str]:
    """Yield the message, then any error that came with it."""
    values = [fields[key] for key in MESSAGE_KEYS if isinstance(fields.get(key), str | dict)]
    message = next((value for value in values if value and isinstance(value, str)), values[0] if values else None)
    for value in [message, *(fields[key] for key in ERROR_KEYS if fields.get(key))]:
        inner = bounded_json.object_in(value) if isinstance(value, str) else value
        texts = list(_texts(fields_of(inner), depth + 1)) if isinstance(inner, dict) and depth < _MAX_DEPTH else []
        if texts and not any(map(_MEASUREMENT.search, inner or ())):
            yield _level(fields_of(inner)) + "\n".join(texts)
        elif isinstance(value, str):
            yield value.rstrip("\r\n")
        elif value is not None:
            yield json.dumps(value, ensure_ascii=False)


def _remarks(fields: Fields, text: str, seen: set[str]) -> Iterator[str]:
    """Yield each other field that says something in words, the first time that it does."""
    for key, value in fields.items():
        if not isinstance(value, str) or (" " not in value.strip() and key != "reason") or value in seen:
            continue
        is_read = (key in MESSAGE_KEYS or key in ERROR_KEYS) and (value.startswith("{") or value.strip() in text)
        if value and not is_read and key not in (*TIME_KEYS, *_LABEL_KEYS, "punct") and not leading_stamp(value):
            seen.add(value)
            yield json.dumps({key: value}, ensure_ascii=False)[1:-1]


def _head(stamp: RecordTime, fields: Fields) -> str:
    """Return the time, the source, the rank and the level, as a plain log would print them."""
    labels = _labels(fields, 0)
    names = (f"{key}={_NOT_IN_A_LABEL.sub('_', labels[key])}" for key in _SOURCE_KEYS if labels.get(key))
    source = " ".join(names)[:_MOST_SOURCE_CHARS]
    return f"{stamp.text} " + (f"[{source}] " if source else "") + _level(fields)


def _labels(fields: Fields, depth: int) -> dict[str, str]:
    labels: dict[str, str] = {}
    for key in _LABEL_KEYS if depth < _MAX_DEPTH else ():
        if isinstance(fields.get(key), dict):
            labels |= _labels(fields_of(fields[key]), depth + 1)
    return labels | {key: fields[key] for key in _SOURCE_KEYS if isinstance(fields.get(key), str)}


def _level(fields: Fields) -> str:
    """Return the rank and the level. A store's `severity` or `status` calls all of stderr an error, so not that."""
    rank = str(fields.get("rank", fields.get("global_rank", "")))
    own = str(fields.get("level", fields.get("levelname", ""))).lower()
    is_warning = (own or str(fields.get("severity", fields.get("status", ""))).lower()).startswith("warn")
    level = "WARNING " if is_warning else "ERROR " if own in ERROR_LEVELS else ""
    return (f"[rank{rank}]: " if rank.isdecimal() and len(rank) <= 6 else "") + level
