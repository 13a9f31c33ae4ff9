"""Sheets, the party, the bestiary and battles."""

from contextlib import closing

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.storage.file import CampaignFile
from support.hands import RIGHT, Hands, pixels
from support.table import Table


def dialog(gm):
    QApplication.processEvents()
    return Hands(QApplication.activeWindow(), gm.stage)


def by_name(table):
    return {each.name: each for each in table.known.figures.values()}


def test_a_party_is_typed_in_a_grid(gm, table):
    gm.keys("Ctrl+Shift+P")
    grid = dialog(gm)
    grid.type("Ann\t4" + "\t" * 6 + "3" + "\t" * 4 + "sw\t\tm\nMira\n\t5")
    grid.keys("Ctrl+Return")
    assert (grid.window.problem.text(), table.known.figures) == ("Row 3 needs a name.", {})
    grid.keys("Shift+Backtab")
    grid.type("Oleg")
    grid.keys("Ctrl+Return")
    ann = by_name(table)["Ann"]
    assert (ann.sheet.attributes, ann.sheet.skills, ann.sheet.weapons[0].name, ann.sheet.armour) == (
        {"strength": 4},
        {"melee": 3},
        "sword",
        2,
    )
    assert {(each.name, each.side) for each in table.known.figures.values()} == {
        (name, "party") for name in ("Ann", "Mira", "Oleg")
    }


def test_a_stranger_is_a_name_and_three_numbers(gm, table):
    gm.keys("Ctrl+T")
    dialog(gm).type("Thug\t6\t4\t12\n")
    thug = by_name(table)["Thug"]
    assert (thug.sheet.attack_dice, thug.sheet.defence_dice, thug.health) == (6, 4, 12)


class TestSheet:
    @pytest.fixture
    def form(self, gm, table):
        table.add("ann", (2, 2))
        table.add("bob", (5, 2))
        gm.double_click("ann")
        return gm.window.side.sheet.form

    def test_it_is_filled_by_tab_with_derived_values_live(self, gm, table, form):
        gm.click(form.body.boxes["size"])
        gm.type("7\t1\t5\t3\t\t4\t\t\t2\t6\t")
        sheet = table["ann"].sheet
        assert (sheet.size, sheet.armour, sheet.skills) == (7, 1, {"melee": 2, "melee.unarmed": 6})
        assert sheet.attributes == {"strength": 5, "agility": 3, "endurance": 4}
        assert [form.derived.boxes[key].placeholderText() for key in ("max_health", "speed")] == ["14", "7"]

    def test_a_derived_value_is_overridden_and_given_back(self, gm, table, form):
        form.derived.boxes["speed"].setFocus()
        gm.type("7,5\n")
        assert table["ann"].sheet.speed == 7.5
        gm.keys("Ctrl+A", "Del", "Return")
        assert table["ann"].sheet.speed is None

    def test_a_bad_number_is_named_and_changes_nothing(self, gm, table, form):
        gm.click(form.body.boxes["armour"])
        gm.type("99\n")
        assert (gm.stage.bubble.text, table["ann"].sheet.armour) == (
            "Armour: “99” is not a whole number from 0 to 50.",
            0,
        )

    def test_what_is_being_typed_goes_to_the_creature_it_was_typed_for(self, gm, table, form):
        form.notes.setFocus()
        gm.type("owes money")
        gm.click("bob")
        assert (table["ann"].notes, table["bob"].notes, form.notes.toPlainText()) == ("owes money", "", "")

    def test_weapons_and_specialities_are_added(self, gm, table, form):
        gm.pick(form.weapons.add, "Bow")
        form.weapons.rows[0].type.setFocus()
        gm.type("\t4\t30\t")
        form.speciality.setFocus()
        gm.type("Whips\n5\n")
        (bow,) = table["ann"].sheet.weapons
        assert (bow.damage, bow.range, table["ann"].sheet.skills) == (4, 30, {"melee.whips": 5})

    def test_letters_typed_in_a_list_fire_no_shortcut(self, gm, table, form):
        table.fight("ann", "bob")
        gm.keys("S", "Tab", "Tab")
        gm.type("n")
        gm.keys("Backspace", "Tab", "Tab", "Tab")
        gm.type("h")
        assert (table["ann"].side, table["ann"].hidden, table.known.turn) == ("neutral", False, "ann")
        form.weapons.add.setFocus()
        gm.type("sw\n")
        assert [weapon.name for weapon in table["ann"].sheet.weapons] == ["sword"]

    def test_a_picture_dropped_on_a_token_is_its_portrait(self, gm, table, form, tmp_path):
        Image.new("RGB", (60, 90), (0, 200, 0)).save(tmp_path / "face.png")
        gm.drop(tmp_path / "face.png", "ann")
        assert table.known.background is None
        assert pixels(gm.stage).pixelColor(gm.stage.to_view((2, 2))).getRgb()[:3] == (0, 200, 0)


def test_a_creature_saved_to_the_bestiary_is_found_and_placed(gm, table):
    table.add("x", (2, 2), name="Bog hag", size=6)
    gm.click("x", RIGHT)
    gm.choose("Save to the bestiary")
    gm.keys("Ctrl+F")
    gm.type("HAG\n")
    assert by_name(table)["Bog hag 1"].size == 6


def test_creatures_are_brought_in_from_another_campaign(gm, table, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "face.png")
    with closing(Game(CampaignFile.create(tmp_path / "old.battlemat", new_campaign()))) as old:
        portrait = old.file.keep_picture((tmp_path / "face.png").read_bytes())
        Table(old).do("create", name="Ann", side="party", sheet={"size": 5, "portrait": portrait}, wounds=2)
        Table(old).add("Troll", size=11)
    gm.window.acts["borrow"].trigger()
    gm.type(f"{tmp_path / 'old.battlemat'}\n")
    chooser = dialog(gm)
    assert chooser.window.list.count() == 2
    chooser.press_button("Bring in")
    assert (by_name(table)["Ann"].health, table.game.file.has_picture(portrait)) == (7, True)
    assert "Troll" in [each.name for each in table.game.campaign.bestiary.values()]


def test_a_selection_is_copied_into_another_battle_as_one_step(gm, table):
    table.board("square")
    table.do("summon", species="wolf", name="Wolf", at=(2, 2), count=3)
    gm.keys("Ctrl+A", "Ctrl+C", "Ctrl+D")
    assert sorted(by_name(table)) == [f"Wolf {number}" for number in range(1, 7)]
    gm.keys("Ctrl+N", "Ctrl+V")
    QApplication.clipboard().clear()
    assert len(table.known.figures) == 3
    gm.keys("Ctrl+Z")
    assert table.known.figures == {}


def test_the_party_comes_along_with_its_wounds_and_mounts(gm, table):
    table.add("ann", (0, 0), side="party")
    table.add("grey", (1.5, 0), side="neutral", size=7)
    table.add("bob")
    table.do("mount", id="ann", on="grey")
    table.do("set_health", id="ann", health=2)
    gm.keys("Ctrl+N", "Ctrl+B", "F2")
    gm.type("The crypt\n")
    assert (sorted(table.known.figures), table["ann"].health, table["ann"].rides) == (
        ["ann", "grey"],
        2,
        "grey",
    )
    for item, names in (
        ("Duplicate battle", ["", "The crypt", "The crypt (copy)"]),
        ("Delete battle", ["", "The crypt"]),
    ):
        gm.click(gm.window.top.battles)
        gm.choose(item)
        assert [battle.name for battle in table.game.campaign.battles_in_order()] == names


def test_a_new_campaign_opens_on_the_bestiary(gm):
    side = gm.window.side
    side.tabs.setCurrentWidget(side.log)
    gm.keys("Ctrl+Shift+N", "Return")
    assert side.bestiary.isVisible()


def test_a_rider_comes_as_they_last_played_whatever_is_prepared_for_later(gm, table):
    table.add("ann", (0, 0), side="party")
    table.add("grey", (1.5, 0), side="party", size=7)
    first = table.game.current
    gm.keys("Ctrl+N", "Ctrl+B")
    table.game.switch_to(first)
    table.do("mount", id="ann", on="grey")
    gm.keys("Ctrl+N", "Ctrl+B")
    assert table["ann"].rides == "grey"
