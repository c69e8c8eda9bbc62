"""Keeps a form that was opened earlier from undoing what someone else has saved since.

The form carries the values that it was filled with, in the hidden field `shown`. Only the fields that differ from
those count as the sender's changes. A form without `shown` changes every field that it sends.

After a sending that got no answer, a changed field has a list there, of the values that the sender may have left
stored. Whatever is sent for it next is a change, and only a stored value outside the list is someone else's.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from common.errors import BadInput

Values = Mapping[str, str]


@dataclass(frozen=True)
class Merged:
    values: dict[str, str]  # the stored values, with the sender's changes
    kept: list[str]  # the fields that only someone else has changed
    clashes: list[str]  # the fields that both have changed, to different values


def as_shown(stored: Values) -> str:
    """Return the value of the field `shown` for a form that is filled from these values."""
    return json.dumps(stored)


def merge(shown: str | None, sent: Values, stored: Values) -> Merged:
    """Lay the sender's changes over the stored values. The caller holds the lock on them."""
    if shown is None:
        return Merged({**stored, **sent}, [], [])
    before = _read(shown)
    own = {name: value for name, value in sent.items() if value != before.get(name)}
    theirs = [name for name, value in stored.items() if name in before and value not in _listed(before[name])]
    return Merged(
        values={**stored, **own},
        kept=[name for name in theirs if name not in own],
        clashes=[name for name in theirs if own.get(name, stored[name]) != stored[name]],
    )


def merge_form(data: Values | None, stored: Values) -> Merged:
    """Merge the data of a form that has a field for each stored value. A form that was not sent changes nothing."""
    if data is None:
        return merge(None, {}, stored)
    return merge(data.get("shown"), {name: data.get(name, "") for name in stored}, stored)


def about_kept(labels: list[str]) -> str:
    """Say that someone else's changes to these fields stay."""
    return f"Someone else changed {', '.join(f'“{label}”' for label in labels)} meanwhile. That is left as they set it."


def about_clashes(stored: Values) -> str:
    """Say why a form was refused. `stored` has the present value of each field that clashes, by its label."""
    changes = ", ".join(f"“{label}” to {value}" for label, value in stored.items())
    return f"Nothing was saved, since someone else changed {changes} meanwhile. Save again to overwrite that."


def _listed(shown: object) -> list[object]:
    return shown if isinstance(shown, list) else [shown]


def _read(shown: str) -> dict[str, object]:
    try:
        values = json.loads(shown)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise BadInput("The form is damaged. Reload its page.")
    return values
