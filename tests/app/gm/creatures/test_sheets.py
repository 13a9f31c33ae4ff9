"""Actions, resources and armour classes on sheets, in the party grid and in the bestiary."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.hands import Hands
from support.table import Table


def dialog(gm):
    QApplication.processEvents()
    return Hands(QApplication.activeWindow(), gm.stage)


def words_in(widget):
    return {each.text() for each in widget.findChildren(QLabel) if each.isVisible()}


def enter(hands, box, text):
    box.setFocus()
    box.selectAll()
    hands.type(f"{text}\n")


def only(table):
    (figure,) = table.known.figures.values()
    return figure


@pytest.fixture
def d20(gm, tmp_path):
    CampaignFile.create(path := tmp_path / "d20.battlemat", new_campaign("d20")).close()
    gm.window.desk.files.open_path(path)


@pytest.fixture
def form(gm, table):
    table.add("ann", (2, 2))
    gm.stage.selection.set(["ann"])
    gm.window.desk.tab_wanted.emit("sheet")
    return gm.window.side.sheet.form


def test_an_action_brings_its_resource_and_innate_ones_stay(gm, table, form):
    gm.pick(form.actions_list.add, "Fireball")
    lines = form.actions_list.rows
    assert table["ann"].resources == {"mana": 6}
    assert "Costs: Mana 3" in lines["fireball"].summary.text()
    assert not lines["shove"].remove.isVisible()
    lines["fireball"].remove.click()
    assert table["ann"].sheet.actions == ()


def test_a_resource_is_named_filled_spent_and_no_longer_counted(gm, table, form):
    gm.pick(form.resources.add, "Another, by name…")
    gm.type("Luck\n3\n")
    enter(gm, form.resources.rows["Luck"].left, "1")
    assert (table["ann"].sheet.resources, table["ann"].resources) == ({"Luck": 3}, {"Luck": 1})
    gm.pick(form.actions_list.add, "Healing potion")
    form.resources.rows["potions"].remove.click()
    assert (table["ann"].resources, table["ann"].sheet.actions[0].spends) == ({"Luck": 1}, {})
    form.resources.rows["Luck"].remove.click()
    gm.pick(form.resources.add, "Another, by name…")
    gm.type("Luck\n3\n")
    assert table["ann"].resources == {"Luck": 3}


def test_temporary_health_attacks_and_resistances_are_set(gm, table, form):
    enter(gm, form.rest.boxes["temporary"], "4")
    enter(gm, form.rest.boxes["attacks"], "2")
    gm.pick(form.resistances.add, "fire")
    gm.pick(form.resistances.rows["fire"].share, "Double damage")
    ann = table["ann"]
    assert (ann.temporary, ann.sheet.attacks, ann.sheet.resists) == (4, 2, {"fire": "double"})


def test_the_rare_things_of_a_weapon_are_folded_away(gm, table, form):
    gm.pick(form.weapons.add, "Sword")
    row = form.weapons.rows[0]
    assert not (row.inflicts.isVisible() or row.summary.isVisible())
    row.more.click()
    gm.pick(row.damage_type, "Damage: fire")
    enter(gm, row.numbers.boxes["strikes"], "2")
    enter(gm, row.numbers.boxes["bonus"], "-1")
    enter(gm, row.spends.boxes["mana"], "1")
    row.more.click()
    assert row.summary.text() == "attack −1, fire, strikes: 2, Mana −1"
    assert table["ann"].resources == {"mana": 6}


def test_a_d20_sheet_has_only_what_those_rules_have(gm, table, d20, form):
    shown = words_in(gm.window.side.sheet)
    assert {"Armour class", "Hit points", "Initiative bonus"} <= shown
    assert not {"SKILLS", "Attack dice", "Defence dice", "Penalty tokens"} & shown
    enter(gm, form.attributes.boxes["strength"], "-2")
    enter(gm, form.body.boxes["max_health"], "30")
    enter(gm, armour := form.body.boxes["armour"], "13 + min(2, Dexterity)")
    assert (table["ann"].sheet.attributes["strength"], table["ann"].health) == (-2, 30)
    assert armour.width() > armour.fontMetrics().horizontalAdvance(armour.text())
    gm.keys("Ctrl+A", "Del", "Return")
    assert table["ann"].sheet.armour == "10 + dexterity"


def test_a_d20_hero_has_hit_points_an_armour_class_and_actions(gm, table, d20):
    gm.keys("Ctrl+Shift+P")
    grid = dialog(gm)
    grid.type("Ann\t24\t17\t-1" + "\t" * 6 + "bo\t\tfireb\nBob")
    grid.keys("Ctrl+Return")
    ann, bob = (each.sheet for each in sorted(table.known.figures.values(), key=lambda each: each.name))
    assert (ann.max_health, ann.armour, ann.attributes) == (24, 17, {"strength": -1})
    assert (ann.resources, bob.armour) == ({"arrows": 20, "spells": 4}, "10 + dexterity")


@pytest.mark.parametrize(("typed", "armour"), [("15", 15), ("", "10 + dexterity")])
def test_a_d20_stranger_is_a_bonus_an_armour_class_and_hit_points(gm, table, d20, typed, armour):
    gm.keys("Ctrl+T")
    dialog(gm).type(f"Thug\t6\t{typed}\t12\n")
    thug = only(table)
    assert (thug.sheet.weapons[0].bonus, thug.sheet.armour, thug.health) == (6, armour, 12)


def test_the_full_size_sheet_edits_explains_and_keeps_what_is_typed(gm, table, form):
    gm.click(gm.window.side.sheet.full_size)
    window = dialog(gm)
    roomy = window.window.panel.form
    enter(window, roomy.body.boxes["size"], "0")
    assert "Size" in window.window.problem.text()
    enter(window, roomy.attributes.boxes["strength"], "5")
    roomy.notes.setFocus()
    window.type("limps")
    window.keys("Esc")
    assert (form.attributes.boxes["strength"].text(), table["ann"].notes) == ("5", "limps")


def test_an_entry_of_the_bestiary_is_edited_where_it_stands_a_step_at_a_time(gm, table):
    before = table.game.campaign.bestiary["wolf"]
    gm.keys("Ctrl+F")
    gm.type("wolf")
    gm.click(gm.window.side.bestiary.edit)
    entry = dialog(gm)
    enter(entry, entry.window.form.body.boxes["armour"], "2")
    enter(entry, entry.window.name, "Warg")
    wolf = table.game.campaign.bestiary["wolf"]
    assert (wolf.name, wolf.sheet.armour, table.known.figures) == ("Warg", 2, {})
    entry.window.side.setFocus()
    entry.keys("Ctrl+Z", "Esc")
    wolf = table.game.campaign.bestiary["wolf"]
    assert (wolf.name, wolf.sheet.armour) == (before.name, 2)


def spend(table, **fields):
    table.do("create", id="ann", name="Ann", sheet={"size": 5, "resources": {"mana": 6}}, **fields)
    table.do("set_resource", id="ann", resource="mana", left=2)
    table.do("set_temporary", id="ann", health=3)


def test_what_was_spent_moves_with_a_cut_and_is_offered_with_a_copy(gm, table):
    spend(table, side="foe", at=(2, 2))
    gm.keys("Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert (only(table).resources, only(table).temporary) == ({"mana": 2}, 3)
    gm.keys("Ctrl+C", "Ctrl+N", "Ctrl+V")
    QApplication.clipboard().clear()
    assert (only(table).resources, only(table).temporary) == ({"mana": 6}, 0)
    gm.press_button("Keep their wounds, conditions and resources")
    assert (only(table).resources, only(table).temporary) == ({"mana": 2}, 3)


def test_a_hero_from_other_rules_keeps_what_was_spent_and_gets_an_armour_class(gm, table, d20, tmp_path):
    with closing(Game(CampaignFile.create(tmp_path / "old.battlemat", new_campaign()))) as old:
        spend(Table(old), side="party")
    gm.window.acts["borrow"].trigger()
    gm.type(f"{tmp_path / 'old.battlemat'}\n")
    dialog(gm).press_button("Bring in")
    ann = only(table)
    assert (ann.resources, ann.temporary, ann.sheet.armour) == ({"mana": 2}, 3, "10 + dexterity")


def test_a_d20_score_on_a_sheet_is_refused_but_a_signed_or_stepped_bonus_is_taken(gm, table, d20, form):
    box = form.attributes.boxes["strength"]
    for typed, kept in (("5", 5), ("16", 5), ("+16", 16)):
        enter(gm, box, typed)
        assert table["ann"].sheet.attributes["strength"] == kept
    gm.keys("Up")
    assert table["ann"].sheet.attributes["strength"] == 17


def test_a_d20_score_in_the_party_grid_is_answered_with_its_bonus(gm, table, d20):
    gm.keys("Ctrl+Shift+P")
    grid = dialog(gm)
    grid.type("Ann\t\t\t16")
    grid.keys("Ctrl+Return")
    assert "Strength: 16 looks like a score. Type its bonus, +3," in grid.window.problem.text()
    assert not table.known.figures
