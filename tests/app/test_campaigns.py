from contextlib import closing

from battlemat.campaigns import Campaigns
from battlemat_core.game import Game
from support.table import Table


def start():
    file, trouble = Campaigns("en").at_start()
    return Game(file), trouble


def test_the_first_start_opens_the_sample_and_the_next_goes_on_where_play_stopped(qapp):
    game, _ = start()
    with closing(game):
        assert len(game.campaign.battles) == 3
        game.switch_to(game.campaign.battles_in_order()[1].id)
        game.show(game.current)
        Table(game).do("start_fight")
    again, trouble = start()
    with closing(again):
        assert (again.campaign, again.current, again.shown, trouble) == (
            game.campaign,
            game.current,
            None,
            None,
        )


def test_a_last_campaign_that_will_not_open_is_named_and_not_forgotten(qapp):
    game, _ = start()
    with closing(game):
        second, trouble = start()
        second.close()
    assert trouble.case == "in_use"
    assert Campaigns("en").recent()[0] == game.file.path


def test_save_as_moves_play_to_the_chosen_place(gm, table, tmp_path):
    table.add("ann")
    gm.keys("Ctrl+Shift+S")
    gm.keys("Ctrl+A")
    gm.type(str(tmp_path / "ours"))
    gm.keys("Return")
    assert table.game.file.path == Campaigns("en").recent()[0] == tmp_path / "ours.battlemat"
    assert gm.window.windowTitle().startswith("ours")


def test_undo_names_its_step_and_shows_another_battle_before_changing_it(gm, table):
    first = table.game.current
    second = table.do("add_battle")["battle"]
    table.add("A & B")
    assert gm.window.acts["undo"].text() == "Undo: A && B enters the battle"
    table.game.switch_to(first)
    gm.keys("Ctrl+Z")
    assert (table.game.current, list(table.known.figures)) == (second, ["A & B"])
    gm.keys("Ctrl+Z")
    assert table.known.figures == {}


def test_names_stay_text_in_the_log(gm, table):
    name = "<img src=x> & {who} Аня 🐉"
    table.guard("a", name=name)
    table.guard("b")
    table.do("attack", id="a", target="b", weapon="sword")
    assert f"{name} attacks b" in gm.window.side.log.toPlainText()
