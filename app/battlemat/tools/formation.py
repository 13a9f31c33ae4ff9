"""Dragging several tokens at once."""

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer
from battlemat_core.commands.movement import March
from battlemat_core.geometry import Point, offset, shifted

MOST_GHOSTS = 60


class FormationDrag(Gesture):
    def __init__(self, stage: Stage, id: str, pointer: Pointer) -> None:
        self._stage, self._start = stage, pointer.at
        self._walk = stage.seat.walk(id)
        self._ids = tuple(each for each in stage.selection.creatures if each in stage.battle_scene.discs)
        self._marks = Marks(stage.battle_scene)

    def _offset(self, pointer: Pointer) -> Point:
        return self._walk.board.whole_steps(offset(self._start, pointer.at))

    def _stairs_under(self, pointer: Pointer) -> str | None:
        """Where the token that is held would land. With Shift they only stand there."""
        by, walk = self._offset(pointer), self._walk
        has_moved = max(map(abs, by)) > self._stage.slack
        return walk.stairs_at(shifted(walk.body.at, by)) if has_moved and not pointer.shift else None

    def _show_stairs(self, id: str) -> None:
        stage, stairs = self._stage, self._stage.knowledge.objects[id]
        for each in self._ids[:MOST_GHOSTS]:
            if each in stage.battle_scene.discs and not stage.knowledge.figures[each].down:
                self._marks.line((stage.battle_scene.discs[each].centre, stairs.at), theme.ACCENT)
        self._marks.ring(stairs.at, 0.6, theme.ACCENT)
        self._marks.pill(shifted(stairs.at, (0, -0.6)), stage.wording.places.by_stairs(stairs.descends, ""))

    def drag(self, pointer: Pointer) -> None:
        stage, walk, by = self._stage, self._walk, self._offset(pointer)
        self._marks.clear()
        if stairs := self._stairs_under(pointer):
            self._show_stairs(stairs)
            return
        for id in self._ids[:MOST_GHOSTS]:
            if id in stage.battle_scene.discs and not stage.knowledge.figures[id].down:
                self._marks.ghost(
                    stage.battle_scene.tokens[id].look, shifted(stage.battle_scene.discs[id].centre, by)
                )
        line = (walk.body.at, shifted(walk.body.at, by))
        metres = walk.metres(walk.board.span((0.1, 0.1), 1, shifted((0.1, 0.1), by), 1))
        colour = (
            theme.BAD
            if walk.hindrance or (walk.metres_left is not None and metres > walk.metres_left)
            else theme.ACCENT
        )
        self._marks.line(line, colour)
        if walk.board.measures:
            self._marks.pill(
                shifted(line[1], (0, -walk.body.width / 2)),
                stage.wording.terms.cost(metres, walk.metres_left),
                colour,
            )

    def clear(self) -> None:
        self._marks.clear()

    def release(self, pointer: Pointer) -> None:
        if max(map(abs, by := self._offset(pointer))) > self._stage.slack:
            self._stage.commands.attempt(
                March(self._ids, by, stairs=self._stairs_under(pointer)), pointer.pixel
            )
