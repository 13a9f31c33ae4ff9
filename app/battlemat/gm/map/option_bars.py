"""The bars of choices that float over the map while a tool is in hand."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QColor, QIcon, QPainter, QPen, QPixmap, QShowEvent
from PySide6.QtWidgets import QFrame, QToolButton

from battlemat import theme
from battlemat.canvas.terrain import COLOURS, GROUND_COLOURS
from battlemat.stage.stage import Stage
from battlemat.tools.area import Template
from battlemat.tools.draw import PenOptions
from battlemat.tools.regions import Brush
from battlemat.tools.ruler import RulerOptions
from battlemat.tools.walls import WallOptions
from battlemat.widgets.numbers import NumberBox, when_edited
from battlemat.widgets.plain import Choice, action_button, button, frame, label, row, styled, when
from battlemat_core.commands.fog import CoverAll, SetFog
from battlemat_core.model.values import MAX_HEIGHT
from battlemat_core.refusal import Refusal

INSET = 10  # pixels from the corner of the map
Options = Mapping[object, tuple[str, QIcon | None]]


class OptionBar(QFrame):
    tool_wanted = Signal(str)

    def __init__(self, stage: Stage, settings: object) -> None:
        super().__init__(stage)
        styled(self, "float")
        self._stage, self._settings = stage, settings
        self.buttons: dict[str, QToolButton] = {}
        self._groups: list[QFrame] = []
        self.move(INSET, INSET)
        self.hide()
        stage.moved.connect(self._arrange)

    def _gap(self) -> None:
        """What comes next is another group."""
        self._row = row(gap=2)
        self._groups.append(frame(self._row))
        self._groups[-1].setParent(self)

    def _arrange(self) -> None:
        """The groups go on in another line where the map is narrow."""
        if not self.isVisible():
            return
        sizes = [group.sizeHint() for group in self._groups]
        x, y, right, height = 5, 4, 0, max(size.height() for size in sizes)
        for group, size in zip(self._groups, sizes, strict=True):
            if right and x + size.width() > self._stage.width() - 2 * INSET:
                x, y = 5, y + height + 4
            group.setGeometry(x, y, size.width(), height)
            x, right = x + size.width() + 12, max(right, x + size.width())
        self.resize(right + 5, y + height + 4)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def _button(self, action: QAction, run: Callable[[], object], with_text: bool = False) -> None:
        action.setCheckable(True)
        when(action.triggered, run)
        self.buttons[action.text()] = made = action_button(action, with_text, 16 if with_text else 20)
        if with_text:
            made.setStyleSheet("QToolButton { padding: 5px 6px }")  # so that Russian fits one line
        self._row.addWidget(made)

    def _set(self, setting: str, value: object) -> None:
        self._stage.tool.cancel()
        setattr(self._settings, setting, value)
        self._stage.hint_changed.emit()

    def _one_of(
        self, setting: str, options: Options, with_text: bool = False, parted_at: object = None
    ) -> None:
        self._gap()
        group = QActionGroup(self)
        for value, (name, icon) in options.items():
            if parted_at is not None and value == parted_at:
                self._gap()
            action = group.addAction(icon or QIcon(), name)
            self._button(action, partial(self._set, setting, value), with_text)
            action.setChecked(getattr(self._settings, setting) == value)

    def _switch(self, setting: str, name: str, icon: str) -> None:
        action = QAction(theme.icon(icon), name, self)
        self._button(action, lambda: self._set(setting, action.isChecked()))

    def _deed(self, name: str, icon: str, run: Callable[[], object]) -> None:
        action = QAction(theme.icon(icon), name, self)
        self._button(action, run)
        action.setCheckable(False)

    def _other_tool(self, tool: str, name: str, icon: str) -> None:
        """A button for the tool that shares this one's place in the rail."""
        self._deed(name, icon, partial(self.tool_wanted.emit, tool))

    def _height(self, name: str, low: float, placeholder: str = "") -> NumberBox:
        """A box for the setting `height`. It turns red at what is no height, which sets that to none."""
        terms, caption = self._stage.wording.terms, label(role="muted")
        box = NumberBox(name, terms, low, MAX_HEIGHT, is_length=True)

        def read() -> None:
            try:
                self._set("height", box.number() or 0 if box.text().strip() or placeholder else None)
            except Refusal:
                self._set("height", None)

        def show_unit() -> None:
            if (
                text := QCoreApplication.translate("OptionBar", "Height, {unit}").format(unit=terms.unit)
            ) != caption.text():
                caption.setText(text)
                box.setModified(False)
                box.present(getattr(self._settings, "height", None) or (None if placeholder else 0))
                box.setPlaceholderText(placeholder)

        self._gap()
        self._row.addLayout(row(caption, box))
        box.textEdited.connect(read)
        box.returnPressed.connect(self._stage.setFocus)
        self._stage.changed.connect(show_unit)
        show_unit()
        return box

    def _sizes(self) -> None:
        names, icons = (
            (self.tr("Thin"), self.tr("Medium"), self.tr("Thick")),
            ("circle-small", "circle-medium", "circle"),
        )
        self._one_of("size", {size: (names[size], theme.icon(icons[size])) for size in range(3)})

    def _shapes(self) -> dict[object, tuple[str, QIcon | None]]:
        return {
            "brush": (self.tr("Brush"), theme.icon("brush")),
            "box": (self.tr("Rectangle"), theme.icon("vector-rectangle")),
            "polygon": (self.tr("Polygon"), theme.icon("vector-polygon")),
        }


class PenBar(OptionBar):
    def __init__(self, stage: Stage, pen: PenOptions) -> None:
        super().__init__(stage, pen)
        inks = {
            "#2b2622": self.tr("Black"),
            "#8a5a2b": self.tr("Brown"),
            "#c8402f": self.tr("Red"),
            "#e59a1c": self.tr("Orange"),
            "#3d8b4f": self.tr("Green"),
            "#2f6fb8": self.tr("Blue"),
            "#8450b0": self.tr("Purple"),
            "#ffffff": self.tr("White"),
        }
        self._one_of("colour", {colour: (name, _swatch(colour)) for colour, name in inks.items()})
        self._sizes()
        self._gap()
        self._switch("filled", self.tr("Fill shapes"), "format-color-fill")
        self._switch("secret", self.tr("For the GM alone"), "eye-off")


class RulerBar(OptionBar):
    def __init__(self, stage: Stage, tape: RulerOptions) -> None:
        super().__init__(stage, tape)
        self._one_of(
            "shown", {False: (self.tr("For me"), None), True: (self.tr("For the players too"), None)}, True
        )

    def showEvent(self, event: QShowEvent) -> None:
        """Each time the ruler is picked up, it is private."""
        if not event.spontaneous():
            self.buttons[self.tr("For me")].click()


class WallBar(OptionBar):
    def __init__(self, stage: Stage, wall_options: WallOptions) -> None:
        super().__init__(stage, wall_options)
        modes: Options = {
            "chain": (self.tr("Chain"), theme.icon("vector-polyline")),
            "box": (self.tr("Rectangle"), theme.icon("vector-rectangle")),
            "circle": (self.tr("Circle"), theme.icon("vector-circle")),
            "curve": (self.tr("Curve"), theme.icon("vector-curve")),
            "edit": (self.tr("Move corners"), theme.icon("vector-point")),
            "retype": (self.tr("Change the kind"), theme.icon("swap-horizontal")),
            "remove": (self.tr("Remove"), theme.icon("delete-outline")),
        }
        self._one_of("mode", modes)
        self._one_of(
            "kind",
            {kind: (name, _swatch(COLOURS[kind])) for kind, name in stage.wording.terms.wall_kinds().items()},
            True,
        )
        self.height_box = self._height(self.tr("Height of new walls; empty is endless"), 0, "∞")


class GroundBar(OptionBar):
    def __init__(self, stage: Stage, brush: Brush) -> None:
        super().__init__(stage, brush)
        names = {
            "difficult": self.tr("Difficult"),
            "impassable": self.tr("Impassable"),
            "clear": self.tr("Clear"),
            "raised": self.tr("Raised"),
        }
        self._one_of(
            "ground",
            {kind: (name, _swatch(GROUND_COLOURS.get(kind, theme.PAPER))) for kind, name in names.items()},
            True,
        )
        self.height_box = self._height(self.tr("Height of raised ground"), 0)
        self.height_box.textEdited.connect(self.buttons[names["raised"]].click)
        shapes: Options = {
            "ellipse": (self.tr("Ellipse"), theme.icon("vector-ellipse")),
            "room": (self.tr("Whole room"), theme.icon("floor-plan")),
        }
        self._one_of("shape", {**self._shapes(), **shapes})
        self._sizes()
        self._gap()
        self._other_tool("paint", self.tr("Paint the ground"), "brush-variant")


class FogBar(OptionBar):
    def __init__(self, stage: Stage, brush: Brush) -> None:
        super().__init__(stage, brush)
        self.setting = Choice(
            self.tr("Fog"), lambda kind: stage.commands.attempt(SetFog(kind, stage.knowledge.sight_range))
        )
        self.setting.widen()
        self.range = NumberBox(self.tr("Range of sight"), stage.wording.terms, 0.5, 10_000, is_length=True)
        when_edited(self.range, self._set_range)
        self._range_name = label(role="muted")
        self._gap()
        self._row.addLayout(row(self.setting, self._range_name, self.range))
        self._one_of("cover", {False: (self.tr("Reveal"), None), True: (self.tr("Cover"), None)}, True)
        self._one_of("shape", self._shapes() | {"room": (self.tr("Whole room"), theme.icon("floor-plan"))})
        self._sizes()
        self._gap()
        self._row.addWidget(button(self.tr("Cover all"), partial(stage.commands.attempt, CoverAll())))
        stage.changed.connect(self._follow)
        self._follow()

    def _set_range(self) -> None:
        with self._stage.commands.explaining():
            self._stage.seat.submit(SetFog("sight", self.range.number()))
            self._stage.setFocus()

    def _follow(self) -> None:
        known, terms = self._stage.knowledge, self._stage.wording.terms
        self.setting.offer(terms.fog_kinds(), known.fog_kind)
        self._range_name.setText(self.tr("up to, {unit}").format(unit=terms.unit))
        self.range.present(known.sight_range)
        self.range.setPlaceholderText("∞")
        for each in (self._range_name, self.range):
            each.setVisible(known.fog_kind == "sight")


class AreaBar(OptionBar):
    def __init__(self, stage: Stage, template: Template) -> None:
        super().__init__(stage, template)
        shapes: Options = {
            "circle": (self.tr("Circle"), theme.icon("circle-outline")),
            "cone": (self.tr("Cone"), theme.icon("angle-acute")),
            "line": (self.tr("Line"), theme.icon("minus-thick")),
            "square": (self.tr("Square"), theme.icon("square-outline")),
        }
        self._one_of("shape", shapes, True)
        self._gap()
        self.size_box = NumberBox(
            self.tr("Radius, side or length"), stage.wording.terms, 0.1, 200, is_length=True
        )
        self.size_box.textEdited.connect(self._read_size)
        self.size_box.returnPressed.connect(stage.setFocus)
        self._size_name = label(role="muted")
        for each in (self._size_name, self.size_box):
            self._row.addWidget(each)
        self._one_of(
            "shown", {False: (self.tr("For me"), None), True: (self.tr("For the players too"), None)}, True
        )

    def _read_size(self) -> None:
        """The box turns red at what is no length, and the drag then gives the size."""
        try:
            self._set("size", self.size_box.number())
        except Refusal:
            self._set("size", None)

    def showEvent(self, event: QShowEvent) -> None:
        self._size_name.setText(self.tr("Size, {unit}").format(unit=self._stage.wording.terms.unit))
        self._read_size()


def _swatch(colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.MUTED), 3))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(4, 4, 40, 40)
    return QIcon(pixmap)
