"""The work that a scan does in Python for each block is bounded, however many events the block has."""

from collections import Counter

import pytest

from benchmarks import made_logs
from kb.engine.knowledge.matcher import Matcher
from kb.engine.knowledge.shipped import shipped
from kb.engine.rank.job_events import ScannedFile
from kb.engine.rank.ranking import rank
from kb.engine.scan import scanner
from tests.logs import OOM, OOM_LINE, crash, diagnosed

BLOCK = 1 << 20
BLOCKS = scanner.BATCH_BLOCKS


@pytest.fixture
def work(monkeypatch):
    """Count Hyperscan's callbacks for steps and for flagged lines, and the messages that are parsed in full."""
    counts, real_scan, read_message, kb = Counter(), Matcher.scan, scanner.read_message, shipped()

    def scan(matcher, text, on_match):
        name = "steps" if matcher in (kb.activity, kb.output) else "lines"
        calls = []
        real_scan(matcher, text, lambda *hit: calls.append(1) or on_match(*hit))
        counts[name] += len(calls)

    monkeypatch.setattr(Matcher, "scan", scan)
    monkeypatch.setattr(scanner, "read_message", lambda *a, **k: counts.update(["parsed"]) or read_message(*a, **k))
    return counts


@pytest.mark.parametrize("shape", [made_logs.harmless_nccl, made_logs.caught_tracebacks])
def test_each_further_block_costs_few_callbacks(shape, work):
    block = made_logs.text(shape, BLOCK)

    def cost(blocks):
        work.clear()
        scan = scanner.scan([block] * blocks + [OOM.encode()], shipped())
        assert rank([ScannedFile("job.log", scan)], shipped())["findings"][0]["cause"] == "cuda.out-of-memory"
        return work.copy()

    few, many = cost(BLOCKS), cost(3 * BLOCKS)
    each = {name: (many[name] - few[name]) / (2 * BLOCKS) for name in ("lines", "steps", "parsed")}
    lines = block.count(b"\n")
    assert 0 < each["lines"] < lines / 10
    assert each["steps"] < 200 < lines / 20
    assert each["parsed"] < 2


def test_everyday_words_of_trouble_are_only_searched_for_near_the_ends():
    complaint, steps = b"Failed to reach the licence server\n", made_logs.text(made_logs.training, 4 * 20_000)
    log = complaint + steps + complaint + 2 * steps + complaint
    scan = scanner.scan([log], shipped(), block_bytes=20_000)
    assert [event.line for event in scan.events if "licence" in event.text] == [1, scan.lines]


def test_far_from_the_ends_a_harmless_entry_is_only_asked_about_lines_that_others_flag():
    steps = made_logs.text(made_logs.training, 8 * 20_000)
    notice = b"gpu-01:7:9 [0] NCCL INFO NET/IB : No device found.\n"
    alarming = b"NCCL INFO NET/Plugin: Plugin load returned 2 : libnccl-net.so: cannot open shared object file\n"
    scan = scanner.scan([steps + notice + alarming + steps + notice], shipped(), block_bytes=20_000)
    assert [event.line for event in scan.events if "No device" in event.text] == [scan.lines]
    [event] = [event for event in scan.events if "libnccl-net" in event.text]
    assert "net.rdma-setup.plugin-notice" in [match.entry for match in event.raw_matches]


def test_a_pattern_that_is_new_to_a_file_is_found_among_those_that_repeat():
    before = made_logs.text(made_logs.caught_tracebacks, 20 * 20_000)
    scan = scanner.scan([before + OOM.encode() + before], shipped(), block_bytes=20_000)
    assert sum("CUDA out of memory" in event.text for event in scan.events) == 1
    assert sum(event.count for event in scan.events if "KeyError" in event.text) == 2 * before.count(b"KeyError")


@pytest.mark.parametrize("printed", [lambda start: f"{start}{OOM_LINE}\n", lambda start: crash(OOM_LINE, start)])
def test_a_failure_in_the_words_of_a_harmless_notice_is_read_from_every_rank(printed):
    assert shipped().minor.first_ends(OOM_LINE.encode()).keys() & shipped().harmless_patterns
    found = diagnosed("".join(printed(f"[rank{number}]: ") for number in range(400)))
    assert (Counter(own["state"] for own in found["ranks"]), found["culprits"]) == ({"failed": 400}, [])
