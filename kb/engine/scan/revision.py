"""Names what a scan's result depends on, so that a stored scan is made again only when it could come out otherwise."""

import hashlib
import json
from functools import lru_cache

from kb.engine.knowledge.entry import as_json
from kb.engine.knowledge.knowledge_base import KnowledgeBase
from kb.engine.knowledge.shipped import DATA, ENGINE, OUTSIDE_CODE, digest_of, shipped

_CODE = (
    *("scan/**/*.py", "inputs/record_errors.py", "inputs/streams.py", "lazy_regex.py", "programs.py"),
    *("knowledge/signs.py", "knowledge/fact_patterns.py", "knowledge/known_words.py"),
    *(f"knowledge/{name}.py" for name in ("entry", "knowledge_base", "matcher", "re2_patterns", "triggers")),
)


@lru_cache(maxsize=4)
def scan_revision(kb: KnowledgeBase) -> str:
    """Return a key of the code, the data and the entries' fields that scanning reads: no title, fix or note."""
    code = [path for pattern in _CODE for path in sorted(ENGINE.glob(pattern))]
    outside = [path for path in OUTSIDE_CODE if path.stem not in ("errors", "host_names", "not_logs")]
    scanned = [entry for entry in kb.entries.values() if entry.patterns]
    entries = [(e.id, e.patterns, e.level, e.fatal, e.when, e.reader, e.cues) for e in scanned]
    inputs = [digest_of([*code, *outside, DATA / "xid.tsv"]), shipped().words.text, entries]
    return hashlib.sha256(json.dumps(inputs, default=as_json, sort_keys=True).encode()).hexdigest()[:16]
