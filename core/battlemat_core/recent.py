"""Small caches: of the things used last, and of what follows from records that never change."""

import threading
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])
MOST_RESULTS = 20_000


class Recent(threading.local, Generic[T]):
    """Each thread has its own, so none needs a lock."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: list[T] = []

    def __iter__(self) -> Iterator[T]:
        """The latest first."""
        return iter(self._items)

    def keep(self, item: T) -> T:
        if not (self._items and self._items[0] is item):
            self._items = [item, *(each for each in self._items if each is not item)][: self._size]
        return item


def cached_for_records(function: Function) -> Function:
    """For a function of two records, which hold dicts and so have no hash, and of further plain values."""
    kept: dict[object, tuple[object, object, object]] = {}

    @wraps(function)
    def cached(first: object, second: object, *rest: object) -> object:
        key = id(first), id(second), rest
        if (found := kept.get(key)) is None:
            if len(kept) >= MOST_RESULTS:
                kept.clear()
            # With the records themselves, so that no others can come to have their ids.
            found = kept[key] = function(first, second, *rest), first, second
        return found[0]

    return cast(Function, cached)
