"""Actions, areas, saving throws and allies, from a phone."""

import pytest

from support.phones import Handset, hosting, in_browser, needs_browser, spellcasters, until
from support.table import BOARDS

BOW = {"name": "bow", "attack": "ranged", "range": 30, "bonus": 5, "spends": {"arrows": 1}}


@pytest.fixture
def ruleset():
    return "d20"


@pytest.fixture
def table(tmp_path, ruleset):
    with spellcasters(tmp_path / "spells.battlemat", ruleset) as table:
        yield table


@pytest.fixture
def host(wording, table, tmp_path, monkeypatch):
    with hosting(table.game, tmp_path, monkeypatch) as host:
        yield host


def named(rows):
    return {each["name"]: each for each in rows}


def test_the_sheet_has_what_d20_has(host, table):
    table.add("archer", (5.5, 5.5), side="party", armour="11 + dexterity", attributes={"dexterity": 3},
              weapons=[BOW], resources={"arrows": 2})  # fmt: skip
    table.do("set_temporary", id="archer", health=4)
    table.do("set_resource", id="archer", resource="arrows", left=0)
    archer = host.wire("archer")
    sheet = archer.state["you"]["sheet"]
    assert dict(sheet["tiles"]) == {
        "Hit points": "8/8", "Armour class": "14", "Speed": "30 ft", "Initiative": "+3"
    }  # fmt: skip
    assert sheet["supplies"] == [["Temporary health", "4"], ["Arrows", "0/2"]]
    assert [each["title"] for each in sheet["lists"]] == ["Attributes", "Weapons"]
    assert dict(sheet["lists"][1]["rows"])["Bow"].startswith("attack +5, ")
    bow = named(archer.inspect(host.phones, "Orc")["weapons"])["Bow"]
    assert (bow["usable"], bow["left"], "arrows" in bow["note"].lower()) == (False, "Arrows 0/2", True)


@pytest.mark.parametrize("ruleset", ["standard"])
def test_a_second_action_is_offered_in_haste(host, table):
    table.fight("healer", "mage", "orc")
    healer = host.wire("Healer")
    assert named(healer.state["you"]["actions"])["First aid"]["dice"].startswith("4 dice · ")
    assert healer.act("spend_action") is None
    ward = {"action": "ward", "target": healer.figure("Mage")["id"]}
    assert healer.act("use", **ward)
    assert healer.last("done")["haste"]
    assert (healer.act("use", **ward, haste=True), table["mage"].temporary) == (None, 3)


def test_initiative_is_typed_at_once_and_in_any_order(host, table):
    table.do("set_own_dice", sides=["party"])
    mage, healer = host.wire("Mage"), host.wire("Healer")
    table.do("start_fight", wait=True)
    first, second = (each.catch_up(host.phones) for each in (mage, healer))
    assert first["you"]["question"]["choices"][0]["numbers"] == list(range(3, 23))
    assert healer.act("answer", question=second["you"]["question"]["id"], successes=20) is None
    stamps = {"question": first["you"]["question"]["id"], "moment": first["table"]["moment"]}
    assert mage.act("answer", **stamps, successes=22) is None
    assert (table["mage"].initiative, table["healer"].initiative) == (22, 20)


def test_damage_and_then_every_saving_throw_is_typed(host, table):
    table.do("set_own_dice", sides=["party"])
    mage, healer = host.wire("Mage"), host.wire("Healer")
    assert mage.act("use", action="fireball", at=(2, 1)) is None
    assert mage.state["you"]["question"]["title"] == "Roll 8d6"
    assert mage.answer(20) is None
    assert healer.catch_up(host.phones)["you"]["question"]["about"].startswith("Resist: Fireball")
    assert (healer.answer(3), mage.answer(19)) == (None, None)
    assert [table[id].max_health - table[id].health for id in ("healer", "mage")] == [20, 10]


@pytest.mark.parametrize("board", BOARDS)
def test_a_cone_catches_those_that_its_aim_named(host, table, board):
    table.board(board)
    breath = {"name": "breath", "target": "cone", "size": 6, "damage": 3}
    table.add("drake", (3.5, 5.5), side="party", actions=[breath])
    drake = host.wire("drake")
    assert named(drake.state["you"]["actions"])["Fiery breath"]["aimed"]
    assert not drake.ask("aim", "aim", action="breath", at=table["drake"].at)["aim"]["usable"]
    aim = drake.ask("aim", "aim", action="breath", at=table["orc"].at)["aim"]
    assert "Orc" in aim["names"]
    assert (drake.act("use", action="breath", at=aim["at"]), table["orc"].health) == (None, 87)


def test_among_miniatures_an_area_takes_the_creature_that_is_tapped(host, table):
    table.do("set_miniatures", on=True)
    mage = host.wire("Mage")
    assert named(mage.state["you"]["actions"])["Fireball"]["note"] == "Tap its target first."
    assert not named(mage.inspect(host.phones, "Orc")["actions"])["Fireball"]["aimed"]
    assert mage.act("use", action="fireball", target=mage.figure("Orc")["id"]) is None
    assert [each.id for each in table.known.figures.values() if each.vigour < 1] == ["orc"]


@pytest.mark.parametrize("end", ["cancel", "use", "lock", "freeze", "turn", "leave", "switch off"])
def test_everybody_sees_an_aim_until_it_ends(host, table, end):
    table.do("start_fight", rolls={"mage": 15, "healer": 10, "orc": 5})
    mage, healer, pointed = host.wire("Mage"), host.wire("Healer"), []
    table.game.screens.watch_pointing(pointed.append)
    aim = mage.ask("aim", "aim", action="cloud", at=(2.9, 1.1))["aim"]
    assert (aim["at"], aim["friends"], pointed[-1].area.start) == ([3, 1], "On your side: Healer", (3, 1))
    assert until(lambda: healer.last("aims")["aims"]) == [{"name": "Mage", "outlines": aim["outlines"]}]
    {
        "cancel": lambda: mage.send("aim", action=None),
        "use": lambda: mage.act("use", action="cloud", at=aim["at"]),
        "lock": lambda: table.game.screens.set(locked=True),
        "freeze": lambda: table.game.screens.set(frozen=True),
        "turn": lambda: table.do("end_turn"),
        "leave": mage.close,
        "switch off": host.phones.stop,
    }[end]()
    until(lambda: pointed[-1].points == ())
    until(lambda: end == "switch off" or not healer.last("aims")["aims"])


def test_a_lasting_area_is_painted_into_the_ground_in_the_phones_language(host, table):
    def picture(wire):
        wire.catch_up(host.phones)
        return wire.last("ground")["picture"]

    table.do("start_fight", rolls={"mage": 15, "healer": 10, "orc": 5})
    mage = host.wire("Mage")
    bare = picture(mage)
    assert mage.act("use", action="cloud", at=(0.5, 4.5)) is None
    english = picture(mage)
    for key in "12":
        host.wire(hello=False).ask("hello", "state", key=32 * key, language="ru")
    assert len({bare, english, picture(mage)}) == 3
    table.do("end_fight")
    assert picture(mage) == bare


def test_an_ally_is_played_in_its_turn_or_when_picked(host, table):
    table.add("dog", (0.5, 3.5), side="ally", name="Dog")
    mage = host.wire("Mage")
    hero, dog = (mage.figure(name)["id"] for name in ("Mage", "Dog"))
    mage.send("pick", creature=dog)
    assert mage.catch_up(host.phones)["you"]["id"] == hero
    table.do("give_ally", id="dog", to="mage")
    assert mage.inspect(host.phones, "Dog")["plays"] == "Play Dog"
    mage.send("pick", creature=dog)
    assert mage.catch_up(host.phones)["you"]["instead"] == "You are playing your ally, Dog"
    assert (mage.act("move", to=(1.5, 3.5)), table["dog"].at) == (None, (1.5, 3.5))

    table.do("start_fight", rolls={"mage": 15, "dog": 12, "healer": 10, "orc": 5})
    assert mage.catch_up(host.phones)["you"]["id"] == hero
    assert mage.act("end_turn") is None
    assert (mage.state["you"]["id"], mage.state["status"]) == (dog, "Your turn")
    assert (mage.act("end_turn"), table.known.turn, mage.state["you"]["id"]) == (None, "healer", hero)

    table.do("end_fight")
    assert mage.catch_up(host.phones)["you"]["id"] == hero
    assert mage.act("move", to=(2.5, 3.5), playing=dog) == "The game has moved on since then."


@needs_browser
def test_a_potion_a_heal_and_a_fireball_by_touch(host, table):
    from playwright.sync_api import expect

    table.do("set_health", id="mage", health=1)
    table.do("set_health", id="healer", health=1)

    def story(browser, at_desk):
        mage, healer = (
            Handset(browser, host.url).sit(host.phones, at_desk, each) for each in ("Mage", "Healer")
        )
        healer.tap((1.5, 0.5))
        healer.press("Healing potion", "#drawer")
        expect(healer.page.locator("#drawer")).to_be_hidden()
        assert at_desk(lambda: table["healer"].resources["potions"]) == 1

        at_desk(lambda: table.do("set_own_dice", sides=["party"]))
        healer.tap((0.5, 0.5))
        expect(healer.page.locator("#drawer .option").first).to_contain_text("Healing touch")
        expect(healer.page.locator("#drawer")).not_to_contain_text("Mace")
        healer.press("Healing touch", "#drawer")
        healer.page.locator(".numbers").get_by_role("button", name="9", exact=True).tap()
        mage.wait("page.state.you.health === '10/27'")

        mage.press("Mage", "#bar")
        mage.press("Fireball", "#drawer")
        expect(mage.page.locator("#drawer")).to_contain_text("Tap or drag")
        mage.tap((3.1, 0.9))
        expect(mage.page.locator(".caught .bad")).to_contain_text("Healer")
        mage.carry((3, 1), (4.4, 4.6))
        # A finger lifted in motion is a fling to Chromium, which then swallows the next tap to stop it.
        mage.page.wait_for_timeout(200)
        mage.touch("End")
        mage.wait("String(page.aim.at) === '4.5,4.5'")
        expect(mage.page.locator(".caught")).to_have_text("In the area: Orc")
        healer.wait("page.map.aims[0]?.name === 'Mage'")
        mage.press("Use it")
        mage.page.locator("#drawer input").fill("30")
        mage.press("Send")
        healer.wait("!page.map.aims.length")
        mage.wait("!page.state.you.question && !page.aim")
        assert at_desk(lambda: table["orc"].health) in (60, 75)
        assert mage.errors + healer.errors == []

    in_browser(story)
