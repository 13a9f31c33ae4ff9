"""One phone's connection: the only thing that both threads hold."""

import asyncio
from collections import deque
from contextlib import suppress
from enum import StrEnum, auto


class Goodbye(StrEnum):
    """Why a connection ends. The page knows these too."""

    OFF = auto()
    SILENT = auto()
    REFUSED = auto()
    TOO_BIG = auto()
    TOO_FAST = auto()
    REPLACED = auto()
    RENEWED = auto()
    FULL = auto()


class Link:
    """It keeps the latest message of each kind, so a phone that stalls holds up nobody and piles up nothing.

    `send` and `close` are for Qt's thread, and never wait.
    """

    def __init__(self, most_a_second: int) -> None:
        self._loop = asyncio.get_running_loop()
        self._filled = asyncio.Event()
        self.outbox: dict[str, bytes] = {}
        self.goodbye: asyncio.Future[Goodbye] = self._loop.create_future()
        self.heard_at: deque[float] = deque(maxlen=most_a_second)
        self.has_spoken = False  # since the last heartbeat

    def send(self, kind: str, message: bytes) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self.put, kind, message)

    def close(self, why: Goodbye) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.end, why)

    def end(self, why: Goodbye) -> None:
        if not self.goodbye.done():
            self.goodbye.set_result(why)

    def put(self, kind: str, message: bytes) -> None:
        self.outbox[kind] = message
        self._filled.set()

    async def next_message(self) -> bytes:
        while not self.outbox:
            self._filled.clear()
            await self._filled.wait()
        return self.outbox.pop(next(iter(self.outbox)))
