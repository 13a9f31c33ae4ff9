"""A phone says whose turn is next, what to do now, and what has gone wrong."""

from support.phones import Handset, get, in_browser, needs_browser


def test_the_next_turn_skips_the_hidden_and_the_fallen_and_crosses_the_round(host, table):
    table.do("end_fight")
    table.guard("lurker", (8.5, 8.5), hidden=True)
    table.guard("cid", (7.5, 7.5), side="party", name="Cid")
    table.fight("ann", "lurker", "cid", "bob", "orc")
    table.do("set_health", id="cid", health=0)
    ann, told = host.wire("Ann"), []
    for _ in range(4):
        told.append(ann.catch_up(host.phones)["next"]["text"])
        table.do("end_turn")
    assert told == ["Next: Bob", "Next: Bob", "Next: Orc", "Next round: you"]


def test_the_hint_fits_the_moment(host, table):
    ann = host.wire("Ann")

    def hint():
        return ann.catch_up(host.phones)["you"]["hint"]

    assert (hint(), ann.state["you"]["allowance"]) == (
        "Drag your token. Tap anyone to act.",
        "7 m · 1 action",
    )
    ann.act("spend_action")
    assert hint() == "You can still move, or end your turn."
    ann.act("move", to=(0.5, 7.5))
    assert hint() == "You have no actions left. End your turn."
    ann.act("end_turn")
    assert hint().startswith("Wait for your turn.")
    table.do("set_health", id="ann", health=0)
    assert hint().startswith("You are down")


def test_a_move_cut_short_says_so_but_not_why(host, table):
    table.add("lurker", (0.5, 3.5), hidden=True)
    ann = host.wire("Ann")
    moment = ann.state["table"]["moment"]
    replies = [ann.ask("move", "done", to=(0.5, y), number=n, moment=moment) for n, y in ((1, 1.5), (2, 3.5))]
    assert [each.get("warning") for each in replies] == [
        None,
        "Your move was cut short. The GM will say why.",
    ]


def test_an_old_join_address_says_so(host):
    old = host.url
    host.phones.renew()
    reply = get(old)
    assert (reply.status, b"out of date" in reply.body, host.url.split("/")[3].encode() in reply.body) == (
        404,
        True,
        False,
    )


CLEAR_OF_THE_TOKEN = """(() => {
  const notes = document.getElementById("notes"), { y, radius } = page.ownToken();
  const isShown = notes.offsetHeight > 0 && getComputedStyle(notes).visibility === "visible";
  return isShown && (notes.offsetTop >= y + radius || notes.offsetTop + notes.offsetHeight <= y - radius);
})()"""


@needs_browser
def test_the_page_marks_what_was_missed_and_tells_of_seats_and_lost_commands(host, table):
    from playwright.sync_api import expect

    table.do("edit", id="orc", name="Orc of the very long northern marches 12")

    def shoot():
        table.do(
            "attack", id="orc", target="ann", weapon="bow", defence="none", rolls={"attack": 0}, overrule=True
        )

    def story(browser, at_desk):
        ann = Handset(browser, host.url, (667, 320), locale="ru-RU")
        page, drawer = ann.page, ann.page.locator("#drawer")
        ann.press("Ann", "#drawer")
        ann.wait("page.state.wish")
        at_desk(lambda: host.phones.unseat(host.phones.entries()[0].id))
        expect(drawer).to_contain_text("не принял")
        ann.sit(host.phones, at_desk, "Ann")
        assert drawer.evaluate("(box) => box.scrollWidth <= box.clientWidth")
        assert page.locator("#order .number").evaluate(
            "(end) => end.getBoundingClientRect().right <= end.closest('button').getClientRects()[0].right"
        )

        at_desk(lambda: [shoot() for _ in range(3)])
        expect(page.locator("#log .count")).to_have_text("3")
        for y in (30, 130, 240):
            ann.look(f"(page.map.camera.hold(page.me.token.at, [200, {y}]), page.map.draw())")
            assert ann.look(CLEAR_OF_THE_TOKEN)
        ann.press("Журнал")
        expect(drawer.locator(".new")).to_have_count(3)
        ann.look("page.open(null)")

        # Asleep, with a command that never left.
        ann.look("(page.link.hangUp(), page.act({ do: 'end_turn' }), (page.link.pending.made = 0))")
        expect(page.locator("#sending")).to_be_visible()
        at_desk(shoot)
        ann.look("page.link.open()")
        expect(page.locator(".warning")).to_contain_text("не дошла")
        page.reload()
        expect(page.locator("#log .count")).to_have_text("1")

        at_desk(lambda: host.wire("Ann"))
        expect(drawer).to_contain_text("с другого телефона")
        assert ann.errors == []

    in_browser(story)
