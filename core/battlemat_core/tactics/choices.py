"""Picking the best of many things to do, while searching ways for as few as possible."""

import heapq
from collections.abc import Callable, Iterable
from typing import NamedTuple

from battlemat_core.tactics.intent import Intent

MOST_TRIED = 5


class Choice(NamedTuple):
    """`settle` gives what it is really worth, at most `worth`, or None if it cannot be done."""

    worth: float
    settle: Callable[[], tuple[float, Intent] | None]


def best_of(choices: Iterable[Choice]) -> Intent | None:
    queue = [(-worth, index, settle) for index, (worth, settle) in enumerate(choices) if worth > 0]
    heapq.heapify(queue)
    best, intent, tried = 0.0, None, 0
    while queue and -queue[0][0] > best and not (intent and tried >= MOST_TRIED):
        found, tried = heapq.heappop(queue)[2](), tried + 1
        if found and found[0] > best:
            best, intent = found
    return intent
