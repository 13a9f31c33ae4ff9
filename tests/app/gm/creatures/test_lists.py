import json
from contextlib import closing

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battlemat import cli
from battlemat.gm.creatures.art_dialog import ArtDialog
from battlemat.gm.creatures.party_dialog import PartyDialog
from battlemat.gm.creatures.sheet_form import SheetForm
from battlemat.phones.sheet import sheet_data
from battlemat.script import questions
from battlemat_core.commands import Together
from battlemat_core.commands.creatures import Add
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.commands.sheets import RemoveSpecies, SaveSpecies
from battlemat_core.commands.states import ChangeHealth
from battlemat_core.game import Game
from battlemat_core.importers.rulesets import shipped_ruleset
from battlemat_core.storage.file import CampaignFile
from support.hands import Hands


def heroes(game):
    return {each.name: each for each in game.campaign.creatures.values()}


def enter(window):
    QTest.keyClick(window.desk.map_import.lists.dialog.focusWidget(), Qt.Key.Key_Return)
    window.activateWindow()
    QApplication.processEvents()


def test_a_dropped_party_comes_in_and_pasted_rows_update_it(gm, game, tmp_path):
    (path := tmp_path / "party.csv").write_text("Character;HP;Weapons\nAnn;12;Sword\nBo;9;Bow")
    gm.drop(path, (3, 3))
    enter(gm.window)
    assert {name: (each.side, each.health) for name, each in heroes(game).items()} == {
        "Ann": ("party", 12), "Bo": ("party", 9),
    }  # fmt: skip
    game.submit(ChangeHealth(heroes(game)["Ann"].id, -5))
    before = game.campaign
    QGuiApplication.clipboard().setText("Name\tToughness\nann\t20\nCy\t7")
    gm.keys("Ctrl+V")
    dialog = gm.window.desk.map_import.lists.dialog
    assert dialog.counts.text() == "New: 1. Updated: 1." and not dialog.isModal()
    Hands(dialog, gm.window.stage).pick(dialog.choosers[1], "Health")
    enter(gm.window)
    ann = heroes(game)["Ann"]
    assert (ann.health, ann.sheet.max_health, ann.sheet.weapons[0].name) == (15, 20, "sword")
    gm.window.acts["undo"].trigger()
    assert game.campaign == before


def test_rows_pasted_into_the_party_grid_are_previewed(window, game):
    window.acts["new_party"].trigger()
    QGuiApplication.clipboard().setText("Goblin\nOgre")
    QTest.keyClick(
        window.findChild(PartyDialog).rows[0].name, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier
    )
    enter(window)
    assert {name: each.side for name, each in heroes(game).items()} == {"Goblin": "party", "Ogre": "party"}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_bestiary_goes_out_and_comes_back_unchanged(window, game, tmp_path):
    mage = game.campaign.bestiary["mage"]
    sheet = replace(
        mage.sheet,
        saves={"agility": 4},
        speed=7.125,
        armour="d4 + 1",
        dark_sight=12,
        initiative=3,
        temper="flees",
    )
    for key, name in enumerate(("=1+1", "007", "Total", "Name", "007", " a  b")):
        game.submit(SaveSpecies(str(key), replace(mage, name=name, sheet=sheet, notes=" -\n=2 ")))
    before, lists = game.campaign.bestiary, window.desk.map_import.lists
    lists.write(path := tmp_path / "bestiary.xlsx")
    for removed in ((), before):
        game.submit(Together(tuple(map(RemoveSpecies, removed))))
        lists.open(path)
        assert lists.dialog.problems.toPlainText() == ""
        enter(window)
        assert game.campaign.bestiary == before


def test_the_command_line_fills_the_bestiary(tmp_path, capsys):
    monsters = [{"name": "Newt", "size": "Tiny", "armor_class": 11, "hit_points": 3}, {"name": "Blot"}]
    (path := tmp_path / "list").write_text(json.dumps(monsters))
    file = tmp_path / "new.battlemat"
    assert cli.main(["import", str(file), str(path)]) == 0
    assert "Monster 2 (Blot) cannot be read" in capsys.readouterr().out
    with closing(Game(CampaignFile(file))) as game:
        newt = questions.Bestiary().answer(game)["species"]["newt"]
    assert newt == {"name": "Newt", "size": 2, "armour": 11, "max_health": 3}


def test_a_folder_brings_its_list_and_then_its_pictures(gm, game, tmp_path):
    (folder := tmp_path / "party").mkdir()
    (folder / "a licence.txt").write_text("Free, for all\nuses")
    (folder / "party.csv").write_text("Party\nName,HP\nAnn,12")
    Image.new("RGB", (40, 60), "green").save(folder / "ann.png")
    gm.drop(folder, (3, 3))
    enter(gm.window)
    gm.wait_for_files()
    QTest.keyClick(gm.window.findChild(ArtDialog), Qt.Key.Key_Return)
    assert [(each.health, bool(each.sheet.portrait)) for each in heroes(game).values()] == [(12, True)]


def test_each_list_of_a_folder_is_offered_whatever_became_of_the_last(gm, game, tmp_path):
    (folder := tmp_path / "party").mkdir()
    (folder / "1.csv").write_text("Name,HP\nAnn,12")
    (folder / "2.xlsx").write_bytes(b"PK\x03\x04 damaged")
    (folder / "3.csv").write_text("Character,HP\nBo Long,9")
    Image.new("RGB", (40, 60), "green").save(folder / "bo.png")
    gm.drop(folder, (3, 3))
    QTest.keyClick(gm.window.desk.map_import.lists.dialog, Qt.Key.Key_Escape)
    assert gm.stage.bubble.text.startswith("2.xlsx: ")
    enter(gm.window)
    gm.wait_for_files()
    assert list(heroes(game)) == ["Bo Long"]
    assert gm.window.findChild(ArtDialog).lines[0].item.text(3) == "The hero's portrait"


def test_a_save_is_typed_on_the_sheet_outlasts_other_edits_and_reaches_the_phone(gm, game, wording):
    game.submit(SetRules(shipped_ruleset("d20")))
    game.submit(Add("ann", side="party", at=(3, 3)))
    gm.window.stage.selection.set(["ann"])
    gm.window.acts["sheet"].trigger()
    form = gm.window.findChild(SheetForm)
    for box, typed in ((form.saves.boxes["wisdom"], "7\t"), (form.attributes.boxes["wisdom"], "2\t")):
        box.setFocus()
        gm.type(typed)
    sheet = game.campaign.creatures["ann"].sheet
    assert (sheet.saves, sheet.attributes) == ({"wisdom": 7}, {"wisdom": 2})
    lists = sheet_data(game.campaign.ruleset, gm.window.stage.knowledge.figures["ann"], wording)["lists"]
    assert [each["rows"] for each in lists if each["title"] == "Saves"] == [[("Wisdom", "+7")]]
