import io

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from battlemat.canvas.pictures import Pictures
from battlemat.gm.creatures.art_box import ArtBox
from battlemat.gm.creatures.art_dialog import ArtDialog
from battlemat.gm.creatures.bestiary_panel import BestiaryPanel
from battlemat.phones.sprites import Sprites
from battlemat_core.seat import Seat
from support.art import from_above, person, round_token
from support.hands import pixels


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pictures").mkdir()
    person().save(folder / "ann_portrait.png")
    from_above().save(folder / "Гоблин 01.png")
    round_token().save(folder / "bog-hag.png")
    (folder / "torn.png").write_bytes(b"\x89PNG")
    return folder


def sheets(table):
    campaign = table.game.campaign
    return {id: each.sheet for id, each in (campaign.creatures | campaign.bestiary).items()}


def test_a_folder_and_enter_give_everyone_their_art_in_one_step(gm, table, folder):
    table.do("add", id="ann", name="Ann", side="party", at=[2, 2])
    table.do("remove", id="ann")
    table.do("add", id="bare", name="Goblin", at=[4, 4])
    table.do("add", id="own", name="Goblin", at=[6, 4])
    gm.drop(folder / "bog-hag.png", "own")
    before = sheets(table)
    gm.drop(folder, (9, 6))
    dialog = gm.window.findChild(ArtDialog)
    assert not dialog.isModal()
    assert dialog.unread.toPlainText().startswith("torn.png: ")
    QTest.keyClick(dialog.lines[0].owner, Qt.Key.Key_Return)
    after = sheets(table)
    (new,) = after.keys() - before.keys()
    assert table.game.campaign.bestiary[new].name == "Bog hag"
    assert {id for id in before if before[id] != after[id]} == {"ann", "bare", "goblin"}
    assert [after[id].stands_free for id in ("ann", "bare", "goblin", new)] == [False, True, True, False]
    table.game.undo()
    assert sheets(table) == before


def test_a_picture_dropped_on_the_bestiary_can_be_given_to_another(gm, table, folder):
    gm.window.acts["bestiary"].trigger()
    gm.drop(folder / "Гоблин 01.png", gm.window.findChild(BestiaryPanel).list)
    dialog = gm.window.findChild(ArtDialog)
    QTest.keyClicks(dialog.lines[0].owner, "wolf")
    QTest.mouseClick(dialog.give, Qt.MouseButton.LeftButton)
    assert [id for id, sheet in sheets(table).items() if sheet.portrait] == ["wolf"]


def test_free_art_turns_by_key_and_wheel_in_both_windows(gm, table, folder, projector):
    table.do("add", id="imp", at=[6, 4])
    gm.drop(folder / "Гоблин 01.png", "imp")
    stages = gm.stage, projector().stage

    def nose(way):
        def colour(stage):
            disc = stage.battle_scene.discs["imp"]
            at = tuple(
                middle + 0.45 * disc.radius * far for middle, far in zip(disc.centre, way, strict=True)
            )
            return pixels(stage).pixelColor(stage.to_view(at)).name()

        return {colour(each) for each in stages}

    assert nose((0, 1)) == {"#ff0000"}
    gm.click("imp")
    gm.keys("Shift+E")
    at, camera = QPointF(gm.stage.rect().center()), gm.stage.camera
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.ShiftModifier,
        Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(gm.stage.viewport(), wheel)
    assert (nose((-1, 0)), nose((1, 0)), gm.stage.camera) == ({"#ff0000"}, {"#00ff00"}, camera)


def test_a_crop_is_dragged_outlives_edits_and_goes_with_its_picture(gm, table, folder):
    table.do("add", id="ann", side="party", at=[6, 4])
    gm.drop(folder / "ann_portrait.png", "ann")
    gm.double_click("ann")
    box = gm.window.findChild(ArtBox)

    def middle_of_token():
        return pixels(gm.stage).pixelColor(gm.stage.to_view((6, 4))).name()

    QTest.keyClick(box.zoom, Qt.Key.Key_End)
    QTest.mousePress(box.pad, Qt.MouseButton.LeftButton, pos=QPoint(64, 90))
    QTest.mouseMove(box.pad, QPoint(64, 15))
    assert sheets(table)["ann"].crop.side == pytest.approx(0.1)
    QTest.mouseRelease(box.pad, Qt.MouseButton.LeftButton, pos=QPoint(64, 15))
    crop = sheets(table)["ann"].crop
    assert (crop.middle, middle_of_token()) == (pytest.approx((0.5, 15 / 128)), "#e2aa87")
    for stands_free in (True, False):
        QTest.keyClick(box.stands_free, Qt.Key.Key_Space)
        assert (sheets(table)["ann"].stands_free, sheets(table)["ann"].crop) == (stands_free, crop)
    gm.drop(folder / "bog-hag.png", "ann")
    assert (sheets(table)["ann"].crop, middle_of_token()) == (None, "#00ff00")


def test_phones_get_the_art_only_of_those_in_sight(table, wording, folder, qapp):
    table.do("add", id="imp", at=[6, 4], hidden=True)
    table.do("add", id="ann", side="party", at=[2, 4])
    picture = table.game.file.keep_picture((folder / "Гоблин 01.png").read_bytes())
    table.do("give_art", ids=["imp"], picture=picture, stands_free=True)
    table.game.screens.show(table.game.current)
    sprites = Sprites(Pictures(table.game.file.picture), wording, qapp)

    def is_served():
        sprites.present(Seat(table.game, "players").knowledge)
        images = (Image.open(io.BytesIO(data)).convert("RGBA") for data in sprites.files().values())
        return any(colour == (0, 255, 0, 255) for each in images for _, colour in each.getcolors(10**6))

    assert not is_served()
    table.do("set_hidden", id="imp", hidden=False)
    assert is_served()
    sprites.deleteLater()
