"""The Props tool's panel: its modes, and the props to choose from."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QItemSelectionModel, Qt, QTranslator, Signal
from PySide6.QtGui import QAction, QActionGroup, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit, QListView, QListWidgetItem, QSlider

from battlemat import theme
from battlemat.gm.objects.searching import for_search, rank
from battlemat.gm.objects.thumbnails import CELL, COLUMNS, PropGrid
from battlemat.stage.stage import Stage
from battlemat.tools.props import Mode, PropOptions
from battlemat.widgets.plain import (
    STRETCH,
    Choice,
    action_button,
    button,
    column,
    frame,
    label,
    row,
    styled,
    tooltip,
    when,
)
from battlemat.wording.phrases import Language
from battlemat.wording.places import PlaceWords
from battlemat_core.model.objects import MapObject, new_prop
from battlemat_core.model.props import PROPS
from battlemat_core.places import PlaceKind

INSET = 10  # pixels from the corner of the map
ROW, TALLEST = 44, 560  # its height with the modes alone, and with the props
OWN = "own"  # among the places


class Palette(QFrame):
    picture_wanted = Signal()

    def __init__(self, stage: Stage, options: PropOptions, own: Callable[[], list[MapObject]]) -> None:
        """`own` gives the GM's pictures that are props anywhere in the campaign."""
        super().__init__(stage)
        styled(self, "float")
        self._stage, self._options, self._own = stage, options, own
        self._english = PlaceWords(Language("en", QTranslator(self))).props()
        self._pictures: list[MapObject] = []
        modes: dict[Mode, tuple[str, str]] = {
            "stamp": (self.tr("Stamp"), "stamper"),
            "scatter": (self.tr("Scatter"), "scatter-plot"),
            "pin": (self.tr("Pin"), "map-marker"),
            "trap": (self.tr("Trap"), "alert-octagram"),
            "light": (self.tr("Light"), "lightbulb-on-outline"),
        }
        group = QActionGroup(self)
        self._modes: dict[Mode, QAction] = {}
        for mode, (name, icon) in modes.items():
            self._modes[mode] = action = group.addAction(theme.icon(icon), name)
            action.setCheckable(True)
            when(action.triggered, partial(self.set_mode, mode))
        self.buttons = {action.text(): action_button(action, icon=16) for action in self._modes.values()}
        self._fold = QAction(self)
        self._is_folded = False
        when(self._fold.triggered, self._toggle_fold)
        fold_button = action_button(self._fold, icon=14)
        self.search = QLineEdit()
        self.search.setAccessibleName(self.tr("Search the props"))
        self.search.setPlaceholderText(self.tr("Search"))
        self.search.textEdited.connect(self._search)
        self.search.returnPressed.connect(stage.setFocus)
        self.place = Choice(self.tr("Props for a place"), lambda place: self._fill())
        used = {place for each in PROPS.values() for place in each.places.split()}
        kinds = stage.wording.places.kinds()
        places = {kind: kinds[kind] for kind in get_args(PlaceKind) if kind in used}
        self.place.offer({"": self.tr("All"), **places, OWN: self.tr("My own")})
        self.place.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, places.values())) + 38)
        self.grid = PropGrid(stage)
        self.grid.itemSelectionChanged.connect(self._choose)
        self._nothing = label(self.tr("No such prop."), "muted")
        own_button = button(self.tr("Your own picture…"), self.picture_wanted.emit)
        self._brush = self._sliders()
        self._props = frame(
            column(row(self.search, self.place, gap=4), self._nothing, self.grid, self._brush, own_button)
        )
        self.lights = Choice(self.tr("Kind of light"), lambda key: setattr(options, "light", key))
        self.lights.offer(stage.wording.light.kinds(), options.light)
        self.setLayout(
            column(
                row(*self.buttons.values(), STRETCH, fold_button, gap=0),
                self._props,
                self.lights,
                gap=4,
                margin=(6, 5),
            )
        )
        self.setFixedWidth(self.grid.width() + 14)
        self.move(INSET, INSET)
        self.hide()
        stage.moved.connect(self._fit)
        stage.changed.connect(self._follow)
        self._fill()
        self.set_mode(options.mode)

    def _sliders(self) -> QFrame:
        grid = QGridLayout()
        grid.setContentsMargins(2, 0, 2, 0)
        for line, (name, setting, low, high) in enumerate(
            ((self.tr("Brush size"), "radius", 5, 100), (self.tr("Density"), "density", 1, 20))
        ):
            slider = QSlider(Qt.Orientation.Horizontal)
            slider.setAccessibleName(name)
            slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            slider.setRange(low, high)
            slider.setPageStep((high - low) // 6)
            slider.setValue(round(10 * getattr(self._options, setting)))
            slider.valueChanged.connect(partial(self._set_tenths, setting))
            grid.addWidget(label(name, "muted"), line, 0)
            grid.addWidget(slider, line, 1)
        return frame(grid)

    def _set_tenths(self, setting: str, tenths: int) -> None:
        setattr(self._options, setting, tenths / 10)

    def _toggle_fold(self) -> None:
        self.set_mode(self._options.mode, not self._is_folded)

    def set_mode(self, mode: Mode, folded: bool = False) -> None:
        self._options.mode, self._is_folded = mode, folded
        self._fold.setText(self.tr("Show the props") if folded else self.tr("Fold the props away"))
        self._fold.setIcon(theme.icon("chevron-down" if folded else "chevron-up"))
        self._fold.setEnabled(mode in ("stamp", "scatter"))
        self._modes[mode].setChecked(True)
        self._props.setVisible(self._fold.isEnabled() and not folded)
        self.lights.setVisible(mode == "light")
        self._brush.setVisible(mode == "scatter")
        ways = QListView.SelectionMode
        self.grid.setSelectionMode(ways.ExtendedSelection if mode == "scatter" else ways.SingleSelection)
        if mode == "stamp":
            del self._options.chosen[:-1]
        self._mark_chosen()
        self._fit()
        self._stage.hint_changed.emit()

    def take(self, picture: MapObject) -> None:
        """Put a picture that is new to the campaign in hand."""
        self._options.chosen, self._options.turn = [picture], 0
        self.search.clear()
        self.place.setCurrentIndex(0)
        self._fill()
        self.grid.scrollToTop()
        self.set_mode("stamp")

    def _fit(self) -> None:
        most = min(TALLEST, self._stage.height() - 2 * INSET)
        rows = -(-self.grid.count() // COLUMNS)
        needed = ROW + self._props.minimumSizeHint().height() + max(0, rows - 1) * CELL.height() + 10
        least = ROW + (self.lights.sizeHint().height() + 4) * self.lights.isVisibleTo(self)
        self.setFixedHeight(min(most, needed) if self._props.isVisibleTo(self) else least)
        if self.isVisible():
            self._stage.bubble.keep_clear_of(self)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible() and self._own() != self._pictures:
            self._fill()
        self.grid.viewport().update()

    def _fill(self) -> None:
        """A search looks in every place."""
        names, words = self._stage.wording.places.props(), for_search(self.search.text()).split()
        place = "" if words else self.place.currentData()
        self._pictures = self._own()
        # Another campaign has other pictures.
        hashes = {None, *(each.picture for each in self._pictures)}
        self._options.chosen = [
            each for each in self._options.chosen if each.picture in hashes
        ] or PropOptions().chosen
        picture = self._stage.wording.places.thing("picture")
        found = [
            (picture, each)
            for each in self._pictures
            if place in ("", OWN) and all(word in for_search(picture) for word in words)
        ]
        found += [
            (names[key], new_prop(key, (0, 0)))
            for key, prop in PROPS.items()
            if place in ("", *prop.places.split())
            and all(word in for_search(f"{names[key]} {self._english[key]}") for word in words)
        ]
        if words:
            found.sort(key=lambda each: rank(words, each[0], self._english.get(each[1].prop, "")))
        self.grid.blockSignals(True)
        self.grid.clear()
        self.grid.things = [thing for _, thing in found]
        hindrances = self._stage.wording.places.hindrances()
        for name, thing in found:
            self.grid.addItem(item := QListWidgetItem(name))
            item.setToolTip(tooltip(f"{name}\n{hindrances[thing.hindrance]}"))
        self.grid.blockSignals(False)
        self._nothing.setVisible(not found)
        self.grid.setVisible(bool(found))
        self._fit()
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        chosen = {(each.prop, each.picture) for each in self._options.chosen}
        self.grid.blockSignals(True)
        for line, thing in enumerate(self.grid.things):
            self.grid.item(line).setSelected((thing.prop, thing.picture) in chosen)
        self.grid.blockSignals(False)

    def _search(self) -> None:
        self._fill()
        if self.search.text().strip() and self.grid.things:
            self.grid.setCurrentRow(0, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._choose()

    def _choose(self) -> None:
        if chosen := [self.grid.things[self.grid.row(item)] for item in self.grid.selectedItems()]:
            self._options.chosen, self._options.turn = chosen, 0
        else:
            self._mark_chosen()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It must not go through to the map."""
