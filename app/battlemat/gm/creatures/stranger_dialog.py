"""Someone who turns up in mid-game: a name and three numbers."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit

from battlemat import theme
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.weapon_rows import armoury
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox, read_text
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, row
from battlemat_core.commands.creatures import Create
from battlemat_core.model.creature import Sheet
from battlemat_core.model.values import MAX_HEALTH, MAX_RATING
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


class StrangerDialog(QDialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("New stranger"))
        self._stage, terms = stage, stage.wording.terms
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        self.attack = NumberBox(self.tr("Attack dice"), terms, 0, MAX_RATING)
        self.defence = NumberBox(self.tr("Defence dice"), terms, 0, MAX_RATING)
        self.health = NumberBox(self.tr("Health"), terms, 1, MAX_HEALTH)
        self.weapon, self.side = Choice(self.tr("Weapon")), Choice(self.tr("Side"))
        self.side.offer({side: terms.side(side) for side in theme.SIDES}, "foe")
        self.hidden, self.problem = QCheckBox(self.tr("Hidden")), label(role="warning", wrap=True)
        form = QFormLayout()
        for field in (self.name, self.attack, self.defence, self.health, self.weapon, self.side):
            form.addRow(field.accessibleName(), field)
        add = button(self.tr("Add"), self._add, "primary")
        self.setLayout(column(form, self.problem, row(self.hidden, STRETCH, add), margin=(14, 12)))
        add.setDefault(True)
        self.name.setFocus()
        stage.changed.connect(self._follow_rules)
        self._follow_rules()

    def _follow_rules(self) -> None:
        rules, weapon = self._stage.knowledge.rules, self.weapon
        for box in (self.attack, self.defence):
            box.present(None, rules.ordinary.attribute)
        self.health.present(None, sheets.max_health(rules, Sheet(rules.ordinary.size)))
        chosen = weapon.currentData() if weapon.count() else "club"
        weapon.offer({"": "—"} | armoury(rules, self._stage.wording.terms), chosen)

    def _add(self) -> None:
        stage, rules, key = self._stage, self._stage.knowledge.rules, self.weapon.currentData()
        try:
            if not (name := read_text(self.name, stage.wording.terms)):
                raise Refusal("bad_request", "nameless", field=self.tr("A stranger"))
            sheet = Sheet(
                rules.ordinary.size,
                weapons=(rules.weapons[key].as_weapon(key),) if key else (),
                max_health=self.health.whole(),
                attack_dice=self.attack.whole(),
                defence_dice=self.defence.whole(),
            )
        except Refusal as refusal:
            self.problem.setText(stage.wording.refusals.message(refusal))
            return
        side, hidden = self.side.currentData(), self.hidden.isChecked()
        Arrivals(stage).bring_in(lambda at: [Create(name, side, sheet, at, hidden)])
        self.accept()
