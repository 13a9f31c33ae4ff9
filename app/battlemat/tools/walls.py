"""Building and changing walls, and clicking doors."""

import math
from dataclasses import dataclass
from typing import Literal

import shapely

from battlemat import theme
from battlemat.canvas.doors import LONGEST_LEAF, leaf_lines
from battlemat.canvas.marks import Marks
from battlemat.canvas.scenery.content import are_all_walls_solid
from battlemat.canvas.terrain import COLOURS
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.tools.ruler import MarkingTool
from battlemat_core.building.curves import box, circle, curve_through
from battlemat_core.commands import Part, Together
from battlemat_core.commands.walls import AddWall, EditWall, RemoveWalls, SetDoor
from battlemat_core.geometry import Point
from battlemat_core.model.terrain import WallKind
from battlemat_core.rules.openings import opening_at
from battlemat_core.rules.walls import walls_of

MOST_HANDLES = 400
DRAWING = ("chain", "box", "circle", "curve")
OPENINGS = ("door", "secret", "window")  # always one straight piece


@dataclass
class WallOptions:
    kind: WallKind = "wall"
    mode: Literal["chain", "box", "circle", "curve", "edit", "retype", "remove"] = "chain"
    height: float | None = 0  # 0 is endless; none while what is typed is no height


def wall_at(stage: Stage, at: Point, doors_only: bool = False) -> str | None:
    """Of those near the pointer a door wins, since it is short and walls meet it."""
    known, point = stage.knowledge, shapely.Point(at)
    index = walls_of(known.walls)
    near = sorted(
        index.near(point, stage.slack + 0.12), key=lambda segment: point.distance(index.layout.lines[segment])
    )
    ids = [index.wall_of(segment) for segment in near]
    if door := next((id for id in ids if known.walls[id].is_door), None):
        return door
    return _leaf_at(stage, at) if doors_only else next(iter(ids), None)


def _leaf_at(stage: Stage, at: Point) -> str | None:
    """The open door whose leaf is drawn there."""
    known, point = stage.knowledge, shapely.Point(at)
    index = walls_of(known.walls)
    for id in map(index.wall_of, index.near(point, LONGEST_LEAF + stage.slack)):
        door = known.walls[id]
        if not (door.is_door and door.open) or door.health == 0:
            continue
        is_drawn = known.viewer == "gm" or not known.fog or any(map(known.fog.knows, door.sides()))
        if is_drawn and shapely.MultiLineString(leaf_lines(door)).dwithin(point, stage.slack / 2 + 0.12):
            return id
    return None


def work_door(stage: Stage, pointer: Pointer) -> bool:
    """Open or shut the door under the pointer, and say whether there was one."""
    known = stage.knowledge
    if (id := wall_at(stage, pointer.at, doors_only=True)) is None:
        return False
    around = [(pointer.at[0] + dx, pointer.at[1] + dy) for dx in (-0.2, 0.2) for dy in (-0.2, 0.2)]
    if known.viewer != "gm" and known.fog and not any(map(known.fog.knows, around)):
        return False
    stage.commands.attempt(SetDoor(id, not known.walls[id].open), pointer.pixel)
    return True


def _leg_at(chain: tuple[Point, ...], at: Point) -> int:
    """The index of the end of the nearest straight piece."""
    return min(
        range(1, len(chain)),
        key=lambda end: shapely.LineString(chain[end - 1 : end + 1]).distance(shapely.Point(at)),
    )


def change_piece(stage: Stage, id: str, pointer: Pointer, kind: WallKind | None) -> None:
    """Retype the straight piece under the pointer, or with no kind remove it. With Shift, the whole chain."""
    wall = stage.knowledge.walls[id]
    chain, end = wall.points, _leg_at(wall.points, pointer.at)
    whole = pointer.shift or wall.is_door
    # On paint, a wall with no material is stone. Its pieces must not take that of a neighbour.
    material = wall.material or ("stone" if are_all_walls_solid(stage.knowledge) else None)
    parts = () if whole else (chain[:end], chain[end:])
    rest: list[Part] = [
        AddWall(part, wall.kind, material=material, height=wall.height) for part in parts if len(part) > 1
    ]
    piece = EditWall(id, None if whole else chain[end - 1 : end + 1], kind) if kind else RemoveWalls((id,))
    if kind != wall.kind:
        stage.commands.attempt(Together((piece, *rest)), pointer.pixel)


def snapped(stage: Stage, pointer: Pointer, but: Point | None = None) -> Point:
    """To a wall's corner, else onto a wall, else to the grid's corner. Shift does not snap."""
    if pointer.shift:
        return pointer.at
    index, point, grid = (
        walls_of(stage.knowledge.walls),
        shapely.Point(pointer.at),
        stage.knowledge.board.grid,
    )
    near = index.near(point, 2 * stage.slack)
    ends = [(x, y) for x, y in index.layout.segments[near].reshape(-1, 2).tolist() if (x, y) != but]
    corner = min(ends, key=lambda each: math.dist(each, pointer.at), default=None)
    if corner and math.dist(corner, pointer.at) <= 2 * stage.slack:
        return corner
    corner = grid.snap(pointer.at, 2) if grid else None
    wall = shapely.union_all(index.layout.lines[near]) if len(near) and but is None else None
    if wall and not (corner and wall.distance(shapely.Point(corner)) < 0.02):
        x, y = shapely.get_coordinates(shapely.shortest_line(wall, point))[0].tolist()
        return x, y
    if corner:
        return corner
    return round(pointer.at[0], 3), round(pointer.at[1], 3)


class _CornerDrag(Gesture):
    """Every wall that has this corner follows it. A corner that is new is first put into its wall."""

    def __init__(self, stage: Stage, corner: Point, chains: dict[str, tuple[Point, ...]]) -> None:
        self._stage, self._corner, self._chains = stage, corner, chains
        self._marks, self._walls = Marks(stage.battle_scene), stage.knowledge.walls

    def carry_on(self) -> bool:
        now = self._stage.knowledge.walls
        return all(id in now and now[id].points == self._walls[id].points for id in self._chains)

    def _moved(self, pointer: Pointer) -> dict[str, tuple[Point, ...]]:
        to = snapped(self._stage, pointer, but=self._corner)
        return {
            id: tuple(to if each == self._corner else each for each in chain)
            for id, chain in self._chains.items()
        }

    def drag(self, pointer: Pointer) -> None:
        self._marks.clear()
        for chain in self._moved(pointer).values():
            self._marks.line(chain, theme.ACCENT, layer=Layer.MARKS)

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        moves = [EditWall(id, chain) for id, chain in self._moved(pointer).items()]
        # Only when all have moved, or the first would be joined to the corner that the others are leaving.
        joins = [EditWall(id, close_gaps=True) for id in self._chains]
        self._stage.commands.attempt(Together((*moves, *joins)))


class WallTool(MarkingTool):
    def __init__(self, stage: Stage, wall_options: WallOptions) -> None:
        super().__init__(stage)
        self._options = wall_options

    def hint(self) -> str:
        return {
            "chain": self.tr(
                "Click each corner and double-click to end, or drag one piece. Shift turns snapping off."
            ),
            "box": self.tr("Drag from corner to corner. A door drawn along a wall takes its place there."),
            "circle": self.tr("Drag from the middle outwards. Shift turns snapping off."),
            "curve": self.tr("Click points along the curve, and double-click to end it."),
            "edit": self.tr(
                "Drag a corner to move it, or a wall to add one. Double-click a corner to take it out."
            ),
            "retype": self.tr(
                "Click a door, an opening or a piece of wall to make it the chosen kind. Shift takes a whole "
                "chain."
            ),
            "remove": self.tr("Click a door or a piece of wall to remove it. Shift takes a whole chain."),
        }[self._options.mode]

    def _point(self, pointer: Pointer) -> Point:
        return snapped(self._stage, pointer)

    def _outline(self, points: list[Point]) -> list[Point]:
        mode = self._options.mode
        if mode == "chain" or len(points) < 2 or self._options.kind in OPENINGS:
            return points
        if mode == "curve":
            return list(curve_through(points))
        first, last = points[0], points[-1]
        ring = box(first, last) if mode == "box" else circle(first, math.dist(first, last))
        return [*ring, ring[0]]

    def _show(self, points: list[Point]) -> None:
        self._marks.clear()
        self._marks.line(self._outline(points), COLOURS[self._options.kind], points, Layer.MARKS)

    def hover(self, pointer: Pointer | None) -> None:
        if self._open:
            super().hover(pointer)
            return
        self._marks.clear()
        if pointer and self._options.mode in DRAWING:
            self._show([self._point(pointer)])
        elif pointer and (id := wall_at(self._stage, pointer.at)):
            chain = self._stage.knowledge.walls[id].points
            self._marks.line(
                chain, theme.ACCENT, chain[:MOST_HANDLES] if self._options.mode == "edit" else (), Layer.MARKS
            )
        elif pointer and (opening := self._opening_at(pointer)):
            self._marks.line(opening, theme.ACCENT, layer=Layer.MARKS)

    def _opening_at(self, pointer: Pointer) -> tuple[Point, Point] | None:
        if self._options.mode != "retype":
            return None
        return opening_at(self._stage.knowledge.walls, pointer.at, self._stage.slack + 0.12)

    def press(self, pointer: Pointer) -> Gesture | None:
        stage, mode = self._stage, self._options.mode
        if mode in DRAWING and self._options.height is None:
            stage.say(self.tr("First type a height in the bar, or empty its box."), near=pointer.pixel)
            return None
        if mode in DRAWING:
            return super().press(pointer)
        self._marks.clear()
        if (id := wall_at(stage, pointer.at)) is None:
            if opening := self._opening_at(pointer):
                stage.commands.attempt(AddWall(opening, self._options.kind), pointer.pixel)
            return None
        if mode == "edit":
            return self._take_corner(id, pointer.at)
        change_piece(stage, id, pointer, None if mode == "remove" else self._options.kind)
        return None

    def _corner_at(self, id: str, at: Point) -> Point | None:
        corner = min(self._stage.knowledge.walls[id].points, key=lambda each: math.dist(each, at))
        return corner if math.dist(corner, at) <= 2 * self._stage.slack else None

    def _take_corner(self, id: str, at: Point) -> Gesture:
        walls = self._stage.knowledge.walls
        if corner := self._corner_at(id, at):
            return _CornerDrag(
                self._stage,
                corner,
                {key: wall.points for key, wall in walls.items() if corner in wall.points},
            )
        chain = walls[id].points
        leg = _leg_at(chain, at)
        return _CornerDrag(self._stage, at, {id: (*chain[:leg], at, *chain[leg:])})

    def mark(self, pointer: Pointer) -> None:
        super().mark(pointer)
        is_closed = len(self._points) > 3 and self._points[0] == self._points[-1]
        if is_closed or (
            len(self._points) == 2
            and (self._options.mode in ("box", "circle") or self._options.kind in OPENINGS)
        ):
            self.finish(pointer)

    def finish(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> bool:
        """Esc and the right button end a chain and keep it; Undo takes it away."""
        points, had = self._outline(self._points), super().cancel()
        if len(set(points)) > 1 and self._battle == self._stage.seat.battle:
            kind, height = self._options.kind, self._options.height
            self._stage.commands.attempt(
                AddWall(tuple(points), kind, inset=kind != "wall", close_gaps=True, height=height or None)
            )
        return had

    def double_click(self, pointer: Pointer) -> bool:
        if self._options.mode != "edit":
            return self.cancel()
        id = wall_at(self._stage, pointer.at)
        if id and (corner := self._corner_at(id, pointer.at)):
            chain = self._stage.knowledge.walls[id].points
            rest = tuple(each for each in chain if each != corner)
            rest += rest[:1] if chain[0] == chain[-1] == corner and len(rest) > 2 else ()
            change: Part = EditWall(id, rest, close_gaps=True) if len(rest) > 1 else RemoveWalls((id,))
            self._stage.commands.attempt(change)
        return True
