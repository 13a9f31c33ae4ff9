"""Colour, thickness and fill for the drawing tools."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QFrame, QWidget

from battlemat import theme
from battlemat.tools.draw import Nib
from battlemat.widgets.plain import action_button, row, styled


class NibBar(QFrame):
    def __init__(self, nib: Nib, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "float")
        self._nib = nib
        inks = {
            "#2b2622": self.tr("Black"),
            "#8a5a2b": self.tr("Brown"),
            "#c8402f": self.tr("Red"),
            "#e59a1c": self.tr("Orange"),
            "#3d8b4f": self.tr("Green"),
            "#2f6fb8": self.tr("Blue"),
            "#8450b0": self.tr("Purple"),
            "#ffffff": self.tr("White"),
        }
        colours, sizes = QActionGroup(self), QActionGroup(self)
        for colour, name in inks.items():
            self._option(colours, _swatch(colour), name, "colour", colour)
        for size, name in enumerate((self.tr("Thin"), self.tr("Medium"), self.tr("Thick"))):
            self._option(
                sizes, theme.icon(("circle-small", "circle-medium", "circle")[size]), name, "size", size
            )
        fill = QAction(theme.icon("format-color-fill"), self.tr("Fill shapes"), self)
        fill.setCheckable(True)
        fill.toggled.connect(partial(setattr, nib, "filled"))
        self.buttons = {
            each.text(): action_button(each) for each in (*colours.actions(), *sizes.actions(), fill)
        }
        self.setLayout(row(*self.buttons.values(), gap=1, margin=(5, 4)))
        self.adjustSize()
        self.move(10, 10)
        self.hide()

    def _option(self, group: QActionGroup, icon: QIcon, name: str, setting: str, value: object) -> None:
        action = group.addAction(icon, name)
        action.setCheckable(True)
        action.setChecked(getattr(self._nib, setting) == value)
        action.triggered.connect(lambda: setattr(self._nib, setting, value))


def _swatch(colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.MUTED), 3))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(4, 4, 40, 40)
    return QIcon(pixmap)
