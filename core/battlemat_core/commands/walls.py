"""Building walls, working doors, and painting the ground."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Literal, TypeVar

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.commands.frames import widen_frame
from battlemat_core.commands.gaps import with_gaps_closed
from battlemat_core.geometry import HAIR
from battlemat_core.model.events.preparation import (
    DoorSet,
    GroundPainted,
    WallAdded,
    WallChanged,
    WallRemoved,
)
from battlemat_core.model.surfaces import Region
from battlemat_core.model.terrain import (
    MAX_SEGMENTS,
    Chain,
    GroundKind,
    Material,
    Patch,
    RaisedGround,
    Wall,
    WallKind,
)
from battlemat_core.model.values import Height, Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import shape_of

# How far off a wall a door may be drawn and still be set into it.
FIT = 0.06


def set_walls(draft: Draft, walls: dict[str, Wall]) -> None:
    if sum(len(wall.points) - 1 for wall in walls.values()) > MAX_SEGMENTS:
        raise Refusal("bad_request", "walls", limit=MAX_SEGMENTS)
    draft.edit_level(walls=walls)


def check_crossings(draft: Draft) -> None:
    """Sight cuts walls where they cross, so a tangle of them would need memory without end."""
    layout, crossings = draft.built_walls.layout, 0
    for start in range(0, len(layout.lines), 64):
        crossings += layout.tree.query(layout.lines[start : start + 64], "crosses").shape[1] // 2
        if crossings > MAX_SEGMENTS:
            raise Refusal("bad_request", "crossings", limit=MAX_SEGMENTS)


def _wall(draft: Draft, id: str) -> Wall:
    if id not in draft.level.walls:
        raise Refusal("unknown", "wall", id=id)
    return draft.level.walls[id]


class AddWall(Do, frozen=True, tag="add_wall"):
    points: Chain
    kind: WallKind = "wall"
    id: Id | None = None
    inset: bool = False  # take the place of walls that it runs along, as a door does in a room's side
    close_gaps: bool = False  # of under 5 cm, between it and other walls
    material: Material | None = None  # by default, that of a wall that it touches
    height: Height | None = None

    def apply(self, draft: Draft) -> Reply:
        if self.id in draft.level.walls or self.id in draft.level.objects:
            raise Refusal("bad_request", "id_in_use", id=self.id or "")
        id, walls = self.id or draft.new_id(), dict(draft.level.walls)
        if self.inset and len(set(self.points)) > 1:
            self._make_way(draft, walls)
        walls[id] = Wall(
            self.points,
            self.kind,
            material=self.material or self._material_beside(draft),
            height=self.height or None,
        )
        set_walls(draft, with_gaps_closed(walls, {id}, draft.new_id) if self.close_gaps else walls)
        if len(self.points) > 100:
            check_crossings(draft)
        widen_frame(draft, shapely.MultiPoint(self.points))
        draft.tell(WallAdded())
        return {"id": id}

    def _material_beside(self, draft: Draft) -> Material | None:
        if not draft.level.surfaces:
            return None
        index = draft.built_walls
        touched = (
            index.walls[index.wall_of(each)] for each in index.near(shapely.MultiPoint(self.points), FIT)
        )
        return min((each.material for each in touched if each.material), default=None)

    def _make_way(self, draft: Draft, walls: dict[str, Wall]) -> None:
        legs = [leg for leg in pairwise(self.points) if leg[0] != leg[1]]
        index, slot = (
            draft.built_walls,
            shapely.union_all(shapely.buffer(shapely.linestrings(legs), FIT, cap_style="flat")),
        )
        for id in sorted({index.wall_of(segment) for segment in index.near(slot)}):
            old = shapely.LineString(walls[id].points)
            along = [
                part for part in shapely.get_parts(shapely.line_merge(old & slot)) if part.length > 3 * FIT
            ]
            if along:
                wall, rest = (
                    walls.pop(id),
                    old - shapely.union_all(shapely.buffer(along, 1e-4, cap_style="flat")),
                )
                for part in shapely.get_parts(shapely.line_merge(rest)):
                    points = [(x, y) for x, y in shapely.get_coordinates(part).tolist()]
                    # The cut ends move onto the new piece, or light would leak round it.
                    for end in (0, -1):
                        nearest = min(self.points, key=partial(math.dist, points[end]))
                        if math.dist(nearest, points[end]) <= 2 * FIT:
                            points[end] = nearest
                    walls[draft.new_id()] = replace(wall, points=tuple(points))


class EditWall(Do, frozen=True, tag="edit_wall"):
    id: Id
    points: Chain | None = None
    kind: WallKind | None = None
    locked: bool | None = None
    is_object: bool | None = None
    material: Material | None = None
    height: Height | None = None  # 0 makes it endless
    close_gaps: bool = False

    def apply(self, draft: Draft) -> None:
        old = _wall(draft, self.id)
        is_object = old.is_object if self.is_object is None else self.is_object
        new = Wall(
            self.points or old.points,
            self.kind or old.kind,
            is_object=is_object,
            material=self.material or old.material,
            height=old.height if self.height is None else self.height or None,
        )
        if new.is_door:
            # What is made secret is shut, or the players would go on seeing it.
            is_open = old.open and not self.locked and self.kind != "secret"
            new = replace(
                new,
                last_seen_open=old.last_seen_open,
                health=old.health if is_open or old.health else None,
                open=is_open,
                locked=old.locked if self.locked is None else self.locked,
            )
        walls = draft.level.walls | {self.id: new}
        set_walls(draft, with_gaps_closed(walls, {self.id}, draft.new_id) if self.close_gaps else walls)
        draft.tell(WallChanged())


class RemoveWalls(Do, frozen=True, tag="remove_walls"):
    ids: tuple[Id, ...]

    def apply(self, draft: Draft) -> None:
        gone = {id: _wall(draft, id) for id in self.ids}
        draft.edit_level(walls={id: wall for id, wall in draft.level.walls.items() if id not in gone})
        draft.tell(WallRemoved())


class SetDoor(Do, frozen=True, tag="set_door"):
    """A lock stops only players."""

    id: Id
    open: bool

    def apply(self, draft: Draft) -> None:
        door = _wall(draft, self.id)
        if not door.is_door:
            raise Refusal("unknown", "door", id=self.id)
        if door.open == self.open:
            return
        if door.health == 0:
            raise Refusal("not_now", "broken")
        if not self.open:
            _clear_doorway(draft, door)
        fog, last_seen = draft.fog, door.open if door.last_seen_open is None else door.last_seen_open
        is_unseen = fog is not None and fog.by_sight and not fog.shows(door.sides()).any()
        door = replace(door, open=self.open, last_seen_open=last_seen if is_unseen else None)
        draft.edit_level(walls=draft.level.walls | {self.id: door})
        draft.tell(DoorSet(self.open))


def _clear_doorway(draft: Draft, door: Wall) -> None:
    """A door does not shut through a creature, nor between two who wrestle."""
    line = shapely.LineString(door.points)
    for id, token in draft.tokens.items():
        if (
            token.at
            and draft.is_here(id)
            and not draft.is_down(id)
            and token.height < (door.height or math.inf)
        ):
            arms = shapely.MultiPoint(
                [token.at, *(draft.tokens[held].at or token.at for held in token.holds)]
            )
            if line.distance(arms.convex_hull) <= (draft.width(id) - 1) / 2 - HAIR or line.intersects(
                arms.convex_hull
            ):
                raise Refusal("occupied", "doorway")


Laid = TypeVar("Laid", Patch, RaisedGround)


def laid_over(
    table: dict[str, Laid], shape: BaseGeometry, like: Laid | None, new_id: Callable[[], str]
) -> dict[str, Laid]:
    """The shape is cut out of the others, and laid as one `like` this."""
    result = dict(table)

    def lay(like: Laid, shape: BaseGeometry) -> None:
        for part in shapely.get_parts(shapely.simplify(shape, 1e-3)):
            if isinstance(part, shapely.Polygon) and part.area > 1e-3:
                rings = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(part))
                result[new_id()] = replace(
                    like, rings=tuple(tuple((x, y) for x, y in ring) for ring in rings)
                )

    for id, patch in table.items():
        if (old := shapely.make_valid(shape_of(patch))).intersection(shape).area > 1e-3:
            lay(result.pop(id), old - shape)
    if like:
        lay(like, shape)
    return result


class PaintGround(Do, frozen=True, tag="paint_ground"):
    kind: GroundKind | Literal["clear"]
    regions: tuple[Region, ...]

    def apply(self, draft: Draft) -> None:
        painted = shapely.union_all([region.shape() for region in self.regions], grid_size=1e-4)
        kind = self.kind
        new = None if kind == "clear" else Patch(kind, ())
        draft.edit_level(ground=laid_over(draft.level.ground, painted, new, draft.new_id))
        draft.tell(GroundPainted())
