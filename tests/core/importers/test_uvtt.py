"""Universal VTT files, as each exporter writes them and as accidents leave them."""

import base64
import io
import json
import math
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from battlemat_core.commands.objects import AddLight
from battlemat_core.importers.maps import read_map
from battlemat_core.importers.uvtt import Outline, read_uvtt
from battlemat_core.importers.uvtt_lights import MAX_LIGHTS
from battlemat_core.refusal import Refusal

MAPS = Path(__file__).parents[4] / "shared" / "maps"


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def portal(*points, closed=True):
    return {"position": {"x": 1, "y": 0.1}, "bounds": line(*points), "rotation": 1.57, "closed": closed}


def png(size=(100, 80)):
    file = io.BytesIO()
    Image.new("L", size).save(file, "PNG")
    return file.getvalue()


PICTURE = base64.b64encode(png()).decode()


def vtt(origin=(0, 0), size=(10, 8), **keys):
    resolution = {"map_origin": line(origin)[0], "map_size": line(size)[0], "pixels_per_grid": 10}
    return {"format": 0.3, "resolution": resolution, "line_of_sight": [], "image": PICTURE} | keys


def furnished():
    return vtt(
        origin=(2, 1),
        line_of_sight=[line((3, 2), (9, 2), (9, 6))],
        objects_line_of_sight=[line((4, 4), (5, 4), (5, 5), (4, 4.005))],
        portals=[portal((4, 2), (5, 2))],
        lights=[{"range": 3}],
    )


def read(document):
    return read_uvtt(json.dumps(document).encode())


def refusal(data):
    with pytest.raises(Refusal) as caught:
        read_uvtt(data if isinstance(data, bytes) else json.dumps(data).encode())
    return caught.value.case, caught.value.facts


def test_everything_lands_relative_to_the_picture():
    found = read(furnished())
    assert (found.cells, found.picture, found.left_out) == ((10, 8), png(), {"lights": 1})
    assert found.outlines == (
        Outline("wall", ((1, 1), (2, 1))),
        Outline("wall", ((3, 1), (7, 1), (7, 5))),
        Outline("object", ((2, 3), (3, 3), (3, 4), (2, 3))),
        Outline("door", ((2, 1), (3, 1))),
    )


def test_a_crop_keeps_what_crosses_the_picture_or_runs_along_its_edge():
    walls = [line((0, 24), (64, 24)), line((40, 40), (41, 40)), line((19.75, 20), (19.75, 28))]
    found = read(vtt(origin=(20, 20), line_of_sight=walls, portals=[portal((50, 50), (51, 50))]))
    assert [outline.points for outline in found.outlines] == [((-1, 4), (11, 4)), ((-0.25, 0), (-0.25, 8))]
    assert found.left_out == {"outlines": 2}


def test_a_wall_that_leaves_and_comes_back_is_not_joined_up():
    found = read(vtt(line_of_sight=[line((1, 1), (1, 17), (5, 17), (5, 1))]))
    assert [outline.points for outline in found.outlines] == [((1, 1), (1, 9)), ((5, 9), (5, 1))]


@pytest.mark.parametrize(
    ("closed", "width", "kind"),
    [
        (True, 0.78, "door"),
        (True, 3, "door"),
        (False, 0.78, "window"),
        (None, 1.2, "window"),
        (False, 1.21, "opening"),
    ],
)
def test_a_portal_that_is_not_closed_is_a_window_or_an_opening(closed, width, kind):
    ends = (2.1, 1), (2.1 + width, 1)
    found = read(vtt(line_of_sight=[line((0, 1), (9, 1))], portals=[portal(*ends, closed=closed)]))
    assert found.outlines == (
        Outline("wall", ((0, 1), ends[0])),
        Outline("wall", (ends[1], (9, 1))),
        Outline(kind, ends),
    )


def test_only_a_wall_along_a_door_is_cut():
    walls = [line((2, 1), (2, 5)), line((0, 3), (1.5, 3)), line((0, 3.2), (5, 3.2)), line((5, 3), (0, 3))]
    found = read(vtt(line_of_sight=walls, portals=[portal((1.5, 3), (2.5, 3))]))
    assert [outline.points for outline in found.outlines if outline.kind == "wall"] == [
        ((2, 1), (2, 5)),
        ((0, 3), (1.5, 3)),
        ((0, 3.2), (5, 3.2)),
        ((5, 3), (2.5, 3)),
        ((1.5, 3), (0, 3)),
    ]


def ring_of_portals(height, closed=True):
    corners = [(3, 1), (4, 1), (4, 1 + height), (3, 1 + height)]
    return [portal(corners[side - 1], corners[side], closed=closed) for side in range(4)]


def test_arkenforge_has_walls_among_objects_and_four_portals_to_a_door():
    walls = [line((0, 1), (3, 1), (3, 0))]
    found = read(vtt(software="Arkenforge", objects_line_of_sight=walls, portals=ring_of_portals(0.25)))
    assert found.outlines == (
        Outline("wall", ((0, 1), (3, 1), (3, 0))),
        Outline("door", ((3, 1.125), (4, 1.125))),
        Outline("wall", ((3, 1.25), (3, 1))),
        Outline("wall", ((4, 1), (4, 1.25))),
    )


def test_an_outlined_door_that_stands_open_is_no_window():
    door = read(vtt(portals=ring_of_portals(0.25, closed=False))).outlines[0]
    assert (door.kind, door.open) == ("door", True)


def test_four_doors_around_a_closet_stay_four():
    assert [outline.kind for outline in read(vtt(portals=ring_of_portals(1))).outlines] == ["door"] * 4


def test_unusable_entries_are_counted_and_never_bridged():
    holed = [*line((1, 1)), {"x": "2", "y": 2}, *line((3, 3))]
    walls = [[], line((1, 1)), line((1, 1), (1, 1)), holed, 7, line((1, 1), (1, 1), (2, 1))]
    found = read(vtt(line_of_sight=walls, portals=[{}, None]))
    assert (found.outlines, found.left_out) == ((Outline("wall", ((1, 1), (2, 1))),), {"outlines": 7})


def test_little_more_than_a_size_is_needed():
    found = read({"resolution": {"map_size": {"x": 72.857, "y": 33.0}}, "portals": None})
    assert found[:4] == ((72.857, 33), None, (), {"picture": 1})


def test_a_lost_origin_is_not_taken_for_zero_when_walls_lie_elsewhere():
    document = vtt(line_of_sight=[line((21, 21), (25, 21))])
    del document["resolution"]["map_origin"]
    assert refusal(document) == ("damaged_map", {"problem": "resolution.map_origin"})


def test_a_scaled_picture_is_stretched_but_a_wrong_size_is_corrected():
    assert read(vtt(size=(20, 16))).cells == (20, 16)
    assert read(vtt(size=(10.857, 8))).cells == (10, 8)


@pytest.mark.parametrize("path", ["map.png", "../maps/крипта 1.webp", "C:\\maps\\a", "/maps/a", "file:///a"])
def test_a_path_is_never_followed(path):
    found = read(vtt(image=path))
    assert (found.picture, found.left_out) == (None, {"picture_path": 1})


@pytest.mark.parametrize(
    "image", [f"data:image/png;base64,{PICTURE}", f"{PICTURE[:76]}\r\n{PICTURE[76:]}", PICTURE.rstrip("=")]
)
def test_base64_in_other_dress(image):
    assert read(vtt(image=image)).picture == png()


def test_a_jpeg_begins_with_a_slash_and_is_no_path():
    assert read(vtt(image="/9j/4AAQ")).picture.startswith(b"\xff\xd8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_text_saved_on_windows(encoding):
    text = json.dumps(furnished(), indent=1).replace("\n", "\r\n")
    assert read_uvtt(text.encode(encoding)) == read(furnished())


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"hello",
        png(),
        b"[]",
        b'{"resolution": "4K"}',
        b'{"name": "a',
        pytest.param(b"[" * 10**5, id="deep"),
    ],
)
def test_other_files_are_no_map(data):
    assert refusal(data) == ("not_a_map", {})


@pytest.mark.parametrize(
    ("document", "problem"),
    [
        (vtt(resolution=None), "resolution"),
        (vtt(size=(0, 8)), "resolution.map_size"),
        (vtt(size=(True, 8)), "resolution.map_size"),
        (vtt(origin=("2", 1)), "resolution.map_origin"),
        (vtt(line_of_sight={}), "line_of_sight"),
        (vtt(line_of_sight=[line((0, 0), (10_001, 0))]), "line_of_sight"),
        (vtt(objects_line_of_sight=[line((0, 0), (10**400, 0))]), "objects_line_of_sight"),
        (vtt(portals=[portal((0, 0), (math.nan, 0))]), "portals"),
        (vtt(image="iVBOR*w0K"), "image"),
        (vtt(image=5), "image"),
    ],
)
def test_damage_is_named(document, problem):
    assert refusal(document) == ("damaged_map", {"problem": problem})


def test_a_file_cut_short_is_damaged():
    data = b"\xef\xbb\xbf" + json.dumps(furnished()).encode()
    assert {refusal(data[:length])[0] for length in range(20, len(data))} == {"broken_map"}


def test_too_many_walls():
    zigzag = line(*((step % 2, 0) for step in range(100_002)))
    assert refusal(vtt(line_of_sight=[zigzag])) == ("walls", {"limit": 100_000})


def slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


JUNK = st.floats() | st.floats(-3, 12) | st.text(max_size=5) | st.builds(list) | st.builds(dict)
JUNK |= st.sampled_from([None, True, 0, 5e-324, 10**400, math.nan, "DEEP", "DELETE", "DELETE"])


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 999), JUNK), min_size=1, max_size=4), st.integers(0, 4000))
def test_any_damage_gives_a_sound_map_or_a_refusal(changes, length):
    document = furnished()
    document["portals"] += ring_of_portals(0.25)
    for place, junk in changes:
        places = list(slots(document))
        holder, key = places[place % len(places)]
        holder[key] = junk
        if junk == "DELETE":
            del holder[key]
    data = json.dumps(document).encode().replace(b'"DEEP"', b"[" * 5000 + b"]" * 5000)
    for damaged in (data, data[:length]):
        try:
            found = read_uvtt(damaged)
        except Refusal as refused:
            assert refused.case in ("not_a_map", "damaged_map", "broken_map")
            continue
        width, height = found.cells
        for outline in found.outlines:
            assert len(outline.points) >= 2
            assert all(-1.1 < x < width + 1.1 and -1.1 < y < height + 1.1 for x, y in outline.points)


@pytest.mark.skipif(not MAPS.is_dir(), reason="the real maps are not in the repository")
@pytest.mark.parametrize(
    ("name", "cells", "segments"),
    [
        ("dd03-tomb-webp", (48, 27), {"wall": 168, "door": 5}),
        ("dd03-red-tower-cropped", (10, 12), {"wall": 89, "door": 4}),
        ("dd02-headmaster", (10, 10), {"wall": 14, "door": 6}),
        ("dd03-sample-cropped-window-object", (10, 10), {"wall": 7, "object": 59, "door": 1, "window": 1}),
        ("da02-rooms-no-image", (21, 14), {"wall": 37, "door": 6, "window": 13}),
        ("dd03-campsite-no-walls", (10, 10), {}),
    ],
)
def test_real_files(name, cells, segments):
    found = read_uvtt((MAPS / f"{name}.dd2vtt").read_bytes())
    assert found.cells == cells
    assert Counter(outline.kind for outline in found.outlines for _ in outline.points[1:]) == segments
    assert (found.picture is None) == ("no-image" in name)


def lamp(x=4, y=3, **keys):
    return {"position": {"x": x, "y": y}, "range": 4, "color": "ffFFAD58"} | keys


@pytest.mark.parametrize(("ambient", "light"), [("ffffffff", None), ("ff101830", "dark"), (7, None)])
def test_lights_come_with_the_map_and_stretch_with_it(table, ambient, light):
    environment = {"baked_lighting": True, "ambient_light": ambient}
    document = vtt(origin=(2, 1), lights=[lamp()], environment=environment, image=None)
    command = read_map(json.dumps(document).encode(), "crypt", cell=2).command
    assert (command.lights, command.light) == ((AddLight((4, 4), 4, 8, "#ffad58", True),), light)
    table.game.submit(replace(command, new_battle=False))
    table.do("stretch", scale=(2, 2))
    assert [(each.at, each.light.bright, each.light.dim) for each in table.known.objects.values()] == [
        ((8, 8), 8, 16)
    ]


def test_faulty_lights_and_too_many_are_counted_as_left_out():
    faulty = [None, lamp(range=-1), lamp(range="far"), lamp(range=math.inf), lamp(x=math.nan), lamp(x=90)]
    found = read(vtt(lights=faulty, environment={"ambient_light": "ff000000"}))
    assert (found.lighting.lights, found.lighting.is_dark, found.left_out) == ((), False, {"lights": 6})
    assert read(vtt(lights=[lamp(color=[])] * (MAX_LIGHTS + 3))).left_out == {"lights": 3}
    assert read(vtt(lights="many")).left_out == {"lights": 1}
