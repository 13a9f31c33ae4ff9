"""The preview of a list of creatures, with a chooser over each column."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QTableView

from battlemat import theme
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER
from battlemat.widgets.plain import STRETCH, Choice, button, column, label, row, size_dialog, tooltip, when
from battlemat.wording.lists import ListWords
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Bring, Create
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.importers.lists import tables
from battlemat_core.importers.lists.columns import OTHER, REPEATABLE
from battlemat_core.importers.lists.entries import Plan, Problem, Reading, into_bestiary, into_party
from battlemat_core.importers.lists.reading import is_a_party
from battlemat_core.importers.lists.tables import Table
from battlemat_core.model.values import MAX_CROWD

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class _Cells(QAbstractTableModel):
    """Its first row is empty, for the choosers."""

    def __init__(self, table: Table, parent: QDialog) -> None:
        super().__init__(parent)
        self._table, self._numbers = table, [0, *table.rows]
        self.marks: dict[tuple[int, int | None], str] = {}

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._numbers)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._table.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        is_across = orientation == Qt.Orientation.Horizontal
        return self._table.headings[section] if is_across else str(self._numbers[section] or "")

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if not (number := self._numbers[index.row()]):
            return None
        if role == Role.DisplayRole:
            return " ".join(self._table.rows[number][index.column()][:200].split())
        mark = self.marks.get((number, index.column())) or self.marks.get((number, None))
        if mark and role == Role.BackgroundRole:
            return QColor(theme.BAD).darker(220)
        return tooltip(mark) if mark and role == Role.ToolTipRole else None


class ListDialog(QDialog):
    def __init__(
        self,
        game: Game,
        stage: Stage,
        opened: Reading | list[Table],
        then: Callable[[], object],
        as_party: bool,
    ) -> None:
        """`then` runs once the creatures are in."""
        super().__init__(stage.window())
        self._game, self._stage, self._then = game, stage, then
        self._rules, self._file = game.campaign.ruleset, game.file
        self._words = ListWords(stage.wording.terms.language)
        self._monsters = opened if isinstance(opened, Reading) else None
        self._tables = [self._table_of(opened)] if isinstance(opened, Reading) else opened
        self._reading = Reading([], [])
        self.setWindowTitle(self.tr("Import a list"))
        self.view = QTableView()
        self.view.setAccessibleName(self.tr("The list"))
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.setCornerButtonEnabled(False)
        self.choosers: list[Choice] = []
        self.sheet = Choice(self.tr("Sheet of the workbook"), self._show_table)
        self.sheet.offer({at: each.title for at, each in enumerate(self._tables)})
        self.target = Choice(self.tr("Where they go"), lambda key: self._count())
        self.scores = QCheckBox(self._words.scores())
        when(self.scores.clicked, self._read)
        self.problems = QPlainTextEdit()
        self.problems.setAccessibleName(self.tr("What is left out"))
        self.problems.setReadOnly(True)
        self.problems.setTabChangesFocus(True)
        self.problems.setFixedHeight(84)
        self.counts = label()
        self.add = button(self.tr("Import"), self._import, "primary")
        for each in (self.sheet, self.target):
            each.widen()
        buttons = row(
            self.target, self.counts, STRETCH, button(self.tr("Close"), self.reject), self.add, gap=10
        )
        self.setLayout(
            column(row(self.sheet, STRETCH), self.view, self.scores, self.problems, buttons, margin=(14, 12))
        )
        self.sheet.setVisible(len(self._tables) > 1)
        self._wants_party = as_party
        self._show_table(0)
        size_dialog(self, max(720, min(1240, self.view.horizontalHeader().length() + 90)), 480)
        self.add.setFocus()
        stage.changed.connect(self._follow)

    def _table_of(self, monsters: Reading) -> Table:
        names, terms = self._words.fields(self._rules), self._stage.wording.terms
        rows = {
            number: [
                each.name, str(sheet.size), str(sheet.max_health), str(sheet.armour),
                terms.length(sheet.speed or 0),
                ", ".join([*(one.name for one in sheet.weapons), *(one.name for one in sheet.actions)]),
            ]
            for number, each in enumerate(monsters.entries, 1)
            if each.whole and (sheet := each.whole.sheet)
        }  # fmt: skip
        shown = ("name", "size", "max_health", "armour", "speed", "weapons")
        return Table("", [names[each] for each in shown], rows, 0, [])

    def _show_table(self, at: int) -> None:
        self._table = table = self._tables[at]
        self._cells = _Cells(table, self)
        self.view.setModel(self._cells)
        self.view.setRowHidden(0, bool(self._monsters))
        self.view.setRowHeight(0, 34)
        self.view.horizontalHeader().setResizeContentsPrecision(40)
        self.view.horizontalHeader().setStretchLastSection(True)
        self.view.resizeColumnsToContents()
        self._fields, self._set_aside = (
            ([], []) if self._monsters else tables.guess_fields(self._rules, table)
        )
        names, self.choosers = self._words.fields(self._rules), []
        for place, field in enumerate(self._fields):
            title = self.tr("Column {heading}").format(heading=table.headings[place] or place + 1)
            self.choosers.append(chooser := Choice(title, partial(self._choose, place)))
            chooser.offer(
                {key: name for key, name in names.items() if key != "whole" or key in self._fields}, field
            )
            self.view.setIndexWidget(self._cells.index(0, place), chooser)
            least = chooser.fontMetrics().horizontalAdvance(chooser.currentText()) + 48
            self.view.setColumnWidth(place, max(least, min(200, self.view.columnWidth(place))))
        self.scores.setChecked(tables.holds_scores(self._rules, table, self._fields))
        self._read()
        targets = {"party": self.tr("Into the party"), "bestiary": self.tr("Into the bestiary")}
        is_party = self._wants_party or is_a_party(self._game.campaign, table, self._reading.entries)
        if len(table.rows) > MAX_CROWD:
            del targets["party"]
        self.target.offer(targets, "party" if is_party else "bestiary")
        self._count()

    def _choose(self, place: int, field: str) -> None:
        """The column that held this field gives it up."""
        had_attributes = tables.may_hold_scores(self._rules, self._fields)
        if (
            field not in REPEATABLE
            and field in self._fields
            and (other := self._fields.index(field)) != place
        ):
            self._fields[other] = OTHER
            self.choosers[other].setCurrentIndex(self.choosers[other].findData(OTHER))
        self._fields[place] = field
        self._set_aside = [each for each in self._set_aside if each.heading != self._table.headings[place]]
        if not had_attributes:
            self.scores.setChecked(tables.holds_scores(self._rules, self._table, self._fields))
        self._read()

    def _read(self) -> None:
        self._reading = self._monsters or tables.read_table(
            self._rules, self._table, self._fields, self.scores.isChecked()
        )
        problems: list[Problem] = [*self._set_aside, *self._reading.problems]
        lines = list(map(self._words.problem, problems))
        if not self._monsters:
            self._cells.marks = {
                (each.row, each.column): line for each, line in zip(problems, lines, strict=True)
            }
            lines += [] if "name" in self._fields else [self.tr("Choose the column that holds the names.")]
        self.problems.setPlainText("\n".join(lines))
        self.problems.setVisible(bool(lines))
        self.scores.setVisible(tables.may_hold_scores(self._rules, self._fields))
        self.view.viewport().update()
        self._count()

    def _plan(self) -> Plan:
        if self.target.currentData() == "party":
            return into_party(self._game.campaign, self._game.current, self._reading.entries)
        return into_bestiary(self._game.campaign, self._reading.entries)

    def _count(self) -> None:
        self.counts.setText(self._words.counts(self._plan()))
        self.add.setEnabled(bool(self._reading.entries))

    def _follow(self) -> None:
        """What was read holds for one campaign's rules."""
        if self._game.file is not self._file or self._game.campaign.ruleset != self._rules:
            self.reject()
        elif self.isVisible():
            self._count()

    def _import(self) -> None:
        stage, plan = self._stage, self._plan()

        def commands(at: Point | None) -> list[Part]:
            return [
                replace(each, at=at) if isinstance(each, Create | Bring) else each
                for each in self._plan().commands
            ]

        def done() -> None:
            stage.say(self._words.counts(plan), near=CORNER)
            self._then()

        self.accept()
        if any(isinstance(each, Create | Bring) for each in plan.commands):
            Arrivals(stage).make(commands, done)
        elif stage.commands.attempt(Together(tuple(plan.commands))) is not None:
            done()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add.click()
        else:
            super().keyPressEvent(event)
