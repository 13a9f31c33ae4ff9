"""Dragging a token: reach, route and cost on the way, and one command on release."""

import math
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from battlemat import theme
from battlemat.canvas.discs import full_radius
from battlemat.canvas.marks import Marks
from battlemat.canvas.token import footprint_of
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat.widgets.bubble import Offer
from battlemat_core.commands.movement import MAX_WAYPOINTS, Mount, Move, Place, Share
from battlemat_core.geometry import Point, offset, shifted
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.walk import Plan


class TokenDrag(QObject, Gesture):
    def __init__(self, stage: Stage, id: str, pointer: Pointer, via: list[Point]) -> None:
        super().__init__()
        self._stage, self._id = stage, id
        self._walk = walk = stage.seat.walk(id)
        # The token keeps its place under the pointer, by whichever corner it was taken.
        self._grip = offset(pointer.at, walk.body.at)
        self._via = via
        self._shown: object = None
        self._reach, self._marks = Marks(stage.battle_scene), Marks(stage.battle_scene)

    def _mount_under(self, pointer: Pointer) -> str | None:
        """A creature that this one would ride if dropped here, rather than share a position with."""
        stage, known = self._stage, self._stage.knowledge
        other = stage.battle_scene.figure_at(pointer.at)
        if other is None or other in self._walk.pair or len(self._walk.pair) > 1:
            return None
        theirs, ours = known.figures[other], self._walk.body
        if (theirs.aloft or ours.aloft) and abs(
            theirs.height - ours.height
        ) >= known.rules.distances.headroom:
            return None
        refusal = stage.seat.abilities(self._id).mount_refusal(other)
        is_big = known.figures[other].size > known.rules.ordinary.size
        if refusal is None:
            return other if is_big or not self._walk.has_room(shifted(pointer.at, self._grip)) else None
        return other if is_big and refusal.can_overrule and known.board.measures else None

    def _destination(self, pointer: Pointer) -> Point:
        return self._walk.destination(shifted(pointer.at, self._grip))

    def _stairs_under(self, pointer: Pointer, to: Point) -> str | None:
        """With Shift it only stands on them, as it does if it has not left its place."""
        return None if pointer.shift or self._stays(to) else self._walk.stairs_at(to)

    def _stays(self, to: Point) -> bool:
        return not self._via and math.dist(to, self._walk.body.at) < self._stage.slack

    def waypoint(self, pointer: Pointer) -> None:
        if self._walk.board.measures and len(self._via) < MAX_WAYPOINTS:
            self._via.append(self._destination(pointer))
            self._show_reach()
            self.drag(pointer)

    @property
    def _shows_speed(self) -> bool:
        """Only if this viewer may read its sheet, so that players do not learn a foe's speed."""
        return self._stage.knowledge.figures[self._walk.body.id].sheet is not None

    def _show_reach(self) -> None:
        walk = self._walk
        self._reach.clear()
        if walk.metres_left is None or walk.hindrance or not self._shows_speed:
            return
        if grid := walk.board.grid:
            self._reach.cells(grid, walk.reach())
            return
        stops = (walk.body.at, *self._via)
        if (left := walk.metres_left - walk.board.length(stops)) > 0:
            self._reach.circle(stops[-1], left)

    def drag(self, pointer: Pointer) -> None:
        if self._shown is None:
            self._show_reach()
        mount = self._mount_under(pointer)
        to = self._walk.beside(mount) if mount else self._destination(pointer)
        stairs = None if mount else self._stairs_under(pointer, to)
        if (shown := (to, mount, stairs, len(self._via))) == self._shown:
            return
        self._shown = shown
        self._marks.clear()
        plan = self._walk.plan(
            to, () if mount else self._via, overrule=self._walk.is_placed_by_hand, climb=bool(stairs)
        )
        refusal = plan.refusal
        colour = theme.BAD if refusal and refusal.case != "haste" else theme.ACCENT
        self._marks.line(plan.route.points, colour, () if mount else self._via)
        if mount:
            disc = self._stage.battle_scene.discs[mount]
            self._marks.ring(disc.centre, disc.radius + 0.1, colour)
            words = " · ".join(
                filter(None, (self.tr("Mount"), self._reading(plan) if plan.route.cost else ""))
            )
            self._marks.pill(shifted(disc.centre, (0, -disc.radius - 0.1)), words, colour)
        elif stairs:
            descends = self._stage.knowledge.objects[stairs].descends
            self._show_ghost(to, self._stage.wording.places.by_stairs(descends, self._reading(plan)), colour)
        else:
            self._show_ghost(to, self._reading(plan), colour)

    def _show_ghost(self, to: Point, reading: str, colour: str) -> None:
        stage, known = self._stage, self._stage.knowledge
        figure = known.figures.get(self._walk.body.id, known.figures[self._id])
        radius = full_radius(figure)
        footprint = footprint_of(replace(figure, at=to), known.board, to)
        height = max(relief_of(known.heights).at(to), figure.height * figure.aloft)
        look = stage.battle_scene.tokens[figure.id].look._replace(
            radius=radius, footprint=footprint, height=stage.wording.terms.metres(height) if height else ""
        )
        self._marks.ghost(look, to)
        if reading:
            self._marks.pill(shifted(to, (0, -radius - 0.2 * bool(height))), reading, colour)

    def _reading(self, plan: Plan) -> str:
        wording, refusal = self._stage.wording, plan.refusal
        left = self._walk.metres_left if self._shows_speed else None
        cost = wording.terms.cost(plan.metres, left) if self._walk.board.measures else ""
        if refusal is None or (refusal.reason == "too_far" and not refusal.case):
            return cost
        if refusal.case == "haste":
            return wording.terms.with_haste(cost)
        why = wording.refusals.message(refusal).rstrip(".")
        return f"{cost} · {why}" if cost and refusal is self._walk.hindrance else why

    def clear(self) -> None:
        self._reach.clear()
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        stage, walk, near = self._stage, self._walk, pointer.pixel
        if mount := self._mount_under(pointer):
            stage.commands.attempt(
                Mount(self._id, mount, approach=True, overrule=self._walk.is_placed_by_hand), near
            )
            return
        to = self._destination(pointer)
        if self._stays(to):
            return
        move = Move(self._id, to, tuple(self._via), climb=self._stairs_under(pointer, to) is not None)
        if walk.has_room(to) or stage.seat.actor != "gm":
            by_hand = replace(move, overrule=True) if move.climb else Place(self._id, to)
            stage.commands.attempt(by_hand if walk.is_placed_by_hand else move, near)
            return
        # Even the GM cannot put two creatures on one position, so "anyway" means the nearest free one.
        beside = replace(move, to=walk.nearest_free(shifted(pointer.at, self._grip)), overrule=True)
        refusal = walk.plan(to, overrule=True).refusal
        assert refusal
        anyway = Offer(self.tr("Do it anyway, next to it"), partial(stage.commands.attempt, beside, near))
        share = Share(self._id, str(refusal.facts["id"]), to)
        offers = [anyway, Offer(self.tr("Let them share"), partial(stage.commands.attempt, share, near))]
        stage.say(stage.wording.refusals.messages([refusal, *stage.commands.waived_by(beside)]), offers, near)
