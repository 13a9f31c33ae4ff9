"""What there is to paint of a place, and which of it shows on a tile."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

import numpy as np
import shapely
from PySide6.QtGui import QImage, QPainter

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery import walls as solid
from battlemat.canvas.scenery.edges import margin_at
from battlemat.canvas.scenery.props import paint_prop, reach_of, tallness
from battlemat.canvas.scenery.rough import paint_roughly
from battlemat.canvas.scenery.surfaces import SurfacePainter
from battlemat.canvas.scenery.tile import GUTTER, Tile, blank
from battlemat_core.masks import Bounds
from battlemat_core.model.drawing import Background
from battlemat_core.model.light import Brightness
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import Look, Stroke, Surface
from battlemat_core.model.tables import differing
from battlemat_core.model.terrain import Wall
from battlemat_core.rules.ground import in_order, shape_of_stroke

WALLS = 2.3  # metres; what is taller is drawn over them


class Built(Protocol):
    """A level, or a viewer's knowledge of one."""

    @property
    def look(self) -> Look: ...
    @property
    def light(self) -> Brightness: ...
    @property
    def base(self) -> Surface | None: ...
    @property
    def background(self) -> Background | None: ...
    @property
    def surfaces(self) -> Mapping[str, Stroke]: ...
    @property
    def objects(self) -> Mapping[str, MapObject]: ...
    @property
    def walls(self) -> Mapping[str, Wall]: ...


class Content(NamedTuple):
    """All that a tile's pixels depend on."""

    tile: Tile
    look: Look
    base: Surface | None
    strokes: tuple[Stroke, ...]
    things: tuple[MapObject, ...]
    runs: tuple[solid.Run, ...]
    has_sun: bool
    is_rough: bool = False


def are_all_walls_solid(built: Built) -> bool:
    return bool(built.base or built.surfaces) and built.background is None


def stacking(thing: MapObject) -> tuple[object, ...]:
    """The lowest first, in an order that owes nothing to ids."""
    return (
        thing.layer,
        tallness(thing),
        thing.at[::-1],
        thing.prop,
        thing.size,
        thing.turn,
        thing.picture or "",
    )


def _box_of(thing: MapObject) -> Bounds:
    (x, y), reach = thing.at, reach_of(thing)
    return x - reach, y - reach, x + reach, y + reach


def _only_doors_differ(old: Mapping[str, Wall], new: Mapping[str, Wall]) -> bool:
    return all(each[id].kind == "door" for id in differing(old, new) for each in (old, new) if id in each)


class Scenery:
    """It holds no secret, so the GM's window and the players' paint the very same tiles."""

    def __init__(self, built: Built, like: "Scenery | None" = None) -> None:
        self.look, self.base = built.look, built.base
        # At night a painted shadow would fall out of the dark, and tell what stands there.
        self.has_sun = built.light != "dark"
        self._built, all_solid = built, are_all_walls_solid(built)
        self.strokes: list[Stroke] = (
            like.strokes if like and like._built.surfaces is built.surfaces else in_order(built.surfaces)
        )
        if like and like._built.objects is built.objects:
            self.things: list[MapObject] = like.things
        else:
            self.things = sorted(
                (each for each in built.objects.values() if each.is_scenery and not each.hidden), key=stacking
            )
        if (
            like
            and _only_doors_differ(like._built.walls, built.walls)
            and are_all_walls_solid(like._built) == all_solid
        ):
            self._walls: list[Wall] = like._walls
        else:
            known = (each.as_players_know_it for each in built.walls.values() if all_solid or each.material)
            self._walls = [each for each in known if each.kind in ("wall", "low")]
        self.runs: list[solid.Run] = (
            like.runs if like and like._walls == self._walls else solid.runs_of(self._walls)
        )
        self._contents: dict[Tile, Content] = {}
        self._indexes: list[shapely.STRtree] = []

    def __bool__(self) -> bool:
        return bool(self.base or self.strokes or self.things or self.runs)

    def is_like(self, other: "Scenery") -> bool:
        ours, theirs = (
            (each.look, each.base, each.has_sun, each.strokes, each.things, each.runs)
            for each in (self, other)
        )
        return ours == theirs

    def changes_since(self, old: "Scenery") -> Iterator[Bounds]:
        """Where the two differ, given one look and one base."""
        for stroke in set(self.strokes) ^ set(old.strokes):
            yield shape_of_stroke(stroke).bounds
        yield from map(_box_of, set(self.things) ^ set(old.things))
        for run in set(self.runs) ^ set(old.runs):
            yield shapely.LineString((run.start, run.end)).bounds

    def content(self, tile: Tile) -> Content:
        if not self._indexes:
            boxes = np.reshape([_box_of(each) for each in self.things], (-1, 4))
            lines = np.reshape([(run.start, run.end) for run in self.runs], (-1, 2, 2))
            shapes = (
                [shape_of_stroke(each) for each in self.strokes],
                shapely.box(*boxes.T),
                shapely.linestrings(lines),
            )
            self._indexes = [shapely.STRtree(np.asarray(each)) for each in shapes]
        if tile not in self._contents:
            if len(self._contents) > 4096:
                self._contents.clear()
            margins = (margin_at(tile.scale), GUTTER / tile.scale, solid.REACH + 8 / tile.scale)
            strokes, things, runs = (
                sorted(index.query(shapely.box(*tile.bounds(margin)), "intersects").tolist())
                for index, margin in zip(self._indexes, margins, strict=True)
            )
            self._contents[tile] = Content(
                tile, self.look, self.base, tuple(self.strokes[each] for each in strokes),
                tuple(self.things[each] for each in things), tuple(self.runs[each] for each in runs),
                self.has_sun,
            )  # fmt: skip
        return self._contents[tile]


def painted(content: Content, pictures: Pictures) -> QImage:
    tile, look, base, strokes, things, runs, has_sun, is_rough = content
    image = blank()
    with QPainter(image) as painter:
        if is_rough and look == "painted":
            paint_roughly(painter, tile, base, strokes)
        elif base or strokes:
            ground = SurfacePainter(tile, base, strokes)
            (ground.paint if look == "painted" else ground.draw_in_ink)(painter)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(tile.from_metres())
        low = sum((each.layer, tallness(each)) <= (0, WALLS) for each in things)
        for thing in things[:low]:
            paint_prop(painter, thing, look, tile.scale, pictures, has_sun)
        if runs and look == "painted":
            # Round a cave, the rock has a shade of its own, and takes no shadow from the wall.
            casting = [each for each in runs if has_sun and not each.strip == base == "rock"]
            solid.paint_walls(painter, tile, runs, casting)
        elif runs:
            solid.draw_walls_in_ink(painter, runs)
        for thing in things[low:]:
            paint_prop(painter, thing, look, tile.scale, pictures, has_sun)
    if np.frombuffer(image.constBits(), np.uint32).min() >> 24 == 255:
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    return image
