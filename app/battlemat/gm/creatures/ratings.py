"""The small named boxes of a sheet."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QGridLayout, QWidget

from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import Elided, frame, row, styled, tooltip
from battlemat_core.model.values import MAX_RATING
from battlemat_core.refusal import Refusal
from battlemat_core.scores import bonus_if_a_score


class RatingBox(NumberBox):
    """A number of dice, or where the die adds, a bonus with its sign."""

    def __init__(self, name: str, stage: Stage) -> None:
        super().__init__(name, stage.wording.terms, 0, MAX_RATING)
        self._stage = stage

    def _worded(self, value: float | None) -> str:
        is_bonus = value is not None and self._stage.knowledge.rules.die.adds
        return self._terms.signed(int(value or 0)) if is_bonus else super()._worded(value)

    def present(self, value: float | None, otherwise: float | None = None) -> None:
        self._low = -MAX_RATING if self._stage.knowledge.rules.die.adds else 0
        super().present(value, otherwise)


class AttributeBox(RatingBox):
    """A large bonus needs its sign, since without one it may be a score."""

    def _stepped(self, value: float) -> str:
        return self._worded(value)

    def number(self) -> float | None:
        typed = self._terms.read_number(self.text())
        if typed is not None and typed.is_integer() and not self.text().strip().startswith("+"):
            bonus = bonus_if_a_score(self._stage.knowledge.rules, int(typed))
            if bonus is not None:
                styled(self, "wrong")
                field, score = self.accessibleName(), str(int(typed))
                raise Refusal(
                    "bad_request", "typed_score", field=field, score=score, bonus=self._worded(bonus)
                )
        return super().number()


class Ratings(QWidget):
    """Named boxes in two columns. A box outlives changes to the list, and so keeps the keyboard."""

    def __init__(self, make: Callable[[str, str], NumberBox], nested: bool = False) -> None:
        super().__init__()
        self._make, self._nested = make, nested
        self._cells: dict[str, QWidget] = {}
        self._names: dict[str, str] = {}
        self._wide: Collection[str] = ()
        self.boxes: dict[str, NumberBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(3)
        for place in range(2):
            self._grid.setColumnStretch(place, 1)

    def offer(self, names: dict[str, str], wide: Collection[str] = ()) -> None:
        """Those that are `wide` have a line to themselves."""
        if (list(names.items()), wide) == (list(self._names.items()), self._wide):
            return
        for key in [key for key in self._cells if names.get(key) != self._names[key]]:
            del self.boxes[key]
            self._cells[key].hide()
            self._cells.pop(key).deleteLater()
        self._names, self._wide = names, wide
        for key, name in names.items():
            if key not in self._cells:
                self.boxes[key] = self._make(key, name)
                self.boxes[key].setFixedWidth(38)
                self._cells[key] = frame(row(Elided(name, shrinks=True), self.boxes[key], gap=3))
                self._cells[key].setToolTip(tooltip(name))
        line, place = -1, 1
        for key in names:
            if key in wide:
                line, place = line + 1, 1
                self._grid.addWidget(self._cells[key], line, 0, 1, 2)
                continue
            # A skill starts a line, and its specialities (`melee.swords`) go down beside it.
            if self._nested and "." in key:
                line, place = line + place, 1
            elif place == 1 or self._nested:
                line, place = line + 1, 0
            else:
                place = 1
            self._grid.addWidget(self._cells[key], line, place)

    def tab_stops(self) -> list[QWidget]:
        return [self.boxes[key] for key in self._names]
