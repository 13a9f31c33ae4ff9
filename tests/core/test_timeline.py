from random import Random

import pytest

from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat
from battlemat_core.storage.file import CampaignFile
from battlemat_core.timeline import Timeline


def timeline_of(game, through=None):
    return Timeline(game, game.current, through)


def seen_at_each_moment(timeline, viewer="players"):
    return [sorted(timeline.knowledge(viewer, index).figures) for index in range(len(timeline.moments))]


@pytest.mark.parametrize("seed", range(4))
def test_every_state_there_ever_was_can_be_looked_at_and_gone_to(table, game, seed):
    random, states = Random(seed), {0: game.campaign}
    for index in range(60):
        if random.random() < 0.25:
            game.go_to(random.choice(list(states)))
        elif ids := [id for id in table.known.figures if random.random() < 0.3]:
            table.do(*random.choice([("remove",), ("lift",)]), id=ids[0])
        elif random.random() < 0.15:
            table.do(random.choice(["add_battle", "delete_battle"]))
        else:
            table.add(f"c{index}", (2 * index, 0))
        assert states.setdefault(game.file.head, game.campaign) == game.campaign
    game.close()
    game.open(CampaignFile(game.file.path))
    timeline, before = timeline_of(game), game.file.path.read_bytes()
    for step in random.sample(list(states), len(states)):
        assert timeline.campaign_at(step) == states[step]
    assert game.file.path.read_bytes() == before


def test_an_abandoned_line_is_kept_and_redo_follows_the_one_last_played(table, game):
    for id in ("ann", "bob", "cid"):
        table.add(id)
    game.undo(), game.undo()
    table.add("dan")
    (line,) = timeline_of(game).lines_set_aside()
    old = timeline_of(game, line.first.id)
    assert (line.length, old.present) == (2, None)
    assert seen_at_each_moment(old, "gm")[-1] == ["ann", "bob", "cid"]
    game.go_to(old.moments[-1].step)
    game.undo(), game.undo(), game.redo()
    assert sorted(table.known.figures) == ["ann", "bob"]
    assert [line.first.events[0].who.id for line in timeline_of(game).lines_set_aside()] == ["dan"]


def test_strides_land_on_the_start_of_a_turn_or_a_round(table, game):
    table.add("ann", (0, 0))
    table.add("bob", (5, 0))
    table.fight("ann", "bob")
    for turn in range(5):
        table.do("move", id=table.known.turn, to=(5 * (turn % 2), turn + 1))
        table.do("end_turn")
    timeline = timeline_of(game)

    def walk(by):
        index, seen = 0, []
        while index != (index := timeline.stride(index, by, True)):
            seen.append(timeline.moments[index][1:3])
        return seen

    assert walk("round") == [(1, "ann"), (2, "ann"), (3, "ann"), (3, "bob")]
    assert walk("turn") == [(round, id) for round in (1, 2, 3) for id in ("ann", "bob")]
    assert timeline.stride(timeline.stride(5, "action", True), "turn", False) == 5


def test_players_never_get_a_moment_of_preparation(table, game):
    table.add("ann", (0, 0), side="party")
    table.add("dragon", (9, 0))
    table.do("remove", id="dragon")
    game.show(game.current)
    table.do("move", id="ann", to=(1, 0))
    game.set_table(frozen=True)
    table.add("assassin", (3, 0))
    table.do("remove", id="assassin")
    game.set_table(frozen=False)
    table.add("bob", (5, 0))
    timeline = timeline_of(game)
    assert seen_at_each_moment(timeline) == [["ann"]] * 7 + [["ann", "bob"]]


def test_off_the_screens_one_who_was_hidden_too_late_stays_secret(table, game):
    table.add("ann", (0, 0), side="party")
    table.fight("ann")
    table.add("lurker", (3, 0))
    table.do("set_hidden", id="lurker", hidden=True)
    timeline = timeline_of(game)
    assert seen_at_each_moment(timeline) == [["ann"]] * 5
    assert timeline.events("players", 3) == ()
    table.do("remove", id="lurker")
    assert seen_at_each_moment(timeline_of(game)) == [["ann"]] * 6


def test_fog_and_secrets_laid_after_the_fight_began_cover_its_start_too(table, game):
    ink = {"shape": "text", "text": "trap", "points": [(1, 1)], "colour": "#ff0000", "weight": 1}
    table.add("ann", (0, 0), side="party")
    table.fight("ann")
    table.do("set_fog", fog="hand")
    drawing = table.do("draw", ink=ink)["id"]
    table.do("add_wall", id="door", points=[(3, 0), (3, 1)], kind="door")
    table.do("draw", ink=ink | {"secret": True}, replaces=drawing)
    table.do("edit_wall", id="door", kind="secret")
    timeline = timeline_of(game)
    for index in range(len(timeline.moments)):
        known = timeline.knowledge("players", index)
        assert known.fog and not known.drawings and not any(wall.is_door for wall in known.walls.values())


def test_a_blow_behind_a_blank_screen_does_not_name_a_stranger(table, game):
    table.guard("ann", (0, 0), side="party")
    game.show(game.current)
    game.set_table(blank=True)
    table.guard("spy", (1, 0))
    table.do("attack", id="spy", target="ann", weapon="sword")
    assert timeline_of(game).events("players", 3) != ()
    table.do("remove", id="spy")
    assert timeline_of(game).events("players", 3) == ()


def test_a_moment_that_never_was_is_refused(game):
    for work in (game.go_to, lambda step: timeline_of(game, step)):
        with pytest.raises(Refusal) as caught:
            work(7)
        assert caught.value.reason == "unknown"


def test_players_hear_only_of_what_was_played_before_them(table, game):
    table.do("roll", dice=1)
    game.show(game.current)
    table.do("roll", dice=2)
    game.set_table(blank=True)
    table.do("roll", dice=3)
    timeline = timeline_of(game)
    assert [event.roll.dice for index in range(4) for event in timeline.events("players", index)] == [2]


@pytest.mark.parametrize("go_back", [lambda game: (game.undo(), game.undo()), lambda game: game.go_to(2)])
def test_any_way_into_preparation_freezes_the_table_and_replay_keeps_to_the_freeze(table, game, go_back):
    table.add("ann", (0, 0), side="party")
    table.add("lurker", (3, 0))
    table.do("set_hidden", id="lurker", hidden=True)
    game.show(game.current)
    table.do("move", id="ann", to=(1, 0))
    go_back(game)
    assert (table["lurker"].hidden, list(Seat(game, "players").knowledge.figures)) == (False, ["ann"])
    assert all("lurker" not in seen for seen in seen_at_each_moment(timeline_of(game)))


def test_undoing_what_the_table_watched_or_what_reveals_nothing_does_not_freeze_it(table, game):
    table.add("ann", (0, 0), side="party")
    table.add("bob", (3, 0))
    game.show(game.current)
    table.do("set_hidden", id="bob", hidden=True)
    game.undo(), game.undo()
    assert game.table.frozen is None


def test_players_get_the_past_under_todays_names(table, game):
    table.do("rename_battle", name="The mayor is the vampire")
    table.guard("ann", (0, 0), side="party")
    table.guard("host", (1, 0), name="Doppelganger")
    table.fight("ann", "host")
    table.do("attack", id="ann", target="host", weapon="sword", rolls={"attack": 0})
    table.do("edit", id="host", name="Innkeeper")
    table.do("rename_battle", name="At the inn")
    timeline = timeline_of(game)
    known, (event,) = timeline.knowledge("players", 5), timeline.events("players", 5)
    assert (known.name, known.figures["host"].name, event.whom.name) == (
        "At the inn",
        "Innkeeper",
        "Innkeeper",
    )


def test_covering_ground_by_hand_covers_it_in_the_past_and_withholds_no_round(table, game):
    table.add("ann", (1, 1), side="party")
    table.do("set_fog", fog="hand")
    table.do("reveal", region={"points": [(0, 0), (9, 0), (9, 4), (0, 4)]})
    table.fight("ann")
    table.do("end_turn")
    table.do("reveal", region={"points": [(7, 2)], "radius": 1}, cover=True)
    known = timeline_of(game).knowledge("players", 4)
    assert (known.fight.round, known.fog.knows((3, 2)), known.fog.knows((7, 2))) == (1, True, False)


def test_a_battle_that_was_deleted_without_ever_being_played_is_found_again(table, game):
    first = game.current
    table.do("delete_battle")
    ((battle, step),) = timeline_of(game).lost_battles()
    game.go_to(step, battle.id)
    assert game.current == first


def test_going_to_a_deleted_battle_keeps_what_was_done_elsewhere_before_it_went(table, game):
    first = game.current
    table.add("ann", (0, 0))
    table.do("add_battle")
    table.add("orc", (0, 0))
    game.switch_to(first)
    table.do("delete_battle")
    ((battle, step),) = timeline_of(game).lost_battles()
    game.go_to(step, battle.id)
    assert game.campaign.creatures.keys() == {"ann", "orc"}
