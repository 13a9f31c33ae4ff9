"""The form for one page of the rules, or for one row of a list."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from battlemat import theme
from battlemat.gm.rules import pages
from battlemat.gm.rules.fields import DamageTick, Field, Name, Setting, Tick, field_for
from battlemat.settings import LANGUAGES
from battlemat.widgets.plain import SMALLEST, STRETCH, column, label, styled
from battlemat.wording import Wording
from battlemat_core.importers.rulesets import KeyPath, from_the_book
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.rules.sheets import ACTION_RESULTS

LABEL_WIDTH, LABEL_WIDTH_WITHOUT_LIST = 200, 250


class Entry(QWidget):
    """A field with its label, its mark and what is wrong with it."""

    def __init__(self, field: Field, heading: str, width: int, is_marked: bool = True) -> None:
        super().__init__()
        self.field = field
        self.title, self.mark = label(field.name, wrap=True), label()
        self.hint, self.problem = label(role="muted", wrap=True), label(role="warning", wrap=True)
        self._refused_over: object = None
        self.title.setFixedWidth(width)
        self.mark.setFont(theme.font(SMALLEST))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 8 if heading else 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        if heading:
            grid.addWidget(label(heading.upper(), "heading"), 0, 0, 1, 3)
        grid.addWidget(self.title, 1, 0)
        grid.addWidget(field, 1, 1)
        grid.addWidget(self.mark, 1, 2, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(self.problem, 2, 1, 1, 2)
        grid.addWidget(self.hint, 3, 1, 1, 2)
        self.mark.setVisible(is_marked)
        self.problem.hide()

    def complain(self, problem: str, rules: Ruleset) -> None:
        """What was typed stays in its box until it is mended, or the rule is changed in another way."""
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._refused_over = self.field.value(rules)
        if len(self.field.boxes) == 1 or not problem:
            for box in self.field.boxes:
                styled(box, "wrong" if problem else "")

    def present(self, rules: Ruleset) -> None:
        if self.problem.text() and self.field.value(rules) != self._refused_over:
            self.complain("", rules)
        if not (self.problem.text() and self.field.boxes):
            self.field.present(rules)


class Form(QWidget):
    typed = Signal(Entry)
    finished = Signal(Entry)

    def __init__(self, rules: Ruleset, section: str, row: pages.Row, wording: Wording) -> None:
        super().__init__()
        self._section, self._row, self._wording = section, row, wording
        self.paths = self._paths(rules)
        self.entries: list[Entry] = []
        self._translations: set[Entry] = set()
        labels, headings = wording.rulebook.labels(rules), wording.rulebook.headings()
        width = LABEL_WIDTH_WITHOUT_LIST if row is None else LABEL_WIDTH
        for line in pages.lines_of(rules, section, row):
            name = pages.label_of(rules, line, labels, wording)
            self.entries.append(
                Entry(field := field_for(Setting(line, name, wording)), headings.get(line.field, ""), width)
            )
            for code, language in LANGUAGES.items() if isinstance(field, Name) else ():
                if code != wording.language:
                    other = Name(Setting(line, f"{name} ({language})", wording), code)
                    self.entries.append(entry := Entry(other, "", width, is_marked=False))
                    self._translations.add(entry)
        for entry in self.entries:
            entry.field.typed.connect(partial(self.typed.emit, entry))
            entry.field.finished.connect(partial(self.finished.emit, entry))
        self.setLayout(column(*self.entries, STRETCH, margin=(4, 2)))

    def _paths(self, rules: Ruleset) -> list[KeyPath]:
        return [line.path for line in pages.lines_of(rules, self._section, self._row)]

    def fits(self, rules: Ruleset) -> bool:
        """Whether these rules have its row, with the same fields."""
        return self._row in pages.rows_of(rules, self._section, self._wording) and self.paths == self._paths(
            rules
        )

    @property
    def controls(self) -> list[QWidget]:
        return [control for entry in self.entries for control in entry.field.controls]

    def present(self, rules: Ruleset) -> None:
        book, stated = self._wording.rulebook, from_the_book(rules)
        labels, hints = book.labels(rules), book.hints(rules)
        for entry in self.entries:
            field = entry.field
            entry.present(rules)
            if isinstance(field, Tick):
                entry.title.clear()
            elif entry not in self._translations:
                entry.title.setText(pages.label_of(rules, field.line, labels, self._wording))
            entry.mark.setText(book.mark(field.path in stated))
            entry.mark.setStyleSheet(f"color: {theme.ACCENT if field.path in stated else theme.MUTED}")
            entry.hint.setText(hints.get(field.line.field, "").format(words=self._words(rules)))
            if isinstance(field, DamageTick) and field.path[1] == "doubled" and field.value(rules) is None:
                entry.hint.setText(self.tr("The formula is your own. Empty it to use these ticks again."))
            entry.hint.setVisible(bool(entry.hint.text()))
        self.show_what_counts(rules)

    def _words(self, rules: Ruleset) -> str:
        """What the formulas of this page may name."""
        of_hits = ("weapon", "margin", "armour", "critical", "natural" if rules.die.adds else "pool")
        words = self._wording.formulas.words(rules)
        keys = (*(of_hits if self._section == "hits" else ACTION_RESULTS), "min", "max")
        return ", ".join(words[key] + "(…)" * (key in ("pool", "min", "max")) for key in keys)

    def show_what_counts(self, rules: Ruleset) -> None:
        shown = {line.path for line in pages.lines_of(rules, self._section, self._row) if line.is_shown}
        for entry in self.entries:
            is_in_hand = any(box.isModified() for box in entry.field.boxes)
            entry.setVisible(entry.field.path in shown or is_in_hand)
