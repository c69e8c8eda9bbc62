"""The diagnosis as the command and the API give it. Fields may be added, never renamed or removed."""

from typing import Any, Literal, cast

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

SCHEMA = 1

Verdict = Literal["cause", "symptom", "unknown", "clean"]
Role = Literal["root", "alternative", "consequence", "warning", "harmless"]
Confidence = Literal["confirmed", "likely", "possible", "refuted"]
Owner = Literal["job", "environment", "node", "network", "scheduler", "unknown"]
RankState = Literal["culprit", "failed", "affected", "silent"]
Ending = Literal["finished", "failed", "stopped", "none"]
# "node-probe" is a probe report from the node's own agent, and "probe" one from anybody else.
Source = Literal["log", "probe", "node-probe", "fabric-test"]
Content = Literal["job-output", "kernel-log", "probes", "dumps", "other"]
Value = str | int | float | bool


class Evidence(TypedDict):
    report: str | None
    file: str
    line: int
    text: str
    rank: int | None
    host: str | None
    source: Source
    logged_at: str | None  # of a kernel record in a probe report, in ISO 8601
    bus_id: str | None  # of the GPU that a kernel record names


class Step(TypedDict):
    text: str
    command: str | None
    caution: str | None
    platforms: list[str]
    versions: str | None  # the program or its versions that it is for, where the input does not show them
    tried: str | None  # on what it was applied to a planted fault, and worked


class Finding(TypedDict):
    entry: str | None
    cause: str | None
    role: Role
    confidence: Confidence
    owner: Owner
    title: str
    summary: str
    note: str | None
    site_note: str | None
    reason: str | None  # in the program's own words, where the entry quotes them
    signature: str | None
    retry: bool
    next_probes: list[str]
    fixes: list[Step]
    checks: list[Step]
    avoid: list[str]
    evidence: list[Evidence]
    count: int
    ranks: list[int]
    gpu_indices: list[int]


class Culprit(TypedDict):
    host: str | None
    rank: int | None
    gpu_index: int | None
    gpu_uuid: str | None
    bus_id: str | None


class Moment(TypedDict):
    """The first time that a finding showed. `finding` is an index into `findings`."""

    finding: int
    title: str
    time: str | None
    evidence: Evidence


class RankStatus(TypedDict):
    rank: int
    state: RankState
    host: str | None
    finding: int | None
    report: str | None
    file: str | None
    line: int | None


class Progress(TypedDict):
    ending: Ending
    last_step: int | None
    last_time: str | None


class Curve(TypedDict):
    """A sample of a number that the job printed again and again. A value is null where it was NaN."""

    name: str
    unit: str
    values: list[float | None]
    steps: list[int] | None


class Ruling(TypedDict):
    """A record of what one rule of ranking did to one line, and why."""

    rule: str
    reason: str
    report: str | None
    file: str
    line: int
    effect: str


class Similar(TypedDict):
    """An entry whose message is like an error that no entry knows. It may have nothing to do with it."""

    entry: str
    title: str


class SecondOpinion(TypedDict):
    """A language model's unverified answer. Only the line that it cites was checked: it is in the log."""

    model: str
    cause: str
    fix: str
    report: str | None
    file: str
    line: int
    text: str


class Difference(TypedDict):
    """Something in which a job differs from a good run. A side is null where that run did not print it."""

    name: str
    good: str | None
    bad: str | None


class Diagnosis(TypedDict):
    schema: int
    verdict: Verdict
    findings: list[Finding]
    similar: list[Similar]
    culprits: list[Culprit]
    facts: dict[str, Value]
    timeline: list[Moment]
    ranks: list[RankStatus]
    progress: Progress
    curves: list[Curve]
    contents: list[Content]
    unread: dict[str, str]
    explanation: list[Ruling]
    second_opinion: SecondOpinion | None  # only a server gives one
    kb_revision: str


def upgraded(stored: dict[str, Any]) -> Diagnosis:
    """Return a stored diagnosis with the fields that release 1.0.0 did not give."""
    if "progress" in stored:
        return cast(Diagnosis, stored)

    def evidence(old: dict[str, Any]) -> dict[str, Any]:
        return old | {"source": "log", "logged_at": None, "bus_id": None}

    def finding(old: dict[str, Any]) -> dict[str, Any]:
        steps = {name: [step | {"versions": None, "tried": None} for step in old[name]] for name in ("fixes", "checks")}
        return old | steps | {"reason": None, "evidence": list(map(evidence, old["evidence"]))}

    findings = list(map(finding, stored["findings"]))
    timeline = [
        old | {"title": findings[old["finding"]]["title"], "evidence": evidence(old["evidence"])}
        for old in stored["timeline"]
    ]
    progress = Progress(ending="none" if stored["verdict"] == "clean" else "failed", last_step=None, last_time=None)
    added: dict[str, Any] = {
        "progress": progress,
        "curves": [],
        "contents": [],
        "unread": {},
        "explanation": [],
        "similar": [],
    }
    added |= {"second_opinion": None}
    return cast(Diagnosis, stored | added | {"findings": findings, "timeline": timeline})
