"""Every rule of the campaign with its mark. A change takes effect at once, as one step of undo."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import inspect
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QMenu,
    QTableWidget,
    QTableWidgetItem,
)

from battlemat import theme
from battlemat.gm.files.campaign_files import choose_file
from battlemat.gm.history.undo import History
from battlemat.gm.rules import pages
from battlemat.settings import LANGUAGES
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.numbers import read_text
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, menu_item, row, size_dialog
from battlemat.widgets.taps import repeats
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.files import read_file
from battlemat_core.importers.rulesets import KeyPath
from battlemat_core.model.events.preparation import RulesSet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.storage.places import written_whole

READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RulesEditor(QDialog):
    def __init__(self, stage: Stage, history: History) -> None:
        super().__init__(stage.window())
        self.setWindowTitle(self.tr("Rules of this campaign"))
        self._stage, self._wording = stage, stage.wording
        self._sections = stage.wording.rulebook.sections()
        self._shown: tuple[Ruleset, str] | None = None
        self.page = pages.Page([], [])
        self.sections = QListWidget()
        self.sections.setAccessibleName(self.tr("Sections"))
        self.sections.addItems([title for title, _ in self._sections.values()])
        self.sections.setFixedWidth(200)
        self.sections.setSpacing(3)
        self.sections.setCurrentRow(0)
        self.sections.currentRowChanged.connect(self._follow)
        self.grid = QTableWidget()
        self.grid.setAccessibleName(self.tr("Rules"))
        self.grid.setTabKeyNavigation(False)
        self.grid.verticalHeader().hide()
        self.grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.grid.horizontalHeader().setMinimumSectionSize(60)
        self.grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.grid.itemChanged.connect(self._edited)
        self.about, self.problem = label(role="muted", wrap=True), label(role="warning", wrap=True)
        self.new_name = QLineEdit()
        self.new_name.setAccessibleName(self.tr("Name of a new row"))
        self.new_name.setPlaceholderText(self.new_name.accessibleName())
        self.new_name.returnPressed.connect(self._add_row)
        self.add, self.remove = (
            button(self.tr("Add"), self._add_row),
            button(self.tr("Remove the row"), self._remove_row),
        )
        shipped = button(self.tr("Use shipped rules"), lambda: None)
        shipped.setMenu(menu := QMenu(self))
        for name in rulesets.SHIPPED:
            menu_item(
                menu,
                stage.wording.terms.name(rulesets.shipped_ruleset(name).name),
                partial(self._use_shipped, name),
            )
        files = (button(self.tr("Import…"), self._import), button(self.tr("Export…"), self._export))
        self._history = history
        self.undo = button(self.tr("Undo"), partial(self._travel, False))
        repeats(self.undo)
        right = column(
            self.about, self.grid, row(self.new_name, self.add, self.remove, STRETCH), self.problem
        )
        bottom = row(
            shipped,
            *files,
            STRETCH,
            self.undo,
            button(self.tr("Close"), self.close),
        )
        self.setLayout(column(row(self.sections, right, gap=14), bottom, gap=10, margin=(14, 12)))
        size_dialog(self, 1240, 620)
        for key, redo in ((QKeySequence.StandardKey.Undo, False), (QKeySequence.StandardKey.Redo, True)):
            QShortcut(key, self).activated.connect(partial(self._travel, redo))
        stage.changed.connect(self._follow)

    @property
    def _section(self) -> str:
        return list(self._sections)[self.sections.currentRow()]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.problem.clear()
        self._follow()

    def _travel(self, redo: bool) -> None:
        """Undo or redo only a change of rules: any other step would happen unseen behind this window."""
        if self._history.is_about(RulesSet, redo):
            self._history.travel(redo)

    def _use_shipped(self, name: str) -> None:
        self._adopt(lambda: replace(rulesets.shipped_ruleset(name), unit=self._stage.knowledge.rules.unit))

    def _follow(self) -> None:
        self.undo.setEnabled(self._history.is_about(RulesSet, False))
        if self.isVisible() and self._shown != (self._stage.knowledge.rules, self._section):
            self._fill()

    def _fill(self) -> None:
        rules, section, grid = self._stage.knowledge.rules, self._section, self.grid
        table = rulesets.as_table(rules)
        was, self.page = self.page, pages.page_of(section, table, self._wording)
        page, self._shown = self.page, (rules, section)
        self.about.setText(self._sections[section][1])
        self.problem.clear()
        grid.blockSignals(True)
        if [line.paths for line in was.lines] != [line.paths for line in page.lines]:
            grid.setRowCount(0)
        grid.setRowCount(len(page.lines))
        grid.setColumnCount(len(page.columns) + 2 + len(page.languages))
        grid.setHorizontalHeaderLabels(
            [
                self.tr("Key") if page.can_grow else self.tr("Rule"),
                *page.columns,
                self.tr("Mark"),
                *(LANGUAGES[code] for code in page.languages),
            ]
        )
        stated = rulesets.from_the_book(rules)
        for index, line in enumerate(page.lines):
            self._cell(index, 0, line.title, theme.MUTED if page.can_grow else theme.TEXT).setFlags(READ_ONLY)
            for place, path in enumerate(line.paths, 1):
                self._fill_cell(index, place, path, table, path in stated)
            books = [title for title, path in zip(page.columns, line.paths, strict=True) if path in stated]
            mark = self._wording.rulebook.mark(books, len(line.paths))
            self._cell(index, len(page.columns) + 1, mark, theme.ACCENT if books else theme.MUTED).setFlags(
                READ_ONLY
            )
            for place, code in enumerate(page.languages, len(page.columns) + 2):
                self._cell(index, place, pages.translation(line.paths[0], table, code), theme.MUTED)
        grid.blockSignals(False)
        has_names = section not in ("sizes", "wounds")
        grid.setColumnHidden(0, not has_names)
        self.new_name.setVisible(page.can_grow and has_names)
        for each in (self.add, self.remove):
            each.setVisible(page.can_grow)

    def _cell(self, index: int, place: int, text: str, colour: str) -> QTableWidgetItem:
        """Cells are kept where they can be: one may be in the middle of its own edit."""
        if (item := self.grid.item(index, place)) is None:
            self.grid.setItem(index, place, item := QTableWidgetItem())
        item.setText(text)
        item.setForeground(QColor(colour))
        return item

    def _fill_cell(self, index: int, place: int, path: KeyPath, table: pages.Table, is_book: bool) -> None:
        colour = theme.ACCENT if is_book else theme.TEXT
        if isinstance(pages.plain_type(path), inspect.BoolType):
            item = self._cell(index, place, "", colour)
            item.setFlags(READ_ONLY | Qt.ItemFlag.ItemIsUserCheckable)
            item.setCheckState(
                Qt.CheckState.Checked if rulesets.value_at(table, path) else Qt.CheckState.Unchecked
            )
        elif choices := pages.choices_for(path, table, self._wording):
            choice = self.grid.cellWidget(index, place)
            if not isinstance(choice, Choice):
                choice = Choice(self.page.columns[place - 1], lambda key: self._set(path, key or None))
                choice.setMinimumContentsLength(9)
                self.grid.setCellWidget(index, place, choice)
            choice.setStyleSheet(f"color: {colour}")
            choice.offer(choices, rulesets.value_at(table, path) or "")
        else:
            self._cell(
                index, place, pages.shown(path, self._stage.knowledge.rules, table, self._wording), colour
            )

    def _edited(self, item: QTableWidgetItem) -> None:
        paths, table = self.page.lines[item.row()].paths, rulesets.as_table(self._stage.knowledge.rules)
        if item.column() > len(paths):
            code = self.page.languages[item.column() - len(paths) - 2]
            self._set(paths[0], pages.translated(paths[0], table, code, item.text(), self._wording))
        elif isinstance(pages.plain_type(path := paths[item.column() - 1]), inspect.BoolType):
            self._set(path, item.checkState() == Qt.CheckState.Checked)
        else:
            self._set(path, pages.typed(path, item.text(), self._stage.knowledge.rules, table, self._wording))

    def _set(self, path: KeyPath, value: object) -> None:
        self._change(lambda table: pages.put(table, path, value))

    def _add_row(self) -> None:
        places = []

        def add(table: pages.Table) -> None:
            places.append(pages.add_row(table, self._section, read_text(self.new_name, self._wording.terms)))

        if self.new_name.isVisible() and not self.new_name.text().strip():
            self.new_name.setFocus()
        elif self._change(add):
            self.new_name.clear()
            self.grid.setCurrentCell(places[0], 1)

    def _remove_row(self) -> None:
        if self.grid.currentRow() >= 0:
            self._set(self.page.lines[self.grid.currentRow()].paths[0][:2], None)

    def _change(self, edit: Callable[[pages.Table], object]) -> bool:
        before, table = (rulesets.as_table(self._stage.knowledge.rules) for _ in range(2))

        def read() -> Ruleset:
            edit(table)
            try:
                return rulesets.from_table(table)
            except Refusal as refusal:
                refusal = self._wording.formulas.in_words(self._stage.knowledge.rules, refusal)
                raise pages.in_words(refusal, before, self._wording) from None

        return self._adopt(read)

    def _adopt(self, read: Callable[[], Ruleset]) -> bool:
        try:
            self._stage.seat.submit(SetRules(read()))
            problem = ""
        except Refusal as refusal:
            problem = self._wording.refusals.message(refusal)
        self._fill()
        self.problem.setText(problem)
        if problem:
            # The value may have been left by closing this window.
            self._stage.say(problem, [Offer(self.tr("OK"), lambda: None)], CORNER)
        return not problem

    def _kinds(self) -> str:
        return self.tr("Rulesets") + " (*.toml)"

    def _import(self) -> None:
        def adopt(path: Path) -> None:
            self._adopt(lambda: rulesets.read_ruleset(read_file(path, rulesets.MAX_MEGABYTES)))

        choose_file(self._stage, self.tr("Import rules"), Path.home(), self._kinds(), adopt)

    def _export(self) -> None:
        def write(path: Path) -> None:
            if path.suffix.lower() != ".toml":
                raise Refusal("bad_file", "export_format", path=str(path), known=".toml")
            with written_whole(path) as partial_file:
                partial_file.write_bytes(rulesets.write_ruleset(self._stage.knowledge.rules))
            self.about.setText(self.tr("Saved as {path}").format(path=path))

        choose_file(
            self._stage, self.tr("Export rules"), Path.home() / "rules.toml", self._kinds(), write, ".toml"
        )
