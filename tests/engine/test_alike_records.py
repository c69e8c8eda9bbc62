"""Records that are rewritten together must read exactly as the parser reads them one by one."""

import json
import random

import pytest

from kb.engine.scan.cleaning import log_records

MODELS = [
    {"time": "2026-03-14T10:00:00Z", "level": "INFO", "logger": "train", "rank": 3, "message": "step 5", "error": None},
    {"msg": "step 5", "lvl": "info", "global_rank": "3", "ts": "2026-03-14 10:00:00,120"},
    {"ts": 1773482400.5, "event": "step 5", "loss": 1.5e-3},
    {"asctime": "Mar 14 10:00:00", "message": "step 5", "größe (.*)": True},
    {"message": "step 5"},
]
ODD_VALUES = [
    *("", "WARNING", "error", "7", 7, -1, 2.5, None, False, "2026-03-14T10:00:01Z", "Mar 14", "größe", "a\nb"),
    *('say "no"', "C:\\data", '{"message": "inner"}', ["a", "b"], {"message": "inner"}),
]
OTHER_LINES = ["", "Killed", '{"message": "cut', '{"other": 1}', '{"log": "a", "stream": "stderr"}', '"quoted"']


def log_like(model, dice, separators):
    def line():
        changed = {dice.choice(list(model)): dice.choice(ODD_VALUES)} if dice.random() < 0.3 else {}
        record = json.dumps(model | changed, separators=separators, ensure_ascii=dice.random() < 0.5)
        return dice.choice(OTHER_LINES) if dice.random() < 0.05 else record + dice.choice(["", "", "\r", " x"])

    return "\n".join(line() for _ in range(2000)).encode()


@pytest.mark.parametrize("separators", [(", ", ": "), (",", ":")])
@pytest.mark.parametrize("model", MODELS)
def test_records_read_alike_together_and_one_by_one(model, separators):
    dice = random.Random(0)
    text = log_like(model, dice, separators)
    expected = log_records._from_json_lines(text.split(b"\n"))
    for other in [model, *({**model, key: value} for key in model for value in dice.sample(ODD_VALUES, 3))]:
        assert log_records._from_json_lines(log_records.rewrite_like(other, text).split(b"\n")) == expected, other


@pytest.mark.parametrize("model", MODELS)
def test_a_long_log_of_alike_records_is_not_parsed_line_by_line(model, monkeypatch):
    parsed, parse = [], log_records._record
    monkeypatch.setattr(log_records, "_record", lambda line: parsed.append(line) or parse(line))
    crash = json.dumps({"level": "error", "message": "failed", "exc_info": "Traceback:\nKeyError: 'a'"})
    text = "\n".join([json.dumps(model)] * 3000 + [crash]).encode()
    lines = log_records.unwrap_records(text, 2000).split(b"\n")
    assert len(parsed) == 2
    assert len(lines) == 3001
    assert lines[0].endswith(b"step 5")
    assert lines[-1] == b"ERROR failed\rERROR Traceback:\rERROR KeyError: 'a'"


@pytest.mark.parametrize("level", ["ERROR", "fatal", "CRITICAL"])
def test_every_level_from_error_upwards_marks_its_line(level):
    text = json.dumps({"level": level, "message": "the broker turned us away"}).encode()
    assert log_records.unwrap_records(text, 2000) == b"ERROR the broker turned us away"
