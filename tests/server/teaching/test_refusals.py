import pytest
import yaml

from kb.current import current
from kb.engine.knowledge import shipped
from kb.engine.knowledge.loading import entry_from
from kb.engine.knowledge.site_limits import objections_to, objections_to_text
from kb.models import SiteRevision
from tests.server.teaching.curator import LEASE, LEASE_ID, lead_of, refused_lease


def reasons(curator, entry):
    response = curator.write(entry)
    assert (response.status_code, SiteRevision.objects.count()) == (400, 0)
    return " ".join(response.context["problems"])


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("broker (refused", "is not valid RE2: missing )"),
        (r"(broker) \1", "is not valid RE2"),
        (".*", "matches every line"),
        ("broker|", "matches every line"),
        (r"\w+", "matches ordinary output"),
        ("loss", "matches ordinary output"),
        ("[A-Z]{30}", "too slow"),
        ("broker.{1000}x.{1000}y", "too slow"),
        ({"match": "broker", "near": "a.{1000}x.{1000}y"}, "too slow"),
        (r"broker \Q(\E", "cannot be scanned for"),
        ("broker" * 200, "longer than 1,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_pattern_is_refused_with_the_reason(curator, pattern, reason):
    assert reason in reasons(curator, LEASE | {"patterns": [pattern]})


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("id: [", "not valid YAML"),
        ("id: a\ntitle: b: c", "not valid YAML: mapping values are not allowed here (line 2, column 9)"),
        ("- a list", "fields of an entry"),
        ("id: a\n---\nid: b", "one entry"),
        ("id: &a x\ntitle: *a", "aliases"),
        ("id: !!bool x", "tags"),
        ("id: 7", "must be text"),
        ("id: gpu.lost.nothing\nsite_note: x", "no shipped entry"),
        (LEASE | {"id": "data.missing.A/b"}, "lower-case"),
        (LEASE | {"cause": "data.haunted"}, "unknown cause"),
        (LEASE | {"colour": "red"}, "colour"),
        (LEASE | {"summary": "{nothing}"}, "neither captured nor a fact"),
        (LEASE | {"sources": ["javascript:alert(1)"]}, "not a URL"),
        (LEASE | {"examples": ["FATAL: something else"]}, "does not give this entry"),
        (LEASE | {"near_misses": LEASE["examples"][:]}, "gives this entry"),
        (LEASE | {"examples": [{"probes": "not facts"}]}, "fact: value"),
        (LEASE | {"examples": ["\0"]}, "U+0000"),
        (LEASE | {"title": "half \ud800"}, "U+D800"),
        (LEASE | {"site_note": "\u202eturned"}, "U+202E"),
        (LEASE | {"fixes": [{"text": "Run it.", "command": "ls\x1b[201~; other"}]}, "U+001B"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_bad_entry_is_refused_with_the_reason(curator, entry, reason):
    assert reason in reasons(curator, entry)


def test_a_pattern_may_spell_out_an_escape(curator):
    curator.teach(LEASE | {"patterns": [*LEASE["patterns"], r"broker sent \x00", r"cannot open C:\\udata\\Pool"]})
    assert len(current().entries[LEASE_ID].patterns) == 3


@pytest.mark.parametrize("group", ["rank", "local_rank", "culprit_rank", "gpu_index", "bus_id", "culprit_host"])
def test_a_group_that_captures_the_wrong_thing_does_not_break_a_diagnosis(curator, api, group):
    curator.teach(LEASE | {"patterns": [rf"broker refused lease (?P<lease>(?P<{group}>\S+))"]})
    for odd in "x²", "9" * 30:
        assert lead_of(api, api.report(refused_lease(odd)))["entry"] == LEASE_ID


@pytest.mark.slow
def test_every_shipped_entry_can_be_overridden():
    """The editor starts an override from the shipped file, so none may break a rule that is only for sites."""
    objections = []
    for path in shipped.ENTRIES.glob("*/*.yaml"):
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        objections += [*objections_to_text(data), *objections_to(entry_from(data, shipped.shipped().causes))]
    assert objections == []
