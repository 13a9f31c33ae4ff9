"""Wires props, pins and traps to the GM's map. Each part is imported when it is first wanted."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from battlemat.gm.actions import Entry, Listing, Row, Submenu
from battlemat.gm.map.tool_kits import Kit
from battlemat.gm.map.toolbox import Toolbox
from battlemat.stage.stage import Stage
from battlemat.stage.tool import Pointer
from battlemat.tools.things import frame_round, thing_at, turning
from battlemat.widgets.bubble import CORNER
from battlemat.widgets.on_demand import tab_after
from battlemat_core.game import Game
from battlemat_core.model.events import Event
from battlemat_core.model.events.places import TrapSprung
from battlemat_core.model.objects import MapObject

if TYPE_CHECKING:
    from battlemat.gm.objects.note_finder import NoteFinder
    from battlemat.gm.objects.notes import NoteCard, NoteEditor
    from battlemat.gm.objects.object_menu import ObjectMenu
    from battlemat.gm.objects.own_pictures import OwnPictures
    from battlemat.gm.objects.palette import Palette
    from battlemat.gm.objects.trap_alerts import TrapAlerts
    from battlemat.tools.props import Mode, PropsTool

KEY_TURN = 45  # degrees


class Objects(QObject):
    def __init__(self, game: Game, stage: Stage, toolbox: Toolbox) -> None:
        super().__init__(stage)
        self._game, self._stage, self._toolbox = game, stage, toolbox
        self._hovered: str | None = None
        toolbox.makers["props"] = lambda stage: Kit({"props": self.tool}, self.palette)
        toolbox.select.note_opened.connect(self._edit_note)
        toolbox.select.hovered.connect(self._hover)
        for signal in (stage.selection.changed, stage.moved, toolbox.changed):
            signal.connect(self.show_card)
        game.subscribe(self._tell_of_traps)

    def _has(self, part: str) -> bool:
        return part in vars(self)

    @cached_property
    def tool(self) -> "PropsTool":
        from battlemat.tools.props import PropOptions, PropsTool

        tool = PropsTool(self._stage, PropOptions(), self._is_writing)
        tool.note_begun.connect(lambda thing: self.editor.open(thing))
        tool.note_opened.connect(self._edit_note)
        return tool

    @cached_property
    def pictures(self) -> "OwnPictures":
        from battlemat.gm.objects.own_pictures import OwnPictures

        pictures = OwnPictures(self._game, self._stage)
        pictures.chosen.connect(self._take_picture)
        return pictures

    @cached_property
    def palette(self) -> "Palette":
        from battlemat.gm.objects.palette import Palette

        palette = Palette(self._stage, self.tool.options, self.pictures.all)
        palette.picture_wanted.connect(self.pictures.choose)
        return palette

    @cached_property
    def editor(self) -> "NoteEditor":
        from battlemat.gm.objects.notes import NoteEditor

        tab_after(self._stage, editor := NoteEditor(self._game, self._stage))
        return editor

    @cached_property
    def card(self) -> "NoteCard":
        from battlemat.gm.objects.notes import NoteCard

        return NoteCard(self._stage)

    @cached_property
    def finder(self) -> "NoteFinder":
        from battlemat.gm.objects.note_finder import NoteFinder

        return NoteFinder(self._game, self._stage)

    @cached_property
    def alerts(self) -> "TrapAlerts":
        from battlemat.gm.objects.trap_alerts import TrapAlerts

        return TrapAlerts(self._game, self._stage)

    @cached_property
    def _menu(self) -> "ObjectMenu":
        from battlemat.gm.objects.object_menu import ObjectMenu

        return ObjectMenu(self._stage, self._toolbox.select)

    def tool_entries(self) -> list[Entry]:
        def mode(name: "Mode", text: str, key: str) -> Row:
            return Row(name, text, partial(self._take, name), key, checked=lambda: self._mode == name)

        return [
            Row(
                "props",
                self.tr("Props"),
                self._take_props,
                "J",
                "table-furniture",
                checked=lambda: self._mode,
            ),
            mode("scatter", self.tr("Scatter props"), ""),
            Row("own_prop", self.tr("Your own picture as a prop…"), lambda: self.pictures.choose()),
            mode("pin", self.tr("Pin"), "Shift+J"),
            mode("trap", self.tr("Trap"), "Ctrl+Shift+J"),
        ]

    def light_entry(self) -> Row:
        take = partial(self._take, "light")
        return Row("light", self.tr("Place a light"), take, checked=lambda: self._mode == "light")

    def edit_entries(self) -> list[Entry]:
        def turn(name: str, text: str, degrees: int, key: str) -> Row:
            def can_turn() -> object:
                return self._stage.selection.things or self._mode == "stamp"

            return Row(name, text, partial(self._turn, degrees), key, enabled=can_turn)

        return [
            Submenu(
                self.tr("Turn"),
                [
                    turn("turn_right", self.tr("Turn to the right"), KEY_TURN, "Ctrl+Right"),
                    turn("turn_left", self.tr("Turn to the left"), -KEY_TURN, "Ctrl+Left"),
                ],
            ),
            Listing(self.tr("The selected thing"), self._list),
            Row("find_note", self.tr("Find a note…"), self._find, "Ctrl+J"),
        ]

    @property
    def _mode(self) -> "Mode | None":
        return self.tool.options.mode if self._toolbox.in_hand == "props" else None

    def _take(self, mode: "Mode") -> None:
        self._stage.selection.set(self._stage.selection.creatures)
        self.palette.set_mode(mode)
        self._toolbox.take("props")

    def _take_props(self) -> None:
        """Taken a second time, it goes to the search box."""
        was = self._mode
        self._take("scatter" if self.tool.options.mode == "scatter" else "stamp")
        if was == self._mode:
            self.palette.search.setFocus()
            self.palette.search.selectAll()

    def _take_picture(self, picture: MapObject) -> None:
        self._take("stamp")
        self.palette.take(picture)

    def _turn(self, degrees: float) -> None:
        if things := self._stage.selection.things:
            self._stage.commands.attempt(turning(self._stage, things, degrees))
        else:
            self.tool.turn_by(degrees)

    def _find(self) -> None:
        self.finder.show()
        self.finder.raise_()
        self.finder.activateWindow()

    def _list(self, menu: QMenu) -> None:
        stage, things = self._stage, self._stage.selection.things
        near = stage.to_view(frame_round(stage, things).centre) if things else CORNER
        self._menu.fill(menu, near if stage.rect().contains(near) else CORNER, stage.selection.creatures)

    def open_menu(self, pointer: Pointer, shared: Sequence[QAction]) -> None:
        """Of the thing under the pointer, if any. `shared` are the actions that creatures have too."""
        stage, creatures = self._stage, self._stage.selection.creatures
        if (id := thing_at(stage, pointer.at)) is None:
            return
        stage.selection.set(things=stage.selection.things if id in stage.selection.things else [id])
        menu = QMenu(stage)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._menu.fill(menu, pointer.pixel, creatures)
        menu.addSeparator()
        menu.addActions([each for each in shared if each.isEnabled()])
        # Its rows hold commands for the things as they were.
        stage.changed.connect(menu.close)
        menu.popup(stage.viewport().mapToGlobal(pointer.pixel))

    def _is_writing(self) -> bool:
        return self._has("editor") and self.editor.is_writing

    def _edit_note(self, id: str) -> None:
        self.editor.open(self._stage.knowledge.objects[id], id)
        self.show_card()

    def _hover(self, pointer: Pointer | None) -> None:
        scene = self._stage.battle_scene
        id = scene.markers.pin_at(pointer.at, self._stage.slack / 2) if pointer else None
        if id != self._hovered:
            self._hovered = id
            self.show_card()

    def show_card(self) -> None:
        """Of the pin under the pointer, or else of the one pin or trap that is selected."""
        stage, things = self._stage, self._stage.selection.things
        id = self._hovered or (things[0] if len(things) == 1 else None)
        thing = stage.knowledge.objects.get(id) if id else None
        is_covered = stage.focusProxy() or (self._has("editor") and self.editor.has_keys)
        if thing and thing.text and not is_covered:
            self.card.present(thing)
        elif self._has("card"):
            self.card.hide()

    def _tell_of_traps(self, battle: str, events: tuple[Event, ...]) -> None:
        """In any battle. On one screen the GM's window is away, and the news waits in it."""
        for event in events:
            if isinstance(event, TrapSprung):
                self.alerts.add(battle, event)
        if self._has("alerts"):
            self.alerts.follow()
