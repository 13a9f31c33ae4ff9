"""The map: its picture, and fitting that to the board."""

import math

from msgspec.structs import replace

from battlemat_core import masks
from battlemat_core.boards import BoardKind
from battlemat_core.building.rooms import SLIVER
from battlemat_core.commands import placement
from battlemat_core.commands.arranging import Arrange
from battlemat_core.commands.battles import AddBattle, SetBoard
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.drawings import carry_drawing, in_world
from battlemat_core.commands.fog import CoverAll
from battlemat_core.commands.levels import AddLevel
from battlemat_core.commands.objects import AddLight, AddPin, AddProp
from battlemat_core.commands.surfaces import AddRoom, PaintSurface, SetPlace
from battlemat_core.commands.walls import check_crossings, set_walls
from battlemat_core.geometry import HAIR, Point, WorldPoint, shifted
from battlemat_core.model.drawing import Background
from battlemat_core.model.events.preparation import MapSet, PictureRemoved, PictureScaled
from battlemat_core.model.light import MAX_RADIUS, Brightness
from battlemat_core.model.objects import MapObject
from battlemat_core.model.surfaces import MAX_STROKES, Region, Stroke, Surface
from battlemat_core.model.terrain import FogKind, Wall
from battlemat_core.model.values import Metres, Name
from battlemat_core.refusal import Refusal

MIN_PICTURE_METRES = 0.5


class LayFloors(Do, frozen=True, tag="lay_floors"):
    """Of rooms whose walls come with the map. Working those out is slow, so an importer does it first."""

    surface: Surface
    outlines: tuple[Region, ...]  # the topmost last

    def apply(self, draft: Draft) -> None:
        strokes = draft.level.surfaces
        if len(strokes) + len(self.outlines) > MAX_STROKES:
            raise Refusal("bad_request", "strokes", limit=MAX_STROKES)
        if any(each.shape().area < SLIVER for each in self.outlines):
            raise Refusal("bad_request", "tiny_room")
        top = max((each.layer for each in strokes.values()), default=0)
        floors = (
            Stroke(self.surface, each, layer, True) for layer, each in enumerate(self.outlines, top + 1)
        )
        draft.edit_level(surfaces=strokes | {draft.new_id(): each for each in floors})


Piece = SetPlace | AddRoom | LayFloors | PaintSurface | AddProp | AddPin


class SetMap(Do, frozen=True, tag="set_map"):
    """A picture that the campaign file keeps, and walls. What is left out stays as the battle has it."""

    background: Background | None = None
    walls: tuple[Wall, ...] = ()
    name: Name | None = None  # for a battle that has none yet
    board: BoardKind | None = None
    fog: FogKind | None = None
    new_battle: bool = False
    lights: tuple[AddLight, ...] = ()
    light: Brightness | None = None
    new_level: bool = False  # above the others
    file_name: Name | None = None  # which names a nameless battle for the GM alone
    pieces: tuple[Piece, ...] = ()  # of a built place

    def apply(self, draft: Draft) -> None:
        if self.new_battle:
            AddBattle().apply(draft)
        elif self.new_level:
            AddLevel().apply(draft)
        for piece in (*self.pieces, *self.lights):
            piece.apply(draft)
        draft.edit_level(light=self.light or draft.level.light)
        draft.events.clear()
        draft.tell(MapSet())
        battle, level = draft.battle, draft.level
        draft.edit_battle(
            name=battle.name or self.name or "", file_name=battle.file_name or self.file_name or ""
        )
        draft.edit_level(background=self.background or level.background, fog=self.fog or level.fog)
        if self.background:
            draft.edit_level(base=None, frame=None)
        # What was revealed of another picture would be holes in the fog over this one.
        if self.fog == "hand" and level.revealed:
            CoverAll().apply(draft)
        if self.walls:
            set_walls(draft, level.walls | {draft.new_id(): wall for wall in self.walls})
            check_crossings(draft)
        if self.board not in (None, battle.board):
            SetBoard(self.board or battle.board).apply(draft)


class RemoveBackground(Do, frozen=True, tag="remove_background"):
    def apply(self, draft: Draft) -> None:
        draft.edit_level(background=None)
        draft.tell(PictureRemoved())


def _background(draft: Draft) -> Background:
    if draft.level.background is None:
        raise Refusal("not_now", "no_picture")
    return draft.level.background


class Stretch(Do, frozen=True, tag="stretch"):
    """Each point p of the map goes to p × scale + shift, with everything that is on it unless `alone`."""

    scale: tuple[Metres, Metres]
    shift: WorldPoint = (0, 0)
    cell: Metres | None = None  # how many positions a printed cell is from now on
    alone: bool = False  # only the picture moves

    def _moved(self, point: Point) -> Point:
        return in_world((point[0] * self.scale[0] + self.shift[0], point[1] * self.scale[1] + self.shift[1]))

    def apply(self, draft: Draft) -> None:
        level, (across, down) = draft.level, self.scale
        if math.dist((*self.scale, *self.shift), (1, 1, 0, 0)) < HAIR:
            return
        if picture := _background(draft) if self.alone else level.background:
            metres = in_world((picture.metres[0] * across, picture.metres[1] * down))
            if min(metres) < MIN_PICTURE_METRES:
                raise Refusal("bad_request", "tiny_picture", length=MIN_PICTURE_METRES)
            self._moved(shifted(picture.corner, picture.metres))
            draft.edit_level(
                background=replace(
                    picture, corner=self._moved(picture.corner), metres=metres, cell=self.cell or picture.cell
                )
            )
        if not self.alone:
            self._carry_the_rest(draft)
        draft.tell(PictureScaled())

    def _region(self, region: Region) -> Region:
        radius = min(100, region.radius * math.sqrt(self.scale[0] * self.scale[1]))
        return Region(tuple(map(self._moved, region.points)), radius)

    def _object(self, thing: MapObject) -> MapObject:
        thing = Arrange((), self.shift, scale=self.scale).object(thing)
        if (light := thing.light) is None:
            return thing
        factor = math.sqrt(self.scale[0] * self.scale[1])
        bright, dim = (min(MAX_RADIUS, round(each * factor, 6)) for each in (light.bright, light.dim))
        return replace(thing, light=replace(light, bright=bright, dim=dim))

    def _carry_the_rest(self, draft: Draft) -> None:
        level, (across, down) = draft.level, self.scale
        if (len(level.revealed) + len(level.explored)) * across * down * masks.TILE**2 > masks.MAX_METRES**2:
            raise Refusal("bad_request", "huge_region", length=masks.MAX_METRES)
        draft.edit_level(
            walls={
                id: replace(wall, points=tuple(map(self._moved, wall.points)))
                for id, wall in level.walls.items()
            },
            ground={
                id: replace(patch, rings=tuple(tuple(map(self._moved, ring)) for ring in patch.rings))
                for id, patch in level.ground.items()
            },
            heights={
                id: replace(each, rings=tuple(tuple(map(self._moved, ring)) for ring in each.rings))
                for id, each in level.heights.items()
            },
            surfaces={
                id: replace(each, region=self._region(each.region)) for id, each in level.surfaces.items()
            },
            objects={id: self._object(each) for id, each in level.objects.items()},
            frame=level.frame and (*self._moved(level.frame[:2]), *self._moved(level.frame[2:])),
            revealed=masks.stretched(level.revealed, self.scale, self.shift),
            explored=masks.stretched(level.explored, self.scale, self.shift),
        )
        draft.edit_battle(
            areas={
                id: replace(area, outlines=tuple(tuple(map(self._moved, each)) for each in area.outlines))
                if area.level == draft.level_id
                else area
                for id, area in draft.battle.areas.items()
            }
        )
        for thing in draft.level.objects.values():
            in_world(thing.at)
        for id in level.drawings:
            carry_drawing(draft, id, self._moved, math.sqrt(across * down))
        for id, token in draft.tokens.items():
            if token.at is not None and draft.is_here(id):
                draft.edit(id, at=self._moved(token.at))
        placement.relocate(draft, set(draft.tokens))


class ScaleBackground(Do, frozen=True, tag="scale_background"):
    """Make two points of the picture `metres` apart, or so many `cells` across and down."""

    start: WorldPoint
    end: WorldPoint
    metres: Metres | None = None
    cells: tuple[Metres, Metres] | None = None
    alone: bool = False  # only the picture moves

    def apply(self, draft: Draft) -> None:
        cell, grid = _background(draft).cell, draft.board.grid
        spans = [abs(b - a) for a, b in zip(self.start, self.end, strict=True)]
        if self.cells and min(spans) >= HAIR:
            pitch = grid.pitch if grid else (1, 1)
            across, down = (
                cells * step * cell / span for cells, step, span in zip(self.cells, pitch, spans, strict=True)
            )
        elif self.metres and max(spans) >= HAIR:
            across = down = self.metres / math.hypot(*spans)
        else:
            raise Refusal("bad_request", "same_point")
        if math.dist((across, down), (1, 1)) < HAIR:
            return
        # People mark corners of printed squares and middles of printed hexes; the first goes on one of ours.
        x, y = draft.board.snap(self.start, 1 if grid and grid.pitch != grid.period else 2)
        shift = x - self.start[0] * across, y - self.start[1] * down
        Stretch((across, down), shift, alone=self.alone).apply(draft)
