import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from battlemat.canvas.view import Camera
from battlemat.gm.files.campaign_files import pictures_folder
from support.exports import half_fogged, poppler, read, shows_secret, where
from support.hands import Hands
from support.storeys import house


@pytest.fixture
def exporting(gm, qtbot):
    """Call it to open the dialog; it gives the hands on that."""

    def open(kind="picture"):
        gm.window.desk.snapshots.open(kind)
        qtbot.waitExposed(gm.window.desk.snapshots.dialog)
        return Hands(gm.window.desk.snapshots.dialog, gm.stage)

    return open


@pytest.fixture
def seen(tmp_path):
    def pixels(image: QImage):
        assert image.save(str(tmp_path / "seen.bmp"))
        return read(tmp_path / "seen.bmp")

    return pixels


def save(hands, path):
    hands.press_button("Save…")
    hands.keys("Ctrl+A")
    hands.type(f"{path}\n")
    QApplication.processEvents()


def test_the_gms_version_is_chosen_anew_each_time(gm, exporting, table, qtbot, seen, tmp_path):
    half_fogged(table)
    table.do("set_fog", fog="none")
    table.do("draw", ink={"shape": "line", "points": [(1, 3), (4, 3)], "colour": "#ff0000", "weight": 1,
                          "secret": True})  # fmt: skip
    hands = exporting()
    assert not where(seen(hands.window.preview.image), (255, 0, 0)).any()
    hands.pick(hands.window.form.version, "The GM's, with secrets")
    qtbot.waitUntil(lambda: bool(where(seen(hands.window.preview.image), (255, 0, 0)).any()))
    save(hands, tmp_path / "gm")
    assert where(read(tmp_path / "gm.png"), (255, 0, 0)).any()
    assert gm.stage.bubble.text == f"Saved as {tmp_path / 'gm.png'}"
    save(exporting(), tmp_path / "players.jpg")
    assert not where(read(tmp_path / "players.jpg"), (255, 0, 0)).any()


def test_the_preview_follows_the_game(exporting, table, qtbot, seen):
    half_fogged(table)
    preview = exporting().window.preview
    assert not shows_secret(seen(preview.image))
    table.do("set_fog", fog="none")
    qtbot.waitUntil(lambda: shows_secret(seen(preview.image)))


def test_the_current_view_is_copied_with_its_fog_and_stays_where_it_was(gm, exporting, table, seen):
    half_fogged(table)
    gm.stage.look(camera := Camera((6, 3), 200))
    hands = exporting()
    form = hands.window.form
    hands.pick(form.part, "The current view")
    hands.click(form.resolution)
    hands.type("200")
    form.caption.click()
    hands.press_button("Copy")
    copied = QGuiApplication.clipboard().image()
    assert copied.size() == gm.stage.viewport().size()
    assert where(seen(copied), (0, 200, 0)).any()
    assert not shows_secret(seen(copied))
    assert gm.stage.camera == camera


def test_one_key_copies_the_players_version_of_the_moment_looked_at(gm, qtbot, table, export, seen):
    half_fogged(table)
    table.fight("ann")
    table.begin_play()
    then = read(export("then.png"))
    table.do("move", id="ann", to=(3.5, 3.5))
    gm.keys("Ctrl+H", "Left", "Ctrl+Shift+C")
    qtbot.waitUntil(lambda: gm.window.desk.snapshots.view.bubble.text == "The players' view is copied.")
    assert (seen(QGuiApplication.clipboard().image()) == then).all()


def test_too_large_a_picture_is_refused_before_a_name_is_asked_for(exporting, qtbot):
    hands = exporting()
    hands.click(hands.window.form.resolution)
    hands.type("2000")
    qtbot.waitUntil(lambda: "250 megapixels" in hands.window.note.text())
    assert not hands.buttons()["Save…"].isEnabled()


def test_pages_and_the_report_are_saved_from_a_dialog_that_fits_a_laptop(exporting, table, tmp_path):
    half_fogged(table)
    hands = exporting("print")
    assert hands.window.width() <= 1366
    assert hands.window.height() <= 700
    hands.pick(hands.window.form.size_of_paper, "Letter")
    save(hands, tmp_path / "pages")
    assert b"(letter)" in poppler("pdfinfo", tmp_path / "pages.pdf")
    save(exporting("report"), tmp_path / "report")
    assert "<img" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize(("kind", "name"), [("picture", "a.png"), ("print", "a.pdf"), ("report", "a.html")])
def test_cancel_leaves_no_file_and_keeps_the_dialog(gm, exporting, tmp_path, kind, name):
    (folder := tmp_path / "out").mkdir()
    hands = exporting(kind)

    def cancel():
        if list(folder.iterdir()):
            Hands(QApplication.activeModalWidget(), gm.stage).buttons()["Cancel"].click()
            timer.stop()

    timer = QTimer()
    timer.timeout.connect(cancel)
    timer.start(0)
    save(hands, folder / name)
    assert not timer.isActive()
    assert not list(folder.iterdir())
    assert hands.window.isVisible()


def test_the_preview_is_put_away_with_the_gms_window(gm, exporting):
    exporting()
    gm.window.desk.one_screen.enter()
    assert gm.window.desk.snapshots.dialog is None


def test_a_clean_map_warns_of_unseen_ground_and_has_it(gm, table, seen):
    half_fogged(table)
    gm.window.acts["clean_map"].trigger()
    hands = Hands(gm.window.desk.snapshots.dialog, gm.stage)
    assert "whether or not the players have seen it" in hands.window.note.text()
    hands.press_button("Copy")
    assert shows_secret(seen(QGuiApplication.clipboard().image()))
    assert QGuiApplication.clipboard().mimeData().data("image/png").startsWith(b"\x89PNG")


def test_a_recap_is_the_players_whatever_was_chosen_and_is_copied_or_saved(exporting, table, qtbot, tmp_path):
    table.guard("ann", (0.5, 0.5), side="party", name="<b>Ann")
    hands = exporting()
    hands.pick(hands.window.form.version, "The GM's, with secrets")
    hands.pick(hands.window.form.kinds, "Recap for a chat")
    hands.pick(hands.window.form.shape, "Plain text")
    qtbot.waitUntil(lambda: "<b>Ann: dealt 0, taken 0" in hands.window.text.toPlainText())
    shown = hands.window.text.toPlainText()
    assert hands.window.form.viewer == "players"
    hands.press_button("Copy")
    assert QGuiApplication.clipboard().text() == shown
    save(exporting("recap"), tmp_path / "recap")
    assert read(tmp_path / "recap.png").shape[1] == 1080


def test_a_snapshot_is_of_the_moment_of_its_key_and_outlives_the_window(gm, table, home):
    half_fogged(table)
    gm.window.acts["snapshot"].trigger()
    table.do("set_fog", fog="none")
    gm.window.acts["snapshot"].trigger()
    assert not list(home.rglob("*.png"))
    gm.window.close()
    paths = sorted(home.rglob("*.png"), key=lambda path: len(path.name))
    assert [shows_secret(read(path)) for path in paths] == [False, True]


def test_a_snapshot_that_cannot_be_written_says_so_even_at_the_end(gm, qtbot):
    pictures_folder().mkdir(parents=True, exist_ok=True)
    (obstacle := pictures_folder() / "Battlemat").touch()
    gm.keys("Ctrl+E")
    qtbot.waitUntil(lambda: str(obstacle) in gm.stage.bubble.text)
    told, timer = [], QTimer()

    def read_box():
        told.append((box := QApplication.activeModalWidget()).text())
        box.accept()
        timer.stop()

    timer.timeout.connect(read_box)
    gm.window.acts["snapshot"].trigger()
    timer.start(0)
    gm.window.close()
    assert str(obstacle) in told[0]


def test_news_of_a_snapshot_waits_while_damage_is_typed(gm, table, qtbot, home):
    table.add("orc", (0.5, 0.5))
    gm.click("orc")
    gm.window.acts["snapshot"].trigger()
    gm.keys("D")
    qtbot.waitUntil(lambda: any(home.rglob("*.png")))
    qtbot.wait(100)
    gm.type("2\n")
    assert table["orc"].health == table["orc"].max_health - 2
    qtbot.waitUntil(lambda: gm.stage.bubble.text.startswith("Saved as"))


def test_a_recap_and_a_report_take_a_title_and_a_level(gm, table, exporting, qtbot, tmp_path):
    house(table)
    table.do("place", id="bob", to=(5.5, 2.5), level="attic")
    gm.keys("PgUp")
    hands = exporting("recap")
    dialog, form = hands.window, hands.window.form
    assert form.level.isVisible() and form.level.currentText() == "Attic"
    upstairs = dialog.preview.image
    hands.pick(form.level, "Ground level")
    qtbot.waitUntil(lambda: dialog.preview.image != upstairs)
    hands.click(form.heading)
    hands.type("The inn")
    hands.pick(form.shape, "Plain text")
    qtbot.waitUntil(lambda: "The inn" in dialog.text.toPlainText())
    hands.pick(form.kinds, "Battle report")
    qtbot.waitUntil(lambda: form.level.findText("Those in play") > 0)
    hands.press_button("Save…")
    dialog.findChild(QFileDialog).fileSelected.emit(str(path := tmp_path / "inn.html"))
    qtbot.waitUntil(path.exists)
    page = path.read_text(encoding="utf-8")
    assert "<h1>The inn</h1>" in page and "Ground level</figcaption>" in page
    assert "Attic</figcaption>" not in page


def test_a_clean_map_warns_only_of_what_the_place_has(table, exporting, qtbot):
    house(table)
    hands = exporting()
    hands.pick(hands.window.form.version, "A clean map")
    qtbot.waitUntil(lambda: "ground" in hands.window.note.text())
    assert "ecret" not in hands.window.note.text()
    table.do("add_wall", points=[(4, 0), (4, 2)], kind="secret")
    qtbot.waitUntil(lambda: "Secret doors" in hands.window.note.text())
    assert "picture" not in hands.window.note.text()
