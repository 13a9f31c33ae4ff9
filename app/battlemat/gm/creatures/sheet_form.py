"""The ratings, weapons, actions and notes of one creature, or of an entry of the bestiary."""

from contextlib import suppress
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from battlemat.gm.creatures.art_box import ArtBox
from battlemat.gm.creatures.ratings import AttributeBox, RatingBox, Ratings
from battlemat.gm.creatures.sheet_holders import Holder
from battlemat.gm.creatures.sheet_lists import ActionLines, ResistanceLines, ResourceLines
from battlemat.gm.creatures.tempers import Tempers
from battlemat.gm.creatures.weapon_rows import WeaponRows
from battlemat.widgets.formula_box import FormulaBox
from battlemat.widgets.numbers import NumberBox, read_text, when_edited
from battlemat.widgets.plain import STRETCH, Choice, Piece, column, frame, label, row, when
from battlemat_core.commands.supplies import SetTemporary
from battlemat_core.model.creature import Sheet, Temper
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_NOTES, MAX_RATING, MAX_SIZE
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import unarmoured

LIMITS = {
    "size": (1, MAX_SIZE),
    "max_health": (1, MAX_HEALTH),
    "temporary": (0, MAX_HEALTH),
    "speed": (0, 10_000),
    "dark_sight": (0, 10_000),
    "attacks": (1, 10),
}
LENGTHS = ("speed", "dark_sight")


class Notes(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.left.emit()


def _section(title: str, *pieces: Piece) -> QWidget:
    return frame(column(label(title.upper(), "heading"), *pieces))


class SheetForm(QWidget):
    """In one column, or if it is `roomy`, in three."""

    def __init__(self, holder: Holder, roomy: bool = False) -> None:
        super().__init__()
        self._holder, self._shown = holder, ""
        self._stage = stage = holder.stage
        self.body, self.derived, self.rest = (Ratings(self._field_box) for _ in range(3))
        self.attributes = Ratings(partial(self._rating_box, "attributes"))
        self.saves = Ratings(self._save_box)
        self.skills = Ratings(partial(self._rating_box, "skills"), nested=True)
        self.skill = Choice(self.tr("Skill of a new speciality"))
        self.skill.setFixedWidth(130)
        self.speciality = QLineEdit()
        self.speciality.setAccessibleName(self.tr("New speciality"))
        self.speciality.setPlaceholderText(self.tr("New speciality"))
        when_edited(self.speciality, self._add_speciality)
        self.flies = QCheckBox(self.tr("Flies"))
        when(self.flies.clicked, self._set_flies)
        self._tempers = Tempers(self)
        self.temper = Choice(self._tempers.title(), self._set_temper)
        self.temper.setToolTip(self._tempers.tooltip())
        self.temper.widen()
        habits = column(self.flies, row(label(self._tempers.title(), "muted"), self.temper, STRETCH))
        self.weapons = WeaponRows(holder)
        self.actions_list, self.resources = ActionLines(holder), ResourceLines(holder)
        self.resistances = ResistanceLines(holder)
        self.notes, self.art = Notes(), ArtBox(holder)
        self.notes.setAccessibleName(self.tr("Notes"))
        self.notes.setPlaceholderText(self.tr("Notes, for the GM alone"))
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(130 if roomy else 80)
        self.notes.left.connect(self._keep_notes)
        self._unsaved_notes: dict[str, str] = {}
        when(self.destroyed, stage.seat.subscribe(lambda events: self._retry_notes_soon()))
        self._attributes_title = label(role="heading")
        self._attributes = frame(column(self._attributes_title, self.attributes))
        self._saves = _section(self.tr("Saves"), self.saves)
        self._skills = _section(self.tr("Skills"), self.skills, row(self.skill, self.speciality))
        self._derived = _section(self.tr("Derived, unless typed"), self.derived)
        self._resistances = _section(self.tr("Resistances"), self.resistances)
        weapons = _section(self.tr("Weapons"), self.weapons)
        actions = _section(self.tr("Actions"), self.actions_list)
        resources = _section(self.tr("Resources"), self.resources)
        self._roomy, ratings = roomy, (self.body, self._attributes, self._skills)
        if roomy:
            columns = row(
                column(*ratings, self._derived, self.rest, habits, STRETCH, gap=10),
                column(weapons, resources, self._resistances, self._saves, STRETCH, gap=10),
                column(actions, self.notes, self.art, STRETCH, gap=10),
                gap=28,
            )
            for index in range(columns.count()):
                columns.setStretch(index, 1)
            self.setLayout(columns)
        else:
            self.setLayout(
                column(
                    *ratings, weapons, self._derived, self.rest, habits, actions, resources,
                    self._resistances, self._saves, self.notes, self.art,
                )
            )  # fmt: skip

    def _field_box(self, field: str, name: str) -> NumberBox:
        holder, box = self._holder, self._new_box(field, name)

        def commit() -> None:
            with holder.explaining():
                if isinstance(box, FormulaBox):
                    value: float | str | None = box.amount()
                else:
                    value = box.number() if field in LENGTHS else box.whole()
                if field == "temporary":
                    self._stage.seat.submit(SetTemporary(holder.key, box.whole() or 0))
                else:
                    usual = {
                        "size": holder.rules.ordinary.size,
                        "armour": unarmoured(holder.rules),
                        "attacks": 1,
                        "dark_sight": 0,
                    }
                    holder.edit(**{field: usual.get(field) if value is None else value})
                self.present()

        when_edited(box, commit)
        return box

    def _new_box(self, field: str, name: str) -> NumberBox:
        wording = self._stage.wording
        if field == "armour":
            return FormulaBox(name, wording, lambda: self._holder.rules, widest=200)
        if field == "initiative":
            return RatingBox(name, self._stage)
        return NumberBox(name, wording.terms, *LIMITS.get(field, (0, MAX_RATING)), is_length=field in LENGTHS)

    def _rating_box(self, table: str, key: str, name: str) -> NumberBox:
        holder, box = self._holder, (AttributeBox if table == "attributes" else RatingBox)(name, self._stage)

        def commit() -> None:
            with holder.explaining():
                ratings = {**getattr(holder.sheet, table, {}), key: box.whole()}
                holder.edit(**{table: {key: rating for key, rating in ratings.items() if rating is not None}})
                self.present()

        when_edited(box, commit)
        return box

    def _save_box(self, key: str, name: str) -> NumberBox:
        return self._rating_box("saves", key, self.tr("{name} save").format(name=name))

    def _set_flies(self) -> None:
        self._holder.edit(flies=self.flies.isChecked())
        self.present()

    def _set_temper(self, temper: Temper) -> None:
        self._holder.edit(temper=temper)
        self.present()

    def _add_speciality(self) -> None:
        sheet, terms, skill = self._holder.sheet, self._stage.wording.terms, self.skill.currentData()
        with self._holder.explaining():
            typed = read_text(self.speciality, terms)
            self.speciality.clear()
            if typed and sheet and skill:
                key = f"{skill}.{terms.speciality_key(self._stage.knowledge.rules, typed)}"
                self._holder.edit(skills={key: sheets.skill(sheet, key), **sheet.skills})
                if key in self.skills.boxes:
                    self.skills.boxes[key].setFocus(Qt.FocusReason.TabFocusReason)

    def _keep_notes(self) -> None:
        stage, notes = self._stage, self.notes.toPlainText()
        with self._holder.explaining():
            stage.wording.terms.read_text(notes, self.notes.accessibleName(), MAX_NOTES)
            self._unsaved_notes[self._shown] = notes
            self.notes.document().setModified(False)
            self._save_notes()

    def _save_notes(self) -> None:
        """While the file is in trouble they wait here, and are tried again after each change."""
        for key in [key for key in self._unsaved_notes if self._holder.find(key)]:
            self._holder.change(key, notes=self._unsaved_notes[key])
            del self._unsaved_notes[key]

    def _retry_notes_soon(self) -> None:
        if self._unsaved_notes:
            QTimer.singleShot(0, self, self._retry_notes)

    def _retry_notes(self) -> None:
        with suppress(Refusal):
            self._save_notes()

    def present(self) -> None:
        holder, rules = self._holder, self._holder.rules
        if not ((found := holder.find(holder.key)) and (sheet := found.sheet)):
            return
        notes = self._unsaved_notes.get(holder.key, found.notes)
        is_kept = self.notes.document().isModified() or self.notes.toPlainText() == notes
        if holder.key != self._shown or not is_kept:
            self.notes.setPlainText(notes)
        self._shown = holder.key
        self._offer_fields(rules, sheet)
        self._offer_ratings(rules, sheet)
        self._present_fields(rules, sheet)
        for key, box in self.attributes.boxes.items():
            box.present(sheet.attributes.get(key), rules.ordinary.attribute)
        for key, box in self.saves.boxes.items():
            box.present(sheet.saves.get(key), sheets.attribute(rules, sheet, key))
        for key, box in self.skills.boxes.items():
            box.present(
                sheet.skills.get(key), sheets.skill(sheet, key.partition(".")[0]) if "." in key else 0
            )
        self.flies.setChecked(sheet.flies)
        self.temper.offer(self._tempers.names(), sheet.temper)
        self.weapons.present(sheet.weapons)
        for each in (self.actions_list, self.resources, self.resistances, self.art):
            each.present(sheet)
        self._resistances.setVisible(bool(rules.damage_types or sheet.resists))
        self._order_tabs()

    def _present_fields(self, rules: Ruleset, sheet: Sheet) -> None:
        plain, figure = replace(sheet, speed=None, max_health=None, initiative=None), self._holder.figure
        derived = {
            "max_health": sheets.max_health(rules, plain),
            "speed": sheets.speed(rules, plain),
            "initiative": sheets.initiative_dice(rules, plain),
        }
        for field, box in (self.body.boxes | self.derived.boxes | self.rest.boxes).items():
            if isinstance(box, FormulaBox):
                box.present_amount(sheet.armour)
            elif field == "temporary":
                box.present(figure.temporary or None if figure else None, 0)
            else:
                box.present(getattr(sheet, field), derived.get(field))

    def _order_tabs(self) -> None:
        ratings = [
            *self.body.tab_stops(), *self.attributes.tab_stops(), *self.skills.tab_stops(), self.skill,
            self.speciality,
        ]  # fmt: skip
        derived = [*self.derived.tab_stops(), *self.rest.tab_stops(), self.flies, self.temper]
        weapons, actions = self.weapons.tab_stops(), self.actions_list.tab_stops()
        supplies = [*self.resources.tab_stops(), *self.resistances.tab_stops(), *self.saves.tab_stops()]
        middle = (
            derived + weapons + supplies + actions if self._roomy else weapons + derived + actions + supplies
        )
        for first, second in pairwise([*ratings, *middle, self.notes, *self.art.tab_stops()]):
            QWidget.setTabOrder(first, second)

    def _offer_fields(self, rules: Ruleset, sheet: Sheet) -> None:
        terms, adds, has_class = self._stage.wording.terms, rules.die.adds, rules.hits.against_armour
        size, armour = {"size": self.tr("Size")}, {"armour": terms.armour(rules)}
        derived = {
            "max_health": self.tr("Full hit points") if has_class else self.tr("Full health"),
            "speed": self.tr("Speed, {unit}").format(unit=terms.unit),
        }
        if not adds or sheet.attack_dice is not None:
            derived["attack_dice"] = self.tr("Attack bonus") if adds else self.tr("Attack dice")
        if not has_class:
            derived["defence_dice"] = self.tr("Defence bonus") if adds else self.tr("Defence dice")
        derived["initiative"] = self.tr("Initiative bonus") if adds else self.tr("Initiative dice")
        rest = {"attacks": self.tr("Attacks per action")}
        if self._holder.figure:
            rest["temporary"] = self.tr("Temporary HP") if has_class else self.tr("Temp. health")
        rest["dark_sight"] = self.tr("Dark sight, {unit}").format(unit=terms.unit)
        # With an armour class, these numbers are most of a sheet, and are typed rather than derived.
        self.body.offer(
            armour | derived | size | rest if has_class else size | armour,
            wide=("armour",) if has_class or isinstance(sheet.armour, str) else (),
        )
        self.derived.offer({} if has_class else derived)
        self.rest.offer({} if has_class else rest)
        for each in (self._derived, self.rest):
            each.setVisible(not has_class)

    def _offer_ratings(self, rules: Ruleset, sheet: Sheet) -> None:
        terms = self._stage.wording.terms
        self.attributes.offer({key: terms.name(each.name) for key, each in rules.attributes.items()})
        self.skills.offer(
            {key: terms.skill(rules, key, short=True) for key in sheets.skills_of(rules, sheet)}
        )
        self.skill.offer({key: terms.skill(rules, key) for key in rules.skills}, self.skill.currentData())
        saved = {key: each for key, each in rules.attributes.items() if rules.die.adds or key in sheet.saves}
        self.saves.offer({key: terms.name(each.name) for key, each in saved.items()})
        self._saves.setVisible(bool(saved))
        self._attributes.setVisible(bool(rules.attributes))
        self._attributes_title.setText(
            (self.tr("Attribute bonuses") if rules.die.adds else self.tr("Attributes")).upper()
        )
        self._skills.setVisible(bool(rules.skills))
