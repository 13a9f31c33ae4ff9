"""Drawing on the map, and the picture under it."""

import math
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands import seating
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.geometry import HAIR, WORLD, Point, WorldPoint, is_in_world, shifted
from battlemat_core.model.drawing import Background, Drawing, Ink
from battlemat_core.model.values import Id, Metres
from battlemat_core.refusal import Refusal

# A new picture's longer side until the GM gives its scale: about the size of a bought battle map.
PICTURE_METRES = 30
MIN_PICTURE_METRES = 0.5

Pixels = Annotated[int, Meta(ge=1)]


def _in_world(point: Point) -> Point:
    if not is_in_world(point):
        raise Refusal("bad_request", "off_world", length=WORLD)
    return point


def _require_drawings(draft: Draft, ids: tuple[str, ...]) -> None:
    for id in ids:
        if id not in draft.battle.drawings:
            raise Refusal("unknown", "drawing", id=id)


def _carry_drawing(draft: Draft, id: str, move: Callable[[Point], Point], factor: float = 1) -> None:
    drawing = draft.battle.drawings[id]
    points = tuple(_in_world(move(point)) for point in drawing.ink.points)
    ink = replace(drawing.ink, points=points, weight=min(WORLD, drawing.ink.weight * factor))
    draft.battle.drawings[id] = replace(drawing, ink=ink)


class Draw(Do, frozen=True, tag="draw"):
    ink: Ink
    replaces: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        drawings = draft.battle.drawings
        if self.replaces:
            _require_drawings(draft, (self.replaces,))
            id, layer = self.replaces, drawings[self.replaces].layer
        else:
            id, layer = draft.new_id(), max((each.layer for each in drawings.values()), default=0) + 1
        drawings[id] = Drawing(self.ink, layer)
        draft.tell("drawn")
        return {"id": id}


class MoveDrawings(Do, frozen=True, tag="move_drawings"):
    ids: tuple[Id, ...]
    by: WorldPoint

    def apply(self, draft: Draft) -> None:
        _require_drawings(draft, self.ids)
        for id in set(self.ids):
            _carry_drawing(draft, id, lambda point: shifted(point, self.by))
        draft.tell("drawings_moved")


class Erase(Do, frozen=True, tag="erase"):
    ids: tuple[Id, ...]

    def apply(self, draft: Draft) -> None:
        _require_drawings(draft, self.ids)
        for id in set(self.ids):
            del draft.battle.drawings[id]
        draft.tell("erased")


class SetBackground(Do, frozen=True, tag="set_background"):
    """`picture` is one that the campaign file keeps."""

    picture: Id
    pixels: tuple[Pixels, Pixels]
    width: Metres | None = None

    def apply(self, draft: Draft) -> None:
        across, down = self.pixels
        scale = self.width / across if self.width else PICTURE_METRES / max(across, down)
        metres = _in_world((across * scale, down * scale))
        draft.edit_battle(background=Background(self.picture, self.pixels, (0.0, 0.0), metres))
        draft.tell("picture_set")


class RemoveBackground(Do, frozen=True, tag="remove_background"):
    def apply(self, draft: Draft) -> None:
        draft.edit_battle(background=None)
        draft.tell("picture_removed")


class ScaleBackground(Do, frozen=True, tag="scale_background"):
    """Make two points of the picture `metres` apart. Whatever is on the picture stays on its place there."""

    start: WorldPoint
    end: WorldPoint
    metres: Metres

    def apply(self, draft: Draft) -> None:
        background, apart = draft.battle.background, math.dist(self.start, self.end)
        if background is None:
            raise Refusal("not_now", "no_picture")
        if apart < HAIR:
            raise Refusal("bad_request", "same_point")
        if abs(apart - self.metres) < HAIR:
            return
        factor = self.metres / apart
        metres = (background.metres[0] * factor, background.metres[1] * factor)
        if max(metres) < MIN_PICTURE_METRES:
            raise Refusal("bad_request", "tiny_picture", length=MIN_PICTURE_METRES)
        # People mark corners of a printed grid; putting the first on a corner of ours lines the two up.
        anchor = draft.board.snap(self.start, 2)

        def move(point: Point) -> Point:
            x, y = (
                to + (at - start) * factor for to, at, start in zip(anchor, point, self.start, strict=True)
            )
            return _in_world((x, y))

        move(shifted(background.corner, background.metres))
        draft.edit_battle(background=replace(background, corner=move(background.corner), metres=metres))
        for id in draft.battle.drawings:
            _carry_drawing(draft, id, move, factor)
        for id, token in draft.tokens.items():
            if token.at is not None:
                draft.edit(id, at=move(token.at))
        seating.reseat(draft, set(draft.tokens))
        draft.tell("picture_scaled")
