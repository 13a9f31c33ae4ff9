"""Single turns, played through the game as the window and scripts play them."""

import json

import pytest
from msgspec.structs import replace

from battlemat.script.protocol import reply_to
from battlemat.wording import Wording
from battlemat_core.model.aim import Aim
from battlemat_core.model.events.attacks import Attacked
from battlemat_core.played_turn import PlayedTurn
from battlemat_core.rules.attack import assess

MEASURED = ["square", "hex", "scale"]


@pytest.fixture
def table(table):
    def put(id, species, side, at, **changes):
        sheet = replace(table.game.campaign.bestiary[species].sheet, **changes)
        table.do("create", id=id, name=id, side=side, sheet=sheet, at=at)

    def start(*order):
        table.do("start_fight", initiatives={id: 100 - index for index, id in enumerate(order)})

    def play():
        """The whole turn, with the usual answers. Returns its plan."""
        turn = PlayedTurn(table.game)
        plans = turn.plans()
        while not turn.play():
            table.do("answer", id=table.known.question.id)
        return [part for plan in plans for part in plan.parts]

    table.put, table.start, table.play = put, start, play
    table.board("square")
    return table


def attacks(table):
    steps = table.game.file.journal.log(table.game.current, 100)
    return [event for step in reversed(steps) for event in step.events if isinstance(event, Attacked)]


def hut(table, **door):
    table.do("add_wall", points=[(0, 2), (0, -3), (6, -3), (6, 6), (0, 6), (0, 3)])
    table.do("add_wall", id="door", points=[(0, 2), (0, 3)], kind="door", **door)


@pytest.mark.parametrize("board", [*MEASURED, "sketch"])
def test_it_walks_up_to_the_hurt_hero_and_not_the_nearer(table, board):
    table.board(board)
    table.put("thug", "bandit", "foe", (0.5, 0.5))
    table.put("near", "guard", "party", (2.5, 0.5))
    table.put("hurt", "guard", "party", (0.5, 4.5))
    table.do("set_health", id="hurt", health=2)
    table.start("thug", "near", "hurt")
    table.play()
    assert attacks(table)[0].whom.id == "hurt" and table.known.turn == "near"


@pytest.mark.parametrize(("enemy", "hastens"), [("villager", True), ("ogre", False)])
def test_haste_is_weighed_against_the_blows_to_come(table, enemy, hastens):
    table.put("duellist", "hero", "foe", (0.5, 0.5), defence_dice=14)
    table.put("enemy", enemy, "party", (1.5, 0.5), size=5, max_health=200, speed=6)
    table.start("duellist", "enemy")
    assert bool(table.play()[0].hastes) == hastens


@pytest.mark.parametrize("board", MEASURED)
def test_an_archer_shoots_and_backs_away(table, board):
    table.board(board)
    table.put("archer", "archer", "foe", (0.5, 0.5))
    table.put("ann", "hero", "party", (2.5, 0.5), max_health=100)
    table.start("archer", "ann")
    table.play()
    assert attacks(table)[0].exchange.weapon == "bow" and table.field.distance("archer", "ann") > 5


def test_an_archer_takes_cover_from_another(table):
    table.do("add_wall", points=[(2, 2), (2, 4)], kind="low")
    table.put("archer", "archer", "foe", (0.5, 0.5))
    table.put("ann", "ranger", "party", (12.5, 0.5), max_health=100)
    table.start("archer", "ann")
    table.play()
    assert assess(table.field, Aim(id="ann", target="archer", weapon="bow")).cover.kind == "low"


def test_a_healer_goes_to_a_fallen_friend(table):
    table.put("priest", "healer", "foe", (0.5, 0.5))
    table.put("thug", "ogre", "foe", (5, 1))
    table.put("ann", "hero", "party", (0.5, 18.5))
    table.do("set_health", id="thug", health=0)
    table.start("priest", "ann", "thug")
    table.play()
    assert table["thug"].health > 0


@pytest.mark.parametrize("means", ["fireball", "grenade"])
def test_an_area_catches_the_heroes_and_spares_the_friend_among_them(table, means):
    rules = table.game.campaign.ruleset
    arms = (
        {"actions": (), "weapons": (rules.weapons[means].as_weapon(means),)} if means in rules.weapons else {}
    )
    table.put("mage", "mage", "foe", (-4.5, 0.5), **arms)
    table.put("thug", "bandit", "foe", (4.5, 0.5))
    for id, at in (("ann", (5.5, 0.5)), ("bob", (6.5, 1.5)), ("cat", (6.5, -0.5))):
        table.put(id, "guard", "party", at)
    table.start("mage", "ann")
    health = table["thug"].health
    caught = {id for part in table.play() for id in part.caught}
    assert len(caught) >= 2 and "thug" not in caught and table["thug"].health == health


@pytest.mark.parametrize("board", MEASURED)
@pytest.mark.parametrize("locked", [False, True])
def test_it_opens_a_door_to_one_whom_a_friend_sees(table, board, locked):
    table.board(board)
    hut(table)
    table.do("edit_wall", id="door", locked=locked)
    table.put("thug", "bandit", "foe", (-2.5, 2.5))
    table.put("spy", "rat", "foe", (5.5, 5.5))
    table.put("ann", "guard", "party", (1.5, 2.5))
    table.start("thug", "ann", "spy")
    why = table.play()[0].intent.why
    assert (table.known.walls["door"].open, bool(attacks(table))) == (not locked, not locked)
    assert why == ("closes_in" if locked else "opens_door")


@pytest.mark.parametrize("board", MEASURED)
def test_it_takes_the_stairs(table, board):
    table.board(board)
    table.put("thug", "bandit", "foe", (0.5, 0.5))
    table.do("add_level", id="loft")
    table.do("add_stairs", at=(2.5, 0.5), level="ground")
    table.put("ann", "guard", "party", (4.5, 0.5))
    table.start("thug", "ann")
    table.play()
    assert table["thug"].level == "loft" and attacks(table)


def test_a_flyer_rises_to_a_roof(table):
    table.do("raise_ground", regions=[{"points": [(4, -2), (9, -2), (9, 3), (4, 3)]}], height=3)
    table.put("bat", "wolf", "foe", (0.5, 0.5), flies=True)
    table.put("ann", "guard", "party", (4.5, 0.5))
    table.start("bat", "ann")
    table.play()
    assert table["bat"].height >= 2 and attacks(table)


def test_it_keeps_out_of_a_poison_cloud(table):
    table.put("mage", "mage", "party", (6.5, 0.5), max_health=100)
    table.put("wolf", "wolf", "foe", (-0.5, 0.5))
    table.start("mage", "wolf")
    table.do("use", id="mage", action="cloud", at=(3, 0.5))
    table.do("end_turn")
    table.play()
    assert attacks(table) and not any(area.touched for area in table.field.battle.areas.values())


@pytest.mark.parametrize("secret", ["wall", "dark", "hidden", "invisible"])
def test_its_plan_is_the_same_wherever_an_unseen_hero_is(table, secret):
    hut(table) if secret == "wall" else None
    table.do("set_light", light="dark" if secret == "dark" else "bright")
    table.put("thug", "bandit", "foe", (-20.5, 0.5))
    table.put("ann", "guard", "party", (1.5, 0.5))
    table.start("thug", "ann")
    table.do("set_hidden", id="ann", hidden=secret == "hidden")
    table.do("set_condition", id="ann", condition="invisible", on=secret == "invisible")
    plans = PlayedTurn(table.game).plans()
    table.do("place", id="ann", to=(4.5, 5.5))
    assert PlayedTurn(table.game).plans() == plans
    assert plans[0].parts[0].intent.why == ("searches" if secret in ("wall", "dark") else "sees_nobody")


def test_it_follows_to_where_a_hero_went_out_of_sight(table):
    table.do("add_wall", points=[(10, 2), (10, 30)])
    table.put("ann", "guard", "party", (9.5, 0.5))
    table.put("thug", "bandit", "foe", (-8.5, 0.5), temper="cautious")
    table.start("ann", "thug")
    table.do("move", id="ann", to=(10.5, 6.5))
    table.do("end_turn")
    assert table.play()[0].intent.why == "follows" and table["thug"].at[0] > -4


def test_one_who_flees_runs_when_hurt_and_gets_away(table):
    table.put("goblin", "goblin", "foe", (0.5, 0.5), temper="flees")
    table.put("ann", "guard", "party", (1.5, 0.5))
    table.do("set_health", id="goblin", health=2)
    table.start("goblin", "ann")
    table.play()
    assert table.field.distance("goblin", "ann") >= 12 and not attacks(table)
    table.do("end_turn")
    table.play()
    assert "has_fled" in table["goblin"].conditions


def test_where_turns_are_not_counted_it_takes_one_all_the_same(table):
    table.put("thug", "bandit", "foe", (0.5, 0.5))
    table.put("ann", "villager", "party", (2.5, 0.5), max_health=100)
    table.start("thug", "ann")
    table.do("set_rationing", on=False)
    while not PlayedTurn(table.game).play():
        table.do("answer", id="ann")
    assert len(attacks(table)) == 1


def ask(game, **request):
    return reply_to(game, Wording(), json.dumps(request).encode())


def test_a_script_stops_at_each_question_and_one_undo_takes_a_groups_turn_back(table, game):
    table.put("ann", "hero", "party", (0.5, 0.5), max_health=100)
    table.do("summon", species="bandit", name="Bandit", count=3, at=(4.5, 0.5))
    assert ask(game, do="play_turn")["reason"] == "not_now"
    table.start(*(id for id in table.field.tokens if id != "ann"), "ann")
    table.do("set_own_dice", sides=["party"])
    before, asked = game.campaign, 0
    while not (reply := ask(game, do="play_turn"))["ended"]:
        assert ask(game, do="play_turn") == reply and (reply["question"].id, reply["question"].real) == (
            "ann",
            True,
        )
        table.do("answer", id="ann")
        asked += 1
    after = game.campaign
    assert asked and len({each.who.id for each in attacks(table)}) == 3 and table.known.turn == "ann"
    assert not any(
        "Played" in type(event).__name__ for step in table.players.log(100) for event in step.events
    )
    game.undo()
    assert game.campaign == before
    game.redo()
    assert game.campaign == after


def test_a_script_rehearses_without_touching_the_campaign_or_its_dice(table, game):
    table.put("ann", "hero", "party", (0.5, 0.5))
    table.put("ogre", "ogre", "foe", (9, 1))
    table.do("set_hidden", id="ogre", hidden=True)
    before, head, seed = game.campaign, game.file.head, game.spare_seed()
    reply = ask(game, ask="rehearse", fights=20)
    assert reply == ask(game, ask="rehearse", fights=20)
    assert (
        reply["down"] == {"ann": pytest.approx(1 - reply["wins"])}
        and 0 < reply["wins"] < 1
        and reply["rounds"] >= 1
    )
    assert game.campaign is before and (game.file.head, game.spare_seed()) == (head, seed)
    assert ask(game, ask="rehearse", fights=0)["reason"] == "bad_request"


def test_a_prone_foe_gets_up_and_strikes(table):
    table.put("thug", "bandit", "foe", (0.5, 0.5))
    table.put("ann", "guard", "party", (1.5, 0.5))
    table.do("set_condition", id="thug", condition="prone")
    table.start("thug", "ann")
    table.play()
    assert not table["thug"].conditions and attacks(table)


def test_an_ogre_opens_a_door_that_is_too_narrow_for_it(table):
    hut(table)
    table.put("ogre", "ogre", "foe", (-4, 2))
    table.put("ann", "guard", "party", (4.5, 2.5))
    table.start("ogre", "ann")
    for _ in range(2):
        table.do("give_turn", id="ogre") if table.known.turn != "ogre" else None
        table.play()
    assert table.known.walls["door"].open and table["ogre"].at[0] == -1


def test_one_who_fells_the_last_foe_in_sight_does_not_go_searching_in_that_turn(table):
    hut(table)
    table.put("ann", "guard", "party", (-2.5, 2.5))
    table.put("rat", "rat", "foe", (-3.5, 2.5))
    table.put("spy", "rat", "foe", (4.5, 2.5))
    table.start("ann", "rat", "spy")
    table.do("set_health", id="rat", health=1)
    while not table["rat"].down:
        table.do("give_turn", id="ann") if table.known.turn != "ann" else None
        PlayedTurn(table.game).play()
    assert table["ann"].at == (-2.5, 2.5) and not table.known.walls["door"].open


def test_one_in_the_dark_gropes_about_until_it_finds_a_hero(table):
    table.do("add_wall", points=[(-3, -3), (6, -3), (6, 4), (-3, 4), (-3, -3)])
    table.do("set_light", light="dark")
    table.put("thug", "bandit", "foe", (0.5, 0.5))
    table.put("ann", "guard", "party", (4.5, 2.5))
    table.start("thug", "ann")
    while not attacks(table):
        assert table.known.fight.round < 8
        table.play()
        table.do("end_turn")
