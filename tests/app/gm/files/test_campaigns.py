from contextlib import closing

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from battlemat import cli
from battlemat.campaigns import Campaigns
from battlemat_core.game import Game
from support.table import Table


def start():
    file, trouble = Campaigns("en").at_start()
    return Game(file), trouble


def test_the_first_start_opens_the_sample_and_the_next_goes_on_where_play_stopped(qapp):
    game, _ = start()
    with closing(game):
        assert len(game.campaign.battles) == 4
        game.switch_to(game.campaign.battles_in_order()[1].id)
        game.screens.show(game.current)
        Table(game).do("start_fight")
    again, trouble = start()
    with closing(again):
        assert (again.campaign, again.current, again.screens.shown, trouble) == (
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


def test_starts_on_a_damaged_campaign_share_one_stand_in_until_it_is_played_in(qapp):
    game, _ = start()
    game.close()
    game.file.path.write_bytes(b"not a campaign")
    paths = []
    for plays in (False, True, False):
        with closing(start()[0]) as stand_in:
            paths.append(stand_in.file.path)
            if plays:
                Table(stand_in).add("ann")
    assert paths[0] == paths[1] != paths[2]


def test_started_from_the_desktop_it_says_in_a_window_why_a_campaign_does_not_open(game, wording, capsys):
    told = []

    def read():
        told.append(QApplication.activeModalWidget().text())
        QApplication.activeModalWidget().accept()

    QTimer.singleShot(0, read)
    assert cli.main(["--desktop", str(game.file.path)]) == 1
    assert told == [f"{game.file.path} is open in another Battlemat."]
    assert told[0] in capsys.readouterr().err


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
