"""Reading a Universal VTT file (.dd2vtt, .uvtt, .df2vtt), with the quirks of its exporters ironed out."""

import base64
import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import shapely

from battlemat_core.geometry import Point, between, offset
from battlemat_core.importers.pictures import picture_size
from battlemat_core.importers.uvtt_lights import VttLighting, read_lighting
from battlemat_core.refusal import Refusal

MAX_SEGMENTS = 100_000
# All of these are in cells.
FARTHEST = 10_000
OVERSHOOT = 1.0  # walls this far off the picture are kept, so that rooms at its edge stay shut
TOUCH = 0.02  # ends this close were meant to meet
THICKEST_DOOR = 0.5
WIDEST_WINDOW = 1.2

PORTALS = ("door", "window", "opening")
LISTS = ("line_of_sight", "objects_line_of_sight", "portals")
MAP_KEY = re.compile(rb'"(map_origin|map_size|pixels_per_grid|(objects_)?line_of_sight)"\s*:')
# How a map can open, for a file that was cut off before any of those keys.
MAP_START = re.compile(rb'\W*\{\s*"(format"\s*:\s*[01]\.\d|portals"|image"\s*:\s*"(iVBOR|UklGR|/9j/))')
# Base64 has slashes too, but no dots, colons or backslashes.
PATH = re.compile(r"[\w+.-]+://|[A-Za-z]:|.*\\|.*\.\w{2,5}(\?.*)?$|[.~]*/(?!9j/)")
LONGEST_PATH = 4096


class Outline(NamedTuple):
    kind: Literal["wall", "object", "door", "window", "opening"]
    points: tuple[Point, ...]  # in cells, from the picture's top-left corner
    open: bool = False


class VttMap(NamedTuple):
    cells: Point  # the width and height that the picture is stretched over
    picture: bytes | None  # an image file, not yet checked
    outlines: tuple[Outline, ...]
    left_out: dict[str, int]  # counts of "lights", "picture_path", "picture" and "outlines"
    lighting: VttLighting


def read_uvtt(data: bytes) -> VttMap:
    """`format` is not looked at: every version has the same structure, and some files have none."""
    document = _document(data)
    resolution = document.get("resolution")
    if not isinstance(resolution, dict):
        raise _damaged("resolution")
    cells = _point(resolution.get("map_size"), "resolution.map_size")
    if cells is None or min(cells) < TOUCH:
        raise _damaged("resolution.map_size")

    left_out: Counter[str] = Counter()
    picture = _picture(document.get("image"), left_out)
    if picture:
        cells = _true_size(cells, picture, resolution.get("pixels_per_grid"))

    written = list(_written(document))
    if sum(len(outline.points[1:]) for outline in written) > MAX_SEGMENTS:
        raise _too_many()
    origin = _origin(resolution.get("map_origin"), cells, written)
    kept: list[Outline] = []
    for outline in _sorted_portals(written):
        pieces = _cropped([offset(origin, point) for point in outline.points], cells)
        kept += (outline._replace(points=piece) for piece in pieces)
        left_out["outlines"] += not pieces
    outlines = tuple(_with_doorways(kept))
    if sum(len(outline.points) - 1 for outline in outlines) > MAX_SEGMENTS:
        raise _too_many()
    lighting = read_lighting(document, origin, cells)
    left_out["lights"] = lighting.skipped
    return VttMap(cells, picture, outlines, dict(+left_out), lighting)


def _damaged(problem: str) -> Refusal:
    return Refusal("bad_file", "damaged_map", problem=problem)


def _too_many() -> Refusal:
    return Refusal("bad_request", "walls", limit=MAX_SEGMENTS)


def _document(data: bytes) -> dict[str, object]:
    try:
        # As floats, integers of any length are merely too large.
        document = json.loads(data, parse_int=float)
    except (ValueError, RecursionError):
        if MAP_START.match(data) or (re.match(rb"\W*\{", data) and MAP_KEY.search(data)):
            raise Refusal("bad_file", "broken_map") from None
        raise Refusal("bad_file", "not_a_map") from None
    if isinstance(document, dict):
        resolution = document.get("resolution")
        keys = {*document, *(resolution if isinstance(resolution, dict) else ())}
        if keys & {"map_size", "pixels_per_grid", "line_of_sight", "objects_line_of_sight"}:
            return document
    raise Refusal("bad_file", "not_a_map")


def _point(value: object, key: str) -> Point | None:
    match value:
        case {"x": float(x), "y": float(y)}:
            if abs(x) <= FARTHEST and abs(y) <= FARTHEST:  # NaN fails this too
                return x, y
            raise _damaged(key)
    return None


def _origin(value: object, cells: Point, outlines: list[Outline]) -> Point:
    if origin := _point(value, "resolution.map_origin"):
        return origin
    # With no origin at all, zero is believed only if it puts everything on the picture.
    points = (point for outline in outlines for point in outline.points)
    if value is None and all(-0.5 <= x <= cells[0] + 0.5 and -0.5 <= y <= cells[1] + 0.5 for x, y in points):
        return 0.0, 0.0
    raise _damaged("resolution.map_origin")


def _picture(image: object, left_out: Counter[str]) -> bytes | None:
    if not isinstance(image, str | None):
        raise _damaged("image")
    if not image or image.isspace():
        left_out["picture"] = 1
        return None
    if image.startswith("data:"):
        image = image.partition(",")[2]
    elif len(image) <= LONGEST_PATH and PATH.match(image):
        left_out["picture_path"] = 1
        return None
    try:
        text = "".join(image.split())
        return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)
    except ValueError:
        raise _damaged("image") from None


def _true_size(cells: Point, picture: bytes, per_cell: object) -> Point:
    """A picture of the stated shape was only scaled. If it is a little off, `map_size` is what is wrong."""
    try:
        width, height = picture_size(picture)
    except Refusal:
        return cells  # whoever decodes the picture refuses it
    same_shape = abs(width * cells[1] - height * cells[0]) <= max(cells)
    if same_shape or not isinstance(per_cell, float) or not per_cell > 0:
        return cells
    measured = width / per_cell, height / per_cell
    return measured if all(0.75 < a / b < 1.33 for a, b in zip(measured, cells, strict=True)) else cells


def _written(document: dict[str, object]) -> Iterator[Outline]:
    """Every entry in the file's own coordinates; an unusable one has no points."""
    software = document.get("software")
    # Arkenforge files all its walls under objects.
    objects_are_walls = isinstance(software, str) and "arkenforge" in software.lower()
    for key in LISTS:
        entries = document.get(key)
        if not isinstance(entries, list | None):
            raise _damaged(key)
        for entry in entries or ():
            if key == "portals":
                portal = entry if isinstance(entry, dict) else {}
                yield Outline("door", _line(portal.get("bounds"), key), portal.get("closed") is not True)
            elif key == "line_of_sight" or objects_are_walls:
                yield Outline("wall", _line(entry, key))
            else:
                points = _line(entry, key)
                # Dungeondraft stops just short of closing a ring.
                if len(points) > 3 and 0 < math.dist(points[0], points[-1]) <= TOUCH:
                    points = (*points[:-1], points[0])
                yield Outline("object", points)


def _line(value: object, key: str) -> tuple[Point, ...]:
    read = [_point(item, key) for item in value] if isinstance(value, list) else []
    points = tuple(point for point in read if point)
    # Joining the neighbours of an unreadable point would invent a wall.
    return points if len(points) == len(read) else ()


def _sorted_portals(outlines: list[Outline]) -> Iterator[Outline]:
    """Arkenforge traces a door with four portals. They become one, and its two ends become jambs.

    Any other portal that is not closed is there to let light through: a window, or a wider opening.
    """
    index = 0
    while index < len(outlines):
        four = outlines[index : index + 4]
        if jambs := _jambs(four):
            middle = tuple(between(jamb.points[0], jamb.points[1], 0.5) for jamb in jambs)
            yield Outline("door", middle, all(side.open for side in four))
            yield from (Outline("wall", jamb.points) for jamb in jambs)
            index += 4
        else:
            outline = outlines[index]
            if outline.open:
                width = round(sum(math.dist(*part) for part in pairwise(outline.points)), 4)
                outline = Outline("window" if width <= WIDEST_WINDOW else "opening", outline.points)
            yield outline
            index += 1


def _jambs(sides: list[Outline]) -> list[Outline]:
    """The two short sides, if these are four portals around something thin."""
    if len(sides) < 4 or any(side.kind != "door" or len(side.points) != 2 for side in sides):
        return []
    first, second, *long = sorted(sides, key=lambda side: math.dist(*side.points))
    thickness = math.dist(*second.points)
    if thickness > THICKEST_DOOR or math.dist(*long[0].points) < 1.5 * thickness:
        return []
    corners = [point for side in long for point in side.points]
    joins = all(min(math.dist(end, at) for at in corners) <= TOUCH for end in first.points + second.points)
    spans = all(
        min(math.dist(end, corner) for end in jamb.points for corner in side.points) <= TOUCH
        for jamb in (first, second)
        for side in long
    )
    return [first, second] if joins and spans else []


def _cropped(points: Sequence[Point], cells: Point) -> list[tuple[Point, ...]]:
    """A cropped export keeps the walls of the whole level: only what is on the picture is wanted."""
    parts = []
    for start, end in pairwise(points):
        low, high = 0.0, 1.0
        for at, step, size in zip(start, offset(start, end), cells, strict=True):
            if step:
                enter, leave = sorted(((-OVERSHOOT - at) / step, (size + OVERSHOOT - at) / step))
                low, high = max(low, enter), min(high, leave)
            elif not -OVERSHOOT <= at <= size + OVERSHOOT:
                high = 0.0
        if low < high:
            parts.append((between(start, end, low), end if high == 1 else between(start, end, high)))
    return _chained(parts)


def _with_doorways(outlines: list[Outline]) -> Iterator[Outline]:
    """A second, uncut wall may run along a portal, and would block it even when it is open."""
    doors = list(
        {part for outline in outlines if outline.kind in PORTALS for part in pairwise(outline.points)}
    )
    tree = shapely.STRtree([shapely.LineString(door).buffer(TOUCH, quad_segs=1) for door in doors])
    for outline in outlines:
        if outline.kind in PORTALS or not doors:
            yield outline
            continue
        parts: list[tuple[Point, Point]] = []
        for start, end in pairwise(outline.points):
            parts += _between_doors(start, end, [doors[i] for i in tree.query(shapely.box(*start, *end))])
        yield from (outline._replace(points=piece) for piece in _chained(parts))


def _between_doors(start: Point, end: Point, doors: list[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    length = math.dist(start, end)
    x, y = (step / length for step in offset(start, end))
    gaps = []
    for door in doors:
        ends = [offset(start, point) for point in door]
        (low, near), (high, far) = sorted(zip((x * dx + y * dy for dx, dy in ends), door, strict=True))
        along = all(abs(x * dy - y * dx) <= TOUCH for dx, dy in ends)
        if along and min(high, length) - max(low, 0) > 2 * TOUCH:
            gaps.append((low / length, high / length, near, far))
    parts, reached, at = [], 0.0, start
    for low, high, near, far in sorted(gaps):
        # The wall ends on the door's own ends, so that no crack is left between the two.
        if low > reached:
            parts.append((at, near))
        if high > reached:
            reached, at = high, far
    return [*parts, (at, end)] if reached < 1 else parts


def _chained(segments: list[tuple[Point, Point]]) -> list[tuple[Point, ...]]:
    """Segments that follow on from each other as one line each, without those of no length."""
    chains: list[list[Point]] = []
    for start, end in segments:
        if start == end:
            continue
        if chains and chains[-1][-1] == start:
            chains[-1].append(end)
        else:
            chains.append([start, end])
    return [tuple(chain) for chain in chains]
