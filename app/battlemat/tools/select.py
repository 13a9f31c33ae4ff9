"""The everyday tool: pick things up, and move them."""

from collections.abc import Callable
from functools import cached_property, partial, reduce
from typing import TYPE_CHECKING

import shapely
from PySide6.QtCore import QRectF, Qt, Signal

from battlemat.canvas.marks import Marks
from battlemat.canvas.units import to_scene
from battlemat.stage.pointers import Click, Pan
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.aiming import Aiming
from battlemat.tools.formation import FormationDrag
from battlemat.tools.things import frame_of, thing_at, things_in
from battlemat.tools.token_drag import TokenDrag
from battlemat.tools.walls import wall_at, work_door
from battlemat_core.geometry import Point
from battlemat_core.refusal import Refusal
from battlemat_core.rules.ground import footprint_of

if TYPE_CHECKING:
    from battlemat.tools.handles import Handles

FURNITURE = 5  # square metres at most; what is larger is ground to stand on, as a rug or a bridge is


class TokenPress(Gesture):
    """A press on a token: a click, or a drag once the pointer moves. Routes are searched only for a drag."""

    def __init__(self, stage: Stage, id: str, pointer: Pointer, clicked: Callable[[Pointer], object]) -> None:
        self._stage, self._id, self._start, self._clicked = stage, id, pointer, clicked
        self._drag: Gesture | None = None
        self._via: list[Point] = []
        self._from, self._miniatures = stage.knowledge.figures[id].at, stage.knowledge.miniatures

    def drag(self, pointer: Pointer) -> None:
        if self._drag is None:
            try:
                stage, id = self._stage, self._id
                if (
                    id in stage.selection.creatures
                    and len(
                        {stage.knowledge.figures[each].rides or each for each in stage.selection.creatures}
                    )
                    > 1
                ):
                    self._drag = FormationDrag(stage, id, self._start)
                else:
                    stage.selection.set([id] if stage.seat.actor == "gm" else ())
                    self._drag = TokenDrag(stage, id, self._start, self._via)
            except Refusal as refusal:
                self._drag = Gesture()
                self._stage.commands.explain(refusal, self._start.pixel)
        self._drag.drag(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        if self._drag:
            self._drag.waypoint(pointer)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        self.clear()
        if self._drag:
            self._drag.release(pointer)

    def carry_on(self) -> bool:
        self.clear()
        self._drag = None
        known = self._stage.knowledge
        figure = known.figures.get(self._id)
        # Among real miniatures the players' map has no tokens.
        return figure is not None and (figure.at, known.miniatures) == (self._from, self._miniatures)

    def click(self, pointer: Pointer) -> None:
        self._clicked(pointer)

    def clear(self) -> None:
        if self._drag:
            self._drag.clear()


class RubberBand(Gesture):
    def __init__(
        self, stage: Stage, pointer: Pointer, clicked: Callable[[Pointer], object], aiming: Aiming
    ) -> None:
        self._stage, self._start, self._clicked, self._aiming = stage, pointer, clicked, aiming
        self._marks = Marks(stage.battle_scene)

    def _rect(self, pointer: Pointer) -> QRectF:
        return QRectF(to_scene(self._start.at), to_scene(pointer.at)).normalized()

    def drag(self, pointer: Pointer) -> None:
        self._marks.clear()
        self._marks.box(self._rect(pointer))

    def clear(self) -> None:
        self._marks.clear()

    def click(self, pointer: Pointer) -> None:
        self._clicked(pointer)

    def release(self, pointer: Pointer) -> None:
        stage, rect = self._stage, self._rect(pointer)
        figures = [
            id for id, disc in stage.battle_scene.discs.items() if rect.contains(to_scene(disc.centre))
        ]
        # A band round tokens is meant for them, not for the furniture that they stand among.
        things = [] if figures else things_in(stage, rect)
        if self._start.adds:
            figures, things = stage.selection.creatures + figures, stage.selection.things + things
        stage.selection.set(figures, things)
        self._aiming.take_selection()


def _figure_under(stage: Stage, pointer: Pointer) -> str | None:
    """A near miss counts, except on a door, which a token stands right beside."""
    return stage.battle_scene.figure_at(
        pointer.at,
        0 if wall_at(stage, pointer.at, doors_only=True) else stage.slack * (2 if pointer.is_finger else 1),
    )


def _is_for_a_door(stage: Stage, id: str, pointer: Pointer) -> bool:
    """A token all but touches the door beside it, so a tap on its rim there means the door."""
    if (door := wall_at(stage, pointer.at, doors_only=True)) is None:
        return False
    line, disc = shapely.LineString(stage.knowledge.walls[door].points), stage.battle_scene.discs[id]
    middle, tapped = shapely.Point(disc.centre), shapely.Point(pointer.at)
    return bool(tapped.distance(middle) > max(disc.radius / 2, tapped.distance(line)))


def figure_for_menu(stage: Stage, pointer: Pointer) -> str | None:
    """Whoever is about to strike a door stands right beside it, and must not take its right click."""
    id = _figure_under(stage, pointer)
    is_on_rim = id and _is_for_a_door(stage, id, pointer)
    return None if is_on_rim else id


def _comes_along(stage: Stage, id: str, pointer: Pointer) -> bool:
    """Whether a drag moves it before it has been selected. In a fight no scenery does."""
    known = stage.knowledge
    if item := stage.battle_scene.inks.get(id):
        return item.is_touched(pointer.at, stage.slack)
    thing = known.objects.get(id)
    if thing is None or not (thing.is_scenery or thing.kind == "stairs"):
        return thing is not None and thing.kind == "pin"
    feet = footprint_of(thing)
    is_furniture = thing.carries or feet.area <= FURNITURE
    return not known.fight and is_furniture and bool(feet.dwithin(shapely.Point(pointer.at), stage.slack))


def _toggled(ids: list[str], id: str) -> list[str]:
    return [other for other in ids if other != id] if id in ids else [*ids, id]


class SelectTool(Tool):
    cursor = Qt.CursorShape.ArrowCursor
    figure_opened = Signal(str)
    text_opened = Signal(str)
    note_opened = Signal(str)  # of a pin or a trap
    hovered = Signal(object)  # with the pointer, or None

    def __init__(self, stage: Stage, aiming: Aiming) -> None:
        super().__init__(stage)
        self._stage, self._aiming = stage, aiming
        stage.selection.changed.connect(lambda: stage.selection.things and self.handles)

    @cached_property
    def handles(self) -> "Handles":
        """Built when a thing is first selected."""
        from battlemat.tools.handles import Handles

        return Handles(self._stage, self)

    def hint(self) -> str:
        if self._aiming.aim:
            return self.tr("Enter rolls the attack. Esc cancels.")
        if self._stage.selection.things:
            return self.tr(
                "Drag to move, a square handle to resize, the round one to turn. "
                "Shift: freely. Right-click for more."
            )
        if self._stage.knowledge.turn and (
            self._stage.knowledge.miniatures
            or not (
                self._stage.battle_scene.discs
                or any(each.place for each in self._stage.knowledge.figures.values())
            )
        ):
            return self.tr("Click a target in the turn order, then Enter to roll. N ends the turn.")
        if self._stage.knowledge.turn and self._aiming.on_click:
            return self.tr("Drag a token to move; Space adds a waypoint. Click an enemy to attack it.")
        return self.tr(
            "Drag a token, a prop or a drawing to move it. Right-click it for more. Space and drag pans."
        )

    def hover(self, pointer: Pointer | None) -> None:
        id = self._stage.battle_scene.figure_at(pointer.at) if pointer else None
        self._aiming.point_at(id if id and self._aiming.is_enemy(id) else None)
        self.hovered.emit(None if id else pointer)
        cursor = self.handles.cursor_at(pointer) if pointer and self._stage.selection.things else None
        # Space shows a hand, which stays.
        if self._stage.viewport().cursor().shape() not in (
            cursor or self.cursor,
            Qt.CursorShape.OpenHandCursor,
        ):
            self._stage.viewport().setCursor(cursor or self.cursor)

    def press(self, pointer: Pointer) -> Gesture | None:
        stage = self._stage
        self._aiming.point_at(None)
        self.hovered.emit(None)
        if stage.selection.things and (gesture := self.handles.press(pointer)):
            return gesture
        if id := _figure_under(stage, pointer):
            return TokenPress(stage, id, pointer, lambda pointer: self.pick([id], pointer.adds))
        thing, selected = thing_at(stage, pointer.at), stage.selection.things
        clicked = partial(self._click_ground, thing)
        if not wall_at(stage, pointer.at, doors_only=True):
            # What is selected can be dragged from under whatever lies on it.
            if thing in selected or (
                len(selected) == 1
                and frame_of(stage, selected[0]).holds(pointer.at)
                and not self._takes_over(thing, pointer)
            ):
                return self.handles.move(pointer, clicked)
            if thing and not pointer.adds and _comes_along(stage, thing, pointer):
                stage.selection.set(things=[thing])
                return self.handles.move(pointer, clicked)
        return RubberBand(stage, pointer, clicked, self._aiming)

    def _takes_over(self, thing: str | None, pointer: Pointer) -> bool:
        """Inside a selected drawing's box there may be a whole room, with much else to pick up."""
        return bool(self._stage.selection.inks) or bool(thing and _comes_along(self._stage, thing, pointer))

    def pick(self, ids: list[str], adds: bool) -> None:
        """Aim at an enemy, or else select. `ids` is one creature, or a group clicked in the turn order."""
        stage = self._stage
        target = next((id for id in ids if self._aiming.is_enemy(id)), None)
        if target and not adds:
            self._aiming.aim_at(target)
            stage.selection.set(ids)
            return
        stage.selection.set(reduce(_toggled, ids, stage.selection.creatures) if adds else ids)
        self._aiming.take_selection()

    def _click_ground(self, thing: str | None, pointer: Pointer) -> None:
        stage, adds = self._stage, pointer.adds
        if work_door(stage, pointer):
            return
        self._aiming.drop()
        if not adds:
            stage.selection.set(things=[thing] if thing else [])
        elif thing:
            stage.selection.set(stage.selection.creatures, _toggled(stage.selection.things, thing))

    def double_click(self, pointer: Pointer) -> bool:
        """Open a sheet, a note or a text. On a door do nothing, since the first click already toggled it."""
        stage = self._stage
        if id := _figure_under(stage, pointer):
            self.figure_opened.emit(id)
            return True
        if wall_at(stage, pointer.at, doors_only=True):
            return True
        return (id := thing_at(stage, pointer.at)) is not None and self.open_text(id)

    def has_text(self, id: str) -> bool:
        thing, drawing = self._stage.knowledge.objects.get(id), self._stage.knowledge.drawings.get(id)
        return bool((thing and thing.kind in ("pin", "trap")) or (drawing and drawing.ink.shape == "text"))

    def open_text(self, id: str) -> bool:
        """Says whether it has one."""
        if has_text := self.has_text(id):
            (self.note_opened if id in self._stage.knowledge.objects else self.text_opened).emit(id)
        return has_text


class PlayTool(Tool):
    """The players' only tool: their own tokens move, and the ground pans."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def press(self, pointer: Pointer) -> Gesture:
        stage = self._stage
        if id := _figure_under(stage, pointer):
            return TokenPress(stage, id, pointer, partial(self._tapped, id))
        # A hand that rests on the glass must not move the map under the others.
        return Click(self._tapped_ground) if pointer.is_finger else Pan(stage, pointer, self._tapped_ground)

    def double_click(self, pointer: Pointer) -> bool:
        stage = self._stage
        if id := _figure_under(stage, pointer):
            return _is_for_a_door(stage, id, pointer)
        return wall_at(stage, pointer.at, doors_only=True) is not None

    def _tapped(self, id: str, pointer: Pointer) -> None:
        stage = self._stage
        if not (_is_for_a_door(stage, id, pointer) and work_door(stage, pointer)):
            stage.menu_wanted.emit(pointer._replace(at=stage.battle_scene.discs[id].centre))

    def _tapped_ground(self, pointer: Pointer) -> None:
        if not work_door(self._stage, pointer):
            self._stage.ground_tapped.emit(pointer)
