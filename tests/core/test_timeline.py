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
            seen.append((timeline.moments[index].round, timeline.moments[index].turn))
        return seen

    assert walk("round") == [(1, "ann"), (2, "ann"), (3, "ann"), (3, "bob")]
    assert walk("turn") == [(round, id) for round in (1, 2, 3) for id in ("ann", "bob")]
    assert timeline.stride(timeline.stride(5, "action", True), "turn", False) == 5


def test_players_never_get_a_moment_of_preparation(table, game):
    table.add("ann", (0, 0), side="party")
    table.add("dragon", (9, 0))
    table.do("remove", id="dragon")
    game.screens.show(game.current)
    table.do("move", id="ann", to=(1, 0))
    game.screens.set(frozen=True)
    table.add("assassin", (3, 0))
    table.do("remove", id="assassin")
    game.screens.set(frozen=False)
    table.add("bob", (5, 0))
    timeline = timeline_of(game)
    assert seen_at_each_moment(timeline) == [["ann"]] * 7 + [["ann", "bob"]]


def test_a_moment_that_never_was_is_refused(game):
    for work in (game.go_to, lambda step: timeline_of(game, step)):
        with pytest.raises(Refusal) as caught:
            work(7)
        assert caught.value.reason == "unknown"


def test_players_hear_only_of_what_was_played_before_them(table, game):
    table.do("roll", dice=1)
    game.screens.show(game.current)
    table.do("roll", dice=2)
    game.screens.set(blank=True)
    table.do("roll", dice=3)
    timeline = timeline_of(game)
    assert [event.roll.dice for index in range(4) for event in timeline.events("players", index)] == [2]


@pytest.mark.parametrize("go_back", [lambda game: (game.undo(), game.undo()), lambda game: game.go_to(2)])
def test_any_way_into_preparation_freezes_the_table_and_replay_keeps_to_the_freeze(table, game, go_back):
    table.add("ann", (0, 0), side="party")
    table.add("lurker", (3, 0))
    table.do("set_hidden", id="lurker", hidden=True)
    game.screens.show(game.current)
    table.do("move", id="ann", to=(1, 0))
    go_back(game)
    assert (table["lurker"].hidden, list(Seat(game, "players").knowledge.figures)) == (False, ["ann"])
    assert all("lurker" not in seen for seen in seen_at_each_moment(timeline_of(game)))


def test_undoing_what_the_table_watched_or_what_reveals_nothing_does_not_freeze_it(table, game):
    table.add("ann", (0, 0), side="party")
    table.add("bob", (3, 0))
    game.screens.show(game.current)
    table.do("set_hidden", id="bob", hidden=True)
    game.undo(), game.undo()
    assert game.screens.state.frozen is None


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


@pytest.mark.parametrize(("first", "fields"), [("end_turn", {}), ("move", {"id": "ann", "to": (0, 1)})])
def test_a_history_that_begins_in_a_fight_starts_at_that_turn(table, game, tmp_path, first, fields):
    table.add("ann", (0, 0))
    table.add("bob", (5, 0))
    table.fight("ann", "bob")
    game.file.write_clean_copy(path := tmp_path / "clean.battlemat")
    game.open(CampaignFile(path))
    table.do(first, **fields)
    table.do("end_turn")
    start = timeline_of(game).moments[0]
    assert (start.is_start, start.step, start.round, start.turn) == (True, 0, 1, "ann")
