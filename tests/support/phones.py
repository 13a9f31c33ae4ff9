"""Phones for tests: a bare client that speaks the page's protocol, and a real browser."""

import http.client
import json
import os
import secrets
import shutil
import socket
import threading
import time
from contextlib import closing, contextmanager
from random import Random
from urllib.parse import urlsplit

import msgspec
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSettings, Qt, Signal

from battlemat.canvas.pictures import Pictures
from battlemat.phones.hub import Phones
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.table import Table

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
# Every page is run without what came after iOS 14.5, and with a WebSocket that never opens.
OLD_SAFARI = """
for (const [owner, names] of [
  [Object, ["hasOwn", "groupBy"]],
  [Array.prototype, ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"]],
  [String.prototype, ["at"]],
  [Promise, ["withResolvers"]],
  [AbortSignal, ["timeout", "any"]],
  [CanvasRenderingContext2D.prototype, ["roundRect", "reset"]],
  [Path2D.prototype, ["roundRect"]],
  [Navigator.prototype, ["vibrate", "userActivation"]],
  [window, ["structuredClone", "requestIdleCallback", "BroadcastChannel"]],
]) for (const name of names) delete owner[name];
window.WebSocket = class extends EventTarget { close() {} };
"""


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
    """A client that reads its stream only when asked, and so can stall as a phone does."""

    def __init__(self, url, key=None, hello=True, **headers):
        self._parts = parts = urlsplit(url)
        self.key = key or secrets.token_hex(16)
        self.heard, self.closed, self.post, self.number, self._buffer = [], None, None, 0, b""
        self._poster = http.client.HTTPConnection(parts.hostname, parts.port, timeout=PATIENCE)
        self.socket = socket.create_connection((parts.hostname, parts.port), PATIENCE)
        lines = "".join(f"{name}: {value}\r\n" for name, value in ({"Host": parts.netloc} | headers).items())
        # HTTP/1.0, so that the stream does not come in chunks.
        self.socket.sendall(f"GET {parts.path}events HTTP/1.0\r\n{lines}\r\n".encode())
        while b"\r\n\r\n" not in self._buffer:
            self._buffer += self.socket.recv(1)
        self.status, self._buffer = int(self._buffer.split()[1]), b""
        if self.status == 200:
            until(lambda: (self.read(), self.post or self.closed)[1])
        if hello and self.post:
            self.send("hello", key=self.key)
            until(lambda: self.last("state") or self.closed)

    def send_text(self, text, **headers):
        """Returns the status."""
        headers = {"Origin": f"http://{self._parts.netloc}"} | headers
        given = {name: value for name, value in headers.items() if value}
        self._poster.request("POST", self._parts.path + self.post, text.encode(), given)
        with self._poster.getresponse() as response:
            return response.status

    def send(self, do, **fields):
        return self.send_text(json.dumps({"do": do, **fields}))

    def read(self):
        self.socket.setblocking(False)
        try:
            while data := self.socket.recv(1 << 20):
                self._buffer += data
        except (BlockingIOError, ConnectionError):
            pass
        *events, self._buffer = self._buffer.split(b"\n\n")
        for event in events:
            match message := json.loads(event.removeprefix(b"data: ")):
                case {"kind": "opened"}:
                    self.post = message["post"]
                case {"kind": "goodbye"}:
                    self.closed = message["why"]
                case {"kind": "heartbeat"}:
                    self.send("here")
                case _:
                    self.heard.append(message)
        return self.heard

    def last(self, kind):
        return next((each for each in reversed(self.read()) if each["kind"] == kind), None)

    @property
    def state(self):
        return self.last("state")

    @property
    def log(self):
        return self.last("log")["lines"]

    def goodbye(self):
        """Why the server ends the connection."""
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

    def inspect(self, phones, name):
        """What can be done to that creature."""
        self.send("inspect", target=self.figure(name)["id"])
        return self.catch_up(phones)["you"]["target"]

    def answer(self, number):
        return self.act("answer", question=self.state["you"]["question"]["id"], successes=number)

    def figure(self, name):
        return next(each for each in self.state["table"]["figures"] if each["name"] == name)

    def sit(self, phones, name):
        self.send("sit", creature=self.figure(name)["id"])
        phones.accept(until(lambda: [each.id for each in phones.entries() if each.wish])[0])
        until(lambda: self.state.get("you"))
        return self

    def close(self):
        self.socket.close()
        self._poster.close()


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


needs_browser = pytest.mark.skipif(not (BROWSER or os.environ.get("CI")), reason="needs Chromium or Chrome")


class Handset:
    """An emulated phone, worked by touch."""

    def __init__(self, browser, url, size=(390, 750), scale=1, locale="en-GB", prepare=lambda page: None):
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = browser.new_context(
            viewport=viewport, device_scale_factor=scale, is_mobile=True, has_touch=True, locale=locale
        )
        self.page, self.errors, self.fetched = context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self._screen = context.new_cdp_session(self.page)
        self.page.add_init_script(OLD_SAFARI)
        prepare(self.page)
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
        self.wait("!page.follower.glide")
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

    def button(self, text, within="body"):
        return self.page.locator(within).get_by_role("button", name=text).first

    def press(self, text, within="body"):
        self.button(text, within).tap()

    def sit(self, phones, at_desk, name):
        self.press(name, "#drawer")
        self.wait("page.state.wish")
        at_desk(lambda: phones.accept(next(each.id for each in phones.entries() if each.wish)))
        self.wait("page.me && page.map.ground")
        return self


class Host:
    """The program's side of the table, on the loopback, with the wires that were opened to it."""

    def __init__(self, game, settings):
        self.game, self._settings, self._wires = game, str(settings), []
        self.phones = self._phones()
        self.phones.start("127.0.0.1", 0)
        game.screens.show(game.current)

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


@contextmanager
def spellcasters(path, ruleset):
    """A table with the bestiary's mage and healer, and an orc, on squares and before any fight."""
    with closing(Game(CampaignFile.create(path, new_campaign(ruleset)), Random(1))) as game:
        table = Table(game)
        table.board("square")
        for id, at in (("mage", (0.5, 0.5)), ("healer", (1.5, 0.5))):
            sheet = msgspec.to_builtins(game.campaign.bestiary[id].sheet)
            table.add(id, at, side="party", name=id.title())
            table.do("edit", id=id, sheet=sheet)
        table.add("orc", (3.5, 1.5), name="Orc", max_health=90)
        yield table


def skirmish(table):
    """Ann, then Bob, then an orc, on squares."""
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann")
    table.guard("bob", (4.5, 2.5), side="party", name="Bob")
    table.guard("orc", (3.5, 1.5), name="Orc")
    table.fight("ann", "bob", "orc")
