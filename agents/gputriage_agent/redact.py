"""Masks secrets in text. Line numbers never change, and the rules are narrow, because a loose one eats evidence."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

MASK = b"[masked]"
_BLOCK_BYTES = 1 << 20
_LONGEST_SECRET = 16 << 10  # an 8,192-bit private key with a prefix on each line
_DIGITS, _LOWER_CASE = b"0123456789", bytes(range(256)).lower()
_COLOUR = re.compile(rb"\x1b\[[0-9;]*[mK]")


class _Rule(NamedTuple):
    """A kind of secret. The pattern's group is masked.

    The pattern is slow, so it runs only on lines that hold one of the lower-case `clues`. Where a clue is common in
    logs, `beside` is a lower-case pattern that must also match at the clue's end.
    """

    clues: tuple[bytes, ...]
    pattern: str
    beside: str = ""


def _wrapped(characters: str, length: int) -> str:
    """Return a pattern for a token of known length, which a terminal may have broken across lines."""
    return rf"(?:(?:\r?\n)?[{characters}]){{{length}}}[{characters}]*"


_ALNUM = "A-Za-z0-9"
_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nt]))"
_QUOTE = r"""\\?["']?"""
# A name must end in one of these. A bare "token" is left out: tokenizers print `pad_token=` and `token: 50256`.
_PLAIN_NAMES = "password|passwd|passphrase|secret"
_KEY_KINDS = "api|access|secret|private|account|license"
_TOKEN_KINDS = "access|auth|api|hf|hub|github|gh|gitlab|session|refresh|bearer|bot|slack|vault|gputriage"
_SECRET_NAMES = rf"(?:{_PLAIN_NAMES}|(?:{_KEY_KINDS})[_-]?key|(?:{_TOKEN_KINDS})[_-]?token)"
_SECRET_WORDS = (*_PLAIN_NAMES.encode().split(b"|"), b"key", b"token")
# "token" and "key" are on every line of some logs, so the whole name is checked before a line is read.
NAME_ENDS = [
    *_PLAIN_NAMES.split("|"),
    "--token",
    *(f"{kind}{joint}key" for kind in _KEY_KINDS.split("|") for joint in ("", "[_-]")),
    *(f"{kind}{joint}token" for kind in _TOKEN_KINDS.split("|") for joint in ("", "[_-]")),
]
_AFTER_A_NAME = r"""(?=[\\"' =:])(?:""" + "|".join(f"(?<={end})" for end in NAME_ENDS) + ")"
_NOT_A_SECRET = r"(?!(?:none|null|true|false|required|missing|invalid)\b|[$<*\[{(]|[\w.]*(?:error|exception)\b|\w+[.(])"
_LONG_WORD = r"(?=[a-z0-9\r\n]{30})"
_VALUE = r"""[^\s"'\\,;&)}\]]"""
# No repeat may run on over further starts of its own rule: on an endless line that would take quadratic time.
_RULES = [
    _Rule((b"hf_",), rf"{_START}(hf_{_wrapped('A-Za-z', 34)}[{_ALNUM}]*|hf_[{_ALNUM}]{{30,}})", _LONG_WORD),
    _Rule((b"ghp_", b"gho_", b"ghu_", b"ghs_", b"ghr_"), rf"{_START}(gh[pousr]_{_wrapped(_ALNUM, 36)})"),
    _Rule((b"github_pat_", b"glpat-"), rf"{_START}((?:github_pat_|glpat-)[\w-]{{20,}})"),
    _Rule((b"akia", b"asia"), rf"{_START}((?:AKIA|ASIA){_wrapped('A-Z0-9', 16)})(?![a-z])"),
    _Rule((b"aiza",), rf"{_START}(AIza{_wrapped(_ALNUM + '_-', 35)})"),
    _Rule(
        (b"sk-",),
        rf"(?<![\w/.-])(sk-(?:(?:proj|ant|or|svcacct)-[\w-]{{20,}}|[{_ALNUM}]{{32,}}))",
        r"(?<![\w/.-]sk-)",
    ),
    _Rule(
        (b"nvapi-", b"xox", b"ya29.", b"wandb_v1_", b"gpt_"),
        rf"{_START}((?:nvapi-|xox[abprs]-|ya29\.|wandb_v1_)[\w.-]{{20,}}|gpt_[{_ALNUM}]{{43}})",
        r"(?=[\w.-]{20})",
    ),
    _Rule((b"eyj",), rf"{_START}(eyJ(?:(?![_-]eyJ)[\w-]){{8,}}\.eyJ[\w-]{{8,}}\.[\w-]{{8,}})"),
    _Rule(
        (b"wandb",),
        r"(?i)wandb[ ._](?:login|key)[ (=:]+(?:--?\w+[ =]|key ?= ?){0,9}['\"]?((?:local-)?[0-9a-f]{40})\b",
        r"(?=[ ._](?:login|key))",
    ),
    _Rule((b"bearer ",), r"(?i)\bbearer ((?=[\w.~+/-]*\d)[\w.~+/-]{16,}=*)"),
    _Rule((b"authorization",), rf"(?i)authorization{_QUOTE}[:=] ?{_QUOTE}(?:basic|token|bearer) ([\w.~+/-]{{8,}}=*)"),
    _Rule((b"://",), r"://[^\s:/@]{0,200}:([^\s/'\"]{1,300})@(?=[\w\[])", r"(?=[^\s/]{0,501}@)"),
    _Rule(
        (b"signature=", b"sig=", b"token=", b"credential="),
        r"(?i)[?&](?:[\w-]{0,30}(?:signature|token|credential)|sig)=([\w%.~+/-]{12,}=*)",
        r"(?=[\w%.~+/-]{12})",
    ),
    _Rule(
        _SECRET_WORDS,
        rf"(?i){_SECRET_NAMES}{_QUOTE}(?: ?= ?{_QUOTE}|: ?\\?['\"]| \.{{3,}} ){_NOT_A_SECRET}({_VALUE}{{4,}})",
        _AFTER_A_NAME,
    ),
    # After "password: " or "--token " there is often prose, so the value must not be a plain word.
    _Rule(
        _SECRET_WORDS,
        rf"(?i)(?:{_SECRET_NAMES}: +|--(?:[\w-]{{0,30}}{_SECRET_NAMES}|token)[ =]{_QUOTE})"
        rf"{_NOT_A_SECRET}(?={_VALUE}{{0,200}}\d)({_VALUE}{{8,}})",
        _AFTER_A_NAME,
    ),
]
CLUES = sorted({clue for rule in _RULES for clue in rule.clues})
_PRIVATE_KEY = re.compile(
    rb"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----"
    rb"(?:(?s:(?:(?!-----BEGIN ).){0,16000}?)-----END "
    rb"|(?:(?:\r?\n|\\n| )[^\n]{0,120}?[A-Za-z0-9+/=]{40,})+)"
)
_KEY_MATERIAL = re.compile(rb"(?<!\\)[A-Za-z0-9+/]{20,}=*|(?<=\\n)[A-Za-z0-9+/]{20,}=*|[A-Za-z0-9+/]+=+")


def redact_text(text: str) -> str:
    return redact(text.encode(errors="replace")).decode(errors="replace")


def _clues_in(text: bytes) -> set[bytes]:
    """Return the clues that a text may hold. Without their digits most lines are alike, and are searched once."""
    distinct = b"\n".join(set(text.translate(_LOWER_CASE, _DIGITS).splitlines()))
    return {clue for clue in CLUES if clue.translate(None, _DIGITS) in distinct}


def redact(text: bytes, clues_in: Callable[[bytes], set[bytes]] = _clues_in) -> bytes:
    """Mask a text. `clues_in` says which of `CLUES` it holds in any letter case; the server has a faster one."""
    if b"\x1b" not in text:
        return _mask(text, clues_in(text))
    plain = _COLOUR.sub(b"", text)
    clues = clues_in(plain)  # colours can hide a clue, but add none
    return _mask(_uncolour_secrets(text, plain, _mask(plain, clues)), clues)


def redact_stream(chunks: Iterable[bytes], clues_in: Callable[[bytes], set[bytes]] = _clues_in) -> Iterator[bytes]:
    """Mask a stream in blocks. The end of each is read with the next, so that no secret hides across a cut."""
    pending = b""
    for chunk in chunks:
        pending += chunk
        if len(pending) >= _BLOCK_BYTES:
            cut = _safe_cut(pending)
            yield redact(pending[:cut], clues_in)
            pending = pending[cut:]
    if pending:
        yield redact(pending, clues_in)


def _safe_cut(text: bytes) -> int:
    """Return where to end a block: after a line that ends in no token, else after a space, and never in a key."""
    low, high = len(text) - 4 * _LONGEST_SECRET, len(text) - _LONGEST_SECRET
    key = text.rfind(b"-----BEGIN ", low, high)
    if key >= 0:
        return key
    for boundary in rb"[^\w\r-]\r?\n", rb"\n", rb"[,;)\]}] ", rb"\s":
        found = re.compile(boundary).search(text, low, high)
        if found:
            return found.end()
    return high


def _uncolour_secrets(text: bytes, plain: bytes, masked: bytes) -> bytes:
    """Take each line that holds a secret from the masked, colourless copy: a colour code can split a secret."""
    if masked == plain:
        return text
    versions = zip(text.split(b"\n"), plain.split(b"\n"), masked.split(b"\n"))
    return b"\n".join(original if before == after else after for original, before, after in versions)


def _mask(text: bytes, clues: set[bytes]) -> bytes:
    if b"key" in clues and b"PRIVATE KEY" in text:
        text = _PRIVATE_KEY.sub(lambda key: _KEY_MATERIAL.sub(MASK, key[0]), text)
    if not clues:
        return text
    lower = text.lower()
    rules = (rule for rule in _RULES if not clues.isdisjoint(rule.clues))
    spans = sorted(span for rule in rules for span in _secret_spans(rule, clues, text, lower))
    if not spans:
        return text
    parts, done = [], 0
    for start, end in spans:
        if start >= done:
            parts += [text[done:start], MASK]
        parts.append(b"\n" * text.count(b"\n", max(start, done), end))
        done = max(done, end)
    return b"".join([*parts, text[done:]])


def _secret_spans(rule: _Rule, clues: set[bytes], text: bytes, lower: bytes) -> Iterator[tuple[int, int]]:
    for clue in clues.intersection(rule.clues):
        finder = re.compile(re.escape(clue) + rule.beside.encode())
        line_end = 0
        while place := finder.search(lower, line_end):
            at = place.start()
            line_end = text.find(b"\n", at)
            if line_end >= 0 and lower.find(clue, line_end, line_end + 50) >= 0:
                line_end = text.find(b"\n", line_end + 1000)  # else each short line would be read many times
            line_end = len(text) if line_end < 0 else line_end
            start = text.rfind(b"\n", 0, at) + 1
            for found in re.compile(rule.pattern.encode()).finditer(text, start, line_end + 200):
                # One that starts on the next line may be cut short here, and has a clue of its own.
                if found.start() < line_end:
                    yield found.span(1)
