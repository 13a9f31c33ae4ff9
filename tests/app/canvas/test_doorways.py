from PIL import Image
from PySide6.QtWidgets import QApplication

from battlemat.canvas.view import Camera
from battlemat_core.commands.map import SetMap
from battlemat_core.model.drawing import Background
from battlemat_core.model.terrain import Wall


def test_an_open_door_shows_floor_where_the_picture_has_it_shut(gm, table, tmp_path):
    picture = Image.new("RGB", (400, 400), "blue")
    picture.paste("lime", (200, 0, 400, 400))
    picture.paste("red", (185, 100, 215, 200))
    picture.save(path := tmp_path / "map.png")
    background = Background(table.game.file.keep_picture(path.read_bytes()), (400, 400), (0, 0), (4, 4))
    table.game.submit(SetMap(background, (Wall(((2, 1), (2, 2)), "door"),)))
    gm.stage.battle_scene.pictures.get(background, wait=True)
    gm.stage.look(Camera((2, 2), 120))
    gm.stage.grab()
    table.do("set_door", id=next(iter(table.known.walls)), open=True)
    while gm.stage.battle_scene.is_gliding:
        QApplication.processEvents()
    seen = gm.stage.grab().toImage()
    colours = [seen.pixelColor(gm.stage.to_view((x, 1.6))).name() for x in (1.9, 2.1)]
    assert colours == ["#0000ff", "#00ff00"]
