"""The tool that makes anyone attack anyone."""

from PySide6.QtCore import Signal

from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.aiming import Aiming
from battlemat.tools.walls import wall_at


class _AimDrag(Gesture):
    """From the attacker to the target in one stroke; or a click on either."""

    def __init__(self, tool: "AttackTool", stage: Stage, aiming: Aiming, id: str) -> None:
        self._tool, self._stage, self._aiming, self._id = tool, stage, aiming, id

    def drag(self, pointer: Pointer) -> None:
        if self._aiming.attackers != [self._id]:
            self._aiming.choose_attackers([self._id])
        self._tool.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        if target := self._stage.battle_scene.figure_at(pointer.at, self._stage.slack):
            self._aiming.aim_at(target)

    def click(self, pointer: Pointer) -> None:
        self._tool.pick([self._id], pointer.shift)


class AttackTool(Tool):
    thing_clicked = Signal(str, object)  # a door or a prop, and the pixel

    def __init__(self, stage: Stage, aiming: Aiming) -> None:
        super().__init__(stage)
        self._stage, self._aiming = stage, aiming

    def hint(self) -> str:
        if not (attackers := self._aiming.attackers):
            return self.tr("Click the attacker, then the target.")
        name = self._stage.wording.terms.row([self._stage.knowledge.figures[id] for id in attackers])
        words = self.tr(
            "{name}: click a target, or the ground for a blast, then Enter to roll. Drag from another token "
            "to attack with it."
        )
        return words.format(name=name)

    def hover(self, pointer: Pointer | None) -> None:
        self._aiming.point_at(
            self._stage.battle_scene.figure_at(pointer.at, self._stage.slack) if pointer else None
        )

    def press(self, pointer: Pointer) -> Gesture | None:
        id = self._stage.battle_scene.figure_at(pointer.at, self._stage.slack)
        if id is None:
            self._press_ground(pointer)
        return _AimDrag(self, self._stage, self._aiming, id) if id else None

    def _press_ground(self, pointer: Pointer) -> None:
        """A blast is aimed at the ground under a thing, unless that has health."""
        stage, known = self._stage, self._stage.knowledge
        id = wall_at(stage, pointer.at, doors_only=True) or stage.battle_scene.object_at(pointer.at)
        if id in known.objects and not known.objects[id].is_scenery:
            id = None
        if id and (known.walls.get(id) or known.objects[id]).health and not pointer.shift:
            self._aiming.choose_attackers(self._aiming.attackers)
        else:
            self._aiming.aim_at(known.board.snap(pointer.at, 1))
        if id and not self._aiming.shots:
            self.thing_clicked.emit(id, pointer.pixel)

    def pick(self, ids: list[str], shift: bool) -> None:
        if self._aiming.attackers:
            self._aiming.aim_at(ids[0])
        else:
            self._stage.selection.set(ids)
            self._aiming.choose_attackers(ids)
