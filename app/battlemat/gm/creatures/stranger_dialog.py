"""Someone who turns up in mid-game: a name and three numbers."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLabel, QLineEdit, QWidget

from battlemat import theme
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.ratings import RatingBox
from battlemat.gm.creatures.weapon_rows import armoury
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox, read_text
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, row
from battlemat_core.commands.creatures import Create
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_RATING
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import unarmoured, usual_armour_class


class StrangerDialog(QDialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("New stranger"))
        self._stage, terms = stage, stage.wording.terms
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        self.attack = NumberBox(self.tr("Attack dice"), terms, 0, MAX_RATING)
        self.bonus = RatingBox(self.tr("Attack bonus"), stage)
        self.armour = NumberBox(self.tr("Armour class"), terms, 0, MAX_RATING)
        self.defence = NumberBox(self.tr("Defence dice"), terms, 0, MAX_RATING)
        self.health = NumberBox(self.tr("Health"), terms, 1, MAX_HEALTH)
        self.weapon, self.side = (
            Choice(self.tr("Weapon"), lambda key: self._follow_rules()),
            Choice(self.tr("Side")),
        )
        self.side.offer({side: terms.side(side) for side in theme.SIDES}, "foe")
        self.hidden, self.problem = QCheckBox(self.tr("Hidden")), label(role="warning", wrap=True)
        self._form = form = QFormLayout()
        numbers = (self.attack, self.bonus, self.defence, self.armour, self.health)
        fields = (self.name, *numbers, self.weapon, self.side)
        self._titles: dict[QWidget, QLabel] = {field: label(field.accessibleName()) for field in fields}
        for field, title in self._titles.items():
            title.setBuddy(field)
            if isinstance(field, QLineEdit):
                field.textEdited.connect(self.problem.clear)
            form.addRow(title, field)
        add = button(self.tr("Add"), self._add, "primary")
        self.setLayout(column(form, self.problem, row(self.hidden, STRETCH, add), margin=(14, 12)))
        add.setDefault(True)
        self.name.setFocus()
        stage.changed.connect(self._follow_rules)
        self._follow_rules()

    def _follow_rules(self) -> None:
        rules, terms, weapon = self._stage.knowledge.rules, self._stage.wording.terms, self.weapon
        for box in (self.attack, self.defence):
            box.present(None, rules.ordinary.attribute)
        ordinary = Sheet(rules.ordinary.size)
        self.health.present(None, sheets.max_health(rules, ordinary))
        self.armour.present(None, usual_armour_class(rules))
        carried = [key for key, arms in rules.weapons.items() if not arms.innate]
        usual = "club" if "club" in carried else next(iter(carried), "")
        weapon.offer({"": "—"} | armoury(rules, terms), weapon.currentData() if weapon.count() else usual)
        self.bonus.present(None, self._weapon(rules).bonus)
        adds, has_class = rules.die.adds, rules.hits.against_armour
        shown = {self.attack: not adds, self.bonus: adds, self.defence: not has_class, self.armour: has_class}
        for box, is_shown in shown.items():
            self._form.setRowVisible(box, is_shown)
        defence = self.tr("Defence bonus") if adds else self.tr("Defence dice")
        for box, name in ((self.defence, defence), (self.health, terms.health(rules))):
            box.setAccessibleName(name)
            self._titles[box].setText(name)

    def _weapon(self, rules: Ruleset) -> Weapon:
        key = self.weapon.currentData() or next(key for key, arms in rules.weapons.items() if arms.innate)
        return rules.weapons[key].as_weapon(key)

    def _sheet(self, rules: Ruleset) -> Sheet:
        adds, has_class = rules.die.adds, rules.hits.against_armour
        weapons = (self._weapon(rules),) if self.weapon.currentData() else ()
        if adds and (bonus := self.bonus.whole()) is not None:
            weapons = (replace(self._weapon(rules), bonus=bonus),)
        armour = self.armour.whole() if has_class else None
        sheet = Sheet(
            rules.ordinary.size,
            weapons=weapons,
            armour=unarmoured(rules) if armour is None else armour,
            max_health=self.health.whole(),
            attack_dice=None if adds else self.attack.whole(),
            defence_dice=None if has_class else self.defence.whole(),
        )
        return sheets.with_supplies(rules, sheet)

    def _add(self) -> None:
        stage = self._stage
        try:
            if not (name := read_text(self.name, stage.wording.terms)):
                raise Refusal("bad_request", "nameless", field=self.tr("A stranger"))
            sheet = self._sheet(stage.knowledge.rules)
        except Refusal as refusal:
            self.problem.setText(stage.wording.refusals.message(refusal))
            return
        side, hidden = self.side.currentData(), self.hidden.isChecked()
        Arrivals(stage).make(lambda at: [Create(name, side, sheet, at, hidden)])
        self.accept()
