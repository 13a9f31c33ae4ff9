"""The page in a real browser, on two emulated phones, against the GM's window."""

from functools import partial

from battlemat_core.model.events.attacks import Attacked
from support.phones import Handset, in_browser, needs_browser, skirmish, until

pytestmark = needs_browser
MARKUP = '<img src=x onerror="document.title=1">'


def test_two_phones_join_drag_attack_defend_and_reconnect(gm, table):
    from playwright.sync_api import expect

    skirmish(table)
    table.do("edit", id="orc", name=MARKUP)
    phones, pointed = gm.window.desk.phones, []
    accept = partial(gm.press_button, "Accept", gm.window.stage.bubble)
    table.game.screens.watch_pointing(pointed.append)
    url = phones.start("127.0.0.1", 0)

    def story(browser, at_desk):
        ann, bob = Handset(browser, url), Handset(browser, url, (750, 350))
        for handset, name in ((ann, "Ann"), (bob, "Bob")):
            handset.wait("page.map?.ground")
            handset.press(name, "#drawer")
            expect(handset.page.locator("#drawer")).to_contain_text("Waiting for the GM")
            at_desk(accept)
            handset.wait(f"page.me?.name === '{name}'")
        expect(ann.page.locator("#bar")).to_contain_text("Your turn")
        expect(bob.page.locator("#bar")).to_contain_text("Ann's turn")

        # A drag changes nothing until the finger lifts.
        ann.carry((0.5, 0.5), (2.5, 1.5))
        ann.wait("page.map.drag?.reach?.cells.length && page.map.drag.plan?.text === '2 of 7 m'")
        assert at_desk(lambda: table["ann"].at) == (0.5, 0.5)
        ann.touch("End")
        bob.wait("page.map.figures.some((each) => String(each.token.at) === '2.5,1.5')")
        expect(ann.page.get_by_role("button", name="Take back")).to_be_visible()

        # Another's token pans the map, two fingers zoom it, and one held down points.
        centre, zoom = bob.look("[page.map.camera.centre, page.map.camera.zoom]")
        bob.carry((2.5, 1.5), (3.5, 1.5))
        bob.touch("End")
        bob.wait(f"page.map.camera.centre[0] < {centre[0]}")
        bob.touch("Start", (200, 200), (260, 200))
        bob.touch("Move", (170, 200), (290, 200))
        bob.touch("End")
        bob.wait(f"page.map.camera.zoom > {1.5 * zoom}")
        ann.touch("Start", ann.pixel((0.5, 3.5)))
        bob.wait("page.map.pointings.has('Ann')")
        ann.touch("End")
        assert [each.name for each in pointed] == ["Ann"]

        ann.tap((3.5, 1.5))
        expect(ann.page.locator("#drawer h2")).to_have_text(MARKUP)
        ann.press("Sword", "#drawer")
        expect(bob.page.locator("#notes")).to_contain_text(f"Ann attacks {MARKUP}")
        expect(ann.page.locator(".die").first).to_be_visible()
        ann.press("End turn")
        expect(bob.page.locator("#bar")).to_contain_text("Your turn")

        def strike():
            table.do("set_health", id="orc", health=5)
            table.do("set_health", id="bob", health=5)
            table.do("declare", aims=[{"id": "orc", "target": "bob", "weapon": "sword"}], overrule=True)

        def defence():
            events = table.game.file.last_step().events
            return next(event.exchange for event in events if isinstance(event, Attacked))

        at_desk(strike)
        expect(ann.page.locator("#bar")).to_contain_text("Waiting for Bob")
        bob.press("Dodge", "#drawer")
        bob.wait("!page.state.you.question")
        assert at_desk(defence).defence == "dodge"

        # The question outlasts a reload, and this time real dice answer it.
        at_desk(lambda: (table.do("set_own_dice", sides=["party"]), strike()))
        bob.page.reload()
        bob.press("Block", "#drawer")
        bob.page.locator(".numbers").get_by_role("button", name="2", exact=True).tap()
        bob.wait("!page.state.you.question")
        assert (at_desk(defence).defence, at_desk(defence).defence_roll.successes) == ("block", 2)

        at_desk(phones.stop)
        expect(ann.page.locator("#veil")).to_contain_text("Connecting")
        assert at_desk(lambda: phones.start(*phones.address)) == url
        expect(ann.page.locator("#veil")).to_be_hidden()
        ann.wait("page.me?.name === 'Ann'")

        at_desk(phones.renew)
        for handset in (ann, bob):
            expect(handset.page.locator("#veil")).to_contain_text("Scan the new one")
            assert (handset.errors, handset.page.locator("img[src=x]").count()) == ([], 0)
            assert all(each.startswith(url) for each in handset.fetched)

    in_browser(story)


def test_a_phone_speaks_its_own_language_and_can_be_switched(gm, table):
    from playwright.sync_api import expect

    skirmish(table)
    url = gm.window.desk.phones.start("127.0.0.1", 0)

    def story(browser, at_desk):
        phone = Handset(browser, url, locale="ru-RU")
        expect(phone.page.locator("#drawer")).to_contain_text("За кого вы играете?")
        expect(phone.page.locator("#bar")).to_contain_text("Ходит Ann")
        phone.press("English", "#drawer")
        expect(phone.page.locator("#bar")).to_contain_text("Ann's turn")
        assert phone.errors == []

    in_browser(story)


def test_whatever_fails_to_load_is_tried_again(host):
    failed = set()

    def fail_once(route):
        name = route.request.url.removeprefix(host.url)
        if name in failed or not name.endswith(
            (".jpg", ".png", "words.json", "map.js", "page.css", "events")
        ):
            return route.continue_()
        failed.add(name)
        return route.abort()

    def story(browser, at_desk):
        from playwright.sync_api import expect

        phone = Handset(browser, host.url, prepare=lambda page: page.route("**/*", fail_once))
        expect(phone.page.locator("#drawer")).to_contain_text("Who do you play?")
        expect(phone.page.locator("body")).to_have_css("position", "fixed")
        phone.wait("page.map.ground && page.map.figures.every((each) => each.image)")
        phone.wait("[...document.images].every((each) => each.naturalWidth)")
        assert {name.rpartition(".")[2] for name in failed} == {"jpg", "png", "json", "js", "css", "events"}

    in_browser(story)


def test_a_phone_that_cannot_connect_says_what_to_check_and_keeps_trying(host):
    def story(browser, at_desk):
        def prepare(page):
            page.clock.install()
            page.route("**/events", lambda route: None)

        phone = Handset(browser, host.url, prepare=prepare)
        phone.wait("page.link")
        phone.page.clock.run_for(30_000)
        assert "does not answer" in phone.page.locator("#veil").inner_text()
        phone.page.unroute("**/events")
        phone.page.clock.run_for(5_000)
        phone.wait("page.state.table")
        assert phone.page.locator("#veil").is_hidden()

    in_browser(story)


def test_a_blast_shows_its_circle_and_who_is_caught_before_it_is_thrown(host, table):
    from playwright.sync_api import expect

    grenade = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 2}
    table.do("end_fight")
    table.guard("cid", (0.5, 1.5), side="party", name="Cid", weapons=[grenade])
    table.add("lurker", (3.5, 2.5), hidden=True)
    head, pointed, bob = host.game.file.head, [], host.wire("Bob")
    host.game.screens.watch_pointing(pointed.append)

    def shown():
        bob.catch_up(host.phones)
        area = pointed[-1].area
        return area and area.start, [each["name"] for each in bob.last("aims")["aims"]]

    def story(browser, at_desk):
        cid = Handset(browser, host.url).sit(host.phones, at_desk, "Cid")
        cid.tap((3.5, 1.5))
        cid.press("Grenade", "#drawer")
        expect(cid.page.locator("#drawer")).to_contain_text("Blast radius: 2 m")
        expect(cid.page.locator("#drawer > b")).to_have_text(["In the blast: Orc, Bob", "On your side: Bob"])
        assert cid.look("[page.map.blast.centre, page.map.blast.radius]") == [[3.5, 1.5], 2]
        assert at_desk(lambda: host.game.file.head) == head
        at_desk(lambda: until(lambda: pointed))
        assert at_desk(shown) == ((3.5, 1.5), ["Cid"])
        cid.look("page.choose(null)")
        at_desk(lambda: until(lambda: shown() == (None, [])))
        cid.press("Grenade", "#drawer")
        at_desk(lambda: until(lambda: pointed[-1].area))
        cid.press("Make the attack")
        cid.wait("!page.map.blast")
        assert at_desk(shown) == (None, [])
        assert at_desk(lambda: host.game.file.head) != head
        assert cid.errors == []

    in_browser(story)
