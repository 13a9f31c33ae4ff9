"""A tap on a phone does what was meant, once. The page's clock moves only when a test moves it."""

import time

import pytest

from support.phones import Handset, in_browser, needs_browser

pytestmark = needs_browser
QUICK, DELIBERATE = 200, 500  # milliseconds between two taps
# The last event of each tap: no click follows on the map, or on a disabled button.
COUNT_TAPS = """
window.tapped = 0;
addEventListener("click", () => tapped++, true);
addEventListener("pointerup", (event) => event.target.closest("canvas, :disabled") && tapped++, true);
"""


class Player(Handset):
    def __init__(self, browser, host, at_desk):
        def prepare(page):
            page.clock.install(time=0)
            page.add_init_script(COUNT_TAPS)

        super().__init__(browser, host.url, prepare=prepare)
        self.sit(host.phones, at_desk, "Ann")
        self.page.clock.pause_at(self.look("Date.now()") / 1000 + 10)
        self.rest(DELIBERATE)

    def rest(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def middle(self, text, within="body"):
        # There is no box if the page rebuilds the button between finding it and measuring it.
        box = next(filter(None, (self.button(text, within).bounding_box() for _ in range(20))))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def poke(self, pixel):
        count = self.look("tapped")
        self.page.touchscreen.tap(*pixel)
        self.wait(f"tapped > {count}")

    def answered(self):
        self.wait("!page.link.pending")

    def once(self, pixel):
        self.poke(pixel)
        self.answered()

    def twice(self, pixel):
        self.once(pixel)
        self.rest(QUICK)
        self.once((pixel[0] + 6, pixel[1] - 4))
        self.rest(DELIBERATE)

    def move(self, start, end):
        self.carry(start, end)
        # A finger lifted in motion is a fling to Chromium, which then swallows the next tap to stop it.
        time.sleep(0.2)
        self.touch("End")
        self.wait("page.state.you.takes_back && !page.link.pending")


@pytest.fixture
def play(host):
    def run(*stories):
        def story(browser, at_desk):
            ann = Player(browser, host, at_desk)
            for each in stories:
                each(ann, at_desk)
            assert ann.errors == []

        in_browser(story)

    return run


def test_take_back_and_end_turn_act_once_and_keep_their_places(play, table):
    for id in ("bob", "orc"):
        table.do("remove", id=id)

    def story(ann, at_desk):
        end_turn = ann.middle("End turn")
        ann.move((0.5, 0.5), (1.5, 0.5))
        ann.rest(DELIBERATE)
        ann.twice(ann.middle("Take back"))
        assert at_desk(lambda: (table["ann"].at, table.known.fight.round)) == ((0.5, 0.5), 1)
        ann.twice(end_turn)
        assert at_desk(lambda: table.known.fight.round) == 2

        # Straight after a move, with no time at all.
        ann.move((0.5, 0.5), (1.5, 0.5))
        ann.once(end_turn)
        assert at_desk(lambda: table.known.fight.round) == 3

        # On a slow network: while the answer is on its way, and just after it has come.
        ann.rest(DELIBERATE)
        held = []
        ann.page.route("**/say/*", lambda route: held.append(route), times=1)
        for _ in range(2):
            ann.poke(end_turn)
            ann.rest(1000)
        while not held:
            ann.look("true")
        held[0].continue_()
        ann.answered()
        ann.rest(QUICK)
        ann.once(end_turn)
        assert at_desk(lambda: table.known.fight.round) == 4

    play(story)


@pytest.mark.parametrize("real_dice", [False, True])
def test_each_attack_of_a_volley_needs_a_tap_of_its_own(play, table, real_dice):
    table.do("set_own_dice", sides=["party"] * real_dice)
    # An Ann who has dice left for every defence.
    table.do("remove", id="ann")
    table.guard("ace", (0.5, 0.5), side="party", name="Ann", armour=9, skills={"acrobatics": 9})
    imps = [f"imp{x}" for x in range(4)]
    for x, id in enumerate(imps):
        table.guard(id, (x + 0.5, -1.5), name="Imp", skills={}, attributes={"agility": 1})

    def left():
        return len(table.game.campaign.battles[table.game.current].waiting.aims)

    def story(ann, at_desk):
        aims = [{"id": id, "target": "ace", "weapon": "sword"} for id in imps]
        at_desk(lambda: table.do("declare", aims=aims, overrule=True))
        ann.wait("page.state.you.question")
        answer = ann.middle("1", ".numbers") if real_dice else ann.middle("Dodge")
        ann.once(answer)  # it came up under a finger that was on its way
        assert at_desk(left) == 4
        ann.rest(DELIBERATE)
        ann.twice(answer)
        assert at_desk(left) == 3
        for _ in range(2):
            ann.once(answer)
            ann.rest(DELIBERATE)
        assert at_desk(left) == 1

    play(story)


def test_the_door_beside_a_token_takes_a_tap_and_a_double_tap_works_it_once(play, table):
    table.do("add_wall", id="door", points=[(1, 0), (1, 1)], kind="door")

    def story(ann, at_desk):
        def is_open():
            return at_desk(lambda: table.known.walls["door"].open)

        ann.once(ann.pixel((1, 0.5)))
        assert (is_open(), ann.look("page.opened")) == (True, None)
        ann.rest(DELIBERATE)
        ann.twice(ann.pixel((0.92, 0.5)))
        assert not is_open()
        ann.once(ann.pixel((0.65, 0.5)))
        assert ann.look("page.opened === page.me.id")

    play(story)
