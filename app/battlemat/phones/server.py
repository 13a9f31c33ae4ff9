"""Transport and guards, on a thread of their own. Nothing here touches the game."""

import asyncio
import hmac
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from aiohttp import WSMsgType, web

from battlemat.phones.link import Goodbye, Link
from battlemat.phones.requests import Request, read_request
from battlemat_core.importers.shipped import ASSETS

MOST_BYTES = 16 * 1024
MOST_A_SECOND = 30
MOST_PHONES = 32
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20
PARTING_SECONDS = 0.5
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
# Told each request that passed the guards, and None when the connection has ended.
Hearer = Callable[[Link, Request | None], None]


def _page() -> dict[str, bytes]:
    """Read beforehand, so that no request ever names a path on the disk."""
    files = (file for folder in ("phone", "fonts") for file in (ASSETS / folder).iterdir())
    return {file.name: file.read_bytes() for file in files if PurePosixPath(file.name).suffix in TYPES}


class Server:
    def __init__(self, listener: socket.socket, secret: str, words: bytes, hear: Hearer) -> None:
        host, port = listener.getsockname()
        self.address = host if port == 80 else f"{host}:{port}"
        # Qt's thread replaces these whole, and never changes them.
        self.secret = secret
        self.pictures: Mapping[str, bytes] = {}
        self._files = _page() | {"words.json": words}
        self._listener, self._hear = listener, hear
        self._links: set[Link] = set()
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def renew(self, secret: str) -> None:
        self.secret = secret
        self._loop.call_soon_threadsafe(self._end_all, Goodbye.RENEWED)

    def _end_all(self, why: Goodbye) -> None:
        for link in self._links:
            link.end(why)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        # No access log: every path holds the secret.
        runner = web.ServerRunner(web.Server(self._answer, access_log=None), shutdown_timeout=PARTING_SECONDS)
        await runner.setup()
        await web.SockSite(runner, self._listener).start()
        await self._stopping.wait()
        self._end_all(Goodbye.OFF)
        await runner.cleanup()

    def _response(self, status: int, body: bytes = b"", kind: str = "text/plain") -> web.Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            # Older Safaris do not count a socket as 'self'.
            f"connect-src 'self' ws://{self.address}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": kind,
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        return web.Response(status=status, body=body, headers=headers)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.path.removeprefix("/").partition("/")
        origin = request.headers.get("Origin")
        # Another site's page can reach this address under that site's name, or ask from its own origin.
        if request.headers.get("Host") != self.address:
            return self._response(403)
        if origin != f"http://{self.address}" and (origin is not None or name == "socket"):
            return self._response(403)
        if not hmac.compare_digest(secret.encode(errors="replace"), self.secret.encode()):
            return self._response(404)
        if request.method != "GET":
            return self._response(405)
        if not slash:
            response = self._response(302)
            response.headers["Location"] = f"/{self.secret}/"
            return response
        if name == "socket":
            return await self._converse(request)
        name = name or "index.html"
        body = self._files.get(name) or self.pictures.get(name)
        return self._response(200, body, TYPES[PurePosixPath(name).suffix]) if body else self._response(404)

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        wire = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=MOST_BYTES + 1, compress=False)
        if not wire.can_prepare(request):
            return self._response(400)
        link, tasks = Link(), []
        if len(self._links) >= MOST_PHONES:
            link.end(Goodbye.FULL)
        else:
            self._links.add(link)
        try:
            await wire.prepare(request)
            if not link.goodbye.done():
                tasks = [asyncio.create_task(job(wire, link)) for job in (self._read, self._write)]
            why = await link.goodbye
        finally:
            for task in tasks:
                task.cancel()
            self._links.discard(link)
            self._hear(link, None)
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(wire.close(code=why), PARTING_SECONDS)
        # A stalled phone would never take what is left.
        if request.transport and request.transport.get_write_buffer_size():
            request.transport.abort()
        return wire

    async def _read(self, wire: web.WebSocketResponse, link: Link) -> None:
        times: deque[float] = deque(maxlen=MOST_A_SECOND)
        try:
            while not link.goodbye.done():
                message = await asyncio.wait_for(wire.receive(), None if times else HELLO_SECONDS)
                now = time.monotonic()
                if message.type != WSMsgType.TEXT:
                    break
                if len(message.data.encode()) > MOST_BYTES:
                    link.end(Goodbye.TOO_BIG)
                elif len(times) == times.maxlen and now - times[0] < 1:
                    link.end(Goodbye.TOO_FAST)
                elif (asked := read_request(message.data)) is None:
                    break
                else:
                    times.append(now)
                    self._hear(link, asked)
        finally:
            link.end(Goodbye.REFUSED)

    async def _write(self, wire: web.WebSocketResponse, link: Link) -> None:
        try:
            while True:
                await wire.send_frame(await link.next_message(), WSMsgType.TEXT)
        finally:
            link.end(Goodbye.OFF)
