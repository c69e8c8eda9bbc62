"""What the job survived, or an earlier run died of, is not the answer. Nor is what a log only mentions."""

import pytest

from tests.engine.rule_examples.example import KEY_ERROR, TIME_LIMIT, lsf_report
from tests.logs import KILLED, OOM, OOM_LINE, answer, crash, diagnosed, steps, watchdog

CLEAN = ("clean", None)
BANNER = "Setting OMP_NUM_THREADS environment variable for each process to be 1 in default\n"


def test_a_caught_error_that_work_follows_is_a_warning():
    diagnosis = diagnosed(f"ERROR batch failed: {OOM_LINE}\n" + steps(50))
    assert diagnosis["verdict"] == "clean"
    assert diagnosis["findings"][0]["role"] == "warning"


def test_a_survived_error_does_not_explain_a_later_death():
    assert answer(f"ERROR batch failed: {OOM_LINE}\n" + steps(50) + KILLED) == ("symptom", "process.killed")


def test_buffered_output_after_a_crash_is_not_survival():
    assert answer(OOM + steps(40)) == ("cause", "cuda.out-of-memory")


def test_a_scripts_farewell_after_a_crash_is_not_survival():
    assert answer(OOM + "Training completed\nJob finished\n") == ("cause", "cuda.out-of-memory")


def test_other_ranks_working_on_do_not_excuse_a_crash():
    assert answer(crash(OOM_LINE, "[rank1]: ") + steps(300) + watchdog(0)) == ("cause", "cuda.out-of-memory")


@pytest.mark.parametrize("between", ["", BANNER, steps(200)], ids=["nothing", "banner", "work"])
def test_the_last_run_decides(between):
    assert answer(OOM + between + crash("KeyError: 'lr'")) == ("cause", "app.exception")


SYNTAX = '  File "train.py", line 9\n    rate = = 1\n           ^\nSyntaxError: invalid syntax\n'
TWO_RANKS_SYNTAX = (
    '  File "train.py", line 9\n' * 2 + "rate = = 1\n^\nSyntaxErrorSyntaxError: : invalid syntaxinvalid syntax\n"
)


@pytest.mark.parametrize(
    "last", [SYNTAX, TWO_RANKS_SYNTAX, "Cannot find primary config 'base'. Check that it's there.\n"]
)
@pytest.mark.parametrize("earlier", [crash("KeyboardInterrupt"), crash(OOM_LINE, "[rank1]: "), OOM_LINE + "\n"])
def test_a_failure_that_only_a_new_process_can_have_begins_a_run(earlier, last):
    assert answer(steps(20) + earlier + last) == ("cause", "app.exception")


def test_a_syntax_error_in_an_imported_module_begins_no_run():
    imported = crash(SYNTAX.rstrip(), "[rank0]: ").replace("\n ", "\n[rank0]:  ").replace("\nS", "\n[rank0]: S")
    assert answer(crash(OOM_LINE, "[rank1]: ") + imported) == ("cause", "cuda.out-of-memory")


def test_a_source_line_that_each_rank_prints_is_no_new_runs_banner():
    own = crash("KeyError: 'lr'", "[rank{0}]: ").replace("main()", "run_the_whole_training(settings)")
    assert diagnosed("".join(map(own.format, range(3))))["culprits"] == []


def test_a_complaint_inside_generated_prose_is_no_failure():
    prose = (
        "The old sailor told the crew a long story about the sea and the wind, and about the years that he had spent "
    )
    assert (
        answer(f"Loading the model\n{prose}on an island where all of his plans to build a boat had failed.\n") == CLEAN
    )
    assert answer("Loading the model\nAll attempts to reach the licence server have failed.\n") == ("unknown", None)


def test_a_complaint_in_a_record_of_data_is_no_failure_but_in_a_loggers_record_it_is():
    assert answer('{"index": 3, "output": "Which king died in exile?\\nHe died in 1920."}\n') == CLEAN
    assert answer('{"service": "feed", "msg": "the reader died"}\n') == ("unknown", None)


def test_what_is_indented_under_a_warning_is_part_of_it():
    details = "    in file loader.C at line 12\n    could not load the extra models\n"
    assert answer(f"--> Solver Warning :\n{details}") == CLEAN
    assert answer(f"--> Solver stops :\n{details}") == ("unknown", None)


@pytest.mark.parametrize(("results", "expected"), [(40, CLEAN), (2, ("unknown", None))])
def test_a_complaint_that_many_results_follow_is_no_failure(results, expected):
    assert answer("Cannot pin the threads to their cores\n" + " time of the sweep: 0.8678\n" * results) == expected


@pytest.mark.parametrize(("minute", "expected"), [(30, CLEAN), (0, ("cause", "app.exception"))])
def test_a_run_without_steps_that_goes_on_for_minutes_is_the_last(minute, expected):
    def run(minute):
        lines = (f"2026-03-14 10:{minute:02}:{second:02} INFO the optimiser is at work\n" for second in range(10))
        return "Using the numpy backend for all arrays\n" + "".join(lines)

    assert answer(run(0) + crash("KeyError: 'lr'") + run(minute)) == expected


def test_an_exception_that_a_worker_logs_again_and_again_is_routine_across_its_banners():
    caught = crash("TypeError: no answer").replace("<module>", "score").replace("Traceback", "ERROR reward: Traceback")
    banner = "The scoring worker takes up a task\n"
    assert answer((banner + caught) * 3 + banner + steps(1) + caught) == CLEAN


def test_a_last_run_that_works_is_clean():
    assert answer(BANNER + OOM + BANNER + steps(20)) == CLEAN


def test_a_restart_that_the_paste_cuts_off_leaves_the_failure():
    assert answer(BANNER + OOM + BANNER) == ("cause", "cuda.out-of-memory")


def test_only_torchruns_last_attempt_counts():
    files = {"run/attempt_0/0/stderr.log": OOM, "run/attempt_1/0/stderr.log": crash("KeyError: 'lr'")}
    assert answer(files) == ("cause", "app.exception")


@pytest.mark.parametrize(
    "line",
    [
        "Hint: if you see CUDA out of memory, lower the batch size",
        "Namespace(a=1, b=2, c=3, d=4, e=5, f=6, g=7, retry_on='CUDA out of memory', h=8)",
        '    if "CUDA out of memory" in str(error):',
        "+ grep 'CUDA out of memory' train.log",
    ],
)
def test_a_mention_is_not_evidence(line):
    assert answer(f"{line}\nstarting\n") == CLEAN


def test_a_source_line_in_a_traceback_is_not_evidence():
    log = crash("NameError: name 'limit' is not defined").replace("main()", 'check(limit, "CUDA out of memory")')
    assert answer(log) == ("cause", "app.exception")


def test_an_exception_that_python_ignored_is_no_failure():
    assert answer("Exception ignored in: <function Pool.__del__ at 0x7f>\n" + crash("TypeError: not callable")) == CLEAN


def test_retries_are_a_failure_only_when_they_run_out():
    line = "n1:7:9 [0] NCCL INFO socketPollConnect: connect returned No route to host, retrying ({}/34) after sleep\n"
    assert answer(line.format(3) + steps(20)) == CLEAN
    assert answer(line.format(33) + line.format(34)) == ("cause", "net.unreachable")


def test_a_warning_stays_one_when_its_prefix_is_on_the_line_above():
    assert (
        answer("2026-03-14 10:00:00.1: W core/bfc_allocator.cc:217]\n Allocator (GPU_0_bfc) ran out of memory\n")
        == CLEAN
    )


def test_an_exception_relayed_from_a_worker_is_the_inner_one():
    log = crash("KeyError: Caught KeyError in DataLoader worker process 0.") + "Original " + crash("KeyError: 'label'")
    assert diagnosed(log)["findings"][0]["evidence"][0]["text"] == "KeyError: 'label'"


def test_a_traceback_given_as_an_exceptions_message_holds_the_real_one():
    log = crash("KeyError: " + crash("KeyError: 'label'", script="worker.py").replace("<module>", "fetch"))
    assert diagnosed(log)["findings"][0]["evidence"][0]["text"] == "KeyError: 'label'"


def test_a_repeated_first_line_starts_another_run():
    opening = "Loading settings from base.yaml\n"
    first_run = opening + crash(OOM_LINE, script="debugger.py")
    assert answer(first_run + opening + crash("KeyboardInterrupt")) == ("cause", "process.interrupted")
    assert answer(first_run + crash("KeyboardInterrupt")) == ("cause", "cuda.out-of-memory")


@pytest.mark.parametrize(
    ("second", "expected"), [("IndexError: 4", CLEAN), ("KeyError: 'lr'", ("cause", "app.exception"))]
)
def test_after_two_runs_that_crashed_differently_an_opening_alone_is_a_third_run(second, expected):
    opening = "Loaded module: python/3.11\n"
    assert answer(opening + crash("KeyError: 'lr'") + opening + crash(second) + opening) == expected


def test_a_rank_that_dies_twice_has_run_twice():
    assert answer(crash(OOM_LINE, "[rank1]: ") + crash("KeyError: 'lr'", "[rank1]: ")) == ("cause", "app.exception")
    assert answer(crash(OOM_LINE, "[rank1]: ") + crash("KeyError: 'lr'", "[rank2]: ")) == (
        "cause",
        "cuda.out-of-memory",
    )


@pytest.mark.parametrize("paste", [OOM.rsplit("torch", 1)[0], "Could not reach the licence server\n"])
def test_a_paste_of_trouble_that_no_entry_knows_is_not_clean(paste):
    assert answer(paste) == ("unknown", None)


@pytest.mark.parametrize(
    "paste",
    [
        "CUDA error: no such thing has been seen before\n",
        'level=ERROR msg="the pool broke" error="no answer"\n',
        "worker_7 failed with exit code 3\n",
        "Trace/breakpoint trap (core dumped)\n",
        "thread 'loader' panicked at src/pool.rs:10:5:\n",
        "[E Store.cpp:88] the store has gone\n",
        "[881.000123] watchdog: BUG: soft lockup - CPU#3 stuck for 22s!\n",
        "ERROR: the solver gave up\n" + "  at solve (solver.js:10)\n" * 40,
    ],
)
def test_what_only_a_failure_prints_is_not_clean(paste):
    assert answer(paste) == ("unknown", None)


@pytest.mark.parametrize(
    "log",
    [
        "Passed: 12 | Failed: 0\n",
        "Test error: 12.5%\n",
        "libfabric:812:1700000000::core:core:hmem_init():290<info> Unable to dlopen a provider\n",
        "NCCL_ASYNC_ERROR_HANDLING=1\n",
        "Could not find the index, building it\n",
        "Failed to check for updates\n",
        "Failed to remove the temporary folder\n",
        "Ignore import error when loading models.vision: cannot import name 'Config'\n",
        "Could not read the cache\n" + steps(2),
        "Could not read the cache\nEvaluation finished\n",
        "Could not read the cache\n" + "Loading shards:  50% Completed | 1/2\n" * 2,
    ],
)
def test_a_complaint_that_the_job_shrugs_off_is_clean(log):
    assert answer(log) == CLEAN


def test_a_few_requests_served_after_a_logged_exception_are_survival():
    logged = crash("KeyError: 'name'", "ERROR 03-14 10:00:00 [parser.py:127] ").replace("<module>", "parse")
    assert answer(logged + 'INFO: "POST /v1/completions HTTP/1.1" 200 OK\n' * 3) == CLEAN
    assert answer(logged) == ("cause", "app.exception")


def test_an_exception_that_hydra_reports_ended_the_job():
    trimmed = OOM.replace("<module>", "main")
    farewell = "\nSet the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.\n"
    assert answer(trimmed + farewell + steps(40)) == ("cause", "cuda.out-of-memory")
    assert answer(trimmed + steps(40)) == CLEAN


def test_a_working_server_survives_a_bad_request():
    served = 'INFO: "POST /v1/embeddings HTTP/1.1" 200 OK\n'
    bad = crash("KeyError: 'input'", script="site-packages/uvicorn/protocols/http.py").replace("<module>", "run_asgi")
    assert answer("Application startup complete.\n" + served * 8 + bad + served) == CLEAN
    assert answer("Application startup complete.\n" + bad + served) == ("cause", "app.exception")


def test_output_below_a_notebooks_traceback_is_not_survival():
    head = "OutOfMemoryError                Traceback (most recent call last)\n"
    cell = f"{head}Cell In[4], line 1\n----> 1 train()\n\n{OOM_LINE}\n"
    assert answer(cell + steps(40)) == ("cause", "cuda.out-of-memory")
    assert answer(cell + steps(200)) == CLEAN


def timed_steps(*minutes):
    """The time limit comes at minute 47."""
    return "".join(f"2026-03-14 12:{minute:02}:00 step {minute} | loss 1.5\n" for minute in minutes)


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        (timed_steps(1, 2), timed_steps(20, 46), "sched.time-limit"),
        (timed_steps(1, 2), timed_steps(*range(3, 20)), "app.exception"),
        (steps(200), steps(100, first=201), "app.exception"),
        ("", steps(100), "app.exception"),
        (steps(9), steps(1, first=10) * 16, "app.exception"),
    ],
    ids=["up to the limit", "long before the limit", "a buffer's rest", "a whole buffer", "each rank's last step"],
)
def test_steps_between_a_crash_and_the_time_limit(before, after, cause):
    assert answer(before + KEY_ERROR + after + TIME_LIMIT) == ("cause", cause)


def test_steps_below_a_crash_are_survival_if_they_began_above_it_or_lead_to_a_finish():
    assert answer(steps(5) + OOM + steps(200, first=6)) == CLEAN
    assert answer(OOM + steps(200) + "Training completed\n") == CLEAN


def test_a_short_run_that_repeats_the_first_line_and_finishes_decides():
    first, table, finish = "Ripple 4.2 (7 May 2024)\n", "  100  1.44  -6.77\n" * 6, "Total wall time: 0:00:13\n"
    assert answer(first + OOM + first + table + finish) == CLEAN
    for rest in table + finish, first + table, first + finish:
        assert answer(first + OOM + rest) == ("cause", "cuda.out-of-memory")


def test_the_same_script_at_a_prompt_begins_another_run():
    failed, bar = f"ada@n1:~$ python infer.py --batch 64\n{OOM}", "100%|##########| 25/25 [01:05<00:00,  2.42s/it]\n"
    assert answer(f"{failed}ada@n1:~$ python infer.py --batch 8\n{bar}") == CLEAN
    assert answer(f"{failed}ada@n1:~$ python infer.py --batch 8\n") == ("cause", "cuda.out-of-memory")
    assert answer(f"{failed}ada@n1:~$ python check_gpu.py\n{bar}") == ("cause", "cuda.out-of-memory")


def test_the_script_in_lsfs_report_is_not_output():
    script = "python train.py --batch 8  # 16 gave CUDA out of memory"
    assert answer(steps(9) + lsf_report("Successfully completed.", script)) == CLEAN
    assert answer(lsf_report("Exited with exit code 1.", script) + KEY_ERROR) == ("cause", "app.exception")


@pytest.mark.parametrize("unit", ["Trial {} finished with value: 0.8", "Fold {}: AUC 0.8", "Processing file {}/40"])
def test_other_units_of_work_are_steps(unit):
    assert answer(OOM.replace("<module>", "attempt") + "".join(f"{unit.format(n)}\n" for n in range(12))) == CLEAN


def test_a_sample_after_the_finish_is_no_evidence_but_an_error_is():
    finished = steps(9) + "{'train_runtime': 81.2}\n"
    assert answer(finished + "Prompt: what does CUDA out of memory mean?\n") == CLEAN
    assert answer(finished + "Response: CUDA out of memory\n") == ("cause", "cuda.out-of-memory")


@pytest.mark.parametrize("line", ["Error during warm-up: the belt has a twist", "undefined symbol:\nbelt_turn(int)"])
def test_a_pasted_complaint_is_not_clean_unless_the_job_went_on(line):
    assert answer(f"{line}\n") == ("unknown", None)
    assert answer(f"{line}\n{steps(9)}") == CLEAN


@pytest.mark.parametrize(("ranks", "later_steps", "culprits"), [(64, 1, [7]), (16, 3, [7]), (16, 20, []), (64, 20, [])])
@pytest.mark.parametrize("loss", ["1.25", "1"])
def test_a_step_that_every_rank_prints_is_one_step(ranks, later_steps, culprits, loss):
    def printed(first, count, by):
        return "".join(f"[rank{n}]: step {step} loss {loss}\n" for step in range(first, first + count) for n in by)

    others = [rank for rank in range(ranks) if rank != 7]
    log = printed(1, 4, range(ranks)) + "[rank7]: RuntimeError: CUDA error: an illegal memory access was encountered\n"
    log += printed(5, later_steps, others)
    log += "".join(f"[rank{n}]: RuntimeError: NCCL communicator was aborted on rank {n}.\n" for n in others)
    found = diagnosed(log)
    assert [culprit["rank"] for culprit in found["culprits"]] == culprits
    assert (found["findings"][0]["cause"] == "cuda.illegal-access") == bool(culprits)
