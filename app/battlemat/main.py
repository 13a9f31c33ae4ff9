"""Starts Qt and wires the program together."""

import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from battlemat import theme
from battlemat.campaigns import Campaigns
from battlemat.gm.mishaps import Mishaps
from battlemat.gm.window import GmWindow
from battlemat.phones.hub import PhoneError
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile


def start_qt(wording: Wording, with_display: bool) -> QApplication:
    def give_up() -> NoReturn:
        print("battlemat:", wording.refusals.no_display(), file=sys.stderr, flush=True)
        os._exit(1)

    # Without a display Qt either aborts once this handler returns, or quietly draws to nowhere.
    qInstallMessageHandler(lambda kind, context, text: give_up() if kind == QtMsgType.QtFatalMsg else None)
    app = QApplication(["battlemat"] if with_display else ["battlemat", "-platform", "offscreen"])
    qInstallMessageHandler(None)
    if with_display and app.platformName() == "offscreen" and not os.environ.get("QT_QPA_PLATFORM"):
        give_up()
    QCoreApplication.setApplicationName("Battlemat")
    app.installTranslator(wording.translator)
    theme.apply(app)
    return app


def run_windows(path: Path | None, phones: tuple[str, int] | None, wording: Wording) -> int:
    file, trouble = None, None
    try:
        file = CampaignFile(path) if path else None
    except Refusal as refusal:
        # The window opens only if it has a backup to offer.
        if refusal.case == "in_use" or not (path and backups_of(path)):
            raise
        trouble = refusal
    app = start_qt(wording, with_display=True)
    # Nothing is ever unsaved, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    campaigns = Campaigns(wording.language)
    if file:
        campaigns.remember(file.path)
    elif trouble:
        file = campaigns.new()
    else:
        file, trouble = campaigns.at_start()
    with closing(Game(file)) as game:
        window = GmWindow(game, campaigns, wording)
        Mishaps(window.stage).catch_all()
        if phones:
            try:
                print(window.desk.phones.start(*phones), flush=True)
                window.desk.projection.resume()
            except PhoneError as error:
                print("battlemat:", error, file=sys.stderr)
                return 1
        if window.desk.one_screen.was_left_on and not trouble:
            window.desk.one_screen.enter()
        else:
            window.show()
        if trouble:
            window.warn(trouble, at_start=True)
        return app.exec()
