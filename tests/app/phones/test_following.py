"""A phone's view follows the action, and its turn order has one chip for a group."""

import msgspec

from support.phones import Handset, in_browser, needs_browser

BANDITS = {"b1": (13.5, 0.5), "b2": (13.5, 1.5), "b3": (14.5, 0.5)}
IN_VIEW = """!page.follower.glide &&
    page.map.figures.filter(({ token }) => page.map.camera.toScreen(token.at)
    .every((value, axis) => value > 20 && value < page.map.camera.size[axis] - 20))
    .map((each) => each.name)"""


def lie_in_wait(table):
    table.do("end_fight")
    table.do("remove", id="orc")
    sheet = msgspec.to_builtins(table.game.campaign.bestiary["bandit"].sheet)
    for id, at in BANDITS.items():
        table.do("create", id=id, name="Bandit", side="foe", sheet=sheet, at=at, hidden=True, numbered=True)
    table.do("group", ids=list(BANDITS))


def test_a_group_has_only_the_members_that_the_players_know(host, table):
    lie_in_wait(table)
    ann = host.wire("Ann")
    assert ann.catch_up(host.phones)["table"]["groups"] == []
    table.do("ambush", ids=["b1", "b2"])
    (group,) = ann.catch_up(host.phones)["table"]["groups"]
    assert (group["name"], len(group["members"])) == ("Bandit ×2", 2)


def test_a_crowd_that_appears_is_one_line_and_its_initiative_is_the_group_s(host, table, wording):
    lie_in_wait(table)
    ann = host.wire("Ann")
    table.do("ambush", ids=list(BANDITS))
    ann.catch_up(host.phones)
    assert [each["text"] for each in ann.log if "Bandit" in each["text"]] == ["Bandit 1 and 2 more appear"]
    lines = [
        wording.log.line(table.game.campaign.ruleset, each) for each in table.game.file.last_step().events
    ]
    assert any(each.startswith("Bandit: initiative") for each in lines)


@needs_browser
def test_the_view_takes_in_an_ambush_but_yields_to_the_hand(host, table):
    from playwright.sync_api import expect

    lie_in_wait(table)

    def story(browser, at_desk):
        ann = Handset(browser, host.url).sit(host.phones, at_desk, "Ann")
        view, chips = "[page.map.camera.centre, page.map.camera.zoom]", ann.page.locator("#order button")
        ann.touch("Start", ann.pixel((2.5, 3.5)))
        before = ann.look(view)
        at_desk(lambda: table.do("ambush", ids=list(BANDITS)))
        ann.wait("page.state.table.round && !page.follower.glide")
        assert ann.look(view) == before
        ann.touch("End")
        assert {"Ann", "Bandit 1", "Bandit 2", "Bandit 3"} <= set(ann.wait(IN_VIEW))

        ann.look("page.open(null)")
        expect(chips).to_have_count(3)
        ann.press("Bandit ×3", "#order")
        ann.press("Bandit 2", "#order")
        expect(ann.page.locator("#drawer h2")).to_have_text("Bandit 2")
        ann.look("page.open(null)")

        ann.carry((8.5, 0.5), (0.5, 0.5))
        ann.touch("End")
        before = ann.look(view)
        at_desk(lambda: table.do("move", id="ann", to=(0.5, 1.5), overrule=True))
        ann.wait("page.me.token.at[1] === 1.5 && !page.follower.glide")
        assert (ann.look(view), ann.errors) == (before, [])

    in_browser(story)


@needs_browser
def test_a_waiting_phone_takes_in_a_far_target_and_its_notes_stay_few(host, table):
    from playwright.sync_api import expect

    table.guard("cid", (-0.5, 0.5), side="party", name="Cid")
    table.guard("imp", (2.5, 3.5), name="Imp")
    grenade = {"name": "grenade", "attack": "lob", "damage": 1, "range": 20, "blast": 6}
    table.guard("sapper", (9.5, 0.5), name="Sapper", weapons=[grenade])

    def attack(id, target, weapon="bow"):
        table.do(
            "attack", id=id, target=target, weapon=weapon, defence="none", rolls={"attack": 0}, overrule=True
        )

    def story(browser, at_desk):
        ann = Handset(browser, host.url).sit(host.phones, at_desk, "Ann")
        notes = ann.page.locator("#notes .told")
        at_desk(lambda: table.do("move", id="orc", to=(12.5, 1.5), overrule=True))
        ann.wait("page.map.figures.some((each) => each.token.at[0] === 12.5)")
        assert "Orc" not in ann.wait(IN_VIEW)
        at_desk(lambda: attack("bob", "orc"))
        expect(notes).to_have_count(1)
        assert {"Ann", "Bob", "Cid", "Orc"} <= set(ann.wait(IN_VIEW))

        for target in ("ann", "bob", "cid"):
            at_desk(lambda target=target: attack("orc", target))
            expect(notes.last).to_contain_text(f"Orc shoots {target.title()}")
        assert notes.count() == 2

        at_desk(lambda: attack("sapper", "imp", "grenade"))
        expect(notes.first).to_contain_text("Grenade")
        assert (notes.count(), "Ann" in notes.last.inner_text()) == (2, True)
        assert "More in the log: 3" in ann.page.locator("#notes").inner_text()

        at_desk(
            lambda: table.do("declare", aims=[{"id": "orc", "target": "ann", "weapon": "bow"}], overrule=True)
        )
        ann.wait("page.state.you.question")
        assert (notes.count(), ann.errors) == (0, [])

    in_browser(story)
