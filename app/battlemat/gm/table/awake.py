"""Keeps the computer and its displays from sleeping while the table plays."""

import gc
from contextlib import suppress
from threading import Event, Thread


def _stay_awake(until: Event) -> None:
    # A system that will not be kept awake is no reason to interrupt the game.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            until.wait()


class Awake:
    """The system is asked from another thread, since it may take seconds to answer."""

    def __init__(self) -> None:
        self._over: Event | None = None

    def keep(self, on: bool) -> None:
        if on and not self._over:
            self._over = Event()
            Thread(target=_stay_awake, args=(self._over,), name="awake", daemon=True).start()
        elif self._over and not on:
            # wakepy collects garbage as it lets go, and Qt's objects must not be freed on its thread.
            gc.collect()
            self._over.set()
            self._over = None
