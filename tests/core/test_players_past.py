"""Players get the present, what was shown and what was marked as play, as it was, and nothing else."""

import pytest

from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.journal import Mark
from battlemat_core.timeline import Timeline


def timeline_of(game):
    return Timeline(game, game.current)


def past(game):
    """Who is seen at each moment that players get."""
    timeline = timeline_of(game)
    moments = filter(timeline.is_public, range(len(timeline.moments)))
    return ["".join(sorted(timeline.knowledge("players", index).figures)) for index in moments]


def add(table, ids):
    for id in ids:
        table.guard(id)


def test_with_no_mark_and_no_screen_they_get_only_the_present(table, game):
    add(table, "ab")
    table.fight("a", "b")
    table.do("end_turn")
    assert past(game) == ["ab"]
    assert not any(timeline_of(game).events("players", index) for index in range(5))


def test_a_stretch_runs_from_its_mark_until_the_fight_ends(table, game):
    add(table, "ab")
    table.begin_play()
    add(table, "c")
    table.fight("a", "b", "c")
    table.do("end_fight")
    add(table, "de")
    assert past(game) == ["ab", "abc", "abc", "abc", "abcde"]


@pytest.mark.parametrize("played", ["", "b"])
def test_next_weeks_preparation_is_not_in_it(table, game, played):
    add(table, "a")
    table.begin_play()
    add(table, played)
    game.close()
    game.open(CampaignFile(game.file.path))
    add(table, "yz")
    assert past(game) == ["a", *["ab"] * bool(played), f"a{played}yz"]


def test_save_as_does_not_end_a_stretch(table, game, tmp_path):
    table.begin_play()
    game.save_as(tmp_path / "other.battlemat")
    add(table, "ab")
    assert past(game) == ["", "a", "ab"]


@pytest.mark.parametrize("hold", ["blank", "frozen"])
def test_what_was_done_behind_a_blank_or_frozen_table_is_not_in_it(table, game, hold):
    add(table, "a")
    game.screens.show(game.current)
    table.begin_play()
    game.screens.set(**{hold: True})
    add(table, "xb")
    table.do("remove", id="x")
    game.screens.set(**{hold: False})
    game.screens.show(None)
    add(table, "cd")
    assert past(game) == ["a", "ab", "abc", "abcd"]


def test_what_was_undone_is_not_in_it(table, game):
    add(table, "ax")
    game.undo()
    table.begin_play()
    assert past(game) == ["a"]


def test_a_mark_is_moved_and_each_fight_keeps_its_own(table, game):
    add(table, "ab")
    table.fight("a", "b")
    table.do("end_fight")
    add(table, "cd")
    for index in (0, 2, 5, 1):
        timeline_of(game).begin_play(index)
    assert past(game) == ["a", "ab", "ab", "ab", "abc", "abcd"]
    timeline_of(game).begin_play(3)
    assert past(game) == ["ab", "ab", "abc", "abcd"]


def test_a_moment_shown_by_mistake_is_struck_out(table, game):
    game.screens.show(game.current)
    add(table, "x")
    game.mark(game.current, [Mark("struck", game.file.head)])
    table.do("remove", id="x")
    assert past(game) == ["", ""]


def test_they_get_a_moment_as_it_was_when_they_were_shown_it(table, game):
    first = game.current
    table.add("a", name="Doppelganger")
    table.do("add_battle")
    table.do("bring", id="a")
    table.do("edit", id="a", name="Innkeeper")
    game.switch_to(first)
    game.screens.show(first)
    table.do("edit", id="a", name="Corpse")
    table.do("set_hidden", id="a", hidden=True)
    timeline = timeline_of(game)
    names = [
        [each.name for each in timeline.knowledge("players", index).figures.values()] for index in range(4)
    ]
    assert names == [["Innkeeper"], ["Innkeeper"], ["Corpse"], []]


def test_rounds_fought_off_the_screens_are_missed_until_play_is_marked(table, game):
    add(table, "ab")
    table.fight("a", "b")
    assert timeline_of(game).left_out() == ([], [])
    for index in range(5):
        table.do("end_turn")
        if index == 2:
            game.close()
            game.open(CampaignFile(game.file.path))
    rounds, marks = timeline_of(game).left_out()
    assert (rounds, [mark.step for mark in marks]) == ([1, 2, 3], [2, 6])
    game.mark(game.current, marks)
    assert timeline_of(game).left_out() == ([], [])


def test_a_blank_left_from_last_week_does_not_withhold_an_evening_off_the_screens(table, game):
    game.screens.set(blank=True)
    game.close()
    game.open(CampaignFile(game.file.path))
    table.begin_play()
    add(table, "ab")
    assert game.screens.state.blank
    assert past(game) == ["", "a", "ab"]


def test_a_move_between_evenings_is_no_fought_round(table, game):
    table.guard("a", (0.5, 0.5))
    table.begin_play()
    table.fight("a")
    game.close()
    game.open(CampaignFile(game.file.path))
    table.guard("lich", (5.5, 0.5))
    table.do("move", id="lich", to=(6.5, 0.5), overrule=True)
    assert timeline_of(game).left_out() == ([], [])


def test_a_mistake_that_was_undone_is_not_replayed(table, game):
    table.guard("dragon", hidden=True)
    game.screens.switch(True)
    table.do("set_hidden", id="dragon", hidden=False)
    game.undo()
    timeline = timeline_of(game)
    assert timeline.knowledge("players", len(timeline.moments) - 1).figures == {}


def test_the_gm_is_told_what_a_mark_or_a_strike_would_still_show(table, game):
    table.guard("dragon", hidden=True)
    game.screens.switch(True)
    table.do("set_hidden", id="dragon", hidden=False)
    add(table, "ab")
    table.do("set_hidden", id="dragon", hidden=True)
    add(table, "c")
    timeline = timeline_of(game)
    assert timeline.still_showing(2) == (["dragon"], [3, 4])
    assert (timeline.hidden_in_stretch(1), timeline.hidden_in_stretch(5)) == (["dragon"], [])


def test_a_freeze_left_from_last_week_holds_until_play_begins(table, game, tmp_path):
    game.screens.switch(True)
    game.screens.set(frozen=True)
    add(table, "x")
    game.close()
    game.open(CampaignFile(game.file.path))
    assert past(game) == ["", ""]
    game.file.write_clean_copy(tmp_path / "clean.battlemat")
    table.begin_play()
    assert past(game) == ["", "x"]
    game.open(CampaignFile(tmp_path / "clean.battlemat"))
    add(table, "ab")
    assert past(game) == ["abx"]


def test_play_goes_on_after_undoing_to_before_its_mark(table, game):
    add(table, "abc")
    table.begin_play()
    table.fight("a", "b")
    for _ in range(3):
        game.undo()
    game.redo()
    add(table, "xd")
    table.do("remove", id="x")
    table.fight("a", "b")
    table.do("end_turn")
    assert (past(game), timeline_of(game).left_out()) == (["abd"] * 3, ([], []))


@pytest.mark.parametrize(
    "cover", [("remove", {}), ("set_hidden", {"hidden": True}), ("edit", {"name": "Innkeeper"})]
)
def test_an_undone_mark_waits_until_the_preparation_is_covered_again(table, game, cover):
    add(table, "abx")
    table.do(cover[0], id="x", **cover[1])
    table.begin_play()
    game.undo()
    table.fight("a", "b")
    table.do("end_turn")
    assert (len(past(game)), timeline_of(game).left_out().rounds) == (1, [1])
    table.do(cover[0], id="x", **cover[1])
    table.do("end_turn")
    assert len(past(game)) == 2


def test_an_undone_mark_that_was_redone_does_not_reach_past_its_fight(table, game):
    add(table, "ab")
    table.begin_play()
    table.fight("a", "b")
    table.do("end_fight")
    end = game.file.head
    game.go_to(1)
    game.go_to(end)
    table.fight("a", "b")
    add(table, "cd")
    assert past(game) == ["ab", "ab", "ab", "abcd"]
