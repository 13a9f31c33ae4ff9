"""The weapons on a sheet."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.numbers import NumberBox, present_text, read_text, when_edited
from battlemat.widgets.plain import STRETCH, Choice, Picker, action_button, column, label, row
from battlemat.wording.terms import Terms
from battlemat_core.model.creature import Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal

NEW_RANGE = 10  # for a weapon that has just become a ranged one


def armoury(rules: Ruleset, terms: Terms) -> dict[str, str]:
    """The weapons that can be carried, by name."""
    names = {key: terms.name(arms.name) for key, arms in rules.weapons.items() if not arms.innate}
    return dict(sorted(names.items(), key=lambda item: item[1]))


class WeaponRow(QFrame):
    def __init__(self, stage: Stage, changed: Callable[[Weapon | None], object]) -> None:
        super().__init__()
        self._stage, self._changed, terms = stage, changed, stage.wording.terms
        self._weapon = Weapon("", "")
        self.name, self.type = QLineEdit(), QLineEdit()
        for box, name in ((self.name, self.tr("Weapon")), (self.type, self.tr("Type"))):
            box.setAccessibleName(name)
            box.setPlaceholderText(name)
        self.attack = Choice(self.tr("Attack"), self._set_attack)
        self.attack.setFixedWidth(124)
        self.damage = FormulaBox(self.tr("Damage"), stage.wording, lambda: stage.knowledge.rules, widest=72)
        self.inflicts = Choice(
            self.tr("Inflicts"), lambda key: changed(replace(self._weapon, inflicts=key or None))
        )
        self.length = NumberBox(self.tr("Range or reach"), terms, 0.01, 10_000, is_length=True)
        self.blast = NumberBox(self.tr("Blast radius"), terms, 0.01, 10_000, is_length=True)
        self._commit(self.blast, lambda: {"blast": self.blast.number()})
        self._length_name = label(role="muted")
        remove = QAction(theme.icon("close", theme.MUTED), self.tr("Remove the weapon"), self)
        remove.triggered.connect(lambda: changed(None))
        self.remove = action_button(remove, icon=14)
        self._commit(self.name, lambda: {"name": self._typed_name()})
        self._commit(
            self.type,
            lambda: {
                "type": terms.speciality_key(stage.knowledge.rules, read_text(self.type, terms)) or None
            },
        )
        self._commit(self.damage, lambda: {"damage": self.damage.amount() or 0})
        self._commit(
            self.length,
            lambda: {"range" if self._is_ranged(self._weapon.attack) else "reach": self.length.number()},
        )
        numbers = row(
            label(self.tr("damage"), "muted"),
            self.damage,
            STRETCH,
            self._length_name,
            self.length,
            STRETCH,
            label(self.tr("blast"), "muted"),
            self.blast,
            gap=4,
        )
        self.setLayout(
            column(
                row(self.name, self.attack, self.type, self.remove, gap=4), numbers, self.inflicts, 3, gap=3
            )
        )

    def _commit(self, box: QLineEdit, changes: Callable[[], dict[str, Any]]) -> None:
        def commit() -> None:
            with self._stage.commands.explaining():
                self._changed(replace(self._weapon, **changes()))
            self.present(self._weapon)

        when_edited(box, commit)

    def _typed_name(self) -> str:
        if not (name := read_text(self.name, self._stage.wording.terms)):
            raise Refusal("bad_request", "nameless", field=self.tr("A weapon"))
        return name

    def _is_ranged(self, attack: str) -> bool:
        attacks = self._stage.knowledge.rules.attacks
        return attack in attacks and attacks[attack].ranged

    def _set_attack(self, attack: str) -> None:
        range = (self._weapon.range or NEW_RANGE) if self._is_ranged(attack) else None
        self._changed(replace(self._weapon, attack=attack, range=range))

    def present(self, weapon: Weapon) -> None:
        self._weapon, rules, terms = weapon, self._stage.knowledge.rules, self._stage.wording.terms
        present_text(self.name, terms.weapon(rules, weapon.name))
        present_text(self.type, terms.speciality(rules, weapon.type or ""))
        attacks = {key: terms.name(each.name) for key, each in rules.attacks.items()}
        self.attack.offer(attacks | {weapon.attack: attacks.get(weapon.attack, weapon.attack)}, weapon.attack)
        self.blast.present(weapon.blast)
        self.damage.present_amount(weapon.damage)
        conditions = {
            key: self.tr("Inflicts: {condition}").format(condition=terms.condition(rules, key))
            for key in rules.conditions
        }
        self.inflicts.offer({"": self.tr("Inflicts nothing")} | conditions, weapon.inflicts or "")
        ranged = self._is_ranged(weapon.attack)
        self._length_name.setText(self.tr("range") if ranged else self.tr("reach"))
        self.length.present(
            weapon.range if ranged else weapon.reach, None if ranged else rules.distances.reach
        )


class WeaponRows(QWidget):
    def __init__(self, stage: Stage, changed: Callable[[tuple[Weapon, ...]], object]) -> None:
        super().__init__()
        self._stage, self._changed = stage, changed
        self._weapons: tuple[Weapon, ...] = ()
        self.rows: list[WeaponRow] = []
        self._list = column(gap=3)
        self.add = Picker(self.tr("Add a weapon"), self._add)
        self.setLayout(column(self._list, self.add, gap=3))

    def _add(self, key: str | None) -> None:
        rules, taken = self._stage.knowledge.rules, {weapon.name for weapon in self._weapons}
        if key in rules.weapons:
            self._changed((*self._weapons, rules.weapons[key].as_weapon(key)))
        elif key == ".":
            name = next(
                name for n in count(1) if (name := self.tr("Weapon {number}").format(number=n)) not in taken
            )
            innate = next(arms for arms in rules.weapons.values() if arms.innate)
            self._changed((*self._weapons, Weapon(name, innate.attack, range=innate.range)))
            self.rows[len(self._weapons) - 1].name.setFocus()
            self.rows[len(self._weapons) - 1].name.selectAll()

    def _replace(self, index: int, weapon: Weapon | None) -> None:
        self._changed((*self._weapons[:index], *([weapon] if weapon else []), *self._weapons[index + 1 :]))

    def present(self, weapons: tuple[Weapon, ...]) -> None:
        self._weapons = weapons
        while len(self.rows) < len(weapons):
            self.rows.append(WeaponRow(self._stage, partial(self._replace, len(self.rows))))
            self._list.addWidget(self.rows[-1])
        for index, each in enumerate(self.rows):
            each.setVisible(index < len(weapons))
            if index < len(weapons):
                each.present(weapons[index])
        carried = {weapon.name for weapon in weapons}
        spare = {
            key: name
            for key, name in armoury(self._stage.knowledge.rules, self._stage.wording.terms).items()
            if key not in carried
        }
        self.add.offer({"": self.tr("Add a weapon…"), ".": self.tr("One of my own")} | spare)

    def tab_stops(self) -> list[QWidget]:
        stops = (
            stop
            for r in self.rows
            for stop in (r.name, r.attack, r.type, r.damage, r.length, r.blast, r.inflicts, r.remove)
        )
        return [*stops, self.add]
