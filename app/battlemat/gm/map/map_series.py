"""Several maps, as battles or as floors. They are read in turn, so that one picture is in memory."""

from functools import partial
from typing import cast

from PySide6.QtCore import QCoreApplication

from battlemat.gm.map.map_placing import MapPlacing
from battlemat.gm.map.map_reading import Arrival, read_map_file
from battlemat.stage.stage import Stage
from battlemat.widgets.job import JobBar
from battlemat_core.game import Game
from battlemat_core.importers.map_files import MapFile
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.refusal import Refusal


class MapSeries:
    def __init__(
        self,
        game: Game,
        stage: Stage,
        placing: MapPlacing,
        jobs: JobBar,
        files: list[MapFile],
        as_floors: bool,
    ) -> None:
        self._game, self._stage, self._placing, self._jobs = game, stage, placing, jobs
        self._waiting, self._as_floors = list(files), as_floors
        self._building: str | None = None  # the first floor's battle
        self._count = 0
        self._refused: list[tuple[str, str]] = []
        self._notes: list[tuple[str, str]] = []

    def read_next(self) -> None:
        if self._waiting:
            file = self._waiting.pop(0)
            title = QCoreApplication.translate("MapImport", "Reading the map…")
            name = file.name if file.page else file.path.name
            self._jobs.run(title, partial(read_map_file, file), partial(self._have_read, name))
            return
        if self._building == self._game.current:
            self._game.switch_level(FIRST_LEVEL)
        report = self._stage.wording.maps.of_several(self._count, self._refused, self._notes)
        self._stage.say(report, self._placing.next_steps())

    def _have_read(self, name: str, result: object) -> None:
        wording = self._stage.wording
        try:
            if not isinstance(result, Arrival):
                raise cast(Refusal, result)
            self._add(result)
        except Refusal as refusal:
            self._refused.append((name, wording.refusals.message(refusal)))
        else:
            read = result.read
            self._count += 1
            self._notes += (
                (name, each) for each in wording.maps.to_check(read.command, read.scaled_by, read.left_out)
            )
        self.read_next()

    def _add(self, arrival: Arrival) -> None:
        if self._building:
            # The GM may have gone to another battle meanwhile.
            self._game.switch_to(self._building)
            self._placing.submit(arrival.changed(new_battle=False, new_level=True, board=None))
        else:
            self._placing.submit(self._placing.as_new_battle(arrival))
            self._building = self._game.current if self._as_floors else None
