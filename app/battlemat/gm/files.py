"""Files coming in: campaigns, and pictures for the map or for a portrait."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMimeData, QObject, QPoint, QPointF, QStandardPaths, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from battlemat.campaigns import SUFFIX, Campaigns
from battlemat.tools.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Together
from battlemat_core.commands.battles import AddBattle
from battlemat_core.commands.map import SetBackground
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.game import Game
from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES, Picture, read_picture
from battlemat_core.refusal import Refusal
from battlemat_core.storage.file import CampaignFile

Location = QStandardPaths.StandardLocation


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
    stage: Stage, title: str, start: Path, kinds: str, then: Callable[[Path], object], suffix: str = ""
) -> None:
    """With a suffix it is a file to write. The projector plays on while the dialog is open."""

    def chosen(name: str) -> None:
        with working(stage):
            then(Path(name))

    dialog = QFileDialog(QApplication.activeWindow() or stage.window(), title, str(start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if suffix:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(chosen)
    dialog.open()


class Files(QObject):
    picture_set = Signal()
    moved_on = Signal()  # to another file

    def __init__(self, game: Game, campaigns: Campaigns, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._campaigns, self._stage = game, campaigns, stage

    def _moved_on(self) -> None:
        self._campaigns.remember(self._game.file.path)
        self.moved_on.emit()

    def _play(self, file: Callable[[], CampaignFile]) -> None:
        with working(self._stage):
            self._game.open(file())
            self._moved_on()

    def _open(self, path: Path) -> None:
        if path.resolve() != self._game.file.path.resolve():
            self._play(partial(CampaignFile, path))

    def _save_as(self, path: Path) -> None:
        # The dialog takes the end of "my.campaign" for a suffix, and so has not asked about this name.
        if path.suffix.lower() != SUFFIX and (path := path.with_name(path.name + SUFFIX)).exists():
            raise Refusal("bad_file", "exists", path=str(path))
        self._game.save_as(path)
        self._moved_on()

    def new_campaign(self) -> None:
        self._play(self._campaigns.new)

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
            self._open,
        )

    def save_as(self) -> None:
        path = self._game.file.path
        if path.parent == self._campaigns.folder:
            path = Path(QStandardPaths.writableLocation(Location.DocumentsLocation)) / path.name
        choose_file(
            self._stage, self.tr("Go on in another file"), path, self.campaign_files(), self._save_as, SUFFIX
        )

    def list_recent(self, menu: QMenu) -> None:
        for path in self._campaigns.recent():
            menu_item(
                menu,
                path.stem if path.parent == self._campaigns.folder else str(path),
                partial(self._open, path),
            )

    def choose_picture(self, portrait_of: Sequence[str] = ()) -> None:
        start = Path(QStandardPaths.writableLocation(Location.PicturesLocation))
        title = self.tr("A portrait") if portrait_of else self.tr("A picture for the map")
        kinds = self.tr("Pictures") + " (*.png *.jpg *.jpeg *.webp)"
        choose_file(self._stage, title, start, kinds, partial(self._take_file, portrait_of))

    def can_take(self, data: QMimeData) -> bool:
        return data.hasImage() or any(url.isLocalFile() for url in data.urls())

    def take(self, data: QMimeData, pointer: QPoint | None) -> None:
        """What was dropped or pasted. A picture that lands on a token is its portrait."""
        stage = self._stage
        id = stage.map.figure_at(stage.to_world(QPointF(pointer))) if pointer is not None else None
        with working(stage):
            if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
                self._take_file([id] if id else [], Path(files[0]))
            elif data.hasImage():
                QImageWriter(encoded := QBuffer(), b"png").write(QImage(data.imageData()))
                self._take_picture([id] if id else [], bytes(encoded.data().data()))
            else:
                stage.say(self.tr("There is nothing to paste."))

    def _take_file(self, portrait_of: Sequence[str], path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._open(path)
        else:
            self._take_picture(portrait_of, read_file(path, MAX_MEGABYTES))

    def _take_picture(self, portrait_of: Sequence[str], data: bytes) -> None:
        picture, game, figures = read_picture(data), self._game, self._stage.knowledge.figures
        if portrait_of:
            hash = game.file.keep_picture(data)
            sheets = {id: sheet for id in portrait_of if id in figures and (sheet := figures[id].sheet)}
            self._stage.attempt(
                Together(
                    tuple(
                        EditCreature(id, sheet=replace(sheet, portrait=hash)) for id, sheet in sheets.items()
                    )
                )
            )
        elif game.shown == game.current:
            offers = [
                Offer(self.tr("Make it a new battle"), partial(self._set_background, data, picture, True)),
                Offer(self.tr("Show it here"), partial(self._set_background, data, picture, False)),
            ]
            self._stage.say(self.tr("The players are looking at this battle."), offers)
        else:
            self._set_background(data, picture, False)

    def _set_background(self, data: bytes, picture: Picture, in_new_battle: bool) -> None:
        stage = self._stage
        with stage.explaining():
            hash = self._game.file.keep_picture(data)
            stage.map.pictures.keep(hash, picture.working)
            if in_new_battle:
                stage.seat.submit(AddBattle())
            stage.seat.submit(SetBackground(hash, picture.pixels))
            stage.fit()
            self.picture_set.emit()
