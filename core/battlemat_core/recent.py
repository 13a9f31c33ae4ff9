"""A small cache of the things used last."""

import threading
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(threading.local, Generic[T]):
    """Each thread has its own, so none needs a lock."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: list[T] = []

    def __iter__(self) -> Iterator[T]:
        """The latest first."""
        return iter(self._items)

    def keep(self, item: T) -> T:
        self._items = [item, *(each for each in self._items if each is not item)][: self._size]
        return item
