"""Play from a phone, spoken to the server as the page speaks it."""

import json
import socket

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from battlemat.gm.table.phones_dialog import PhonesDialog
from battlemat.wording import Wording
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.phones import skirmish, until
from support.table import BOARDS, Table


def test_a_drag_shows_reach_and_cost_and_offers_haste(host, table):
    ann = host.wire("Ann")
    assert [2.5, 0.5] in ann.ask("grab", "reach")["cells"]
    left = ann.ask("drag", "plan", to=(2.4, 0.7))
    assert (left["route"][-1], left["text"], left["bad"]) == ([2.5, 0.5], "2 of 7 m", False)
    assert ann.ask("drag", "plan", to=(-8.5, 0.5))["text"] == "9 of 7 m, with haste"
    assert ann.act("move", to=(-8.5, 0.5)) == "Too far: 9 of 7 m."
    assert ann.last("done")["haste"]
    assert ann.act("move", to=(-8.5, 0.5), haste=True) is None
    assert (table["ann"].at, ann.figure("Ann")["marks"]) == ((-8.5, 0.5), ["1 penalty"])


@pytest.mark.parametrize("board", BOARDS)
def test_a_move_ends_where_its_plan_did(host, table, board):
    table.board(board)
    ann = host.wire("Ann")
    ann.ask("grab", "reach")
    end = ann.ask("drag", "plan", to=(-2.2, 1.3))["route"][-1]
    assert ann.act("move", to=(-2.2, 1.3)) is None
    assert table["ann"].at == pytest.approx(end, abs=0.001)


def test_a_phone_that_slept_resends_and_nothing_is_applied_twice(host, table):
    table.do("end_fight")
    ann = host.wire("Ann")
    ann.act("move", to=(1.5, 0.5))
    ann.ask("drag", "plan", to=(2.5, 0.5))
    for y in range(5):
        table.do("move", id="ann", to=(-1.5, y + 0.5))
    woken, head = host.wire(key=ann.key), host.game.file.head
    woken.act("move", to=(1.5, 0.5), number=ann.number)
    assert (woken.figure("Ann")["token"]["at"], host.game.file.head) == ([-1.5, 4.5], head)
    assert woken.state["you"]["id"] == woken.figure("Ann")["id"]


def test_a_command_from_an_earlier_turn_is_refused(host, table):
    ann = host.wire("Ann")
    moment = ann.state["table"]["moment"]
    for _ in range(3):
        table.do("end_turn")
    assert ann.act("end_turn", moment=moment) == "The game has moved on since then."
    assert table.known.turn == "ann"


def test_a_late_answer_does_not_land_on_the_next_attack(host, table):
    bob = host.wire("Bob")
    table.do("declare", aims=[{"id": "orc", "target": "bob", "weapon": "sword"}], overrule=True)
    first = until(lambda: bob.state["you"]["question"])["id"]
    table.do("cancel_attack")
    table.do("declare", aims=[{"id": "orc", "target": "bob", "weapon": "bow"}], overrule=True)
    assert bob.act("answer", question=first, defence="none") == "The game has moved on since then."


def test_real_dice_are_typed_for_an_attack(host, table):
    table.do("set_own_dice", sides=["party"])
    ann = host.wire("Ann")
    assert ann.act("attack", target=ann.figure("Orc")["id"], weapon="bow") is None
    assert ann.act("answer", question=ann.state["you"]["question"]["id"], successes=4) is None
    assert ann.log[-1]["rolls"][0]["sum"] == "4 successes"


def test_a_move_is_taken_back_unless_the_table_is_locked(host, table):
    ann = host.wire("Ann")
    ann.act("move", to=(1.5, 0.5))
    assert ann.state["you"]["takes_back"]
    host.game.screens.set(locked=True)
    assert ann.act("take_back") == "The GM has locked the table."
    assert table["ann"].at == (1.5, 0.5)
    host.game.screens.set(locked=False)
    assert (ann.act("take_back"), table["ann"].at) == (None, (0.5, 0.5))
    ann.act("move", to=(1.5, 0.5))
    table.do("set_health", id="orc", health=1)
    assert ann.act("take_back") == "That move can no longer be taken back."


def test_a_tap_works_a_door_but_finds_none_in_the_fog(host, table):
    table.do("add_wall", id="near", points=[(0, 0), (1, 0)], kind="door")
    table.do("add_wall", id="far", points=[(20, 0), (21, 0)], kind="door")
    ann = host.wire("Ann")
    assert ann.act("door", at=(20.5, 0)) == "Nobody stands next to that door."
    table.do("set_fog", fog="sight", range=5)
    assert [ann.act("door", at=at) for at in ((20.5, 0), (0.5, -0.3))] == [None, None]
    assert [id for id, wall in table.known.walls.items() if wall.open] == ["near"]


def test_two_players_at_one_door_open_it_once(host, table):
    table.do("end_fight")
    table.do("add_wall", id="door", points=[(1, 0), (1, 1)], kind="door")
    table.do("move", id="bob", to=(1.5, 0.5), overrule=True)
    for wire in (host.wire("Ann"), host.wire("Bob")):
        assert wire.act("door", at=(1, 0.5), open=True) is None
        assert wire.state["you"]["doors"] == [{"line": [[1, 0], [1, 1]], "open": True}]


def test_a_group_waits_for_each_of_its_phones(host, table):
    table.do("group", ids=["ann", "bob"])
    ann, bob = host.wire("Ann"), host.wire("Bob")
    assert ann.act("end_turn") is None
    you = ann.state["you"]
    assert (ann.state["status"], you["turn"], you["ends"]) == ("Waiting for Bob to finish", False, False)
    assert [ann.figure(name)["acting"] for name in ("Ann", "Bob")] == [False, True]
    assert (bob.catch_up(host.phones)["status"], bob.state["you"]["ends"]) == ("Your turn", True)
    assert ann.act("move", to=(1.5, 0.5))
    assert bob.act("attack", target=bob.figure("Orc")["id"], weapon="sword") is None
    table.do("set_health", id="orc", health=5)
    assert bob.act("end_turn") is None
    assert ann.catch_up(host.phones)["status"] == "Orc's turn"


def test_a_roll_from_the_dice_tray_is_asked_of_the_phone(host, table):
    table.do("set_own_dice", sides=["party"])
    ann, bob = host.wire("Ann"), host.wire("Bob")
    table.do("roll", id="ann", attribute="agility", skill="acrobatics", wait=True)
    question = until(lambda: ann.state["you"]["question"])
    assert (question["title"], question["about"]) == ("Roll 5 dice", "Agility + Acrobatics")
    assert bob.catch_up(host.phones)["status"] == "Waiting for Ann"
    assert ann.act("answer", question=question["id"], successes=3) is None
    assert [each["rolls"][0]["sum"] for each in ann.log if each["rolls"]] == ["3 successes"]


def test_a_horse_is_mounted_ridden_and_left(host, table):
    table.do("end_fight")
    table.add("horse", (-2, 0), side="party", size=7, name="Horse")
    ann = host.wire("Ann")
    ann.send("inspect", target=(horse := ann.figure("Horse")["id"]))
    assert until(lambda: ann.state["you"]["target"])["mounts"]
    assert [ann.act("mount", target=horse), ann.act("move", to=(-6, 0)), ann.act("dismount")] == [None] * 3
    assert (table["horse"].at, table["ann"].rides) == ((-6, 0), None)


def test_pointing_reaches_the_other_phones(host):
    ann, onlooker = host.wire("Ann"), host.wire()
    ann.send("point", at=(2, 3))
    assert until(lambda: onlooker.last("pointing")) == {"kind": "pointing", "points": [[2, 3]], "name": "Ann"}


def test_among_miniatures_play_goes_from_the_order(host, table):
    table.do("set_miniatures", on=True)
    ann = host.wire("Ann")
    assert not (ann.state["table"]["map"] or ann.state["you"]["moves"])
    assert '"token"' not in json.dumps(ann.heard)
    assert ann.act("attack", target=ann.figure("Orc")["id"], weapon="sword", distance=5) is not None
    assert ann.act("attack", target=ann.figure("Orc")["id"], weapon="sword") is None


def test_phones_follow_the_shown_battle_through_blank_and_freeze(host, table):
    ann = host.wire("Ann")
    ann.catch_up(host.phones)
    host.game.screens.set(frozen=True)
    table.do("move", id="orc", to=(6.5, 6.5), overrule=True)
    ann.catch_up(host.phones)
    assert ann.figure("Orc")["token"]["at"] == [3.5, 1.5]
    assert ann.act("move", to=(1.5, 0.5)) == "The GM is arranging things."
    host.game.screens.set(frozen=False, blank=True)
    assert ann.catch_up(host.phones)["table"] is None
    assert ann.act("end_turn")
    host.game.screens.set(blank=False)
    table.do("add_battle")
    assert ann.catch_up(host.phones)["you"]
    host.game.screens.show(host.game.current)
    assert (ann.catch_up(host.phones)["you"], ann.state["seated"]) == (None, True)


def test_a_seat_outlasts_save_as_and_a_restart_but_not_another_campaign(host, tmp_path):
    ann, url = host.wire("Ann"), host.url
    ann.act("move", to=(1.5, 0.5))
    host.game.save_as(tmp_path / "copy.battlemat")
    assert host.restart() == url
    again = host.wire(key=ann.key)
    assert (again.state["you"]["id"], again.state["done"]) == (again.figure("Ann")["id"], 1)
    host.game.open(CampaignFile.create(tmp_path / "other.battlemat", new_campaign()))
    skirmish(Table(host.game))
    host.game.screens.show(host.game.current)
    assert not again.catch_up(host.phones)["seated"]


def test_a_creature_has_one_phone(host):
    old = host.wire("Ann")
    host.wire("Ann")
    assert not old.catch_up(host.phones)["seated"]


def test_the_dialog_switches_seats_locks_and_renews(host, qtbot):
    qtbot.addWidget(parent := QWidget())
    host.phones.stop()
    dialog, codes = PhonesDialog(host.phones, host.game, Wording("en"), parent), []
    dialog.code_wanted.connect(codes.append)
    assert dialog.network.currentData() == "127.0.0.1"
    with socket.create_server(host.phones.address):
        dialog.switch.click()
    assert (host.url, "in use" in dialog.trouble.text()) == (None, True)
    dialog.switch.click()
    assert (dialog.link.text(), dialog.trouble.isHidden()) == (host.url, True)
    assert "No phone" in dialog.advice.text()

    def press(text):
        buttons = dialog.list.widget().findChildren(QPushButton)
        return [each.click() for each in buttons if each.text() == text]

    wire = host.wire()
    wire.send("sit", creature=wire.figure("Ann")["id"])
    until(lambda: press("Accept"))
    until(lambda: wire.state["seated"])
    assert dialog.advice.isHidden()
    dialog.lock.click()
    assert host.game.screens.state.locked
    host.game.screens.set(locked=False)
    assert not dialog.lock.isChecked()
    assert press("Unseat")
    until(lambda: not wire.state["seated"])
    dialog.projected.click()
    dialog.renew.click()
    dialog.switch.click()
    assert len(codes) == 3
    assert (codes[0] != codes[1], codes[2]) == (True, None)


def test_the_dialog_s_rows_keep_their_places(host, qtbot):
    qtbot.addWidget(parent := QWidget())
    dialog = PhonesDialog(host.phones, host.game, Wording("en"), parent)
    for name in ("Ann", "Bob"):
        wire = host.wire()
        wire.send("sit", creature=wire.figure(name)["id"])
        wire.catch_up(host.phones)

    def buttons():
        return dialog.list.widget().findChildren(QPushButton)

    buttons()[2].click()
    assert [each.text() for each in buttons()] == ["Accept", "Refuse", "Unseat"]


def test_one_who_was_lifted_is_offered_only_the_way_down(host, table):
    table.do("set_height", id="ann", height=4)
    ann = host.wire("Ann")
    assert ann.figure("Ann")["marks"] == ["flying at 4 m"]
    assert ann.last("state")["you"]["lifts"] == [["Fly down to 2 m", 2], ["Land", 0]]
    assert ann.act("set_height", height=6)
    assert ann.act("set_height", height=0) is None
    assert not table["ann"].aloft
