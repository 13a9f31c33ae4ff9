"""Bringing a map in, and the wall, ground, fog and area tools."""

import base64
import io
import json
import threading

import numpy as np
import pytest
from PIL import Image, ImageDraw
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera
from battlemat.cli import main
from battlemat.export.snapshot import render_snapshot
from battlemat.gm.map import map_reading
from battlemat_core.storage.file import CampaignFile
from support.hands import RIGHT, pixels


def magenta(image):
    """How many pixels have more than a trace of it."""
    blue, green, red, _ = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).T.astype(int)
    return int(((red - green > 12) & (blue - green > 30) & (abs(red - blue) < 14)).sum())


def gridded(path, size, cell, offset):
    """Lines two pixels wide, drawn four times as large so that fractions survive."""
    image = Image.new("L", (4 * size[0], 4 * size[1]), 190)
    pen = ImageDraw.Draw(image)
    for axis in (0, 1):
        for line in np.arange(offset[axis], size[axis], cell[axis]):
            low, high = round(4 * line) - 4, round(4 * line) + 3
            pen.rectangle((low, 0, high, image.height) if axis == 0 else (0, low, image.width, high), 90)
    image.reduce(4).save(path)
    return path


@pytest.fixture
def crypt(tmp_path):
    """Two rooms with a door between them; the eastern one is magenta."""
    image, data = Image.new("RGB", (640, 256), (90, 110, 80)), io.BytesIO()
    image.paste((255, 0, 255), (328, 0, 640, 256))
    image.save(data, "PNG")

    def points(*pairs):
        return [{"x": x + 20, "y": y + 10} for x, y in pairs]

    content = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 20, "y": 10},
            "map_size": {"x": 10, "y": 4},
            "pixels_per_grid": 64,
        },
        "line_of_sight": [
            points((5, 1), (5, 0), (0, 0), (0, 4), (5, 4), (5, 2)),
            points((5, 0), (10, 0), (10, 4), (5, 4)),
        ],
        "portals": [{"position": points((5, 1.5))[0], "bounds": points((5, 1), (5, 2)), "closed": True}],
        "lights": [{"position": points((2, 2))[0]}],
        "image": base64.b64encode(data.getvalue()).decode(),
    }
    (tmp_path / "Old_crypt.txt").write_text(json.dumps(content))
    return tmp_path / "Old_crypt.txt"


def test_a_dropped_map_is_played_by_sight(gm, projector, table, crypt):
    gm.drop(crypt, (1.0, 1.0))
    assert gm.window.desk.toolbox.align.note.text().endswith("Walls: 2. Doors: 1. Left out: 1 light.")
    gm.press_button("Done")
    assert (table.known.name, table.known.board_kind, table.known.fog_kind) == (
        "Old crypt",
        "square",
        "sight",
    )
    table.add("ghoul", (7.5, 1.5))
    gm.keys("Ctrl+F")
    gm.type("hero\n")
    assert len(table.known.figures) == 1
    gm.click((1.5, 2.5))
    (hero,) = gm.stage.selection.creatures
    players = projector()
    players.click((4.95, 1.5))
    assert players.stage.bubble.text == "Nobody stands next to that door."
    players.drag(hero, (4.5, 1.5))
    assert (magenta(pixels(players.window)), list(players.stage.battle_scene.discs)) == (0, [hero])
    players.click((5.0, 1.2))
    assert magenta(pixels(players.window)) > 10_000
    assert "ghoul" in players.stage.battle_scene.discs


def test_the_grid_tells_nothing_of_how_dark_the_fog_hides(gm, table, tmp_path, wording):
    pictures = []
    for hidden in ("black", "white"):
        image = Image.new("RGB", (900, 300), hidden)
        image.paste((120, 120, 120), (0, 0, 200, 300))
        image.save(data := io.BytesIO(), "PNG")
        hash = table.game.file.keep_picture(data.getvalue())
        background = {"picture": hash, "pixels": (900, 300), "corner": (0, 0), "metres": (18, 6)}
        table.do("set_map", background=background, board="square", fog="hand")
        table.do("reveal", region={"points": [(1.5, 3)], "radius": 1.4})
        pictures.append(render_snapshot(table.players.knowledge, Pictures(table.players.picture), wording))
    assert pictures[0] == pictures[1]


def test_no_frame_shows_what_is_under_the_fog(gm, projector, table, crypt, wording):
    gm.drop(crypt, (1.0, 1.0))
    table.do("set_fog", fog="hand")
    table.do("reveal", room=(2, 2))
    fogged, players = table.game.current, projector()
    frames = [pixels(players.window)]
    for size, zoom in (((900, 500), 3), ((1300, 777), 17), ((1001, 700), 333)):
        players.window.resize(*size)
        players.stage.look(Camera((5.3, 2.1), zoom))
        frames.append(pixels(players.window))
        players.stage.pan(QPointF(37, -11))
        frames.append(pixels(players.window))
        for ratio in (1.25, 1.5):
            frames.append(frames[-1].scaled(players.window.size() * ratio))
            frames[-1].setDevicePixelRatio(ratio)
            players.window.render(frames[-1])
    table.do("add_battle")
    for battle in (table.game.current, fogged):
        table.game.screens.show(battle)
        frames.append(pixels(players.window))
    table.game.switch_to(fogged)
    frames.append(render_snapshot(table.players.knowledge, Pictures(table.players.picture), wording))
    assert [magenta(frame) for frame in frames] == [0] * len(frames)
    assert magenta(pixels(gm.stage)) > 10_000
    gm.keys("Shift+V")
    assert magenta(pixels(gm.stage)) == 0
    gm.keys("Esc")
    assert gm.window.desk.players_view.stage is None


def test_the_command_line_imports_a_map_with_larger_cells(crypt, tmp_path, capsys, game):
    assert main(["import", str(tmp_path / "new.battlemat"), str(crypt), "--cell", "1.5"]) == 0
    game.open(CampaignFile(tmp_path / "new.battlemat"))
    (battle,) = game.campaign.battles.values()
    level = battle.levels["ground"]
    assert (level.background.corner, level.background.metres) == ((0, 0), (15, 6))
    assert [wall.points for wall in level.walls.values() if wall.is_door] == [((7.5, 1.5), (7.5, 3))]
    crypt.write_text(crypt.read_text()[:300])
    assert main(["import", str(tmp_path / "none.battlemat"), str(crypt)]) == 1
    assert "damaged" in capsys.readouterr().err
    assert not (tmp_path / "none.battlemat").exists()


@pytest.mark.parametrize(
    ("size", "cell", "offset"), [((4200, 500), (69.5, 69.5), (23, 17)), ((1400, 1000), (70, 72), (0, 0))]
)
def test_a_printed_grid_is_found_and_put_on_the_boards(gm, table, tmp_path, size, cell, offset):
    gm.drop(gridded(tmp_path / "map.png", size, cell, offset), (1.0, 1.0))
    picture = table.known.background
    assert "Found a printed grid" in gm.window.desk.toolbox.align.note.text()
    for axis in (0, 1):
        last = (size[axis] - offset[axis]) // cell[axis]
        pixel = (last - picture.corner[axis]) / picture.metres[axis] * size[axis]
        assert pixel == pytest.approx(offset[axis] + last * cell[axis], abs=1)


def test_with_no_grid_to_find_it_says_so_and_takes_cells_typed_for_each_axis(gm, table, tmp_path):
    Image.new("RGB", (600, 400), "grey").save(tmp_path / "plain.png")
    table.board("hex")
    gm.drop(tmp_path / "plain.png", (1.0, 1.0))
    panel = gm.window.desk.toolbox.align
    assert "No printed grid was found for sure" in panel.note.text()
    gm.click(panel.cells[0])
    gm.type("12\n")
    assert table.known.background.metres == pytest.approx((12, 8))
    gm.type("\t10\t5\n")
    assert table.known.background.metres == pytest.approx((12, 8.660254))
    assert table.known.background.corner == pytest.approx((-0.1, 0))
    gm.click(panel.covered)
    assert table.known.fog_kind == "hand"


def test_a_size_in_the_name_is_a_hint(gm, table, tmp_path):
    Image.new("RGB", (600, 400), "grey").save(tmp_path / "Cave 15x10.png")
    gm.drop(tmp_path / "Cave 15x10.png", (1.0, 1.0))
    assert table.known.background.metres == (15, 10)
    assert "Going by the file's name" in gm.window.desk.toolbox.align.note.text()


def test_a_very_large_picture_shows_at_its_scale_in_the_window_and_the_snapshot(gm, table, tmp_path, wording):
    image = Image.new("1", (9046, 12050), 1)
    image.paste(0, (4523, 6025, 9046, 12050))
    image.save(tmp_path / "huge.png")
    gm.drop(tmp_path / "huge.png", (1.0, 1.0))
    gm.keys("Esc")
    (width, height), window = table.known.background.metres, pixels(gm.stage)
    assert (table.known.background.pixels, width / height) == ((9046, 12050), pytest.approx(9046 / 12050))
    greys = [
        window.pixelColor(gm.stage.to_view((width * share, height * share))).red() for share in (0.49, 0.51)
    ]
    assert greys == [255, 0]
    shot = render_snapshot(table.players.knowledge, gm.stage.battle_scene.pictures, wording)
    assert [shot.pixelColor(round(shot.width() * share), 2000).red() for share in (0.49, 0.51)] == [255, 0]


def test_long_reading_shows_progress_leaves_the_window_alive_and_can_be_cancelled(
    gm, table, crypt, monkeypatch, qtbot
):
    slow_disk, read_file = threading.Event(), map_reading.read_file
    monkeypatch.setattr(map_reading, "read_file", lambda *given: slow_disk.wait(30) and read_file(*given))
    gm.click(gm.window.rail.buttons["picture"])
    gm.type(f"{crypt}\n")
    qtbot.waitUntil(gm.window.desk.map_import.jobs.isVisible)
    gm.click(gm.window.top.boards["hex"])
    gm.press_button("Cancel")
    slow_disk.set()
    qtbot.waitUntil(lambda: threading.active_count() == 1)
    QApplication.processEvents()
    assert (table.known.board_kind, table.known.background) == ("hex", None)


class TestTools:
    @pytest.fixture(autouse=True)
    def room(self, gm, table):
        table.board("square")
        gm.keys("W")
        gm.click(gm.window.desk.toolbox.bar.buttons["Rectangle"])
        gm.drag((0.1, 0.9), (6.2, 6.1))

    def choose(self, gm, *names):
        box = gm.window.desk.toolbox
        for name in names:
            gm.click(box.bar.buttons[name])

    def walls(self, table, kind="wall"):
        return [wall for wall in table.known.walls.values() if wall.kind == kind]

    def test_a_door_is_set_into_a_wall_opened_by_a_click_and_made_secret(self, gm, table):
        self.choose(gm, "Door")
        gm.click((6.0, 3.1))
        gm.click((6.1, 3.9))
        gm.keys("V")
        gm.click((6.0, 3.5))
        assert not table.field.walls.hide((5, 3.5), (7, 3.5))
        assert table.field.walls.hide((5, 2.9), (7, 2.9))
        gm.click((6.0, 3.5), RIGHT)
        gm.choose("Secret door")
        assert table.field.walls.view((3, 3)).area == pytest.approx(30)

    def test_a_chain_is_drawn_edited_retyped_and_removed(self, gm, table):
        self.choose(gm, "Chain", "Low wall")
        for at in ((8.0, 1.0), (10.0, 1.0), (10.0, 4.0)):
            gm.click(at)
        gm.keys("Esc")
        self.choose(gm, "Move corners")
        gm.drag((10.0, 1.0), (11.0, 2.0))
        gm.drag((10.5, 3.0), (13.0, 4.0))
        gm.double_click((8.0, 1.0))
        assert self.walls(table, "low")[0].points == ((11, 2), (13, 4), (10, 4))
        self.choose(gm, "Change the kind", "Window")
        gm.click((12.0, 4.0))
        assert len(self.walls(table, "window")) == 1
        self.choose(gm, "Remove")
        gm.click((12.0, 4.0))
        assert [wall.points for wall in self.walls(table, "low")] == [((11, 2), (13, 4))]
        assert self.walls(table, "window") == []

    def test_painted_ground_is_whole_cells_and_slows_a_drag(self, gm, table):
        table.add("ann", (0.5, 1.5))
        gm.keys("Shift+W")
        gm.drag((2.4, 1.2), (2.6, 5.8))
        gm.keys("V")
        gm.hold("ann", (4.5, 1.5))
        assert gm.readings() == ["5 m"]
        gm.release((4.5, 1.5))

    def test_fog_is_lifted_by_room_and_polygon_and_laid_by_brush(self, gm, table):
        gm.keys("C")
        gm.click((3.0, 3.0))
        gm.press_button("Cover it, to reveal by hand")
        self.choose(gm, "Whole room")
        gm.click((3.0, 3.0))
        self.choose(gm, "Polygon")
        for at in ((8.0, 1.0), (12.0, 1.0)):
            gm.click(at)
        gm.double_click((12.0, 5.0))
        self.choose(gm, "Brush", "Cover")
        gm.drag((1.0, 5.0), (3.0, 5.0))
        places = ((0.1, 1.1), (11, 2), (9, 4), (2, 5), (7, 3))
        assert [table.known.fog.knows(at) for at in places] == [True, True, False, False, False]

    def test_a_template_hurts_all_inside_as_one_step(self, gm, table):
        for id, at in {"a": (4.5, 3.5), "b": (5.5, 4.5), "outside": (6.5, 3.5)}.items():
            table.add(id, at)
        gm.keys("Q")
        gm.hold((5.5, 3.5), (5.5, 1.5))
        assert gm.readings() == ["2 m · 2 inside"]
        gm.release((5.5, 1.5))
        gm.press_button("Damage…")
        gm.type("3\n")
        assert [table[id].health for id in ("a", "b", "outside")] == [6, 6, 9]
        gm.keys("Ctrl+Z")
        assert {each.health for each in table.known.figures.values()} == {9}

    def test_the_gm_sees_why_there_is_cover_and_throws_a_grenade_at_the_ground(self, gm, table):
        table.do("add_wall", points=[(3, 1), (3, 4)], kind="low")
        grenade = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 1.5}
        table.add(
            "ann", (0.5, 1.5), side="party", weapons=[{"name": "bow", "attack": "shoot", "range": 9}, grenade]
        )
        table.add("bob", (5.5, 1.5))
        table.fight("ann", "bob")
        gm.keys("A")
        gm.click("bob")
        assert "Cover: low wall" in gm.buttons(gm.window.side.attack)
        gm.click((4.5, 2.5))
        assert (gm.readings(), gm.window.side.attack.caught.text()) == (
            ["1 in the blast"],
            "In the blast: bob",
        )
        gm.keys("Return")
        assert table["bob"].penalties == 1

    def test_a_note_for_the_gm_alone_never_shows(self, gm, projector, table):
        players = projector()
        screen = pixels(players.window)
        gm.keys("T")
        self.choose(gm, "For the GM alone")
        gm.click((9.0, 8.0))
        gm.type("pit\n")
        assert (len(table.known.drawings), pixels(players.window)) == (1, screen)
        gm.keys("V")
        gm.click((9.3, 8.0))
        gm.keys("H")
        assert pixels(players.window) != screen


def test_the_players_view_gives_way_to_a_tool_and_does_not_hide_a_question(gm, table):
    desk = gm.window.desk
    gm.keys("Shift+V", "C")
    assert desk.players_view.stage is None
    assert desk.toolbox.bar.isAncestorOf(gm.stage.childAt(desk.toolbox.bar.geometry().center()))
    table.add("ann", (0, 0), side="party")
    table.do("set_own_dice", sides=["party"])
    gm.keys("Escape", "F", "Shift+V")
    assert desk.players_view.stage is not None
    assert desk.prompt.isAncestorOf(gm.stage.childAt(desk.prompt.geometry().center()))
    gm.keys("Ctrl+L", "Escape")
    assert desk.players_view.stage is None
