"""Keeping things for the next campaign, watching folders, and picking from thumbnails."""

import shutil
from contextlib import closing

import pytest
from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from battlemat import theme
from battlemat.gm.library import catalogue
from battlemat.gm.objects.own_pictures import put_picture
from battlemat.gm.thumbnails.gallery import in_two_lines
from battlemat.settings import read_settings
from battlemat_core.commands.sheets import SaveSpecies
from battlemat_core.model.creature import Sheet, Species, Weapon
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.library import Folder, Library
from support.hands import LEFT, PLAIN, Hands, pixels
from support.map_files import as_file, scene


def picture(path, colour="red", size=(60, 60)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


def choose(window, path):
    dialog = window.findChildren(QFileDialog)[-1]
    dialog.selectFile(str(path))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()


class Librarian(Hands):
    def __init__(self, gm, qtbot):
        gm.keys("Ctrl+Shift+L")
        super().__init__(gm.window.desk.library, gm.stage)
        self.shelf, self._qtbot = self.window.shelf, qtbot

    @property
    def names(self):
        return self.shelf.names.stringList()

    def tab(self, index):
        self.click(self.in_window(self.window.tabs, self.window.tabs.tabRect(index).center()))

    def card(self, name):
        return self.in_window(
            self.shelf.viewport(),
            self.shelf.visualRect(self.shelf.names.index(self.names.index(name))).center(),
        )

    def drag_to_map(self, name, at):
        self.drag(
            self.card(name),
            self.window.mapFromGlobal(self.stage.viewport().mapToGlobal(self.stage.to_view(at))),
        )

    def wait(self, holds):
        self._qtbot.waitUntil(holds)

    def colour(self, name):
        pixels(self.window)
        self.wait(lambda: not self.shelf.thumbnails.is_busy)
        colour = pixels(self.window).pixelColor(self.card(name))
        return tuple(round(each) for each in colour.getRgbF()[:3])


@pytest.fixture
def library(gm, qtbot, monkeypatch):
    monkeypatch.setattr(catalogue, "PAUSE_MS", 30)
    return lambda: Librarian(gm, qtbot)


def test_what_was_made_is_in_the_next_campaign_which_needs_no_library(
    gm, table, library, projector, tmp_path
):
    game, desk = table.game, gm.window.desk
    face = game.file.keep_picture(picture(tmp_path / "face.png").read_bytes())
    game.submit(SaveSpecies("own", Species("Mire hag", "foe", Sheet(5, portrait=face, armour=2))))
    table.add("Ann", (0, 0), side="party")
    desk.map_import.take_as_battles([picture(tmp_path / "Lair.png", "blue", (300, 200))])
    gm.wait_for_files()
    put_picture(game, gm.stage, picture(tmp_path / "cart.png", "lime").read_bytes(), (1, 1))
    table.do("add_wall", points=[(0, 0), (4, 0)])
    made, pictures = game.campaign.battles[game.current].levels, game.campaign.pictures()
    gm.keys("Ctrl+Shift+N")
    QApplication.activeModalWidget().rules["d20"].setChecked(True)
    gm.keys("Return")
    shelf = library()
    assert shelf.names == ["Ann", "Mire hag"] and shelf.colour("Mire hag") == (1, 0, 0)
    at = gm.stage.camera.centre
    shelf.drag_to_map("Mire hag", at)
    (hag,) = game.campaign.creatures.values()
    assert hag.sheet.portrait == face and hag.sheet.armour != 2 and "unarmoured" in gm.stage.bubble.text
    assert table[hag.id].at == pytest.approx(at, abs=1)
    count = len(game.campaign.bestiary)
    for name in ("Mire hag", "Ann", "Ann"):
        shelf.click(shelf.card(name))
        shelf.keys("Return")
    assert sorted(each.side for each in game.campaign.creatures.values()) == ["foe", "foe", "party"]
    assert len(game.campaign.bestiary) == count
    shelf.tab(1)
    shelf.double_click(shelf.card("Prop"))
    assert [each.kind for each in table.known.objects.values()] == ["picture"]
    projector()
    shown = game.screens.shown
    shelf.tab(2)
    assert shelf.colour("Lair") == (0, 0, 1)
    shelf.double_click(shelf.card("Lair"))
    battle = game.campaign.battles[game.current]
    assert (battle.levels, battle.name, battle.file_name, battle.tokens) == (made, "", "Lair", {})
    assert shown and game.screens.shown == shown != game.current
    shutil.rmtree(Library().path.parent)
    with closing(CampaignFile(game.file.path, read_only=True)) as file:
        assert file.campaign.pictures() == pictures and all(map(file.picture, pictures))


def test_an_entry_is_kept_renamed_removed_and_put_back(gm, table, library):
    table.add("Ogre", (2, 2), side="foe")
    shelf = library()
    gm.click("Ogre")
    gm.window.acts["keep"].trigger()
    shelf.click(shelf.card("Ogre"))
    shelf.keys("F2")
    shelf.type("Troll\n")
    assert shelf.names == ["Troll"] and len(table.known.figures) == 1
    shelf.click(shelf.card("Troll"))
    shelf.keys("Del")
    assert not shelf.names and not Library().entries()
    shelf.press_button("Put back")
    shelf.double_click(shelf.card("Troll"))
    assert sorted(each.stem for each in table.known.figures.values()) == ["Ogre", "Troll"]
    gm.keys("F4")
    assert not any(each.isVisible() for each in gm.window.findChildren(QDialog))


def test_a_watched_folder_is_followed_searched_and_never_written(gm, table, library, tmp_path):
    art = tmp_path / "art"
    picture(art / "ЛЁД" / "Floe.png", "blue")
    picture(art / "barrel.jpg")
    (art / "broken.png").write_bytes(b"\x89PNG")
    shelf = library()
    shelf.tab(1)
    shelf.click(shelf.window.folders)
    shelf.choose("Watch a folder of props…")
    choose(shelf.window, art)
    shelf.wait(lambda: shelf.names == ["barrel", "broken", "Floe"])
    assert shelf.colour("barrel") == (1, 0, 0)
    picture(art / "barrel.jpg", "lime", (70, 70))
    picture(art / "anvil.png")
    (art / "broken.png").unlink()
    files = {each: each.stat().st_mtime_ns for each in art.rglob("*")}
    shelf.wait(lambda: shelf.names == ["anvil", "barrel", "Floe"])
    assert shelf.colour("barrel") == (0, 1, 0)
    shelf.window.search.setText("лед FL")
    assert shelf.names == ["Floe"]
    shelf.drag_to_map("Floe", (2, 3))
    gm.wait_for_files()
    (prop,) = table.known.objects.values()
    assert prop.at == pytest.approx((2, 3), abs=0.1)
    art.rename(away := tmp_path / "unplugged")
    shelf.wait(lambda: "is not there now" in shelf.window.status.text() and not shelf.names)
    away.rename(art)
    shelf.wait(lambda: shelf.names == ["Floe"])
    assert files == {each: each.stat().st_mtime_ns for each in art.rglob("*")}


def test_watched_maps_become_battles_and_watched_art_creatures(gm, table, library, tmp_path):
    for kind, name in (("map", "Crypt"), ("creature", "Bog troll")):
        Library().set_watched(Folder(kind, picture(tmp_path / kind / f"{name}.png").parent), True)
    shelf = library()
    shelf.wait(lambda: bool(shelf.names))
    shelf.drag_to_map("Bog troll", (2, 3))
    shelf.wait(lambda: bool(table.known.figures))
    (troll,) = table.game.campaign.creatures.values()
    assert troll.name == "Bog troll" and table.game.file.has_picture(troll.sheet.portrait)
    assert table[troll.id].at == pytest.approx((2, 3), abs=1)
    shelf.tab(2)
    shelf.wait(lambda: shelf.names == ["Crypt"])
    shelf.double_click(shelf.card("Crypt"))
    gm.wait_for_files()
    assert [each.gms_name for each in table.game.campaign.battles_in_order()] == ["", "Crypt"]


def test_a_damaged_library_is_told_of_and_stops_nothing(gm, table, library):
    (path := Library().path).parent.mkdir(parents=True)
    path.write_bytes(b"rubbish" * 1000)
    table.add("Ann", (0, 0), side="party")
    before = table.game.file.path
    gm.keys("Ctrl+Shift+N", "Return")
    assert table.game.file.path != before and "Nothing was kept" in gm.stage.bubble.text
    shelf = library()
    assert "damaged" in shelf.window.status.text()
    shelf.press_button("Set it aside and start an empty library")
    assert Library().entries() == [] and next(path.parent.glob("damaged*")).read_bytes() == b"rubbish" * 1000


def test_battles_are_picked_from_thumbnails(gm, table, qtbot, tmp_path):
    game, picker = table.game, gm.window.desk.battles.picker
    game.screens.show(game.current)
    gm.window.desk.map_import.take_as_battles([picture(tmp_path / "Lair.png", "blue", (300, 200))])
    gm.wait_for_files()
    first, lair = game.campaign.battles_in_order()
    gm.click(gm.window.top.battles)
    boxes = [picker.visualRect(picker.names.index(row)) for row in range(2)]
    qtbot.waitUntil(lambda: pixels(picker).pixelColor(boxes[1].center()).blue() > 240)
    marks = [pixels(picker).pixelColor(box.x() + 8, box.y() + 8).name() == theme.GOOD for box in boxes]
    assert marks == [True, False]
    QTest.mouseClick(picker.viewport(), LEFT, PLAIN, boxes[0].center())
    assert game.current == first.id and not QApplication.activePopupWidget()
    gm.click(gm.window.top.battles)
    gm.keys("Right", "Return")
    assert game.current == lair.id and game.screens.shown == first.id


def test_each_dialog_remembers_its_own_folder(gm, tmp_path):
    def opened(name):
        gm.window.acts[name].trigger()
        return gm.window.findChildren(QFileDialog)[-1]

    (copies := tmp_path / "copies").mkdir()
    opened("clean_copy")
    choose(gm.window, copies / "one.battlemat")
    assert str(copies) in read_settings().value("folders")
    dialog = opened("clean_copy")
    assert dialog.selectedFiles() == [str(copies / "test (clean).battlemat")]
    dialog.reject()
    dialog = opened("open")
    assert dialog.directory().path() == str(tmp_path)
    dialog.reject()
    shutil.rmtree(copies)
    dialog = opened("clean_copy")
    assert dialog.directory().path() == str(tmp_path)
    dialog.reject()


def test_a_scene_and_its_picture_are_one_map(gm, table, library, tmp_path):
    folder = picture(tmp_path / "maps" / "Adult Black Dragon.png", "blue", (50, 30)).parent
    (folder / "Adult Black Dragon.json").write_bytes(as_file(scene()))
    Library().set_watched(Folder("map", folder), True)
    hands = library()
    hands.tab(2)
    hands.wait(lambda: bool(hands.names))
    (name,) = hands.names
    assert hands.colour(name) == (0, 0, 1)
    width = hands.shelf.fontMetrics().horizontalAdvance("Adult Black Dr")
    assert in_two_lines(name, hands.shelf.font(), width) == ["Adult Black", "Dragon"]
    hands.drag_to_map(name, (1, 1))
    gm.wait_for_files()
    assert table.known.background and len(table.known.walls) == 5


def test_bonuses_from_other_rules_go_to_the_notes(gm, table, library):
    gm.keys("Ctrl+Shift+N")
    QApplication.activeModalWidget().rules["d20"].setChecked(True)
    gm.keys("Return")
    sheet = Sheet(
        5,
        {"strength": -1, "charisma": 2},
        weapons=(Weapon("Hook", "melee", damage=3, bonus=4, damage_type="cutting"),),
    )
    table.game.submit(SaveSpecies("own", Species("Mire hag", "foe", sheet)))
    gm.window.activateWindow()
    QApplication.processEvents()
    gm.keys("Ctrl+Shift+N")
    QApplication.activeModalWidget().rules["standard"].setChecked(True)
    gm.keys("Return")
    library().drag_to_map("Mire hag", gm.stage.camera.centre)
    (hag,) = table.game.campaign.creatures.values()
    assert (hag.sheet.attributes, [each.bonus for each in hag.sheet.weapons]) == ({}, [0])
    notes = next(each.notes for each in table.game.campaign.bestiary.values() if each.name == "Mire hag")
    assert "Charisma 2; Strength -1; Hook +4 (3)" in notes and "charisma" not in gm.stage.bubble.text
