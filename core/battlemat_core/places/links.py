"""Which rooms or chambers lead to which."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def _are_joined(links: Sequence[tuple[T, T]], start: T, end: T) -> bool:
    reached = {start}
    while more := {each for link in links if not reached.isdisjoint(link) for each in link} - reached:
        reached |= more
    return end in reached


def has_two_ways(links: Sequence[tuple[T, T]], start: T, end: T) -> bool:
    """Whether the two stay joined whichever link is blocked."""
    return all(_are_joined([each for each in links if each != blocked], start, end) for blocked in links)
