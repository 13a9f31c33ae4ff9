"""The rules editor."""

import pytest
from PySide6.QtWidgets import QApplication

from battlemat_core.importers import rulesets
from support.hands import Hands


def dialog(gm):
    QApplication.processEvents()
    return Hands(QApplication.activeWindow(), gm.stage)


class TestRulesEditor:
    @pytest.fixture
    def editor(self, gm):
        gm.keys("Ctrl+R")
        return dialog(gm)

    def retype(self, editor, section, rule, text, column=1):
        editor.click(editor.row(editor.window.sections, section))
        grid = editor.window.grid
        row = next(row for row in range(grid.rowCount()) if grid.item(row, 0).text() == rule)
        grid.setFocus()
        grid.setCurrentCell(row, column)
        editor.type(f"{text}\n")
        return [grid.item(row, place).text() for place in (column, len(editor.window.page.columns) + 1)]

    def test_every_key_is_shown_with_a_mark(self, editor, table):
        shown = set()
        for section in range(editor.window.sections.count()):
            editor.window.sections.setCurrentRow(section)
            grid = editor.window.grid
            assert all(
                grid.item(row, len(editor.window.page.columns) + 1).text()[:4] in ("Book", "Hous")
                for row in range(grid.rowCount())
            )
            shown |= {path[0] for line in editor.window.page.lines for path in line.paths}
        assert shown == set(table.known.rules.__struct_fields__) - {"wounds"}  # which has no rows

    def test_a_changed_book_rule_becomes_a_house_rule_and_is_undone(self, editor, table):
        assert self.retype(editor, "Turns, penalties and hits", "Dice for each penalty token", "-1") == [
            "−1",
            "House",
        ]
        assert table.known.rules.penalties.dice == -1
        editor.press_button("Undo")
        assert table.known.rules.penalties.dice == -2

    def test_a_name_is_edited_in_each_language_on_its_own(self, editor, table):
        self.retype(editor, "Attributes", "strength", "Might")
        assert table.known.rules.attributes["strength"].name == {"en": "Might", "ru": "Сила"}
        self.retype(editor, "Attributes", "strength", "Mosch", column=3)
        assert table.known.rules.attributes["strength"].name == {"en": "Might", "ru": "Mosch"}

    def test_defences_are_typed_by_name_or_by_key(self, editor, table):
        assert self.retype(editor, "Attacks", "shoot", "BLOCK, dodge", column=5)[0] == "Block, Dodge"
        assert table.known.rules.attacks["shoot"].defences == ("block", "dodge")

    def test_a_refusal_uses_the_names_on_the_screen(self, editor, table):
        self.retype(editor, "Attacks", "shoot", "Parry", column=5)
        assert editor.window.problem.text() == (
            "Attacks › Shoot › Defences uses “Parry”, which these rules would not have. "
            "Allowed: Dodge, Block, Wrestle."
        )
        editor.window.sections.setCurrentRow(0)
        assert editor.window.problem.text() == ""

    def test_a_bad_value_is_named_and_put_back(self, editor, table):
        assert self.retype(editor, "Turns, penalties and hits", "Hastes in a turn", "many") == ["2", "House"]
        assert "Hastes in a turn must be a whole number from 0 to 10" in editor.window.problem.text()
        assert table.game.file.head == 0

    def test_attributes_are_renamed_and_added(self, gm, editor, table):
        table.add("ann", (2, 2), attributes={"strength": 4})
        self.retype(editor, "Attributes", "strength", "Brawn")
        editor.click(editor.window.new_name)
        editor.type("Luck\n")
        editor.press_button("Close")
        gm.double_click("ann")
        boxes = gm.window.side.sheet.form.attributes.boxes
        assert (
            boxes["strength"].accessibleName(),
            boxes["strength"].text(),
            boxes["luck"].placeholderText(),
        ) == ("Brawn", "4", "2")

    def test_a_position_is_labelled_five_feet(self, gm, editor, table):
        self.retype(editor, "Dice and units", "One position is this long", "5")
        self.retype(editor, "Dice and units", "in this unit", "ft")
        editor.press_button("Close")
        table.board("square")
        table.add("ann", (0.5, 0.5))
        table.fight("ann")
        gm.drag("ann", (7.5, 0.5))
        assert gm.stage.bubble.text == "Too far: 35 of 30 ft."

    def test_rules_are_exported_and_imported(self, editor, table, tmp_path):
        editor.press_button("Export…")
        editor.keys("Ctrl+A")
        editor.type(f"{tmp_path / 'ours'}\n")
        path = tmp_path / "ours.toml"
        assert rulesets.read_ruleset(path.read_bytes()) == table.known.rules
        for typed, hastes in (("hastes = 3", 3), ("hastes = 30", 3)):
            path.write_text(f'based_on = "d10"\n[turn]\n{typed}')
            editor.press_button("Import…")
            editor.type(f"{path}\n")
            assert (table.known.rules.turn.hastes, table.known.rules.die.again) == (hastes, (10,))
        assert "turn.hastes" in editor.window.problem.text()
