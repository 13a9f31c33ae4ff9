"""What the players' report and replay hold, and how the GM is asked where play began."""

import json
from contextlib import closing, suppress
from random import Random

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from battlemat.canvas.pictures import Pictures
from battlemat.export.snapshot import render_snapshot
from battlemat.script import protocol
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage.file import CampaignFile
from battlemat_core.timeline import Timeline
from support.hands import Hands
from support.reports import Report, end_round, set_picture, strike
from support.secret_things import KINDS, keep_secret_thing
from support.table import Table

TEXT = {"shape": "text", "colour": "#ff0000", "weight": 1, "text": "Trap", "points": [(4, 4)]}


def replay(game, wording):
    """The pictures and the lines that players get, as the GM steps through. What repeats counts once."""
    timeline, told, pictures = Timeline(game, game.current), [], Pictures(game.file.picture)
    for index in range(len(timeline.moments)):
        known = timeline.knowledge("players", index)
        lines = [wording.log.line(known.rules, event) for event in timeline.events("players", index)]
        image = render_snapshot(known, pictures, wording)
        if lines or not told or told[-1][0] != image:
            told.append((image, lines))
    return told


def for_players(tmp_path, wording, play):
    """Of the campaign with its secrets, and of the one without."""
    results = []
    for has_secrets in (True, False):
        file = CampaignFile.create(tmp_path / f"{has_secrets}.battlemat", new_campaign())
        with closing(Game(file, Random(1))) as game:
            table = Table(game)
            table.board("square")
            table.guard("ann", (0.5, 0.5), side="party", name="Ann")
            table.guard("orc", (1.5, 0.5), name="Orc")
            play(table, has_secrets)
            results.append((Report(game, wording).html, replay(game, wording)))
    return results


def renamed_and_removed(table):
    table.guard("host", (0.5, 1.5), name="Doppelganger")
    strike(table, "ann", "host", 0)
    table.do("edit", id="host", name="Innkeeper")
    table.do("remove", id="host")


def text_made_secret_and_erased(table):
    id = table.do("draw", ink=TEXT)["id"]
    table.do("draw", ink=TEXT | {"secret": True}, replaces=id)
    table.do("erase", ids=[id])


def door_made_secret_and_then_a_wall(table):
    table.do("edit_wall", id="wall", kind="door")
    table.do("edit_wall", id="wall", kind="secret")
    table.do("edit_wall", id="wall", kind="wall")


def the_gms_picture_replaced(table):
    set_picture(table, np.full((32, 48, 3), (255, 0, 255), np.uint8))
    set_picture(table, np.full((32, 48, 3), 200, np.uint8))


@pytest.mark.parametrize(
    "secret",
    [
        renamed_and_removed,
        text_made_secret_and_erased,
        door_made_secret_and_then_a_wall,
        the_gms_picture_replaced,
    ],
)
@pytest.mark.parametrize("is_marked", [False, True])
def test_a_secret_does_not_come_back_once_its_record_is_gone(tmp_path, wording, secret, is_marked):
    def play(table, has_secrets):
        set_picture(table, np.full((32, 48, 3), 200, np.uint8))
        table.do("add_wall", id="wall", points=[(3, 0), (3, 1)])
        table.fight("ann", "orc")
        table.do("set_rationing", on=False)
        if has_secrets:
            secret(table)
        table.do("give_turn", id="ann")
        if is_marked:
            table.begin_play()
        strike(table, "ann", "orc", 1)
        end_round(table)

    secret, plain = for_players(tmp_path, wording, play)
    assert secret == plain and ("hit" in plain[0].partition("</table>")[2]) == is_marked


def rehearse(table, random):
    """Anything at all, in plain sight, and then the board as it was."""
    ids = [f"extra {index}" for index in range(3)]
    for id in ids:
        table.guard(id, (random.randint(3, 9) + 0.5, ids.index(id) + 2.5))
    for _ in range(12):
        one, other = random.sample(ids, 2)
        do, fields = random.choice(
            [
                ("start_fight", {}),
                ("end_turn", {}),
                ("end_fight", {}),
                ("attack", {"id": one, "target": other, "weapon": "bow", "overrule": True}),
                ("edit", {"id": "orc", "name": "The traitor"}),
                ("rename_battle", {"name": "The orc is the traitor"}),
                ("draw", {"ink": TEXT}),
                ("set_fog", {"fog": random.choice(["hand", "none"])}),
                ("roll", {"dice": 3}),
            ]
        )
        with suppress(Refusal):
            table.do(do, **fields)
    with suppress(Refusal):
        table.do("end_fight")
    for id in ids:
        table.do("remove", id=id)
    table.do("erase", ids=list(table.known.drawings))
    table.do("set_fog", fog="none")
    table.do("edit", id="orc", name="Orc")


def do_in_secret(table, random):
    id = f"lurker {random.random()}"
    table.guard(id, (random.randint(3, 9) + 0.5, random.randint(3, 99) + 0.5), hidden=True)
    do, fields = random.choice(
        [
            ("draw", {"ink": TEXT | {"secret": True}}),
            ("roll", {"dice": 3, "secret": True}),
            ("edit", {"id": "ann", "notes": id}),
            ("remove", {"id": id}),
            ("set_condition", {"id": id, "condition": "poisoned", "rounds": 1}),
        ]
    )
    table.do(do, **fields)
    keep_secret_thing(table, random, random.randrange(KINDS), (random.randint(3, 30), 0.5))


@pytest.mark.parametrize("seed", range(6))
def test_campaigns_that_differ_only_before_the_mark_or_in_secrets_give_one_report_and_replay(
    tmp_path, wording, seed
):
    def play(table, has_secrets):
        public, private = Random(seed), Random(seed + 100)
        if has_secrets:
            rehearse(table, private)
        table.do("rename_battle", name="The bridge")
        table.begin_play()
        table.fight("ann", "orc")
        for _ in range(7):
            if has_secrets and private.random() < 0.6:
                do_in_secret(table, private)
            id, other = public.sample(["ann", "orc"], 2)
            public.choice(
                [
                    lambda: table.do("end_turn"),
                    lambda id=id, other=other: strike(table, id, other, public.randint(0, 1), "bow"),
                    lambda id=id: table.do("set_condition", id=id, condition="prone"),
                ]
            )()

    secret, plain = for_players(tmp_path, wording, play)
    assert secret == plain and len(plain[1]) > 3


@pytest.fixture
def fought(table):
    """Five rounds off the screens; then the battle is shown, and the dead foe removed."""
    table.guard("ann", (2, 2), side="party", name="Ann")
    table.guard("spy", (5, 5), name="Spy")
    table.do("remove", id="spy")
    table.guard("orc", (3, 2), name="Orc")
    table.fight("ann", "orc")
    for _ in range(4):
        end_round(table)
    strike(table, "ann", "orc", 6)
    table.game.screens.show(table.game.current)
    table.do("remove", id="orc")
    return table


def test_the_command_line_warns_of_rounds_left_out_and_has_options_for_them(fought, export, capsys):
    before = fought.game.file.path.read_bytes()
    assert "Round 2" not in export("report.html").read_text()
    warning = capsys.readouterr().err
    assert "rounds 1–5" in warning and "--play-from 4" in warning
    for options in (["--all-rounds"], ["--play-from", 4]):
        html = export("report.html", *options).read_text()
        assert ("Round 2" in html, "Spy" in html, capsys.readouterr().err) == (True, False, "")
    export("report.html", "--gm")
    assert (capsys.readouterr().err, fought.game.file.path.read_bytes()) == ("", before)


def test_a_script_marks_where_play_begins(table, game, wording, export, capsys):
    table.guard("ann", side="party")
    assert protocol.reply_to(game, wording, json.dumps({"do": "begin_play"}).encode()) == {"ok": True}
    table.fight("ann")
    table.do("end_turn")
    assert "Round 1" in export("report.html").read_text() and not capsys.readouterr().err


def answer(text):
    dialog = QApplication.activeModalWidget()
    Hands(dialog, dialog).press_button(text)


@pytest.mark.parametrize(("choice", "rounds"), [("Play began here", 5), ("Leave those rounds out", 1)])
def test_the_window_asks_where_play_began_before_it_writes_a_report(gm, fought, wording, choice, rounds):
    gm.window.acts["report"].trigger()
    dialog = gm.window.desk.snapshots.dialog
    assert "rounds 1–5" in dialog.note.text()
    Hands(dialog, dialog).press_button("Save…")
    question = QApplication.activeModalWidget()
    assert question.moment.text() == "Orc enters the battle" and not question.preview.image.isNull()
    answer(choice)
    assert isinstance(QApplication.activeModalWidget(), QFileDialog)
    QApplication.activeModalWidget().reject()
    assert sum(each.startswith("Round") for each in Report(fought.game, wording).headings) == rounds


def test_a_replay_asks_too_and_the_timeline_moves_the_mark_and_strikes_out(gm, fought, projector):
    players = projector()

    def seen():
        return sorted(each.name for each in players.stage.knowledge.figures.values())

    gm.keys("F3", "Ctrl+Shift+H")
    answer("Play began here")
    gm.keys(*["PgUp"] * 6, "Right", "Right")
    assert (seen(), gm.window.timeline.note.isVisible()) == (["Ann", "Orc"], True)
    gm.press_button("Play begins here")
    assert (seen(), gm.window.timeline.note.isVisible()) == (["Ann", "Spy"], False)
    gm.press_button("Strike out")
    assert seen() == ["Ann"]
    gm.press_button("Give it back")
    assert seen() == ["Ann", "Spy"]


@pytest.mark.parametrize("then", ["open", "restarted", "switched off"])
def test_the_command_line_keeps_back_what_was_staged_behind_a_freeze(table, game, export, capsys, then):
    def exported():
        return export("map.png").read_bytes(), export("report.html").read_text()

    table.guard("ann", (0.5, 0.5), side="party")
    game.screens.switch(True)
    before = exported()
    game.screens.set(frozen=True)
    table.guard("dragon", (2.5, 0.5))
    if then == "restarted":
        game.close()
        game.open(CampaignFile(game.file.path))
    elif then == "switched off":
        game.screens.switch(False)
    table.guard("lich", (3.5, 0.5))
    assert exported() == before and "were frozen" in capsys.readouterr().err
    game.screens.set(blank=False, frozen=False)
    assert exported()[0] != before[0] and not capsys.readouterr().err


def test_the_gm_is_told_and_asked_of_attacks_outside_a_fight(gm, table, export, capsys):
    table.guard("ann", (2, 2), side="party", name="Ann")
    table.guard("orc", (3, 2), name="Orc")
    strike(table, "ann", "orc", 1)
    export("report.html")
    assert "screens: attacks and actions outside a fight. To include" in capsys.readouterr().err
    gm.window.acts["report"].trigger()
    dialog = gm.window.desk.snapshots.dialog
    assert "outside a fight" in dialog.note.text()
    Hands(dialog, dialog).press_button("Save…")
    answer("Play began here")
    QApplication.activeModalWidget().reject()
    assert "No blow" not in export("report.html").read_text() and not capsys.readouterr().err
