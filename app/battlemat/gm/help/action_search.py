"""A box that finds any row of the menus by its name, and runs it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QLineEdit,
    QMainWindow,
    QTreeWidget,
    QTreeWidgetItem,
)

from battlemat import theme
from battlemat.gm.help.matching import matching
from battlemat.gm.help.menu_rows import MenuRow, menu_rows
from battlemat.widgets.plain import column, label, styled

WIDTH, HEIGHT, TOP = 780, 400, 70  # pixels
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class ActionSearch(QFrame):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        styled(self, "float")
        self._window = window
        self._rows: list[MenuRow] = []
        self._found: list[MenuRow] = []
        self.box, self.results, self.hint = QLineEdit(), QTreeWidget(), label(role="muted")
        self.box.setAccessibleName(self.tr("The name of an action or a tool"))
        self.box.setPlaceholderText(self.box.accessibleName())
        self.box.setFont(theme.font(16))
        self.box.setMaxLength(100)
        self.box.textChanged.connect(self._fill)
        self.results.setAccessibleName(self.tr("Actions"))
        self.results.setColumnCount(3)
        self.results.setHeaderHidden(True)
        self.results.setRootIsDecorated(False)
        self.results.setUniformRowHeights(True)
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.results.setStyleSheet(
            f"QTreeView {{ background: {theme.PANEL}; border: 0 }} QTreeView::item {{ padding: 4px }}"
            f" QTreeView::item:selected {{ background: {theme.RAISED} }}"
            " QTreeView::item { border: 0 }"  # or Qt pads the tick and not the text beside it
        )
        header = self.results.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, 190)
        header.resizeSection(2, 125)
        self.results.itemClicked.connect(self._run)
        self.results.currentItemChanged.connect(self._explain)
        self.setLayout(column(self.box, self.results, self.hint, gap=8, margin=(12, 12)))

    def open(self) -> None:
        window = self._window
        self._found = []  # reading the menus deletes the old rows of their lists
        self._rows = list(menu_rows(window.menuBar(), with_lists=True))
        self.box.clear()
        self._fill()
        self.resize(min(WIDTH, window.width()), min(HEIGHT, window.height() - TOP))
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, TOP)))
        self.show()
        self.box.setFocus()

    def _fill(self) -> None:
        self.results.clear()
        self._found = matching(self.box.text(), self._rows)
        for row in self._found:
            # A row such as "Foe" makes sense only after the name of its submenu.
            *menus, submenu = row.path
            name = f"{submenu}: {row.name}" if menus else row.name
            item = QTreeWidgetItem(self.results, [name, " > ".join(menus) or submenu, *row.keys[:1]])
            if row.action.isCheckable():
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
                is_on = row.action.isChecked()
                item.setCheckState(0, Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
            for place, colour in enumerate((theme.TEXT, theme.MUTED, theme.ACCENT)):
                item.setForeground(place, QColor(colour if row.action.isEnabled() else theme.DIM))
        self.results.setCurrentIndex(self.results.model().index(0, 0))
        self._explain()

    def _chosen(self) -> MenuRow | None:
        at = self.results.currentIndex().row()
        return self._found[at] if 0 <= at < len(self._found) else None

    def _explain(self) -> None:
        if (row := self._chosen()) is None:
            self.hint.setText(self.tr("No action has that name. The manual, on F1, can be searched too."))
        elif row.action.isEnabled():
            self.hint.setText(self.tr("Enter runs it. Esc closes."))
        else:
            self.hint.setText(self.tr("This cannot be done now."))

    def _run(self) -> None:
        if (row := self._chosen()) and row.action.isEnabled():
            self.close()
            row.action.trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._run()
        elif event.key() in LIST_KEYS:
            if self._found:
                self.results.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)
