"""Phones and exports on several levels, and that an unvisited one changes nothing that players get."""

import re
from contextlib import closing
from random import Random

from PIL import Image
from PySide6.QtCore import QSettings

from battlemat import cli, main
from battlemat.canvas.pictures import Pictures
from battlemat.projector.display import Displays
from battlemat.projector.window import ProjectorWindow
from battlemat_core.game import Game
from battlemat_core.seat import Seat
from battlemat_core.storage.file import CampaignFile
from support.exports import poppler
from support.hands import pixels
from support.phones import hosting, until
from support.storeys import STAIRS, house, orc_upstairs, room
from support.table import Table


def test_each_phone_shows_its_own_heros_level(wording, table, tmp_path, monkeypatch):
    house(table)
    orc_upstairs(table)
    with hosting(table.game, tmp_path, monkeypatch) as host:
        ann, bob = host.wire("Ann"), host.wire("Bob")
        assert ann.ask("drag", "plan", to=STAIRS)["text"].startswith("Up the stairs · 3")
        assert ann.act("move", to=STAIRS) is None
        tables = [each.catch_up(host.phones)["table"] for each in (ann, bob)]
        assert [each["level"] for each in tables] == ["Attic", "Ground level"]
        placed = [{figure["name"] for figure in each["figures"] if "token" in figure} for each in tables]
        assert placed == [{"Ann", "Orc"}, {"Bob"}]
        grounds = [each.last("ground") for each in (ann, bob)]
        assert [each["scene"] for each in grounds] == [each["scene"] for each in tables]
        assert tables[0]["scene"] != tables[1]["scene"] and grounds[0]["picture"] != grounds[1]["picture"]
        Seat(table.game, "gm").point([(2, 2)])
        for each in (ann, bob):
            each.catch_up(host.phones)
        assert bob.last("pointing") and not ann.last("pointing")
        assert ann.state["you"]["stairs"] and not bob.state["you"]["stairs"]
        assert ann.act("stairs") is None and table["ann"].level == "ground"


def test_an_export_takes_one_level_or_all(table, export, capsys):
    house(table)
    orc_upstairs(table)
    options = "--gm", "--resolution", 20, "--level"
    heights = [Image.open(export("a.png", *options, each)).height for each in ("ground", "Attic", "all")]
    assert heights[0] + heights[1] == heights[2]
    pdf = export("a.pdf", "--gm", "--print", "--scale", "3", "--level", "all")
    assert re.search(rb"Pages: +3\n", poppler("pdfinfo", pdf))
    export("b.png", "--level", "Attic", code=1)
    assert capsys.readouterr().err.endswith("It has: Ground level.\n")
    table.do("move", id="ann", to=STAIRS, climb=True)
    assert export("a.html", "--gm").read_text().count("<figure>") == 2


def all_that_players_get(folder, campaign, wording, monkeypatch, is_lair):
    folder.mkdir()
    with closing(Game(CampaignFile.create(folder / "a.battlemat", campaign), Random(1))) as game:
        house(table := Table(game), "The lich's lair" if is_lair else "Attic")
        table.fight("ann", "bob")
        with hosting(game, folder, monkeypatch) as host:
            seat, displays = (
                Seat(game, "players"),
                Displays(QSettings(str(folder / "d.ini"), QSettings.Format.IniFormat)),
            )
            window = ProjectorWindow(seat, Pictures(seat.picture), wording, displays)
            window.resize(640, 400)
            window.show()
            phone = host.wire("Ann")
            phone.catch_up(host.phones)
            start = len(phone.heard)
            if is_lair:
                game.switch_level("attic")
                room(table, 20, 20)
                table.do("set_light", light="dark")
                table.do("add_light", at=(3, 3), bright=4, dim=8)
                table.guard("lich", (5.5, 5.5), name="Lich")
                table.do("move", id="lich", to=(7.5, 5.5), overrule=True)
                Seat(game, "gm").point([(2, 2)])
                game.screens.show_level("attic")
            table.do("end_turn")
            phone.catch_up(host.phones)
            until(lambda: window.stage.battle_scene.scenery.is_sharp)
            # In one piece: the order in which tiles arrived changes how colours are rounded.
            window.stage.battle_scene.light_grid(False)
            # Handles are salted for each campaign.
            got = {"phone": re.sub(r"'[0-9a-f]{12}'", "", repr([phone.last("ground"), *phone.heard[start:]]))}
            got["projector"] = pixels(window)
            window.close()
            window.deleteLater()
        for name, *options in (("a.png", "--level", "all", "--resolution", "20"), ("a.html",)):
            assert cli.main(["export", str(game.file.path), str(folder / name), *options]) == 0
            got[name] = (folder / name).read_bytes()
        return got


def test_an_unvisited_level_changes_nothing_that_players_get(game, wording, tmp_path, monkeypatch):
    monkeypatch.setattr(main, "start_qt", lambda wording, with_display: None)
    plain, lair = (
        all_that_players_get(tmp_path / str(is_lair), game.campaign, wording, monkeypatch, is_lair)
        for is_lair in (False, True)
    )
    assert [key for key in plain if plain[key] != lair[key]] == []
