import io

import pytest
from PIL import Image
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from battlemat_core.importers.pictures import read_picture
from support.hands import pixels


def drop(gm, path):
    gm.drop(path, (1.0, 1.0))


def colour_at(gm, point):
    return pixels(gm.stage).pixelColor(gm.stage.to_view(point)).getRgb()[:3]


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (600, 400), (0, 120, 0)).save(tmp_path / "map.png")
    return tmp_path / "map.png"


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_dropped_picture_becomes_the_ground_and_stays_in_the_file(gm, table, tmp_path, suffix):
    path = tmp_path / f"map.{suffix}"
    Image.new("RGB", (600, 400), (0, 120, 0)).save(path)
    drop(gm, path)
    assert colour_at(gm, (10, 15)) == pytest.approx((0, 120, 0), abs=3)
    assert table.game.file.picture(table.known.background.picture) == path.read_bytes()


def test_a_picture_is_pasted(gm, table):
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(QColor(0, 0, 200))
    QApplication.clipboard().setImage(image)
    gm.keys("Ctrl+V")
    QApplication.clipboard().clear()
    gm.wait_for_files()
    assert colour_at(gm, (10, 15)) == (0, 0, 200)


def test_a_picture_reaches_the_projector_only_when_the_gm_says_so(gm, projector, table, picture):
    players = projector()
    screen, first = pixels(players.window), table.game.current
    drop(gm, picture)
    gm.press_button("Make it a new battle")
    assert table.game.current != first
    assert table.known.background.pixels == (600, 400)
    assert pixels(players.window) == screen


@pytest.mark.parametrize("fog", ["hand", "sight", "none"])
def test_a_picture_laid_under_fog_does_not_show_where_the_last_was_revealed(
    gm, projector, table, picture, fog
):
    def green():
        shown = Image.fromqimage(pixels(players.window)).convert("RGB")
        return (0, 120, 0) in {colour for _, colour in shown.getcolors(2**24)}

    table.add("ann", (10, 10), side="party")
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(10, 10)], "radius": 6})
    table.do("set_fog", fog=fog)
    players = projector()
    drop(gm, picture)
    gm.press_button("The same, under fog")
    assert not green()
    table.do("reveal", region={"points": [(10, 10)], "radius": 6})
    assert green()


@pytest.mark.parametrize("grey", [10, 112, 245])
def test_under_fog_the_players_see_the_grid_on_any_ground(gm, projector, table, picture, grey):
    Image.new("L", (600, 400), grey).save(picture)
    table.board("square")
    drop(gm, picture)
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(10, 10)], "radius": 6})
    stage = projector().window.stage
    shown, start, end = pixels(stage), stage.to_view((9.5, 10.5)), stage.to_view((10.5, 10.5))
    assert max(abs(shown.pixelColor(x, start.y()).red() - grey) for x in range(start.x(), end.x())) > 15


def test_a_picture_is_chosen_from_the_menu(gm, table, picture):
    gm.click(gm.window.rail.buttons["picture"])
    gm.type(str(picture))
    gm.keys("Return")
    gm.wait_for_files()
    assert table.known.background.pixels == (600, 400)


def test_two_marks_and_a_distance_scale_the_picture_with_what_is_on_it(gm, table, picture):
    table.board("scale")
    table.add("ann", (15, 10))
    drop(gm, picture)
    gm.click((5.0, 15.0))
    gm.click((25.0, 15.0))
    gm.type("ten")
    gm.keys("Return")
    assert "Type a number" in gm.stage.bubble.text
    gm.type("10,5")
    gm.keys("Return")
    background = table.known.background
    assert background.metres == pytest.approx((15.75, 10.5), rel=0.003)
    assert [
        at - corner for at, corner in zip(table["ann"].at, background.corner, strict=True)
    ] == pytest.approx([side / 2 for side in background.metres])
    gm.press_button("Done")
    assert gm.window.desk.toolbox.in_hand == "select"


def test_confirming_the_scale_unchanged_is_no_step(gm, table, picture):
    table.board("square")
    drop(gm, picture)
    head = table.game.file.head
    gm.drag((5.2, 15.0), (20.3, 11.0))
    gm.keys("Return")
    gm.click(gm.window.desk.toolbox.align.cells[0])
    gm.type("\t\t\t\t\n")
    gm.press_button("Done")
    assert table.game.file.head == head


@pytest.mark.parametrize(
    ("spoil", "words"),
    [(lambda data: data[:200], "damaged"), (lambda data: b"%!PS-Adobe-3.0 EPSF-3.0", "not a PNG")],
)
def test_a_bad_picture_is_refused_and_changes_nothing(gm, table, picture, spoil, words):
    picture.write_bytes(spoil(picture.read_bytes()))
    drop(gm, picture)
    assert words in gm.stage.bubble.text
    assert table.game.file.head == 0


def encoded(image, format, **options):
    image.save(data := io.BytesIO(), format, **options)
    return data.getvalue()


def test_a_phone_photo_comes_out_the_right_way_up():
    photo, exif = Image.new("RGB", (40, 20), "white"), Image.Exif()
    photo.paste("black", (0, 0, 20, 20))
    exif[0x0112] = 6
    picture = read_picture(encoded(photo, "JPEG", exif=exif))
    assert picture.pixels == picture.working.size == (20, 40)
    assert picture.working.getpixel((10, 5))[0] < 20


@pytest.mark.parametrize(
    ("image", "format"),
    [
        (Image.new("I;16", (8, 8), 128 * 257), "PNG"),
        (Image.new("CMYK", (8, 8), (0, 0, 0, 127)), "JPEG"),
        (Image.new("L", (8, 8), 128).convert("P"), "PNG"),
    ],
)
def test_grey_is_grey_however_it_is_stored(image, format):
    assert read_picture(encoded(image, format)).working.getpixel((4, 4)) == pytest.approx(
        (128, 128, 128, 255), abs=2
    )
