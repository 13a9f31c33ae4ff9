import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from battlemat import cli, main
from battlemat.campaigns import Campaigns
from battlemat.canvas.view import Camera
from battlemat.gm.window import GmWindow
from battlemat.wording import Wording
from support.hands import Hands
from support.phones import hosting, skirmish


@pytest.fixture(scope="session")
def furnished(qapp):
    main.furnish(qapp)
    return qapp


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def wording(furnished, language):
    main.speak(furnished, wording := Wording(language))
    return wording


@pytest.fixture
def window(qtbot, game, wording):
    window = GmWindow(game, Campaigns(wording.language), wording)
    window.showNormal()
    window.resize(1366, 740)
    window.activateWindow()
    qtbot.waitExposed(window)
    QApplication.processEvents()
    window.stage.look(Camera((6, 4), 40))
    yield window
    window.close()
    window.stage.stop_following()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def gm(window):
    return Hands(window)


@pytest.fixture
def projector(gm, qtbot):
    """Call it to switch the projector on; it gives the players' hands."""

    def switch_on():
        gm.click(gm.window.top.projector)
        shown = gm.window.desk.projection.window
        shown.resize(1280, 720)
        qtbot.waitExposed(shown)
        QApplication.processEvents()
        return Hands(shown)

    return switch_on


@pytest.fixture
def export(game, wording, tmp_path, monkeypatch):
    """`battlemat export`, in the Qt that the tests have already started."""
    monkeypatch.setattr(main, "start_qt", lambda wording, with_display: None)

    def run(name, *options, code=0):
        try:
            ended = cli.main(["export", str(game.file.path), str(tmp_path / name), *map(str, options)])
        except SystemExit as exit:
            ended = exit.code
        assert ended == code
        return tmp_path / name

    return run


@pytest.fixture
def host(wording, table, tmp_path, monkeypatch):
    skirmish(table)
    with hosting(table.game, tmp_path, monkeypatch) as host:
        yield host
