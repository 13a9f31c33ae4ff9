"""Colours, the font, icons and the style sheet."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPalette,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QApplication

from battlemat_core.importers.shipped import ASSETS

GROUND = "#14181e"
PANEL = "#1d222a"
CONTROL = "#272e38"
RAISED = "#39434f"
TEXT = "#e8ebef"
MUTED = "#9aa3b0"
DIM = "#5c6675"
ACCENT = "#f2b441"
GOOD = "#6cc08b"
BAD = "#e2604f"
CONDITION = "#c3a6ff"
INK = "#2b2622"
PAPER = "#efe6d2"
SIDES = {"party": "#4c9be8", "ally": "#5fc7bd", "neutral": "#b9b3a4", "foe": BAD}
FAMILY = "Inter"
ART = Path(str(ASSETS / "controls")).as_posix()

STYLE = f"""
QMainWindow, QMenuBar, QStatusBar {{ background: {GROUND}; }}
QMenuBar {{ color: {MUTED}; padding: 1px 4px; }}
QMenuBar::item {{ padding: 4px 10px; border-radius: 4px; }}
QMenuBar::item:selected {{ background: {CONTROL}; color: {TEXT}; }}
QMenu {{ background: {PANEL}; border: 1px solid {RAISED}; padding: 5px; }}
QMenu::item {{ padding: 5px 22px 5px 12px; border-radius: 4px; }}
QMenu::item:selected {{ background: {RAISED}; }}
QMenu::item:disabled {{ color: {DIM}; }}
QMenu::indicator {{ width: 13px; height: 13px; left: 6px; }}
QMenu::indicator:checked {{ background: {ACCENT}; border-radius: 4px; image: url("{ART}/tick.svg"); }}
QMenu::separator {{ height: 1px; background: {RAISED}; margin: 4px 6px; }}
QStatusBar::item {{ border: 0; }}
QToolTip {{ background: {GROUND}; color: {TEXT}; border: 1px solid {RAISED}; padding: 4px; }}
[role="panel"] {{ background: {PANEL}; }}
[role="float"] {{ background: {PANEL}; border: 1px solid {RAISED}; border-radius: 8px; }}
[role="question"] {{ background: {GROUND}; border: 2px solid {ACCENT}; border-radius: 10px; }}
[role="rule"] {{ background: {CONTROL}; }}
[role="muted"] {{ color: {MUTED}; }}
[role="news"] {{ color: {ACCENT}; font-weight: 700; }}
[role="warning"] {{ color: {BAD}; }}
[role="heading"] {{ color: {MUTED}; font-size: 11px; font-weight: 700; }}
[role="strong"] {{ font-weight: 700; }}
QPushButton, QToolButton, QComboBox {{
    background: {CONTROL}; border: 1px solid transparent; border-radius: 6px; padding: 5px 11px;
}}
QPushButton:hover, QToolButton:hover, QComboBox:hover {{ background: {RAISED}; }}
QPushButton:checked, QToolButton:checked {{ background: {RAISED}; color: {ACCENT}; }}
QPushButton:focus, QToolButton:focus, QComboBox:focus {{ border-color: {MUTED}; }}
QPushButton:disabled, QToolButton:disabled, QComboBox:disabled {{ color: {DIM}; }}
QPushButton::menu-indicator, QToolButton::menu-indicator {{ width: 0; image: none; }}
QPushButton[role="chooser"] {{ font-weight: 700; text-align: left; }}
QPushButton[role="chooser"]::menu-indicator {{
    image: url("{ART}/chevron.svg"); width: 10px; subcontrol-position: right center; right: 9px;
}}
QFileDialog QToolButton {{ background: {MUTED}; padding: 3px; }}
QLineEdit[role="wrong"] {{ border-color: {BAD}; }}
QProgressBar {{ background: {CONTROL}; border: 0; border-radius: 4px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 4px; }}
QHeaderView::section {{ background: {PANEL}; color: {MUTED}; border: 0; padding: 5px; }}
QTableView {{ background: {GROUND}; gridline-color: {CONTROL}; border: 0; }}
QPushButton[role="primary"] {{ background: {ACCENT}; color: {GROUND}; font-weight: 700; }}
QPushButton[role="primary"]:hover {{ background: #ffc95e; }}
QPushButton[role="primary"]:disabled {{ background: {CONTROL}; color: {DIM}; }}
QPushButton[role="alarm"] {{ background: {BAD}; color: {GROUND}; font-weight: 700; }}
QToolButton[role="flat"] {{ background: transparent; padding: 4px; }}
QToolButton[role="flat"]:hover {{ background: {CONTROL}; }}
QToolButton[role="flat"]:checked {{ background: {RAISED}; }}
QComboBox {{ padding: 4px 8px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: 0; width: 20px; }}
QComboBox::down-arrow {{ image: url("{ART}/chevron.svg"); }}
QComboBox QAbstractItemView {{ background: {PANEL}; border: 1px solid {RAISED}; }}
QLineEdit, QPlainTextEdit, QAbstractSpinBox {{
    background: {GROUND}; border: 1px solid {RAISED}; border-radius: 5px; padding: 3px 5px;
}}
QLineEdit:focus, QPlainTextEdit:focus, QAbstractSpinBox:focus {{ border-color: {ACCENT}; }}
QCheckBox::indicator, QAbstractItemView::indicator {{
    width: 13px; height: 13px; border: 1px solid {DIM}; border-radius: 4px; }}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {{
    background: {ACCENT}; image: url("{ART}/tick.svg"); }}
QCheckBox:disabled {{ color: {DIM}; }}
QCheckBox::indicator:focus {{ border-color: {TEXT}; }}
QListView, QTextBrowser, QScrollArea {{ background: {PANEL}; border: 0; outline: 0; }}
QTextBrowser {{ border: 1px solid transparent; }}
QTextBrowser:focus {{ border-color: {DIM}; }}
QListView::item:hover {{ background: {CONTROL}; }}
QListView::item:selected {{ background: {RAISED}; color: {TEXT}; }}
QTabWidget::pane {{ border: 0; }}
QTabBar::tab {{ border: 0; color: {MUTED}; font-size: 11px; font-weight: 700;
    padding: 9px 4px 6px 12px; }}
QTabBar::tab:selected, QTabBar::tab:hover {{ color: {TEXT}; }}
QTabBar::tab:selected:focus {{ color: {ACCENT}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 8px; }}
QScrollBar:horizontal {{ height: 8px; }}
QScrollBar::handle {{ background: {RAISED}; border-radius: 4px; min-height: 24px; min-width: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


def apply(app: QApplication) -> None:
    for weight in ("Regular", "SemiBold", "Bold"):
        QFontDatabase.addApplicationFont(str(ASSETS / "fonts" / f"Inter-{weight}.otf"))
    app.setStyle("Fusion")
    app.setFont(font(13))
    palette = QPalette(QColor(CONTROL), QColor(PANEL))
    role = QPalette.ColorRole
    for colour, roles in {
        TEXT: (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText),
        GROUND: (role.Base, role.ToolTipBase),
        RAISED: (role.Highlight,),
        DIM: (role.PlaceholderText,),
        ACCENT: (role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)
    app.setStyleSheet(STYLE)
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))


def font(pixels: float, weight: int = 400) -> QFont:
    made = QFont(FAMILY)
    made.setPixelSize(max(1, round(pixels)))
    made.setWeight(QFont.Weight(weight))
    return made


def translucent(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made


def health_colour(vigour: float) -> str:
    return GOOD if vigour > 0.5 else ACCENT if vigour > 0.25 else BAD


@cache
def _icon_family() -> tuple[str, dict[str, str]]:
    """Its name, and the code of each icon. Importing QtAwesome itself would be a quarter of the start."""
    package = find_spec("qtawesome")
    assert package and package.submodule_search_locations
    fonts = Path(package.submodule_search_locations[0]) / "fonts"
    letters, codes = (max(fonts.glob(f"materialdesignicons6-webfont*.{kind}")) for kind in ("ttf", "json"))
    (family, *_) = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(letters)))
    return family, msgspec.json.decode(codes.read_bytes(), type=dict[str, str])


def _icon_font(pixels: float) -> QFont:
    made = QFont()
    made.setFamily(_icon_family()[0])
    made.setPixelSize(max(1, round(pixels)))
    return made


def _character(name: str) -> str:
    return chr(int(_icon_family()[1][name], 16))


class _IconEngine(QIconEngine):
    def __init__(self, character: str, colour: str) -> None:
        super().__init__()
        self._character, self._colour = character, colour

    def clone(self) -> QIconEngine:
        return _IconEngine(self._character, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        is_at_rest = mode == QIcon.Mode.Normal and state == QIcon.State.Off
        painter.save()
        painter.setPen(QColor(DIM if mode == QIcon.Mode.Disabled else self._colour if is_at_rest else ACCENT))
        painter.setFont(_icon_font(0.875 * rect.height()))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._character)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        made = QPixmap(size)
        made.fill(Qt.GlobalColor.transparent)
        if not made.isNull():
            with QPainter(made) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
        return made


@cache
def icon(name: str, colour: str = TEXT) -> QIcon:
    return QIcon(_IconEngine(_character(name), colour))


@cache
def glyph(name: str) -> QPainterPath | None:
    """An icon's outline in a unit square around the origin, or None if the family has no such icon."""
    return outline(_character(name), _icon_font(100)) if name in _icon_family()[1] else None


def outline(text: str, letters: QFont) -> QPainterPath:
    """Text as a shape that fits a unit square around the origin."""
    path = QPainterPath()
    path.addText(0, 0, letters, text)
    box: QRectF = path.boundingRect()
    scale = 1 / max(box.width(), box.height(), 1)
    return QTransform().scale(scale, scale).translate(-box.center().x(), -box.center().y()).map(path)
