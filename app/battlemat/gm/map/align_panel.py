"""Fitting the picture's printed grid to the board. The board's own grid, lit up, shows the result."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from battlemat.gm.map.map_placing import TALL
from battlemat.stage.stage import Stage
from battlemat.widgets.job import JobBar
from battlemat.widgets.numbers import NumberBox, when_edited
from battlemat.widgets.plain import STRETCH, button, column, label, row, styled
from battlemat_core.commands import Together
from battlemat_core.commands.battles import SetBoard
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.map import Stretch
from battlemat_core.commands.turning import TurnMap
from battlemat_core.geometry import Point
from battlemat_core.importers.maps import on_grid
from battlemat_core.importers.pictures import read_picture
from battlemat_core.importers.scale import scale_of
from battlemat_core.model.drawing import Background


def stretch_onto(old: Background, corner: Point, metres: Point, cell: float | None = None) -> Stretch:
    across, down = (new / was for new, was in zip(metres, old.metres, strict=True))
    return Stretch(
        (across, down), (corner[0] - old.corner[0] * across, corner[1] - old.corner[1] * down), cell
    )


class AlignPanel(QFrame):
    done = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        styled(self, "float")
        self._stage, terms = stage, stage.wording.terms
        self.jobs = JobBar(stage)
        self.note = label(wrap=True)
        self.cells = [
            NumberBox(name, terms, 0.5, 10_000, places=2)
            for name in (self.tr("Cells across"), self.tr("Cells down"))
        ]
        self.shifts = [
            NumberBox(name, terms, -10_000, 10_000, places=1)
            for name in (self.tr("First line from the left, px"), self.tr("First line from the top, px"))
        ]
        self.cell = NumberBox(self.tr("Positions to a printed cell"), terms, 0.1, 100, places=3)
        self.cell.setToolTip(self.tr("1.5 for cells of 5 ft"))
        self._down_was_typed = False
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        for index, box in enumerate((*self.cells, *self.shifts, self.cell)):
            box.setFixedWidth(62)
            grid.addWidget(label(box.accessibleName()), index, 0)
            grid.addWidget(box, index, 1)
            when_edited(box, partial(self._apply, box))
        self.alone = QCheckBox(self.tr("Move only the picture"))
        self.alone.setToolTip(self.tr("Walls, tokens, drawings and fog stay where they are"))
        self.alone.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.covered = QCheckBox(self.tr("Start covered by fog"))
        self.covered.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.covered.clicked.connect(
            lambda ticked: stage.commands.attempt(
                SetFog("hand" if ticked else "none", stage.knowledge.sight_range)
            )
        )
        self.turn = button(
            self.tr("Turn it to fit a wide screen"), partial(stage.commands.attempt, TurnMap())
        )
        buttons = row(
            button(self.tr("Find the grid"), self._find),
            STRETCH,
            button(self.tr("Done"), self.done.emit, "primary"),
        )
        self.setLayout(
            column(self.note, grid, self.alone, self.covered, self.turn, buttons, gap=8, margin=(12, 10))
        )
        self.setFixedWidth(284)
        self.move(10, 10)
        self.hide()
        stage.changed.connect(self._follow)

    def say(self, text: str) -> None:
        self.note.setText(text)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def showEvent(self, event: QShowEvent) -> None:
        self._down_was_typed = False
        self._stage.battle_scene.light_grid(True)
        self.say(self._stage.tool.hint())
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stage.battle_scene.light_grid(False)
        if not event.spontaneous():
            self.jobs.call_off()
            self.alone.setChecked(False)

    def _pitch(self, picture: Background) -> list[float]:
        """From one printed column, and one printed row, to the next."""
        grid = self._stage.knowledge.board.grid
        return [step * picture.cell for step in (grid.pitch if grid else (1, 1))]

    def _first_lines(self, picture: Background) -> list[float]:
        """In pixels, from the picture's edge to the first of the board's lines, or one just outside."""
        grid = self._stage.knowledge.board.grid
        periods = [period * picture.cell for period in (grid.period if grid else (1, 1))]
        lines = [
            (period / 10 - edge) % period - period / 10
            for edge, period in zip(picture.corner, periods, strict=True)
        ]
        return [lines[axis] * picture.pixels[axis] / picture.metres[axis] for axis in (0, 1)]

    def _follow(self) -> None:
        known = self._stage.knowledge
        if self.isVisible() and (picture := known.background):
            for axis in (0, 1):
                self.cells[axis].present(picture.metres[axis] / self._pitch(picture)[axis])
                self.shifts[axis].present(round(self._first_lines(picture)[axis], 1) + 0)
            self.cell.present(picture.cell)
            self.covered.setChecked(known.fog_kind == "hand")
            self.covered.setVisible(known.fog_kind != "sight")
            self.turn.setVisible(picture.metres[1] > TALL * picture.metres[0])
            self.say(self.note.text())

    def _apply(self, box: NumberBox) -> None:
        """Only the box that was changed counts: the others show rounded numbers."""
        stage, picture = self._stage, self._stage.knowledge.background
        with stage.commands.explaining():
            if picture and (value := box.number()) is not None:
                stage.seat.submit(replace(self._stretch(picture, box, value), alone=self.alone.isChecked()))
                if box not in self.shifts:
                    stage.fit()
        self._follow()

    def _stretch(self, picture: Background, box: NumberBox, value: float) -> Stretch:
        if box is self.cell:
            return Stretch((value / picture.cell,) * 2, cell=value)
        axis = int(box in (self.cells[1], self.shifts[1]))
        scale, shift = [1.0, 1.0], [0.0, 0.0]
        if box in self.shifts:
            shift[axis] = (
                (self._first_lines(picture)[axis] - value) * picture.metres[axis] / picture.pixels[axis]
            )
            return Stretch((1, 1), (shift[0], shift[1]))
        self._down_was_typed |= axis == 1
        # Until it is given on its own, the height keeps in proportion.
        for each in (axis,) if self._down_was_typed else (0, 1):
            scale[each] = value * self._pitch(picture)[axis] / picture.metres[axis]
            line = (
                picture.corner[each]
                + self._first_lines(picture)[each] * picture.metres[each] / picture.pixels[each]
            )
            shift[each] = line * (1 - scale[each])
        return Stretch((scale[0], scale[1]), (shift[0], shift[1]))

    def _find(self) -> None:
        stage = self._stage
        with stage.commands.explaining():
            if picture := stage.knowledge.background:
                data, name = (
                    stage.seat.picture(picture.picture),
                    stage.knowledge.file_name or stage.knowledge.name,
                )
                self.jobs.run(
                    self.tr("Looking for a grid…"),
                    lambda progress: scale_of(read_picture(data, progress).turned(picture.quarters), name),
                    partial(self._found, picture),
                )

    def _found(self, picture: Background, scale: object) -> None:
        stage = self._stage
        if stage.knowledge.background != picture:
            return
        if not isinstance(scale, tuple):
            self.say(stage.wording.maps.scaled_by("", picture))
            return
        grid, scaled_by = scale
        # A turned picture lies away from the origin, with the other levels.
        near = picture.corner if stage.knowledge.quarters else (0, 0)
        new = on_grid(picture.picture, picture.pixels, grid, picture.cell, near)
        known = stage.knowledge
        # Printed hexes are of use only on a board of the same hexes.
        is_kept = known.board.measures and (
            grid.board in ("square", known.board_kind) or not known.board.grid
        )
        board = [] if is_kept else [SetBoard(grid.board)]
        stretch = replace(stretch_onto(picture, new.corner, new.metres), alone=self.alone.isChecked())
        if stage.commands.attempt(Together((stretch, *board))) is not None:
            stage.fit()
            self.say(stage.wording.maps.scaled_by(scaled_by, new))
