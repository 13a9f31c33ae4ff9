"""What holds for every control, wherever it is."""

import re

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QScrollArea,
    QTabBar,
    QTableWidget,
    QTextEdit,
    QToolButton,
)

from battlemat.widgets.plain import Elided
from support.tour import tour, visible

CONTROLS = (QAbstractButton, QComboBox, QLineEdit, QTabBar, QTextEdit)
NOT_TRANSLATED = (
    r"Battlemat|Universal VTT|Shift|Ctrl|Enter|Esc|Tab|Page (Up|Down)|Wi-Fi|Language|English|Letter|PNG"
)


def controls(window):
    found = [each for each in visible(window) if isinstance(each, CONTROLS)]
    found += [
        each for each in visible(window, QAbstractItemView) if each.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    return [each for each in found if each.isEnabled() and not each.focusProxy()]


def name_of(widget):
    if isinstance(widget, QComboBox):
        # On Linux Qt gives its value for a name.
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Description)
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name) or ""


def inside(widget, kind):
    while widget := widget.parentWidget():
        if isinstance(widget, kind):
            return True
    return False


def test_every_control_has_a_name_and_tab_reaches_it(window):
    nameless, missed = set(), set()
    for stop, shown in tour(window):
        wanted = controls(shown)
        assert wanted
        nameless |= {(stop, type(each).__name__) for each in wanted if not re.search(r"\w", name_of(each))}
        shown.activateWindow()
        QApplication.processEvents()
        reached = []
        for _ in range(len(visible(shown))):
            QTest.keyClick(shown.windowHandle(), Qt.Key.Key_Tab)
            if (focus := QApplication.focusWidget()) in reached[:-1]:
                break
            reached += [focus] * (focus not in reached)
        # Digits and arrows answer a question.
        missed |= {
            (stop, name_of(each))
            for each in wanted
            if each not in reached and not (window.desk.prompt.isAncestorOf(each) and len(name_of(each)) < 11)
        }
    assert (nameless, missed) == (set(), set())


def is_clipped(widget):
    if (
        isinstance(widget, Elided)
        or widget.minimumWidth() == widget.maximumWidth() < 50
        or inside(widget, QTableWidget)
    ):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    box, holder = QRect(widget.rect()), widget
    while not holder.isWindow():
        box.translate(holder.pos())
        holder = holder.parentWidget()
        if box.left() < 0 or box.right() > holder.width():
            return (
                not inside(widget, QScrollArea) or not holder.parentWidget().horizontalScrollBar().isVisible()
            )
    if isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > widget.width() - 34
    is_icon = (
        isinstance(widget, QToolButton) and widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly
    )
    return not is_icon and widget.width() < widget.sizeHint().width()


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(1366, 700), (1280, 660), (960, 500)])
def test_nothing_is_cut_off_on_a_small_screen(window, size):
    window.resize(*size)
    clipped = {
        (stop, each.accessibleName() or each.text())
        for stop, shown in tour(window)
        for each in visible(shown)
        if isinstance(each, QAbstractButton | QLabel | QComboBox) and is_clipped(each)
    }
    assert (clipped, window.size().toTuple()) == (set(), size)


def texts(window):
    for each in visible(window):
        yield from (each.accessibleName(), re.sub("<[^>]*>", "", each.toolTip()))
        if isinstance(each, QLabel | QAbstractButton):
            yield each.text()
        elif isinstance(each, QLineEdit) and not each.accessibleName().endswith("(English)"):
            yield from (each.text(), each.placeholderText())
        elif isinstance(each, QTextEdit):
            yield each.toPlainText()
        elif isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QListView | QTableWidget) and (model := each.model()):
            yield from (str(model.index(row, 0).data() or "") for row in range(model.rowCount()))
    for menu in window.findChildren(QMenu):
        yield from (action.text() for action in menu.actions())


@pytest.mark.parametrize("language", ["ru"])
def test_no_english_is_left_in_russian(window):
    seen = {text for _, shown in tour(window) for text in texts(shown)}
    assert "Сообразительность" in seen
    # Paths, addresses and keys are as they are in any language.
    plain = (re.sub(rf"{NOT_TRANSLATED}|\S*/.*|.*\d+\.\d+\.\d+.*|\([\w+]+\)$", "", text) for text in seen)
    assert {text for text in plain if re.search("[A-Za-z]{3}", text)} == set()
