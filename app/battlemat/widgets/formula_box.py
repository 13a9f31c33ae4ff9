"""A box for a number or a formula."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from battlemat.widgets.numbers import NumberBox, present_text
from battlemat.widgets.plain import styled, tooltip
from battlemat.wording import Wording
from battlemat_core.formulas.reading import checked
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_RATING
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import rating_names

NARROWEST = 46


class FormulaBox(NumberBox):
    """It grows with its text, up to `widest` pixels. A longer text is whole in its tooltip."""

    def __init__(
        self, name: str, wording: Wording, rules: Callable[[], Ruleset], low: int = 0, high: int = MAX_RATING,
        widest: int = 96,
    ) -> None:  # fmt: skip
        super().__init__(name, wording.terms, low, high)
        self._formulas, self._rules, self._widest = wording.formulas, rules, widest
        self.textChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        wanted = QFontMetrics(self.font()).horizontalAdvance(self.text()) + 20
        hint = self.tr("A number, or a formula such as 2d6 + 1")
        self.setToolTip(tooltip(self.text() if wanted > self._widest else hint))
        self.setFixedWidth(max(NARROWEST, min(self._widest, wanted)))
        self.setAlignment(
            Qt.AlignmentFlag.AlignLeft if wanted > self._widest else Qt.AlignmentFlag.AlignCenter
        )

    def present_amount(self, amount: int | str | None) -> None:
        if not isinstance(amount, str):
            self.present(amount)
        elif not self.isModified():
            present_text(self, self._formulas.shown(self._rules(), amount))
            styled(self, "")
            if not self.hasFocus():
                self.setCursorPosition(0)

    def amount(self, results: Collection[str] = ()) -> int | str | None:
        """A formula may name the ratings, and these `results`."""
        if not self.text().strip() or self._terms.read_number(self.text()) is not None:
            return self.whole()
        rules = self._rules()
        amount = self._formulas.typed(rules, self.text())
        try:
            checked(amount, [*results, *rating_names(rules)])
        except Refusal as fault:
            styled(self, "wrong")
            raise self._formulas.in_words(rules, fault) from None
        return amount
