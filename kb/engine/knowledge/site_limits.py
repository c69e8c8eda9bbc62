"""Refuses a site's entry that would slow every scan, call every job a failure, or hide anything in its words."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from common.text import HIDDEN
from kb.engine.errors import BadEntry
from kb.engine.knowledge.entry import Entry
from kb.engine.knowledge.matcher import Matcher, MatcherError
from kb.engine.knowledge.re2_patterns import RegexError, compiled
from kb.engine.knowledge.triggers import trigger_for

_MOST_PATTERN_CHARS, _MOST_PATTERNS = 1000, 50
_MOST_INSTRUCTIONS = 10_000  # RE2's time is linear in the line, times this
_MOST_DEPTH = 20
_ENDLESS_NUMBER = re.compile(r"[-+]?[0-9][0-9a-fA-Fx_:.]{1000,}")  # Python refuses to print one
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
# RE2 knows these escapes, but a trigger cannot be made of them.
_UNSCANNABLE = re.compile(r"(?<!\\)(?:\\\\)*(\\(?:[QCpPAz]|x\{|[0-7]))")
_ORDINARY_LINES = [
    "2026-03-14 10:00:00,123 INFO [rank0] epoch 3 step 1200 | loss 2.4101 | lr 3.0e-04 | grad_norm 0.93",
    " 42%|████▏     | 840/2000 [14:02<19:23,  1.00s/it]",
    "{'loss': 0.6931, 'learning_rate': 4.9e-05, 'epoch': 0.02}",
    "node7:411:502 [0] NCCL INFO Channel 00/0 : 0[0] -> 1[1] via P2P/CUMEM",
    "Saving the model to /data/runs/base/checkpoint-1000",
    'INFO:     10.0.0.7:51712 - "POST /v1/completions HTTP/1.1" 200 OK',
    "Loading the data set with 8 workers and a batch size of 64",
    "    self.model = build(config)",
]


def plain_yaml(text: str) -> list[Any]:
    """Return the documents of a text. Aliases can expand without bound and tags can make bytes, so both are refused."""
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
                raise BadEntry("YAML aliases and tags are not allowed. Quote a text that starts with * or !")
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MOST_DEPTH:  # PyYAML is slow to read deep nesting, and cannot write it
                raise ValueError("it is nested too deeply")
            if isinstance(event, yaml.ScalarEvent) and not event.style and _ENDLESS_NUMBER.fullmatch(event.value):
                raise ValueError("a number is too long")
        return [data for data in yaml.safe_load_all(text) if data is not None]
    except yaml.MarkedYAMLError as error:
        raise BadEntry(f"not valid YAML: {_in_one_line(error)}") from None
    except (yaml.YAMLError, OverflowError, ValueError) as error:
        raise BadEntry(f"not valid YAML: {error}") from None


def _in_one_line(error: yaml.MarkedYAMLError) -> str:
    """Say what the parser found, and where. Its own message draws arrows under the text, over several lines."""
    parts = (error.context, error.context_mark), (error.problem, error.problem_mark)
    return ", ".join(
        f"{words} (line {mark.line + 1}, column {mark.column + 1})" if mark else words for words, mark in parts if words
    )


def objections_to_text(data: dict[str, Any]) -> Iterator[str]:
    """Yield an objection to each field with a control character, since its words reach terminals. Logs are exempt."""
    for name, value in data.items():
        refused = _UNSTORABLE if name in ("examples", "near_misses") else HIDDEN
        if found := refused.search("".join(_strings_in([name, value]))):
            yield f"{HIDDEN.sub('', str(name))[:40]}: holds the control character U+{ord(found[0]):04X}"


def objections_to(entry: Entry) -> Iterator[str]:
    if max(len(entry.patterns), len(entry.cues)) > _MOST_PATTERNS:
        yield f"patterns: at most {_MOST_PATTERNS}"
        return
    for pattern in entry.patterns:
        others = filter(None, [pattern.unless, pattern.near, pattern.not_near])
        reasons = {source: _objection_to_size(source) for source in others}
        if pattern.clue:  # only the lines that it flags are tried, so `match` may be as wide as it likes
            reasons[pattern.match] = _objection_to_size(pattern.match)
        scanned = pattern.clue or pattern.match
        reasons[scanned] = objection(scanned)
        yield from (f"patterns: `{source[:80]}` {reason}" for source, reason in reasons.items() if reason)
    yield from (f"fixes: `{cue[:80]}` {reason}" for cue in entry.cues if (reason := _objection_to_size(cue)))
    for example in *entry.examples, *entry.near_misses:
        if isinstance(example, dict) and "probes" in example and not _is_facts(plain_yaml(example["probes"])):
            yield "examples: the file `probes` must have one `fact: value` a line"


def objection(pattern: str) -> str | None:
    """Return why an entry may not use this pattern, in words that go on from "The pattern", or None if it may."""
    try:
        if reason := _objection_to_size(pattern):
            return reason
    except RegexError as error:
        return f"is not valid RE2: {error.args[0].decode() if isinstance(error.args[0], bytes) else error}"
    if compiled(pattern).search(""):
        return "matches every line"
    if line := next(filter(compiled(pattern).search, _ORDINARY_LINES), None):
        return f"matches ordinary output, such as `{line.strip()}`"
    if found := _UNSCANNABLE.search(pattern):
        return f"holds `{found[1]}`, which cannot be scanned for"
    if _wakes_python_on_ordinary_lines(pattern):
        return "would be too slow: add literal words that healthy jobs do not print"
    return None


def _objection_to_size(pattern: str) -> str | None:
    if len(pattern) > _MOST_PATTERN_CHARS:
        return f"is longer than {_MOST_PATTERN_CHARS:,} characters"
    return "would be too slow: repeat less" if compiled(pattern).programsize > _MOST_INSTRUCTIONS else None


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _strings_in(item)
    else:
        yield str(value)


def _is_facts(documents: list[Any]) -> bool:
    pairs = documents[0].items() if len(documents) == 1 and isinstance(documents[0], dict) else [(None, None)]
    return all(isinstance(name, str) and isinstance(value, str | int | float) for name, value in pairs)


def _wakes_python_on_ordinary_lines(pattern: str) -> bool:
    try:
        return bool(Matcher.compile([trigger_for(pattern)]).first_ends("\n".join(_ORDINARY_LINES).encode()))
    except MatcherError:
        return True
