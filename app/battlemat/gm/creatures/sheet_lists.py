"""The actions, resources and resistances on a sheet."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QToolButton, QWidget

from battlemat import theme
from battlemat.gm.creatures.sheet_holders import Holder
from battlemat.widgets.numbers import NumberBox, read_text, when_edited
from battlemat.widgets.plain import Choice, Elided, Picker, action_button, column, label, row, when
from battlemat_core.commands import Together
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.commands.supplies import SetResource
from battlemat_core.model.creature import Sheet
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import without_resource


def remove_button(name: str, parent: QWidget, remove: Callable[[], object]) -> QToolButton:
    action = QAction(theme.icon("close", theme.MUTED), name, parent)
    when(action.triggered, remove)
    return action_button(action, icon=14)


class Line(QFrame):
    def __init__(self, holder: Holder, key: str) -> None:
        super().__init__()
        self._holder, self._key, self._terms = holder, key, holder.stage.wording.terms
        self.stops: list[QWidget] = []

    def present(self, sheet: Sheet) -> None:
        raise NotImplementedError


L = TypeVar("L", bound=Line)


class Lines(QWidget, Generic[L]):
    """A line for each key. A line outlives changes to the list, and so keeps the keyboard."""

    def __init__(self, holder: Holder, make: Callable[[Holder, str], L]) -> None:
        super().__init__()
        self._holder, self._make, self._terms = holder, make, holder.stage.wording.terms
        self.rows: dict[str, L] = {}
        self._list = column(gap=2)

    def _lay_out(self, add: Picker, *below: QWidget) -> None:
        self.add = add
        self.setLayout(column(self._list, add, *below, gap=3))

    def _show(self, keys: Iterable[str], sheet: Sheet) -> None:
        old = self.rows
        self.rows = {key: old.get(key) or self._make(self._holder, key) for key in keys}
        for key in old.keys() - self.rows.keys():
            old[key].hide()
            old[key].deleteLater()
        for each in self.rows.values():
            if list(old) != list(self.rows):
                self._list.removeWidget(each)
                self._list.addWidget(each)
            each.present(sheet)

    def tab_stops(self) -> list[QWidget]:
        return [*(stop for each in self.rows.values() for stop in each.stops), self.add]


class ActionLine(Line):
    def __init__(self, holder: Holder, key: str) -> None:
        super().__init__(holder, key)
        self.name, self.summary = Elided(shrinks=True), label(role="muted", wrap=True)
        self.summary.setMinimumWidth(1)
        self.remove = remove_button(self.tr("Remove the action"), self, self._remove)
        self._innate = label(self.tr("everyone has it"), "muted")
        self.stops = [self.remove]
        self.setLayout(column(row(self.name, self._innate, self.remove), self.summary, gap=0))

    def _remove(self) -> None:
        if sheet := self._holder.sheet:
            self._holder.edit(actions=tuple(each for each in sheet.actions if each.name != self._key))

    def present(self, sheet: Sheet) -> None:
        rules, words = self._holder.rules, self._holder.stage.wording.actions
        action = sheets.actions(rules, sheet)[self._key]
        self.name.setText(self._terms.action(rules, self._key))
        self.summary.setText(words.summary(rules, action))
        self.remove.setVisible(action in sheet.actions)
        self._innate.setVisible(action not in sheet.actions)


class ActionLines(Lines[ActionLine]):
    def __init__(self, holder: Holder) -> None:
        super().__init__(holder, ActionLine)
        hint = label(self.tr("New kinds of action are made in the rules editor."), "muted", wrap=True)
        hint.setFont(theme.font(11))
        self._lay_out(Picker(self.tr("Add an action"), self._add), hint)

    def _add(self, key: str) -> None:
        listed, sheet = self._holder.rules.actions, self._holder.sheet
        if sheet and key in listed:
            self._holder.edit(actions=(*sheet.actions, listed[key].as_action(key)))

    def present(self, sheet: Sheet) -> None:
        rules = self._holder.rules
        self._show(sheets.actions(rules, sheet), sheet)
        spare = {key: self._terms.action(rules, key) for key in rules.actions if key not in self.rows}
        self.add.offer({"": self.tr("Add an action…")} | spare)


class ResourceLine(Line):
    def __init__(self, holder: Holder, key: str) -> None:
        super().__init__(holder, key)
        self.name, self._of = Elided(shrinks=True), label("/", "muted")
        self.left = NumberBox(self.tr("Amount left"), self._terms, 0, MAX_HEALTH)
        self.full = NumberBox(self.tr("Full amount"), self._terms, 0, MAX_HEALTH)
        for box, commit in ((self.left, self._set_left), (self.full, self._set_full)):
            box.setToolTip(box.accessibleName())
            when_edited(box, partial(self._commit, box, commit))
        self.remove = remove_button(self.tr("Stop counting it"), self, self._remove)
        self.stops = [self.left, self.full, self.remove]
        self.setLayout(row(self.name, self.left, self._of, self.full, self.remove, gap=4))

    def _commit(self, box: NumberBox, set_to: Callable[[Sheet, int], None]) -> None:
        with self._holder.explaining():
            if (sheet := self._holder.sheet) and (count := box.whole()) is not None:
                set_to(sheet, count)
        if (sheet := self._holder.sheet) and self._key in sheet.resources:
            self.present(sheet)

    def _set_left(self, sheet: Sheet, count: int) -> None:
        self._holder.stage.seat.submit(SetResource(self._holder.key, self._key, count))

    def _set_full(self, sheet: Sheet, count: int) -> None:
        self._holder.edit(resources=sheet.resources | {self._key: count})

    def _remove(self) -> None:
        if not (sheet := self._holder.sheet):
            return
        holder, rest = self._holder, without_resource(sheet, self._key)
        with holder.explaining():
            if holder.figure and (holder.figure.resources or {})[self._key] < sheet.resources[self._key]:
                # Refilled first, or it would be part spent if it were counted again.
                refill = SetResource(holder.key, self._key, sheet.resources[self._key])
                holder.stage.seat.submit(Together((refill, EditCreature(holder.key, sheet=rest))))
            else:
                holder.change(holder.key, sheet=rest)

    def present(self, sheet: Sheet) -> None:
        figure = self._holder.figure
        self.name.setText(self._terms.resource(self._holder.rules, self._key))
        self.full.present(sheet.resources[self._key])
        self.left.present((figure.resources or {}).get(self._key) if figure else None)
        for each in (self.left, self._of):
            each.setVisible(figure is not None)


class ResourceLines(Lines[ResourceLine]):
    OWN = " "  # no resource can have this key

    def __init__(self, holder: Holder) -> None:
        super().__init__(holder, ResourceLine)
        self.name = name = QLineEdit()
        self._lay_out(Picker(self.tr("Add a resource"), self._pick), name)
        name.setAccessibleName(self.tr("Name of a new resource"))
        name.setPlaceholderText(name.accessibleName())
        name.hide()
        when_edited(name, self._add_typed)
        name.editingFinished.connect(name.hide)

    def _pick(self, key: str) -> None:
        self.add.setCurrentIndex(0)
        if key == self.OWN:
            self.name.show()
            self.name.setFocus()
        elif key:
            self._add(key)

    def _add_typed(self) -> None:
        rules = self._holder.rules
        with self._holder.explaining():
            typed = read_text(self.name, self._terms)
            self.name.clear()
            known = {
                self._terms.resource(rules, key).casefold(): key for key in (*rules.resources, *self.rows)
            }
            if typed:
                self._add(known.get(typed.casefold(), typed))

    def _add(self, key: str) -> None:
        listed, sheet = self._holder.rules.resources, self._holder.sheet
        if sheet and key not in sheet.resources:
            self._holder.edit(resources=sheet.resources | {key: listed[key].full if key in listed else 1})
        if key in self.rows:
            self.rows[key].full.setFocus(Qt.FocusReason.TabFocusReason)

    def present(self, sheet: Sheet) -> None:
        rules = self._holder.rules
        self._show(sheet.resources, sheet)
        spare = {key: self._terms.resource(rules, key) for key in rules.resources if key not in self.rows}
        self.add.offer({"": self.tr("Add a resource…")} | spare | {self.OWN: self.tr("Another, by name…")})


class ResistanceLine(Line):
    def __init__(self, holder: Holder, key: str) -> None:
        super().__init__(holder, key)
        self.name, self.share = Elided(shrinks=True), Choice(self.tr("Damage taken"), self._set)
        self.share.widen()
        self.remove = remove_button(self.tr("Remove the resistance"), self, partial(self._set, None))
        self.stops = [self.share, self.remove]
        self.setLayout(row(self.name, self.share, self.remove, gap=4))

    def _set(self, share: str | None) -> None:
        if sheet := self._holder.sheet:
            shares = {**sheet.resists, self._key: share}
            self._holder.edit(resists={key: each for key, each in shares.items() if each})

    def present(self, sheet: Sheet) -> None:
        name = self._terms.damage_type(self._holder.rules, self._key)
        self.name.setText(name[:1].upper() + name[1:])
        shares = {
            "half": self.tr("Half damage"),
            "none": self.tr("No damage"),
            "double": self.tr("Double damage"),
        }
        self.share.offer(shares, sheet.resists[self._key])


class ResistanceLines(Lines[ResistanceLine]):
    def __init__(self, holder: Holder) -> None:
        super().__init__(holder, ResistanceLine)
        self._lay_out(Picker(self.tr("Add a resistance"), self._add))

    def _add(self, key: str) -> None:
        if key and (sheet := self._holder.sheet):
            self._holder.edit(resists={**sheet.resists, key: "half"})

    def present(self, sheet: Sheet) -> None:
        rules = self._holder.rules
        self._show(sheet.resists, sheet)
        spare = {
            key: self._terms.damage_type(rules, key) for key in rules.damage_types if key not in self.rows
        }
        self.add.offer({"": self.tr("Add a resistance or a weakness…")} | spare)
