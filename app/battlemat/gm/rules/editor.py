"""Every rule of the campaign in a form. A change takes effect at once, as one step of undo."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QIcon, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QMenu, QScrollArea, QWidget

from battlemat import theme
from battlemat.gm.files.campaign_files import choose_file
from battlemat.gm.history.undo import History
from battlemat.gm.rules import edits, pages
from battlemat.gm.rules.example_panel import ExamplePanel
from battlemat.gm.rules.fields import Name
from battlemat.gm.rules.form import Entry, Form
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.numbers import read_text
from battlemat.widgets.plain import STRETCH, button, column, frame, label, menu_item, row, size_dialog
from battlemat.widgets.taps import repeats
from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.files import read_file
from battlemat_core.importers.shipped import bestiary_changes
from battlemat_core.model.creature import Species
from battlemat_core.model.events.preparation import RulesSet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.storage.places import written_whole


def _list(name: str, width: int) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setFixedWidth(width)
    made.setSpacing(3)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


class RulesEditor(QDialog):
    def __init__(self, stage: Stage, history: History) -> None:
        super().__init__(stage.window())
        self.setWindowTitle(self.tr("Rules of this campaign"))
        self._stage, self._wording, self._history = stage, stage.wording, history
        self._titles = stage.wording.rulebook.sections()
        self._keys: list[pages.Row] = []
        self._chosen: dict[str, pages.Row] = {}
        self._shown: tuple[Ruleset, str, pages.Row] | None = None
        # Those out of view are kept while they hold something that was refused.
        self._forms: dict[tuple[str, pages.Row], Form] = {}
        self.form: Form | None = None
        self.sections, self.rows = _list(self.tr("Sections"), 180), _list(self.tr("Entries"), 170)
        self.sections.addItems(list(self._titles.values()))
        self.sections.setCurrentRow(0)
        self.sections.currentRowChanged.connect(self._follow)
        self.rows.currentRowChanged.connect(self._choose)
        self.about, self.problem = label(role="muted", wrap=True), label(role="warning", wrap=True)
        self.new_name = QLineEdit()
        self.new_name.setAccessibleName(self.tr("Name of a new one"))
        self.new_name.setPlaceholderText(self.new_name.accessibleName())
        self.new_name.returnPressed.connect(self._add_row)
        self.add = button(self.tr("Add"), self._add_row)
        self.remove = button(self.tr("Remove"), self._remove_row)
        self._list = frame(column(self.new_name, self.add, self.rows, self.remove))
        self._list.setFixedWidth(170)
        self._empty = label(self.tr("There are none in these rules. Add the first on the left."), wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._holder = column(self._empty)
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(frame(self._holder))
        self.example = ExamplePanel(stage.wording)
        shipped = button(self.tr("Use shipped rules"), lambda: None)
        shipped.setMenu(menu := QMenu(self))
        for name in rulesets.SHIPPED:
            title = stage.wording.terms.name(rulesets.shipped_ruleset(name).name)
            menu_item(menu, title, partial(self._use_shipped, name))
        files = (button(self.tr("Import…"), self._import), button(self.tr("Export…"), self._export))
        self.undo = button(self.tr("Undo"), partial(self._travel, False))
        repeats(self.undo)
        close = button(self.tr("Close"), self.close)
        self._after_form = (self.example.weapon, self.example.armour, shipped, *files, self.undo, close)
        middle = column(self.about, row(self._list, self._scroll, gap=10), self.problem, gap=10)
        middle.setStretch(1, 1)
        top, bottom = (
            row(self.sections, middle, self.example, gap=10),
            row(shipped, *files, STRETCH, self.undo, close),
        )
        self.setLayout(column(top, bottom, gap=10, margin=(14, 12)))
        size_dialog(self, 1260, 700)
        for key, redo in ((QKeySequence.StandardKey.Undo, False), (QKeySequence.StandardKey.Redo, True)):
            QShortcut(key, self).activated.connect(partial(self._travel, redo))
        stage.changed.connect(self._follow)

    def open_at(self, section: str) -> None:
        """Turn to a page, such as "actions" or "weapons". It does not show the window."""
        self._settle()
        self.sections.setCurrentRow(list(self._titles).index(section))

    @property
    def _rules(self) -> Ruleset:
        return self._stage.knowledge.rules

    @property
    def _section(self) -> str:
        return list(self._titles)[self.sections.currentRow()]

    @property
    def _row(self) -> pages.Row:
        return self._chosen.get(self._section)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fill()

    def done(self, result: int) -> None:
        self._settle()
        problems = (
            entry.problem.text()
            for form in self._forms.values()
            for entry in form.entries
            if entry.field.boxes
        )
        if problem := next(filter(None, problems), ""):
            self._stage.say(problem, [Offer(self.tr("OK"), lambda: None)], CORNER)
        super().done(result)

    def _travel(self, redo: bool) -> None:
        """Undo or redo only a change of rules: any other step would happen unseen behind this window."""
        self._settle()
        if self._history.is_about(RulesSet, redo):
            self._history.travel(redo)

    def _use_shipped(self, name: str) -> None:
        """The unit is the table's own habit, unless the rules are of another kind."""
        self._settle()
        rules = rulesets.shipped_ruleset(name)
        is_alike = not rules.die.adds and not self._rules.die.adds
        bestiary = bestiary_changes(self._stage.seat.bestiary, name)
        self._adopt(lambda: replace(rules, unit=self._rules.unit) if is_alike else rules, bestiary)

    def _choose(self, index: int) -> None:
        if index >= 0:
            self._chosen[self._section] = self._keys[index]
            self._follow()

    def _follow(self) -> None:
        self.undo.setEnabled(self._history.is_about(RulesSet, False))
        if self.isVisible() and self._shown != (self._rules, self._section, self._row):
            self._fill()

    def _fill(self) -> None:
        rules, section = self._rules, self._section
        self.undo.setEnabled(self._history.is_about(RulesSet, False))
        self._fill_rows(rules, section)
        self._shown = rules, section, self._row
        self.about.setText(self._wording.rulebook.about(rules, section))
        self._say("")
        self._fill_form(rules, section)
        self.example.present(*self._shown)

    def _fill_rows(self, rules: Ruleset, section: str) -> None:
        titles = pages.rows_of(rules, section, self._wording)
        was, self._keys = self._keys, list(titles)
        if self._row not in titles:
            near = min(was.index(self._row) if self._row in was else 0, len(titles) - 1)
            self._chosen[section] = self._keys[near] if titles else None
        with QSignalBlocker(self.rows):
            # The items are kept where they can be: a click on one may be what ended the edit.
            if was != self._keys:
                self.rows.clear()
                self.rows.addItems([""] * len(titles))
            for index, (key, title) in enumerate(titles.items()):
                icon = rules.conditions[str(key)].icon if section == "conditions" else None
                self.rows.item(index).setText(title)
                self.rows.item(index).setIcon(theme.icon(icon) if icon and theme.glyph(icon) else QIcon())
            self.rows.setCurrentRow(self._keys.index(self._row) if titles else -1)
        self._list.setVisible(section not in pages.SINGLE)
        self.new_name.setVisible(section not in pages.NAMELESS)
        for each in (self.add, self.remove):
            each.setVisible(section != "formulas")
        self.remove.setEnabled(bool(titles))
        self._empty.setVisible(not titles)

    def _fill_form(self, rules: Ruleset, section: str) -> None:
        place = (section, self._row)
        for key, form in list(self._forms.items()):
            is_wanted = key == place or any(entry.problem.text() for entry in form.entries)
            if not (is_wanted and form.fits(rules)):
                self._drop(key)
            elif key != place:
                form.hide()
        if self._keys and place not in self._forms:
            self._forms[place] = form = Form(rules, section, self._row, self._wording)
            form.typed.connect(self._try_out)
            form.finished.connect(self._commit)
            self._holder.addWidget(form)
        was, self.form = self.form, self._forms.get(place)
        if self.form:
            self.form.present(rules)
            self.form.show()
        if self.form is not was:
            self._scroll.verticalScrollBar().setValue(0)
            before: tuple[QWidget, ...] = (self.sections, self.new_name, self.add, self.rows, self.remove)
            for first, second in pairwise(
                (*before, *(self.form.controls if self.form else ()), *self._after_form)
            ):
                QWidget.setTabOrder(first, second)

    def _drop(self, place: tuple[str, pages.Row]) -> None:
        form = self._forms.pop(place)
        form.blockSignals(True)
        form.hide()
        form.deleteLater()

    def _edited(self, entry: Entry) -> Ruleset:
        table = rulesets.as_table(self._rules)
        edits.put(table, entry.field.path, entry.field.read(self._rules))
        return rulesets.from_table(table)

    def _try_out(self, entry: Entry) -> None:
        """What is half typed is not yet wrong, so the example waits for it."""
        try:
            rules = self._edited(entry)
        except Refusal:
            return
        entry.complain("", self._rules)
        if self.form:
            self.form.show_what_counts(rules)
        self.example.present(rules, self._section, self._row)

    def _settle(self) -> None:
        """Buttons and drop-downs do not take the focus, so a box may still hold what was typed."""
        for entry in self.form.entries if self.form else ():
            for box in entry.field.boxes:
                if box.isModified():
                    box.editingFinished.emit()

    def _commit(self, entry: Entry) -> None:
        try:
            value = entry.field.read(self._rules)
            self._settle()
            table = rulesets.as_table(self._rules)
            edits.put(table, entry.field.path, value)
            self._submit(rulesets.from_table(table))
            entry.complain("", self._rules)
        except Refusal as refusal:
            entry.complain(self._in_words(refusal, entry), self._rules)
            # Once the form has made room for the message.
            QTimer.singleShot(50, entry, partial(self._scroll.ensureWidgetVisible, entry.problem, 0, 10))
        self._fill()

    def _submit(self, rules: Ruleset, bestiary: dict[str, Species | None] | None = None) -> None:
        if rules != self._rules:
            self._stage.seat.submit(SetRules(rules, bestiary or {}))

    def _in_words(self, refusal: Refusal, entry: Entry | None = None) -> str:
        """With what the editor shows in place of a file's keys."""
        refusal = self._wording.formulas.in_words(self._rules, refusal)
        facts = dict(refusal.facts)
        if refusal.reason == "bad_rules" and "key" in facts:
            is_here = entry and facts["key"] == rulesets.key_of(entry.field.path)
            place = pages.place_of(self._rules, str(facts["key"]), self._wording)
            name = entry.field.name if entry and is_here else place
            facts["key"] = self.tr("“{name}”").format(name=name)
            if refusal.case == "missing" or facts.get("value") == "":
                return self.tr("This cannot be left empty.")
            if is_here and refusal.case.startswith("formula_"):
                del facts["key"]
        return self._wording.refusals.message(Refusal(refusal.reason, refusal.case, **facts))

    def _say(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _add_row(self) -> None:
        self._settle()
        section, table = self._section, rulesets.as_table(self._rules)
        if section not in pages.NAMELESS and not self.new_name.text().strip():
            self.new_name.setFocus()
            return
        try:
            name = "" if section in pages.NAMELESS else read_text(self.new_name, self._wording.terms)
            key = edits.add_row(table, section, name)
            self._submit(rulesets.from_table(table))
        except Refusal as refusal:
            self._say(self._in_words(refusal))
            return
        self.new_name.clear()
        self._chosen[section] = key
        self._fill()
        assert self.form
        rest = (each.field for each in self.form.entries if not isinstance(each.field, Name))
        if first := next(rest, None):
            first.controls[0].setFocus()

    def _remove_row(self) -> None:
        self._settle()
        section, key, table = self._section, self._row, rulesets.as_table(self._rules)
        del table[section][key]
        try:
            rules = rulesets.from_table(table)
            self._drop((section, key))
            self._submit(rules)
        except Refusal as refusal:
            self._fill()
            if refusal.case in ("reference", "formula_name"):
                name = pages.rows_of(self._rules, section, self._wording)[key]
                place = pages.place_of(self._rules, str(refusal.facts["key"]), self._wording)
                self._say(self._wording.rulebook.in_use(name, place))
            else:
                self._say(self._in_words(refusal))

    def _adopt(self, read: Callable[[], Ruleset], bestiary: dict[str, Species | None] | None = None) -> None:
        """A whole ruleset. A fault in a file is named by the file's own key."""
        try:
            self._submit(read(), bestiary)
        except Refusal as refusal:
            self._say(self._wording.refusals.message(refusal))
            return
        for place in list(self._forms):
            self._drop(place)
        self._fill()

    def _kinds(self) -> str:
        return self.tr("Rulesets") + " (*.toml)"

    def _import(self) -> None:
        def adopt(path: Path) -> None:
            self._adopt(lambda: rulesets.read_ruleset(read_file(path, rulesets.MAX_MEGABYTES)))

        choose_file(self._stage, self.tr("Import rules"), Path.home(), self._kinds(), adopt)

    def _export(self) -> None:
        self._settle()

        def write(path: Path) -> None:
            if path.suffix.lower() != ".toml":
                raise Refusal("bad_file", "export_format", path=str(path), known=".toml")
            with written_whole(path) as partial_file:
                partial_file.write_bytes(rulesets.write_ruleset(self._stage.knowledge.rules))
            self.about.setText(self.tr("Saved as {path}").format(path=path))

        choose_file(
            self._stage, self.tr("Export rules"), Path.home() / "rules.toml", self._kinds(), write, ".toml"
        )
