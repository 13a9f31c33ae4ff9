"""Any map file, told by its content: a picture, a PDF, a Universal VTT map, a scene or a dungeon."""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from battlemat_core.boards.hexes import ROW
from battlemat_core.commands.gaps import with_gaps_closed
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.objects import AddLight
from battlemat_core.commands.surfaces import SetPlace
from battlemat_core.geometry import Point, shifted
from battlemat_core.importers import foundry, pdf, watabou
from battlemat_core.importers.documents import read_document
from battlemat_core.importers.grid import PrintedGrid
from battlemat_core.importers.pictures import Picture, read_picture
from battlemat_core.importers.scale import ScaledBy, scale_of
from battlemat_core.importers.uvtt import Outline, read_uvtt
from battlemat_core.importers.uvtt_lights import VttLighting
from battlemat_core.model.drawing import Background, picture_hash
from battlemat_core.model.light import MAX_RADIUS
from battlemat_core.model.terrain import Wall, WallKind
from battlemat_core.model.values import MAX_NAME
from battlemat_core.refusal import Refusal

# A picture's longer side while its scale is unknown: about the size of a bought battle map.
USUAL_METRES = 30
MAX_JSON_MEGABYTES = 20  # of a scene or a dungeon, which hold no picture
SCENE_OR_DUNGEON = re.compile(rb'"(rects|walls|grid)"\s*:')
WALL_KINDS: dict[str, WallKind] = {"wall": "wall", "object": "wall", "door": "door", "window": "window"}


class ReadMap(NamedTuple):
    command: SetMap
    data: bytes | None  # the picture's file, for the campaign to keep
    picture: Picture | None
    scaled_by: ScaledBy
    left_out: dict[str, int]


def read_map(
    data: bytes,
    name: str,
    cell: float = 1,
    progress: Callable[[float], object] = lambda done: None,
    scene_picture: bytes | None = None,
    page: int | None = None,
) -> ReadMap:
    """`cell` is how many positions a printed cell is. Of a PDF, the first page is taken by default."""
    left_out = {}
    if pdf.is_pdf(data):
        left_out["pages"] = 0 if page else pdf.count_pages(data) - 1
        data = pdf.page_file(data, page or 1)
    elif page:
        raise Refusal("bad_file", "no_pages")
    # A hyphen that ends a word, as in "Lake-_01", only parts it from the next.
    title = " ".join(re.sub(r"(?<=[^\W_])-+(?=_|$)|_", " ", name).split())[:MAX_NAME] or None
    try:
        picture = read_picture(data, progress)
    except Refusal as refusal:
        if refusal.case != "not_a_picture":
            raise
        return _from_json(data, title, cell, progress, scene_picture)
    side = max(picture.pixels) / USUAL_METRES * cell
    grid, scaled_by = scale_of(picture, name) or (PrintedGrid((side, side), (0, 0)), "")
    background = on_grid(picture_hash(data), picture.pixels, grid, cell)
    return ReadMap(
        SetMap(background, file_name=title, board=grid.board if scaled_by else None),
        data,
        picture,
        scaled_by,
        {key: count for key, count in left_out.items() if count},
    )


def on_grid(
    hash: str, pixels: tuple[int, int], grid: PrintedGrid, cell: float, near: Point = (0, 0)
) -> Background:
    """The printed cells lie on the board's, with the picture's corner as `near` as that allows."""
    shares = (line / size for line, size in zip(grid.offset, grid.cell, strict=True))
    periods = {"hex": (1, 2 * ROW), "hex-flat": (2 * ROW, 1)}.get(grid.board, (1, 1))
    left, top = (
        (round((share + at / cell) / period) * period - share) * cell
        for share, period, at in zip(shares, periods, near, strict=True)
    )
    return Background(
        hash, pixels, (left, top), (pixels[0] / grid.cell[0] * cell, pixels[1] / grid.cell[1] * cell), cell
    )


def _from_json(
    data: bytes, title: str | None, cell: float, progress: Callable[[float], object], picture: bytes | None
) -> ReadMap:
    try:
        return _from_vtt(data, title, cell, progress)
    except Refusal as refusal:
        if refusal.case != "not_a_map" or not SCENE_OR_DUNGEON.search(data):
            raise
    if len(data) > MAX_JSON_MEGABYTES * 10**6:
        raise Refusal("bad_file", "huge_file", limit=MAX_JSON_MEGABYTES)
    document = read_document(data)
    if watabou.is_dungeon(document):
        return ReadMap(watabou.read_dungeon(document, title, cell, progress), None, None, "file", {})
    if foundry.is_scene(document):
        return _from_scene(foundry.read_scene(document, cell), title, cell, progress, picture)
    raise Refusal("bad_file", "broken_map" if not document and re.match(rb"\W*\{", data) else "not_a_map")


def _from_scene(
    scene: foundry.Scene,
    title: str | None,
    cell: float,
    progress: Callable[[float], object],
    data: bytes | None,
) -> ReadMap:
    picture = background = None
    if data is not None:
        picture = read_picture(data, progress)
        background = Background(picture_hash(data), picture.pixels, scene.corner, scene.metres, cell)
    # The frame keeps the place of a picture that comes later.
    frame = SetPlace(frame=(scene.corner, shifted(scene.corner, scene.metres)))
    command = SetMap(
        background, _without_gaps(scene.walls), None, scene.board, "sight" if scene.walls else None,
        new_battle=True, file_name=title, lights=scene.lights, light=scene.light,
        pieces=() if picture or min(scene.metres) < 1 else (frame,),
    )  # fmt: skip
    return ReadMap(command, data, picture, "scene", scene.left_out | ({} if picture else {"picture": 1}))


def _from_vtt(data: bytes, title: str | None, cell: float, progress: Callable[[float], object]) -> ReadMap:
    vtt = read_uvtt(data)
    walls = _walls(vtt.outlines, cell)
    picture = background = None
    if vtt.picture is not None:
        try:
            picture = read_picture(vtt.picture, progress)
        except Refusal as refusal:
            raise (
                Refusal("bad_file", "damaged_map", problem="image")
                if refusal.case == "not_a_picture"
                else refusal
            ) from None
        metres = (vtt.cells[0] * cell, vtt.cells[1] * cell)
        background = Background(picture_hash(vtt.picture), picture.pixels, (0.0, 0.0), metres, cell)
    command = SetMap(
        background, walls, None, "square", "sight" if walls else None, new_battle=True, file_name=title,
        lights=tuple(_lights(vtt.lighting, cell)), light="dark" if vtt.lighting.is_dark else None,
    )  # fmt: skip
    openings = sum(each.kind == "opening" for each in vtt.outlines)
    return ReadMap(command, vtt.picture, picture, "file", vtt.left_out | {"openings": openings})


def _lights(lighting: VttLighting, cell: float) -> Iterable[AddLight]:
    """The format has one radius, of which the inner half is taken as bright."""
    for (x, y), cells, colour in lighting.lights:
        reach = min(MAX_RADIUS, cells * cell)
        yield AddLight((x * cell, y * cell), reach / 2, reach, colour, lighting.is_baked)


def _walls(outlines: Iterable[Outline], cell: float) -> tuple[Wall, ...]:
    return _without_gaps(
        Wall(
            tuple((x * cell, y * cell) for x, y in each.points),
            WALL_KINDS[each.kind],
            each.open,
            is_object=each.kind == "object",
        )
        for each in outlines
        if each.kind != "opening"
    )


def _without_gaps(given: Iterable[Wall]) -> tuple[Wall, ...]:
    ids = map(str, count())
    walls = {next(ids): wall for wall in given}
    return tuple(with_gaps_closed(walls, walls, ids.__next__).values())
