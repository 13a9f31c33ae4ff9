"""Drawing on the map."""

from collections.abc import Callable

from msgspec.structs import replace

from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.geometry import WORLD, Point, WorldPoint, is_in_world, shifted
from battlemat_core.model.drawing import Drawing, Ink
from battlemat_core.model.events.preparation import DrawingsMoved, Drawn, Erased
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal


def in_world(point: Point) -> Point:
    if not is_in_world(point):
        raise Refusal("bad_request", "off_world", length=WORLD)
    return point


def _require_drawings(draft: Draft, ids: tuple[str, ...]) -> None:
    for id in ids:
        if id not in draft.level.drawings:
            raise Refusal("unknown", "drawing", id=id)


def carry_drawing(draft: Draft, id: str, move: Callable[[Point], Point], factor: float = 1) -> None:
    drawing = draft.level.drawings[id]
    points = tuple(in_world(move(point)) for point in drawing.ink.points)
    ink = replace(drawing.ink, points=points, weight=min(WORLD, drawing.ink.weight * factor))
    draft.level.drawings[id] = replace(drawing, ink=ink)


class Draw(Do, frozen=True, tag="draw"):
    ink: Ink
    replaces: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        drawings = draft.level.drawings
        if self.replaces:
            _require_drawings(draft, (self.replaces,))
            id, layer = self.replaces, drawings[self.replaces].layer
        else:
            id, layer = draft.new_id(), max((each.layer for each in drawings.values()), default=0) + 1
        drawings[id] = Drawing(self.ink, layer)
        draft.tell(Drawn())
        return {"id": id}


class MoveDrawings(Do, frozen=True, tag="move_drawings"):
    ids: tuple[Id, ...]
    by: WorldPoint

    def apply(self, draft: Draft) -> None:
        _require_drawings(draft, self.ids)
        for id in set(self.ids):
            carry_drawing(draft, id, lambda point: shifted(point, self.by))
        draft.tell(DrawingsMoved())


class Erase(Do, frozen=True, tag="erase"):
    ids: tuple[Id, ...]

    def apply(self, draft: Draft) -> None:
        _require_drawings(draft, self.ids)
        for id in set(self.ids):
            del draft.level.drawings[id]
        draft.tell(Erased())
