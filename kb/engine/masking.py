"""Masks the secrets in a stream by the agent's rules, with Hyperscan to look for their clues.

The agent has only the standard library, and searches a block once for each clue. Here one pass finds them all.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from gputriage_agent.redact import CLUES, NAME_ENDS, redact_stream
from kb.engine.knowledge.matcher import Matcher, literal


def masked(chunks: Iterable[bytes]) -> Iterator[bytes]:
    return redact_stream(chunks, _clues_in)


def _clues_in(text: bytes) -> set[bytes]:
    return {CLUES[number] for number in _matcher().first_ends(text)}


@cache
def _matcher() -> Matcher:
    return Matcher.compile([f"(?i){_pattern_of(clue)}" for clue in CLUES], once_each=True)


def _pattern_of(clue: bytes) -> str:
    """Return what shows a clue. Some logs have "token" on every line, so it counts only in a secret's name."""
    return "|".join(end for end in NAME_ENDS if end.endswith("token")) if clue == b"token" else literal(clue)
