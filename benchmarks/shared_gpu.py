"""Whether jobs that fail side by side on one GPU each get their own cause, and only that, from a real server.

It needs what `planted_fixes` needs, and plants those of its faults that leave room for other jobs. The right entry for
each is the one that its log got when the job ran alone.
"""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.figures import Figures
from benchmarks.planted_fixes.__main__ import FAULTS
from benchmarks.sites import site
from kb.engine.result import Diagnosis
from tests.logs import diagnosed
from tests.processes import Server, wait_for

_LOGS_OF_LONE_RUNS = Path(__file__).parents[1] / "tests/cases/mended"
_AT_ONCE, _SECONDS = 14, 180
_ON_THE_GPU = "import ctypes, os, time, torch\nones = torch.ones(4, device='cuda')\ntime.sleep(5)\n"
# Jobs whose own logs say little, so that a neighbour's Xid could pass for their cause.
_QUIET_ENDINGS = {"killed": "os.kill(os.getpid(), 9)", "segfault": "ctypes.string_at(0)", "key-error": "{}['label']"}
# Of these, the driver logs an Xid.
_FAULTING_KERNEL = """
import cupy, time
time.sleep(3)
kernel = cupy.RawKernel('extern "C" __global__ void write(float* to) { to[1L << 36] = 1; }', "write")
kernel((1,), (1,), (cupy.zeros(4, dtype="float32"),))
cupy.cuda.Device().synchronize()
"""


def jobs() -> dict[str, tuple[dict[str, str], str]]:
    """Return each job's files and its right cause, by its name. The faulting kernels are spread among the others."""
    found = {}
    planted = [name for name, fault in FAULTS.items() if not fault.get("fills_the_gpu")]
    quiet_causes = ["process.killed", "process.segfault", "app.exception"]
    for number, name in enumerate(planted):
        alone = diagnosed((_LOGS_OF_LONE_RUNS / f"{name}.log").read_bytes())
        found[name] = FAULTS[name]["files"], alone["findings"][0]["cause"]
        if number % _AT_ONCE == 0:
            found[f"faulting-kernel-{number}"] = {"job.py": _FAULTING_KERNEL}, "cuda.illegal-access"
            for (ending, line), cause in zip(_QUIET_ENDINGS.items(), quiet_causes, strict=True):
                found[f"{ending}-{number}"] = {"job.py": _ON_THE_GPU + line}, cause
    return found


def run(server: Server, token: str, name: str, files: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for file, text in ({"job.sh": "exec python3 job.py"} | files).items():
            Path(folder, file).write_text(text)
        command = [sys.executable, "-m", "gputriage_agent", "run", "--", "bash", "-e", "job.sh"]
        settings = {"GPUTRIAGE_URL": server.url, "GPUTRIAGE_TOKEN": token, "GPUTRIAGE_JOB": name}
        subprocess.run(
            command, cwd=folder, env=os.environ | settings, capture_output=True, timeout=_SECONDS, check=False
        )


def diagnosis_of(server: Server, token: str, name: str) -> Diagnosis:
    [report] = server.request(f"/api/v1/reports?job={name}", token)[1]["items"]
    found: Diagnosis = wait_for(lambda: server.request(f"/api/v1/reports/{report['id']}", token)[1]["diagnosis"])
    return found


def main() -> int:
    planted, figures, right, beside_an_xid = jobs(), Figures(), 0, 0
    with site("SQLite") as server, ThreadPoolExecutor(_AT_ONCE) as pool:
        token = server.token("triager")
        list(pool.map(partial(run, server, token), planted, [files for files, _ in planted.values()]))
        for name, (_, cause) in planted.items():
            findings = diagnosis_of(server, token, name)["findings"]
            xids = [finding for finding in findings if any("Xid" in line["text"] for line in finding["evidence"])]
            blamed = [finding["entry"] for finding in xids if finding["role"] != "warning"]
            # An assertion on the device is an Xid of the job's own too.
            may_have_an_xid = cause in ("cuda.illegal-access", "cuda.device-assert")
            is_right = findings[0]["cause"] == cause and (may_have_an_xid or not blamed)
            right, beside_an_xid = right + is_right, beside_an_xid + (len(xids) > len(blamed))
            print(f"{'ok' if is_right else 'WRONG':6} {name}:", *(f"{f['role']} {f['entry']};" for f in findings))
    figures.at_least("Jobs with their own cause, and only that", right, len(planted))
    figures.at_least("Jobs that were shown a neighbour's Xid as a warning", beside_an_xid, 1)
    return figures.status


if __name__ == "__main__":
    sys.exit(main())
