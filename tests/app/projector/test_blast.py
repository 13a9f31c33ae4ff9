"""On the projector a grenade shows its circle, and who is in it, before it is thrown."""

import pytest

from support.hands import Fingers, Hands, pixels

GRENADE = {"name": "grenade", "attack": "lob", "damage": 4, "range": 8, "blast": 1.5}


@pytest.mark.parametrize("kind", [Hands, Fingers])
def test_it_is_shown_first_and_names_nobody_hidden(projector, table, kind):
    table.board("square")
    table.guard("ann", (0.5, 0.5), side="party", name="Ann", weapons=[GRENADE])
    table.guard("bea", (5.5, 1.5), side="party", name="Bea")
    table.guard("orc", (5.5, 0.5), name="Orc")
    table.guard("spy", (6.5, 0.5), name="Spy", hidden=True)
    table.fight("ann", "orc", "bea")
    players, head = kind(projector().window), table.game.file.head
    inside = players.spot((5.5, -0.6))
    plain = pixels(players.window).pixel(inside)

    def choose_the_grenade():
        players.click("orc")
        players.press_button(next(text for text in players.buttons() if text.startswith("Grenade")))

    choose_the_grenade()
    assert players.stage.bubble.text == "In the blast: Orc, Bea"
    assert pixels(players.window).pixel(inside) != plain
    players.press_button("Cancel")
    assert pixels(players.window).pixel(inside) == plain
    assert table.game.file.head == head
    choose_the_grenade()
    players.press_button("Throw")
    assert table.game.file.head == head + 1


@pytest.mark.parametrize("rats", [1, 7])
def test_the_result_says_what_happened_to_each(projector, table, rats):
    table.guard("ann", (0, 0), side="party", name="Ann", weapons=[GRENADE | {"blast": 4}])
    table.guard("orc", (7, 0), name="Orc", max_health=100)
    table.guard("spy", (8, 0), name="Spy", hidden=True)
    for index in range(rats):
        table.add(f"rat{index}", (6 + index // 3, 1 + index % 3), name="Rat", max_health=1)
    banner = projector().window.view.banner
    table.do("attack", id="ann", at=(7, 1), weapon="grenade", rolls={"attack": 6})
    lines = banner.accessibleName().splitlines()
    (orc,) = (line for line in lines if "Orc" in line)
    assert orc.startswith(f"Orc: hit, {100 - table['orc'].health} damage") and "down" not in orc
    assert sum(line.count("Rat") for line in lines if "down" in line) == rats
    assert "Spy" not in banner.accessibleName() and not pixels(banner).isNull()
