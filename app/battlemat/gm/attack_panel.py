"""The attack being lined up: both pools, the odds, and the roll."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSpinBox, QWidget

from battlemat import theme
from battlemat.gm.pool_view import PoolView
from battlemat.gm.spread_chart import SpreadChart
from battlemat.tools.aiming import Aiming
from battlemat.tools.stage import Stage
from battlemat.widgets.plain import Choice, Elided, action_button, button, column, frame, label, row, rule
from battlemat_core.commands.attack import Rolls
from battlemat_core.rules import sheets
from battlemat_core.rules.odds import odds_of


class AttackPanel(QWidget):
    def __init__(self, stage: Stage, aiming: Aiming) -> None:
        super().__init__()
        self._stage, self._aiming = stage, aiming
        wording, adjust = stage.wording, aiming.adjust
        self._title = Elided(role="heading")
        cancel = QAction(theme.icon("close", theme.MUTED), self.tr("Cancel the attack"), self)
        cancel.triggered.connect(aiming.drop)
        self.weapon = Choice(self.tr("Weapon"), lambda key: adjust(weapon=key, defence=None))
        self.defence = Choice(self.tr("Defence"), lambda key: adjust(defence=key))
        self.band = Choice(self.tr("Range"), lambda key: adjust(band=int(key)))
        self.band.setMinimumContentsLength(7)
        self.attack_pool = PoolView(
            self.tr("Attack"), self.weapon, wording, lambda n: adjust(attack_modifier=n)
        )
        self.defence_pool = PoolView(
            self.tr("Defence"), self.defence, wording, lambda n: adjust(defence_modifier=n)
        )
        self.hit, self.drop = label(), label(role="warning")
        for figure in (self.hit, self.drop):
            figure.setFont(theme.font(23, 700))
        self._chart = SpreadChart()
        self.note = label(role="warning", wrap=True)
        self.roll = button(self.tr("Roll"), self._roll, "primary")
        self.real = button(self.tr("Enter real dice"), self._ask_for_dice)
        self.real.setCheckable(True)
        self.told = (
            self._successes(self.tr("Attack successes")),
            self._successes(self.tr("Defence successes")),
        )
        self._told_row = frame(row(*self.told, gap=14))
        pools = row(self.attack_pool, self.defence_pool, gap=14)
        for index in range(2):
            pools.setStretch(index, 1)
        chances = row(
            column(self.hit, label(self.tr("to hit"), "muted"), gap=0),
            column(self.drop, label(self.tr("to drop"), "muted"), gap=0),
            self._chart,
            gap=12,
        )
        top = row(self._title, self.band, action_button(cancel, icon=14))
        inner = column(
            top, pools, self._told_row, chances, self.note, row(self.roll, self.real), gap=5, margin=(12, 6)
        )
        self.setLayout(column(rule(), inner, 3, gap=0))
        aiming.changed.connect(self._follow)
        self._follow()

    def _successes(self, name: str) -> QSpinBox:
        box = QSpinBox()
        box.setAccessibleName(name)
        box.setRange(0, 999)
        box.setPrefix(self.tr("Successes: "))
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        return box

    def _ask_for_dice(self) -> None:
        self._told_row.setVisible(self.real.isChecked())
        self.roll.setText(self.tr("Resolve") if self.real.isChecked() else self.tr("Roll"))
        if self.real.isChecked():
            self.told[0].setFocus()
            self.told[0].selectAll()

    def _roll(self) -> None:
        rolls = Rolls(*(box.value() for box in self.told)) if self.real.isChecked() else None
        self._aiming.roll(rolls, QPoint(self._stage.width(), self.y() + self.height() - 70))

    def _follow(self) -> None:
        aim, attack = self._aiming.aim, self._aiming.assessment
        if aim is None or attack is None:
            if self.isAncestorOf(self.window().focusWidget() or self._stage):
                self._stage.setFocus()
            self.real.setChecked(False)
            self._ask_for_dice()
            for box in self.told:
                box.setValue(0)
            self.hide()
            return
        known, wording = self._stage.knowledge, self._stage.wording
        rules, terms, attacker = known.rules, wording.terms, known.figures[aim.id]
        title = self.tr("{attacker} attacks {target}")
        self._title.setText(
            title.format(attacker=attacker.name, target=known.figures[aim.target].name).upper()
        )
        assert attacker.sheet
        self.weapon.offer(
            {key: terms.weapon(rules, key) for key in sheets.weapons(rules, attacker.sheet)}, aim.weapon
        )
        self.defence.offer({key: terms.defence(rules, key) for key in attack.defences}, attack.defence)
        self.band.offer(
            {str(band): terms.band(band) for band in range(rules.hits.range_steps)}, str(attack.band)
        )
        self.band.setVisible(not known.board.measures and rules.attacks[attack.weapon.attack].ranged)
        self.attack_pool.present(rules, attack.attack, aim.attack_modifier)
        self.defence_pool.present(rules, attack.defence_pool, aim.defence_modifier)
        odds = odds_of(rules, attack)
        self.hit.setText(terms.chance(odds.hit))
        self.drop.setText(terms.chance(odds.drop))
        self._chart.present(odds, attack.health)
        self.note.setText(wording.refusals.message(attack.refusal) if attack.refusal else "")
        self.note.setVisible(attack.refusal is not None)
        self.show()
