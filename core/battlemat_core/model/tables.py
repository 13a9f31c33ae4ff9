"""Telling two states of one table apart."""

from collections.abc import Mapping
from itertools import compress
from operator import is_not


def differing(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """The keys whose records differ. A step makes a new table of the very same records but for a few."""
    if old is new:
        return []
    were, are = list(old), list(new)
    if were == are[: len(were)]:
        keys = [*compress(are, map(is_not, old.values(), new.values())), *are[len(were) :]]
    else:
        keys = [key for key in {**old, **new} if old.get(key) is not new.get(key)]
    return [key for key in keys if old.get(key) != new.get(key)]
