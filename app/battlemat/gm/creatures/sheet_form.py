"""One creature's ratings, weapons, derived values and notes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from battlemat.gm.creatures.weapon_rows import WeaponRows
from battlemat.stage.stage import Stage
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.numbers import NumberBox, read_text, when_edited
from battlemat.widgets.plain import Choice, Elided, column, frame, label, row, tooltip
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.knowledge.battle import Figure
from battlemat_core.model.creature import Sheet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_NOTES, MAX_RATING, MAX_SIZE
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


class Notes(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.left.emit()


class Ratings(QWidget):
    """Named boxes in two columns. A box outlives changes to the list, and so keeps the keyboard."""

    def __init__(self, make: Callable[[str, str], NumberBox], nested: bool = False) -> None:
        super().__init__()
        self._make, self._nested = make, nested
        self._cells: dict[str, QWidget] = {}
        self._names: dict[str, str] = {}
        self.boxes: dict[str, NumberBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(3)
        for place in range(2):
            self._grid.setColumnStretch(place, 1)

    def offer(self, names: dict[str, str]) -> None:
        if list(names.items()) == list(self._names.items()):
            return
        for key in [key for key in self._cells if names.get(key) != self._names[key]]:
            del self.boxes[key]
            self._cells[key].hide()
            self._cells.pop(key).deleteLater()
        self._names = names
        for key, name in names.items():
            if key not in self._cells:
                self.boxes[key] = self._make(key, name)
                self.boxes[key].setFixedWidth(36)
                self._cells[key] = frame(row(Elided(name, shrinks=True), self.boxes[key], gap=3))
                self._cells[key].setToolTip(tooltip(name))
        line, place = -1, 1
        for key in names:
            # A skill starts a line, and its specialities (`melee.swords`) go down beside it.
            if "." in key:
                line, place = line + place, 1
            elif place == 1 or self._nested:
                line, place = line + 1, 0
            else:
                place = 1
            self._grid.addWidget(self._cells[key], line, place)

    def tab_stops(self) -> list[QWidget]:
        return [self.boxes[key] for key in self._names]


class SheetForm(QWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self._id = ""
        self.body, self.derived = Ratings(self._field_box), Ratings(self._field_box)
        self.attributes = Ratings(partial(self._rating_box, "attributes"))
        self.skills = Ratings(partial(self._rating_box, "skills"), nested=True)
        self.skill = Choice(self.tr("Skill of a new speciality"))
        self.skill.setFixedWidth(130)
        self.speciality = QLineEdit()
        self.speciality.setAccessibleName(self.tr("New speciality"))
        self.speciality.setPlaceholderText(self.tr("New speciality"))
        when_edited(self.speciality, self._add_speciality)
        self.weapons = WeaponRows(stage, lambda weapons: self._edit(weapons=weapons))
        self.notes = Notes()
        self.notes.setAccessibleName(self.tr("Notes"))
        self.notes.setPlaceholderText(self.tr("Notes, for the GM alone"))
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(80)
        self.notes.left.connect(self._keep_notes)
        self._unsaved_notes: dict[str, str] = {}
        stage.seat.subscribe(
            lambda events: self._unsaved_notes and QTimer.singleShot(0, self, self._retry_notes)
        )

        def heading(text: str) -> QWidget:
            return label(text.upper(), "heading")

        self.setLayout(
            column(
                self.body, heading(self.tr("Attributes")), self.attributes, heading(self.tr("Skills")),
                self.skills,
                row(self.skill, self.speciality), heading(self.tr("Weapons")), self.weapons,
                heading(self.tr("Derived, unless typed")), self.derived, self.notes,
            )
        )  # fmt: skip

    @property
    def _sheet(self) -> Sheet | None:
        figure = self._stage.knowledge.figures.get(self._id)
        return figure.sheet if figure else None

    @property
    def _near(self) -> QPoint:
        return QPoint(self._stage.width(), self._stage.height() // 2)

    def _edit(self, **changes: Any) -> None:
        if sheet := self._sheet:
            self._stage.commands.attempt(EditCreature(self._id, sheet=replace(sheet, **changes)), self._near)
            self.present(self._stage.knowledge.figures[self._id])

    def _field_box(self, field: str, name: str) -> NumberBox:
        if field == "armour":
            return self._armour_box(name)
        low, high = {"size": (1, MAX_SIZE), "max_health": (1, MAX_HEALTH), "speed": (0, 10_000)}.get(
            field, (0, MAX_RATING)
        )
        box = NumberBox(name, self._stage.wording.terms, low, high, is_length=field == "speed")

        def commit() -> None:
            with self._stage.commands.explaining(self._near):
                value = box.number() if field == "speed" else box.whole()
                usual = self._stage.knowledge.rules.ordinary.size if field == "size" else None
                self._edit(**{field: usual if value is None else value})

        when_edited(box, commit)
        return box

    def _armour_box(self, name: str) -> FormulaBox:
        box = FormulaBox(name, self._stage.wording, lambda: self._stage.knowledge.rules)

        def commit() -> None:
            with self._stage.commands.explaining(self._near):
                self._edit(armour=box.amount() or 0)

        when_edited(box, commit)
        return box

    def _rating_box(self, table: str, key: str, name: str) -> NumberBox:
        box = NumberBox(name, self._stage.wording.terms, 0, MAX_RATING)

        def commit() -> None:
            with self._stage.commands.explaining(self._near):
                ratings = {**getattr(self._sheet, table, {}), key: box.whole()}
                self._edit(**{table: {key: rating for key, rating in ratings.items() if rating is not None}})

        when_edited(box, commit)
        return box

    def _add_speciality(self) -> None:
        sheet, terms, skill = self._sheet, self._stage.wording.terms, self.skill.currentData()
        with self._stage.commands.explaining(self._near):
            typed = read_text(self.speciality, terms)
            self.speciality.clear()
            if typed and sheet and skill:
                key = f"{skill}.{terms.speciality_key(self._stage.knowledge.rules, typed)}"
                self._edit(skills={key: sheets.skill(sheet, key), **sheet.skills})
                if key in self.skills.boxes:
                    self.skills.boxes[key].setFocus(Qt.FocusReason.TabFocusReason)

    def _keep_notes(self) -> None:
        stage, notes = self._stage, self.notes.toPlainText()
        with stage.commands.explaining(self._near):
            stage.wording.terms.read_text(notes, self.notes.accessibleName(), MAX_NOTES)
            self._unsaved_notes[self._id] = notes
            self.notes.document().setModified(False)
            self._save_notes()

    def _save_notes(self) -> None:
        """While the file is in trouble they wait here, and are tried again after each change."""
        for id in self._unsaved_notes.keys() & self._stage.knowledge.figures.keys():
            self._stage.seat.submit(EditCreature(id, notes=self._unsaved_notes[id]))
            del self._unsaved_notes[id]

    def _retry_notes(self) -> None:
        with suppress(Refusal):
            self._save_notes()

    def present(self, figure: Figure) -> None:
        rules, sheet = self._stage.knowledge.rules, figure.sheet
        assert sheet
        notes = self._unsaved_notes.get(figure.id, figure.notes)
        is_kept = self.notes.document().isModified() or self.notes.toPlainText() == notes
        if figure.id != self._id or not is_kept:
            self.notes.setPlainText(notes)
        self._id = figure.id
        self._offer_boxes(rules, sheet)
        for field, box in self.body.boxes.items():
            (box.present_amount if isinstance(box, FormulaBox) else box.present)(getattr(sheet, field))
        for key, box in self.attributes.boxes.items():
            box.present(sheet.attributes.get(key), rules.ordinary.attribute)
        for key, box in self.skills.boxes.items():
            box.present(
                sheet.skills.get(key), sheets.skill(sheet, key.partition(".")[0]) if "." in key else 0
            )
        plain = replace(sheet, speed=None, max_health=None, initiative=None)
        derive = {
            "max_health": sheets.max_health,
            "speed": sheets.speed,
            "initiative": sheets.initiative_dice,
        }
        for field, box in self.derived.boxes.items():
            box.present(getattr(sheet, field), derive[field](rules, plain) if field in derive else None)
        self.weapons.present(sheet.weapons)
        stops = [
            *self.body.tab_stops(), *self.attributes.tab_stops(), *self.skills.tab_stops(), self.skill,
            self.speciality, *self.weapons.tab_stops(), *self.derived.tab_stops(), self.notes,
        ]  # fmt: skip
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _offer_boxes(self, rules: Ruleset, sheet: Sheet) -> None:
        terms = self._stage.wording.terms
        self.body.offer({"size": self.tr("Size"), "armour": self.tr("Armour")})
        self.attributes.offer({key: terms.name(each.name) for key, each in rules.attributes.items()})
        keys = sheets.skills_of(rules, sheet)
        self.skills.offer({key: terms.skill(rules, key, short=True) for key in keys})
        self.skill.offer({key: terms.skill(rules, key) for key in rules.skills}, self.skill.currentData())
        self.derived.offer(
            {
                "max_health": self.tr("Full health"),
                "speed": self.tr("Speed, {unit}").format(unit=terms.unit),
                "attack_dice": self.tr("Attack dice"),
                "defence_dice": self.tr("Defence dice"),
                "initiative": self.tr("Initiative dice"),
            }
        )
