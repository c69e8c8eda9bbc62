from functools import cache

import pytest

from background import running
from kb import current
from kb.engine.knowledge import shipped
from kb.engine.knowledge.matcher import Matcher
from reports.diagnoses import rediagnosis
from tests.server.teaching.curator import Curator

FEW = ("cuda/out-of-memory.*", "app/exception.python.yaml", "gpu/lost.nvml-handle.yaml")
COMPILE = Matcher.compile


@cache
def compiled(numbered, **how):
    return COMPILE(dict(numbered), **how)


def compile_once(patterns, **how):
    return compiled(tuple(patterns.items() if isinstance(patterns, dict) else enumerate(patterns)), **how)


def forget():
    shipped.shipped.cache_clear()
    current._as_of.cache_clear()


@pytest.fixture(autouse=True)
def ship(monkeypatch, tmp_path_factory):
    """Ships only a few entries, so that an upgrade compiles quickly. Called again, it stands for an upgrade."""

    def install(*more, patterns=FEW):
        paths = [path for pattern in patterns for path in sorted(shipped.ENTRIES.glob(pattern))]
        monkeypatch.setattr(shipped, "entry_paths", lambda: [*paths, *more])
        forget()

    monkeypatch.setenv("GPUTRIAGE_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "few-entries"))
    monkeypatch.setattr(Matcher, "compile", compile_once)
    install()
    yield install
    forget()


@pytest.fixture
def curator(browser_as, monkeypatch):
    monkeypatch.setattr(rediagnosis, "_TURN_SECONDS", 600)  # or a busy machine would end a turn before its batch
    running.start_schedule()
    return Curator(browser_as("tam", "triager"))
