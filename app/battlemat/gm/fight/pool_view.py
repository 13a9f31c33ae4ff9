"""One side of an attack: its dice line by line, a switch for each modifier, and the GM's own dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QToolButton, QWidget

from battlemat import theme
from battlemat.widgets.plain import STRETCH, Choice, Elided, column, label, row, rule, styled, tooltip, when
from battlemat.wording import Wording
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_RATING


class _Line(QFrame):
    def __init__(self, switched: Callable[[str], object]) -> None:
        super().__init__()
        self._term = ""
        self.switch, self._name, self._dice = QCheckBox(), Elided(shrinks=True), label()
        self.switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch.setFixedWidth(17)
        self.switch.clicked.connect(lambda: switched(self._term))
        self.setLayout(row(self.switch, self._name, self._dice, gap=3))

    def present(self, term: Term, name: str, dice: str) -> None:
        self._term = term.name
        self.switch.setVisible(not term.is_base)
        self.switch.setChecked(not term.off)
        self.switch.setAccessibleName(name)
        self._name.setText(name)
        self._dice.setText(dice)
        self.setToolTip(tooltip(name))
        colour = (
            theme.TEXT
            if term.is_base
            else theme.DIM
            if term.off
            else theme.GOOD
            if term.dice > 0
            else theme.ACCENT
        )
        self.setStyleSheet(f"QLabel {{ color: {colour} }}")


class PoolView(QWidget):
    def __init__(
        self, side: str, title: str, choice: Choice, wording: Wording, adjust: Callable[..., object]
    ) -> None:
        """`side` begins the names of the aim's fields that this one sets."""
        super().__init__()
        self._side, self._terms, self._adjust = side, wording.terms, adjust
        self._modifier, self._off = 0, set[str]()
        self._choice, self._lines = choice, list[_Line]()
        self._sum = column(gap=1)
        self._own, self.total = label(), label(role="strong")
        self.fewer = self._stepper("−", self.tr("{pool}: one die less").format(pool=title), -1)
        self.more = self._stepper("+", self.tr("{pool}: one die more").format(pool=title), 1)
        own = row(Elided(self.tr("GM"), "muted"), self.fewer, self._own, self.more, gap=2)
        total = row(Elided(title, "strong"), self.total)
        self.setLayout(column(choice, 3, self._sum, own, STRETCH, rule(), total, gap=1))

    def _stepper(self, text: str, name: str, step: int) -> QToolButton:
        made = styled(QToolButton(), "flat")
        made.setText(text)
        made.setAccessibleName(name)
        made.setFixedSize(19, 19)
        made.setStyleSheet("padding: 0")
        when(made.clicked, partial(self._step, step))
        return made

    def _step(self, step: int) -> None:
        self._adjust(**{f"{self._side}_modifier": max(-MAX_RATING, min(MAX_RATING, self._modifier + step))})

    def _switch(self, term: str) -> None:
        self._adjust(**{f"{self._side}_off": tuple(sorted(self._off ^ {term}))})

    def present(self, rules: Ruleset, pool: Pool, modifier: int, off: tuple[str, ...]) -> None:
        self._modifier, self._off = modifier, set(off)
        terms = [term for term in pool.terms if term.source != "gm"]
        while len(self._lines) < len(terms):
            self._lines.append(_Line(self._switch))
            self._sum.addWidget(self._lines[-1])
            before = self._lines[-2].switch if len(self._lines) > 1 else self._choice
            self.setTabOrder(before, self._lines[-1].switch)
        for index, line in enumerate(self._lines):
            line.setVisible(index < len(terms))
        for line, term in zip(self._lines, terms, strict=False):
            dice = str(term.dice) if term.is_base else self._terms.signed(term.dice)
            line.present(term, self._terms.term(rules, term), dice)
        self._own.setText(self._terms.signed(modifier))
        self.total.setText(
            str(pool.dice)
            if pool.kind == "fixed"
            else self._terms.dice(pool.dice)
            if pool.terms or not rules.die.adds
            else "—"
        )
