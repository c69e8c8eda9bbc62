"""Rejoins lines that a terminal or an editor wrapped. The joined text stands on its first line; the rest go blank.

The width is never taken from the longest line. Breaks that cut a word, a phrase or a bracket each allow a range
of widths, and a passage is wrapped where enough of them agree. So the lines around a paste have no say.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from kb.engine.knowledge.known_words import ALL_ONES_IN_BYTES
from kb.engine.scan.cleaning.line_breaks import LIKELY, POSSIBLE, SURE, WIDEST, Break, judge

_BYTES_A_LINE = 128
_TOO_WIDE_BYTES = 5 * WIDEST  # a character has up to four
_WHOLE_SAMPLES = 4
_LONGEST_GAP = 40  # in lines, between the breaks of one passage
_USUAL_WIDTHS = (80, 100, 120, 132)


@dataclass
class _Passage:
    """A run of breaks that a width from `narrowest` to `widest` would have made, by the line above each."""

    narrowest: int
    widest: int
    numbers: list[int] = field(default_factory=list)


def unwrap(text: bytes, sample_bytes: int, *, search_errors: bool = False) -> bytes:
    """Return the text rejoined. A long one is read in full only if a sample of it is wrapped."""
    is_long = len(text) > _WHOLE_SAMPLES * sample_bytes
    if is_long and not any(_joints(_lines(part)) for part in _samples(text, sample_bytes, search_errors)):
        return text
    lines = _lines(text)
    joints = _joints(lines)
    if not joints:
        return text
    joined = [[line] for line in lines]
    first = 0
    for number, line in enumerate(lines):
        if number - 1 in joints:
            joined[first] += [joints[number - 1], line]
            joined[number] = []
        else:
            first = number
    return "\n".join(map("".join, joined)).encode(errors="surrogateescape")


def _samples(text: bytes, sample_bytes: int, search_errors: bool) -> Iterator[bytes]:
    """Yield the lines at both ends, and around the first and the last error. A long line counts as any other.

    A line too long to have been wrapped, such as a progress bar's, is cut short, since it can fill the whole text.
    """
    places = {0, len(text)} | ({text.find(b"rror"), text.rfind(b"rror")} - {-1} if search_errors else set())
    for place in places:
        start = end = place
        for _ in range(sample_bytes // _BYTES_A_LINE):
            start = max(0, text.rfind(b"\n", 0, start))
            end = text.find(b"\n", end) + 1 or len(text)
        yield b"\n".join(line[:_TOO_WIDE_BYTES] for line in text[start:end].split(b"\n"))


def _lines(text: bytes) -> list[str]:
    return text.decode(errors="surrogateescape").replace("\r\n", "\n").split("\n")


def _joints(lines: list[str]) -> dict[int, str]:
    """Return what joins a line to the next, by the number of each line that was wrapped."""
    # Which digits a line holds makes no difference, and most of a log's lines differ in nothing else.
    alike = "\n".join(lines).encode(errors="replace").translate(ALL_ONES_IN_BYTES)
    shapes = list(pairwise(alike.decode().split("\n")))
    judged = {pair: judge(*pair) for pair in set(shapes)}
    breaks = {number: found for number, pair in enumerate(shapes) if (found := judged[pair])}
    joints: dict[int, str] = {}
    for passage in _passages(lines, breaks):
        is_column = _is_at_column(passage, lines, breaks)
        if _is_wrapped(passage, lines, breaks, is_column=is_column):
            for number in _reach(passage, lines):
                if number in breaks and number not in joints:
                    glue = _glue(passage, lines[number], lines[number + 1], breaks[number], is_column=is_column)
                    if glue is not None:
                        joints[number] = glue
    return joints


def _passages(lines: list[str], breaks: dict[int, Break]) -> Iterator[_Passage]:
    """Yield the runs of breaks with a sign that agree on a width."""
    passage = None
    for number, found in breaks.items():
        if not found.weight:
            continue
        if passage and number - passage.numbers[-1] <= _LONGEST_GAP:
            between = map(_width, lines[passage.numbers[-1] + 1 : number])
            narrowest, widest = max(passage.narrowest, found.narrowest, *between), min(passage.widest, found.widest)
            if narrowest <= widest:
                passage.narrowest, passage.widest = narrowest, widest
                passage.numbers.append(number)
                continue
            if found.widest < passage.narrowest and found.weight < SURE and len(passage.numbers) > 1:
                continue  # a short line that ended by itself
        if passage:
            yield passage
        passage = _Passage(found.narrowest, found.widest, [number])
    if passage:
        yield passage


def _width(line: str) -> int:
    """Return the width that this line needs. Wrapping at words can leave one long word whole."""
    return len(line) if len(line) > WIDEST or " " in line.strip() else 0


def _is_at_column(passage: _Passage, lines: list[str], breaks: dict[int, Break]) -> bool:
    """Return whether the lines are cut at one column. A space in the last column is often trimmed."""
    strong = [number for number in passage.numbers if breaks[number].weight >= LIKELY] or passage.numbers
    if any(len(lines[number]) < passage.narrowest - 1 for number in strong):
        return False
    full = [breaks[number].glue for number in passage.numbers if len(lines[number]) == passage.narrowest]
    return full.count(" ") <= full.count("") and bool(full)


def _is_wrapped(passage: _Passage, lines: list[str], breaks: dict[int, Break], *, is_column: bool) -> bool:
    """Return whether the signs are enough. A message that is repeated counts once, and so says nothing new."""
    weights = {}
    for number in passage.numbers:
        weight, is_full = breaks[number].weight, len(lines[number]) == passage.narrowest
        if weight > POSSIBLE or (is_column and is_full):
            weights["".join(filter(str.isalpha, lines[number]))] = weight
    return sum(weights.values()) + (is_column and passage.narrowest in _USUAL_WIDTHS) >= SURE


def _reach(passage: _Passage, lines: list[str]) -> range:
    """Return the numbers of the passage's lines, with those around it that are no wider."""
    start, end = passage.numbers[0], passage.numbers[-1]
    lowest, highest = max(0, start - _LONGEST_GAP), min(len(lines) - 1, end + _LONGEST_GAP)
    while start > lowest and _width(lines[start - 1]) <= passage.widest:
        start -= 1
    while end < highest and _width(lines[end + 1]) <= passage.widest:
        end += 1
    return range(start, end + 1)


def _glue(passage: _Passage, line: str, following: str, found: Break, *, is_column: bool) -> str | None:
    """Return what joins these lines at the passage's width, or None if the first was not full."""
    width = passage.narrowest
    if found.widest < width or (found.narrowest > passage.widest and " " in line.strip()):
        return None
    if found.weight == SURE:
        return found.glue
    if is_column:
        return "" if len(line) == width else " " if len(line) == width - 1 and found.glue is None else None
    if not found.weight and (len(passage.numbers) < 2 or found.widest < passage.widest):
        return None
    is_long_word = len(line) == width and len(line.rsplit(None, 1)[-1] + following.split(None, 1)[0]) > width
    return "" if found.glue == "" or is_long_word or (line.endswith("-") and line[-2:-1].isalpha()) else " "
