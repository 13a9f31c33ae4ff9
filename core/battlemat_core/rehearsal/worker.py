"""What runs in a process that rehearses. It holds one setting at a time, so the core's caches stay warm."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Protocol

from msgspec.structs import replace

from battlemat_core.model.campaign import Campaign
from battlemat_core.rehearsal.fight import Outcome
from battlemat_core.rehearsal.tally import outcomes_of

NICENESS, BELOW_NORMAL = 10, 0x4000
LARGEST_BATCH = 50


class Pipe(Protocol):
    def recv_bytes(self) -> bytes: ...


def begin(pipe: Pipe) -> None:
    """The process ends, even amid a fight, when the other end of `pipe` is closed or its owner dies."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            pipe.recv_bytes()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(100_000)
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), BELOW_NORMAL)
    else:
        os.nice(NICENESS)


def sharing(new: Campaign, old: Campaign) -> Campaign:
    """`new`, made of the very records of `old` where they are equal, since caches go by identity."""
    levels = {id: level for battle in old.battles.values() for id, level in battle.levels.items()}
    sheets = [each.sheet for each in (*old.creatures.values(), *new.creatures.values())]
    (battle,) = new.battles.values()
    kept = {id: levels[id] if levels.get(id) == level else level for id, level in battle.levels.items()}
    return replace(
        new,
        ruleset=old.ruleset if old.ruleset == new.ruleset else new.ruleset,
        creatures={
            id: replace(each, sheet=sheets[sheets.index(each.sheet)]) for id, each in new.creatures.items()
        },
        battles={battle.id: replace(battle, levels=kept)},
    )


class _Fights:
    setting: Campaign | None = None
    outcomes: Iterator[Outcome] = iter(())


def play(pickled: bytes | None, seed: int, seconds: float) -> list[Outcome]:
    """One fight at least, of a new setting or else of the last one."""
    if pickled:
        new = pickle.loads(pickled)
        _Fights.setting = setting = sharing(new, _Fights.setting or new)
        _Fights.outcomes = outcomes_of(setting, seed, count())
    end, batch = time.monotonic() + seconds, [next(_Fights.outcomes)]
    while time.monotonic() < end and len(batch) < LARGEST_BATCH:
        batch.append(next(_Fights.outcomes))
    return batch
