"""Transport and guards, on a thread of their own. Nothing here touches the game.

A phone listens to a stream of server-sent events, and posts its requests. There is no WebSocket, because some
versions of Safari never open one to a local address.
"""

import asyncio
import base64
import hashlib
import hmac
import html
import re
import secrets
import socket
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

import msgspec
from aiohttp import web

from battlemat.phones.link import Goodbye, Link
from battlemat.phones.requests import Request, read_request
from battlemat_core.importers.shipped import ASSETS

MOST_BYTES = 16 * 1024
MOST_A_SECOND = 30
MOST_PHONES = 32
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 15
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
NOTICE_STYLE = (
    "body{margin:30vh 32px 0;background:#14181e;color:#e8ebef;font:18px sans-serif;text-align:center}"
)
# Told each request that passed the guards, and None when the connection has ended.
Hearer = Callable[[Link, Request | None], None]


def _page() -> dict[str, bytes]:
    """Read beforehand, so that no request ever names a path on the disk."""
    files = (file for folder in ("phone", "fonts") for file in (ASSETS / folder).iterdir())
    return {file.name: file.read_bytes() for file in files if PurePosixPath(file.name).suffix in TYPES}


def _notice(sentences: Sequence[str]) -> bytes:
    """A page that loads nothing, for a phone that may be sent nothing else."""
    text = "".join(f"<p>{html.escape(each)}</p>" for each in sentences)
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Battlemat</title>'
    return f"<!doctype html>{head}<style>{NOTICE_STYLE}</style>{text}".encode()


def _hash(text: bytes) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text).digest()).decode()}'"


def _headers(page: bytes) -> dict[str, str]:
    """Of every response. The page's one inline script and the notice's style are allowed by hash."""
    [script] = re.findall(rb"<script>(.*?)</script>", page.replace(b"\r\n", b"\n"), re.DOTALL)
    return {
        "Content-Security-Policy": (
            f"default-src 'none'; script-src 'self' {_hash(script)}; "
            f"style-src 'self' {_hash(NOTICE_STYLE.encode())}; img-src 'self'; "
            "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        ),
        # Under "no-referrer", some browsers post with a null Origin.
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
    }


async def _tell(stream: web.StreamResponse, message: bytes) -> None:
    await stream.write(b"data: %b\n\n" % message)


class Server:
    def __init__(
        self, listener: socket.socket, secret: str, words: bytes, old_code: Sequence[str], hear: Hearer
    ) -> None:
        host, port = listener.getsockname()
        self.address = host if port == 80 else f"{host}:{port}"
        # Qt's thread replaces these whole, and never changes them.
        self.secret = secret
        self.pictures: Mapping[str, bytes] = {}
        self._files = _page() | {"words.json": words}
        self._old_code = _notice(old_code)
        self._headers = _headers(self._files["index.html"])
        self._run_name = secrets.token_hex(8)  # by which a page knows that the log is numbered afresh
        self._listener, self._hear = listener, hear
        self._links: dict[str, Link] = {}  # by the name to which each one's phone posts
        # Windows' default loop closes its listening socket when one connection is aborted.
        self._loop, self._stopping = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def renew(self, secret: str) -> None:
        self.secret = secret
        self._loop.call_soon_threadsafe(self._end_all, Goodbye.RENEWED)

    def _end_all(self, why: Goodbye) -> None:
        for link in self._links.values():
            link.end(why)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        # No access log: every path holds the secret. A handler is cancelled when its phone hangs up.
        server = web.Server(self._answer, access_log=None, handler_cancellation=True, auto_decompress=False)
        runner = web.ServerRunner(server, shutdown_timeout=PARTING_SECONDS)
        await runner.setup()
        await web.SockSite(runner, self._listener).start()
        await self._stopping.wait()
        self._end_all(Goodbye.OFF)
        await runner.cleanup()

    def _response(self, status: int, body: bytes = b"", kind: str = "text/plain") -> web.Response:
        return web.Response(status=status, body=body, headers=self._headers | {"Content-Type": kind})

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.path.removeprefix("/").partition("/")
        origin, is_post = request.headers.get("Origin"), name.startswith("say/")
        # Another site's page can reach this address under that site's name, or ask from its own origin.
        if request.headers.get("Host") != self.address:
            return self._response(403)
        if origin != f"http://{self.address}" and (origin is not None or is_post):
            return self._response(403)
        if not hmac.compare_digest(secret.encode(errors="replace"), self.secret.encode()):
            return self._response(404) if name else self._response(404, self._old_code, TYPES[".html"])
        if request.method != ("POST" if is_post else "GET"):
            return self._response(405)
        if not slash:
            response = self._response(302)
            response.headers["Location"] = f"/{self.secret}/"
            return response
        if is_post:
            link = self._links.get(name)
            return self._response(204 if link and await self._take(request, link) else 410)
        if name == "events":
            return await self._stream(request)
        name = name or "index.html"
        body = self._files.get(name) or self.pictures.get(name)
        return self._response(200, body, TYPES[PurePosixPath(name).suffix]) if body else self._response(404)

    async def _take(self, request: web.BaseRequest, link: Link) -> bool:
        """Passes a request on, or ends the link. Returns whether the link still stands."""
        if request.content_length is None or request.content_length > MOST_BYTES:
            link.end(Goodbye.TOO_BIG)
            return False
        body = await request.read()
        now, times = time.monotonic(), link.heard_at
        if len(times) == times.maxlen and now - times[0] < 1:
            link.end(Goodbye.TOO_FAST)
        elif (asked := read_request(body)) is None:
            link.end(Goodbye.REFUSED)
        elif not link.goodbye.done():
            times.append(now)
            link.has_spoken = True
            self._hear(link, asked)
        return not link.goodbye.done()

    async def _stream(self, request: web.BaseRequest) -> web.StreamResponse:
        stream = web.StreamResponse(headers=self._headers | {"Content-Type": "text/event-stream"})
        link, name, tasks = Link(MOST_A_SECOND), f"say/{secrets.token_hex(16)}", []
        if len(self._links) >= MOST_PHONES:
            link.end(Goodbye.FULL)
        else:
            self._links[name] = link
            link.put("opened", msgspec.json.encode({"kind": "opened", "post": name, "run": self._run_name}))
        try:
            await stream.prepare(request)
            tasks = [asyncio.create_task(job) for job in (self._write(stream, link), self._watch(link))]
            # Shielded, since a cancelled handler would cancel the future too.
            why = await asyncio.shield(link.goodbye)
        finally:
            link.end(Goodbye.OFF)
            for task in tasks:
                task.cancel()
            self._links.pop(name, None)
            self._hear(link, None)
        with suppress(TimeoutError, ConnectionError):
            last = msgspec.json.encode({"kind": "goodbye", "why": why})
            await asyncio.wait_for(_tell(stream, last), PARTING_SECONDS)
        # A stalled phone would never take what is left.
        if request.transport and request.transport.get_write_buffer_size():
            request.transport.abort()
        return stream

    async def _write(self, stream: web.StreamResponse, link: Link) -> None:
        with suppress(ConnectionError):
            while True:
                await _tell(stream, await link.next_message())
        link.end(Goodbye.OFF)

    async def _watch(self, link: Link) -> None:
        """A phone that falls asleep or leaves the network does not hang up."""
        await asyncio.sleep(HELLO_SECONDS)
        while link.has_spoken:
            link.has_spoken = False
            link.put("heartbeat", msgspec.json.encode({"kind": "heartbeat"}))
            await asyncio.sleep(HEARTBEAT_SECONDS)
        link.end(Goodbye.SILENT)
