"""Creatures to drag onto the map."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QMenu, QWidget

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.pictures import portrait_of
from battlemat.canvas.token import Look
from battlemat.gm.actions import Actions
from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import Choice, action_button, button, column, label, menu_item, row, when
from battlemat_core.commands.creatures import Summon
from battlemat_core.commands.sheets import RemoveSpecies
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.model.creature import Sheet, Side, Species
from battlemat_core.model.values import MAX_CROWD

KEY = Qt.ItemDataRole.UserRole


def _folded(name: str) -> str:
    """Russians mostly type ё without its dots."""
    return name.casefold().replace("ё", "е")


def _names(species: Species) -> list[str]:
    """In every language."""
    name = species.name
    return [_folded(each) for each in ([name] if isinstance(name, str) else name.values())]


def _stem(word: str) -> str:
    """A plural is found by its beginning, as wolves by "wol"."""
    return word[: max(3, len(word) - 3)] if word.isalpha() else word


class _Entry(QListWidgetItem):
    """Its picture is decoded only when its row is first painted."""

    def __init__(self, name: str, emblem: Callable[[], QIcon]) -> None:
        super().__init__(name)
        self._emblem = cache(emblem)

    def data(self, role: int) -> Any:
        return self._emblem() if role == Qt.ItemDataRole.DecorationRole else super().data(role)


class _Shelf(QListWidget):
    """It follows the mouse itself rather than start a system drag, so the token can snap as it comes."""

    def __init__(self, panel: "BestiaryPanel", stage: Stage) -> None:
        super().__init__()
        self._panel, self._stage = panel, stage
        self._carried: str | None = None
        self._marks = Marks(stage.battle_scene)
        self.setViewMode(QListWidget.ViewMode.ListMode)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setGridSize(QSize(150, 28))
        self.setIconSize(QSize(24, 24))
        self.setAutoScroll(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def _on_map(self, event: QMouseEvent) -> Point | None:
        position = self._stage.viewport().mapFromGlobal(event.globalPosition())
        return self._stage.to_world(position) if self._stage.rect().contains(position.toPoint()) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        item = self.itemAt(event.position().toPoint())
        self._carried = item.data(KEY) if item and event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._marks.clear()
        if self._carried and self._panel.has(self._carried) and (at := self._on_map(event)):
            look, width = self._panel.look_of(self._carried)
            self._marks.ghost(look, self._stage.knowledge.board.snap(at, width))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, self._carried = self._carried, None
        self._marks.clear()
        super().mouseReleaseEvent(event)
        if carried and self._panel.has(carried) and (at := self._on_map(event)):
            self._panel.summon(carried, at)
            self._stage.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._carried = None
            self._marks.clear()
        super().keyPressEvent(event)


class BestiaryPanel(QWidget):
    def __init__(self, game: Game, stage: Stage, actions: Actions) -> None:
        super().__init__()
        self._game, self._stage, self._actions = game, stage, actions
        self._listed: dict[str, Species] = {}
        self._battle = game.current
        self.list = _Shelf(self, stage)
        self.list.setAccessibleName(self.tr("Bestiary"))
        self.list.itemActivated.connect(self._summon_to_middle)
        self.side = Choice(self.tr("Side of new creatures"), lambda key: self._fill())
        self.side.offer(
            {"": self.tr("Usual side")} | {side: stage.wording.terms.side(side) for side in theme.SIDES}
        )
        self.side.setMinimumContentsLength(9)
        self.hidden, self.no_token = QCheckBox(self.tr("Hidden")), QCheckBox(self.tr("No token"))
        self.no_token.setToolTip(self.tr("For a fight in words alone"))
        for box in (self.hidden, self.no_token):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.search = QLineEdit()
        self.search.setAccessibleName(self.tr("Search the bestiary"))
        self.search.setPlaceholderText(self.tr("Search, or “14 goblin”"))
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self._summon_found)
        self.count = NumberBox(self.tr("How many"), stage.wording.terms, 1, MAX_CROWD)
        self.count.present(None, 1)
        self.list.customContextMenuRequested.connect(self._menu)
        makers = [button(actions[name].text(), actions[name].trigger) for name in ("new_party", "stranger")]
        edit = QAction(theme.icon("pencil", theme.MUTED), self.tr("Read or edit the entry"), self)
        when(edit.triggered, self._open_current)
        self.edit = action_button(edit, icon=16)
        options = row(self.side, self.hidden, self.no_token, gap=10)
        top = column(row(self.search, label("×"), self.count, self.edit), options, gap=5, margin=(4, 0))
        self._no_match = label(self.tr("There is no such creature in the bestiary."), "muted", wrap=True)
        self._no_match.setMargin(4)
        self.setLayout(
            column(top, self._no_match, self.list, row(*makers, margin=(4, 0)), gap=4, margin=(8, 4))
        )
        stage.changed.connect(self._follow)
        self._follow()

    def _side_of(self, key: str) -> Side:
        return self.side.currentData() or self._listed[key].side

    def _follow(self) -> None:
        if self._battle != self._game.current:
            self._battle = self._game.current
            self.hidden.setChecked(False)
            self.no_token.setChecked(False)
        if self._listed != self._game.campaign.bestiary:
            self._listed = self._game.campaign.bestiary
            self._fill()

    def _fill(self) -> None:
        current = self.list.currentItem() and self.list.currentItem().data(KEY)
        self.list.clear()
        terms, sides = self._stage.wording.terms, list(theme.SIDES)

        def place(key: str) -> tuple[int, int, str]:
            species = self._listed[key]
            return sides.index(species.side), species.sheet.size, terms.name(species.name)

        def rank(key: str) -> tuple[bool, bool, bool]:
            begins = any(name.startswith(_stem(wanted)) for name in names[key])
            return _folded(place(key)[-1]) != wanted, wanted not in names[key], not begins

        names = {key: _names(each) for key, each in self._listed.items()}
        wanted = _folded(self._typed()[1])
        found = [key for key in names if any(wanted in name for name in names[key])] or [
            key
            for key in names
            if any(all(_stem(word) in name for word in wanted.split()) for name in names[key])
        ]
        for key in sorted(found, key=lambda key: (rank(key), place(key))):
            species, name = self._listed[key], terms.name(self._listed[key].name)
            item = _Entry(name, partial(self._emblem, self._side_of(key), species.sheet, name))
            item.setData(KEY, key)
            item.setSizeHint(self.list.gridSize())
            item.setToolTip(
                self.tr("Size {size}. Drag it onto the map, or double-click.").format(size=species.sheet.size)
            )
            self.list.addItem(item)
            if key == current:
                self.list.setCurrentItem(item)
        self._no_match.setVisible(not self.list.count())

    def _emblem(self, side: Side, sheet: Sheet, name: str) -> QIcon:
        return emblem_icon(
            side, symbol(sheet.icon, name), self._stage.battle_scene.pictures.portrait(sheet, 96)
        )

    def has(self, key: str) -> bool:
        """Undo can take an entry away while it is being dragged."""
        return key in self._listed

    def look_of(self, key: str) -> tuple[Look, int]:
        species = self._listed[key]
        width = self._stage.knowledge.rules.size_row(species.sheet.size).width
        name = self._stage.wording.terms.name(species.name)
        return Look(
            name, self._side_of(key), species.sheet.icon, 0.44 * width, portrait=portrait_of(species.sheet)
        ), width

    def _typed(self) -> tuple[str, str]:
        """The search may begin with how many."""
        first, _, rest = self.search.text().strip().partition(" ")
        return (first, rest.strip()) if first.isdecimal() else ("", self.search.text().strip())

    def summon(self, key: str, at: Point | None = None) -> None:
        stage, name = self._stage, self._stage.wording.terms.name(self._listed[key].name)
        with stage.commands.explaining():
            if typed := self._typed()[0]:
                count = stage.wording.terms.read_whole(typed, self.count.accessibleName(), 1, MAX_CROWD)
            else:
                count = self.count.whole() or 1
            command = Summon(key, name, None, self._side_of(key), self.hidden.isChecked(), count)
            has_token = not self.no_token.isChecked()
            Arrivals(stage).bring_in(
                lambda at: [replace(command, at=at if has_token else None)],
                at or (None if has_token else (0, 0)),
                True,
            )
            # Clear the count, or it would also apply to the next creature that is placed.
            self.count.clear()
            self.search.clear()
            stage.setFocus()

    def _summon_found(self) -> None:
        if self._typed()[1]:
            self._summon_to_middle(self.list.item(0))
        elif chosen := self.list.selectedItems():
            self._summon_to_middle(chosen[0])

    def _summon_to_middle(self, item: QListWidgetItem | None) -> None:
        if item:
            self.summon(item.data(KEY))
        else:
            self._stage.say(self._no_match.text())

    def _open_current(self) -> None:
        if item := self.list.currentItem() or self.list.item(0):
            self._open(item.data(KEY))

    def _open(self, key: str) -> None:
        # Imported as it is first shown, which shortens the start.
        from battlemat.gm.creatures.sheet_windows import SpeciesWindow

        SpeciesWindow(self._game, self._stage, self._actions, key).show()

    def _keep(self, keys: list[str]) -> None:
        from battlemat.gm.library.keeping import keeper_of

        keeper = keeper_of(self._game, self._stage)
        keeper.keep(partial(keeper.entries, keys))

    def _menu(self, position: QPoint) -> None:
        if item := self.list.itemAt(position):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu_item(menu, self.tr("Read or edit…"), partial(self._open, item.data(KEY)))
            listed = [self.list.item(index).data(KEY) for index in range(self.list.count())]
            menu_item(menu, self.tr("Keep in the library"), partial(self._keep, [item.data(KEY)]))
            menu_item(menu, self.tr("Keep all of these in the library"), partial(self._keep, listed))
            menu_item(
                menu,
                self.tr("Remove from the bestiary"),
                partial(self._stage.commands.attempt, RemoveSpecies(item.data(KEY))),
            )
            menu.popup(self.list.viewport().mapToGlobal(position))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter has placed a creature, and must not go on to roll an attack."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))
