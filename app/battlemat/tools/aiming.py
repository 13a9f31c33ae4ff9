"""The attack that the GM is lining up, by one creature or by many."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, QTimer, Signal

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.tools.area import mark_area, show_aim
from battlemat_core.commands.declare import Declare
from battlemat_core.geometry import Point, shifted
from battlemat_core.model.aim import Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.events import Event
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.events.attacks import Attacked, BlastSetOff, Declared
from battlemat_core.model.values import MAX_CROWD
from battlemat_core.refusal import Refusal
from battlemat_core.rules.volley import Shot, Volley

RESULT_MS = 3000


class Aiming(QObject):
    changed = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.volley: Volley | None = None
        self.unreadable: Refusal | None = None  # a bad distance in the panel, which stops the roll
        self.on_click = True  # whether a plain click on an enemy aims at it
        self._target: str | Point | None = None  # a point is for a blast
        self._choices: dict[str, Any] = {}  # what the GM has set in the panel
        self._chosen: list[str] = []  # the chosen attackers; if empty, all whose turn it is
        self._pointed: str | None = None
        self._moment: object = None
        self._shown_blast: Area | None = None  # to the players
        self._marks, self._pointer_marks, self._results = (Marks(stage.battle_scene) for _ in range(3))
        self._fade = QTimer(self)
        self._fade.setSingleShot(True)
        self._fade.timeout.connect(self._results.clear)
        stage.changed.connect(self._follow)
        self._follow(())

    @property
    def shots(self) -> list[Shot]:
        return self.volley.shots if self.volley else []

    @property
    def aim(self) -> Aim | None:
        """The first attacker's, which the panel shows."""
        return self.shots[0].aim if self.shots else None

    @property
    def attackers(self) -> list[str]:
        known = self._stage.knowledge
        ids = [id for id in self._chosen if id in known.figures] or list(known.acting)
        return ([id for id in ids if not known.figures[id].down] or ids)[:MAX_CROWD]

    def choose_attackers(self, ids: Sequence[str]) -> None:
        if self.shots:
            self._stage.bubble.withdraw_question()
        self._chosen, self._target = list(ids), None
        self._refresh()

    def take_selection(self) -> None:
        """Several creatures, or some of the group whose turn it is, are taken to be about to attack."""
        selected, acting = self._stage.selection.creatures, self._stage.knowledge.acting
        self.choose_attackers(selected if len(selected) > 1 or set(selected) <= set(acting) else ())

    def is_enemy(self, id: str) -> bool:
        """Whether it is an enemy of the attackers, so that a plain click on it aims at it."""
        attackers = self.attackers if self.on_click else []
        return (
            bool(attackers) and id not in attackers and self._stage.seat.abilities(attackers[0]).is_enemy(id)
        )

    def aim_at(self, target: str | Point) -> None:
        self._target, self._choices, self.unreadable = target, {}, None
        self.adjust()

    def adjust(self, **choices: Any) -> None:
        # An open offer of haste was for the old attack, so withdraw it.
        self._stage.bubble.withdraw_question()
        self._choices |= choices
        self._refresh()

    def has_ticked(self, field: str) -> bool:
        return bool(self._choices.get(field))

    def drop(self) -> bool:
        had = bool(self.shots)
        self.choose_attackers(())
        return had

    def roll(self, real: bool = False) -> None:
        """Declare the attack. If it needs haste that is not ticked, the refusal offers haste."""
        stage, aims = self._stage, tuple(replace(shot.aim, haste=False) for shot in self.shots)
        beside_panel = QPoint(stage.width(), stage.height() // 2)
        if self.unreadable:
            stage.commands.explain(self.unreadable, beside_panel)
        elif aims:
            stage.commands.attempt(Declare(aims, real, self.has_ticked("haste")), beside_panel)

    def _follow(self, events: tuple[Event, ...]) -> None:
        known = self._stage.knowledge
        moment, self._moment = (
            self._moment,
            (known.battle, known.level, known.fight and (known.fight.round, known.turn)),
        )
        self._show_results(events)
        if moment != self._moment or any(
            isinstance(event, Attacked | Declared | BlastSetOff) for event in events
        ):
            self.drop()
        else:
            self._refresh()

    def _refresh(self) -> None:
        self._marks.clear()
        self.point_at(None)
        target = (
            self._target
            if isinstance(self._target, tuple) or self._target in self._stage.knowledge.figures
            else None
        )
        self.volley = self._stage.seat.line_up(self.attackers, target, self._choices) if target else None
        self._stage.battle_scene.target(target if isinstance(target, str) else None)
        self._mark(self._marks, self.volley)
        blast, aim = self.volley.blast[0] if self.volley and self.volley.blast else None, self.aim
        if blast != self._shown_blast:
            self._shown_blast = blast
            show_aim(self._stage, blast, *((aim.id, aim.target) if aim else ()))
        self.changed.emit()
        self._stage.hint_changed.emit()

    def point_at(self, target: str | None) -> None:
        """Show the chance to hit before anything is clicked."""
        if target != self._pointed:
            self._pointed = target
            self._pointer_marks.clear()
            if target and target != self._target and not self._stage.knowledge.question:
                self._mark(self._pointer_marks, self._stage.seat.line_up(self.attackers, target, {}))

    def _mark(self, marks: Marks, volley: Volley | None) -> None:
        stage, discs = self._stage, self._stage.battle_scene.discs
        if volley is None:
            return
        shots = volley.shots
        (aim, attack), disc = shots[0], discs.get(shots[0].aim.target or "")
        if (mark := disc.centre if disc else aim.at) is None:
            return
        self._results.clear()
        odds, chance = volley.odds, stage.wording.terms.chance
        words = self.tr("{chance} to hit").format(chance=chance(odds.hit))
        if len(shots) > 1:
            words = self.tr("{count} attacks: {chance} to drop").format(
                count=len(shots), chance=chance(odds.drop, odds.is_exact)
            )
        if blast := volley.blast:
            mark_area(marks, stage, blast[0])
            words = self.tr("%n in the blast", None, len(blast[1]))
        obstacles = {"out_of_range": self.tr("Out of range"), "no_line": self.tr("No line of fire")}
        obstacle = obstacles.get(attack.obstacle.reason) if attack.obstacle else None
        if attack.obstacle and attack.obstacle.case == "level":
            obstacle = stage.wording.refusals.message(attack.obstacle).rstrip(".")
        colour = theme.MUTED if obstacle else theme.ACCENT
        for each, assessment in shots:
            # Where there is cover, the lines that a wall stops show why.
            for start, end, is_clear in assessment.cover.lines:
                marks.line((start, end), colour if is_clear else theme.BAD, pixels=1.4)
            if each.id in discs and not assessment.cover.lines:
                marks.line((discs[each.id].centre, mark), colour)
        over = disc.radius + 0.15 * bool(stage.knowledge.figures[aim.target or ""].height) if disc else 0
        marks.pill_beside(mark, over, obstacle or words, colour)

    def _show_results(self, events: tuple[Event, ...]) -> None:
        """Show the result over the target, where the GM is looking."""
        self._results.clear()
        attacks = [event for event in events if isinstance(event, Attacked)]
        target = attacks[-1].whom if attacks else None
        for event in (each for each in events if isinstance(each, Affected)):
            if disc := self._stage.battle_scene.discs.get(event.who.id):
                words = self._stage.wording.actions.amounts(event)
                helps = event.healed or event.temporary
                colour = theme.BAD if event.damage else theme.GOOD if helps else theme.MUTED
                self._results.pill(shifted(disc.centre, (0, -disc.radius - 0.12)), words, colour)
                self._fade.start(RESULT_MS)
        if target and (disc := self._stage.battle_scene.discs.get(target.id)):
            exchanges = [event.exchange for event in attacks]
            colour = theme.MUTED if all(each.result == "miss" for each in exchanges) else theme.BAD
            self._results.pill_beside(
                disc.centre, disc.radius, self._stage.wording.log.verdict(exchanges), colour
            )
            self._fade.start(RESULT_MS)
