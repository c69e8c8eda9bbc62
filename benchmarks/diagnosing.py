"""What `gputriage diagnose` costs on long logs, floods and short ones, and how that grows."""

import argparse
import json
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from benchmarks import made_logs
from benchmarks.figures import Figures
from kb.engine.diagnose import diagnose_texts
from kb.engine.knowledge.entry import Pattern
from kb.engine.knowledge.knowledge_base import KnowledgeBase, compile_entries
from kb.engine.knowledge.shipped import shipped
from tests.logs import OOM, watchdog
from tests.processes import COMMAND

GREP = ["grep", "-aciE", "error|warn|traceback|xid|killed"]
_EVENTFUL = [(made_logs.harmless_nccl, 5), (made_logs.caught_tracebacks, 10)]
_FLOODS = [(made_logs.xids, 10), (made_logs.watchdogs, 10), (made_logs.one_line, 10), (made_logs.shapeless, 15)]
# A child's peak memory starts at its parent's, so a small process stands between the two.
_METER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(command: list[str], path: Path, times: int = 3) -> Run:
    """The median. The output goes to a pipe, since grep stops at its first match when it goes to /dev/null."""
    environment = os.environ | {"LC_ALL": "C"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode

    def once() -> Run:
        metered = [sys.executable, "-c", _METER, *command, str(path)]
        done = subprocess.run(metered, env=environment, capture_output=True, check=True)
        seconds, kibibytes = done.stderr.split()[-2:]
        return Run(float(seconds), int(kibibytes) * 1024 / 1e6, done.stdout)

    return sorted(once() for _ in range(times))[times // 2]


def diagnose(path: Path, times: int = 3) -> Run:
    done = run([*COMMAND, "diagnose", "--json"], path, times)
    assert "cuda.out-of-memory" in [finding["cause"] for finding in json.loads(done.output)["findings"]], path
    return done


def beside_grep(path: Path, start_up: float = 0) -> tuple[float, float]:
    """Return the seconds of a diagnosis, and how many times as long as grep it takes. Each is the median of five.

    The two take turns, since a shared machine's speed changes from one minute to the next.
    """
    pairs = [(diagnose(path, 1).seconds - start_up, run(GREP, path, 1).seconds) for _ in range(5)]
    return statistics.median(own for own, _ in pairs), statistics.median(own / grep for own, grep in pairs)


def whole_processes(figures: Figures, path: Path, size: int) -> None:
    made_logs.write(path, made_logs.training, 10_000)
    figures.at_most("10 KB log, as JSON", diagnose(path, 15).seconds, 0.25, "s")
    figures.at_most("10 KB log, as text", run([*COMMAND, "diagnose"], path, 15).seconds, 0.25, "s")

    made_logs.write(path, made_logs.training, size)
    quiet_seconds, ratio = beside_grep(path)
    figures.note("training log", quiet_seconds, "s")
    figures.at_most("training log, to grep", ratio, 3, "times")
    figures.at_most("training log, memory", diagnose(path, 1).megabytes, 200, "MB")
    for lines, target in _EVENTFUL:
        made_logs.write(path, lines, size)
        figures.at_most(f"{lines.__name__}, to grep", beside_grep(path)[1], target, "times")
    for lines, target in _FLOODS:
        flood = diagnose(made_logs.write(path, lines, size), times=1)
        figures.at_most(f"{lines.__name__}, to the training log", flood.seconds / quiet_seconds, target, "times")
        figures.at_most(f"{lines.__name__}, memory", flood.megabytes, 200, "MB")


def growth(figures: Figures) -> None:
    """Within one process, since its start would hide the growth."""
    kb, log = shipped(), made_logs.text(made_logs.training, 20 << 20).decode()
    cases: dict[str, Callable[[int], tuple[str | dict[str, str], KnowledgeBase]]] = {
        "bytes": lambda n: (log * n + OOM, kb),
        "files": lambda n: ({f"node-{rank}.log": log[:5000] + "\n" + watchdog(rank) for rank in range(200 * n)}, kb),
        "ranks": lambda n: ("".join(watchdog(rank) for rank in range(1, 410 * n)), kb),
        "entries": lambda n: (log + OOM, _with_more_entries(kb, n)),
    }
    for name, case in cases.items():
        few, many = (_seconds(*case(n)) for n in (1, 10))
        figures.at_most(f"ten times the {name}", many / few, 12, "times")


def _seconds(texts: str | dict[str, str], kb: KnowledgeBase) -> float:
    def once() -> float:
        started = time.perf_counter()
        diagnose_texts(texts, kb)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(5))


def _with_more_entries(kb: KnowledgeBase, times: int) -> KnowledgeBase:
    dice, entries = random.Random(0), list(kb.entries.values())
    for number in range(len(entries) * (times - 1)):
        service, thing = ("".join(dice.choices(string.ascii_lowercase, k=7)) for _ in range(2))
        patterns = [Pattern(rf"{service} \d+ refused the {thing}"), Pattern(rf"no {thing} left on \S+ of {service}")]
        entries.append(replace(entries[0], id=f"site.made-{number}", patterns=patterns, detector=None))
    return compile_entries(entries, kb.causes, kb.revision)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000, help="of each long log; default: 1000")
    size, figures = parser.parse_args().megabytes * 10**6, Figures()
    with tempfile.TemporaryDirectory() as folder:
        whole_processes(figures, Path(folder, "job.log"), size)
    growth(figures)
    return figures.status


if __name__ == "__main__":
    sys.exit(main())
