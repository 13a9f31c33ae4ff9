"""The bars of the Paint, Room and Door tools."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QBrush, QColor, QIcon, QPainter, QPen, QPixmap, QShowEvent

from battlemat import theme
from battlemat.canvas.scenery import art
from battlemat.gm.map.option_bars import OptionBar, Options
from battlemat.stage.stage import Stage
from battlemat.tools.doors import DoorOptions
from battlemat.tools.paint import PaintOptions
from battlemat.tools.rooms import RoomOptions
from battlemat.widgets.plain import Choice, label, row
from battlemat_core.commands.surfaces import SetPlace
from battlemat_core.model.surfaces import HARD_GOING, Surface

FLOORS: tuple[Surface, ...] = ("stone", "planks", "cobbles", "earth", "sand", "ice", "cave")
BRUSHES = (0.5, 1, 2, 3, 4, 6, 10)  # metres across
DOORS = (1, 1.5, 2, 3, 4)
THUMBNAIL = 28  # pixels


def _thumbnail(surface: Surface) -> QIcon:
    """Hard going has a mark in the corner, and the chosen one a frame."""
    icon, side = QIcon(), 2 * THUMBNAIL
    for state in (QIcon.State.Off, QIcon.State.On):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QBrush(art.texture(surface, 32)))
            is_on = state == QIcon.State.On
            painter.setPen(QPen(QColor(theme.ACCENT if is_on else theme.MUTED), 5 if is_on else 1))
            painter.drawRoundedRect(QRectF(2.5, 2.5, side - 5, side - 5), 8, 8)
            if going := HARD_GOING.get(surface):
                painter.setPen(QPen(QColor(theme.GROUND), 3))
                painter.setBrush(QColor(theme.ACCENT if going == "difficult" else theme.BAD))
                painter.drawEllipse(side - 22, side - 22, 16, 16)
        icon.addPixmap(pixmap, state=state)
    return icon


class BuildingBar(OptionBar):
    def __init__(self, stage: Stage, settings: object) -> None:
        super().__init__(stage, settings)
        self._on_show: list[Callable[[], object]] = []

    def _surfaces(self, setting: str, surfaces: Iterable[Surface], more: Options | None = None) -> None:
        names = self._stage.wording.places.surfaces()
        words = {"difficult": self.tr("{surface}: difficult"), "impassable": self.tr("{surface}: impassable")}
        options: dict[object, tuple[str, QIcon | None]] = {
            each: (
                words.get(HARD_GOING.get(each, ""), "{surface}").format(surface=names[each]),
                _thumbnail(each),
            )
            for each in surfaces
        }
        hard = next((each for each in options if each in HARD_GOING), None)
        self._one_of(setting, {**options, **(more or {})}, parted_at=hard)
        for name, _ in options.values():
            self.buttons[name].setIconSize(QSize(THUMBNAIL, THUMBNAIL))
            self.buttons[name].setFixedSize(THUMBNAIL + 4, THUMBNAIL + 4)

    def _choice(self, setting: str, name: str, is_named: bool = True) -> Choice:
        def chosen(value: object) -> None:
            self._set(setting, value)
            self._stage.setFocus()

        choice = Choice(name, chosen)
        choice.widen()
        self._gap()
        choice.setToolTip(name)
        self._row.addLayout(row(label(name, role="muted"), choice) if is_named else row(choice))
        return choice

    def _widths(self, widths: Iterable[float], chosen: Callable[[], float]) -> Choice:
        """Worded each time that the bar is shown, since the ruleset's unit may have changed."""
        choice, terms = self._choice("width", self.tr("Width"), False), self._stage.wording.terms
        self._on_show.append(
            lambda: choice.offer({float(each): terms.metres(each) for each in widths}, float(chosen()))
        )
        return choice

    def showEvent(self, event: QShowEvent) -> None:
        for run in self._on_show:
            run()


class PaintBar(BuildingBar):
    def __init__(self, stage: Stage, options: PaintOptions) -> None:
        super().__init__(stage, options)
        self._options = options
        clear: Options = {"clear": (self.tr("Take paint away"), theme.icon("eraser"))}
        self._surfaces("surface", stage.wording.places.surfaces(), clear)
        shapes: Options = {
            "brush": (self.tr("Brush"), theme.icon("brush")),
            "box": (self.tr("Rectangle"), theme.icon("vector-rectangle")),
            "ellipse": (self.tr("Ellipse"), theme.icon("vector-ellipse")),
            "polygon": (self.tr("Polygon"), theme.icon("vector-polygon")),
            "path": (self.tr("Road or river"), theme.icon("vector-curve")),
        }
        self._one_of("shape", shapes)
        self.widths = self._widths(BRUSHES, lambda: options.width)
        self._gap()
        self._deed(self.tr("Fill everything"), "format-color-fill", self._fill)
        self._other_tool("ground", self.tr("Only mark ground as difficult or impassable"), "texture-box")

    def _set(self, setting: str, value: object) -> None:
        """A path that is half marked takes the new surface or width."""
        if setting == "shape":
            self._stage.tool.cancel()
        setattr(self._options, setting, value)
        self._stage.hint_changed.emit()
        self.widths.setEnabled(self._options.shape in ("brush", "path"))

    def _fill(self) -> None:
        self._stage.commands.attempt(SetPlace(base=self._options.surface))
        self._stage.setFocus()


class RoomBar(BuildingBar):
    def __init__(self, stage: Stage, options: RoomOptions) -> None:
        super().__init__(stage, options)
        self._options = options
        self._other_floor: Surface = "cave"
        shapes: Options = {
            "box": (self.tr("Rectangle"), theme.icon("vector-rectangle")),
            "circle": (self.tr("Circle"), theme.icon("vector-circle")),
            "polygon": (self.tr("Polygon"), theme.icon("vector-polygon")),
            "cave": (self.tr("Rough cave"), theme.icon("lasso")),
            "move": (self.tr("Move or resize a room"), theme.icon("cursor-move")),
            "remove": (self.tr("Remove a room"), theme.icon("delete-outline")),
        }
        self._one_of("shape", shapes)
        self._surfaces("floor", FLOORS)
        self.materials = self._choice("material", self.tr("Walls"))
        self.materials.offer({"": self.tr("To suit the floor"), **stage.wording.places.materials()}, "")
        self._gap()
        join = QAction(theme.icon("vector-union"), self.tr("Join"), self)
        join.setToolTip(self.tr("Leave no wall where it touches another room, as for a corridor"))
        self._button(join, lambda: self._set("join", join.isChecked()), with_text=True)

    def _set(self, setting: str, value: object) -> None:
        """Caves and built rooms each keep their own floor."""
        options = self._options
        was_cave = options.shape == "cave"
        super()._set(setting, value or None if setting == "material" else value)
        if was_cave != (options.shape == "cave"):
            floor, self._other_floor = self._other_floor, options.floor
            self.buttons[self._stage.wording.places.surfaces()[floor]].click()


class DoorBar(BuildingBar):
    def __init__(self, stage: Stage, options: DoorOptions) -> None:
        super().__init__(stage, options)
        names = stage.wording.terms.wall_kinds()
        kinds: Options = {
            "door": (names["door"], theme.icon("door")),
            "window": (names["window"], theme.icon("window-closed-variant")),
            "secret": (names["secret"], theme.icon("eye-off")),
        }
        self._one_of("kind", kinds, True)
        self.widths = self._widths(DOORS, lambda: options.width)
