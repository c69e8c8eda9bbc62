"""The steps fit the log, and nobody is blamed without grounds."""

from dataclasses import replace

import pytest
import yaml

from kb.engine import wording
from kb.engine.diagnose import diagnose_texts
from kb.engine.knowledge import shipped
from kb.engine.knowledge.entry import Pattern
from kb.engine.knowledge.knowledge_base import compile_additions, compile_entries, laid_over
from kb.engine.knowledge.loading import entry_from
from kb.engine.knowledge.site import overlaid
from tests.logs import diagnosed

CAUSES = shipped.shipped().causes
JAM = "RuntimeError: the conveyor jammed\n"
ENTRY = entry_from(
    yaml.safe_load("""
        id: app.exception.jam
        former_ids: [app.exception.old-jam]
        cause: app.exception
        title: It jammed
        summary: The conveyor jammed.
        owner: job
        specificity: specific
        patterns: [conveyor jammed]
        fixes:
          - {text: vllm, programs: [vllm]}
          - {text: sglang, programs: [sglang]}
          - {text: nccl, programs: [nccl]}
          - {text: docker, platforms: [docker]}
          - {text: enroot, platforms: [enroot]}
          - {text: slurm, platforms: [slurm]}
          - {text: pbs, platforms: [pbs]}
          - {text: old, when: {vllm_version: {below: "0.10"}}}
          - {text: debug, when: {nccl_debug: {known: false}}}
          - {text: belt, first_if: belt slipped}
          - {text: oil, unless: freshly oiled}
    """),
    CAUSES,
)
KB = compile_entries([ENTRY], CAUSES, "jam")
LIBRARY = "/opt/venv/lib/python3.12/site-packages"


def steps(log):
    return {step["text"]: step for step in diagnose_texts(log + JAM, KB)["findings"][0]["fixes"]}


def traceback(*paths, end="ValueError: the stages form a ring", source="go()"):
    frames = "".join(f'  File "{path}", line {n}, in go\n    {source}\n' for n, path in enumerate(paths, 10))
    return f"Traceback (most recent call last):\n{frames}{end}\n"


def answer(log):
    return diagnosed(log)["findings"][0]


@pytest.mark.parametrize(
    ("log", "kept", "left_out"),
    [
        (f'  File "{LIBRARY}/sglang/srt/server.py", line 3, in go\n', "sglang", "vllm"),
        ("(EngineCore_0 pid=7) starting\n", "vllm", "sglang"),
        ("[17.1] [a:1:0] ib_md.c:3 UCX  WARN  no device\n", "oil", "nccl"),
        ("pyxis: importing docker image\n", "enroot", "docker"),
        ("$ docker run --gpus all train\n", "docker", "enroot"),
        ("PBS_JOBID=4.head\n", "pbs", "slurm"),
        ("vLLM API server version 0.11.2\n", "vllm", "old"),
        ("a:1:1 [0] NCCL INFO Bootstrap : Using eth0\n", "nccl", "debug"),
        ("the belt was freshly oiled\n", "belt", "oil"),
        ("reading the data set\n" * 100, "nccl", "vllm"),
    ],
)
def test_steps_for_something_else_are_left_out(log, kept, left_out):
    assert {kept, left_out} <= steps("").keys()
    assert (kept in steps(log), left_out in steps(log)) == (True, False)


def test_a_programs_step_leads_only_where_the_log_shows_the_program():
    assert list(steps(""))[-3:] == ["vllm", "sglang", "nccl"]
    assert next(iter(steps("(EngineCore_0 pid=7) starting\n"))) == "vllm"


def test_an_environment_that_is_named_after_a_program_does_not_show_it():
    log = traceback("/opt/conda/envs/vllm/lib/python3.12/site-packages/numpy/core.py")
    assert "uses.vllm" not in diagnosed(log)["facts"]


def test_evidence_moves_a_step_first():
    assert next(iter(steps("(EngineCore_0 pid=7) the belt slipped\n"))) == "belt"


def test_a_step_names_its_program_only_while_the_log_does_not_show_it():
    assert steps("")["vllm"]["versions"] == "vLLM"
    assert steps("(EngineCore_0 pid=7) starting\n")["vllm"]["versions"] is None


def test_a_step_names_its_versions_only_while_the_version_is_unknown():
    assert steps("")["old"]["versions"] == "vLLM before 0.10"
    assert steps("vllm==0.9.1\n")["old"]["versions"] is None


@pytest.mark.parametrize(
    ("paths", "entry", "title"),
    [
        (["train.py"], "python", "The job raised ValueError"),
        ([f"{LIBRARY}/planner/run.py", "/srv/lib/steps.py"], "python", "The job raised ValueError"),
        (["train.py", "/usr/lib/python3.12/json/decoder.py"], "python", "The job raised ValueError"),
        (["train.py", f"{LIBRARY}/planner/core.py"], "library", "planner raised ValueError"),
        ([f"{LIBRARY}/planner/a.py", "/usr/lib/python3.12/enum.py"], "library", "planner raised ValueError"),
        ([r"C:\Python312\Lib\site-packages\planner\core.py"], "library", "planner raised ValueError"),
        (["/work/Megatron-LM/megatron/core/plan.py"], "library", "megatron raised ValueError"),
        ([], "library-or-job", "The job ended in ValueError"),
    ],
)
def test_an_exception_belongs_to_the_code_that_raised_it(paths, entry, title):
    found = answer(traceback(*paths))
    assert (found["entry"], found["title"]) == (f"app.exception.{entry}", title)
    assert ("job's own" in found["summary"]) == (entry == "python")


def test_a_library_is_named_with_its_version_and_the_jobs_call():
    found = answer("peft==0.17.1\n" + traceback("train.py", f"{LIBRARY}/peft/tuners/plan.py"))
    assert found["title"] == "peft 0.17.1 raised ValueError"
    assert "(raised at peft/tuners/plan.py:11)" in found["summary"]
    assert "called at train.py:10" in found["summary"]


def test_a_bare_assertion_shows_its_own_line():
    found = answer(traceback("train.py", source="assert len(rows) == width", end="AssertionError"))
    assert found["title"] == "The job raised AssertionError at `assert len(rows) == width`"


def test_a_failed_call_to_the_driver_is_not_the_jobs_own_code():
    assert diagnosed(traceback("train.py", end="RuntimeError: Call to cuFrobnicate failed"))["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("message", "remedy"),
    [
        ("the stages form a ring. Set `plan.acyclic=False` to allow it.", "Set 'plan.acyclic=False' to allow it."),
        ("the stages form a ring, please remove one of them", "please remove one of them"),
        ("the stages form a ring\nYou can pass --unroll to break it. Sorry.", "You can pass --unroll to break it."),
        ("the stages form a ring. HINT: `plan.unroll()` breaks it.", "'plan.unroll()' breaks it."),
        ("the stages form a ring, try a shorter plan", "try a shorter plan"),
        ("the stages form a ring. Set TORCHDYNAMO_VERBOSE=1 for more", None),
        ("the stages form a ring. Please run it again and file an issue.", None),
        ("Set size changed during iteration", None),
        ("the stages form a ring\n2026-03-01 10:00:00 INFO Use the viewer to see your run.", None),
    ],
)
def test_a_message_that_names_its_remedy_leads_with_it(message, remedy):
    first = answer(traceback("train.py", end=f"ValueError: {message}"))["fixes"][0]["text"]
    assert first == f"The message itself says: “{remedy}”" if remedy else first.startswith("Start from")


def test_an_exception_without_frames_is_traced_by_its_class_and_by_the_program_shown():
    assert "downgrade conveyor:" in answer("conveyor.belts.BeltInvalid: it has a twist")["fixes"][2]["text"]
    assert "downgrade the package" in answer("json.decoder.BeltError: it has a twist")["fixes"][2]["text"]
    served = answer("(EngineCore_DP0 pid=7) ValueError: the belt has a twist")
    assert served["fixes"][1]["text"].startswith("Upgrade vLLM, ")


@pytest.mark.parametrize(
    ("message", "first"),
    [
        ("AttributeError: 'Belt' object has no attribute 'twist'", "Install compatible versions"),
        ("TypeError: Belt.turn() takes 3 positional arguments but 4 were given", "Install compatible versions"),
        ("AttributeError: 'NoneType' object has no attribute 'twist'", "Correct the option"),
    ],
)
def test_the_words_of_an_exception_that_no_entry_knows_order_its_steps(message, first):
    assert answer(message)["fixes"][0]["text"].startswith(first)


def test_advice_on_how_to_ignore_an_error_does_not_make_it_a_warning():
    assert diagnosed("ERROR: the belt has a twist. Set BELT_CHECK=0 to ignore this issue")["verdict"] == "unknown"
    assert diagnosed("ERROR: the belt has a twist. You can ignore this")["verdict"] == "clean"


def test_an_unknown_error_is_offered_the_entries_that_are_like_it():
    known = "RuntimeError: Cannot re-initialize CUDA in forked subprocess"
    reworded = diagnosed("RuntimeError: CUDA cannot initialize in a subprocess that was forked")
    assert reworded["verdict"] == "unknown"
    assert answer(known)["entry"] in [other["entry"] for other in reworded["similar"]]
    assert diagnosed(known)["similar"] == diagnosed("ValueError: the stages form a ring")["similar"] == []


def test_a_line_that_each_rank_printed_is_shown_once():
    ranks = "".join(f"[rank{n}]: OSError: [Errno 24] Too many open files: '/data/{n}.tar'\n" for n in range(3))
    assert (len(answer(ranks)["evidence"]), len(wording.distinct_evidence(answer(ranks)))) == (3, 1)


def test_a_traceback_is_a_failure_with_the_catch_alls_disabled():
    assert diagnose_texts(traceback("train.py"), KB)["verdict"] == "unknown"


def site_with(*sources):
    return {entry.id: entry for entry in overlaid(KB.entries, CAUSES, sources)}


def test_a_sites_marks_follow_an_entry_that_was_merged():
    assert site_with("{id: app.exception.old-jam, site_note: Call us.}")[ENTRY.id].site_note == "Call us."
    assert site_with("{id: app.exception.old-jam, disabled: true}") == {}


@pytest.mark.parametrize(("name", "more"), [("old-jam", ""), ("ours", "replaces: [app.exception.old-jam]")])
def test_a_sites_entry_still_takes_the_place_of_one_that_was_merged(name, more):
    fields = "cause: app.exception, title: Ours, summary: s, owner: job, patterns: [conveyor jammed]"
    entries = site_with(f"{{id: app.exception.{name}, {fields}, {more}}}")
    findings = diagnose_texts(JAM, compile_entries(list(entries.values()), CAUSES, "site"))["findings"]
    assert [finding["title"] for finding in findings] == ["Ours"]


def test_of_two_entries_that_replace_each_other_the_more_exact_one_stays():
    fields = "cause: app.exception, summary: s, owner: job, patterns: [conveyor jammed]"
    wide = f"{{id: app.exception.wide, title: Wide, replaces: [app.exception], {fields}}}"
    exact = f"{{id: app.exception.exact, title: Exact, replaces: [app.exception.wide, {ENTRY.id}], {fields}}}"
    kb = compile_entries(list(site_with(wide, exact).values()), CAUSES, "site")
    assert [finding["title"] for finding in diagnose_texts(JAM, kb)["findings"]] == ["Exact"]


def test_a_sites_patterns_laid_over_the_shipped_ones_find_what_one_compilation_finds():
    def entry(name, pattern):
        return replace(ENTRY, id=f"app.exception.{name}", former_ids=[], patterns=[Pattern(pattern)])

    base = compile_entries([entry("gone", "belt torn"), entry("kept", "conveyor jammed")], CAUSES, "base")
    entries = [entry("new", "belt slipped"), entry("kept", "conveyor jammed"), entry("twin", "conveyor jammed")]
    text = b"Traceback (most recent call last):\nbelt torn\nOSError: conveyor jammed\nbelt slipped\n"
    layered = laid_over(compile_additions(entries, base, "site"), base)
    assert layered.lines.first_ends(text) == compile_entries(entries, CAUSES, "site").lines.first_ends(text)
    assert layered.firsts.first_ends(text).keys() == layered.lines.first_ends(text).keys()
    calls = []
    layered.lines.scan(text, lambda *match: calls.append(match) or True)
    assert len(calls) == 1


def test_a_programs_own_names_show_it_where_there_is_no_traceback():
    [finding] = diagnosed("KeyError: 'SFTTrainer has no planner'\n")["findings"]
    assert "Upgrade TRL" in " ".join(step["text"] for step in finding["fixes"][:3])


def test_a_frame_whose_path_was_cut_short_does_not_blame_the_job():
    assert answer(traceback(".../layers/planner.py", end="ValueError: the stages form a ring"))["owner"] == "unknown"
    assert answer(traceback("layers/planner.py", end="ValueError: the stages form a ring"))["owner"] == "job"
