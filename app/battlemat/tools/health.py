"""Health that is typed in, on the GM's screen or on the one screen at the table."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint

from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.commands import Part, Together
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.commands.states import ChangeHealth, SetHealth
from battlemat_core.model.values import MAX_HEALTH


class TypedHealth(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def change(self, ids: Sequence[str], typed: str, near: QPoint | None) -> None:
        """3 takes 3 health, and +3 heals 3."""
        number = self._stage.wording.terms.read_whole(typed, self.tr("Health"), -MAX_HEALTH, MAX_HEALTH)
        by = number if typed.strip().startswith("+") else -abs(number)
        self._stage.commands.attempt(Together(tuple(ChangeHealth(id, by) for id in ids)), near)

    def set(self, ids: Sequence[str], health: int, near: QPoint | None, by_click: bool = False) -> None:
        """More than full health is taken to mean that full health is wrong, once the GM agrees."""
        stage = self._stage
        figures = [stage.knowledge.figures[id] for id in ids]
        short = [each for each in figures if each.max_health and each.max_health < health]
        settings: list[Part] = [SetHealth(id, health) for id in ids]
        if not short:
            stage.commands.attempt(Together(tuple(settings)), near)
            return
        raises = (
            EditCreature(each.id, sheet=replace(each.sheet, max_health=health))
            for each in short
            if each.sheet
        )
        heals = (SetHealth(each.id, min(health, each.max_health or health)) for each in figures)
        choices = {
            self.tr("Raise full health to {health}").format(health=health): Together((*raises, *settings)),
            self.tr("Only heal to full"): Together(tuple(heals)),
        }
        words = self.tr("{name}: full health is only {most}.").format(
            name=stage.wording.terms.row(short),
            most=", ".join(map(str, sorted({each.max_health or 0 for each in short})[:6])),
        )
        offers = [
            Offer(text, partial(stage.commands.attempt, command, near)) for text, command in choices.items()
        ]
        stage.say(words, offers, near, by_click)
