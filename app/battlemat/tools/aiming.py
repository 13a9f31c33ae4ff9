"""The attack that the GM is lining up, and the tool that picks attacker and target."""

from typing import Any

from msgspec.structs import asdict, replace
from PySide6.QtCore import QObject, QPoint, Signal

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer
from battlemat.tools.stage import Stage
from battlemat.tools.tool import Gesture, Pointer, Tool
from battlemat_core.commands.attack import Attack, Rolls
from battlemat_core.geometry import shifted
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import Aim, Assessment
from battlemat_core.rules.odds import odds_of

FRIENDS = ("party", "ally")


class Aiming(QObject):
    changed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.aim: Aim | None = None
        self.assessment: Assessment | None = None
        self._chosen: str | None = None  # an attacker other than the one whose turn it is
        self._pointed: str | None = None
        self._moment: object = None
        self._marks, self._pointer_marks = Marks(stage.map), Marks(stage.map)
        stage.changed.connect(self._follow)
        self._follow()

    @property
    def attacker(self) -> str | None:
        return self._chosen or self._stage.knowledge.turn

    def choose_attacker(self, id: str | None) -> None:
        self._chosen = id
        self._set(None)

    def is_enemy(self, id: str) -> bool:
        """Of the attacker, so that a plain click may be taken as aiming."""
        figures, attacker = self._stage.knowledge.figures, self.attacker
        if attacker is None or figures[id].down or figures[id].side == "neutral" or id == attacker:
            return False
        return (figures[id].side in FRIENDS) != (figures[attacker].side in FRIENDS) or figures[
            attacker
        ].side == "neutral"

    def _likeliest(self, attacker: str, target: str) -> Aim:
        return Aim(id=attacker, target=target, weapon=self._stage.seat.likeliest_weapon(attacker, target))

    def aim_at(self, target: str) -> None:
        if (attacker := self.attacker) and attacker != target:
            self._set(self._likeliest(attacker, target))

    def adjust(self, **changes: Any) -> None:
        if self.aim:
            self._set(replace(self.aim, **changes))

    def drop(self) -> bool:
        had = bool(self.aim or self._chosen)
        self.choose_attacker(None)
        return had

    def roll(self, rolls: Rolls | None = None, near: QPoint | None = None) -> None:
        if self.aim is None:
            return
        disc = self._stage.map.discs.get(self.aim.target)
        near = near or (self._stage.to_view(disc.centre) if disc else None)
        self._stage.attempt(Attack(**asdict(self.aim), rolls=rolls or Rolls()), near)

    def _follow(self, events: tuple[Any, ...] = ()) -> None:
        known = self._stage.knowledge
        moment, self._moment = self._moment, (known.battle, known.fight and (known.fight.round, known.turn))
        self.point_at(None)
        if moment != self._moment or any(event.exchange for event in events):
            self.drop()
            return
        if self._chosen not in known.figures:
            self._chosen = None
        self._set(self.aim)

    def _set(self, aim: Aim | None) -> None:
        self._marks.clear()
        self.point_at(None)
        try:
            self.aim, self.assessment = aim, self._stage.seat.assess(aim) if aim else None
        except Refusal:
            self.aim = self.assessment = None
        if self.aim and self.assessment:
            self._mark(self._marks, self.aim, self.assessment)
        self.changed.emit()
        self._stage.hint_changed.emit()

    def point_at(self, target: str | None) -> None:
        """Show the chance to hit before anything is clicked."""
        if target == self._pointed:
            return
        self._pointed = target
        self._pointer_marks.clear()
        attacker = self.attacker
        if target and attacker and target != attacker and not (self.aim and self.aim.target == target):
            aim = self._likeliest(attacker, target)
            self._mark(self._pointer_marks, aim, self._stage.seat.assess(aim))

    def _mark(self, marks: Marks, aim: Aim, attack: Assessment) -> None:
        discs = self._stage.map.discs
        if aim.target not in discs:
            return
        target = discs[aim.target]
        chance = self._stage.wording.terms.chance(odds_of(self._stage.knowledge.rules, attack).hit)
        too_far = attack.obstacle is not None and attack.obstacle.reason == "out_of_range"
        words = self.tr("Out of range") if too_far else self.tr("{chance} to hit").format(chance=chance)
        colour = theme.MUTED if too_far else theme.ACCENT
        if aim.id in discs:
            marks.line((discs[aim.id].centre, target.centre), colour, layer=Layer.ROUTE)
        marks.pill(shifted(target.centre, (0, -target.radius - 0.12)), words, colour)


class _AimDrag(Gesture):
    """From the attacker to the target in one stroke; or a click on either."""

    def __init__(self, tool: "AttackTool", stage: Stage, aiming: Aiming, id: str) -> None:
        self._tool, self._stage, self._aiming, self._id = tool, stage, aiming, id

    def drag(self, pointer: Pointer) -> None:
        if self._aiming.attacker != self._id:
            self._aiming.choose_attacker(self._id)
        self._aiming.point_at(self._stage.map.figure_at(pointer.at, self._stage.slack))

    def release(self, pointer: Pointer) -> None:
        if target := self._stage.map.figure_at(pointer.at, self._stage.slack):
            self._aiming.aim_at(target)

    def click(self, pointer: Pointer) -> None:
        self._tool.pick(self._id, pointer.shift)


class AttackTool(Tool):
    def __init__(self, stage: Stage, aiming: Aiming) -> None:
        super().__init__(stage)
        self._stage, self._aiming = stage, aiming

    def hint(self) -> str:
        if (attacker := self._aiming.attacker) is None:
            return self.tr("Click the attacker, then the target.")
        name = self._stage.knowledge.figures[attacker].name
        return self.tr(
            "{name} attacks: click a target, then Enter to roll. Drag from another token to attack with it."
        ).format(name=name)

    def hover(self, pointer: Pointer | None) -> None:
        self._aiming.point_at(self._stage.map.figure_at(pointer.at, self._stage.slack) if pointer else None)

    def press(self, pointer: Pointer) -> Gesture | None:
        id = self._stage.map.figure_at(pointer.at, self._stage.slack)
        return _AimDrag(self, self._stage, self._aiming, id) if id else None

    def pick(self, id: str, shift: bool) -> None:
        if self._aiming.attacker is None:
            self._stage.select([id])
            self._aiming.choose_attacker(id)
        else:
            self._aiming.aim_at(id)
