"""The words and pairs of words in the entries' messages, to tell where a line break has cut one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kb.engine.knowledge.entry import Entry
from kb.engine.lazy_regex import lazy_regex

_WORD = lazy_regex(r"[A-Za-z_]+")
_REGEX_SYNTAX = lazy_regex(r"\\[A-Za-z]|\[[^\]]*\]|\(\?P<\w+>|\(\?\w*:?|[()|?*+^$]|\{[\d,]+\}")
ALL_ONES = str.maketrans("0123456789", "1" * 10)
ALL_ONES_IN_BYTES = bytes.maketrans(b"0123456789", b"1" * 10)
_SHORTEST_WORD = 4


@dataclass(frozen=True)
class KnownWords:
    """The words (letters only) and tokens (all that stands between spaces) of known messages.

    Each field is a list joined by single spaces, which the cache loads much faster than a set.
    """

    text: str  # all the tokens in order. A set of their pairs would take long to make
    distinct_tokens: str
    distinct_words: str

    @cached_property
    def tokens(self) -> frozenset[str]:
        return frozenset(self.distinct_tokens.split())

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.distinct_words.split())

    def glue(self, last: str, first: str) -> str | None:
        """Return what stands between a line's last token and the next line's first in a known message, if anything."""
        last, first = last.translate(ALL_ONES), first.translate(ALL_ONES)
        may_be_a_pair = {last, first} <= self.tokens and not last.endswith(".") and _WORD.search(last + first)
        if may_be_a_pair and f" {last} {first} " in self.text:
            return " "
        whole = last + first
        if whole in self.tokens and _WORD.search(whole) and not {last, first} <= self.tokens:
            return ""
        end, start = _WORD.match(last[::-1]), _WORD.match(first)
        halves = (end[0][::-1], start[0]) if end and start else ()
        word = "".join(halves)
        is_cut = len(word) >= _SHORTEST_WORD and word in self.words
        return "" if is_cut and not all(len(half) > 1 and half in self.words for half in halves) else None


def words_of(entries: Sequence[Entry]) -> KnownWords:
    """Return the words of the entries' examples, and of the literal parts of their patterns."""
    examples = [example for entry in entries for example in entry.examples if isinstance(example, str)]
    patterns = "\n".join(pattern.match for entry in entries for pattern in entry.patterns)
    messages = "\n".join([*examples, _REGEX_SYNTAX.sub("\n", patterns).replace("\\", "")])
    text = messages.encode("ascii", "replace").decode().translate(ALL_ONES)  # many times faster on ASCII
    tokens = text.replace("\n", " \0 ").split()  # no pair reaches across lines
    distinct = " ".join(dict.fromkeys(tokens))
    return KnownWords(f" {' '.join(tokens)} ", distinct, " ".join(dict.fromkeys(_WORD.findall(distinct))))
