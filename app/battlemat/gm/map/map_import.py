"""Pictures that are dropped, pasted or chosen: maps, portraits, props and handouts."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QMimeData, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QImage

from battlemat.campaigns import SUFFIX
from battlemat.gm.creatures.lists import PASSED_ON, Lists, has_rows
from battlemat.gm.files.campaign_files import Files, choose_file, pictures_folder
from battlemat.gm.map.map_placing import MapPlacing
from battlemat.gm.map.map_reading import (
    Arrival,
    Pages,
    Source,
    as_png,
    content_of,
    read_arrival,
    read_map_file,
    read_portrait,
)
from battlemat.gm.table.handouts import Handouts
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.job import JobBar, Progress
from battlemat_core.commands.sheets import GiveArt
from battlemat_core.game import Game
from battlemat_core.importers.files import read_file
from battlemat_core.importers.order import in_natural_order
from battlemat_core.importers.pictures import MAX_MEGABYTES, PATTERNS
from battlemat_core.refusal import Refusal

if TYPE_CHECKING:
    from battlemat.gm.creatures.art_import import ArtImport
    from battlemat_core.importers.map_files import MapFile
    from battlemat_core.importers.portraits import Art


class MapImport(QObject):
    def __init__(self, game: Game, stage: Stage, files: Files, handouts: Handouts) -> None:
        super().__init__(stage)
        self._game, self._stage, self._files = game, stage, files
        self._handouts = handouts
        self.placing = MapPlacing(game, stage, handouts)
        self.placing.picture_wanted.connect(self.choose)
        self.jobs = JobBar(stage)
        self.lists = Lists(game, stage)
        files.moved_on.connect(self.jobs.call_off)

    @cached_property
    def art(self) -> "ArtImport":
        from battlemat.gm.creatures.art_import import ArtImport

        return ArtImport(self._game, self._stage, self.jobs)

    def choose(self, portrait_of: Sequence[str] = ()) -> None:
        title, pictures = (
            self.tr("A portrait") if portrait_of else self.tr("A map"),
            PATTERNS,
        )
        kinds = self.tr("Pictures") + f" ({pictures})"
        if not portrait_of:
            kinds = (
                self.tr("Maps")
                + f" ({pictures} *.pdf *.json *.dd2vtt *.uvtt *.df2vtt);;"
                + self.tr("All files")
                + " (*)"
            )
        self.placing.landed_at = None
        choose_file(
            self._stage,
            title,
            pictures_folder(),
            kinds,
            partial(self._take_file, portrait_of),
            several=None if portrait_of else self._offer_several,
        )

    def can_take(self, data: QMimeData) -> bool:
        return data.hasImage() or has_rows(data) or any(url.isLocalFile() for url in data.urls())

    def take(self, data: QMimeData, pointer: QPoint | None) -> None:
        """What was dropped or pasted. A picture that lands on a token is its portrait."""
        if self.lists.take(data, lambda rest: self.take(rest, None)):
            return
        stage = self._stage
        self.placing.landed_at = at = None if pointer is None else stage.to_world(QPointF(pointer))
        id = stage.battle_scene.figure_at(at) if at else None
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        is_on_list = pointer is not None and self._handouts.is_panel_at(pointer)
        if is_on_list and files:
            self._handouts.panel.take(
                [(partial(read_file, each, MAX_MEGABYTES), each.stem) for each in files]
            )
        elif is_on_list and data.hasImage():
            self._handouts.panel.take([(partial(as_png, QImage(data.imageData())), "")])
        elif self.art.take_dropped(files, pointer, self._offer_several, data.hasFormat(PASSED_ON)):
            return
        elif len(files) > 1:
            self._offer_several(files)
        elif files:
            self._take_file([id] if id else [], files[0])
        elif data.hasImage():
            source = partial(as_png, QImage(data.imageData()))
            self._read([id] if id else [], source, partial(read_arrival, source, ""))
        else:
            stage.say(self.tr("There is nothing to paste."))

    def _take_file(self, portrait_of: Sequence[str], path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            self._files.open_path(path)
        else:
            from battlemat_core.importers.map_files import map_files

            self._take_map(map_files([path])[0], portrait_of)

    def _take_map(self, file: "MapFile", portrait_of: Sequence[str] = ()) -> None:
        self._read(portrait_of, partial(content_of, file.path), partial(read_map_file, file, may_ask=True))

    def _offer_pages(self, pages: Pages) -> None:
        from battlemat.gm.map.page_dialog import PageDialog
        from battlemat_core.importers.map_files import MapFile

        def take(numbers: list[int], as_floors: bool) -> None:
            files = [MapFile(pages.path, page=number) for number in numbers]
            if len(files) > 1:
                self._take_each(files, as_floors)
            else:
                self._take_map(files[0])

        dialog = PageDialog(self._stage.window(), pages.data, pages.total)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.chosen.connect(take)
        self._files.moved_on.connect(dialog.reject)
        dialog.show()

    def _offer_several(self, paths: list[Path]) -> None:
        from battlemat_core.importers.art_files import is_picture
        from battlemat_core.importers.map_files import map_files

        words = self.tr("Maps: {count}. As floors, they go up in the order of their names.")
        files = map_files(in_natural_order(paths))
        if len(files) == 1:
            self._take_map(files[0])
            return
        offers = [
            Offer(self.tr("Make each a new battle"), partial(self._take_each, files)),
            Offer(self.tr("Make them the floors of one building"), partial(self._take_each, files, True)),
        ]
        if pictures := [each.path for each in files if is_picture(each.path)]:
            offers.append(Offer(self.tr("Make them art for creatures"), lambda: self.art.take(pictures)))
        self._stage.say(words.format(count=len(files)), offers)

    def take_as_battles(self, paths: list[Path]) -> None:
        from battlemat_core.importers.map_files import map_files

        self._take_each(map_files(paths))

    def _take_each(self, files: list["MapFile"], as_floors: bool = False) -> None:
        from battlemat.gm.map.map_series import MapSeries

        MapSeries(self._game, self._stage, self.placing, self.jobs, files, as_floors).read_next()

    def _read(self, portrait_of: Sequence[str], source: Source, as_map: Callable[[Progress], object]) -> None:
        work = partial(read_portrait, source, as_map) if portrait_of else as_map
        then = partial(self._have_read, portrait_of, self._game.current)
        self.jobs.run(self.tr("Reading the map…"), work, then)

    def _have_read(self, portrait_of: Sequence[str], battle: str, result: object) -> None:
        with self._stage.commands.explaining():
            if isinstance(result, Refusal):
                raise result
            if isinstance(result, Arrival):
                self.placing.offer_map(result, battle)
            elif isinstance(result, Pages):
                self._offer_pages(result)
            else:
                self._set_portrait(portrait_of, cast("Art", result))

    def _set_portrait(self, ids: Sequence[str], art: "Art") -> None:
        stage, figures = self._stage, self._stage.knowledge.figures
        if not (here := tuple(id for id in ids if id in figures)):
            stage.say(self.tr("The portrait was not set, because its creature is not in this battle."))
            return
        stage.seat.submit(GiveArt(here, self._game.file.keep_picture(art.data), art.stands_free))
