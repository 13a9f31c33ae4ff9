"""A few words beside the pointer, with what would work: the program's stand-in for a dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from battlemat import theme
from battlemat.widgets.plain import STRETCH, button, column, frame, label, row, styled

LINGER_MS = 4000
ROW_IN_LETTERS = 44  # of buttons
WIDTH_IN_LETTERS = 26
CORNER = QPoint(0, -12)  # puts a bubble under the buttons at the top left of the map


class Offer(NamedTuple):
    text: str
    take: Callable[[], object]


class Bubble(QFrame):
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "float")
        self.letters = 13
        self.text = ""
        self._offers: Sequence[Offer] = ()
        self.bar: QWidget | None = None  # of the tool in hand
        self.is_asking = False  # for something to be typed
        self._content: QWidget | None = None
        self._layout = column(margin=(12, 10))
        self.setLayout(self._layout)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.dismiss)
        self._just_opened = QTimer(self)
        self._just_opened.setSingleShot(True)
        self.hide()

    def say(
        self, text: str, near: QPoint | None, offers: Sequence[Offer] = (), by_click: bool = False
    ) -> None:
        """With offers it stays until the next click or change; without, it fades by itself.

        Set `by_click` for an unprompted offer, so that an Enter meant for something else cannot accept it.
        """
        self._open(
            text,
            self.parentWidget().rect().center() if near is None else near,
            [self._button(offer, first=not index) for index, offer in enumerate(offers)],
        )
        self._offers = () if by_click else offers
        if not offers:
            self._timer.start(LINGER_MS + 30 * len(text))

    def ask(self, text: str, near: QPoint, answer: str, answered: Callable[[str], object]) -> None:
        entry = QLineEdit(answer)
        entry.setAccessibleName(text)

        def finish() -> None:
            self.dismiss()
            answered(entry.text())

        entry.returnPressed.connect(finish)
        self._open(text, near, [entry, button(self.tr("OK"), finish, "primary")])
        self.is_asking = True
        entry.selectAll()
        entry.setFocus()

    def _button(self, offer: Offer, first: bool) -> QWidget:
        return button(offer.text, partial(self._take, offer), "primary" if first else "")

    @property
    def has_offers(self) -> bool:
        return bool(self._offers)

    def take_first(self) -> bool:
        """What Enter does. Says whether there was an offer to take."""
        offers = self._offers
        if offers:
            self._take(offers[0])
        return bool(offers)

    def _take(self, offer: Offer) -> None:
        self.dismiss()
        offer.take()

    def _open(self, text: str, near: QPoint, controls: list[QWidget]) -> None:
        self.dismiss()
        self.text = text
        words = label(text, wrap=True)
        for each in (words, *controls):
            each.setFont(theme.font(self.letters))
        width = min(words.fontMetrics().horizontalAdvance(text) + 4, WIDTH_IN_LETTERS * self.letters)
        words.setMinimumWidth(width)
        self._content = frame(
            column(words, *(row(*each, STRETCH) for each in self._in_rows(controls)), gap=8)
        )
        self._layout.addWidget(self._content)
        self._content.show()
        for first, second in pairwise([self.parentWidget(), *controls]):
            QWidget.setTabOrder(first, second)
        self.setAccessibleName(text)
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))
        width = self._layout.minimumSize().width() + 2
        self.resize(width, self.heightForWidth(width))
        room = self.parentWidget().rect()
        y = near.y() + 22 if near.y() + 22 + self.height() < room.height() else near.y() - 22 - self.height()
        self.move(max(4, min(near.x() + 14, room.width() - width - 4)), max(4, y))
        self.keep_clear_of(self.bar)
        self.show()
        self.raise_()
        self._just_opened.start(0)

    def _in_rows(self, controls: list[QWidget]) -> list[list[QWidget]]:
        rows: list[list[QWidget]] = []
        room, most = 0, min(self.parentWidget().width() - 40, ROW_IN_LETTERS * self.letters)
        for each in controls:
            if (width := each.sizeHint().width() + 6) > room:
                rows.append([])
                room = most
            rows[-1].append(each)
            room -= width
        return rows

    def keep_clear_of(self, bar: QWidget | None) -> None:
        """From now on. It goes under a wide bar, and beside a tall one."""
        self.bar = bar
        if bar and not bar.isHidden() and self.geometry().intersects(box := bar.geometry()):
            if box.width() > box.height():
                self.move(self.x(), box.bottom() + 8)
            else:
                self.move(box.right() + 8, self.y())

    def keep_off(self, area: QRect) -> None:
        """Move beside what it is about, on the side that has more room."""
        room = self.parentWidget().width()
        x = area.right() + 8 if area.center().x() < room / 2 else area.left() - 8 - self.width()
        if self.geometry().intersects(area):
            self.move(max(4, min(x, room - self.width() - 4)), self.y())

    @property
    def is_new(self) -> bool:
        """It was opened by the event in hand, as when a click takes the keyboard from a box."""
        return self._just_opened.isActive() and not self.isHidden()

    def withdraw_question(self) -> None:
        """Close the bubble if Enter would answer it. Plain messages and click-only offers stay."""
        if self._offers or self.is_asking:
            self.dismiss()

    def dismiss(self) -> None:
        self._timer.stop()
        self.text, self._offers, self.is_asking = "", (), False
        if self._content:
            if self._content.isAncestorOf(self.window().focusWidget() or self):
                self.parentWidget().setFocus()
            self._layout.removeWidget(self._content)
            self._content.hide()
            self._content.deleteLater()
            self._content = None
            self.closed.emit()
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in its box must not go on to the window, where it would roll an attack."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
