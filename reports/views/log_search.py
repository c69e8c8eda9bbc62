"""Finds the lines of a job's stored logs that hold some words, or that come from one rank."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kb.engine.diagnose import rank_in_name, rank_in_prefix
from reports.models import LogFile
from reports.store import blobs
from reports.views.log_lines import LONGEST_LINE_BYTES, displayed, without_colours

SECONDS = 3.0
STRETCH_LINES = 20_000  # read between two looks at the clock


class Place(NamedTuple):
    file: LogFile
    line: int
    text: bytes = b""  # given only when searching forwards


class OutOfTime(Exception):
    """The search has had its time. It can go on from `place`, which it has read."""

    def __init__(self, place: Place) -> None:
        self.place = place


def search(
    files: Sequence[LogFile], start: Place, words: list[str], rank: int | None, *, backwards: bool = False
) -> Iterator[Place]:
    """Yield the matching lines after `start`, or before it, going on through the other files. Raises OutOfTime."""
    deadline, wanted = time.monotonic() + SECONDS, [word.casefold() for word in words]
    for file, stretch in _stretches(files, start, backwards):
        found = _matches(file, stretch, wanted, rank)
        yield from reversed([Place(file, place.line) for place in found]) if backwards else found
        if time.monotonic() > deadline:
            raise OutOfTime(Place(file, stretch[0 if backwards else -1]))


def _stretches(files: Sequence[LogFile], start: Place, backwards: bool) -> Iterator[tuple[LogFile, range]]:
    position = files.index(start.file)
    for file in files[position::-1] if backwards else files[position:]:
        lines = range(1, file.blob.lines + 1)
        if file == start.file:
            lines = lines[: max(0, start.line - 1)] if backwards else lines[start.line :]
        stretches = [lines[first : first + STRETCH_LINES] for first in range(0, len(lines), STRETCH_LINES)]
        yield from ((file, stretch) for stretch in (reversed(stretches) if backwards else stretches))


def _matches(file: LogFile, stretch: range, words: list[str], rank: int | None) -> Iterator[Place]:
    """Yield the lines that match. One that names no rank has the rank in its file's name."""
    is_ranks_file = rank is not None and rank_in_name(file.name) == rank
    needed = words if rank is None or is_ranks_file else [*words, str(rank)]
    for number, raw in blobs.read_lines(file.blob, stretch[0], len(stretch), LONGEST_LINE_BYTES):
        folded = without_colours(raw).casefold()
        if all(word in folded for word in needed):
            named = None if rank is None else rank_in_prefix(displayed(raw[:1000]))
            if named == rank or (named is None and is_ranks_file):
                yield Place(file, number, raw)
