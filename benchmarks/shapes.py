"""How fast logs are diagnosed and masked, for each of the shapes that real programs print."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from benchmarks import made_logs, program_logs
from benchmarks.diagnosing import beside_grep, diagnose
from benchmarks.figures import Figures
from gputriage_agent.redact import redact_stream
from kb.engine.masking import masked

# Each shape, with how many times as long as grep its diagnosis may take.
_SHAPES = {
    program_logs.plain_steps: 3,
    program_logs.tqdm: 3,
    program_logs.vllm: 10,
    program_logs.ray: 10,
    program_logs.nccl_512_ranks: 10,
    made_logs.caught_tracebacks: 10,
    program_logs.json_logger: 10,
    program_logs.json_metrics: 10,
    program_logs.trl_metrics: 10,
    program_logs.verl_metrics: 10,
}


def masking_speed(mask: Callable[[Iterable[bytes]], Iterable[bytes]], path: Path) -> float:
    """Return how many megabytes of a file are masked in a second."""
    started = time.perf_counter()
    with path.open("rb") as file:
        size = sum(map(len, mask(iter(partial(file.read, 1 << 20), b""))))
    return size / 1e6 / (time.perf_counter() - started)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=200, help="of each log; default: 200")
    size, figures = parser.parse_args().megabytes * 10**6, Figures()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "job.log")
        start_up = diagnose(made_logs.write(path, program_logs.plain_steps, 1000), 9).seconds
        for lines, target in _SHAPES.items():
            made_logs.write(path, lines, size)
            seconds, ratio = beside_grep(path, start_up)
            figures.note(f"{lines.__name__}, without start-up", seconds, "s")
            figures.at_most(f"{lines.__name__}, to grep", ratio, target, "times")
            figures.at_least(f"{lines.__name__}, masked by the server", masking_speed(masked, path), 100, "MB/s")
            figures.note(f"{lines.__name__}, masked by the agent", masking_speed(redact_stream, path), "MB/s")
    return figures.status


if __name__ == "__main__":
    sys.exit(main())
