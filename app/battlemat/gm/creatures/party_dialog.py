"""A whole party in one grid: a row a hero, of which only the name is required."""

from functools import partial
from itertools import pairwise
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QScrollArea, QWidget

from battlemat import theme
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.lists import has_rows
from battlemat.gm.creatures.ratings import AttributeBox, RatingBox
from battlemat.gm.creatures.weapon_rows import armoury
from battlemat.stage.stage import Stage
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.numbers import NumberBox, read_text
from battlemat.widgets.plain import STRETCH, Choice, button, column, frame, label, row, size_dialog
from battlemat_core.commands.creatures import Create
from battlemat_core.model.creature import Sheet
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import unarmoured, usual_armour_class

FIRST_ROWS = 6
FEW_RATINGS = 8  # with more, there is room for one action and not two


class HeroRow(QObject):
    """Its cells are those that the rules have a use for, and each is named as its column is."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._rules = rules = stage.knowledge.rules
        terms, has_class = stage.wording.terms, rules.hits.against_armour
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setMinimumWidth(120)
        self.name.editingFinished.connect(partial(self.name.home, False))
        self.attributes, self.skills = (
            {key: box(terms.name(each.name), stage) for key, each in table.items()}
            for box, table in ((AttributeBox, rules.attributes), (RatingBox, rules.skills))
        )
        for boxes, usual in ((self.attributes, rules.ordinary.attribute), (self.skills, 0)):
            for box in boxes.values():
                box.present(None, usual)
        self.health = NumberBox(terms.health(rules), terms, 1, MAX_HEALTH)
        self.health.present(None, sheets.max_health(rules, Sheet(rules.ordinary.size)))
        self.armour_class = FormulaBox(terms.armour(rules), stage.wording, lambda: rules, widest=130)
        self.armour_class.present(None, usual_armour_class(rules))
        self.weapons = [Choice(self.tr("Weapon")), Choice(self.tr("Second weapon"))]
        for choice in self.weapons:
            choice.offer({"": "—"} | armoury(rules, terms))
        self.armour = Choice(self.tr("Armour"))
        self.armour.offer(
            {"": "—"} | {key: f"{terms.name(each.name)} {each.armour}" for key, each in rules.armours.items()}
        )
        self.actions = [Choice(self.tr("Action")), Choice(self.tr("Second action"))]
        learnt = {key: terms.action(rules, key) for key, each in rules.actions.items() if not each.innate}
        for choice in self.actions:
            choice.offer({"": "—"} | learnt)
        self._choices = [*self.weapons, self.armour, *self.actions]
        for choice in self._choices:
            choice.setMinimumContentsLength(4)
        ratings = [*self.attributes.values(), *self.skills.values()]
        self.cells: list[QWidget] = [
            self.name,
            *((self.health, self.armour_class) if has_class else ()),
            *ratings,
            *self.weapons,
            *([self.armour] if rules.armours and not has_class else ()),
            *self.actions[: min(len(learnt), 2 if len(ratings) <= FEW_RATINGS else 1)],
        ]

    def fill_from(self, old: "HeroRow") -> None:
        """With what was typed under other rules, as far as these have a place for it."""
        lines = [(self.name, old.name), (self.health, old.health), (self.armour_class, old.armour_class)]
        for boxes, olds in ((self.attributes, old.attributes), (self.skills, old.skills)):
            lines += [(boxes[key], olds[key]) for key in boxes.keys() & olds.keys()]
        for line, typed in lines:
            if line in self.cells:
                line.setText(typed.text())
        for choice, was in zip(self._choices, old._choices, strict=True):
            if choice in self.cells:
                choice.setCurrentIndex(max(0, choice.findData(was.currentData())))

    def sheet(self) -> Sheet:
        rules = self._rules
        attributes, skills = (
            {key: rating for key, box in boxes.items() if (rating := box.whole()) is not None}
            for boxes in (self.attributes, self.skills)
        )
        weapons, actions = (
            dict.fromkeys(choice.currentData() for choice in choices if choice.currentData())
            for choices in (self.weapons, self.actions)
        )
        armour = (
            rules.armours[key].armour if (key := self.armour.currentData()) else self.armour_class.amount()
        )
        sheet = Sheet(
            rules.ordinary.size,
            attributes,
            skills,
            tuple(rules.weapons[key].as_weapon(key) for key in weapons),
            unarmoured(rules) if armour is None else armour,
            max_health=self.health.whole(),
            actions=tuple(rules.actions[key].as_action(key) for key in actions),
        )
        return sheets.with_supplies(rules, sheet)


class PartyDialog(QDialog):
    rows_pasted = Signal(str)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.window())
        self._stage, self.rules = stage, stage.knowledge.rules
        self.setWindowTitle(self.tr("New party"))
        self.rows: list[HeroRow] = []
        self.problem = label(role="warning", wrap=True)
        self.add = button(self.tr("Add the party"), self._add, "primary")
        self._scroll = scroll = QScrollArea()
        scroll.setWidgetResizable(True)
        self._bonuses = label(self.tr("Attributes are bonuses: type 3, not 16."), "warning")
        self._bonuses.setParent(self)
        self._lay_out()
        hint = label(
            self.tr(
                "Only the name is needed. Tab goes to the next box, Enter to the next hero, and Ctrl+Enter "
                "adds them."
            ),
            "muted",
            wrap=True,
        )
        self.setLayout(
            column(
                hint,
                self._bonuses,
                scroll,
                self.problem,
                row(STRETCH, button(self.tr("Close"), self.reject), self.add),
                margin=(14, 12),
            )
        )
        size_dialog(self, scroll.widget().sizeHint().width() + 200, 360)
        self.rows[0].name.setFocus()
        stage.changed.connect(self._follow_rules)

    def _follow_rules(self) -> None:
        if self.rules != self._stage.knowledge.rules:
            self.rules = self._stage.knowledge.rules
            self._lay_out()

    def _lay_out(self) -> None:
        typed = self.rows
        self._bonuses.setVisible(self.rules.die.adds)
        self._grid, self.rows = QGridLayout(), []
        self._grid.setSpacing(5)
        table = frame(column(self._grid, STRETCH), "panel")
        for _ in range(len(typed) or FIRST_ROWS):
            self._add_row()
        for index, cell in enumerate(self.rows[0].cells):
            heading = label(cell.accessibleName(), "muted")
            heading.setFont(theme.font(11))
            self._grid.setColumnStretch(index, not isinstance(cell, NumberBox))
            self._grid.addWidget(heading, 0, index, Qt.AlignmentFlag.AlignHCenter)
        for hero, old in zip(self.rows, typed, strict=False):
            hero.fill_from(old)
        self._scroll.setWidget(table)

    def _add_row(self) -> None:
        before = self.rows[-1].cells[-1:] if self.rows else []
        self.rows.append(hero := HeroRow(self._stage))
        for index, cell in enumerate(hero.cells):
            cell.installEventFilter(self)
            if isinstance(cell, QLineEdit):
                cell.textEdited.connect(self.problem.clear)
            elif isinstance(cell, Choice):
                cell.activated.connect(self.problem.clear)
            self._grid.addWidget(
                cell,
                len(self.rows),
                index,
                Qt.AlignmentFlag.AlignHCenter if isinstance(cell, NumberBox) else Qt.AlignmentFlag(0),
            )
        for first, second in pairwise([*before, *hero.cells]):
            QWidget.setTabOrder(first, second)
        hero.name.textEdited.connect(lambda: self._add_row() if hero is self.rows[-1] else None)

    def _add(self) -> None:
        stage, heroes = self._stage, list[Create]()
        blank = Sheet(self.rules.ordinary.size, armour=unarmoured(self.rules))
        try:
            for number, hero in enumerate(self.rows, 1):
                sheet, name = hero.sheet(), read_text(hero.name, stage.wording.terms)
                if name in (each.name for each in heroes):
                    raise Refusal("bad_request", "name_twice", name=name)
                if name:
                    heroes.append(Create(name, "party", sheet))
                elif sheet != blank or (number == len(self.rows) and not heroes):
                    raise Refusal(
                        "bad_request",
                        "nameless",
                        field=self.tr("Row {number}").format(number=number if sheet != blank else 1),
                    )
        except Refusal as refusal:
            self.problem.setText(stage.wording.refusals.message(refusal))
            return
        # Accept only once the heroes are created, so that if they are refused, what was typed is kept.
        self.reject()
        Arrivals(stage).make(lambda at: [replace(hero, at=at) for hero in heroes], self.accept)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Pasted rows go to the preview of a list, rather than into one box."""
        is_press = event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)
        if not (is_press and cast(QKeyEvent, event).matches(QKeySequence.StandardKey.Paste)):
            return False
        data = QGuiApplication.clipboard().mimeData()
        if not (data and (has_rows(data) or "\n" in data.text().strip())):
            return False
        self.reject()
        self.rows_pasted.emit(data.text())
        return True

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
