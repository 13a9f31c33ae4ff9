import pytest

from battlemat.gm.plan import pace
from battlemat_core.played_turn import PlayedTurn


@pytest.fixture
def fight(gm, table, monkeypatch):
    monkeypatch.setattr(pace, "AFTER_A_ROLL_MS", 0)
    monkeypatch.setattr(pace, "AFTER_A_MOVE_MS", 0)
    table.board("square")
    table.guard("<b>Ann", (1.5, 4.5), side="party", max_health=100)
    table.do("summon", species="bandit", name="Bandit", count=3, at=(6.5, 4.5))
    table.do("start_fight", initiatives={"<b>Ann": -1})
    return table


def test_a_plan_is_on_the_gms_map_alone_and_changes_nothing(gm, fight, game, projector, export):
    players = projector()
    game.screens.show(game.current)
    before, shown, picture = (
        game.campaign,
        players.stage.battle_scene.items(),
        export("before.png").read_bytes(),
    )
    own = len(gm.stage.battle_scene.items())
    gm.keys("Y")
    card = gm.window.desk.planner.card
    assert card.isVisible() and "Bandit 1, 2, 3 → <b>Ann: Club" in card.text and "mean damage" in card.text
    assert len(gm.stage.battle_scene.items()) > own and game.campaign is before
    assert players.stage.battle_scene.items() == shown and export("after.png").read_bytes() == picture
    gm.keys("Escape", "Return")
    assert card.isHidden() and len(gm.stage.battle_scene.items()) == own and game.campaign is before


def test_enter_plays_a_groups_turn_as_shown_and_one_undo_takes_it_back(gm, fight, game, qtbot):
    before, ends = game.campaign, {plan.id: plan.parts[0].route[-1] for plan in PlayedTurn(game).plans()}
    gm.keys("Y", "Return")
    asked = 0
    while fight.known.turn != "<b>Ann":
        qtbot.waitUntil(lambda: bool(fight.known.question) or fight.known.turn == "<b>Ann")
        if fight.known.question:
            gm.keys("Return")
            asked += 1
    assert asked and {id: fight[id].at for id in ends} == ends and gm.window.desk.planner.card.isHidden()
    gm.keys("Ctrl+Z")
    assert game.campaign == before


def test_a_plan_goes_when_the_battle_changes(gm, fight, game):
    gm.keys("Y")
    fight.do("place", id="<b>Ann", to=(2.5, 2.5))
    before = game.campaign
    gm.keys("Return")
    assert gm.window.desk.planner.card.isHidden() and game.campaign is before


def test_a_run_that_the_gm_has_stopped_says_so_until_the_turn_passes(gm, fight, qtbot):
    gm.keys("Y", "Return")
    card = gm.window.desk.planner.card
    qtbot.waitUntil(lambda: bool(fight.known.question))
    gm.window.acts["hero_miniatures"].trigger()
    gm.keys("Return")
    assert not fight.known.question and card.isVisible() and "Y plans the rest" in card.text
    gm.keys("N")
    assert card.isHidden()


@pytest.mark.parametrize("how", ["Ctrl+Z", "call off"])
def test_it_stops_playing_when_the_gm_steps_in(gm, fight, game, qtbot, how):
    gm.keys("Y", "Return")
    qtbot.waitUntil(lambda: bool(fight.known.question))
    fight.do("cancel_attack") if how == "call off" else gm.keys(how)
    before = game.campaign
    qtbot.wait(30)
    assert game.campaign is before and not gm.window.desk.planner.is_playing


def test_each_watched_result_waits_for_enter(gm, fight, game, projector, qtbot, monkeypatch):
    for name in ("AFTER_A_MISS_MS", "AFTER_A_HIT_MS", "AFTER_A_FALL_MS"):
        monkeypatch.setattr(pace, name, 600_000)
    banner = projector().window.view.banner
    gm.keys("Y", "Return")
    results = 0
    while fight.known.turn != "<b>Ann":
        qtbot.waitUntil(lambda: bool(fight.known.question) or fight.known.turn == "<b>Ann")
        if fight.known.question:
            gm.keys("Return")
            before, results = game.campaign, results + 1
            qtbot.wait(20)
            assert game.campaign is before and banner.isVisible()
            gm.keys("Return")
            assert game.campaign is not before
    assert results
