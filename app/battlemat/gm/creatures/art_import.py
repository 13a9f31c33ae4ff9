"""Pictures for many creatures at once: reading them, and opening the preview."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from battlemat.canvas.pictures import Artwork, square_of
from battlemat.gm.creatures.art_dialog import THUMBNAIL, ArtDialog, Batch, Candidate
from battlemat.gm.files.campaign_files import choose_file, pictures_folder
from battlemat.stage.stage import Stage
from battlemat.widgets.job import JobBar, Progress
from battlemat_core.game import Game
from battlemat_core.importers.art_files import (
    MAX_ART_MEGABYTES,
    SUFFIXES,
    are_plainly_art,
    is_picture,
    pictures_in,
)
from battlemat_core.importers.art_names import Owner, owners_in
from battlemat_core.importers.files import read_file
from battlemat_core.importers.map_files import is_map_document
from battlemat_core.importers.portraits import read_art
from battlemat_core.refusal import Refusal


def _read(paths: Sequence[Path], unless_maps: list[Owner] | None, progress: Progress) -> Batch | list[Path]:
    files = pictures_in(paths) if unless_maps is None else pictures_in(paths, is_map_document)
    if unless_maps is not None:
        # A PDF among tokens is likely their licence.
        telling = [each for each in files if each.suffix.lower() != ".pdf"]
        if not (all(map(is_picture, telling)) and are_plainly_art(telling, unless_maps, progress)):
            return files
    batch = Batch([], [])
    for index, path in enumerate(files):
        progress(index / len(files))
        try:
            art, image = read_art(read_file(path, MAX_ART_MEGABYTES))
        except Refusal as refusal:
            batch.unread.append((path, refusal))
        else:
            disc, free = (Artwork(square_of(image, None, each, 2 * THUMBNAIL)) for each in (False, True))
            batch.read.append(Candidate(path, art, disc, free))
    return batch


class ArtImport(QObject):
    def __init__(self, game: Game, stage: Stage, jobs: JobBar) -> None:
        super().__init__(stage)
        self._game, self._stage, self._jobs = game, stage, jobs

    def choose(self) -> None:
        kinds = self.tr("Pictures") + f" ({' '.join('*' + each for each in SUFFIXES)})"
        title = self.tr("Art for creatures")
        choose_file(
            self._stage, title, pictures_folder(), kinds, lambda path: self.take([path]), several=self.take
        )

    def take(
        self,
        paths: Sequence[Path],
        if_maps: Callable[[list[Path]], object] | None = None,
        may_be_empty: bool = False,
    ) -> None:
        """Files and folders. With `if_maps`, what is not plainly art goes there instead."""
        work = partial(_read, paths, owners_in(self._game.campaign) if if_maps else None)
        self._jobs.run(
            self.tr("Reading the pictures…"), work, partial(self._have_read, if_maps, may_be_empty)
        )

    def take_dropped(
        self,
        paths: list[Path],
        pointer: QPoint | None,
        if_maps: Callable[[list[Path]], object],
        may_be_empty: bool,
    ) -> bool:
        """Whether it was a folder, several pictures, or any on a list of creatures."""
        if not (paths and (all(map(is_picture, paths)) or any(each.is_dir() for each in paths))):
            return False
        is_on_list = pointer is not None and self._is_on_a_list(pointer)
        is_taken = is_on_list or len(paths) > 1 or paths[0].is_dir()
        if is_taken:
            self.take(paths, None if is_on_list else if_maps, may_be_empty)
        return is_taken

    def _is_on_a_list(self, pointer: QPoint) -> bool:
        from battlemat.gm.creatures.bestiary_panel import BestiaryPanel
        from battlemat.gm.fight.order_panel import OrderPanel

        window, at = self._stage.window(), self._stage.mapToGlobal(pointer)
        lists: list[QWidget] = [*window.findChildren(BestiaryPanel), *window.findChildren(OrderPanel)]
        return any(each.isVisible() and each.rect().contains(each.mapFromGlobal(at)) for each in lists)

    def _have_read(
        self, if_maps: Callable[[list[Path]], object] | None, may_be_empty: bool, result: object
    ) -> None:
        if may_be_empty and isinstance(result, Refusal) and result.case == "no_pictures":
            return
        with self._stage.commands.explaining():
            if isinstance(result, Refusal):
                raise result
            if isinstance(result, Batch):
                dialog = ArtDialog(self._game, self._stage, result)
                dialog.show()
                dialog.activateWindow()
            elif if_maps and isinstance(result, list):
                if_maps(result)
