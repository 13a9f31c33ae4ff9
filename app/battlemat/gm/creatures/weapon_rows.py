"""The weapons on a sheet."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from battlemat import theme
from battlemat.gm.creatures.ratings import Ratings
from battlemat.gm.creatures.sheet_holders import Holder
from battlemat.gm.creatures.sheet_lists import remove_button
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.numbers import NumberBox, present_text, read_text, when_edited
from battlemat.widgets.plain import STRETCH, Choice, Picker, action_button, column, frame, label, row
from battlemat.wording.terms import Terms
from battlemat_core.model.creature import Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_RATING
from battlemat_core.refusal import Refusal

NEW_RANGE = 10  # for a weapon that has just become a ranged one


def armoury(rules: Ruleset, terms: Terms) -> dict[str, str]:
    """The weapons that can be carried, by name."""
    names = {key: terms.name(arms.name) for key, arms in rules.weapons.items() if not arms.innate}
    return dict(sorted(names.items(), key=lambda item: item[1]))


class WeaponRow(QFrame):
    """What few weapons have is folded into a line of words, which a button opens."""

    def __init__(self, holder: Holder, changed: Callable[[Weapon | None], object]) -> None:
        super().__init__()
        stage, terms = holder.stage, holder.stage.wording.terms
        self._holder, self._stage, self._changed = holder, stage, changed
        self._weapon = Weapon("", "")
        self.name, self.type = QLineEdit(), QLineEdit()
        for box, name in ((self.name, self.tr("Weapon")), (self.type, self.tr("Type"))):
            box.setAccessibleName(name)
            box.setPlaceholderText(name)
        self.attack = Choice(self.tr("Attack"), self._set_attack)
        self.attack.setFixedWidth(124)
        self.damage = FormulaBox(self.tr("Damage"), stage.wording, lambda: stage.knowledge.rules, widest=140)
        self.length = NumberBox(self.tr("Range or reach"), terms, 0.01, 10_000, is_length=True)
        self._length_name = label(role="muted")
        self.remove = remove_button(self.tr("Remove the weapon"), self, lambda: changed(None))
        self._open = QAction(
            theme.icon("dots-horizontal", theme.MUTED), self.tr("More about the weapon"), self
        )
        self._open.setCheckable(True)
        self._open.toggled.connect(lambda: self.present(self._weapon))
        self.more = action_button(self._open, icon=14)
        # The bonus is among the rare things, unless the die adds it.
        self.to_hit, self._to_hit_name = (
            self._number_box("bonus", self.tr("Attack bonus")),
            label(self.tr("to hit"), "muted"),
        )
        self.to_hit.setFixedWidth(38)
        self.numbers, self.spends = Ratings(self._number_box), Ratings(self._spends_box)
        self.damage_type = Choice(
            self.tr("Type of damage"), lambda key: changed(replace(self._weapon, damage_type=key or None))
        )
        self.inflicts = Choice(
            self.tr("Inflicts"), lambda key: changed(replace(self._weapon, inflicts=key or None))
        )
        self._spends_name = label(self.tr("Each attack spends"), "muted")
        self._rare = frame(
            column(self.numbers, self.damage_type, self.inflicts, self._spends_name, self.spends, gap=3)
        )
        self.summary = label(role="muted", wrap=True)
        self.summary.setMinimumWidth(1)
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
            self.more,
            gap=4,
        )
        first = row(self.name, self.attack, self.type, self._to_hit_name, self.to_hit, self.remove, gap=4)
        self.setLayout(column(first, numbers, self.summary, self._rare, 3, gap=3))

    def _number_box(self, field: str, name: str) -> NumberBox:
        terms = self._stage.wording.terms
        if field == "blast":
            box = NumberBox(name, terms, 0.01, 10_000, is_length=True)
            self._commit(box, lambda: {field: box.number()})
        elif field == "strikes":
            box = NumberBox(name, terms, 1, 10)
            self._commit(box, lambda: {field: box.whole() or 1})
        else:
            box = NumberBox(name, terms, -MAX_RATING, MAX_RATING)
            self._commit(box, lambda: {field: box.whole() or 0})
        return box

    def _spends_box(self, key: str, name: str) -> NumberBox:
        box = NumberBox(name, self._stage.wording.terms, 0, MAX_HEALTH)

        def changes() -> dict[str, Any]:
            spends = {**self._weapon.spends, key: box.whole()}
            return {"spends": {each: count for each, count in spends.items() if count}}

        self._commit(box, changes)
        return box

    def _commit(self, box: QLineEdit, changes: Callable[[], dict[str, Any]]) -> None:
        def commit() -> None:
            with self._holder.explaining():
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
        self.damage.present_amount(weapon.damage)
        kind = rules.attacks.get(weapon.attack)
        self.type.setVisible(bool(rules.skills) and (kind is None or kind.skill is not None))
        self.attack.setFixedWidth(100 if rules.die.adds else 124)
        for each in (self.to_hit, self._to_hit_name):
            each.setVisible(rules.die.adds)
        self.to_hit.present(weapon.bonus)
        is_open = self._open.isChecked()
        self.summary.setText(self._rare_in_words(rules, weapon))
        self.summary.setVisible(bool(self.summary.text()) and not is_open)
        self._rare.setVisible(is_open)
        self._present_rare(rules, weapon)
        ranged = self._is_ranged(weapon.attack)
        self._length_name.setText(self.tr("range") if ranged else self.tr("reach"))
        self.length.present(
            weapon.range if ranged else weapon.reach, None if ranged else rules.distances.reach
        )

    def _rare_in_words(self, rules: Ruleset, weapon: Weapon) -> str:
        terms = self._stage.wording.terms
        parts = (
            weapon.bonus
            and not rules.die.adds
            and self.tr("attack {dice}").format(dice=terms.signed(weapon.bonus)),
            weapon.damage_type and terms.damage_type(rules, weapon.damage_type),
            weapon.blast and self.tr("blast {length}").format(length=terms.metres(weapon.blast)),
            weapon.strikes > 1 and self.tr("strikes: {count}").format(count=weapon.strikes),
            weapon.inflicts and terms.condition(rules, weapon.inflicts),
            *(f"{terms.resource(rules, key)} −{count}" for key, count in weapon.spends.items()),
        )
        return ", ".join(part for part in parts if part)

    def _present_rare(self, rules: Ruleset, weapon: Weapon) -> None:
        terms, sheet = self._stage.wording.terms, self._holder.sheet
        numbers = {"blast": self.tr("Blast radius"), "strikes": self.tr("Strikes")}
        self.numbers.offer(numbers if rules.die.adds else numbers | {"bonus": self.tr("Extra dice")})
        for field, box in self.numbers.boxes.items():
            box.present(getattr(weapon, field))
        types = {
            key: self.tr("Damage: {type}").format(type=terms.damage_type(rules, key))
            for key in filter(None, (*rules.damage_types, weapon.damage_type))
        }
        self.damage_type.offer({"": self.tr("Damage of no type")} | types, weapon.damage_type or "")
        self.damage_type.setVisible(bool(types))
        conditions = {
            key: self.tr("Inflicts: {condition}").format(condition=terms.condition(rules, key))
            for key in filter(None, (*rules.conditions, weapon.inflicts))
        }
        self.inflicts.offer({"": self.tr("Inflicts nothing")} | conditions, weapon.inflicts or "")
        keys = (*rules.resources, *(sheet.resources if sheet else ()), *weapon.spends)
        self.spends.offer({key: terms.resource(rules, key) for key in keys})
        self._spends_name.setVisible(bool(keys))
        for key, box in self.spends.boxes.items():
            box.present(weapon.spends.get(key), 0)

    def tab_stops(self) -> list[QWidget]:
        return [
            self.name, self.attack, self.type, self.to_hit, self.damage, self.length, self.more,
            *self.numbers.tab_stops(), self.damage_type, self.inflicts, *self.spends.tab_stops(), self.remove,
        ]  # fmt: skip


class WeaponRows(QWidget):
    def __init__(self, holder: Holder) -> None:
        super().__init__()
        self._holder, self._stage = holder, holder.stage
        self._weapons: tuple[Weapon, ...] = ()
        self.rows: list[WeaponRow] = []
        self._list = column(gap=3)
        self.add = Picker(self.tr("Add a weapon"), self._add)
        self.setLayout(column(self._list, self.add, gap=3))

    def _changed(self, weapons: tuple[Weapon, ...]) -> None:
        self._holder.edit(weapons=weapons)
        if sheet := self._holder.sheet:
            self.present(sheet.weapons)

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
            self.rows.append(WeaponRow(self._holder, partial(self._replace, len(self.rows))))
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
        return [*(stop for each in self.rows for stop in each.tab_stops()), self.add]
