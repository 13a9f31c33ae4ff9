"""The tool that makes anyone attack anyone."""

from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.aiming import Aiming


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
            self._aiming.aim_at(self._stage.knowledge.board.snap(pointer.at, 1))
        return _AimDrag(self, self._stage, self._aiming, id) if id else None

    def pick(self, ids: list[str], shift: bool) -> None:
        if self._aiming.attackers:
            self._aiming.aim_at(ids[0])
        else:
            self._stage.selection.set(ids)
            self._aiming.choose_attackers(ids)
