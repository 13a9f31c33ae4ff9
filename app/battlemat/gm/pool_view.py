"""One side of an attack: its dice line by line, the GM's own modifier, and the total."""

from collections.abc import Callable

from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from battlemat import theme
from battlemat.widgets.plain import STRETCH, Choice, Elided, column, frame, label, row, rule, styled
from battlemat.wording import Wording
from battlemat_core.model.events import Pool
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_RATING


class PoolView(QWidget):
    def __init__(self, title: str, choice: Choice, wording: Wording, modify: Callable[[int], object]) -> None:
        super().__init__()
        self._terms, self._modify, self._modifier = wording.terms, modify, 0
        self._lines: list[tuple[QWidget, Elided, QLabel]] = []
        self._sum = column(gap=1)
        self._own = label()
        self.total = label(role="strong")
        self.fewer = self._stepper("−", self.tr("{pool}: one die less").format(pool=title), -1)
        self.more = self._stepper("+", self.tr("{pool}: one die more").format(pool=title), 1)
        own = row(Elided(self.tr("GM"), "muted"), self.fewer, self._own, self.more, gap=2)
        self.setLayout(
            column(
                choice, 3, self._sum, own, STRETCH, rule(), row(Elided(title, "strong"), self.total), gap=1
            )
        )

    def _stepper(self, text: str, name: str, step: int) -> QToolButton:
        made = styled(QToolButton(), "flat")
        made.setText(text)
        made.setAccessibleName(name)
        made.setFixedSize(19, 19)
        made.setStyleSheet("padding: 0")
        made.clicked.connect(lambda: self._modify(max(-MAX_RATING, min(MAX_RATING, self._modifier + step))))
        return made

    def present(self, rules: Ruleset, pool: Pool, modifier: int) -> None:
        terms = [term for term in pool.terms if term.source != "gm"]
        while len(self._lines) < len(terms):
            name, dice = Elided(), label()
            self._lines.append((frame(row(name, dice)), name, dice))
            self._sum.addWidget(self._lines[-1][0])
        for index, (line, name, dice) in enumerate(self._lines):
            line.setVisible(index < len(terms))
            if index < len(terms):
                term = terms[index]
                is_base = term.source in ("attribute", "skill")
                name.setText(self._terms.term(rules, term))
                dice.setText(str(term.dice) if is_base else self._terms.signed(term.dice))
                line.setStyleSheet(
                    f"color: {theme.TEXT if is_base else theme.GOOD if term.dice > 0 else theme.ACCENT}"
                )
        self._modifier = modifier
        self._own.setText(self._terms.signed(modifier))
        self.total.setText(self._terms.dice(pool.dice))
