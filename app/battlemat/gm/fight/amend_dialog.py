"""Other numbers for the last attack or action."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import STRETCH, Elided, button, column, label, row
from battlemat_core.amending import Amendable
from battlemat_core.commands.attack import Amendment
from battlemat_core.game import Game
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.refusal import Refusal

TARGET = "target "
MOST_TARGETS = 14


class AmendDialog(QDialog):
    def __init__(self, game: Game, stage: Stage) -> None:
        found = stage.seat.amendable()
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Amend the roll"))
        self._game, self._stage, self._head = game, stage, game.file.head
        self.boxes: dict[str, NumberBox] = {}
        self._was: dict[str, int | None] = {}
        rows = []
        for key, (title, was) in self._numbers(found).items():
            self.boxes[key] = box = NumberBox(title, stage.wording.terms, 0, MAX_HEALTH)
            box.present(was)
            self._was[key] = was
            rows.append(row(Elided(title), box))
        advice = self.tr("Type what should have been. Everything else stays as it fell.")
        if found.later:
            advice += " " + self.tr("Moves and ended turns since then are played again.")
        self.problem = label(role="warning", wrap=True)
        amend = button(self.tr("Amend"), self._amend, "primary")
        amend.setDefault(True)
        amend.setEnabled(bool(rows))
        self.setLayout(
            column(
                label(stage.wording.log.line(stage.knowledge.rules, found.last), "strong", wrap=True),
                label(advice if rows else self.tr("Nothing was rolled for it."), "muted", wrap=True), *rows,
                self.problem, row(STRETCH, button(self.tr("Cancel"), self.reject), amend),
                gap=8, margin=(14, 12),
            )
        )  # fmt: skip
        self.setMinimumWidth(400)
        next(iter(self.boxes.values()), amend).setFocus()

    def _numbers(self, found: Amendable) -> dict[str, tuple[str, int | None]]:
        """By the field of an `Amendment`, or by a target's id after `TARGET`: what it is, and what it was."""
        last, roll_of = found.last, self.tr("Roll: {name}").format
        if isinstance(last, Attacked):
            exchange = last.exchange
            numbers: dict[str, tuple[str, int | None]] = {
                "attack": (roll_of(name=last.who.name), exchange.attack_roll.successes)
            }
            if exchange.defence_roll.is_rolled:
                numbers["defence"] = roll_of(name=last.whom.name), exchange.defence_roll.successes
            return numbers | {
                "damage": (
                    self.tr("Damage, if it hits")
                    if self._stage.knowledge.rules.hits.against_armour
                    else self.tr("Damage after armour, if it hits"),
                    last.told_damage or exchange.damage or None,
                )
            }
        numbers = {"attack": (roll_of(name=last.who.name), last.roll.successes)} if last.roll else {}
        for each in found.affected[:MOST_TARGETS]:
            if each.roll:
                numbers[TARGET + each.who.id] = roll_of(name=each.who.name), each.roll.successes
        if (
            last.effect
            and (action := last.effect.action)
            and (action.damage or action.heal or action.temporary)
        ):
            numbers["damage"] = (
                self.tr("Damage, before halving") if action.damage else self.tr("Health given"),
                next((each.told_amount for each in found.affected), None),
            )
        return numbers

    def _amend(self) -> None:
        try:
            if self._game.file.head != self._head and self._stage.seat.amendable().steps[0].id > self._head:
                raise Refusal("not_now", "amend_later")
            typed = {
                key: number
                for key, box in self.boxes.items()
                if (number := box.whole()) not in (None, self._was[key])
            }
            targets = {
                key.removeprefix(TARGET): number or 0
                for key, number in typed.items()
                if key.startswith(TARGET)
            }
            if typed:
                self._game.amend(
                    Amendment(typed.get("attack"), typed.get("defence"), typed.get("damage"), targets)
                )
            self.accept()
        except Refusal as refusal:
            self.problem.setText(self._stage.wording.refusals.message(refusal))
