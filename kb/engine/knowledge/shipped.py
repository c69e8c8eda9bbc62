"""Loads the entries that ship with gputriage. They are compiled once, and then read from a cache."""

import contextlib
import hashlib
import json
import os
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

import common
import gputriage_agent
from kb.engine.knowledge import cache_file
from kb.engine.knowledge.knowledge_base import KnowledgeBase, compile_additions, compile_entries, laid_over
from kb.engine.knowledge.matcher import MatcherError

_KB = Path(__file__).resolve().parents[2]
ENTRIES = _KB / "entries"
DATA = _KB / "data"
CAUSES = DATA / "causes.yaml"
ENGINE = _KB / "engine"
# What the engine imports from the rest of the project.
OUTSIDE_CODE = [
    *(Path(common.__file__).with_name(f"{name}.py") for name in ("errors", "sizes", "text")),
    *(
        Path(gputriage_agent.__file__).with_name(f"{name}.py")
        for name in ("catalogue", "conditions", "host_names", "not_logs", "redact", "text")
    ),
]
_KEPT_CACHES = 12  # several installed versions can share one home
_ABANDONED_AFTER_SECONDS = 3600


def entry_paths(folder: Path = ENTRIES) -> list[Path]:
    return sorted(folder.glob("*/*.yaml"), key=str)


@cache
def shipped() -> KnowledgeBase:
    return load(entry_paths(), cache_folder())


def cache_folder() -> Path:
    if chosen := os.environ.get("GPUTRIAGE_CACHE_DIR"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "gputriage")


def load(paths: list[Path], folder: Path) -> KnowledgeBase:
    def build(revision: str) -> KnowledgeBase:
        from kb.engine.knowledge.loading import load_causes, load_entry

        causes = load_causes(CAUSES)
        return compile_entries([load_entry(path, causes) for path in paths], causes, revision)

    code = [*sorted(ENGINE.rglob("*.py"), key=str), *OUTSIDE_CODE]  # a change to it can change an answer too
    return _cached(digest_of([*paths, *sorted(DATA.iterdir()), *code]), folder, build)


def with_site(sources: list[str]) -> KnowledgeBase:
    """Return the shipped entries with a site's own YAML laid over them."""
    base = shipped()
    if not sources:
        return base

    def build(revision: str) -> KnowledgeBase:
        from kb.engine.knowledge.site import overlaid

        return compile_additions(overlaid(base.entries, base.causes, sources), base, revision)

    revision = hashlib.sha256(json.dumps([base.revision, sources]).encode()).hexdigest()[:16]
    return laid_over(_cached(revision, cache_folder(), build), base)


def _cached(revision: str, folder: Path, build: Callable[[str], KnowledgeBase]) -> KnowledgeBase:
    """Return the knowledge base from the cache, or build it. A damaged or unwritable cache only costs time."""
    cached = folder / f"kb-{revision}.bin"
    with contextlib.suppress(OSError, ValueError, MatcherError), cached.open("rb") as file:
        return cache_file.read(file, revision)
    kb = build(revision)
    try:
        _save(cached, cache_file.encode(kb))
    except OSError as error:
        import logging  # slow to import

        logging.getLogger(__name__).warning(
            "gputriage cannot keep its compiled entries in %s (%s), so every start takes seconds longer. "
            "Set GPUTRIAGE_CACHE_DIR to a folder that it can write.",
            folder,
            error.strerror,
        )
    return kb


def digest_of(paths: list[Path]) -> str:
    """Return 16 hex digits that change with the name or the content of any of these files."""
    digest = hashlib.sha256()
    for path in paths:
        with open(path, "rb", buffering=0) as file:  # a third of the time of `read_bytes`
            digest.update(path.name.encode() + b"\0" + file.read() + b"\0")
    return digest.hexdigest()[:16]


def _save(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    partial = path.with_suffix(f".{os.getpid()}.tmp")
    partial.write_bytes(data)
    partial.replace(path)
    with contextlib.suppress(OSError):  # another process may be tidying too
        for old in sorted(path.parent.glob("kb-*"), key=os.path.getmtime)[:-_KEPT_CACHES]:
            if old.suffix == ".bin" or time.time() - old.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                old.unlink()
