"""Writes a compiled knowledge base as one file, and reads it back as fast as every start of the command needs.

The file is a series of sections, each with its length and checksum in front: the data, and then each matcher.
"""

import marshal
import struct
import zlib
from dataclasses import asdict
from typing import BinaryIO

from kb.engine.knowledge.entry import Cause, Entry
from kb.engine.knowledge.knowledge_base import KnowledgeBase
from kb.engine.knowledge.known_words import KnownWords
from kb.engine.knowledge.matcher import LoadedOnUse, Matcher
from kb.engine.knowledge.ranking_data import RankingData

_HEAD = struct.Struct("<II")  # a length and a checksum
_MARSHAL_VERSION = 4  # which every supported Python reads. It loads several times as fast as JSON
_LONGEST_SECTION_BYTES = 1 << 28


def encode(kb: KnowledgeBase) -> bytes:
    data = {
        "causes": [asdict(cause) for cause in kb.causes.values()],
        "entries": [entry.to_json() for entry in kb.entries.values()],
        "ranking": asdict(kb.ranking),
        "words": asdict(kb.words),
    }
    matchers = kb.lines, kb.firsts, kb.minor, kb.activity, kb.output, kb.programs
    sections = [marshal.dumps(data, _MARSHAL_VERSION), *(matcher.dump() for matcher in matchers)]
    return b"".join(_HEAD.pack(len(section), zlib.crc32(section)) + section for section in sections)


def read(file: BinaryIO, revision: str) -> KnowledgeBase:
    """Raise ValueError if the file is damaged, and MatcherError if it was compiled for another processor."""
    data = marshal.loads(_section(file))
    return KnowledgeBase(
        revision,
        {row["id"]: Cause(**row) for row in data["causes"]},
        {row["id"]: Entry.from_json(row) for row in data["entries"]},
        RankingData.from_json(data["ranking"]),
        KnownWords(**data["words"]),
        lines=Matcher.load(_section(file)),
        firsts=LoadedOnUse(_section(file)),  # only a long log needs it
        minor=Matcher.load(_section(file)),
        activity=Matcher.load(_section(file)),
        output=Matcher.load(_section(file)),
        programs=Matcher.load(_section(file)),
    )


def _section(file: BinaryIO) -> bytes:
    length, checksum = _HEAD.unpack(file.read(_HEAD.size).ljust(_HEAD.size))
    section = file.read(min(length, _LONGEST_SECTION_BYTES))
    if not section or zlib.crc32(section) != checksum:
        raise ValueError("damaged cache")
    return section
