"""Turns a table of what the GM can do into menus, keys and buttons that stay up to date."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QPlainTextEdit

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import caption, tooltip

Question = Callable[[], object]


class Row(NamedTuple):
    name: str
    text: str | Callable[[], str]
    run: Callable[[], object]
    keys: str = ""  # separated by spaces
    icon: str = ""
    enabled: Question | None = None
    checked: Question | None = None
    visible: Question | None = None


class Listing(NamedTuple):
    """A submenu that is filled as it opens."""

    text: str
    fill: Callable[[QMenu], object]


class Submenu(NamedTuple):
    text: str
    entries: "Sequence[Entry]"


Entry = Row | Listing | Submenu | None


def refill_on_show(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def finish_typing() -> None:
    """A box hands its text over when it loses the focus, which a key or a toolbar button does not take."""
    box = QApplication.focusWidget()
    if isinstance(box, QLineEdit | QPlainTextEdit):
        box.clearFocus()


def abandon_typing() -> None:
    """A one-line box goes back to what it showed. Notes are too long to lose to one key."""
    box = QApplication.focusWidget()
    if isinstance(box, QLineEdit):
        while box.isUndoAvailable():
            box.undo()
        box.setModified(False)


class Actions(QObject):
    def __init__(self, bar: QMenuBar, menus: Mapping[str, Sequence[Entry]]) -> None:
        super().__init__(bar)
        self._made: dict[str, tuple[Row, QAction]] = {}
        self.only: Collection[str] | None = None  # while set, all others are switched off
        for title, entries in menus.items():
            self._fill(bar.addMenu(title), entries)
        self.refresh()

    def _fill(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Listing):
                refill_on_show(menu.addMenu(entry.text), entry.fill)
            elif isinstance(entry, Submenu):
                self._fill(menu.addMenu(entry.text), entry.entries)
            else:
                menu.addAction(self._make(entry))

    def __getitem__(self, name: str) -> QAction:
        return self._made[name][1]

    def _make(self, row: Row) -> QAction:
        def run() -> None:
            finish_typing()
            row.run()
            # Qt has ticked or unticked it by now, whether or not the work was refused.
            self.refresh()

        action = QAction(self)
        action.setObjectName(row.name)
        action.setShortcuts([QKeySequence(key) for key in row.keys.split()])
        # Or macOS would move it into the program's own menu, going by its text.
        action.setMenuRole(QAction.MenuRole.QuitRole if row.name == "quit" else QAction.MenuRole.NoRole)
        action.setCheckable(row.checked is not None)
        action.setIconVisibleInMenu(False)
        action.setShortcutVisibleInContextMenu(True)
        if row.icon:
            action.setIcon(theme.icon(row.icon))
        action.triggered.connect(run)
        self._made[row.name] = row, action
        return action

    def refresh(self) -> None:
        for row, action in self._made.values():
            is_allowed = self.only is None or row.name in self.only
            action.setEnabled(is_allowed and (row.enabled is None or bool(row.enabled())))
            if row.visible:
                action.setVisible(bool(row.visible()))
            if row.checked:
                action.setChecked(bool(row.checked()))
            if isinstance(row.text, str) and action.text():
                continue
            text = row.text if isinstance(row.text, str) else row.text()
            if caption(text) != action.text():
                key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                action.setText(caption(text))
                action.setToolTip(tooltip(f"{text} ({key})" if key else text))


def for_selected(
    stage: Stage,
    name: str,
    text: str | Callable[[], str],
    run: Callable[[], object],
    keys: str = "",
    checked: Callable[[], object] | None = None,
) -> Row:
    """An action that needs a creature selected."""
    return Row(name, text, run, keys, "", lambda: stage.selection.creatures, checked)
