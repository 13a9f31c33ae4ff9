"""Reading a scene of Foundry VTT, versions 9 to 13. The picture that it names is never looked for."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

import shapely

from battlemat_core.boards import BoardKind
from battlemat_core.boards.hexes import ROW
from battlemat_core.commands.gaps import GAP
from battlemat_core.commands.objects import AddLight
from battlemat_core.geometry import Point
from battlemat_core.importers.documents import Document, damaged, entries, number, part
from battlemat_core.importers.uvtt_lights import MAX_LIGHTS
from battlemat_core.model.light import FIRELIGHT, MAX_RADIUS, Brightness
from battlemat_core.model.terrain import Wall
from battlemat_core.refusal import Refusal

MAX_WALLS = 20_000
MOST_CELLS = 1000  # along a side
# By the type of grid. Those of 3 and 5 begin with a whole hex, and those of 2 and 4 with a half.
BOARDS: dict[float, BoardKind] = {0: "scale", 1: "square", 2: "hex", 3: "hex", 4: "hex-flat", 5: "hex-flat"}
# The smaller numbers are those of older versions.
STOPS_SIGHT, TERRAIN = (1, 20), (2, 10)
NIGHT, DUSK = 0.75, 0.35


class Scene(NamedTuple):
    board: BoardKind
    corner: Point  # of the picture
    metres: Point
    walls: tuple[Wall, ...]
    lights: tuple[AddLight, ...]
    light: Brightness
    left_out: dict[str, int]


class Layout(NamedTuple):
    """Of the scene's canvas, in its pixels."""

    board: BoardKind
    scale: float  # pixels to a metre
    origin: Point  # of our board
    corner: Point  # of the picture
    size: Point

    def placed(self, x: float, y: float) -> Point:
        return round((x - self.origin[0]) / self.scale, 6), round((y - self.origin[1]) / self.scale, 6)

    def is_near(self, x: float, y: float) -> bool:
        """No padding is wider than the picture."""
        return all(
            start - 2 * side <= at <= start + 3 * side
            for at, start, side in zip((x, y), self.corner, self.size, strict=True)
        )


def is_scene(document: Document) -> bool:
    return "grid" in document and ("walls" in document or {"width", "height", "padding"} <= document.keys())


def read_scene(document: Document, cell: float) -> Scene:
    layout, left_out = _layout(document, cell), Counter[str]()
    units = number(part(document, "grid"), "distance", number(document, "gridDistance", 5))
    if units <= 0:
        raise damaged("gridDistance")
    written = entries(document, "lights")
    read = (_light(entry, layout, cell / units) for entry in written)
    lights = tuple(filter(None, read))[:MAX_LIGHTS]
    left_out["lights"] = len(written) - len(lights)
    walls = tuple(_walls(document, layout, left_out))
    metres = layout.size[0] / layout.scale, layout.size[1] / layout.scale
    corner = layout.placed(*layout.corner)
    return Scene(layout.board, corner, metres, walls, lights, _brightness(document), dict(+left_out))


def _layout(document: Document, cell: float) -> Layout:
    grid, background = part(document, "grid"), part(document, "background")
    step = number(grid, "size") if grid else number(document, "grid")
    kind = number(grid, "type", number(document, "gridType", 1))
    if step < 10 or kind not in BOARDS:
        raise damaged("grid")
    size, padding = (number(document, "width"), number(document, "height")), number(document, "padding", 0.25)
    if not (step <= min(size) and max(size) <= MOST_CELLS * step):
        raise damaged("width, height")
    if not 0 <= padding <= 1:
        raise damaged("padding")
    if kind < 2:
        left, top = (math.ceil(padding * side * (1 / step)) * step for side in size)
        origin = left, top
    else:
        # Until version 10, a hex was measured from corner to corner.
        if not grid or part(part(document, "flags"), "core").get("legacyHex") is True:
            step *= ROW
        order = -1 if BOARDS[kind] == "hex-flat" else 1
        edge, centre = _hex_padding(size[::order], padding, step, kind in (3, 5))
        (left, top), origin = edge[::order], (centre[::order][0], centre[::order][1])
    x, y = (number(background, f"offset{axis}", number(document, f"shift{axis}", 0)) for axis in "XY")
    if abs(x) > size[0] or abs(y) > size[1]:
        raise damaged("shift")
    return Layout(BOARDS[kind], step / cell, origin, (left - x, top - y), size)


def _hex_padding(size: tuple[float, ...], padding: float, step: float, is_even: bool) -> tuple[Point, Point]:
    """Of pointed hexes: where the padding ends, and the middle of a hex in the row that begins there."""
    columns, rows = math.ceil(padding * size[0] / step), math.ceil(padding * size[1] / (step * ROW))
    left, top = (columns + rows % 2 / 2) * step, rows * step * ROW
    return (left, top), (left + is_even * step / 2, top + step / ROW / 2)


def _walls(document: Document, layout: Layout, left_out: Counter[str]) -> Iterator[Wall]:
    written, terrain = entries(document, "walls"), []
    if len(written) > MAX_WALLS:
        raise Refusal("bad_file", "huge_scene", limit=MAX_WALLS)
    for entry in written:
        match entry.get("c"):
            case [float(x), float(y), float(to_x), float(to_y)]:
                points = layout.placed(x, y), layout.placed(to_x, to_y)
            case _:
                raise damaged("walls")
        if points[0] == points[1] or not (layout.is_near(x, y) and layout.is_near(to_x, to_y)):
            left_out["outlines"] += 1
            continue
        stops_feet, sight = number(entry, "move", 1) > 0, number(entry, "sight", number(entry, "sense", 1))
        door, state = number(entry, "door", 0), number(entry, "ds", 0)
        if door:
            yield Wall(points, "secret" if door == 2 else "door", open=state == 1, locked=state == 2)
        elif sight in STOPS_SIGHT:
            # What only stops sight is a curtain or an illusion: it hides, and the GM can let people through.
            yield Wall(points, "wall" if stops_feet else "secret")
        elif not stops_feet:
            left_out["open_walls"] += 1
        elif sight in TERRAIN:
            terrain.append(points)
        else:
            yield Wall(points, "window")
    # One sees past the first terrain wall, and not the second: into a ring, and over a lone line.
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(_joined(terrain)))):
        is_ring = line.is_closed and len(line.coords) > 3
        yield Wall(tuple(line.coords), "wall" if is_ring else "low", is_object=is_ring)


def _joined(lines: list[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    """Exporters round each end by itself, so those that were meant to meet are a pixel or two apart."""
    kept: dict[tuple[int, int], Point] = {}

    def shared(end: Point) -> Point:
        x, y = (math.floor(each / GAP) for each in end)
        near = (kept.get(square) for square in product((x, x - 1, x + 1), (y, y - 1, y + 1)))
        return next((at for at in near if at and math.dist(at, end) <= GAP), None) or kept.setdefault(
            (x, y), end
        )

    return [(start, end) for start, end in ((shared(a), shared(b)) for a, b in lines) if start != end]


def _light(entry: Mapping[str, object], layout: Layout, unit: float) -> AddLight | None:
    config = part(entry, "config") or entry
    try:
        x, y = number(entry, "x"), number(entry, "y")
        bright, dim = (min(MAX_RADIUS, number(config, key, 0) * unit) for key in ("bright", "dim"))
        is_darkness = config.get("negative") is True or number(config, "luminosity", 0) < 0
    except Refusal:
        return None
    if is_darkness or min(bright, dim) < 0 or not max(bright, dim) or not layout.is_near(x, y):
        return None
    colour = str(config.get("color") or entry.get("tintColor")).lower()
    colour = colour if re.fullmatch("#[0-9a-f]{6}", colour) and colour != "#000000" else FIRELIGHT
    return AddLight(layout.placed(x, y), bright, dim, colour, hidden=entry.get("hidden") is True)


def _brightness(document: Document) -> Brightness:
    environment = part(document, "environment")
    darkness = number(environment, "darknessLevel", number(document, "darkness", 0))
    is_lit = part(environment, "globalLight").get("enabled", document.get("globalLight"))
    if darkness >= NIGHT or (is_lit is False and document.get("tokenVision") is not False):
        return "dark"
    return "dim" if darkness >= DUSK else "bright"
