"""Telling two states of one table apart."""

from collections.abc import Mapping
from itertools import compress
from operator import is_not

from battlemat_core.recent import Recent

LARGE = 500  # records
KEPT = 6

Records = Mapping[str, object]
_recent = Recent[tuple[Records, Records, list[str]]](KEPT)


def differing(old: Records, new: Records) -> list[str]:
    """The keys whose records differ, of two tables that will never change."""
    if old is new:
        return []
    if len(new) < LARGE:
        return _compared(old, new)
    # The rules, the file and each window all ask about the same step.
    keys = next((keys for ours, theirs, keys in _recent if ours is old and theirs is new), None)
    if keys is None:
        keys = _compared(old, new)
        _recent.keep((old, new, keys))
    return list(keys)


def _compared(old: Records, new: Records) -> list[str]:
    """A step makes a new table of the very same records but for a few."""
    were, are = list(old), list(new)
    if were == are[: len(were)]:
        keys = [*compress(are, map(is_not, old.values(), new.values())), *are[len(were) :]]
    else:
        keys = [key for key in {**old, **new} if old.get(key) is not new.get(key)]
    return [key for key in keys if old.get(key) != new.get(key)]
