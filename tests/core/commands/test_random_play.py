"""Random commands on every board, with the invariants checked after each."""

import os
import tempfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from battlemat.wording import Wording
from battlemat_core.commands.attack import Amendment
from battlemat_core.game import Game
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.refusal import Refusal
from battlemat_core.storage.file import CampaignFile
from support.occupancy import crowded
from support.table import BOARDS, GUARD, Table

CAST = {"ann": 5, "bob": 5, "imp": 4, "gob": 4, "cat": 2, "horse": 7, "ogre": 10, "dragon": 16}
ids = st.sampled_from(list(CAST))
points = st.tuples(*[st.integers(-30, 30).map(lambda tenths: tenths / 10)] * 2)
flags = st.booleans()
levels = st.sampled_from(["ground", "loft"])
things = st.sampled_from(["cart", "cart", "boat", "table", "pillar", "bush"])
WORDING = Wording()
ACTIONS = [
    {"name": "gust", "target": "cone", "size": 3, "against": "strength", "push": 3, "damage": "d4"},
    {"name": "cloud", "target": "circle", "range": 9, "size": 2, "against": "wits", "damage": 4, "lasts": 2},
    {"name": "balm", "target": "square", "size": 5, "heal": "d6", "temporary": 2, "inflicts": "bleeds"},
]
ABLE = GUARD | {"actions": ACTIONS}


class Play(RuleBasedStateMachine):
    first_board = "sketch"

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "play.battlemat"
        self.game = Game(CampaignFile.create(self.path, new_campaign()), Random(1))
        self.table = Table(self.game)

    def teardown(self):
        self.game.close()
        self.folder.cleanup()

    def play(self, do, actor="gm", **fields):
        game = self.game
        before, head = game.campaign, game.file.head
        try:
            self.table.do(do, actor, **fields)
        except Refusal as refusal:
            assert (game.campaign, game.file.head) == (before, head)
            assert WORDING.refusals.message(refusal)
            return
        after = game.campaign
        assert after == before or game.file.head != head
        if game.file.head != head:
            step = game.undo()
            assert game.campaign == before or step.is_answer
            game.redo()
            assert game.campaign == after
            assert step.events and all(WORDING.log.line(after.ruleset, event) for event in step.events)

    @initialize(places=st.lists(points, min_size=len(CAST), max_size=len(CAST)), fight=flags)
    def set_up(self, places, fight):
        self.table.board(self.first_board)
        for (id, size), at in zip(CAST.items(), places, strict=True):
            self.table.add(id, size=size, side="party" if id in ("ann", "imp") else "neutral", **ABLE)
            self.table.do("place", id=id, to=at, nearest=True)
        self.table.do("add_level", id="loft")
        self.table.do("add_stairs", at=(2, 2), level="ground")
        self.game.switch_level("ground")
        self.table.do("mount", id="ann", on="horse", overrule=True)
        if fight:
            self.table.do("start_fight")

    @rule(board=st.sampled_from(BOARDS))
    def set_board(self, board):
        self.play("set_board", board=board)

    @rule(id=ids, at=st.none() | points, hidden=flags)
    def add(self, id, at, hidden):
        self.play("add", id=id, at=at, size=CAST[id], hidden=hidden, side="neutral", **ABLE)

    @rule(id=ids, to=points, via=st.lists(points, max_size=1), haste=flags, overrule=flags)
    def move(self, **fields):
        self.play("move", **fields)

    @rule(id=st.sampled_from(["ann", "imp"]), to=points, haste=flags)
    def player_moves(self, **fields):
        self.play("move", "players", **fields)

    @rule(id=ids, to=points, nearest=flags)
    def place(self, **fields):
        self.play("place", **fields)

    @rule(id=ids, on=ids, approach=flags, overrule=flags)
    def mount(self, **fields):
        self.play("mount", **fields)

    @rule(do=st.sampled_from(["dismount", "release", "remove"]), id=ids)
    def on_one(self, do, id):
        self.play(do, id=id)

    @rule(id=ids, health=st.sampled_from([0, 0, 1, 5]))
    def set_health(self, **fields):
        self.play("set_health", **fields)

    @rule(id=ids, hidden=flags)
    def set_hidden(self, **fields):
        self.play("set_hidden", **fields)

    @rule(id=ids, whom=ids, weapon=st.sampled_from(["sword", "bow", "wrestle"]), haste=flags, overrule=flags)
    def attack(self, whom, **fields):
        self.play("attack", target=whom, **fields)

    @rule(do=st.sampled_from(["start_fight", "end_turn", "end_turn", "end_turn", "end_fight"]))
    def turns(self, do):
        self.play(do)

    @rule(do=st.sampled_from(["group", "ungroup", "ambush"]), who=st.lists(ids, min_size=1, max_size=3))
    def on_several(self, do, who):
        self.play(do, ids=who)

    @rule(who=st.lists(ids, min_size=1, max_size=3), by=points, overrule=flags)
    def march(self, who, **fields):
        self.play("march", ids=who, **fields)

    @rule(id=ids, other=ids, bystander=flags, do=st.integers(0, 4))
    def rearrange(self, id, other, bystander, do):
        [
            lambda: self.play("reorder", id=id, after=other),
            lambda: self.play("set_bystander", id=id, bystander=bystander),
            lambda: self.play("set_initiative", id=id),
            lambda: self.play("delay"),
            lambda: self.play("lift", id=id),
        ][do]()

    @rule(id=ids, size=st.sampled_from([1, 4, 5, 7, 12]))
    def resize(self, id, size):
        self.play("edit", id=id, sheet={"size": size, "weapons": GUARD["weapons"]})

    @rule(id=ids, whom=ids, own=flags)
    def declare(self, id, whom, own):
        self.play("set_own_dice", sides=["party"] * own)
        self.play("declare", aims=[{"id": id, "target": whom, "weapon": "bow"}] * 2, overrule=True)

    @rule(
        id=ids,
        whom=ids,
        at=points,
        action=st.sampled_from(["gust", "cloud", "balm", "shove", "first_aid"]),
        wait=flags,
    )
    def use(self, whom, at, **fields):
        aimed = {"at": at} if fields["action"] in ("gust", "cloud") else {"target": whom}
        self.play("use", **aimed, **fields, overrule=True)

    @rule(id=ids, condition=st.sampled_from(["bleeds", "has_fled", "invisible"]), on=flags)
    def set_condition(self, **fields):
        self.play("set_condition", **fields)

    @rule(attack=st.integers(0, 2))
    def amend(self, attack):
        before = self.game.campaign
        try:
            self.game.amend(Amendment(attack))
        except Refusal as refusal:
            assert self.game.campaign == before and WORDING.refusals.message(refusal)

    @rule(successes=st.sampled_from([None, 0, 3]))
    def answer(self, successes):
        if question := self.table.known.question:
            self.play("answer", id=question.id, successes=successes)

    @rule(a=points, b=points, kind=st.sampled_from(["wall", "door", "window"]), inset=flags)
    def build(self, a, b, **fields):
        self.play("add_wall", points=[a, b], **fields)

    @rule(fog=st.sampled_from(["none", "hand", "sight"]), at=points)
    def set_fog(self, fog, at):
        self.play("set_fog", fog=fog, range=9)
        self.play("reveal", region={"points": [at], "radius": 2})

    @rule(kind=st.sampled_from(["difficult", "impassable", "clear"]), at=points)
    def paint(self, kind, at):
        self.play("paint_ground", kind=kind, regions=[{"points": [at], "radius": 1}])

    @rule(surface=st.sampled_from(["deep", "shallows", "planks", "clear"]), a=points, b=points, c=points)
    def paint_or_build(self, surface, a, b, c):
        if surface == "planks":
            self.play("add_room", points=[a, b, c], surface=surface)
            self.play("add_opening", at=a)
        else:
            self.play("paint_surface", surface=surface, regions=[{"points": [a, b], "radius": 0.6}])

    @rule(prop=things, at=points, turn=st.sampled_from([0, 30]), hidden=flags)
    def put_down(self, prop, at, **fields):
        self.play("add_prop", id=prop, prop=prop, at=at, health=3, **fields)
        self.play("move_object", id=prop, to=at)

    @rule(thing=things, id=ids, at=points, do=st.integers(0, 3))
    def use_things(self, thing, id, at, do):
        [
            lambda: self.play("hitch", id=thing, to=id),
            lambda: self.play("strike_object", id=id, object=thing, weapon="bow", overrule=True),
            lambda: self.play("add_trap", region={"points": [at], "radius": 1}),
            lambda: self.play("arrange", ids=[thing], about=at, turn=90),
        ][do]()

    @rule(id=ids, height=st.sampled_from([0, 0, 1.5, 3, 4.5]), actor=st.sampled_from(["gm", "gm", "players"]))
    def fly(self, actor, **fields):
        self.play("set_height", actor, **fields)

    @rule(at=points, height=st.sampled_from([0, 1, 3]))
    def raise_ground(self, at, height):
        self.play("raise_ground", regions=[{"points": [at], "radius": 1.6}], height=height)

    @rule(level=levels, at=points, to=points, do=st.integers(0, 5))
    def change_levels(self, level, at, to, do):
        if level in self.table.known.levels and do < 3:
            self.game.switch_level(level)
        self.play("remove_level") if do == 5 else self.play("add_level", id=level)
        self.play("add_stairs", at=at, level="ground", to=to)

    @rule(id=ids, to=points, level=levels, do=st.sampled_from(["move", "place"]))
    def go_to_a_level(self, do, **fields):
        self.play(do, **fields)

    @rule(id=ids, at=points, light=st.sampled_from(["dim", "dark"]), on=flags)
    def light_up(self, id, at, light, on):
        self.play("set_light", light=light)
        self.play("add_light", at=at, bright=1, dim=2) if on else self.play("carry_light", id=id)

    @rule(back=flags)
    def travel(self, back):
        if self.game.file.last_step() if back else self.game.file.next_step():
            self.game.undo() if back else self.game.redo()

    @invariant()
    def every_creature_has_room(self):
        assert crowded(self.table.known) == []

    @invariant()
    def nobody_is_under_the_ground_or_floats_unless_aloft(self):
        field = self.table.field
        for id, token in field.tokens.items():
            ground = field.around(id).ground_height(token.at) if token.at else token.height
            assert token.height >= ground if token.aloft else token.height == ground

    @invariant()
    def riders_and_holds_are_whole(self):
        figures = self.table.known.figures
        mounts = [each.rides for each in figures.values() if each.rides]
        assert len(mounts) == len(set(mounts))
        for each in figures.values():
            if mount := figures.get(each.rides):
                assert (each.place, each.height, each.down, mount.down, mount.rides) == (
                    mount.place,
                    mount.height,
                    False,
                    False,
                    None,
                )
            assert all(not figures[held].down and not each.down for held in each.holds)
            assert self.table.field.tokens[each.id].rides == each.rides

    @invariant()
    def someone_has_the_turn_if_anyone_can_act(self):
        known = self.table.known
        if known.fight:
            assert len(set(known.fight.order)) == len(known.fight.order)
            assert set(self.table.field.battle.fight.order) <= known.figures.keys()
            groups = [row[0].group for row in known.lineup() if row[0].group]
            assert len(groups) == len(set(groups))
            assert {id for id, each in known.figures.items() if each.initiative is not None} == set(
                known.fight.order
            )
            assert (
                known.fight.pending
                or known.turn in known.fight.order
                or all(
                    each.down or self.table.field.is_out(each.id) for row in known.lineup() for each in row
                )
            )

    @invariant()
    def the_file_holds_what_memory_does(self):
        reopened = CampaignFile(self.path, read_only=True)
        reopened.close()
        assert reopened.campaign == self.game.campaign


@pytest.mark.parametrize("board", BOARDS)
def test_random_play(board):
    machine = type(f"Play on {board}", (Play,), {"first_board": board})
    run_state_machine_as_test(
        machine,
        settings=settings(max_examples=int(os.environ.get("PLAY_EXAMPLES", 12)), stateful_step_count=40),
    )
