"""Searches for many patterns in one pass, with Hyperscan."""

import contextlib
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

import hyperscan

# Pattern number, unused, end offset, unused, unused. A true result ends the scan.
OnMatch = Callable[[int, int, int, int, Any], bool | None]
MatcherError = hyperscan.error


def literal(text: bytes) -> str:
    """Return a pattern that matches exactly these bytes."""
    return "".join(rf"\x{byte:02x}" for byte in text)


class Matcher:
    def __init__(self, database: Any) -> None:
        self._database = database
        self._per_thread = threading.local()

    @classmethod
    def compile(cls, patterns: Sequence[str] | Mapping[int, str], *, once_each: bool = False) -> "Matcher":
        """Compile patterns that go by their place in a list, or by the numbers that a mapping gives them."""
        numbered = patterns if isinstance(patterns, Mapping) else dict(enumerate(patterns))
        database = hyperscan.Database(mode=hyperscan.HS_MODE_BLOCK)
        database.compile(
            expressions=[pattern.encode() for pattern in numbered.values()],
            ids=list(numbered),
            flags=hyperscan.HS_FLAG_SINGLEMATCH if once_each else 0,
        )
        return cls(database)

    @classmethod
    def load(cls, data: bytes) -> "Matcher":
        """Load what `dump` gave. Raises MatcherError if it is damaged, or was compiled for another processor."""
        matcher = cls(hyperscan.loadb(data, hyperscan.HS_MODE_BLOCK))
        matcher._scratch()
        return matcher

    def dump(self) -> bytes:
        return bytes(hyperscan.dumpb(self._database))

    def scan(self, text: bytes | memoryview, on_match: OnMatch) -> None:
        with contextlib.suppress(hyperscan.ScanTerminated):
            self._database.scan(text, match_event_handler=on_match, scratch=self._scratch())

    def first_ends(self, text: bytes | memoryview) -> dict[int, int]:
        """Return where a match ends, by the number of each pattern. With `once_each`, it is the first match."""
        ends: dict[int, int] = {}
        self.scan(text, lambda pattern, _start, end, _flags, _context: ends.update({pattern: end}))
        return ends

    def _scratch(self) -> Any:
        if not hasattr(self._per_thread, "scratch"):
            self._per_thread.scratch = hyperscan.Scratch(self._database)
        return self._per_thread.scratch


class LoadedOnUse(Matcher):
    """A dumped matcher that is loaded only if it is used."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._per_thread = threading.local()

    @cached_property
    def _database(self) -> Any:
        return hyperscan.loadb(self._data, hyperscan.HS_MODE_BLOCK)


class Layers(Matcher):
    """Several matchers that act as one, so that a few patterns can be added without compiling the others again."""

    def __init__(self, *layers: tuple[Matcher, Mapping[int, Sequence[int]]]) -> None:
        """Take each matcher with the numbers under which its patterns are to be reported."""
        self._layers = layers

    def scan(self, text: bytes | memoryview, on_match: OnMatch) -> None:
        is_over = False

        def report(numbers: Mapping[int, Sequence[int]], pattern: int, *match: Any) -> bool:
            nonlocal is_over
            is_over = is_over or any(on_match(number, *match) for number in numbers.get(pattern, ()))
            return is_over

        for matcher, numbers in self._layers:
            if not is_over:
                matcher.scan(text, partial(report, numbers))
