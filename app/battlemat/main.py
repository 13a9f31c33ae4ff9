"""Starts Qt and wires the program together."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QLocale,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from battlemat import settings, theme
from battlemat.campaigns import Campaigns
from battlemat.gm.shell.unexpected_errors import UnexpectedErrors
from battlemat.gm.window import GmWindow
from battlemat.keys import LatinKeys
from battlemat.phones.hub import PhoneError
from battlemat.wording import Wording
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal
from battlemat_core.storage.backups import backups_of
from battlemat_core.storage.file import CampaignFile


def start_qt(wording: Wording, with_display: bool) -> QApplication:
    has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))

    def give_up() -> NoReturn:
        print("battlemat:", wording.refusals.no_window(has_display), file=sys.stderr, flush=True)
        os._exit(1)

    if sys.platform == "win32" and not with_display:
        # Offscreen, Qt knows none of the system's fonts, which draw the letters that ours lacks.
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
    # Without a display Qt either aborts once this handler returns, or quietly draws to nowhere.
    qInstallMessageHandler(lambda kind, context, text: give_up() if kind == QtMsgType.QtFatalMsg else None)
    app = QApplication(["battlemat"] if with_display else ["battlemat", "-platform", "offscreen"])
    qInstallMessageHandler(None)
    if with_display and app.platformName() == "offscreen" and not os.environ.get("QT_QPA_PLATFORM"):
        give_up()
    furnish(app)
    speak(app, wording)
    return app


def furnish(app: QApplication) -> None:
    app.setApplicationName("Battlemat")
    app.setDesktopFileName("battlemat")
    theme.apply(app)
    LatinKeys(app)


def speak(app: QApplication, wording: Wording) -> None:
    """Widgets made from now on are in this language, Qt's own file dialog and menus included."""
    old: QTranslator
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    ours, qts = QTranslator(app), QTranslator(app)
    ours.load(wording.translator.filePath())
    qts.load(f"qtbase_{wording.language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for each in (qts, ours):
        app.installTranslator(each)
    QLocale.setDefault(QLocale(wording.language))


class Program(QObject):
    """The open campaign and the GM's window on it, which a change of language replaces."""

    def __init__(self, app: QApplication, file: CampaignFile, wording: Wording) -> None:
        super().__init__()
        self._app = app
        # A new `Wording`: it will refer to the game, so the caller's would keep this window alive for good.
        self._build(file, Wording(wording.language))
        if sys.platform == "darwin":
            app.installEventFilter(self)

    def _build(self, file: CampaignFile, wording: Wording) -> None:
        self.game = Game(file)
        self.window = GmWindow(self.game, Campaigns(wording.language), wording)
        # Queued, so that the menu which asked for it has closed.
        self.window.languages.changed.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        UnexpectedErrors(self.window.stage).catch_all()

    def _change_language(self) -> None:
        self._app.setQuitOnLastWindowClosed(False)
        self.window.close()
        # Its parts refer to each other, so its pictures would stay until the collector next ran by itself.
        self.window.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))
        self.window.deleteLater()
        speak(self._app, wording := Wording(settings.language()))
        self._build(self.game.file, wording)
        self.window.desk.projection.monitors.show_gm()
        self._app.setQuitOnLastWindowClosed(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS names a double-clicked file in an event, not on the command line."""
        if isinstance(event, QFileOpenEvent):
            self.window.desk.files.open_path(Path(event.file()))
        return False


def _open(path: Path) -> tuple[CampaignFile | None, Refusal | None]:
    """A campaign that will not open gets a window only if there is a backup to offer."""
    try:
        return CampaignFile(path), None
    except Refusal as refusal:
        if refusal.case == "in_use" or not backups_of(path):
            raise
        return None, refusal


def run_windows(path: Path | None, phones: tuple[str, int] | None, wording: Wording) -> int:
    file, trouble = _open(path) if path else (None, None)
    app = start_qt(wording, with_display=True)
    # Nothing is ever unsaved, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    campaigns = Campaigns(wording.language)
    is_first_start = not (path or campaigns.recent())
    if file:
        campaigns.remember(file.path)
    elif trouble:
        file = campaigns.stand_in()
    else:
        file, trouble = campaigns.at_start()
    program = Program(app, file, wording)
    try:
        _show(program.window, phones, trouble)
        if is_first_start and not trouble:
            program.window.desk.files.offer_own_campaign()
        return app.exec()
    except PhoneError as error:
        print("battlemat:", error, file=sys.stderr)
        return 1
    finally:
        program.game.close()


def _show(window: GmWindow, phones: tuple[str, int] | None, trouble: Refusal | None) -> None:
    if phones:
        print(window.desk.phones.start(*phones), flush=True)
    if window.desk.one_screen.was_left_on and not trouble:
        window.desk.one_screen.resume()
    else:
        window.desk.projection.monitors.show_gm()
    if trouble:
        window.warn(trouble, at_start=True)


def tell_in_a_window(text: str, wording: Wording) -> None:
    """For a start from the desktop, where nobody reads standard error."""
    if not QApplication.instance():
        start_qt(wording, with_display=True)
    box = QMessageBox(QMessageBox.Icon.Warning, "Battlemat", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
