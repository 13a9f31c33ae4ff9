"""Ordinary controls in the program's style. What users typed is shown as typed, never as markup."""

import html
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, SignalInstance
from PySide6.QtGui import QAction, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

W = TypeVar("W", bound=QWidget)
SMALLEST = 11  # pixels
STRETCH = None
Piece = QWidget | QLayout | int | None  # a number is a gap in pixels


def styled(widget: W, role: str) -> W:
    is_news = widget.property("role") != role and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished)
    widget.setProperty("role", role)
    if is_news:
        widget.style().unpolish(widget)
        widget.style().polish(widget)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    return styled(made, role)


class Elided(QLabel):
    """A line that gives way rather than widen its window: smaller letters, if it `shrinks`, then dots."""

    def __init__(self, text: str = "", role: str = "", shrinks: bool = False) -> None:
        super().__init__()
        self._shrinks = shrinks
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        styled(self, role)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, font = self.contentsRect(), self.font()
        while (
            self._shrinks
            and font.pixelSize() > SMALLEST
            and QFontMetrics(font).horizontalAdvance(self.text()) > box.width()
        ):
            font.setPixelSize(font.pixelSize() - 1)
        with QPainter(self) as painter:
            painter.setFont(font)
            text = painter.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, self.alignment(), text)


def caption(text: str) -> str:
    """For buttons and menus, where an ampersand marks a key and a tab starts the shortcut's column."""
    return " ".join(text.split()).replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given markup."""
    return f'<p style="white-space:pre">{html.escape(text)}</p>'


def when(signal: SignalInstance, run: Callable[[], object]) -> None:
    """Run without the signal's arguments, which would otherwise land in the defaults of `run`."""
    signal.connect(lambda: run())


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button in focus, and so does not go on to roll an attack."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    made = styled(_Button(caption(text)), role)
    # A click leaves the keys with the map, where Space pans.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setAutoDefault(False)
    when(made.clicked, clicked)
    return made


def menu_item(menu: QMenu, text: str, run: Callable[[], object], checked: bool | None = None) -> QAction:
    action = menu.addAction(caption(text))
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    when(action.triggered, run)
    return action


def action_button(action: QAction, with_text: bool = False, icon: int = 20) -> QToolButton:
    made = styled(QToolButton(), "" if with_text else "flat")
    made.setDefaultAction(action)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setIconSize(QSize(icon, icon))
    made.setMinimumSize(icon + 10, icon + 10)
    if with_text:
        style = Qt.ToolButtonStyle
        made.setToolButtonStyle(
            style.ToolButtonTextOnly if action.icon().isNull() else style.ToolButtonTextBesideIcon
        )
    return made


def takes_letters(event: QEvent) -> bool:
    """Claim a plain key, which would otherwise end the turn or reveal a creature while the GM types."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    with_control = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    event.setAccepted(not with_control and (bool(event.text()) or event.key() == Qt.Key.Key_Delete))
    return event.isAccepted()


class Choice(QComboBox):
    """A drop-down of keys, each with its text."""

    def __init__(self, name: str, chosen: Callable[[Any], object] = lambda key: None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # on Linux, Qt gives the value for a name
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(20)
        self.activated.connect(lambda: chosen(self.currentData()))

    def widen(self) -> None:
        """To its longest text. Otherwise it takes the room that it is given."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)

    def event(self, event: QEvent) -> bool:
        return takes_letters(event) or super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the panel around it, and changes nothing on the way."""
        event.ignore()

    def offer(self, texts: Mapping[Any, str], current: object = None) -> None:
        if list(texts.items()) != [(self.itemData(i), self.itemText(i)) for i in range(self.count())]:
            self.clear()
            for key, text in texts.items():
                self.addItem(text, key)
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        self.setCurrentIndex(max(0, self.findData(current)))


class Picker(Choice):
    """A drop-down whose choice does something, so keys open its list rather than choose on the way."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) or event.text().isalpha():
            self.showPopup()
            self.view().keyboardSearch(event.text())
        else:
            super().keyPressEvent(event)


def rule() -> QFrame:
    made = styled(QFrame(), "rule")
    made.setFixedHeight(1)
    return made


def _filled(layout: QBoxLayout, pieces: tuple[Piece, ...], gap: int, margin: tuple[int, int]) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margin, *margin)
    for piece in pieces:
        if piece is None:
            layout.addStretch()
        elif isinstance(piece, int):
            layout.addSpacing(piece)
        elif isinstance(piece, QLayout):
            layout.addLayout(piece)
        else:
            layout.addWidget(piece, isinstance(piece, Elided) and isinstance(layout, QHBoxLayout))


def row(*pieces: Piece, gap: int = 6, margin: tuple[int, int] = (0, 0)) -> QHBoxLayout:
    _filled(layout := QHBoxLayout(), pieces, gap, margin)
    return layout


def column(*pieces: Piece, gap: int = 6, margin: tuple[int, int] = (0, 0)) -> QVBoxLayout:
    _filled(layout := QVBoxLayout(), pieces, gap, margin)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = styled(QFrame(), role)
    made.setLayout(layout)
    return made


def size_dialog(dialog: QWidget, width: int, height: int) -> None:
    dialog.resize(QSize(width, height).boundedTo(dialog.screen().availableSize() * 0.92))
