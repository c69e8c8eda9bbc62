"""Notices another run in a file that several were appended to: there is no separator, but each begins alike."""

import re
from collections import Counter

from kb.engine.knowledge.known_words import ALL_ONES_IN_BYTES
from kb.engine.knowledge.signs import ACTIVITY_PATTERNS
from kb.engine.lazy_regex import lazy_regex
from kb.engine.scan.prefixes import body_of

_OPENING_BYTES = 64 << 10
_FIRST_PHRASES, _MOST_PHRASES = 3, 200
_SHORTEST_PHRASE = 14
_MOST_BEFORE_A_CRASH = 16  # once for each rank of a node; more than that is no banner
_LINE = lazy_regex(rb"[^\r\n]+")
# With the small number that follows it, if there is one: a counter that goes on is no repetition.
_PHRASE = lazy_regex(rb"[^\d\r\n]+(?:\d{1,3}(?![\d:.-]))?")
_WORD = lazy_regex(rb"[A-Za-z]{3}")
_NO_BANNER = lazy_regex(rb'(?i)^\s|traceback|File "|error|NCCL |warn|frame #|%\||\.py:')


class RunOpening:
    REACH_BYTES = 16 << 10

    def __init__(self, before_the_crash: bytes) -> None:
        """Take, from each line of a run's opening, its longest phrase between numbers.

        A slower rank repeats the opening too, but only from where it had got to: those phrases have so far been
        printed less often than the ones above them.
        """
        opening = before_the_crash[:_OPENING_BYTES]
        shapes = opening.translate(ALL_ONES_IN_BYTES).splitlines()
        banners = set(filter(_may_be_a_banner, set(shapes)))
        lines = [line for line, shape in zip(opening.splitlines(), shapes, strict=True) if shape in banners]
        phrases = Counter(_phrase_of(line) for line in lines)
        self._phrases: set[bytes] = set()
        # A first line that has no long phrase, such as a name and a version, must be repeated to the letter.
        first = filter(_WORD.search, lines[:1])
        self._first = {line for line in first if len(line) >= _SHORTEST_PHRASE and phrases[_phrase_of(line)] == 1}
        most = 0
        for number, (phrase, count) in enumerate(list(phrases.items())[:_MOST_PHRASES]):
            if len(phrase) >= _SHORTEST_PHRASE and _WORD.search(phrase) and count <= _MOST_BEFORE_A_CRASH:
                if count >= most or number < _FIRST_PHRASES:
                    self._phrases.add(phrase)
                most = max(most, count)

    def first_in(self, text: bytes, start: int, end: int) -> int | None:
        """Return the offset of the first line that repeats the opening, if one comes soon after `start`."""
        reach = min(end, start + self.REACH_BYTES)
        for line in _LINE.finditer(text, start, reach) if self._first or self._phrases else ():
            if (line[0] in self._first or _phrase_of(line[0]) in self._phrases) and not _is_work(line[0]):
                return line.start()
        return None


def _may_be_a_banner(line: bytes) -> bool:
    """Return whether a run could open with this line. Indented source cannot, even behind a rank's prefix."""
    return not _NO_BANNER.search(line) and not body_of(line[:400].decode(errors="replace")).startswith("  ")


def _phrase_of(line: bytes) -> bytes:
    phrase: bytes = max(_PHRASE.findall(line, 0, 500), key=len, default=b"")
    return phrase.strip()


def _is_work(line: bytes) -> bool:
    return any(re.search(pattern.encode(), line) for pattern in ACTIVITY_PATTERNS)
