"""Scans one file in bounded memory, and with bounded work in Python."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from kb.engine.inputs.streams import line_feeds, peek
from kb.engine.knowledge import signs
from kb.engine.knowledge.knowledge_base import KnowledgeBase
from kb.engine.knowledge.signs import LINE_SIGNS
from kb.engine.result import Value
from kb.engine.scan import flight_recorder, probe_report
from kb.engine.scan.activity import ENOUGH, ActivityTrail
from kb.engine.scan.blocks import BLOCK_BYTES, Block, blocks
from kb.engine.scan.event_limits import KeptEvents
from kb.engine.scan.facts import FactSheet
from kb.engine.scan.file_scan import Event, FileScan
from kb.engine.scan.flagged_lines import (
    ENDS_TRACEBACK,
    IN_AN_EXCERPT,
    FlaggedLine,
    flagged_lines,
    with_lines_of_an_excerpt,
    with_traceback_ends,
)
from kb.engine.scan.message_to_event import read_message
from kb.engine.scan.messages import Surroundings, split
from kb.engine.scan.repeated_lines import RepeatFilter
from kb.engine.scan.restarts import RunOpening
from kb.engine.scan.shown_programs import programs_in
from kb.engine.scan.training_metrics import LAST_LINES, NumberSampler
from kb.engine.scan.trigger_search import Flags, minor_flags_in, with_flags

BATCH_BLOCKS = 12  # whatever is done for the last lines of a file is done once for so many blocks
_READ_PER_FACT = 300
_SIGNS = dict(enumerate(LINE_SIGNS)) | {ENDS_TRACEBACK: signs.ENDS_TRACEBACK, IN_AN_EXCERPT: signs.IN_AN_EXCERPT}


def scan(chunks: Iterable[bytes], kb: KnowledgeBase, block_bytes: int = BLOCK_BYTES) -> FileScan:
    def scan_text(text: Iterable[bytes]) -> FileScan:
        return _Scanner(kb).scan(blocks(text, block_bytes))

    def scan_kernel_records(text: bytes) -> FileScan:
        return _Scanner(kb, is_kernel_log=True).scan(iter([Block(text, 0, len(text), 1, is_last=True)]))

    head, chunks = peek(chunks, flight_recorder.HEAD_BYTES)
    if flight_recorder.is_dump(head):
        dump, chunks = flight_recorder.read_dump(chunks)
        if dump:
            return dump
    elif probe_report.is_probe_report(head):
        return probe_report.scan_probe_report(chunks, scan_text, scan_kernel_records)
    return scan_text(chunks)


class _Scanner:
    def __init__(self, kb: KnowledgeBase, *, is_kernel_log: bool = False) -> None:
        self._kb, self._is_kernel_log = kb, is_kernel_log
        self._repeats = RepeatFilter(kb, self._reads_as_harmless)
        self._kept = KeptEvents()
        self._facts = FactSheet()
        self._facts_read: Counter[int] = Counter()
        self._programs: dict[str, Value] = {}
        self._work = ActivityTrail(kb)
        self._numbers = NumberSampler()
        self._first_block: Block | None = None
        self._opening: RunOpening | None = None
        self._may_restart = self._has_trouble = False
        self._lines = self._line = self._counted_to = self._read_to = 0

    def scan(self, stream: Iterator[Block]) -> FileScan:
        flagged = (
            (block, flagged_lines(block, self._worth_reading(block, flags)))
            for block, flags in with_flags(stream, self._kb)
        )
        while batch := list(islice(flagged, BATCH_BLOCKS)):
            whole = [block for block, _ in batch]
            self._repeats.thin(batch)
            for block, lines in batch:
                self._read(block, with_traceback_ends(block, lines))
            is_asked = whole[-1].is_last or self._has_trouble
            self._numbers.read(whole, self._work.read(whole, ENOUGH if is_asked else LAST_LINES))
        return self._result()

    def _worth_reading(self, block: Block, flags: Flags) -> Flags:
        """Return the flags that can tell something new, which leaves out the facts that have been read often enough."""
        spent = {pattern for pattern, times in self._facts_read.items() if times >= _READ_PER_FACT}
        if spent and not flags.counts:
            flags = Flags([flag for flag in flags.found if flag[1] not in spent])
        return with_lines_of_an_excerpt(block, flags)

    def _result(self) -> FileScan:
        kept = self._kept.events()
        # A step that also warns is still a step; the words of an error are not.
        errors = [span for span, event in kept if event.tone != "warned"]
        ends = [start if event.tone == "warned" else end + 2 for (start, end), event in kept]
        in_all, *after = self._work.after([0, *ends], errors)
        for (_, event), work in zip(kept, after, strict=True):
            event.activity = work
        numbers, growth = self._numbers.result()
        facts = self._programs | self._facts.facts() | growth
        return FileScan(self._lines, [event for _, event in kept], in_all, numbers, facts)

    def _read(self, block: Block, lines: list[FlaggedLine]) -> None:
        self._first_block = self._first_block or block
        if (block is self._first_block or block.is_last) and not self._is_kernel_log:
            self._programs = programs_in(block, self._kb) | self._programs
        self._line, self._counted_to, self._read_to = block.first_line, block.start, block.start
        for flagged in lines:
            if events := self._events(block, flagged):
                self._look_for_a_restart(block, flagged.start)
                for event in events:
                    event.count = flagged.count
                    self._add(event, block, flagged.start, flagged.end)
                self._read_to = flagged.end
        self._look_for_a_restart(block, block.end)
        if block.is_last:
            self._lines = self._line + block.text[self._counted_to :].rstrip().count(b"\n")

    def _look_for_a_restart(self, block: Block, end: int) -> None:
        """Search the text between two events, after a crash, for the opening of another run."""
        if self._opening and self._may_restart:
            at = self._opening.first_in(block.text, self._read_to, end)
            if at is not None:
                self._add(Event(0, "", "warned", signs=[signs.START]), block, at, at)
            self._may_restart = at is None and end - self._read_to < RunOpening.REACH_BYTES

    def _add(self, event: Event, block: Block, start: int, end: int) -> None:
        self._line += line_feeds(block.text[self._counted_to : start])
        self._counted_to = max(self._counted_to, start)
        event.line = self._line
        self._kept.add(event, (block.offset + start, block.offset + end))
        self._has_trouble |= not any(self._kb.entries[match.entry].level == "harmless" for match in event.raw_matches)
        if event.tone == "raised" or any(self._kb.entries[match.entry].fatal for match in event.raw_matches):
            assert self._first_block
            self._opening = self._opening or RunOpening(self._first_block.text[: block.offset + start])
            self._may_restart = True

    def _reads_as_harmless(self, block: Block, flagged: FlaggedLine) -> bool:
        flags = [flag for flag in flagged.flags if not _is_fact(flag[1])]  # facts are read in their order, later
        events = self._events(block, replace(flagged, flags=flags))
        levels = [{self._kb.entries[match.entry].level for match in event.raw_matches} for event in events]
        return all(own == {"harmless"} for own in levels)

    def _events(self, block: Block, flagged: FlaggedLine) -> list[Event]:
        raw = block.text[flagged.start : flagged.end]
        text = raw.decode(errors="replace")
        flags = [flag for flag in flagged.flags if not self._read_fact(flag[1], text)]
        if not flags:
            return []
        if not (block.is_last or block is self._first_block):
            flags += minor_flags_in(block, flagged.start, flagged.end, self._kb)
        messages = split(text)
        for message in messages:
            message.prefix.kernel |= self._is_kernel_log
        columns = [(end - flagged.start, pattern) for end, pattern in flags]
        if len(text) != len(raw):
            in_characters = {at: len(raw[:at].decode(errors="replace")) for at in {at for at, _ in columns}}
            columns = [(in_characters[at], pattern) for at, pattern in columns]
        events = []
        for index, message in enumerate(messages):
            is_last = index == len(messages) - 1
            end = len(text) + 1 if is_last else message.column + len(message.text)
            # A trigger can end in the first character of the next message, so both are asked.
            patterns = sorted({pattern for column, pattern in columns if message.column < column <= end + 1})
            if not patterns:
                continue
            places = sorted(place for pattern in patterns for place in self._kb.alike.get(pattern, ()))
            event = read_message(
                message,
                Surroundings(block.text, flagged.start, flagged.end, messages, index),
                [self._kb.patterns[place] for place in places],
                [_SIGNS[pattern] for pattern in patterns if pattern < len(LINE_SIGNS)],
                is_near_the_end=block.is_last and len(block.text) - flagged.end < 200,
            )
            if event:
                events.append(event)
        return events

    def _read_fact(self, pattern: int, text: str) -> bool:
        if not _is_fact(pattern):
            return False
        self._facts_read[pattern] += 1
        if self._facts_read[pattern] <= _READ_PER_FACT:
            self._facts.read(LINE_SIGNS[pattern].pattern, text)
        return True


def _is_fact(pattern: int) -> bool:
    return 0 <= pattern < len(LINE_SIGNS) and LINE_SIGNS[pattern].name == signs.FACT
