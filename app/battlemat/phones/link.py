"""One phone's connection: the only thing that both threads hold."""

import asyncio
from contextlib import suppress
from enum import IntEnum


class Goodbye(IntEnum):
    """WebSocket close codes, which the page knows too."""

    OFF = 1001
    REFUSED = 1008
    TOO_BIG = 1009
    REPLACED = 4000
    RENEWED = 4001
    FULL = 4002
    TOO_FAST = 4003


class Link:
    """It keeps the latest message of each kind, so a phone that stalls holds up nobody and piles up nothing.

    `send` and `close` are for Qt's thread, and never wait.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._filled = asyncio.Event()
        self.outbox: dict[str, bytes] = {}
        self.goodbye: asyncio.Future[Goodbye] = self._loop.create_future()

    def send(self, kind: str, message: bytes) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._put, kind, message)

    def close(self, why: Goodbye) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.end, why)

    def end(self, why: Goodbye) -> None:
        if not self.goodbye.done():
            self.goodbye.set_result(why)

    def _put(self, kind: str, message: bytes) -> None:
        self.outbox[kind] = message
        self._filled.set()

    async def next_message(self) -> bytes:
        while not self.outbox:
            self._filled.clear()
            await self._filled.wait()
        return self.outbox.pop(next(iter(self.outbox)))
