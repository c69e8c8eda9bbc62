import contextlib
import json
import os
import re
import subprocess
import sys

import pytest

from gputriage.demo import CAPTURES
from tests.logs import OOM, crash, steps
from tests.processes import COMMAND, gputriage

FINISHED = (steps(50) + "Training completed\n").encode()


def test_standard_input_as_json():
    done = gputriage("diagnose", "--json", "-", stdin=OOM.encode())
    diagnosis = json.loads(done.stdout)
    assert (done.returncode, diagnosis["schema"], diagnosis["findings"][0]["cause"]) == (0, 1, "cuda.out-of-memory")


def test_steps_from_the_tenth_on_keep_their_numbers():
    assert re.search(r"(?m)^ +10\. \w", gputriage("diagnose", "-", stdin=OOM.encode()).stdout)


def test_a_folder_for_a_reader():
    output = gputriage("diagnose", CAPTURES / "nodes-missing").stdout
    for words in "JOB PROBLEM", "Began on: rank 2", "node2.log:", "What to do", "What followed":
        assert words in output


def words_of(*arguments, **options):
    return " ".join(gputriage("diagnose", *arguments, **options).stdout.split())


def test_a_log_that_just_stops_is_no_green_all_clear():
    colours, green = {"FORCE_COLOR": 1, "TERM": "xterm"}, re.compile(r"\x1b\[[0-9;]*\b32m")
    stops = words_of("-", stdin=steps(1900).encode(), **colours)
    for words in "NO ENDING", "ends at step 1,900, with no error and no finish", "What to check", "dmesg":
        assert words in stops
    assert not green.search(stops)
    assert green.search(words_of("-", stdin=FINISHED, **colours))


def test_a_file_that_was_not_read_is_named(tmp_path):
    (tmp_path / "error.pdf").write_bytes(b"%PDF-1.7")
    (tmp_path / "job.log").write_bytes(FINISHED)
    output = words_of(tmp_path)
    assert ("PARTLY READ" in output, "error.pdf is a PDF" in output, "CLEAN" in output) == (True, True, False)


def test_explain_names_each_rule_with_its_line_and_reason():
    log = (steps(20) + OOM).encode()
    plain, explained = (
        json.loads(gputriage("diagnose", "--json", *more, "-", stdin=log).stdout) for more in ([], ["--explain"])
    )
    rulings = explained.pop("explanation")
    assert (plain, plain["progress"]["last_step"]) == (explained, 20)
    assert ("ranked first", 24) in [(ruling["effect"], ruling["line"]) for ruling in rulings]
    output = words_of("--explain", "-", stdin=log)
    for ruling in rulings:
        assert f"{ruling['file']}:{ruling['line']}, by {ruling['rule']} {ruling['reason'].replace('`', '')}" in output
    assert "Why this answer" not in words_of("-", stdin=log)


def test_no_control_sequence_of_a_log_reaches_the_terminal(tmp_path):
    path = tmp_path / "a\x1b[2Jb.log"
    path.write_text(crash("ValueError: \x1b]0;title\x07\x1b[2J\x9b2J\x08[bold red]x[/] \x1bP$q"))
    output = gputriage("diagnose", path, FORCE_COLOR=1, TERM="xterm").stdout
    without_our_colours = re.sub(r"\x1b\[[0-9;]*m", "", output)
    assert output != without_our_colours
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", without_our_colours)
    assert "[bold red]x[/]" in without_our_colours


@pytest.mark.parametrize(("content", "words"), [(None, "no such file"), (b"", "is empty"), (b"%PDF-1.7", "a PDF")])
def test_input_that_cannot_be_read(tmp_path, content, words):
    if content is not None:
        (tmp_path / "x").write_bytes(content)
    done = gputriage("diagnose", tmp_path / "x")
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True)


def test_a_large_log_shows_progress_on_a_terminal_only(tmp_path):
    path = tmp_path / "large.log"
    path.write_text("loading the next shard of the data set\n" * 2_000_000 + OOM)
    assert gputriage("diagnose", path).stderr == ""

    ours, theirs = os.openpty()
    command, shown = [*COMMAND, "diagnose", "--json", path], b""
    with subprocess.Popen(
        command, env=os.environ | {"TERM": "xterm"}, stdout=subprocess.PIPE, stderr=theirs
    ) as process:
        os.close(theirs)
        with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):  # a closed terminal gives EIO
            while chunk := terminal.read(4096):
                shown += chunk
        assert json.load(process.stdout)["verdict"] == "cause"
    assert any(0 < int(percent) < 100 for percent in re.findall(rb"(\d+)%", shown))


def test_it_needs_no_home_and_no_django(tmp_path):
    importing = [sys.executable, "-X", "importtime", "-m", "gputriage"]
    done = gputriage("diagnose", "-", command=importing, stdin=OOM.encode(), GPUTRIAGE_HOME=tmp_path / "home")
    assert done.returncode == 0
    assert not re.search(r"\| +(django|pydantic|yaml)\b", done.stderr)
    assert not (tmp_path / "home").exists()


def test_the_list_of_entries():
    entries = json.loads(gputriage("kb", "list", "--json").stdout)
    assert len(entries) >= 200
    assert entries[0].keys() == {"id", "cause", "title"}


def test_the_check_fails_on_a_bad_entry(tmp_path):
    (tmp_path / "gpu").mkdir()
    (tmp_path / "gpu/lost.x.yaml").write_text("{id: gpu.lost.x, cause: gpu.lost, title: t, summary: s, owner: node}")
    done = gputriage("kb", "check", "--entries", tmp_path, GPUTRIAGE_CACHE_DIR=tmp_path / "cache")
    assert (done.returncode, "gpu.lost.x: examples: needs at least one" in done.stdout) == (1, True)


def test_against_a_good_run(tmp_path):
    (tmp_path / "good.log").write_bytes(b"Namespace(batch_size=8, note='[b]', port=1234)\n" + FINISHED)
    bad = ("Namespace(batch_size=64, note='[red]', port=4321)\n" + OOM).encode()
    found = json.loads(gputriage("diagnose", "--json", "--against", tmp_path / "good.log", "-", stdin=bad).stdout)
    assert found["findings"][0]["cause"] == "cuda.out-of-memory"
    assert found["differences"][0] == {"name": "batch_size", "good": "8", "bad": "64"}
    words = words_of("--against", tmp_path / "good.log", "-", stdin=bad)
    assert "What changed Good run This run batch_size 8 64 note [b] [red]" in words


def test_against_what_is_no_good_run(tmp_path):
    (tmp_path / "oom.log").write_text(OOM)
    (tmp_path / "empty.log").touch()
    for good, status, said in (
        ("oom.log", 0, "shows a failure too"),
        ("empty.log", 2, "--against"),
        ("no", 2, "no such"),
    ):
        done = gputriage("diagnose", "--against", tmp_path / good, tmp_path / "oom.log")
        assert (done.returncode, said in done.stderr) == (status, True)
