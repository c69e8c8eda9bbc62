"""What the words in a list's search box match."""

from django.db.models import Q

_MOST_WORDS = 8  # each is a condition in the query
_QUOTES = '"“”„'  # phones and word processors curl them


def words_of(text: str) -> list[str]:
    """Return the words to look for. The end of a long text, such as a pasted line, counts as one word."""
    return " ".join(text.split()).split(maxsplit=_MOST_WORDS - 1)


def is_quoted(word: str) -> bool:
    """Return whether the word asks for a whole name, as `"gpu-1"` does to leave out gpu-17."""
    return len(word) > 2 and word[0] in _QUOTES and word[-1] in _QUOTES


def unquoted(word: str) -> str:
    return word[1:-1] if is_quoted(word) else word


def quotes_as_spaces(word: str) -> str:
    """Return the word with a space for a quote at either end, which is where a name must begin or end."""
    if not (bare := word.strip(_QUOTES)):
        return word
    return f"{' ' if word[0] in _QUOTES else ''}{bare}{' ' if word[-1] in _QUOTES else ''}"


def with_every_word(text: str, *fields: str) -> Q:
    """Match the rows in which each word is part of one of these fields, in any order and any letter case."""
    return Q(*(Q(*(_in_field(word, field) for field in fields), _connector=Q.OR) for word in words_of(text)))


def _in_field(word: str, field: str) -> Q:
    return Q(**{f"{field}__icontains": word}) | (Q(**{f"{field}__iexact": unquoted(word)}) if is_quoted(word) else Q())
