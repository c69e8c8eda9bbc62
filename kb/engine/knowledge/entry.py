"""The entry format. docs/entries.md explains each field to authors.

These are plain dataclasses so that a cached knowledge base loads without pydantic, which validates them in `loading`.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from kb.engine.result import Owner, Value

Level = Literal["failure", "risk", "harmless"]
Specificity = Literal["specific", "general", "fallback"]
Platform = Literal["docker", "podman", "enroot", "apptainer", "kubernetes", "slurm", "pbs", "lsf", "wsl2", "windows"]
Operator = Literal["min", "max", "below", "not", "known"]
Conditions = dict[str, Value | list[Value] | dict[Operator, Value | list[Value]]]
Example = str | dict[str, str]
SPECIFICITY = {"specific": 0, "general": 1, "fallback": 2}


class _Strict:
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@dataclass(frozen=True)
class Pattern(_Strict):
    match: str
    unless: str | None = None
    near: str | None = None
    not_near: str | None = None
    clue: str | None = None


@dataclass(frozen=True)
class Fix(_Strict):
    text: str
    command: str | None = None
    caution: str | None = None
    platforms: list[Platform] = field(default_factory=list)
    programs: list[str] = field(default_factory=list)
    when: Conditions = field(default_factory=dict)
    first_if: str | None = None
    unless: str | None = None
    tried: str | None = None


@dataclass(frozen=True)
class Proof(_Strict):
    when: Conditions
    says: str


@dataclass(frozen=True, kw_only=True)
class Cause(_Strict):
    """A cause, with the ranking traits that its entries inherit."""

    id: str
    meaning: str
    kind: Literal["cause", "symptom"] = "cause"
    specificity: Specificity = "specific"
    explains: list[str] = field(default_factory=list)
    follows: list[str] = field(default_factory=list)
    fatal: bool = False
    trust_warnings: bool = False
    blames_reporter: bool = True


@dataclass(frozen=True, kw_only=True)
class Entry(_Strict):
    id: str
    former_ids: list[str] = field(default_factory=list)  # of the entries that were merged into this one
    cause: str
    title: str
    summary: str
    title_as_consequence: str | None = None
    title_for_another_job: str | None = None
    details: str | None = None
    site_note: str | None = None
    owner: Owner
    retry: bool = False
    level: Level = "failure"
    specificity: Specificity = "specific"
    confidence: Literal["likely", "possible"] = "likely"

    patterns: list[Pattern] = field(default_factory=list)
    detector: str | None = None
    reader: str | None = None
    when: Conditions = field(default_factory=dict)

    explains: list[str] = field(default_factory=list)
    follows: list[str] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)
    alternatives: list[str] = field(default_factory=list)
    fatal: bool = False
    trust_warnings: bool = False
    survivable: bool = False
    blames_reporter: bool = True

    probes: list[str] = field(default_factory=list)
    confirm: list[Proof] = field(default_factory=list)
    refute: list[Proof] = field(default_factory=list)

    fixes: list[Fix] = field(default_factory=list)
    checks: list[Fix] = field(default_factory=list)
    avoid: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    near_misses: list[Example] = field(default_factory=list)

    @property
    def cues(self) -> list[str]:
        """Return the patterns by which the lines around a match move or drop one of its steps."""
        return [cue for step in (*self.fixes, *self.checks) for cue in (step.first_if, step.unless) if cue]

    def to_json(self) -> dict[str, Any]:
        """Return the entry as the cache keeps it. The fields that few diagnoses need are packed into one string."""
        own = as_json(self)
        packed = json.dumps({name: own.pop(name) for name in _UNPACKED_ON_USE}, default=as_json)
        return own | {"patterns": list(map(as_json, self.patterns)), "_packed": packed}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Entry":
        """Rebuild an entry from `to_json`. It must have been validated before."""
        entry: Entry = _restored(cls, data | {"patterns": [_restored(Pattern, row) for row in data["patterns"]]})
        return entry

    if not TYPE_CHECKING:  # or mypy would accept any attribute

        def __getattr__(self, name: str) -> list[Any]:
            """Unpack the packed fields when one is first used. A diagnosis needs the advice of only a few entries."""
            if name not in _UNPACKED_ON_USE:
                raise AttributeError(f"An entry has no {name!r}")
            for packed_name, rows in json.loads(self._packed).items():
                kind = _UNPACKED_ON_USE[packed_name]
                self.__dict__.setdefault(packed_name, [_restored(kind, row) for row in rows] if kind else rows)
            return self.__dict__[name]


# Each of these fields is a list, with the class of its items if they are objects.
_UNPACKED_ON_USE: dict[str, type | None] = {"confirm": Proof, "refute": Proof, "fixes": Fix, "checks": Fix}
_UNPACKED_ON_USE |= dict.fromkeys(["avoid", "sources", "examples", "near_misses"])


def as_json(part: Any) -> dict[str, Any]:
    """Return the fields of an entry or of one of its parts, without those that its class gives anyway."""
    values = {own.name: getattr(part, own.name) for own in fields(part)}
    return {name: value for name, value in values.items() if getattr(type(part), name, ...) != value}


def _restored(kind: Any, values: dict[str, Any]) -> Any:
    """Build an instance as pickle does. A frozen dataclass's constructor is slow, and each start needs thousands."""
    instance = object.__new__(kind)
    instance.__dict__.update(values)
    return instance


def selects(selectors: Iterable[str], entry_id: str) -> bool:
    """Return whether a selector is the entry's id or its start, such as `net` or `net.unreachable`."""
    return any(entry_id == selector or entry_id.startswith(selector + ".") for selector in selectors)
