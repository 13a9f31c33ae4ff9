"""Boxes that are filled in from the keyboard. What is typed is read whole, or refused."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from battlemat.widgets.plain import styled
from battlemat.wording.terms import Terms
from battlemat_core.refusal import Refusal


class NumberBox(QLineEdit):
    """Left empty it stands for its placeholder. A length is typed in the ruleset's unit."""

    def __init__(
        self, name: str, terms: Terms, low: float, high: float, is_length: bool = False, places: int = 0
    ) -> None:
        super().__init__()
        self._terms, self._low, self._high, self._is_length = terms, low, high, is_length
        self._places = 2 if is_length else places
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(46)
        self.textEdited.connect(lambda: styled(self, ""))

    def _worded(self, value: float | None) -> str:
        if value is None:
            return ""
        return self._terms.length(value, 2) if self._is_length else self._terms.number(value, self._places)

    def present(self, value: float | None, otherwise: float | None = None) -> None:
        self.setPlaceholderText(self._worded(otherwise))
        if not self.isModified():
            present_text(self, self._worded(value))
            styled(self, "")

    def number(self) -> float | None:
        if not self.text().strip():
            return None
        value = (self._terms.read_metres if self._is_length else self._terms.read_number)(self.text())
        if value is None or not self._low <= value <= self._high or not (self._places or value.is_integer()):
            styled(self, "wrong")
            case = "typed_length" if self._is_length else "typed_fraction" if self._places else "typed_number"
            low, high = self._worded(self._low), self._worded(self._high)
            raise Refusal(
                "bad_request", case, field=self.accessibleName(), typed=self.text(), low=low, high=high
            )
        return value

    def whole(self) -> int | None:
        return None if (value := self.number()) is None else int(value)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # After the click that brought the focus has placed the cursor.
        QTimer.singleShot(0, self, partial(self._select_untouched, self.text()))

    def _select_untouched(self, text: str) -> None:
        if self.hasFocus() and self.text() == text:
            self.selectAll()

    def _stepped(self, value: float) -> str:
        return self._terms.number(value, 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        now = self._terms.read_number(self.text() or self.placeholderText() or "0")
        if step is None or now is None:
            super().keyPressEvent(event)
            return
        self.setText(self._stepped(max(self._low, now + step)))
        self.setModified(True)
        self.textEdited.emit(self.text())
        self.editingFinished.emit()


def present_text(box: QLineEdit, text: str) -> None:
    """A change in the game leaves typing alone, and what was selected to be typed over stays selected."""
    if not box.isModified() and text != box.text():
        was_selected = box.hasSelectedText()
        box.setText(text)
        if was_selected:
            box.selectAll()


def read_text(box: QLineEdit, terms: Terms) -> str:
    return terms.read_text(box.text(), box.accessibleName())


def when_edited(box: QLineEdit, commit: Callable[[], object]) -> None:
    """Once, when the user leaves or confirms a box whose text they changed."""

    def finished() -> None:
        if box.isModified():
            box.setText(box.text())  # no longer modified, and Esc has nothing to take back
            commit()

    box.editingFinished.connect(finished)
