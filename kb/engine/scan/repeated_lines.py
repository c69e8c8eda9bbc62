"""Chooses which flagged lines are parsed in full. The others are only counted, with a line that is like them.

Two lines are alike when the same patterns flagged them and they differ only in their digits. Of such lines a scan keeps
the first few, the first from each rank or process, and the last few, so there is no need to parse any other.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from kb.engine.knowledge.knowledge_base import KnowledgeBase
from kb.engine.lazy_regex import lazy_regex
from kb.engine.scan.blocks import Block
from kb.engine.scan.flagged_lines import FlaggedLine
from kb.engine.scan.floods import XID

_FIRST_OF_A_SHAPE = 100
_LAST_OF_A_SHAPE, _LAST_OF_A_BATCH = 20, 1
_MOST_OF_A_KIND = 8192  # twice for each of 4,096 ranks
_MOST_OF_A_HARMLESS_KIND = 200  # it does not matter which ranks printed it
_MOST_IN_ALL = 50_000
_MOST_SHAPES_OF_A_SPENT_KIND = 20
_SHAPE_BYTES = 300
_DIGITS = b"0123456789abcdef"
# Whatever can tell one process from another. It need not be exact: it only decides that a line is worth parsing.
_SPEAKER = lazy_regex(
    rb"(?i)(?:rank|default|worker|pid|process|tasks?|ip)[ :=_(]{0,3}[\d.]+|^\s*[\w.-]+:|\[\d+(?:,\d+)?\]"
    rb"|\b[a-z][\w.-]*\d:|\b[0-9a-f]{4}:[0-9a-f]{2}:[0-9a-f]{2}|[\w.-]+ kernel:"
)

Kind = tuple[frozenset[int], bytes | None]
Group = list[tuple[bytes, FlaggedLine, Block]]


class RepeatFilter:
    def __init__(self, kb: KnowledgeBase, reads_as_harmless: Callable[[Block, FlaggedLine], bool]) -> None:
        self._kb, self._reads_as_harmless = kb, reads_as_harmless
        self._parsed: Counter[Kind] = Counter()
        self._parsed_in_all = 0
        self._seen: Counter[Hashable] = Counter()
        self._speakers: set[Hashable] = set()

    def thin(self, batch: Sequence[tuple[Block, list[FlaggedLine]]]) -> None:
        """Set the count of each line that need not be parsed to 0."""
        kinds: dict[Kind, dict[bytes, Group]] = {}
        for block, lines in batch:
            for line in lines:
                text = block.text[line.start : min(line.end, line.start + _SHAPE_BYTES)]
                xid = XID.search(block.text, line.start, line.end) if b"Xid" in text else None
                kind = frozenset([pattern for _, pattern in line.flags]), xid and xid[0].rpartition(b" ")[2][:4]
                kinds.setdefault(kind, {}).setdefault(text.translate(None, _DIGITS), []).append((text, line, block))
        last = _LAST_OF_A_SHAPE if batch[-1][0].is_last else _LAST_OF_A_BATCH
        for kind, shapes in kinds.items():
            rest: Group = []
            for number, (shape, group) in enumerate(reversed(shapes.items())):
                # The shapes that came last go first, since the end of a log matters most.
                if number >= _MOST_SHAPES_OF_A_SPENT_KIND and number < len(shapes) - 1 and self._is_spent(kind):
                    rest += group
                else:
                    self._thin(kind, shape, group, last)
            if rest:
                self._thin(kind, b"", rest, _LAST_OF_A_BATCH)

    def _is_spent(self, kind: Kind) -> bool:
        return self._parsed[kind] >= _MOST_OF_A_KIND or self._parsed_in_all >= _MOST_IN_ALL

    def _thin(self, kind: Kind, shape: bytes, group: Group, last: int) -> None:
        """Move the count of each line that need not be parsed to the first of the `last` lines."""
        key, heir = (kind, shape), group[-min(last, len(group))][1]
        is_many = len(group) > last and self._seen[key] + len(group) > _MOST_OF_A_HARMLESS_KIND
        most = _MOST_OF_A_HARMLESS_KIND if is_many and self._is_harmless(kind, group) else _MOST_OF_A_KIND
        seen = most if self._is_spent(kind) else self._seen[key]
        parsed = len(group)
        for number, (text, line, _) in enumerate(group[:-last], seen):
            is_new = number < most and self._is_new_speaker(key, text)
            if not is_new and number >= _FIRST_OF_A_SHAPE:
                heir.count, line.count, parsed = heir.count + line.count, 0, parsed - 1
        if seen < most:
            self._seen[key] += len(group)
        self._parsed[kind] += parsed
        self._parsed_in_all += parsed

    def _is_harmless(self, kind: Kind, group: Group) -> bool:
        """Return whether these lines are a harmless notice. A flag is not enough: a failure can have the same words."""
        text, line, block = group[-1]
        flagged_by = [*kind[0], *self._kb.minor.first_ends(text)]
        return not self._kb.harmless_patterns.isdisjoint(flagged_by) and self._reads_as_harmless(block, line)

    def _is_new_speaker(self, key: Hashable, text: bytes) -> bool:
        known = len(self._speakers)
        self._speakers.add((key, *_SPEAKER.findall(text)))
        return len(self._speakers) > known
