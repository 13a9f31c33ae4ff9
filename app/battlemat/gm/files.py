"""The File menu's work: campaigns, pictures coming in, and snapshots going out."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, QPoint, QStandardPaths, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QMenu

from battlemat.campaigns import SUFFIX, Campaigns, unused_path
from battlemat.canvas.pictures import Pictures
from battlemat.export.snapshot import save_snapshot
from battlemat.tools.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import caption
from battlemat_core.commands.map import SetBackground
from battlemat_core.game import Game
from battlemat_core.importers.pictures import read_picture, read_picture_file
from battlemat_core.model.events import Actor
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat
from battlemat_core.storage.file import CampaignFile

Location = QStandardPaths.StandardLocation


class Files(QObject):
    picture_set = Signal()
    moved_on = Signal()  # to another file

    def __init__(self, game: Game, campaigns: Campaigns, pictures: Pictures, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._campaigns, self._pictures, self._stage = game, campaigns, pictures, stage

    def _guarded(self, work: Callable[[], object]) -> None:
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            work()
        except Refusal as refusal:
            self._stage.say(self._stage.wording.refusals.message(refusal))
        finally:
            QGuiApplication.restoreOverrideCursor()

    def _choose(
        self, title: str, start: Path, kinds: str, then: Callable[[Path], object], suffix: str = ""
    ) -> None:
        """With a suffix it is a file to write. The projector plays on while the dialog is open."""
        dialog = QFileDialog(self._stage.window(), title, str(start), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if suffix:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._guarded(partial(then, Path(name))))
        dialog.open()

    def _moved_on(self) -> None:
        self._campaigns.remember(self._game.file.path)
        self.moved_on.emit()

    def _play(self, file: CampaignFile) -> None:
        self._game.open(file)
        self._moved_on()

    def _open(self, path: Path) -> None:
        if path.resolve() != self._game.file.path.resolve():
            self._play(CampaignFile(path))

    def _save_as(self, path: Path) -> None:
        self._game.save_as(path)
        self._moved_on()

    def new_campaign(self) -> None:
        self._guarded(lambda: self._play(self._campaigns.new()))

    def open_sample(self) -> None:
        self._guarded(lambda: self._play(self._campaigns.sample()))

    def _campaign_files(self) -> str:
        return f"{self.tr('Campaigns')} (*{SUFFIX})"

    def open(self) -> None:
        self._choose(
            self.tr("Open a campaign"), self._game.file.path.parent, self._campaign_files(), self._open
        )

    def save_as(self) -> None:
        path = self._game.file.path
        if path.parent == self._campaigns.folder:
            path = Path(QStandardPaths.writableLocation(Location.DocumentsLocation)) / path.name
        self._choose(self.tr("Go on in another file"), path, self._campaign_files(), self._save_as, SUFFIX)

    def list_recent(self, menu: QMenu) -> None:
        for path in self._campaigns.recent():
            name = path.stem if path.parent == self._campaigns.folder else str(path)
            menu.addAction(caption(name)).triggered.connect(
                lambda _=False, path=path: self._guarded(partial(self._open, path))
            )

    def choose_picture(self) -> None:
        start = Path(QStandardPaths.writableLocation(Location.PicturesLocation))
        kinds = self.tr("Pictures") + " (*.png *.jpg *.jpeg *.webp)"
        self._choose(self.tr("A picture for the map"), start, kinds, self._take_file)

    def _take_file(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._open(path)
        else:
            self._take_picture(read_picture_file(path))

    def _take_picture(self, data: bytes) -> None:
        picture = read_picture(data)
        hash = self._game.file.keep_picture(data)
        self._pictures.keep(hash, picture.working)
        if self._stage.attempt(SetBackground(hash, picture.pixels)) is not None:
            self._stage.fit()
            self.picture_set.emit()

    def can_take(self, data: QMimeData) -> bool:
        return data.hasImage() or any(url.isLocalFile() for url in data.urls())

    def take(self, data: QMimeData) -> None:
        """What was dropped or pasted."""
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self._guarded(partial(self._take_file, Path(files[0])))
        elif data.hasImage():
            encoded = QBuffer()
            QImageWriter(encoded, b"png").write(QImage(data.imageData()))
            self._guarded(partial(self._take_picture, bytes(encoded.data().data())))
        else:
            self._stage.say(self.tr("There is no picture to paste."))

    def _snapshot_name(self) -> str:
        known, terms = self._stage.knowledge, self._stage.wording.terms
        name = re.sub(r"[^\w ,()'-]+", "", terms.battle(known.name, known.number))[:50].strip() or "Battlemat"
        return f"{name}, {terms.round(known.fight.round).lower()}" if known.fight else name

    def _snapshot_folder(self) -> Path:
        return Path(QStandardPaths.writableLocation(Location.PicturesLocation)) / "Battlemat"

    def snapshot(self) -> None:
        """One click and no dialog: the players' view, under a name of its own."""
        self._guarded(
            lambda: self._export(
                "players", unused_path(self._snapshot_folder(), self._snapshot_name(), ".png")
            )
        )

    def snapshot_as(self, viewer: Actor) -> None:
        name = self._snapshot_name() + (self.tr(" (GM)") if viewer == "gm" else "")
        start, kinds = self._snapshot_folder().parent / f"{name}.png", self.tr("Pictures") + " (*.png *.jpg)"
        self._choose(self.tr("Export a snapshot"), start, kinds, partial(self._export, viewer), ".png")

    def _export(self, viewer: Actor, path: Path) -> None:
        game, stage = self._game, self._stage
        save_snapshot(
            Seat(game, viewer, game.current).knowledge, self._pictures, stage.wording, path, game.file.path
        )
        show = Offer(
            self.tr("Open the folder"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent))
        )
        stage.say(self.tr("Saved as {path}").format(path=path), [show], QPoint(stage.width(), -12))
