"""Phones for tests: a bare socket that speaks the page's protocol, and a real browser."""

import base64
import http.client
import json
import secrets
import shutil
import socket
import struct
import threading
import time
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSettings, Qt, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.phones.hub import Phones

PATIENCE = 30  # seconds, after which a test that would hang fails
BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def until(condition, patience=PATIENCE):
    """Turn Qt's loop until the condition holds, and return its value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        QCoreApplication.processEvents()
        time.sleep(0.001)
    return value


def get(url, method="GET", **headers):
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
    try:
        connection.request(method, parts.path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


class Wire:
    """A WebSocket client that reads only when asked, and so can stall as a phone does."""

    def __init__(self, url, key=None, hello=True, **headers):
        parts = urlsplit(url)
        self.key = key or secrets.token_hex(16)
        self.heard, self.closed, self.number, self._buffer = [], None, 0, b""
        self.socket = socket.create_connection((parts.hostname, parts.port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        headers = {
            "Host": parts.netloc,
            "Origin": f"http://{parts.netloc}",
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(bytes(16)).decode(),
        } | headers
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value)
        self.socket.sendall(f"GET {parts.path}socket HTTP/1.1\r\n{lines}\r\n".encode())
        while b"\r\n\r\n" not in self._buffer:
            self._buffer += self.socket.recv(1)
        self.status, self._buffer = int(self._buffer.split()[1]), b""
        if hello and self.status == 101:
            self.send("hello", key=self.key)
            until(lambda: self.last("state") or self.closed)

    def send_text(self, text, times=1):
        data = text.encode()
        size = bytes([128 + len(data)]) if len(data) < 126 else struct.pack(">BH", 128 + 126, len(data))
        self.socket.sendall((b"\x81" + size + bytes(4) + data) * times)

    def send(self, do, **fields):
        self.send_text(json.dumps({"do": do, **fields}))

    def read(self):
        self.socket.setblocking(False)
        try:
            while data := self.socket.recv(1 << 20):
                self._buffer += data
        except (BlockingIOError, ConnectionError):
            pass
        self.socket.settimeout(PATIENCE)
        while len(self._buffer) >= 2:
            kind, size = self._buffer[0] & 15, self._buffer[1]
            start = {126: 4, 127: 10}.get(size, 2)
            size = int.from_bytes(self._buffer[2:start]) if start > 2 else size
            if len(self._buffer) < start + size:
                break
            body, self._buffer = self._buffer[start : start + size], self._buffer[start + size :]
            if kind == 1:
                self.heard.append(json.loads(body))
            elif kind == 8:
                self.closed = int.from_bytes(body[:2])
        return self.heard

    def last(self, kind):
        return next((each for each in reversed(self.read()) if each["kind"] == kind), None)

    @property
    def state(self):
        return self.last("state")

    def goodbye(self):
        """The code with which the server ends the connection."""
        return until(lambda: (self.read(), self.closed)[1])

    def ask(self, do, answer, **fields):
        start = len(self.read())
        self.send(do, **fields)
        return until(lambda: [each for each in self.read()[start:] if each["kind"] == answer])[0]

    def act(self, do, **fields):
        """Returns the refusal, or None."""
        self.number = max(self.number, self.state["done"]) + 1
        stamps = {"number": self.number, "moment": (self.state["table"] or {"moment": "none"})["moment"]}
        return self.ask(do, "done", **stamps | fields).get("refusal")

    def catch_up(self, phones):
        """Hear all that the server has to tell."""
        until(lambda: not phones.is_busy)
        self.ask("grab", "reach")
        return self.state

    def figure(self, name):
        return next(each for each in self.state["table"]["figures"] if each["name"] == name)

    def sit(self, phones, name):
        self.send("sit", creature=self.figure(name)["id"])
        phones.accept(until(lambda: [each.id for each in phones.entries() if each.wish])[0])
        until(lambda: self.state.get("you"))
        return self

    def close(self):
        self.socket.close()


class _Caller(QObject):
    wanted = Signal(object)

    def run(self, job):
        job()


def in_browser(story):
    """Run `story(browser, at_desk)` on a thread, since Playwright blocks, while Qt's loop turns on this one.

    `at_desk(function)` runs a function on Qt's thread and returns its value.
    """
    caller, failures = _Caller(), []
    caller.wanted.connect(caller.run, Qt.ConnectionType.QueuedConnection)

    def at_desk(function):
        outcome, done = [], threading.Event()

        def job():
            try:
                outcome.append(function())
            except Exception as error:
                failures.append(error)
            done.set()

        caller.wanted.emit(job)
        assert done.wait(PATIENCE)
        return outcome[0]

    def run():
        try:
            with _browser() as browser:
                story(browser, at_desk)
        except BaseException as error:
            failures.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    until(lambda: not thread.is_alive(), 6 * PATIENCE)
    if failures:
        raise failures[0]


@contextmanager
def _browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Handset:
    """An emulated phone, worked by touch."""

    def __init__(self, browser, url, size=(390, 750), scale=1, locale="en-GB"):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(
            viewport=viewport, device_scale_factor=scale, is_mobile=True, has_touch=True, locale=locale
        )
        self.page, self.errors, self.fetched = context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self._screen = context.new_cdp_session(self.page)
        self.page.goto(url)

    def look(self, expression):
        return self.page.evaluate(f"import('./main.js').then(({{ page }}) => {expression})")

    def wait(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.look(expression)):
            assert time.monotonic() < deadline, (expression, self.errors)
            time.sleep(0.02)
        return value

    def pixel(self, at):
        x, y = self.look(f"(page.map.resize(), page.map.camera.toScreen({list(at)}))")
        box = self.page.locator("#map").bounding_box()
        return box["x"] + x, box["y"] + y

    def touch(self, phase, *pixels):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(pixels)]
        self._screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    def carry(self, start, end):
        """A drag, up to the moment before the finger lifts."""
        (x, y), (to_x, to_y) = self.pixel(start), self.pixel(end)
        self.touch("Start", (x, y))
        for share in (0.5, 1):
            self.touch("Move", (x + (to_x - x) * share, y + (to_y - y) * share))

    def tap(self, at):
        self.page.touchscreen.tap(*self.pixel(at))

    def press(self, text, within="body"):
        self.page.locator(within).get_by_role("button", name=text).first.tap()


class Host:
    """The program's side of the table, on the loopback, with the wires that were opened to it."""

    def __init__(self, game, settings):
        self.game, self._settings, self._wires = game, str(settings), []
        self.phones = self._phones()
        self.phones.start("127.0.0.1", 0)
        game.show(game.current)

    def _phones(self):
        pictures = Pictures(lambda hash: self.game.file.picture(hash))
        return Phones(self.game, pictures, QSettings(self._settings, QSettings.Format.IniFormat))

    @property
    def url(self):
        return self.phones.url

    def wire(self, name=None, url=None, **how):
        self._wires.append(wire := Wire(url or self.url, **how))
        return wire.sit(self.phones, name) if name else wire

    def restart(self):
        """With nothing but what the settings' file holds."""
        self.close()
        self.phones = self._phones()
        return self.phones.start(*self.phones.address)

    def close(self):
        for wire in self._wires:
            wire.close()
        self.phones.stop()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def hosting(game, folder, monkeypatch=None):
    """With `monkeypatch`, the limit on messages is lifted: a test plays faster than any thumb."""
    if monkeypatch:
        monkeypatch.setattr("battlemat.phones.server.MOST_A_SECOND", 100_000)
    with closing(Host(game, folder / "phones.ini")) as host:
        yield host


def skirmish(table):
    """Ann, then Bob, then an orc, on squares."""
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (4.5, 2.5), side="party", name="Bob")
    table.guard("orc", (3.5, 1.5), name="Orc")
    table.fight("ann", "bob", "orc")
