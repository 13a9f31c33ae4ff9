"""The manual's window: a list of pages, the page, and a box that finds words in all of them."""

from typing import Any

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QMainWindow, QTextBrowser, QTextEdit

from battlemat import theme
from battlemat.gm.help.document import Page
from battlemat.gm.help.keys_page import KeysPage
from battlemat.gm.help.pages import FOLDER, KEYS, contents
from battlemat.widgets.plain import button, column, frame, label, row, size_dialog

SHORTEST_SEARCH = 2  # letters


class Reader(QTextBrowser):
    resized = Signal()

    def loadResource(self, type: int, name: QUrl | str) -> object:
        """A page brings its own pictures, and nothing else is fetched."""
        return b""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def scroll_to(self, position: int, above: int = 0) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        self.scroll_down(0)
        self.scroll_down(self.cursorRect(cursor).top() - 12 - above)

    def scroll_down(self, pixels: int) -> None:
        """From the top. Qt lays a long page out bit by bit, and its bar would not yet reach."""
        bar = self.verticalScrollBar()
        bar.setMaximum(max(0, round(self.document().size().height()) - self.viewport().height()))
        bar.setValue(pixels)


class Manual(QDialog):
    def __init__(self, window: QMainWindow, language: str) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Manual"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._bar, self._keys = window.menuBar(), KeysPage(self)
        self._contents = [each for each in contents(language) if each == KEYS or (FOLDER / each).is_file()]
        self._pages: dict[str, Page] = {}
        self._listed: list[str] = []
        self._trail: list[tuple[str, int]] = []  # pages left, and how far each was scrolled
        self._place = 0  # which of the page's finds is in view
        self.search, self.list, self.reader = QLineEdit(), QListWidget(), Reader()
        self.search.setAccessibleName(self.tr("Find in the manual"))
        self.search.setPlaceholderText(self.search.accessibleName())
        self.search.textChanged.connect(self._find)
        self.list.setAccessibleName(self.tr("Pages"))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setStyleSheet("QListView::item { padding: 5px }")
        self.list.currentRowChanged.connect(self._choose)
        self.reader.setAccessibleName(self.tr("Page"))
        self.reader.setOpenLinks(False)
        self.reader.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.reader.anchorClicked.connect(self._follow_link)
        self.found = label(role="muted", wrap=True)
        self.back = button(self.tr("Previous page"), self._go_back)
        side = frame(column(self.search, self.found, self.list, self.back, margin=(10, 12)))
        side.setFixedWidth(250)
        self.setLayout(row(side, self.reader, gap=0))
        size_dialog(self, 1060, 680)
        QShortcut(QKeySequence.StandardKey.Find, self, self._start_search)
        QShortcut(QKeySequence("Alt+Left"), self, self._go_back)
        self._show(self._contents[0])
        self._find()
        self.reader.resized.connect(self._fit_pictures)

    def bring_up(self, at_keys: bool = False) -> None:
        """Where it was left. The keys are read afresh, since the rules decide which there are."""
        stale = self._pages.pop(KEYS, None)
        self.show()
        if at_keys or self.page.name == KEYS:
            self.search.clear()
            self.go_to(KEYS)
        if stale:
            stale.deleteLater()
        self.raise_()
        self.activateWindow()
        self._start_search()

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _page(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = Page(name, self, self._keys.html(self._bar) if name == KEYS else "")
        return self._pages[name]

    def _title(self, name: str) -> str:
        if name == KEYS:
            return self._keys.title()
        with (FOLDER / name).open(encoding="utf-8") as page:
            return page.readline().strip("# \n")

    def _show(self, name: str) -> None:
        self.page = self._page(name)
        if self.reader.document() is not self.page:
            self.reader.setDocument(self.page)
        self._fit_pictures()
        self.back.setEnabled(bool(self._trail))
        self.list.blockSignals(True)
        self.list.setCurrentRow(self._listed.index(name) if name in self._listed else -1)
        self.list.blockSignals(False)
        self._mark(0)

    def _fit_pictures(self) -> None:
        if self.isVisible():
            self.page.fit_pictures(self.reader.viewport().width(), self.devicePixelRatioF())

    def go_to(self, name: str, anchor: str = "") -> None:
        if anchor or name != self.page.name:
            self._trail.append((self.page.name, self.reader.verticalScrollBar().value()))
        self._show(name)
        if anchor or not self._places(name):
            self.reader.scroll_to(self.page.headings.get(anchor, 0), 0 if anchor else 100)

    def _choose(self, at: int) -> None:
        if at >= 0:
            self.go_to(self._listed[at])

    def _follow_link(self, link: QUrl) -> None:
        if name := self.page.target(link):
            self.go_to(name, link.fragment())

    def _go_back(self) -> None:
        if self._trail:
            name, scrolled = self._trail.pop()
            self._show(name)
            self.reader.scroll_down(scrolled)

    def _words(self) -> str:
        words = self.search.text().strip()
        return words if len(words) >= SHORTEST_SEARCH else ""

    def _places(self, name: str) -> list[QTextCursor]:
        return self._page(name).places_of(words) if (words := self._words()) else []

    def _find(self) -> None:
        """The list keeps the pages that have the words, each with how often."""
        counts = {name: len(self._places(name)) for name in self._contents}
        self._listed = [name for name, count in counts.items() if count or not self._words()]
        self.list.blockSignals(True)
        self.list.clear()
        for name in self._listed:
            self.list.addItem(self._title(name) + (f"  ({counts[name]})" if counts[name] else ""))
        self.list.blockSignals(False)
        self.found.setVisible(bool(self._words()))
        self.found.setText(
            self.tr("Enter goes to the next.") if self._listed else self.tr("No page has those words.")
        )
        if self._words() and self._listed and self.page.name not in self._listed:
            self.go_to(self._listed[0])
        else:
            self._show(self.page.name)

    def _mark(self, place: int) -> None:
        self._place, marks = place, []
        for at, cursor in enumerate(self._places(self.page.name)):
            mark: Any = QTextEdit.ExtraSelection()  # PySide's stubs lack its fields
            mark.cursor = cursor
            mark.format.setBackground(QColor(theme.ACCENT if at == place else theme.MUTED))
            mark.format.setForeground(QColor(theme.GROUND))
            marks.append(mark)
            if at == place:
                self.reader.scroll_to(cursor.position(), self.reader.height() // 3)
        self.reader.setExtraSelections(marks)

    def _next_find(self) -> None:
        if self._place + 1 < len(self._places(self.page.name)):
            self._mark(self._place + 1)
        elif self._words() and self._listed:
            self.go_to(self._listed[(self.list.currentRow() + 1) % len(self._listed)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._next_find()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.reader.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)
