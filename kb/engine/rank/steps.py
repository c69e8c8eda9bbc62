"""Fits an entry's steps to the input: leaves out those for other platforms, programs and versions, and orders them."""

from collections.abc import Collection, Mapping

from gputriage_agent.conditions import may_hold
from kb.engine.knowledge.entry import Fix
from kb.engine.knowledge.template import fill, fill_command
from kb.engine.programs import PROGRAMS, QUIET_KINDS
from kb.engine.result import Step, Value

_SCHEDULERS = {"slurm", "kubernetes", "pbs", "lsf"}
_RUNTIMES = {"docker", "podman", "enroot", "apptainer"}
_DESKTOPS = {"wsl2", "windows"}
_RULED_OUT_BY_SYSTEM = {
    "linux": _DESKTOPS,
    "wsl2": {"windows", "enroot", "apptainer", *_SCHEDULERS},
    "windows": {"wsl2", *_SCHEDULERS, *_RUNTIMES},
}
_VERSIONED = {"cuda": "CUDA", "driver": "driver"} | {key: p.name for key, p in PROGRAMS.items()}
_BOUNDS = {"min": "from", "below": "before", "max": "up to"}


def fitted_steps(fixes: list[Fix], values: Mapping[str, Value], cues: Collection[str], *, is_whole: bool) -> list[Step]:
    """Return the steps for this input, the most promising first.

    `cues` are the steps' patterns that were found around the evidence. `is_whole` says that the input is more than a
    few pasted lines, so that a program which it does not show was not in use.
    """
    platforms = _platforms_ruled_out(values)
    kept = [
        fix
        for fix in fixes
        if not (fix.platforms and platforms.issuperset(fix.platforms))
        if not (fix.programs and all(_is_ruled_out(name, values, is_whole) for name in fix.programs))
        if may_hold(fix.when, values) and fix.unless not in cues
    ]
    kept.sort(key=lambda fix: (fix.first_if not in cues, bool(fix.programs) and not _shown(fix.programs, values)))
    return [_step(fix, values, platforms) for fix in kept]


def steps_of(fixes: list[Fix], values: Mapping[str, Value]) -> list[Step]:
    """Return all of the steps in their written order, as an entry's own page shows them."""
    return [_step(fix, values, set()) for fix in fixes]


def _step(fix: Fix, values: Mapping[str, Value], platforms_ruled_out: set[str]) -> Step:
    return Step(
        text=fill(fix.text, values),
        command=fix.command and fill_command(fix.command, values),
        caution=fix.caution and fill(fix.caution, values),
        platforms=[name for name in fix.platforms if name not in platforms_ruled_out],
        versions=_versions(fix, values),
        tried=fix.tried,
    )


def _versions(fix: Fix, values: Mapping[str, Value]) -> str | None:
    """Return the versions that a step is for, as in "vLLM before 0.11", unless the input has settled it.

    A step for every version of a program that the input does not show has just the program's name.
    """
    ranges = []
    for fact, wanted in fix.when.items():
        name = _VERSIONED.get(fact.removesuffix("_version")) if fact.endswith("_version") else None
        if name and fact not in values and isinstance(wanted, dict):
            bounds = [f"{_BOUNDS[operator]} {bound}" for operator, bound in wanted.items() if operator in _BOUNDS]
            ranges += [f"{name} {' and '.join(bounds)}"] if bounds else []
    unshown = [] if _shown(fix.programs, values) else [PROGRAMS[name].name for name in fix.programs]
    return ", ".join(ranges or unshown) or None


def _shown(programs: Collection[str], values: Mapping[str, Value]) -> bool:
    return any(f"uses.{name}" in values for name in programs)


def _is_ruled_out(name: str, values: Mapping[str, Value], is_whole: bool) -> bool:
    if _shown([name], values):
        return False
    kind = PROGRAMS[name].kind
    rivals = [key for key, program in PROGRAMS.items() if program.kind == kind and kind != "library"]
    is_on_torch = "torch" in PROGRAMS[name].built_on
    if _shown(rivals, values) or (is_on_torch and _is_ruled_out("torch", values, is_whole=False)):
        return True
    # A job that runs well can go without a word from its framework.
    return is_whole and kind not in (*QUIET_KINDS, "framework")


def _platforms_ruled_out(values: Mapping[str, Value]) -> set[str]:
    ruled_out = set(_RULED_OUT_BY_SYSTEM.get(str(values.get("platform")), ()))
    scheduler, runtime = str(values.get("scheduler")), str(values.get("runtime"))
    if scheduler in _SCHEDULERS:
        # Batch schedulers' users seldom have Docker. Kubernetes sets a container's options in its own way.
        runtimes = _RUNTIMES if scheduler == "kubernetes" else {"docker", "podman"} - {runtime}
        ruled_out |= _SCHEDULERS - {scheduler} | _DESKTOPS | runtimes
    if runtime in _RUNTIMES:
        alike = {"docker", "podman"} if runtime == "podman" else {runtime}  # Podman takes Docker's options
        ruled_out |= _RUNTIMES - alike | {"windows"}
        ruled_out |= {"kubernetes", "wsl2"} - {scheduler, str(values.get("platform"))} if runtime != "docker" else set()
    return ruled_out
