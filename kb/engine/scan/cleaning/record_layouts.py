"""Says which keys of a JSON log record hold its text, time, rank and level."""

from functools import lru_cache
from typing import NamedTuple

from kb.engine.inputs.record_errors import ERROR_KEYS, ERROR_LEVELS

_TIME_KEYS = ("time", "timestamp", "@timestamp", "ts", "asctime", "_time")
_LEVEL_KEYS = ("level", "levelname", "severity", "lvl", "log.level")
_RANK_KEYS = ("rank", "global_rank")
TEXT_KEYS = (
    *("log", "message", "msg", "MESSAGE", "event", "text", "textPayload", "jsonPayload", "line", "data", "detail"),
    *ERROR_KEYS,
    *("extraInfo", "py_callstack", "_raw", "@message"),
)
_ENVELOPES = ("result", "_source")  # Splunk's and Elasticsearch's
ISO_TIME = r"\d{4}-[\d:.,TZ +-]{14,32}"


class Layout(NamedTuple):
    texts: list[str]
    envelope: str | None
    time: str | None
    rank: str | None
    level: str | None


@lru_cache(maxsize=64)
def layout_of(keys: tuple[str, ...]) -> Layout:
    """Return which of a record's keys hold what. A log has few layouts, and many records of each."""
    choices = _ENVELOPES, _TIME_KEYS, _RANK_KEYS, _LEVEL_KEYS
    envelope, time, rank, level = (next((key for key in known if key in keys), None) for known in choices)
    return Layout([key for key in TEXT_KEYS if key in keys], envelope, time, rank, level)


def rank_and_level(rank: str, level: str) -> str:
    """Return a record's rank and level as a plain log would print them."""
    head, level = f"[rank{rank}]: " if rank.isdecimal() else "", level.lower()
    # Collectors call everything INFO that they did not parse, so only a warning or an error is taken at its word.
    return head + ("WARNING " if level.startswith("warn") else "ERROR " if level in ERROR_LEVELS else "")
