"""The shipped entries, and the check that holds them to their standard."""

from dataclasses import replace

import pytest
import yaml

from kb.engine.entry_checks import problems_of
from kb.engine.errors import BadEntry
from kb.engine.knowledge import shipped
from kb.engine.knowledge.entry import Fix, Pattern, Proof
from kb.engine.knowledge.loading import parse_entry
from kb.engine.knowledge.template import fill, fill_command
from kb.engine.scan.readers.xid import catalogue
from tests.logs import diagnosed

KB = shipped.shipped()
GOOD = KB.entries["gpu.lost.nvml-handle"]


@pytest.mark.parametrize("cause", KB.causes)
def test_every_cause_has_entries_that_pass_the_check(cause):
    entries = [entry for entry in KB.entries.values() if entry.cause == cause]
    assert any(entry.level == "failure" for entry in entries)
    assert {entry.id: problems for entry in entries if (problems := problems_of(entry, KB))} == {}


def test_every_listed_xid_has_an_entry():
    def entries(code):
        return [f["entry"] for f in diagnosed(f"NVRM: Xid (PCI:0000:3b:00): {code}, pid=7, name=python")["findings"]]

    assert [code for code in catalogue() if not any(entries(code))] == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"examples": []}, "examples: needs at least one"),
        ({"examples": ["all is well"]}, "does not give this entry"),
        ({"near_misses": []}, "near_misses: needs at least one"),
        ({"near_misses": GOOD.examples}, "gives this entry"),
        ({"fixes": []}, "fixes: needs at least one"),
        ({"sources": []}, "sources: needs at least one"),
        ({"probes": ["seance"]}, "unknown probe"),
        ({"when": {"mood": "bad"}}, "unknown fact"),
        ({"refute": [Proof({"shm.colour": 1}, "x")]}, "unknown fact"),
        ({"explains": ["gpu.haunted"]}, "names no family, cause or entry"),
        ({"fixes": [Fix("Ask {wizard}.")]}, "neither captured nor a fact"),
        ({"patterns": [Pattern("failed in /home/kim/run")]}, "belongs to one machine"),
    ],
)
def test_the_check_finds_what_an_entry_lacks(change, words):
    assert words in " ".join(problems_of(replace(GOOD, **change), KB))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"cause": "gpu.haunted"}, "unknown cause"),
        ({"patterns": ["(unclosed"]}, "not valid RE2"),
        ({"patterns": [".*"]}, "matches every line"),
        ({"owner": "nobody"}, "owner"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_malformed_entry_does_not_load(change, words):
    fields = {"id": "gpu.lost.x", "cause": "gpu.lost", "title": "t", "summary": "s", "owner": "node"}
    with pytest.raises(BadEntry, match=words):
        parse_entry(yaml.safe_dump(fields | change).encode(), KB.causes)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-100], lambda data: b"", lambda data: data.replace(b"gpu.lost", b"gpu.last", 1)]
)
def test_a_damaged_cache_is_made_again(tmp_path, damage):
    paths = [shipped.ENTRIES / "gpu" / "lost.nvml-handle.yaml"]
    shipped.load(paths, tmp_path)
    [cache] = tmp_path.iterdir()
    assert shipped.load(paths, tmp_path).entries == {GOOD.id: GOOD}
    cache.write_bytes(damaged := damage(cache.read_bytes()))
    assert shipped.load(paths, tmp_path).entries == {GOOD.id: GOOD}
    assert cache.read_bytes() != damaged


def test_a_cache_that_cannot_be_kept_is_mentioned(tmp_path, caplog):
    (tmp_path / "file").touch()
    kb = shipped.load([shipped.ENTRIES / "gpu" / "lost.nvml-handle.yaml"], tmp_path / "file" / "cache")
    assert kb.entries == {GOOD.id: GOOD}
    assert f"cannot keep its compiled entries in {tmp_path}/file/cache (Not a directory)" in caplog.text


@pytest.mark.parametrize("value", ["a; rm -rf ~", "$(id)", "`id`", "-rf", "a b", "a\nb", "a'b", "*"])
def test_a_value_that_a_shell_would_act_on_never_enters_a_command(value):
    assert fill_command("ls {path|PATH}", {"path": value}) == "ls PATH"


def test_texts_are_filled_once():
    assert fill("{a}[[ and {b}]] {c:size}", {"a": "{c}", "c": 1536}) == "{c} 1.5 KiB"


def test_double_brackets_around_no_placeholder_are_kept():
    assert fill("[[ -e $path ]] && ls[[ {path}]]", {}) == "[[ -e $path ]] && ls"
