"""The card over the GM's map that tells a plan, or that a turn is being played or was stopped."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from battlemat.gm.plan.lines import Line
from battlemat.widgets.plain import STRETCH, button, column, frame, label, row, styled

WIDTH = 330
MOST_LINES = 6
EDGE = 10  # pixels from the map's


class PlanCard(QFrame):
    accepted = Signal()
    dismissed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "float")
        self.text = ""
        self._content: QWidget | None = None
        self.setLayout(column(margin=(12, 10)))
        self.hide()

    def tell(self, lines: Sequence[Line], clear_of: Sequence[QPoint]) -> None:
        rows: list[QWidget | QLayout] = [label(self.tr("The plan").upper(), "heading")]
        for what, odds, why in lines[:MOST_LINES]:
            texts = ((what, "strong"), (odds, ""), (why, "muted"))
            rows.append(column(*(label(text, role, wrap=True) for text, role in texts if text), gap=1))
        if more := len(lines[MOST_LINES:]):
            rows.append(
                label(self.tr("And {count} more, as the map shows").format(count=more), "muted", wrap=True)
            )
        play = button(self.tr("Play it (Enter)"), self.accepted.emit, "primary")
        rows.append(row(play, button(self.tr("Close"), self.dismissed.emit), STRETCH))
        self._fill(
            frame(column(*rows, gap=8)), "\n".join(" ".join(filter(None, line)) for line in lines), clear_of
        )

    def tell_of_playing(self, clear_of: Sequence[QPoint]) -> None:
        words, stop = self.tr("Playing the turn…"), button(self.tr("Stop (Esc)"), self.dismissed.emit)
        buttons = row(button(self.tr("Next step (Enter)"), self.accepted.emit), stop, STRETCH)
        self._fill(frame(column(label(words, "muted"), buttons)), words, clear_of)

    def tell_of_stopping(self, clear_of: Sequence[QPoint]) -> None:
        words = self.tr("The program has stopped playing this turn. Y plans the rest.")
        buttons = row(button(self.tr("Close"), self.dismissed.emit), STRETCH)
        self._fill(frame(column(label(words, "strong", wrap=True), buttons)), words, clear_of)

    def _fill(self, content: QWidget, text: str, clear_of: Sequence[QPoint]) -> None:
        layout = self.layout()
        assert layout
        if self._content:
            layout.removeWidget(self._content)
            self._content.hide()
            self._content.deleteLater()
        self._content, self.text = content, text
        layout.addWidget(content)
        content.show()
        self.setAccessibleName(text)
        self.setFixedSize(WIDTH, max(layout.totalHeightForWidth(WIDTH), layout.totalMinimumSize().height()))
        self._place(clear_of)
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))

    def _place(self, clear_of: Sequence[QPoint]) -> None:
        """In the corner where it covers least of what it is about, and of the other panels."""
        room = self.parentWidget().rect().adjusted(EDGE, EDGE, -EDGE, -EDGE)
        xs, ys = (room.left(), room.right() - self.width()), (room.top(), room.bottom() - self.height())
        panels = [
            each.geometry()
            for each in self.parentWidget().children()
            if isinstance(each, QFrame) and each is not self and each.isVisible()
        ]

        def covered(corner: QPoint) -> int:
            box = QRect(corner, self.size())
            return sum(map(box.adjusted(-25, -25, 25, 25).contains, clear_of)) + 10 * sum(
                map(box.intersects, panels)
            )

        self.move(min((QPoint(x, max(EDGE, y)) for y in ys for x in xs), key=covered))
