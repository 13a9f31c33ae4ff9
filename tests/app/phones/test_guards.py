"""Each guard of the phones' server, on the loopback."""

import asyncio
import json
import socket
import subprocess
import sys
import threading
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from battlemat.phones.hub import PhoneError
from battlemat.phones.link import Goodbye
from support.phones import get, hosting, skirmish, until

GRAB = json.dumps({"do": "grab"})


@pytest.fixture
def host(wording, table, tmp_path):
    skirmish(table)
    with hosting(table.game, tmp_path) as host:
        yield host


def test_the_server_is_not_even_loaded_until_it_is_wanted():
    code = "import sys, battlemat.gm.table.phones_dialog; assert not {'aiohttp', 'segno'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_switching_off_frees_the_port_and_tells_the_phones(host):
    wire, address = host.wire(), host.phones.address
    host.phones.stop()
    assert (host.url, host.phones.count, wire.goodbye()) == (None, 0, Goodbye.OFF)
    socket.create_server(address).close()
    host.phones.stop()


@pytest.mark.parametrize("address", ["0.0.0.0", "", "::", "0", "203.0.113.9", "example.invalid"])
def test_it_listens_only_on_one_of_this_computers_addresses(host, monkeypatch, address):
    monkeypatch.setattr(socket, "create_server", lambda where: pytest.fail(f"it would listen on {where}"))
    with pytest.raises(PhoneError, match="not one of this computer's addresses"):
        host.phones.start(address, 0)


def test_a_busy_port_is_explained_and_leaves_the_server_where_it_was(host):
    url = host.url
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(PhoneError, match="in use"):
        host.phones.start(*other.getsockname())
    assert (host.url, get(url).status) == (url, 200)


def test_every_request_needs_the_secret(host):
    root, secret = host.url.rstrip("/").rsplit("/", 1)
    face = host.wire().figure("Ann")["face"]
    for name in ("", "main.js", "words.json", face):
        assert get(host.url + name).status == 200
        for wrong in ("", "x/", f"{secret[:-1]}/", f"{secret}x/", "%D1%8F/"):
            assert get(f"{root}/{wrong}{name}").status == 404
    assert host.wire(url=f"{root}/{secret[::-1]}/").status == 404


def test_only_the_page_is_served(host):
    assert {get(host.url + name).status for name in ("../bestiary.toml", "..%2F__init__.py", "OFL.txt")} == {
        404
    }
    assert get(host.url, "POST").status == 405
    assert get(host.url.rstrip("/")).getheader("Location") == urlsplit(host.url).path


def test_the_host_is_checked(host):
    assert get(host.url, Host="example.invalid").status == 403
    assert host.wire(Host="example.invalid").status == 403
    assert host.wire().send_text(GRAB, Host="example.invalid") == 403


def test_the_origin_is_checked(host):
    assert get(host.url, Origin="http://example.invalid").status == 403
    assert {host.wire(Origin=origin).status for origin in ("http://example.invalid", "null")} == {403}
    wire = host.wire()
    assert {wire.send_text(GRAB, Origin=each) for each in ("http://example.invalid", "null", None)} == {403}


def test_a_post_needs_the_secret_and_a_stream_that_is_open(host):
    wire, origin = host.wire(), f"http://{urlsplit(host.url).netloc}"
    assert get(f"{origin}/x/{wire.post}", "POST", Origin=origin).status == 404
    assert get(f"{host.url}say/{'0' * 32}", "POST", Origin=origin).status == 410
    assert get(host.url + wire.post, Origin=origin).status == 405
    wire.socket.close()
    until(lambda: not host.phones.count)
    assert wire.send("grab") == 410


def test_the_page_is_kept_from_caches_referrers_and_other_scripts(host):
    page = get(host.url)
    assert (page.getheader("Cache-Control"), page.getheader("Referrer-Policy")) == ("no-store", "same-origin")
    assert "default-src 'none'; script-src 'self' 'sha256-" in page.getheader("Content-Security-Policy")


def test_a_message_over_16_kb_is_refused(host):
    wire = host.wire()
    wire.send_text(GRAB.ljust(16 * 1024))
    until(lambda: wire.last("reach"))
    wire.send_text(GRAB.ljust(16 * 1024 + 1))
    assert wire.goodbye() == Goodbye.TOO_BIG


def test_more_than_30_messages_a_second_are_refused(host, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("battlemat.phones.server.time", clock)
    wire = host.wire()
    clock.monotonic = lambda: 1
    for _ in range(30):
        wire.ask("grab", "reach")
    wire.send("grab")
    assert wire.goodbye() == Goodbye.TOO_FAST


def test_a_33rd_phone_is_refused_until_one_leaves(host):
    wires = [host.wire() for _ in range(32)]
    assert (host.wire().closed, host.phones.count) == (Goodbye.FULL, 32)
    wires[0].close()
    until(lambda: host.phones.count == 31)
    assert host.wire().state


def test_a_connection_that_never_says_hello_is_dropped(host, monkeypatch):
    monkeypatch.setattr("battlemat.phones.server.HELLO_SECONDS", 0.01)
    assert host.wire(hello=False).goodbye() == Goodbye.SILENT


def test_a_phone_that_stops_answering_heartbeats_is_away(host, monkeypatch):
    monkeypatch.setattr("battlemat.phones.server.HELLO_SECONDS", 0.5)
    monkeypatch.setattr("battlemat.phones.server.HEARTBEAT_SECONDS", 0.01)
    wire = host.wire()
    until(lambda: not host.phones.count)
    assert wire.goodbye() == Goodbye.SILENT


def test_the_server_does_not_run_on_the_systems_default_loop(host, monkeypatch):
    """On Windows that loop stops listening after one aborted connection."""
    policy = type(asyncio.get_event_loop_policy())
    monkeypatch.setattr(policy, "new_event_loop", lambda self: pytest.fail("it took the default loop"))
    assert get(host.restart()).status == 200


def test_nothing_is_heard_or_told_before_a_hello(host):
    wire = host.wire(hello=False)
    wire.send("grab")
    assert (wire.goodbye(), wire.heard) == (Goodbye.REFUSED, [])


def test_a_stalled_phone_delays_nobody_and_piles_nothing_up(host, monkeypatch):
    monkeypatch.setattr("battlemat.phones.server.MOST_A_SECOND", 1000)
    stalled = host.wire()
    [link] = [guest.link for guest in host.phones._room.guests.values()]
    awake, filler = host.wire("Ann"), json.dumps({"kind": "filler", "text": "x" * 2**21}).encode()
    # Far more than the system's buffers hold.
    for _ in range(20):
        link.send("filler", filler)
        awake.ask("grab", "reach")
    for x in (1.5, 0.5, 1.5, 2.5):
        assert awake.act("move", to=(x, 0.5)) is None
    assert "filler" in link.outbox
    assert len(link.outbox) <= 3
    until(lambda: stalled.figure("Ann")["token"]["at"] == [2.5, 0.5])
    assert sum(each["kind"] == "filler" for each in stalled.heard) < 20


def test_a_stalled_phone_does_not_keep_the_server_from_stopping(host):
    host.wire()
    [link] = [guest.link for guest in host.phones._room.guests.values()]
    link.send("filler", json.dumps("x" * 2**25).encode())
    host.wire()
    host.phones.stop()
    assert "phones" not in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize(
    "request_",
    [
        {"do": "set_health", "id": "orc", "health": 0},
        {"do": "move", "to": [1.5, 0.5], "id": "bob"},
        {"do": "move", "to": [30.5, 0.5], "overrule": True},
        {"do": "move", "to": [1e300, 0]},
        {"do": "attack", "weapon": "bow", "target": "Orc", "defence": "none"},
        {"do": "attack", "weapon": "bow", "target": "Orc", "successes": 9},
    ],
)
def test_only_listed_requests_and_fields_are_taken(host, request_):
    wire, before = host.wire("Ann"), host.game.campaign
    target = {"target": wire.figure("Orc")["id"]} if "target" in request_ else {}
    wire.send(**request_ | target, number=1, moment=wire.state["table"]["moment"])
    assert (wire.goodbye(), host.game.campaign) == (Goodbye.REFUSED, before)


def test_a_phone_without_a_seat_only_looks(host):
    wire, before, pointed = host.wire(), host.game.campaign, []
    host.game.screens.watch_pointing(pointed.append)
    wire.send("sit", creature=wire.figure("Ann")["id"])
    wire.send("point", at=(1, 1))
    assert "let the GM accept" in wire.act("move", to=(1.5, 0.5))
    assert wire.ask("drag", "plan", to=(1.5, 0.5)) == {"kind": "plan"}
    assert (host.game.campaign, pointed, wire.state["you"]) == (before, [], None)


def test_a_foe_cannot_be_asked_for(host):
    wire = host.wire()
    wire.send("sit", creature=wire.figure("Orc")["id"])
    assert wire.catch_up(host.phones)["wish"] is None


def test_a_phone_acts_and_answers_only_for_its_own_creature(host, table):
    ann, bob = host.wire("Ann"), host.wire("Bob")
    assert bob.act("end_turn") == "Only the GM can end this turn."
    table.do("declare", aims=[{"id": "orc", "target": "bob", "weapon": "sword"}], overrule=True)
    question = until(lambda: bob.state["you"]["question"])["id"]
    assert ann.catch_up(host.phones)["you"]["question"] is None
    assert ann.act("answer", question=question, defence="none") == "The game has moved on since then."
    # The program rolls at this table, so a phone cannot name its own result.
    assert bob.act("answer", question=question, successes=5) == "Only the GM can do that."
    assert table.known.question


def test_a_seat_goes_with_the_key_which_is_never_stored(host, tmp_path):
    ann = host.wire("Ann")
    [entry] = host.phones.entries()
    assert ann.key not in (tmp_path / "phones.ini").read_text() + entry.id
    assert not host.wire().state["seated"]
    assert host.wire(key=ann.key).state["seated"]
    assert ann.goodbye() == Goodbye.REPLACED
    assert host.wire(key="guessable").closed == Goodbye.REFUSED


def test_an_unseated_phone_can_no_longer_act(host):
    ann = host.wire("Ann")
    host.phones.unseat(host.phones.entries()[0].id)
    assert ann.act("move", to=(1.5, 0.5))
    assert ann.state["you"] is None


def test_renewing_the_code_drops_every_phone_and_seat(host):
    ann, old = host.wire("Ann"), host.url
    host.phones.renew()
    assert (ann.goodbye(), get(old).status, host.phones.entries()) == (Goodbye.RENEWED, 404, [])
    assert not host.wire(key=ann.key).state["seated"]


def test_the_secret_is_not_in_the_campaign(host):
    host.wire("Ann").act("move", to=(1.5, 0.5))
    assert urlsplit(host.url).path.strip("/").encode() not in host.game.file.path.read_bytes()
