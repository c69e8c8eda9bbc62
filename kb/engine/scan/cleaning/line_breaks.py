"""Judges one line break by the text on both sides: did the program print it, or did something wrap the line?"""

from functools import lru_cache
from typing import NamedTuple

from kb.engine.knowledge.known_words import ALL_ONES
from kb.engine.knowledge.shipped import shipped
from kb.engine.lazy_regex import lazy_regex
from kb.engine.scan.prefixes import starts_record

NARROWEST, WIDEST = 38, 400
_RULE = r"[-=*_#+|│╮╯─!^~]{3}"
_ROW_END = lazy_regex(rf"(?:{_RULE}|[|│])$")
_COLUMN_GAP = lazy_regex(r"  +")
_STANDS_ALONE = lazy_regex(
    rf"  |\t|{_RULE}|(?:Killed|Terminated|Aborted|Segmentation fault|Bus error|Illegal instruction|Hangup)"
    r"(?: \(core dumped\))?\s*$|(?:srun|slurmstepd[\w.-]*|sbatch): |(?i:step|epoch|iter(?:ation)?)[ :=]+\d"
)
_UNFINISHED = lazy_regex(r"(?:[a-z],| (?:an?|the|of|to|in|on|at|by|for|with|from|and|or|is|are|was|be|has|that)) ?$")
_CUT_NUMBER = lazy_regex(r" ?\d+: [a-z]+ ")  # as in "Error 500: named symbol", which only looks like srun's label
_AFTER_SOURCE = lazy_regex(r"(?:[a-z_]\w*\.){2,}\w*:?$|[\w.]*(?:Error|Exception):")
_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"))
_WITHOUT_DIGITS = str.maketrans("", "", "0123456789")
_HEAD_CHARS, _ALIKE_CHARS = 80, 12
SURE, LIKELY, POSSIBLE = 3, 2, 1
_shape_starts_record = lru_cache(maxsize=256)(starts_record)  # a log has few shapes of line, and many lines of each


class Break(NamedTuple):
    """A break that wrapping could have made, at any width from `narrowest` to `widest`."""

    narrowest: int
    widest: int
    weight: int  # of the sign that the text goes on across it; 0 if there is none
    glue: str | None  # what the break replaced, where the text shows it


def judge(line: str, following: str) -> Break | None:
    """Return what is known of the break between these lines, or None if the first ended by itself."""
    if len(line) > WIDEST or _start_alike(line, following):
        return None
    if not line.strip() or not following.strip() or _STANDS_ALONE.match(following):
        return None
    if line.startswith("    ") and line.endswith(("(", ")")) and _AFTER_SOURCE.match(following):
        return None  # the exception below the last line of source, though its name may be cut
    last, first = line.rsplit(None, 1)[-1], following.split(None, 1)[0]
    is_spaced = line.endswith(" ") or following.startswith(" ")
    narrowest = max(len(line), len(following) if " " in following.strip() else 0, NARROWEST)
    widest = min(len(line) + len(first) + following.startswith(" "), WIDEST)
    if narrowest > widest or _is_row(line):
        return None
    glue = shipped().words.glue(last, first)
    if glue is not None and (glue or not is_spaced):
        if glue == "" and narrowest > len(line):
            return None
        if not _starts_record(following) or (glue == "" or first[0].islower()):
            return Break(narrowest, widest if glue else narrowest, SURE, "" if is_spaced else glue)
    if _CUT_NUMBER.match(following) and not _CUT_NUMBER.match(line) and line[-1].isalnum():
        return Break(narrowest, narrowest + 1, 0, "" if is_spaced else None)
    if _starts_record(following) or _end_alike(line, following):
        return None
    return Break(narrowest, widest, _weight(line, following), "" if is_spaced else None)


def _is_row(line: str) -> bool:
    """Return whether this is a rule or a row of a table, which are equally long without having been wrapped."""
    text = line.strip()
    return bool(_ROW_END.search(text[-3:])) or len(_COLUMN_GAP.findall(text)) > 1


def _weight(line: str, following: str) -> int:
    if _closes(line, following) or _UNFINISHED.search(line[-8:]) or following[0] in ",;:)]":
        return LIKELY
    return POSSIBLE if following.lstrip()[0].islower() and not line.endswith((".", "!", ":")) else 0


def _closes(line: str, following: str) -> bool:
    """Return whether a bracket or a quotation opens in the line and ends in the next."""
    return any(line.count(mark) % 2 and following.count(mark) % 2 for mark in "\"'") or any(
        line.rfind(left) > line.rfind(right) and right in following.partition(left)[0] for left, right in _BRACKETS
    )


def _start_alike(line: str, following: str) -> bool:
    """Return whether these are repeats of one message."""
    start, other = line[:_ALIKE_CHARS], following[:_ALIKE_CHARS]
    return start == other or start.translate(_WITHOUT_DIGITS) == other.translate(_WITHOUT_DIGITS)


def _end_alike(line: str, following: str) -> bool:
    """Return whether these are one message about two things."""
    return line[-_ALIKE_CHARS:].translate(ALL_ONES) == following[-_ALIKE_CHARS:].translate(ALL_ONES)


def _starts_record(line: str) -> bool:
    return _shape_starts_record(line[:_HEAD_CHARS].translate(ALL_ONES))
