"""Compiles a set of entries into a knowledge base, ready to scan with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kb.engine.errors import BadEntry
from kb.engine.knowledge.entry import Cause, Entry, Pattern
from kb.engine.knowledge.known_words import KnownWords, words_of
from kb.engine.knowledge.matcher import Layers, Matcher, MatcherError
from kb.engine.knowledge.ranking_data import RankingData
from kb.engine.knowledge.signs import ACTIVITY_PATTERNS, LINE_SIGNS, OUTPUT_PATTERN, TROUBLE
from kb.engine.programs import PROGRAMS

Renumbered = dict[int, list[int]]  # for a compiled pattern's number, the numbers under which it is reported


class _Sources(NamedTuple):
    """What each of the two matchers searches for, by number."""

    lines: dict[int, str]
    minor: dict[int, str]


class EntryPattern(NamedTuple):
    entry: Entry
    position: int
    pattern: Pattern

    @property
    def searched(self) -> str:
        """Return what the first, fast pass over a log looks for."""
        return self.pattern.clue or self.pattern.match


@dataclass(eq=False)
class KnowledgeBase:
    """The entries and their matchers. The engine's own LINE_SIGNS are numbered first, then `patterns`.

    `lines` searches all of a file. `minor` has the signs of trouble and the harmless entries' patterns, which healthy
    logs are full of. They only matter near a file's ends, and on a line that `lines` has flagged.

    Patterns that search for the same text are reported once, under the number of the first: see `alike`.
    """

    revision: str
    causes: dict[str, Cause]
    entries: dict[str, Entry]
    ranking: RankingData
    words: KnownWords
    lines: Matcher
    firsts: Matcher  # like `lines`, but it reports each pattern only once
    minor: Matcher
    activity: Matcher
    output: Matcher
    programs: Matcher  # two patterns for each of PROGRAMS: what shows it, and what shows its version

    @cached_property
    def patterns(self) -> list[EntryPattern]:
        return _patterns_of(list(self.entries.values()))

    @cached_property
    def alike(self) -> dict[int, list[int]]:
        """Return, for each number that is reported for entries, the places in `patterns` that it stands for."""
        return _alike(self.patterns)

    def only(self, numbers: Iterable[int]) -> Matcher:
        """Compile a matcher for a few of the patterns in `lines`. It is many times faster than `lines` itself."""
        signs = len(LINE_SIGNS)
        sources = {n: LINE_SIGNS[n].pattern if n < signs else self.patterns[n - signs].searched for n in numbers}
        return _compiled(sources, self.patterns)

    @cached_property
    def harmless_patterns(self) -> frozenset[int]:
        numbered = enumerate(self.patterns, len(LINE_SIGNS))
        return frozenset(number for number, own in numbered if own.entry.level == "harmless")

    @cached_property
    def merged(self) -> dict[str, str]:
        """Return, for the id of each entry that was merged into another, the id of that one."""
        return {former: entry.id for entry in self.entries.values() for former in entry.former_ids}

    def entry(self, entry_id: str) -> Entry | None:
        """Return the entry that has this id, or had it."""
        return self.entries.get(entry_id) or self.entries.get(self.merged.get(entry_id, ""))

    def is_symptom(self, entry: Entry) -> bool:
        return self.causes[entry.cause].kind == "symptom"

    def detected_by(self, detector: str) -> list[Entry]:
        return [entry for entry in self._with_a_detector if entry.detector == detector]

    @cached_property
    def _with_a_detector(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.detector]


def compile_entries(entries: Sequence[Entry], causes: dict[str, Cause], revision: str) -> KnowledgeBase:
    from kb.engine.knowledge.loading import load_ranking_data

    patterns = _patterns_of(entries)
    sources = _sources(patterns)
    lines, firsts = _compiled(sources.lines, patterns), _compiled(sources.lines, patterns, once_each=True)
    minor = _compiled(sources.minor, patterns)
    activity, output = Matcher.compile(ACTIVITY_PATTERNS), Matcher.compile([OUTPUT_PATTERN])
    matchers = lines, firsts, minor, activity, output, _programs_matcher()
    by_id = {entry.id: entry for entry in entries}
    return KnowledgeBase(revision, causes, by_id, load_ranking_data(), words_of(entries), *matchers)


def compile_additions(entries: Sequence[Entry], base: KnowledgeBase, revision: str) -> KnowledgeBase:
    """Compile only the patterns that `base` lacks, since all of them take seconds. `laid_over` adds the others."""
    patterns = _patterns_of(entries)
    added = _added_and_shared(patterns, base)[0]
    lines, firsts = _compiled(added, patterns), _compiled(added, patterns, once_each=True)
    return replace(base, revision=revision, entries={entry.id: entry for entry in entries}, lines=lines, firsts=firsts)


def laid_over(additions: KnowledgeBase, base: KnowledgeBase) -> KnowledgeBase:
    added, in_lines, in_minor = _added_and_shared(additions.patterns, base)
    own = {number: [number] for number in added}
    return replace(
        additions,
        lines=Layers((base.lines, in_lines), (additions.lines, own)),
        firsts=Layers((base.firsts, in_lines), (additions.firsts, own)),
        minor=Layers((base.minor, in_minor)),
    )


def _added_and_shared(
    patterns: list[EntryPattern], base: KnowledgeBase
) -> tuple[dict[int, str], Renumbered, Renumbered]:
    """Return the patterns that `base` lacks, and the new numbers of those in its `lines` and in its `minor`."""
    added: dict[int, str] = {}
    shared: tuple[Renumbered, Renumbered] = {}, {}
    for wanted, compiled, renumbered in zip(_sources(patterns), _sources(base.patterns), shared, strict=True):
        # The first sign always counts as added, since Hyperscan cannot compile an empty set.
        in_base = {source: number for number, source in compiled.items() if number}
        for number, source in wanted.items():
            if source in in_base:
                renumbered.setdefault(in_base[source], []).append(number)
            else:
                added[number] = source
    return added, *shared


def _compiled(sources: dict[int, str], patterns: list[EntryPattern], *, once_each: bool = False) -> Matcher:
    from kb.engine.knowledge.triggers import trigger_for

    triggers = {number: trigger_for(source) for number, source in sources.items()}
    try:
        return Matcher.compile(triggers, once_each=once_each)
    except MatcherError:
        # Hyperscan does not say which pattern it refused.
        for number, own in enumerate(patterns, len(LINE_SIGNS)):
            try:
                if number in triggers:
                    Matcher.compile([triggers[number]])
            except MatcherError as error:
                raise BadEntry(f"{own.entry.id}: patterns: cannot scan for {own.pattern.match!r}: {error}") from None
        raise


def _programs_matcher() -> Matcher:
    sources = []
    for program in PROGRAMS.values():
        # The first match must be a true one, so `^` keeps its meaning. A program with no version repeats its sign.
        sources += [program.shown_by, program.version_shown_by.replace("?P<version>", "?:") or program.shown_by]
    return Matcher.compile([f"(?m){source}" for source in sources], once_each=True)


def _sources(patterns: list[EntryPattern]) -> _Sources:
    sources = _Sources({}, {})
    for number, sign in enumerate(LINE_SIGNS):
        (sources.minor if sign.name == TROUBLE else sources.lines)[number] = sign.pattern
    for number, places in _alike(patterns).items():
        own = patterns[places[0]]
        (sources.minor if own.entry.level == "harmless" else sources.lines)[number] = own.searched
    return sources


def _alike(patterns: list[EntryPattern]) -> dict[int, list[int]]:
    groups: dict[tuple[str, bool], list[int]] = {}
    for place, own in enumerate(patterns):
        groups.setdefault((own.searched, own.entry.level == "harmless"), []).append(place)
    return {len(LINE_SIGNS) + places[0]: places for places in groups.values()}


def _patterns_of(entries: Sequence[Entry]) -> list[EntryPattern]:
    return [
        EntryPattern(entry, position, pattern) for entry in entries for position, pattern in enumerate(entry.patterns)
    ]
