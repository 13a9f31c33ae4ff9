"""Choosing files, and going from one campaign to another."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QLocale, QObject, QStandardPaths, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from battlemat.campaigns import SUFFIX, Campaigns
from battlemat.gm.files.last_folders import keep_folder
from battlemat.gm.files.new_campaign import NewCampaignDialog
from battlemat.gm.files.waiting import keeping_windows_alive
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.plain import menu_item
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal
from battlemat_core.storage.backups import backups_of, campaign_of, is_a_backup
from battlemat_core.storage.file import CampaignFile

Location = QStandardPaths.StandardLocation
PAUSE_MS = 1000


def pictures_folder() -> Path:
    return Path(QStandardPaths.writableLocation(Location.PicturesLocation))


@contextmanager
def working(stage: Stage) -> Iterator[None]:
    """For work on files, whose failure says nothing of whether the campaign is being saved."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    except Refusal as refusal:
        stage.say(stage.wording.refusals.message(refusal))
    finally:
        QGuiApplication.restoreOverrideCursor()


def choose_file(
    stage: Stage,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[Path], object],
    suffix: str = "",
    several: Callable[[list[Path]], object] | None = None,
) -> None:
    """With a suffix it is a file to write. The projector plays on while the dialog is open."""

    def chosen(name: str) -> None:
        with working(stage):
            then(Path(name))

    if not (start.is_dir() or (suffix and start.parent.is_dir())):
        start = Path.home() / start.name if suffix else Path.home()
    dialog = QFileDialog(QApplication.activeWindow() or stage.window(), title, str(start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if suffix:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
    elif several:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: len(names) > 1 and several(list(map(Path, names))))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    keep_folder(dialog)
    dialog.fileSelected.connect(chosen)
    dialog.open()


def _as_campaign(path: Path) -> Path:
    # The dialog takes the end of "my.campaign" for a suffix, and so has not asked about this name.
    if path.suffix.lower() != SUFFIX and (path := path.with_name(path.name + SUFFIX)).exists():
        raise Refusal("bad_file", "exists", path=str(path))
    return path


def time_of(backup: Path) -> str:
    return QLocale().toString(QFileInfo(backup).lastModified(), "d MMM yyyy, HH:mm")


class Files(QObject):
    moved_on = Signal()  # to another file
    refused = Signal(object)  # a campaign did not open, and why
    backup_seen = Signal()

    def __init__(self, game: Game, campaigns: Campaigns, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._campaigns, self._stage = game, campaigns, stage
        game.wait_with(keeping_windows_alive)
        pause = QTimer(self)
        pause.setSingleShot(True)
        pause.timeout.connect(lambda: game.back_up())
        stage.changed.connect(lambda: pause.start(PAUSE_MS))

    def _moved_on(self) -> None:
        self._campaigns.remember(self._game.file.path)
        self.moved_on.emit()

    def _play(self, file: Callable[[], CampaignFile]) -> None:
        with working(self._stage):
            try:
                self._game.open(self._game.wait_for(file))
            except Refusal as refusal:
                self.refused.emit(refusal)
            else:
                # Its battle may have the same id as the last one's.
                self._stage.selection.set()
                self._stage.fit()
                self._moved_on()

    def open_path(self, path: Path) -> None:
        if is_a_backup(path):
            self._restore(campaign_of(path) or path, [path])
            return
        if path.resolve() != self._game.file.path.resolve():
            self._play(partial(CampaignFile, path))
            return
        with working(self._stage):
            self._game.reopen()
            self._moved_on()

    def _save_as(self, path: Path) -> None:
        head = self._game.file.head
        self._game.save_as(_as_campaign(path))
        self._moved_on()
        if self._game.file.head != head:
            self._stage.say(self.tr("Saved as it is now. The history was lost with the old file."))

    def _save_clean_copy(self, path: Path) -> None:
        self._game.wait_for(partial(self._game.file.write_clean_copy, path := _as_campaign(path)))
        self._stage.say(self.tr("Saved without its history as {path}").format(path=path))

    def _restore(self, campaign: Path, backups: list[Path]) -> None:
        before, lost = self._game.file, 0

        def restored() -> CampaignFile:
            nonlocal lost
            path, lost = self._campaigns.restore(campaign, backups)
            return CampaignFile(path)

        self._play(restored)
        if self._game.file is not before:
            words = self.tr("Play goes on in {path}. Save as puts it where you want it.")
            if lost:
                words += " " + self._stage.wording.refusals.pictures_lost(lost)
            self._stage.say(
                words.format(path=self._game.file.path),
                [Offer(self.tr("Save as…"), self.save_as)],
                by_click=True,
            )

    def open_backup_ahead(self) -> None:
        file = self._game.file
        self._restore(file.path, file.backups_ahead[:1])
        if self._game.file is not file:
            file.mark_as_seen(file.backups_ahead[0])

    def decline_backup_ahead(self) -> None:
        self._game.file.mark_as_seen(self._game.file.backups_ahead[0])
        self.backup_seen.emit()

    def offer_backup(self, refusal: Refusal) -> list[Offer]:
        campaign = Path(str(refusal.facts.get("path", "")))
        if refusal.reason != "bad_file" or refusal.case == "in_use" or not (backups := backups_of(campaign)):
            return []
        text = self.tr("Open the backup of {time}").format(time=time_of(backups[0]))
        return [Offer(text, partial(self._restore, campaign, backups))]

    def list_backups(self, menu: QMenu) -> None:
        campaign = self._game.file.path
        for each in backups_of(campaign):
            menu_item(menu, time_of(each), partial(self._restore, campaign, [each]))

    def _keep_in_library(self) -> str:
        """Returns what went wrong, which never stands in the way of a new campaign."""
        from battlemat.gm.library.keeping import keeper_of

        keeper = keeper_of(self._game, self._stage)
        with working(self._stage):
            try:
                keeper.store(keeper.everything())
            except Refusal as refusal:
                return self._stage.wording.refusals.message(refusal)
        return ""

    def new_campaign(self) -> None:
        def begin(path: Path, ruleset: str, keeps: bool) -> None:
            trouble = self._keep_in_library() if keeps else ""
            self._play(partial(self._campaigns.new, path, ruleset))
            if trouble:
                self._stage.say(self.tr("Nothing was kept in the library. {trouble}").format(trouble=trouble))

        NewCampaignDialog(self._stage, self._campaigns, begin).open()

    def offer_own_campaign(self) -> None:
        """At the very first start, which opens the sample."""
        words = self.tr("This is a sample to try things in. Your own campaign can use dice pools or a d20.")
        self._stage.say(words, [Offer(self.tr("New campaign…"), self.new_campaign)], CORNER, by_click=True)

    def open_sample(self) -> None:
        self._play(self._campaigns.sample)

    def campaign_files(self) -> str:
        return self.tr("Campaigns") + f" (*{SUFFIX})"

    def open(self) -> None:
        choose_file(
            self._stage,
            self.tr("Open a campaign"),
            self._game.file.path.parent,
            self.campaign_files(),
            self.open_path,
        )

    def _choose_new_file(self, title: str, name: str, then: Callable[[Path], None]) -> None:
        file = self._game.file
        folder = file.path.parent
        if folder == self._campaigns.folder or file.failure:
            folder = Path(QStandardPaths.writableLocation(Location.DocumentsLocation))
        choose_file(self._stage, title, folder / f"{name}{SUFFIX}", self.campaign_files(), then, SUFFIX)

    def save_as(self) -> None:
        self._choose_new_file(self.tr("Go on in another file"), self._game.file.path.stem, self._save_as)

    def save_clean_copy(self) -> None:
        name = self.tr("{campaign} (clean)").format(campaign=self._game.file.path.stem)
        self._choose_new_file(self.tr("Save a copy without the history"), name, self._save_clean_copy)

    def list_recent(self, menu: QMenu) -> None:
        for path in self._campaigns.recent():
            menu_item(
                menu,
                path.stem if path.parent == self._campaigns.folder else str(path),
                partial(self.open_path, path),
            )
