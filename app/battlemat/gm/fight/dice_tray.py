"""Any roll that is not an attack, and who at the table rolls real dice."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.history.log_panel import Line, LogView
from battlemat.stage.stage import Stage
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.plain import STRETCH, Choice, Elided, button, column, label, row, when
from battlemat_core.commands import Together
from battlemat_core.commands.tray import RollDice, SetOwnDice
from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.reading import read
from battlemat_core.formulas.tree import names_in
from battlemat_core.model.creature import Side
from battlemat_core.model.events import Event
from battlemat_core.model.events.attacks import FormulaRolled, Rolled
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


def toggle_own_dice(stage: Stage, side: Side) -> None:
    stage.commands.attempt(SetOwnDice(tuple(set(stage.knowledge.own_dice) ^ {side})))


class DiceTray(QWidget):
    def __init__(self, stage: Stage, selection: SelectionCommands) -> None:
        super().__init__()
        self._stage, self._selection = stage, selection
        terms = stage.wording.terms
        self._who = Elided(role="strong")
        self.attribute = Choice(self.tr("Attribute"), lambda key: self._follow())
        self.skill = Choice(self.tr("Skill"), lambda key: self._follow())
        self.dice = FormulaBox(
            self.tr("Dice"), stage.wording, lambda: stage.knowledge.rules, -MAX_POOL, MAX_POOL, widest=150
        )
        self.dice.present(None, 0)
        self.dice.textEdited.connect(self._follow)
        self.dice.returnPressed.connect(self._roll)
        self.secret = QCheckBox(self.tr("In secret"))
        self.roll = button("", self._roll, "primary")
        self.result = LogView(stage)
        self.result.setAccessibleName(self.tr("The last roll"))
        self.own = {side: QCheckBox(terms.side(side)) for side in get_args(Side)}
        for side, box in self.own.items():
            when(box.clicked, partial(toggle_own_dice, stage, side))
        for box in (self.secret, *self.own.values()):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._plus = label("+")
        pool = column(
            self.attribute, skill := row(self._plus, self.skill, label("+"), self.dice, gap=4), gap=4
        )
        skill.setStretchFactor(self.skill, 1)
        self.setLayout(
            column(
                self._who, pool, row(self.roll, self.secret, gap=12), self.result,
                label(self.tr("Who rolls real dice").upper(), "heading"),
                row(*self.own.values(), STRETCH, gap=10),
                margin=(12, 6),
            )
        )  # fmt: skip
        stage.changed.connect(self._show_result)
        stage.selection.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _commands(self) -> list[RollDice]:
        attribute, skill = self.attribute.currentData() or None, self.skill.currentData() or None
        dice, secret = self.dice.amount() or 0, self.secret.isChecked()
        figures, own_dice = self._selection.figures, self._stage.knowledge.own_dice
        if isinstance(dice, str):
            # Whoever is selected may be there by chance, so it rolls only if its ratings count.
            rollers: list[str | None] = [each.id for each in figures] if names_in(read(dice)) else []
            return [RollDice(id, secret=secret, formula=dice) for id in rollers or [None]]
        if figures and (attribute or skill or (dice and any(each.side in own_dice for each in figures))):
            return [RollDice(each.id, attribute, skill, dice, secret, wait=True) for each in figures]
        return [RollDice(dice=dice, secret=secret)]

    def _roll(self) -> None:
        try:
            commands = self._commands()
        except Refusal as refusal:
            self._stage.commands.explain(refusal)
            return
        if self.roll.isEnabled():
            self._stage.commands.attempt(Together(tuple(commands)))
            # The successes are typed next, and must not land in the number of dice.
            if self._stage.knowledge.question:
                self._stage.setFocus()

    def _show_result(self, events: tuple[Event, ...]) -> None:
        if rolls := [
            Line(str(index), event)
            for index, event in enumerate(events)
            if isinstance(event, Rolled | FormulaRolled)
        ]:
            self.result.tell(rolls)

    def _follow(self) -> None:
        if not self.isVisible():
            return
        known, terms, figures = self._stage.knowledge, self._stage.wording.terms, self._selection.figures
        self._who.setText(
            terms.row(figures) if figures else self.tr("Select a creature, or type dice, such as 5 or 2d6+3.")
        )
        attributes = {key: terms.name(each.name) for key, each in known.rules.attributes.items()}
        skills = (
            sheets.skills_of(known.rules, figures[0].sheet)
            if figures and figures[0].sheet
            else known.rules.skills
        )
        self.attribute.offer({"": self.tr("No attribute")} | attributes, self.attribute.currentData())
        self.skill.offer(
            {"": self.tr("No skill")} | {key: terms.skill(known.rules, key) for key in skills},
            self.skill.currentData(),
        )
        is_formula = bool(self.dice.text().strip()) and terms.read_number(self.dice.text()) is None
        for choice in (self.attribute, self.skill):
            choice.setEnabled(bool(figures) and not is_formula)
        self.skill.setVisible(bool(known.rules.skills))
        self._plus.setVisible(bool(known.rules.skills))
        for side, box in self.own.items():
            box.setChecked(side in known.own_dice)
        if is_formula:
            self.roll.setEnabled(True)
            self.roll.setText(self.tr("Roll"))
            return
        try:
            first = self._commands()[0]
            dice = self._stage.seat.free_pool(first.id, first.attribute, first.skill, first.dice).dice
            self.roll.setEnabled(bool(dice or first.id or known.rules.die.adds))
        except Refusal:
            dice = 0
        self.roll.setText(
            self.tr("Roll {dice}")
            .format(dice=terms.dice(dice) if dice or known.rules.die.adds else "")
            .strip()
        )
