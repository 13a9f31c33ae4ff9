"""The GM's own pictures as props."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from battlemat.gm.files.campaign_files import choose_file, pictures_folder
from battlemat.stage.stage import Stage
from battlemat.widgets.job import JobBar, Progress
from battlemat_core.building.furnishing import size_of_picture
from battlemat_core.commands.objects import AddProp
from battlemat_core.game import Game
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES, PATTERNS, read_picture
from battlemat_core.model.objects import MapObject
from battlemat_core.refusal import Refusal


def put_picture(
    game: Game, stage: Stage, data: bytes, at: Point, pixels: tuple[int, int] | None = None
) -> None:
    """Put it down as a prop and select it, or say why not. Give `pixels` if it has been read already."""
    with stage.commands.explaining(stage.to_view(at)):
        size = size_of_picture(pixels or read_picture(data).pixels)
        reply = stage.seat.submit(
            AddProp(to_millimetres(at), picture=game.file.keep_picture(data), size=size)
        )
        stage.selection.set((), [str(reply["id"])])


def read_prop(path: Path, progress: Progress) -> tuple[bytes, tuple[int, int]]:
    data = read_file(path, MAX_MEGABYTES)
    return data, read_picture(data, progress).pixels


class OwnPictures(QObject):
    chosen = Signal(object)  # with the picture as an object that is not yet on the map

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage, self.jobs = game, stage, JobBar(stage)
        self._new: dict[str, MapObject] = {}

    def all(self) -> list[MapObject]:
        """Each as it was last put down, with its size and what it hinders, but whole and in sight."""
        battles, has = self._game.campaign.battles_in_order(), self._game.file.has_picture
        used = {
            each.picture: replace(each, at=(0, 0), turn=0, hidden=False, layer=0, health=None, hitched=None)
            for battle in battles
            for level in battle.levels.values()
            for each in level.objects.values()
            if each.picture
        }
        return list(({hash: each for hash, each in self._new.items() if has(hash)} | used).values())

    def choose(self) -> None:
        kinds = self.tr("Pictures") + f" ({PATTERNS})"
        choose_file(self._stage, self.tr("A picture for a prop"), pictures_folder(), kinds, self._take_file)

    def _take_file(self, path: Path) -> None:
        self.jobs.run(self.tr("Reading the picture…"), partial(read_prop, path), self._have_read)

    def _have_read(self, result: object) -> None:
        with self._stage.commands.explaining():
            if isinstance(result, Refusal):
                raise result
            assert isinstance(result, tuple)
            hash = self._game.file.keep_picture(result[0])
            self._new[hash] = MapObject("picture", (0, 0), size_of_picture(result[1]), picture=hash)
            self.chosen.emit(self._new[hash])
