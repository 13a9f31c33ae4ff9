"""PDF pages, GIF and AVIF, Foundry scenes and watabou dungeons, whole and damaged."""

import copy
import json
import math
import struct
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from battlemat_core.importers import foundry, watabou
from battlemat_core.importers.map_files import MapFile, map_files
from battlemat_core.importers.maps import read_map
from battlemat_core.importers.pdf import draw_page
from battlemat_core.importers.pictures import read_picture
from battlemat_core.refusal import Refusal
from support.map_files import as_file, dungeon, file_of, ground, pdf, scene

SHARED = Path(__file__).parents[4] / "shared" / "maps" / "watabou"


def case_of(read, *given, **named):
    with pytest.raises(Refusal) as caught:
        read(*given, **named)
    return caught.value.case


def command_of(document, cell=1):
    return read_map(as_file(document), "map", cell).command


def test_a_gif_gives_its_first_frame_and_an_avif_its_picture():
    red, blue = (Image.new("RGB", (40, 30), colour) for colour in ("red", "blue"))
    for data in (file_of(red, "GIF", save_all=True, append_images=[blue]), file_of(red, "AVIF")):
        assert read_picture(data).working.getpixel((5, 5)) == pytest.approx((255, 0, 0, 255), abs=3)


def test_a_gif_whose_frame_claims_to_be_huge_is_refused():
    data = file_of(Image.new("RGB", (40, 30), "red"), "GIF", disposal=2)
    data = data.replace(struct.pack("<4H", 0, 0, 40, 30), struct.pack("<4H", 0, 0, 60_000, 60_000))
    assert case_of(read_picture, data) == "huge_picture"


def test_a_page_of_a_pdf_is_kept_as_a_picture():
    data = pdf("red", "blue")
    first, second = read_map(data, "book"), read_map(data, "book", page=2)
    assert (first.left_out, second.left_out) == ({"pages": 1}, {})
    assert read_picture(second.data).working.getpixel((9, 9)) == pytest.approx((0, 0, 255, 255), abs=3)
    assert second.command.background.pixels == (2000, 500)


def test_a_pdf_is_refused_for_a_missing_or_giant_page_or_a_password():
    assert case_of(read_map, pdf("red"), "book", page=2) == "no_page"
    assert case_of(read_map, pdf("red", resolution=0.5), "book") == "huge_page"
    assert case_of(read_map, as_file(scene()), "book", page=1) == "no_pages"
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O(%b)/U(%b)>>/Root" % (b"o" * 32, b"u" * 32)
    assert case_of(read_map, pdf("red").replace(b"/Root", lock), "book") == "locked_pdf"


def test_a_scene_has_its_walls_doors_and_lights_without_its_padding():
    command = command_of(scene(), cell=1.5)
    assert [(each.kind, each.open, each.locked) for each in command.walls] == [
        ("wall", False, False), ("door", True, False), ("door", False, True), ("secret", False, False),
        ("window", False, False),
    ]  # fmt: skip
    assert command.walls[0].points == ((0, 0), (15, 0))
    (light,) = command.lights
    assert (light.at, light.bright, light.dim, light.colour) == ((7.5, 4.5), 3, 6, "#ff0000")


def test_a_newer_scene_is_read_with_its_shift_and_its_darkness():
    newer = scene(
        grid={"type": 0, "size": 100, "distance": 2},
        background={"src": "elsewhere.png", "offsetX": 20, "offsetY": -10},
        environment={"darknessLevel": 0.5, "globalLight": {"enabled": True}},
        lights=[{"x": 800, "y": 500, "config": {"dim": 6, "negative": dark}} for dark in (False, True)],
    )
    read = read_map(as_file(newer), "inn", scene_picture=file_of(ground((50, 30))))
    command = read.command
    assert (command.background.corner, command.background.metres) == ((-0.2, 0.1), (10, 6))
    assert (command.board, command.light, read.left_out) == ("scale", "dim", {"lights": 1})
    assert [each.dim for each in command.lights] == [3]
    assert command_of(scene(globalLight=False)).light == "dark"


@pytest.mark.parametrize(("type", "board"), [(2, "hex"), (3, "hex"), (4, "hex-flat"), (5, "hex-flat")])
def test_a_scene_on_hexes_has_the_middle_of_its_first_hex_on_ours(type, board):
    x, y = (type % 2 * 50, 100 / math.sqrt(3))[:: 1 if board == "hex" else -1]
    command = command_of(
        scene(grid={"type": type, "size": 100}, padding=0, lights=[{"x": x, "y": y, "dim": 5}])
    )
    assert (command.board, command.lights[0].at) == (board, (0, 0))


def test_terrain_walls_round_something_are_an_object_even_if_they_do_not_quite_meet():
    lines = [(400, 300, 500, 300), (501, 300, 500, 400), (500, 400, 400, 401), (400, 400, 400, 301)]
    walls = [{"c": each, "move": 20, "sight": 10} for each in (*lines, (700, 300, 900, 300))]
    made = command_of(scene(walls=walls)).walls
    assert sorted((each.kind, each.is_object, each.is_closed) for each in made) == [
        ("low", False, False),
        ("wall", True, True),
    ]


def test_a_scene_takes_the_picture_of_its_name_and_never_the_one_that_it_names(tmp_path):
    inn, cellar, picture, other = (
        tmp_path / n for n in ("inn.json", "cellar.json", "inn.JPG", "elsewhere.png")
    )
    for path in (inn, cellar):
        path.write_bytes(as_file(scene(img=str(other))))
    for path in (picture, other):
        path.write_bytes(file_of(ground((50, 30))))
    assert map_files([inn]) == [MapFile(inn, picture)]
    assert map_files([picture, inn, cellar]) == [MapFile(inn, picture), MapFile(cellar)]
    assert map_files([other, cellar]) == [MapFile(cellar, other)]
    assert map_files([cellar])[0].read().command.background is None


def walk_through(table, document):
    """With every door open, from the entrance to the middle of each room."""
    table.game.submit(command_of(document))
    for id, wall in table.known.walls.items():
        if wall.is_door:
            table.do("set_door", id=id, open=True)
    left, top = (min(each[axis] for each in document["rects"]) - watabou.MARGIN for axis in "xy")
    start, *rooms = sorted(document["rects"], key=lambda each: each["w"] * each["h"])
    table.add("hero", (start["x"] - left + 0.5, start["y"] - top + 0.5))
    for room in (each for each in rooms if each["w"] * each["h"] > 1):
        to = room["x"] + room["w"] // 2 - left + 0.5, room["y"] + room["h"] // 2 - top + 0.5
        table.do("move", id="hero", to=to)
        assert table["hero"].at == to


def test_a_dungeon_is_built_and_bars_open_only_where_they_are_the_only_way(table):
    walk_through(table, dungeon())
    known = table.known
    kinds = sorted(each.kind for each in known.walls.values() if each.kind != "wall")
    assert kinds == ["door", "door", "door", "secret", "window"]
    assert (known.base, known.frame, known.file_name) == ("rock", (0, 0, 20, 15), "Tomb of the Traitor")
    assert {each.prop or each.kind for each in known.objects.values()} == {"pin", "pillar", "steps"}
    assert {each.surface for each in known.surfaces.values()} == {"stone", "shallows"}
    assert not any(word in repr(table.players.knowledge) for word in ("Traitor", "duke", "A key"))


@pytest.mark.skipif(not SHARED.is_dir(), reason="other people's files")
@pytest.mark.parametrize("name", ["halls_of_pain", "ragerock_fortress"])
def test_every_room_of_a_real_dungeon_can_be_reached(table, name):
    walk_through(table, json.loads((SHARED / f"{name}.json").read_text()))


def test_too_much_is_refused():
    assert case_of(command_of, scene(walls=[{}] * (foundry.MAX_WALLS + 1))) == "huge_scene"
    assert (
        case_of(command_of, dungeon() | {"rects": [{"x": 0, "y": 0, "w": 9999, "h": 9999}]}) == "huge_dungeon"
    )
    assert case_of(command_of, dungeon() | {"rects": [{}] * 401}) == "huge_dungeon"
    assert case_of(read_map, as_file(scene())[:-30], "inn") == "broken_map"


@pytest.mark.parametrize(
    ("name", "case"),
    [("a.MP4", "video"), ("a.zip", "archive"), ("a.dungeondraft_map", "vtt_project"), ("a.psd", "project")],
)
def test_a_video_or_a_project_is_refused_by_its_name_alone(tmp_path, name, case):
    assert case_of(MapFile(tmp_path / name).read) == case


@pytest.mark.parametrize("kind", ["GIF", "AVIF", "PDF", "scene", "dungeon"])
def test_damaged_bytes_are_read_or_refused(kind):
    documents, random = {"scene": scene(), "dungeon": dungeon()}, Random(1)
    whole = as_file(documents[kind]) if kind in documents else file_of(ground((40, 30)), kind)
    for _ in range(60):
        data = bytearray(whole[: random.choice((len(whole), random.randrange(1, len(whole))))])
        for _ in range(random.randrange(4)):
            data[random.randrange(len(data))] = random.randrange(256)
        with suppress(Refusal):
            draw_page(bytes(data), 1, 50) if kind == "PDF" else read_map(bytes(data), "map")


@pytest.mark.parametrize("whole", [scene(), scene(grid={"type": 4, "size": 100}), dungeon()])
def test_wrong_values_are_played_or_refused(table, whole):
    random = Random(2)
    for _ in range(30):
        holder = document = copy.deepcopy(whole)
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or random.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = random.choice(
            [None, True, "\ud800", [], [1], {}, -1, 0, 1e-300, 0.5, 9e6, 1e99, math.nan]
        )
        with suppress(Refusal):
            table.game.submit(command_of(document))
            table.game.undo()


@pytest.mark.parametrize(
    ("file", "name"), [("Inn-_01", "Inn 01"), ("Half-moon_-_level_-1", "Half-moon - level -1")]
)
def test_a_map_is_named_after_its_file(file, name):
    assert read_map(pdf("red"), file).command.file_name == name
