"""Unpacks every input: takes off compression and archives, and keeps what is text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from common.errors import BadInput
from common.text import printable
from gputriage_agent import not_logs
from kb.engine.inputs import archives, pickled_flight_dump, plain_text
from kb.engine.inputs.budget import Budget, Limits
from kb.engine.inputs.decode import describe_if_not_text, to_utf8
from kb.engine.inputs.decompress import WINDOW_BYTES, compression_of, decompress
from kb.engine.inputs.streams import peek
from kb.engine.lazy_regex import lazy_regex

_HEAD_BYTES = 16 << 10
_MAX_NAME_CHARS = 300
_MAX_COMPRESSION_LAYERS = 3
# Layers hold their memory all at once, so inner ones get only what xz and zstd need by default.
_LARGE_WINDOWS, _INNER_WINDOW_BYTES = 2, 8 << 20
# Zips in name only: what is inside is never a log.
_CONTAINER_FORMATS = (".whl", ".jar", ".docx", ".xlsx", ".pptx")
_LITTER = lazy_regex(r"(^|/)(__MACOSX/|\.git/|__pycache__/|\._|\.DS_Store$)")


@dataclass(frozen=True)
class RawFile:
    name: str
    chunks: Iterable[bytes]


@dataclass(frozen=True)
class TextFile:
    """A file in UTF-8, possibly with broken bytes. Read `chunks` to the end before asking for the next file."""

    name: str
    chunks: Iterator[bytes]


class Unpacker:
    """Unpacks the files of one report. `skipped` says what was passed over, by name."""

    def __init__(self, limits: Limits, *, limit_plain_files: bool = True) -> None:
        self.skipped: dict[str, str] = {}
        self._budget = Budget(limits)
        self._limit_plain_files = limit_plain_files
        self._names: set[str] = set()
        self._copies: dict[str, int] = {}
        self._first_refusal: str | None = None

    def text_files(self, files: Iterable[RawFile]) -> Iterator[TextFile]:
        """Yield the text files among these files and inside them. Raises BadInput if there is none."""
        for file in files:
            yield from self._open(clean_name(file.name), iter(file.chunks), depth=0, windows=0)
        if not self._names:
            raise BadInput(self._why_nothing())

    def _open(self, name: str, chunks: Iterator[bytes], depth: int, windows: int) -> Iterator[TextFile]:
        """Yield the text files in one file. `windows` counts the layers of xz and zstd around it."""
        head, chunks = peek(chunks, _HEAD_BYTES)
        charged = depth > 0
        for _ in range(_MAX_COMPRESSION_LAYERS):
            if codec := compression_of(head):
                windows += codec in ("xz", "zstd")
                window = WINDOW_BYTES if windows <= _LARGE_WINDOWS else _INNER_WINDOW_BYTES
                plain = decompress(name, codec, self._budget.timed(chunks), window)
                head, chunks = peek(self._budget.meter(plain), _HEAD_BYTES)
                charged = True
        known_kind = not_logs.kind_of(name, head)
        if archives.is_archive(head) and not known_kind and not name.endswith(_CONTAINER_FORMATS):
            yield from self._open_archive(name, head, chunks, depth + 1, windows)
            return

        self._budget.count_file()
        if pickled_flight_dump.is_pickle(head) and ("trace_rank" in name or pickled_flight_dump.looks_like_dump(head)):
            yield from self._open_dump(name, chunks)
        elif kind := known_kind or ("a binary file" if archives.is_archive(head) else describe_if_not_text(head)):
            self.skipped[name] = kind
        else:
            if self._limit_plain_files and not charged:
                chunks = self._budget.meter(chunks)
            yield from self._open_text(name, to_utf8(head, chunks))

    def _open_text(self, name: str, chunks: Iterator[bytes]) -> Iterator[TextFile]:
        if not (text := _unless_blank(chunks)):
            self.skipped[name] = "empty"
        elif plain := _unless_blank(plain_text.as_plain_text(text, self._budget)):
            yield TextFile(self._unique(name), plain)
        else:
            self.skipped[name] = "a notebook with no output"

    def _open_dump(self, name: str, chunks: Iterator[bytes]) -> Iterator[TextFile]:
        """Yield a pickled dump as JSON, or skip it: a rank that is killed while it writes leaves half a dump."""
        try:
            _, text = peek(self._budget.meter(pickled_flight_dump.dump_as_json(name, chunks)), 1)
        except pickled_flight_dump.UnreadableDump as error:
            self.skipped[name] = error.kind
            self._first_refusal = self._first_refusal or str(error)
        else:
            yield TextFile(self._unique(name), text)

    def _open_archive(
        self, name: str, head: bytes, chunks: Iterator[bytes], depth: int, windows: int
    ) -> Iterator[TextFile]:
        self._budget.enter_archive(name, depth)
        for path, member in self._budget.timed(archives.members(name, head, chunks, self._budget)):
            if _LITTER.search(path):
                self._budget.count_file()
            else:
                yield from self._open(clean_name(f"{name}/{path}"), member, depth, windows)

    def _unique(self, name: str) -> str:
        unique = name
        while unique in self._names:
            self._copies[name] = self._copies.get(name, 1) + 1
            unique = f"{name} ({self._copies[name]})"
        self._names.add(unique)
        return unique

    def _why_nothing(self) -> str:
        if self._first_refusal:
            return self._first_refusal
        if len(self.skipped) != 1:
            return "There is no log here: nothing in the input holds text."
        [(name, kind)] = self.skipped.items()
        if kind == "empty":
            return f"{name} is empty. If the job wrote its errors elsewhere, send that file (its stderr)."
        if kind == "an image":
            return f"{name} is an image. A screenshot cannot be read: copy the log's text instead."
        return f"{name} is {kind}, not a text log."


def clean_name(name: str) -> str:
    """Return the name as a relative, printable label. It is never used as a path."""
    parts = printable(name, instead="?").replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", ".", ".."))[-_MAX_NAME_CHARS:] or "log"


def _unless_blank(chunks: Iterator[bytes]) -> Iterator[bytes] | None:
    """Return the same text, or None if it is all white space. Of leading blank chunks only the line count is kept."""
    blank_lines = 0
    for chunk in chunks:
        if chunk.strip(b" \t\r\n\0"):
            full, rest = divmod(blank_lines, _HEAD_BYTES)
            return chain((b"\n" * _HEAD_BYTES for _ in range(full)), [b"\n" * rest + chunk], chunks)
        blank_lines += chunk.count(b"\n")
    return None
