"""Maps and portraits that are dropped, pasted or chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMimeData, QObject, QPoint, QPointF, Signal
from PySide6.QtGui import QImage, QImageWriter

from battlemat.campaigns import SUFFIX
from battlemat.canvas.pictures import Artwork
from battlemat.gm.files import Files, choose_file, pictures_folder
from battlemat.tools.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.job import JobBar, Progress
from battlemat_core.commands import Together
from battlemat_core.commands.map import SetMap
from battlemat_core.commands.sheets import EditCreature
from battlemat_core.game import Game
from battlemat_core.importers.files import read_file
from battlemat_core.importers.maps import ReadMap, read_map
from battlemat_core.importers.pictures import MAX_MEGABYTES, read_picture
from battlemat_core.refusal import Refusal

Source = Callable[[], bytes]


class Incoming(QObject):
    map_set = Signal(str)  # with what there is to tell of it

    def __init__(self, game: Game, stage: Stage, files: Files) -> None:
        super().__init__(stage)
        self._game, self._stage, self._files = game, stage, files
        self.jobs = JobBar(stage)
        files.moved_on.connect(self.jobs.call_off)

    def choose(self, portrait_of: Sequence[str] = ()) -> None:
        title, pictures = (
            self.tr("A portrait") if portrait_of else self.tr("A map"),
            "*.png *.jpg *.jpeg *.webp",
        )
        kinds = self.tr("Pictures") + f" ({pictures})"
        if not portrait_of:
            kinds = (
                self.tr("Maps") + f" ({pictures} *.dd2vtt *.uvtt *.df2vtt);;" + self.tr("All files") + " (*)"
            )
        choose_file(self._stage, title, pictures_folder(), kinds, partial(self._take_file, portrait_of))

    def can_take(self, data: QMimeData) -> bool:
        return data.hasImage() or any(url.isLocalFile() for url in data.urls())

    def take(self, data: QMimeData, pointer: QPoint | None) -> None:
        """What was dropped or pasted. A picture that lands on a token is its portrait."""
        stage = self._stage
        id = stage.map.figure_at(stage.to_world(QPointF(pointer))) if pointer is not None else None
        if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
            self._take_file([id] if id else [], Path(files[0]))
        elif data.hasImage():
            self._read([id] if id else [], partial(_as_png, QImage(data.imageData())), "")
        else:
            stage.say(self.tr("There is nothing to paste."))

    def _take_file(self, portrait_of: Sequence[str], path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._files.open_path(path)
        else:
            self._read(portrait_of, partial(read_file, path, MAX_MEGABYTES), path.stem)

    def _read(self, portrait_of: Sequence[str], source: Source, name: str) -> None:
        def work(progress: Progress) -> object:
            data = source()
            if portrait_of:
                try:
                    read_picture(data, progress)
                    return data
                except Refusal as refusal:
                    if refusal.case != "not_a_picture":
                        raise
            read = read_map(data, name, progress=lambda done: progress(0.8 * done))
            progress(0.9)
            return read._replace(picture=None), read.picture and Artwork(read.picture.working)

        self.jobs.run(self.tr("Reading the map…"), work, partial(self._have_read, portrait_of))

    def _have_read(self, portrait_of: Sequence[str], result: object) -> None:
        stage = self._stage
        with stage.explaining():
            if isinstance(result, Refusal):
                raise result
            if isinstance(result, tuple):
                self._offer_map(*result)
            elif isinstance(result, bytes):
                hash, figures = self._game.file.keep_picture(result), stage.knowledge.figures
                sheets = {id: sheet for id in portrait_of if id in figures and (sheet := figures[id].sheet)}
                stage.seat.submit(
                    Together(
                        tuple(
                            EditCreature(id, sheet=replace(sheet, portrait=hash))
                            for id, sheet in sheets.items()
                        )
                    )
                )

    def _offer_map(self, read: ReadMap, artwork: Artwork | None) -> None:
        known, command = self._stage.knowledge, read.command
        is_shown = self._game.shown == self._game.current
        here = replace(command, new_battle=False, board=None if known.board.measures else command.board)
        if command.new_battle:
            self._set_map(read, artwork, replace(command, new_battle=is_shown or not known.is_empty))
        elif is_shown or known.background:
            choices = {
                self.tr("Make it a new battle"): replace(command, new_battle=True),
                self.tr("Use it here"): here,
            }
            if is_shown or known.fog is not None:
                choices[self.tr("Here, under fog")] = replace(here, fog="hand")
            words = (
                self.tr("The players are looking at this battle.")
                if is_shown
                else self.tr("This battle has a picture already.")
            )
            self._stage.say(
                words,
                [Offer(text, partial(self._set_map, read, artwork, each)) for text, each in choices.items()],
            )
        else:
            self._set_map(read, artwork, here)

    def _set_map(self, read: ReadMap, artwork: Artwork | None, command: SetMap) -> None:
        stage = self._stage
        with stage.explaining():
            if read.data:
                stage.map.pictures.keep(self._game.file.keep_picture(read.data), artwork)
            stage.seat.submit(command)
            stage.fit()
            self.map_set.emit(stage.wording.maps.report(read.command, read.scaled_by, read.left_out))


def _as_png(image: QImage) -> bytes:
    QImageWriter(encoded := QBuffer(), b"png").write(image)
    return bytes(encoded.data().data())
