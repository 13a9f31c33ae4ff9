from random import Random

import msgspec
import pytest

from battlemat_core.model.events.attacks import Hurt, Unharmed
from battlemat_core.model.events.creatures import Met
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat
from support.occupancy import crowded
from support.secret_things import keep_secret_things
from support.table import BOARDS, command


def told(table):
    return msgspec.json.encode(
        [table.players.knowledge, [step.events for step in table.players.log(100)]]
    ).decode()


@pytest.mark.parametrize("board", BOARDS)
def test_a_player_plans_as_if_the_hidden_were_not_there_and_stops_short_of_them(table, board):
    table.board(board)
    table.add("ann", (0.1, 0.1), side="party")
    table.fight("ann")
    to = table.known.board.snap((0.1, 5.1) if board == "hex-flat" else (5.1, 0.1), 1)
    before = table.players.walk("ann")
    plan, reach = before.plan(to), before.reach()
    in_the_way = {"scale": (3.1, 0.1), "sketch": to}.get(board) or plan.route.points[3]
    table.add("lurker", in_the_way, hidden=True)
    after = table.players.walk("ann")
    assert (after.plan(to), after.reach()) == (plan, reach)

    reply = table.do("move", "players", id="ann", to=to)
    assert table.field.distance("ann", "lurker") == pytest.approx(1)
    assert board == "sketch" or reply["distance"] == pytest.approx(2)
    assert crowded(table.known) == []
    assert [event.whom.id for event in table.game.file.last_step().events if isinstance(event, Met)] == [
        "lurker"
    ]
    assert "lurker" not in told(table)


def test_the_gm_is_told_even_when_the_first_step_is_blocked(table):
    table.board("square")
    table.add("ann", (0.5, 0.5), side="party")
    table.add("lurker", (1.5, 0.5), hidden=True)
    heard = []
    table.game.subscribe(lambda battle, events: heard.extend(map(type, events)))
    assert table.do("move", "players", id="ann", to=(1.5, 0.5))["distance"] == 0
    assert heard == [Met]


def test_players_get_rough_health_and_no_sheet_of_a_foe(table):
    table.guard("ann", side="party")
    table.guard("bob")
    for id in ("ann", "bob"):
        table.do("set_health", id=id, health=5)
    ann, bob = (table.players.knowledge.figures[id] for id in ("ann", "bob"))
    assert (ann.health, ann.sheet.armour) == (5, 1)
    assert (bob.health, bob.max_health, bob.sheet, bob.vigour) == (None, None, None, 0.75)
    table.do("attack", id="ann", target="bob", weapon="sword")
    exchange = table.players.log(1)[0].events[0].exchange
    assert (len(exchange.defence_roll.faces), exchange.defence_pool, exchange.damage_sum) == (5, None, ())


def test_of_a_hidden_attacker_players_learn_only_the_wound(table):
    table.guard("ann", side="party")
    table.guard("lurker", hidden=True)
    table.do("attack", id="lurker", target="ann", weapon="bow", defence="none", rolls={"attack": 2})
    assert [(type(event), event.damage) for event in table.players.log(9)[0].events] == [(Hurt, 3)]
    table.do("attack", id="lurker", target="ann", weapon="wrestle", defence="none", rolls={"attack": 2})
    assert "lurker" not in told(table)


def test_a_hidden_mount_is_not_named(table):
    table.add("ann", (0, 0), side="party")
    table.add("lurker", (2, 0), size=7, side="party", hidden=True)
    table.do("mount", id="ann", on="lurker")
    assert table.players.knowledge.figures["ann"].rides is None
    assert "lurker" not in told(table)


@pytest.mark.parametrize("fog", ["hand", "sight"])
def test_secret_props_pins_traps_health_and_handouts_change_nothing_that_players_know(table, fog):
    table.board("square")
    table.do("add_room", points=[(0, 0), (8, 0), (8, 8), (0, 8)])
    table.do("add_prop", id="barrel", prop="barrel", at=(1, 7))
    table.add("ann", (0.5, 0.5), side="party")
    table.do("set_fog", fog=fog)
    table.do("reveal", room=(3, 3))
    table.fight("ann")
    before, plan = told(table), table.players.walk("ann").plan((4.5, 4.5))
    keep_secret_things(table, Random(1), (3.5, 3.5), (20.5, 3.5), "barrel")
    assert len(table.known.objects) == 8
    assert (told(table), table.players.walk("ann").plan((4.5, 4.5))) == (before, plan)


def test_the_first_surface_is_not_known_until_its_ground_is(table):
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0)], "radius": 2})
    table.do("paint_surface", surface="road", regions=[{"points": [(4, 0)], "radius": 1}])
    assert not table.players.knowledge.is_painted
    table.do("reveal", region={"points": [(2, 0)], "radius": 1.5})
    assert table.players.knowledge.surfaces == table.known.surfaces


class TestNumbers:
    def summon(self, table, hidden=False):
        return table.do("summon", species="goblin", name="Goblin", hidden=hidden)["id"]

    def seen(self, table):
        return sorted(figure.name for figure in table.players.knowledge.figures.values())

    def test_a_hidden_goblin_leaves_no_gap(self, table):
        first, _, third = self.summon(table), self.summon(table, hidden=True), self.summon(table)
        assert self.seen(table) == ["Goblin 1", "Goblin 2"]
        table.do("set_hidden", id=first, hidden=True)
        assert (self.seen(table), table[third].name) == (["Goblin 1"], "Goblin 1")
        assert len({figure.name for figure in table.known.figures.values()}) == 3
        table.do("set_hidden", id=first, hidden=False)
        assert self.seen(table) == ["Goblin 1", "Goblin 2"]

    def test_a_goblin_that_players_have_watched_fight_keeps_its_number_and_place(self, table):
        first, second = self.summon(table), self.summon(table)
        table.fight(first, second)
        table.do("end_turn")
        table.do("set_hidden", id=first, hidden=True)
        assert self.seen(table) == ["Goblin 2"]
        assert table.known.fight.order == (first, second)


class TestPermissions:
    @pytest.fixture(autouse=True)
    def cast(self, table):
        table.add("ann", (0, 0), side="party")
        table.add("bob", (3, 0))
        table.add("lurker", (6, 0), hidden=True)

    @pytest.mark.parametrize(
        "asked",
        [
            {"do": "move", "id": "bob", "to": (9, 9)},
            {"do": "move", "id": "ann", "to": (9, 9), "overrule": True},
            {"do": "place", "id": "ann", "to": (9, 9)},
            {"do": "set_health", "id": "ann", "health": 1},
            {"do": "together", "commands": [{"do": "remove", "id": "bob"}]},
        ],
    )
    def test_players_may_not_do_the_gms_work(self, table, asked):
        assert table.reason(actor="players", **asked) == "not_allowed"

    def test_a_hidden_creature_answers_as_a_missing_one(self, table):
        refusals = [table.refusal("mount", "players", id="ann", on=id) for id in ("lurker", "nobody")]
        assert {(each.reason, each.case) for each in refusals} == {("unknown", "creature")}

    def test_players_end_only_their_own_turns(self, table):
        table.fight("ann", "bob")
        table.do("end_turn", "players")
        assert table.reason("end_turn", "players") == "not_allowed"


class TestOwnSeat:
    @pytest.fixture
    def seat(self, table, game):
        table.board("square")
        for index, id in enumerate(("ann", "mira", "bob")):
            table.guard(id, (index + 0.5, 0.5), side="foe" if id == "bob" else "party")
        table.fight("mira", "ann", "bob")
        game.screens.show(game.current)
        return Seat(game, "players", creature="mira")

    def reason(self, act, *arguments):
        with pytest.raises(Refusal) as caught:
            act(*arguments)
        return caught.value.reason, caught.value.case

    @pytest.mark.parametrize(
        "extra", [{"id": "ann"}, {"defence": "none"}, {"attack_modifier": 5}, {"overrule": True}, {"band": 0}]
    )
    def test_a_player_attacks_only_with_their_own_creature_and_sets_nothing_else(self, seat, extra):
        aim = {"id": "mira", "target": "bob", "weapon": "sword"}
        assert self.reason(seat.submit, command("declare", aims=[aim | extra]))[0] == "not_allowed"
        seat.submit(command("declare", aims=[aim]))

    def test_a_move_is_taken_back_unless_the_table_is_locked_or_something_has_happened(
        self, seat, table, game
    ):
        for spoil, case in (
            (lambda: game.screens.set(locked=True), "locked"),
            (lambda: table.add("x", hidden=True), "too_late"),
        ):
            seat.submit(command("move", id="mira", to=(1.5, 1.5 + (case == "too_late"))))
            spoil()
            assert seat.offers_take_back(seat.knowledge)
            assert self.reason(seat.take_back)[1] == case
            game.screens.set(locked=False)
        seat.submit(command("move", id="mira", to=(1.5, 4.5)))
        seat.take_back()
        assert table["mira"].at == (1.5, 2.5)

    def test_a_move_that_revealed_something_stands(self, seat, table):
        table.do("set_fog", fog="sight", range=2)
        seat.submit(command("move", id="mira", to=(1.5, 1.5)))
        assert not seat.offers_take_back(seat.knowledge)


def test_of_a_hidden_attackers_miss_players_learn_only_who_defended(table):
    table.guard("ann", side="party")
    table.guard("lurker", hidden=True)
    table.do("attack", id="lurker", target="ann", weapon="bow", defence="none", rolls={"attack": 0})
    assert table.players.log(9) == []
    table.do("attack", id="lurker", target="ann", weapon="bow", defence="dodge", rolls={"attack": 0})
    assert [(type(event), event.who.id) for event in table.players.log(9)[0].events] == [(Unharmed, "ann")]
    assert "lurker" not in told(table)
