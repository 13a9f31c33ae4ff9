"""Pointing at the map for the whole table to see."""

from PySide6.QtCore import QObject, QTimer

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.tools.area import mark_area
from battlemat.tools.ruler import mark_ruler
from battlemat_core.geometry import shifted
from battlemat_core.screens import Pointing

LINGER_MS = 2500
AREA_MS = 60_000  # in case the phone that aims it is switched off


class PointingMarks(QObject):
    """A single pointed spot fades by itself; a ruler stays until it is put away."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._marks: dict[str | None, tuple[Marks, QTimer]] = {}
        self._place = self._place_shown()
        self.stop_watching = stage.seat.watch_pointing(self._show)
        stage.changed.connect(self._follow)

    def _place_shown(self) -> object:
        known = self._stage.battle_scene.knowledge
        return known and (known.battle, known.level)

    def _follow(self) -> None:
        if self._place != self._place_shown():
            self._place = self._place_shown()
            for marks, _ in self._marks.values():
                marks.clear()

    def _show(self, pointing: Pointing) -> None:
        stage = self._stage
        if pointing.name not in self._marks:
            marks, timer = self._marks[pointing.name] = Marks(stage.battle_scene), QTimer(self)
            timer.setSingleShot(True)
            timer.timeout.connect(marks.clear)
        marks, timer = self._marks[pointing.name]
        marks.clear()
        timer.stop()
        if pointing.area:
            if not stage.tool.aims_area:
                mark_area(marks, stage, pointing.area)
            if pointing.name:
                marks.pill(pointing.area.start, pointing.name, theme.SIDES["party"])
            timer.start(AREA_MS)
        elif len(pointing.points) == 1:
            at, size = pointing.points[0], stage.letters / stage.camera.zoom
            marks.beacon(at, size, theme.SIDES["party"] if pointing.name else theme.ACCENT)
            if pointing.name:
                marks.pill(shifted(at, (0, -2.4 * size)), pointing.name, theme.SIDES["party"])
            timer.start(LINGER_MS)
        elif pointing.points and stage.seat.actor != "gm":
            mark_ruler(marks, stage, pointing.points)


class PointTool(Tool, Gesture):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def hint(self) -> str:
        return self.tr("Click or drag to point. The players see it if this battle is shown.")

    def press(self, pointer: Pointer) -> Gesture:
        self.drag(pointer)
        return self

    def drag(self, pointer: Pointer) -> None:
        self._stage.seat.point([pointer.at])
