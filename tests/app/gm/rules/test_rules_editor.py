"""The rules editor."""

import re

import pytest
from msgspec import inspect
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from battlemat_core.commands.ruleset import SetRules
from battlemat_core.importers import rulesets
from battlemat_core.importers.rulesets import SHIPPED, shipped_ruleset
from battlemat_core.model.ruleset import Condition, SizeRow, WoundRow
from support.hands import Hands

LISTS = "wounds sizes attributes skills specialities attacks defences weapons armours conditions actions"


class AtTheEditor(Hands):
    def turn_to(self, section, row=None):
        self.click(self.row(self.window.sections, section))
        if row:
            self.click(self.row(self.window.rows, row))

    @property
    def entries(self):
        return {each.field.name: each for each in self.window.form.entries if each.isVisible()}

    def control(self, name, place=0):
        return self.entries[name].field.controls[place]

    def retype(self, name, text, place=0):
        self.control(name, place).setFocus()
        self.keys("Ctrl+A", "Del")
        self.type(text)
        return self.entries[name]

    def tick(self, name, place=0):
        self.control(name, place).setFocus()
        self.keys("Space")

    def select(self, name, text):
        self.pick(self.control(name), text)

    def add(self, name):
        self.click(self.window.new_name)
        self.type(f"{name}\n")

    def use_shipped(self, name):
        self.buttons()["Use shipped rules"].menu().actions()[SHIPPED.index(name)].trigger()


@pytest.fixture
def editor(gm):
    gm.keys("Ctrl+R")
    return AtTheEditor(gm.window.desk.rules_editor, gm.stage)


def keys_of(kind, path=()):
    """Every key of a ruleset, with the rows of its lists left out."""
    if isinstance(kind, inspect.StructType):
        return {key for each in kind.fields for key in keys_of(each.type, (*path, each.name))}
    if len(path) == 1 and isinstance(kind, inspect.DictType | inspect.VarTupleType):
        return keys_of(getattr(kind, "value_type", None) or kind.item_type, path)
    return {path}


def test_every_key_has_a_field(editor, game):
    shown = set()
    standard, d20 = shipped_ruleset("standard"), shipped_ruleset("d20")
    conditions = {"held": Condition("Held", defence=-1, roll="ends")}
    pools = replace(standard, wounds=(WoundRow(0.5, -1),), conditions=standard.conditions | conditions)
    for rules in (pools, d20):
        game.submit(SetRules(rules))
        for section in range(editor.window.sections.count()):
            editor.window.sections.setCurrentRow(section)
            for row in range(editor.window.rows.count()):
                editor.window.rows.setCurrentRow(row)
                for entry in editor.entries.values():
                    path = entry.field.path
                    shown.add(path[:2] if len(path) < 3 or path[0] == "formulas" else (path[0], path[2]))
                    assert entry.mark.text() in ("Book", "House")
                assert editor.window.example.hit.text().endswith("%")
    assert keys_of(rulesets.type_at(())) - shown == set()


def test_five_differences_are_entered_without_a_formula(editor, table):
    editor.retype("Successes on each face", "-1\n")
    editor.turn_to("Hits and damage")
    for name in (
        "Damage is rolled as a pool",
        "Armour is rolled as a pool",
        "A critical hit doubles the weapon",
    ):
        editor.tick(name)
    editor.turn_to("Wounds")
    editor.press_button("Add")
    rules = table.known.rules
    assert (rules.die.faces, rules.hits.damage, rules.hits.critical, rules.wounds) == (
        (-1, 0, 0, 1, 1, 1),
        "pool(weapon * (1 + critical) + margin) - pool(armour)",
        "margin >= 3",
        (WoundRow(0.5, -1),),
    )
    editor.retype("Health is at or below", "25\n")
    assert table.known.rules.wounds == (WoundRow(0.25, -1),)


def test_the_example_follows_what_is_typed_before_it_is_kept(editor, table):
    example = editor.window.example
    # Four dice against four: 93 of 256 throws have more successes.
    assert (example.hit.text(), example.sum.text()) == ("36%", "weapon 3 + margin 1 − armour 1")
    editor.turn_to("Hits and damage")
    editor.retype("Damage of a hit", "10 +")
    assert (example.damage.text(), example.drop.text(), table.game.file.head) == ("3.63", "36%", 0)
    editor.keys("Backspace", "Return")
    assert table.known.rules.hits.damage == 10
    assert not editor.control("Damage is rolled as a pool").isEnabled()


def test_the_example_takes_up_the_row_that_is_edited(editor):
    editor.turn_to("Weapons", "Maul")
    assert editor.window.example.sum.text().startswith("weapon 5")
    editor.turn_to("Actions", "First aid")
    assert editor.window.example.cases.text() == "“First aid” takes full effect: 75%"
    assert editor.window.example.weapon.currentText() == "Sword"


def test_a_wrong_value_is_named_beside_its_field_and_stays_there(editor, table):
    editor.turn_to("Hits and damage")
    editor.retype("Damage of a hit", "weapon + lcuk\n")
    editor.turn_to("Turns and penalties")
    assert editor.retype("Hastes in a turn", "many\n").problem.text() == (
        "Hastes in a turn: “many” is not a whole number from 0 to 10."
    )
    assert editor.retype("Actions in a turn", "\n").problem.text() == "This cannot be left empty."
    editor.turn_to("Hits and damage")
    entry = editor.entries["Damage of a hit"]
    assert entry.problem.text().startswith("In “weapon + lcuk”, “lcuk” is not known.")
    assert (editor.control("Damage of a hit").text(), table.game.file.head) == ("weapon + lcuk", 0)
    assert editor.retype("Damage of a hit", "weapon + Strength\n").problem.text() == ""
    assert table.known.rules.hits.damage == "weapon + strength"


def test_closing_keeps_what_is_being_typed(editor, table):
    editor.turn_to("Turns and penalties")
    editor.retype("Hastes in a turn", "3")
    editor.press_button("Close")
    assert table.known.rules.turn.hastes == 3


def test_a_changed_book_rule_becomes_a_house_rule_and_is_undone(editor, table):
    editor.turn_to("Turns and penalties")
    entry = editor.retype("Modifier for each penalty token", "-1\n")
    assert (entry.mark.text(), table.known.rules.penalties.dice) == ("House", -1)
    editor.keys("Ctrl+Z")
    assert (entry.mark.text(), entry.field.controls[0].text()) == ("Book", "−2")
    assert table.known.rules.penalties.dice == -2


def test_a_name_is_edited_in_each_language_on_its_own(editor, table):
    editor.turn_to("Attributes", "Strength")
    editor.retype("Name", "Might\n")
    assert table.known.rules.attributes["strength"].name == {"en": "Might", "ru": "Сила"}
    editor.retype("Name (Русский)", "Mosch\n")
    assert table.known.rules.attributes["strength"].name == {"en": "Might", "ru": "Mosch"}


def test_defences_are_ticked(editor, table):
    editor.turn_to("Attacks", "Shoot")
    editor.tick("Defences", 1)
    assert table.known.rules.attacks["shoot"].defences == ("dodge", "block")


def test_what_is_in_use_is_not_removed(editor, table):
    editor.turn_to("Skills", "Melee")
    editor.press_button("Remove")
    assert editor.window.problem.text() == "“Melee” is in use: Attacks › Melee › Skill. Change that first."
    editor.turn_to("Resources", "Potions")
    editor.press_button("Remove")
    assert "Actions › Healing potion." in editor.window.problem.text()
    editor.turn_to("Weapons", "Club")
    editor.press_button("Remove")
    assert ("club" in table.known.rules.weapons, editor.control("Name").text()) == (False, "Sword")


def test_an_action_is_made_and_shows_only_what_counts(editor, table):
    editor.turn_to("Actions")
    editor.add("Frost")
    assert not {"Size of the area", "Successes needed", "Type of damage"} & editor.entries.keys()
    editor.retype("Spends: Mana", "2")
    editor.select("It acts on", "All in a cone")
    editor.retype("Size of the area", "4\n")
    editor.select("Each target rolls the attribute", "Endurance")
    editor.retype("Damage", "2d6\t")
    assert editor.control("Type of damage").hasFocus()
    editor.select("One who resists takes", "Half of the damage")
    assert rulesets.as_table(table.known.rules)["actions"]["frost"] == {
        "name": "Frost",
        "spends": {"mana": 2},
        "target": "cone",
        "size": 4,
        "against": "endurance",
        "damage": "2d6",
        "resisted": "half",
    }


def test_a_condition_is_made_with_an_icon(editor, table):
    editor.turn_to("Conditions")
    editor.add("Burning")
    picker = editor.control("Icon")
    picker.showPopup()
    picker.view().setCurrentIndex(picker.model().index(picker.findData("fire"), 0))
    QTest.keyClick(picker.view(), Qt.Key.Key_Return)
    editor.retype("Damage a turn", "d6\n")
    editor.select("Its bearer rolls", "Each turn, to end it")
    editor.select("Attribute", "Agility")
    assert rulesets.as_table(table.known.rules)["conditions"]["burning"] == {
        "name": "Burning",
        "icon": "fire",
        "damage": "d6",
        "roll": "ends",
        "attribute": "agility",
    }


def test_the_d20_rules_come_in_feet_and_without_pools(editor, table):
    editor.use_shipped("d20")
    editor.window.open_at("turn")
    assert list(editor.entries) == [
        "Actions in a turn",
        "Hastes in a turn",
        "Modifier for each penalty token",
    ]
    editor.turn_to("Weapons", "Bow")
    assert editor.control("Range").text() == "150"
    editor.retype("Range", "100\n")
    assert table.known.rules.weapons["bow"].range == 20


def test_a_pool_becomes_one_die_with_a_bonus_and_back(editor, table):
    editor.use_shipped("d10")
    editor.select("A roll is", "One die plus a bonus")
    editor.retype("Sides of the die", "12\n")
    assert (table.known.rules.die.faces, table.known.rules.die.again) == (tuple(range(1, 13)), ())
    editor.turn_to("Hits and damage")
    editor.pick(editor.control("A hit is critical if", 1), "The highest face")
    assert table.known.rules.hits.critical == "natural = 12"
    editor.turn_to("Dice")
    editor.select("A roll is", "A pool, counting successes")
    assert (table.known.rules.die.faces, table.known.rules.hits.critical) == ((0,) * 6 + (1,) * 6, 0)


@pytest.mark.parametrize("language", ["ru"])
def test_formulas_and_their_faults_are_in_russian(editor, table):
    editor.window.open_at("hits")
    entry = editor.entries["Урон при попадании"]
    (box,) = entry.field.controls
    assert box.text() == "оружие + перевес - броня"
    for text in ("оружие + Сила", "оружие + Удача"):
        box.setFocus()
        box.selectAll()
        box.insert(text)
        editor.keys("Return")
    assert (table.known.rules.hits.damage, entry.problem.isVisible()) == ("weapon + strength", True)
    texts = " ".join(each.text() for each in editor.window.findChildren(QLabel) if each.isVisible())
    assert re.findall("[A-Za-z]{2,}", texts) == []


def test_attributes_are_renamed_and_added(gm, editor, table):
    table.add("ann", (2, 2), attributes={"strength": 4})
    editor.turn_to("Attributes", "Strength")
    editor.retype("Name", "Brawn\n")
    editor.add("Luck")
    editor.turn_to("Derived values", "Initiative")
    editor.retype("Luck", "0.5\n")
    assert table.known.rules.formulas.initiative["luck"] == 0.5
    editor.press_button("Close")
    gm.double_click("ann")
    boxes = gm.window.side.sheet.form.attributes.boxes
    assert (boxes["strength"].accessibleName(), boxes["strength"].text()) == ("Brawn", "4")
    assert boxes["luck"].placeholderText() == "2"


def test_a_position_is_labelled_five_feet_under_any_pool_rules(gm, editor, table):
    editor.turn_to("Map and movement")
    editor.retype("One position is this long", "5\n")
    editor.retype("Unit of length", "ft\n")
    editor.use_shipped("d10")
    editor.use_shipped("standard")
    editor.press_button("Close")
    table.board("square")
    table.add("ann", (0.5, 0.5))
    table.fight("ann")
    gm.drag("ann", (7.5, 0.5))
    assert gm.stage.bubble.text == "Too far: 35 of 30 ft."


def test_rules_are_exported_and_imported(editor, table, tmp_path):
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


def odd_rules():
    """Its only attack is a ranged one, and its sizes go up to the limit."""
    rules = shipped_ruleset("standard")
    shoot, fist = replace(rules.attacks["shoot"], defences=()), replace(rules.weapons["bow"], innate=True)
    sizes = (*rules.sizes, SizeRow(100, 0, 10))
    return replace(rules, attacks={"shoot": shoot}, defences={}, weapons={"bow": fist}, sizes=sizes)


@pytest.mark.parametrize("rules", [*map(shipped_ruleset, SHIPPED), odd_rules()], ids=[*SHIPPED, "odd"])
def test_a_new_row_of_every_list_is_valid(editor, game, rules):
    game.submit(SetRules(rules))
    for section in (*LISTS.split(), "resources", "damage_types"):
        editor.window.open_at(section)
        for name in ("Sling", "..."):
            count = len(getattr(game.campaign.ruleset, section))
            editor.window.new_name.setText(name)
            editor.click(editor.window.add)
            assert editor.window.problem.text() == ""
            assert len(getattr(game.campaign.ruleset, section)) == count + 1
