"""Reads a job's own numbers: its last step, and a sample of its loss, memory and step time."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kb.engine.lazy_regex import lazy_regex
from kb.engine.result import Curve, Value
from kb.engine.scan.activity import ActivitySign
from kb.engine.scan.blocks import Block
from kb.engine.scan.file_scan import Event, Numbers
from kb.engine.scan.message_to_event import MAX_TEXT_CHARS, tidy
from kb.engine.scan.times import first_stamp

LAST_LINES = 40
GROWTH_FACTS = ("memory_growth", "memory_first", "memory_last")
_POINTS, _FEWEST_POINTS = 48, 4
_WINDOW_BYTES = 8 << 10
_NAN_POINTS, _NAN_POINTS_BESIDE_A_LOSS = 3, 8  # float16 training skips its first few steps, and is none the worse
_POINTS_OF_A_LEAK = 8

# These are searched in lower case.
_NUMBER = rb"-?\d{1,12}(?:\.\d+)?(?:e[-+]?\d{1,2})?"
_IS = rb"['\"]?(?: ?[:=] *| +)(?:tensor\(|['\"])?"
_LOSS = lazy_regex(rb"loss(?P<suffix>[_/][a-z]{1,8})?" + _IS + rb"(?P<value>" + _NUMBER + rb"|-?nan\b)")
_GRADIENT = lazy_regex(rb"(?:grad(?:ient)?.?norm|gnorm)" + _IS + rb"(?P<value>" + _NUMBER + rb"|-?nan\b)")
_MEMORY = lazy_regex(
    rb"(?:mem(?:ory)?|rss|v?ram)(?P<suffix>[_ /-](?:alloc|used|usage|reserved|peak|max)[a-z]*)?"
    rb"(?:[ _]?\(?(?P<label>[gm]i?b)\)?)?" + _IS + rb"(?P<value>\d{1,9}(?:\.\d+)?) ?(?P<unit>[gm]i?b?\b)?"
)
_STEP_TIME = lazy_regex(
    rb"(?:(?:step|iter|batch)[_ ]?time|time per (?:iteration|step)|\bdt)(?: \((?P<label>m?s)\))?"
    + (_IS + rb"(?P<value>\d{1,9}\.\d+) ?(?P<unit>ms)?")
    + rb"|(?P<rate>\b\d{1,9}(?:\.\d+)?) ?(?P<per>m?s/(?:it|step)|it/s)"
)
_CURVES = {
    "loss": (_LOSS, [b"loss"]),
    "memory": (_MEMORY, [b"mem", b"rss", b"ram"]),
    "step time": (_STEP_TIME, [b"s/it", b"it/s", b"s/step", b"time", b"dt"]),
}
_WORD_BEFORE = lazy_regex(rb"[a-z_/]*(?: |\b)[a-z_/]*$")
_NOT_TRAINING = lazy_regex(rb"val|test|best|free|avail|total[_ ]?$|limit|scale|weight|coef|pa$|prog$|histog$")
_OF_THE_HOST = lazy_regex(rb"rss|(?<!v)ram|cpu|host|sys")
_STEP = lazy_regex(
    rb"(?:\b|global_)(?:step|iter|iteration)['\"]?[ :=#\[(]+(?P<step>\d{1,3}(?:,\d{3})+|\d{1,12})(?!\.?\d)"
    rb"(?: ?/ *(?P<planned>\d{1,12}))?"
)
_BAR = lazy_regex(rb"(?:^|[:\]] |(?:epoch|train|step|iter)[^|]*?) *\d+%\|[^|]*\| *(?P<step>\d{1,12})/\d+ \[")
_NAMED_BAR = lazy_regex(rb"^(?!.*(?:epoch|train|step|iter)).*[a-z)]: +\d+%\|")
_EPOCH = lazy_regex(rb"epoch[ :=\[]+\d")
# Keras heads each epoch with its number, and counts the batches below.
_LAST_EPOCH, _LAST_BATCH = lazy_regex(rb"Epoch (\d+)/\1\s"), lazy_regex(rb"\s*(\d+)/\1 .*loss: ")
_MEASUREMENT = lazy_regex(rb"\d\.\d|\d/ *\d|nan\b|loss\W{1,3}\d")


class _Line(NamedTuple):
    position: int
    text: bytes
    number: int = 0  # only worked out for a line with a NaN


class _Point(NamedTuple):
    line: _Line
    name: bytes
    value: float
    unit: str


class NumberSampler:
    """Copies some lines of each batch, and parses only those that are left at the end."""

    def __init__(self) -> None:
        self._samples: dict[str, list[_Line]] = {name: [] for name in _CURVES}
        self._last: list[_Line] = []
        self._batches = 0
        self._end = b""
        self._is_last_epoch = False

    def read(self, batch: Sequence[Block], work: Sequence[ActivitySign]) -> None:
        self._batches += 1
        windows = max(1, _POINTS // self._batches // len(batch))
        for block in batch if self._batches < _POINTS else batch[:1]:
            stride = max(1, (block.end - block.start) // windows)
            for start in range(block.start, block.end, stride):
                self._sample(block, start, min(block.end, start + min(stride, _WINDOW_BYTES)))
        last = {line.position: line for line in (_line(m.block, m.at - 1) for m in work[-2 * LAST_LINES :])}
        self._last = [*self._last, *last.values()][-LAST_LINES:]
        self._end = batch[-1].text[-2000:]
        if batch[-1].is_last:
            self._is_last_epoch = bool(_LAST_EPOCH.match(batch[-1].text, batch[-1].text.rfind(b"Epoch ")))

    def _sample(self, block: Block, start: int, end: int) -> None:
        window = block.text[start : end + 60].lower()
        for name, (pattern, words) in _CURVES.items():
            offsets = (window.find(word, 0, end - start + len(word) - 1) for word in words)
            at = min((offset for offset in offsets if offset >= 0), default=None)
            if at is not None and (found := pattern.search(window, max(0, at - 20))):
                self._samples[name].append(_line(block, start + found.start(), is_numbered=False))

    def result(self) -> tuple[Numbers, dict[str, Value]]:
        """Return the numbers, and the facts that they give."""
        points = {
            name: _points(pattern, [*_spread(self._samples[name]), *self._last[-_FEWEST_POINTS:]])
            for name, (pattern, _) in _CURVES.items()
        }
        numbers = Numbers(nan=self._lasting_nan())
        numbers.curves = [_curve(name, found) for name, found in points.items() if len(found) >= _FEWEST_POINTS]
        steps = [(line, found) for line in self._last if (found := _step_of(line.text.lower()))]
        texts = self._end.splitlines()
        if steps:
            line, found = max(reversed(steps), key=lambda item: item[1].re.pattern == _STEP.pattern)
            numbers.last_step = _step_number(found)
            planned = int(found.groupdict().get("planned") or -1)
            numbers.is_last_planned = planned == numbers.last_step and b"poch" not in line.text
            numbers.last_steps = [_step_number(step) for _, step in steps if step.re is found.re]
            is_out_of = planned > 0 or found.re.pattern == _BAR.pattern
            numbers.counts_in_epochs = is_out_of and bool(_EPOCH.search(found.string, 0, found.start("step")))
            texts.append(line.text)
        for line in self._last[-1:]:
            numbers.step_stamp = first_stamp(line.text[:200].decode(errors="replace"))
            numbers.is_last_planned |= self._is_last_epoch and bool(_LAST_BATCH.match(line.text))
        stamps = (first_stamp(text[:200].decode(errors="replace")) for text in reversed(texts))
        numbers.last_stamp = next(filter(None, stamps), None)
        return numbers, _growth(points["memory"]) if self._last else {}

    def _lasting_nan(self) -> Event | None:
        if not any(line.number for line in self._last):
            return None
        losses, gradients = (_points(pattern, self._last) for pattern in (_LOSS, _GRADIENT))
        has_a_loss = bool(losses and losses[-1].value and not math.isnan(losses[-1].value))
        of_gradients = _NAN_POINTS_BESIDE_A_LOSS if has_a_loss else _NAN_POINTS
        for points, needed in (losses, _NAN_POINTS), (gradients, of_gradients):
            first = max((n + 1 for n, point in enumerate(points) if not math.isnan(point.value)), default=0)
            if len(points) - first >= needed:
                line = points[first].line
                text = tidy(line.text.decode(errors="replace"))[:MAX_TEXT_CHARS]
                return Event(line.number, text, stamp=first_stamp(text), count=len(points) - first)
        return None


def _line(block: Block, at: int, *, is_numbered: bool = True) -> _Line:
    start, end = block.line_at(at)
    text = block.text[start:end]
    has_nan = is_numbered and b"nan" in text.lower().replace(b"nan iter", b"")
    number = block.first_line + block.text.count(b"\n", block.start, start) if has_nan else 0
    return _Line(block.offset + start, text, number)


def _spread(lines: list[_Line]) -> list[_Line]:
    """Return at most about `_POINTS` lines, evenly spread over the file."""
    width = 1 + lines[-1].position // _POINTS if len(lines) > _POINTS else 1
    return list({line.position // width: line for line in reversed(lines)}.values())[::-1]


def _points(pattern: re.Pattern[bytes], lines: list[_Line]) -> list[_Point]:
    """Return the points under the name that is printed most often, since a job can print several losses."""
    points = []
    for line in sorted({line.position: line for line in lines}.values()):
        text = line.text.lower()
        for found in pattern.finditer(text):
            word = _WORD_BEFORE.search(text[max(0, found.start() - 20) : found.start()])
            parts = found.groupdict()
            before = (word[0] if word else b"") + (parts.get("suffix") or b"")
            if not _NOT_TRAINING.search(before) or (b"total" in before and pattern is _LOSS):
                points.append(_point(line, before + found[0][:3] if parts["value"] else b"rate", parts))
                break
    usual = Counter((point.name, point.unit) for point in points).most_common(1)
    return [point for point in points if (point.name, point.unit) == usual[0][0]]


def _point(line: _Line, name: bytes, parts: dict[str, bytes | None]) -> _Point:
    value = float(parts["value"] or parts["rate"] or 0)
    unit = (parts.get("unit") or parts.get("label") or parts.get("per") or b"").decode()
    if "per" in parts:
        seconds = value / 1000 if unit.startswith("ms") else 1 / (value or math.inf) if unit == "it/s" else value
        return _Point(line, name, seconds, "s")
    return _Point(line, name, value / 1024 if unit.startswith("m") else value, unit and "GiB")


def _step_of(text: bytes) -> re.Match[bytes] | None:
    """Return the step that a line counts: by name, or in a bar that is not some other task's."""
    if (named := _STEP.search(text)) and (_MEASUREMENT.search(text) or named.end() >= len(text.rstrip())):
        return named
    return _BAR.search(text) if b"%|" in text and not _NAMED_BAR.search(text) else None


def _step_number(found: re.Match[bytes]) -> int:
    return int(found["step"].replace(b",", b""))


def _curve(name: str, points: list[_Point]) -> Curve:
    found = [_step_of(point.line.text.lower()) for point in points]
    steps = [_step_number(step) for step in found if step]
    is_by_step = len(steps) == len(points) and steps == sorted(steps) and steps[0] < steps[-1]
    values = [float(f"{point.value:.5g}") if math.isfinite(point.value) else None for point in points]
    return Curve(name=name, unit=points[0].unit, values=values, steps=steps if is_by_step else None)


def _growth(points: list[_Point]) -> dict[str, Value]:
    """Return facts about memory that rose steadily to the end. A rise that levelled off is only a warm-up."""
    restart = max((n for n, (a, b) in enumerate(pairwise(points), 1) if b.value < 0.8 * a.value), default=0)
    values = [point.value for point in points[restart:]]
    if len(values) < _POINTS_OF_A_LEAK or values[-1] < 1.25 * values[0]:
        return {}
    rises = sum(later > earlier for earlier, later in pairwise(values))
    thirds = [values[(len(values) - 1) * part // 3] for part in range(4)]
    if 2 * rises < len(values) or min(b - a for a, b in pairwise(thirds)) < 0.1 * (values[-1] - values[0]):
        return {}
    first, last = (f"{value:.4g} {points[0].unit}".strip() for value in (values[0], values[-1]))
    kind = "host" if _OF_THE_HOST.search(points[0].name) else "device"
    return dict(zip(GROWTH_FACTS, (kind, first, last), strict=True))
