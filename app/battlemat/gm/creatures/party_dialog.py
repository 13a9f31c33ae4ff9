"""A whole party in one grid: a row a hero, of which only the name is required."""

from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QScrollArea, QWidget

from battlemat import theme
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.weapon_rows import armoury
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox, read_text
from battlemat.widgets.plain import STRETCH, Choice, button, column, frame, label, row, size_dialog
from battlemat_core.commands.creatures import Create
from battlemat_core.model.creature import Sheet
from battlemat_core.model.values import MAX_RATING
from battlemat_core.refusal import Refusal

FIRST_ROWS = 6


class HeroRow:
    def __init__(self, dialog: "PartyDialog", stage: Stage) -> None:
        self._rules, terms = dialog.rules, stage.wording.terms
        rules, titles = self._rules, dialog.titles
        self.name = QLineEdit()
        self.name.setAccessibleName(titles[0])
        self.name.setMinimumWidth(120)
        self.name.editingFinished.connect(lambda: self.name.home(False))
        self.attributes = {
            key: NumberBox(terms.name(each.name), terms, 0, MAX_RATING)
            for key, each in rules.attributes.items()
        }
        self.skills = {
            key: NumberBox(terms.name(each.name), terms, 0, MAX_RATING) for key, each in rules.skills.items()
        }
        for boxes, usual in ((self.attributes, rules.ordinary.attribute), (self.skills, 0)):
            for box in boxes.values():
                box.present(None, usual)
        self.weapons, self.armour = [Choice(title) for title in titles[-3:-1]], Choice(titles[-1])
        for choice in self.weapons:
            choice.offer({"": "—"} | armoury(rules, terms))
        self.armour.offer(
            {"": "—"} | {key: f"{terms.name(each.name)} {each.armour}" for key, each in rules.armours.items()}
        )
        for choice in (*self.weapons, self.armour):
            choice.setMinimumContentsLength(8)
        self.cells: list[QWidget] = [
            self.name,
            *self.attributes.values(),
            *self.skills.values(),
            *self.weapons,
            self.armour,
        ]

    def fill_from(self, old: "HeroRow") -> None:
        """With what was typed under other rules, as far as these have a place for it."""
        self.name.setText(old.name.text())
        for boxes, olds in ((self.attributes, old.attributes), (self.skills, old.skills)):
            for key in boxes.keys() & olds.keys():
                boxes[key].setText(olds[key].text())
        for choice, was in zip((*self.weapons, self.armour), (*old.weapons, old.armour), strict=True):
            choice.setCurrentIndex(max(0, choice.findData(was.currentData())))

    def sheet(self) -> Sheet:
        rules = self._rules
        attributes, skills = (
            {key: rating for key, box in boxes.items() if (rating := box.whole()) is not None}
            for boxes in (self.attributes, self.skills)
        )
        keys = dict.fromkeys(choice.currentData() for choice in self.weapons if choice.currentData())
        armour = rules.armours[key].armour if (key := self.armour.currentData()) else 0
        return Sheet(
            rules.ordinary.size,
            attributes,
            skills,
            tuple(rules.weapons[key].as_weapon(key) for key in keys),
            armour,
        )


class PartyDialog(QDialog):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self._stage, self.rules = stage, stage.knowledge.rules
        self.setWindowTitle(self.tr("New party"))
        self.rows: list[HeroRow] = []
        self.problem = label(role="warning", wrap=True)
        self.add = button(self.tr("Add the party"), self._add, "primary")
        self._scroll = scroll = QScrollArea()
        scroll.setWidgetResizable(True)
        self._lay_out()
        hint = label(
            self.tr(
                "Only the name is needed. Tab goes to the next box, Enter to the next hero, and Ctrl+Enter "
                "adds them."
            ),
            "muted",
        )
        self.setLayout(
            column(
                hint,
                scroll,
                self.problem,
                row(STRETCH, button(self.tr("Close"), self.reject), self.add),
                margin=(14, 12),
            )
        )
        size_dialog(self, scroll.widget().sizeHint().width() + 50, 360)
        self.rows[0].name.setFocus()
        stage.changed.connect(self._follow_rules)

    def _follow_rules(self) -> None:
        if self.rules != self._stage.knowledge.rules:
            self.rules = self._stage.knowledge.rules
            self._lay_out()

    def _lay_out(self) -> None:
        rules, terms, typed = self.rules, self._stage.wording.terms, self.rows
        rated = [terms.name(each.name) for each in (*rules.attributes.values(), *rules.skills.values())]
        self.titles = [
            self.tr("Name"),
            *rated,
            self.tr("Weapon"),
            self.tr("Second weapon"),
            self.tr("Armour"),
        ]
        self._grid, self.rows = QGridLayout(), []
        self._grid.setSpacing(6)
        for index, title in enumerate(self.titles):
            self._grid.addWidget(heading := label(title, "muted"), 0, index, Qt.AlignmentFlag.AlignHCenter)
            heading.setFont(theme.font(11))
        table = frame(column(self._grid, STRETCH), "panel")
        for _ in range(len(typed) or FIRST_ROWS):
            self._add_row()
        for hero, old in zip(self.rows, typed, strict=False):
            hero.fill_from(old)
        self._scroll.setWidget(table)

    def _add_row(self) -> None:
        before = self.rows[-1].cells[-1:] if self.rows else []
        self.rows.append(hero := HeroRow(self, self._stage))
        for index, cell in enumerate(hero.cells):
            self._grid.addWidget(
                cell,
                len(self.rows),
                index,
                Qt.AlignmentFlag.AlignHCenter if isinstance(cell, NumberBox) else Qt.AlignmentFlag(0),
            )
        for first, second in pairwise([*before, *hero.cells] if before else []):
            QWidget.setTabOrder(first, second)
        hero.name.textEdited.connect(lambda: self._add_row() if hero is self.rows[-1] else None)

    def _add(self) -> None:
        stage, heroes = self._stage, list[Create]()
        try:
            for number, hero in enumerate(self.rows, 1):
                sheet, name = hero.sheet(), read_text(hero.name, stage.wording.terms)
                if name in (each.name for each in heroes):
                    raise Refusal("bad_request", "name_twice", name=name)
                if name:
                    heroes.append(Create(name, "party", sheet))
                elif sheet != Sheet(sheet.size) or (number == len(self.rows) and not heroes):
                    raise Refusal(
                        "bad_request",
                        "nameless",
                        field=self.tr("Row {number}").format(
                            number=number if sheet != Sheet(sheet.size) else 1
                        ),
                    )
        except Refusal as refusal:
            self.problem.setText(stage.wording.refusals.message(refusal))
            return
        # Accept only once the heroes are created, so that if the GM cancels, what was typed is kept.
        self.reject()
        Arrivals(stage).bring_in(lambda at: [replace(hero, at=at) for hero in heroes], arrived=self.accept)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._add()
        else:
            here = next(
                (index for index, hero in enumerate(self.rows) if self.focusWidget() in hero.cells), -1
            )
            self.rows[min(here + 1, len(self.rows) - 1)].name.setFocus()
