"""The selected creatures' state, and for one creature its whole sheet. Each change is a step of undo."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QScrollArea, QToolButton, QWidgetAction

from battlemat import theme
from battlemat.gm.actions import finish_typing, refill_on_show
from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.creatures.sheet_form import SheetForm
from battlemat.gm.creatures.sheet_holders import CreatureHolder
from battlemat.gm.map.map_import import MapImport
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.widgets.numbers import NumberBox, present_text, read_text, when_edited
from battlemat.widgets.plain import (
    STRETCH,
    Choice,
    action_button,
    column,
    frame,
    label,
    menu_item,
    row,
    styled,
    takes_letters,
    tooltip,
    when,
)
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.commands.states import SetPenalties
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_HEALTH, MAX_RATING
from battlemat_core.refusal import Refusal

ICONS = (
    "sword shield-sword axe-battle mace spear knife-military bow-arrow flask wizard-hat crown account "
    "emoticon-devil skull-crossbones ghost paw horse-variant spider snake bat rodent bird fire"
)
CONDITIONS_ACROSS, ROOMY_CONDITIONS_ACROSS = 9, 12


class SheetPanel(QScrollArea):
    """In a window of its own it is laid out in columns, and that window is to `explain` what is refused."""

    full_size_wanted = Signal()

    def __init__(
        self, stage: Stage, selection: SelectionCommands, map_import: MapImport,
        explain: Callable[[Refusal], object] | None = None,
    ) -> None:  # fmt: skip
        super().__init__()
        roomy = explain is not None
        self._holder = CreatureHolder(stage, explain or self._explain)
        self._conditions_across = ROOMY_CONDITIONS_ACROSS if roomy else CONDITIONS_ACROSS
        self._stage, self._selection, self._map_import = stage, selection, map_import
        self._rules: Ruleset | None = None
        self.portrait = styled(QToolButton(), "flat")
        self.portrait.setAccessibleName(self.tr("Portrait"))
        self.portrait.setToolTip(self.tr("Choose a portrait or an icon, or drop a picture on the token."))
        self.portrait.setIconSize(QSize(34, 34))
        self.portrait.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.portrait.setMenu(refill_on_show(QMenu(self), self._list_looks))
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        when_edited(self.name, self._rename)
        self.side = Choice(
            self.tr("Side"), lambda side: selection.do(EditCreature(id, side=side) for id in selection.ids)
        )
        self.side.setMinimumContentsLength(7)
        self.health = self._state(self.tr("Health"), MAX_HEALTH, self._set_health)
        self.penalties = self._state(self.tr("Penalty tokens"), MAX_RATING, self._set_penalties)
        self._most = label(role="muted")
        self.conditions: dict[str, QToolButton] = {}
        self._condition_grid = QGridLayout()
        self._condition_grid.setSpacing(3)
        self._lasting = label(wrap=True)
        self._lasting.setStyleSheet(f"color: {theme.CONDITION}")
        self.form = SheetForm(self._holder, roomy)
        enlarge = QAction(theme.icon("arrow-expand", theme.MUTED), self.tr("Open the sheet full size"), self)
        when(enlarge.triggered, self.full_size_wanted.emit)
        self.full_size = action_button(enlarge, icon=16)
        self._health_name, self._penalties_name = label(), label(self.tr("Penalty tokens"))
        who = row(self.portrait, self.name, self.side, self.full_size, gap=4)
        state = row(self._health_name, self.health, self._most, STRETCH, self._penalties_name, self.penalties)
        conditions = row(self._condition_grid, STRETCH)
        top = [row(who, state, conditions, gap=28)] if roomy else [who, state, conditions]
        self._all = frame(column(*top, self._lasting, self.form))
        self.full_size.setVisible(not roomy)
        self._nobody = label(self.tr("Select a creature to see its sheet."), "muted")
        self.setWidget(frame(column(self._nobody, self._all, STRETCH, margin=(10, 4)), "panel"))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stage.selection.ending.connect(self._finish_typing)
        stage.selection.changed.connect(self._follow)

    def _explain(self, refusal: Refusal) -> None:
        self._stage.commands.explain(refusal, QPoint(self._stage.width(), self._stage.height() // 2))

    def _finish_typing(self) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self._stage):
            finish_typing()

    def _state(self, name: str, most: int, set_to: Callable[[int], object]) -> NumberBox:
        box = NumberBox(name, self._stage.wording.terms, 0, most)

        def commit() -> None:
            with self._holder.explaining():
                if (number := box.whole()) is not None and self._selection.ids:
                    set_to(number)
            self._follow()

        when_edited(box, commit)
        return box

    def _set_health(self, health: int) -> None:
        """If Enter raised an offer, a second Enter accepts it. If leaving the box did, it needs a click."""
        stage, was_entered = self._stage, self.health.hasFocus()
        self._selection.health.set(
            self._selection.ids, health, QPoint(stage.width(), stage.height() // 2), not was_entered
        )
        if was_entered and stage.bubble.has_offers:
            stage.setFocus()

    def _set_penalties(self, count: int) -> None:
        self._selection.do(SetPenalties(id, count) for id in self._selection.ids)

    def _rename(self) -> None:
        with self._holder.explaining():
            figures, name = self._selection.figures, read_text(self.name, self._stage.wording.terms)
            if not name:
                raise Refusal("bad_request", "nameless", field=self.tr("A creature"))
            if len(figures) == 1 and name != figures[0].name:
                self._selection.do([EditCreature(figures[0].id, name=name)])
        self._follow()

    def _list_looks(self, menu: QMenu) -> None:
        menu_item(menu, self.tr("Choose a portrait…"), partial(self._map_import.choose, self._selection.ids))
        if self.form.art.isVisible():
            menu_item(menu, self.tr("Adjust the portrait"), partial(self.ensureWidgetVisible, self.form.art))
        menu_item(menu, self.tr("Initials"), partial(self._set_icon, None))
        grid, holder = QGridLayout(), QWidgetAction(menu)
        for index, name in enumerate(ICONS.split()):
            action = QAction(theme.icon(name), name, holder)
            when(action.triggered, partial(self._set_icon, name))
            when(action.triggered, menu.close)
            grid.addWidget(action_button(action, icon=24), *divmod(index, 6))
        holder.setDefaultWidget(frame(grid))
        menu.addAction(holder)

    def _set_icon(self, icon: str | None) -> None:
        sheets = {each.id: each.sheet for each in self._selection.figures if each.sheet}
        self._selection.do(
            EditCreature(id, sheet=replace(sheet.with_art(None), icon=icon)) for id, sheet in sheets.items()
        )

    def event(self, event: QEvent) -> bool:
        is_typing = event.type() == QEvent.Type.ShortcutOverride and not self.portrait.hasFocus()
        return (is_typing and takes_letters(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a box stops here, or it would go on to take the offer that it raises."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or isinstance(
            self.focusWidget(), QToolButton
        ):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not into the name, where the next shortcut would be typed. Tab leads there."""
        (self.portrait if self._selection.figures else self._stage).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _list_conditions(self, rules: Ruleset) -> None:
        self._rules, terms = rules, self._stage.wording.terms
        for old in self.conditions.values():
            old.hide()
            old.deleteLater()
        self.conditions = {}
        for index, (key, condition) in enumerate(rules.conditions.items()):
            action = QAction(terms.condition(rules, key)[:2], self)
            if condition.icon and theme.glyph(condition.icon):
                action.setIcon(theme.icon(condition.icon, theme.MUTED))
            action.setCheckable(True)
            action.setToolTip(tooltip(terms.effects(rules, key)))
            when(action.triggered, partial(self._selection.toggle_condition, key))
            self.conditions[key] = made = action_button(action, icon=19)
            made.setAccessibleName(terms.condition(rules, key))
            self._condition_grid.addWidget(made, *divmod(index, self._conditions_across))

    def _follow(self) -> None:
        if not self.isVisible():
            return
        figures, rules, terms = (
            self._selection.figures,
            self._stage.knowledge.rules,
            self._stage.wording.terms,
        )
        self._nobody.setVisible(not figures)
        self._all.setVisible(bool(figures))
        if not figures:
            return
        if rules is not self._rules:
            self._list_conditions(rules)
        face, is_one = figures[0], len(figures) == 1
        portrait = self._stage.battle_scene.pictures.portrait(face)
        self.portrait.setIcon(emblem_icon(face.side, symbol(face.icon, face.name), portrait))
        self.name.setReadOnly(not is_one)
        present_text(self.name, terms.row(figures))
        self.side.offer({side: terms.side(side) for side in theme.SIDES}, face.side)
        for box, values in (
            (self.health, {each.health for each in figures}),
            (self.penalties, {each.penalties for each in figures}),
        ):
            box.present(values.pop() if len(values) == 1 else None)
        self._health_name.setText(terms.health(rules))
        self.health.setAccessibleName(terms.health(rules))
        temporary = f"  +{face.temporary}" if face.temporary else ""
        self._most.setText(f"/ {face.max_health}{temporary}" if is_one else "")
        for each in (self._penalties_name, self.penalties):
            each.setVisible(rules.has_penalties)
        for key, made in self.conditions.items():
            made.defaultAction().setChecked(all(key in each.conditions for each in figures))
        self._lasting.setText(", ".join(terms.condition(rules, *each) for each in face.conditions.items()))
        self._lasting.setVisible(is_one and bool(face.conditions))
        self.form.setVisible(is_one)
        if is_one:
            self._holder.key = face.id
            self.form.present()
