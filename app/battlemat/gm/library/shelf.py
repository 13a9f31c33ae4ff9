"""The library's list, from which things are dragged onto the map."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from battlemat.gm.library.catalogue import Item
from battlemat.gm.thumbnails import recipes
from battlemat.gm.thumbnails.gallery import Card, Gallery
from battlemat.gm.thumbnails.queue import Steps
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat_core.geometry import Point
from battlemat_core.model.level import FIRST_LEVEL, Level
from battlemat_core.model.library import KeptCreature, KeptMap, pictures_of
from battlemat_core.storage.library import Entry, Library

CELL = QSize(118, 140)


class Shelf(Gallery):
    wanted = Signal(object)  # with the point of the map, if it was dragged there

    def __init__(self, library: Library, stage: Stage) -> None:
        super().__init__(self.tr("Library"), CELL, self._card_of, wraps=True)
        self._library, self._stage, self._is_carrying = library, stage, False
        self.items: list[Item] = []
        self.setSelectionMode(Gallery.SelectionMode.ExtendedSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        # So that a press on one of several keeps them all selected.
        self.setDragEnabled(True)
        self.doubleClicked.connect(lambda: self.wanted.emit(None))

    @property
    def selected(self) -> list[Item]:
        return [self.items[row] for row in sorted(each.row() for each in self.selectedIndexes())]

    def show_items(self, items: list[Item], in_place: bool) -> None:
        """`in_place` keeps the selection and the scroll, for a change that the GM did not ask for."""
        chosen = {each.source[0] for each in self.selected} if in_place else set()
        top = self.verticalScrollBar().value() if in_place else 0
        self.items = items
        if in_place:
            self.thumbnails.forget_failures()
        self.present([each.name for each in items])
        self.doItemsLayout()
        selection = QItemSelection()
        for index in (
            self.names.index(row)
            for row, each in enumerate(items if chosen else ())
            if each.source[0] in chosen
        ):
            selection.select(index, index)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self.verticalScrollBar().setValue(top)

    def _card_of(self, row: int) -> Card:
        source = self.items[row].source
        if isinstance(source, Entry):
            key = f"entry {source.digest} {source.name}"
            return Card(self.thumbnails.get(key, partial(self._thumbnail, source)), source.name)
        key, recipe = (
            f"file {source.size} {source.time} {source.picture or source.path}",
            partial(recipes.of_file, Path(source.picture or source.path)),
        )
        return Card(self.thumbnails.get(key, recipe), f"{source.name}\n{source.folders}")

    def _thumbnail(self, entry: Entry) -> Steps:
        library, stage = self._library, self._stage
        kept = yield partial(library.read, entry.id)
        if isinstance(kept, KeptMap):
            level, data = kept.levels.get(FIRST_LEVEL, Level()), {}
            for hash in level.pictures():
                data[hash] = yield partial(library.picture, hash)
            return (
                yield from recipes.of_level(level, stage.knowledge.rules, data.__getitem__, stage.wording)
            )
        if hash := min(pictures_of(kept), default=""):
            image = yield lambda: recipes.shrunk(library.picture(hash))
        elif isinstance(kept, KeptCreature):
            icon = emblem_icon(kept.species.side, symbol(kept.species.sheet.icon, entry.name))
            image = recipes.from_qt(icon.pixmap(recipes.SIDE).toImage())
        else:
            return None
        return image  # type: ignore[no-any-return]

    def _on_map(self, event: QMouseEvent) -> Point | None:
        where, stage = event.globalPosition(), self._stage
        position = stage.viewport().mapFromGlobal(where)
        is_covered = self.window().frameGeometry().contains(where.toPoint())
        return (
            stage.to_world(position) if stage.rect().contains(position.toPoint()) and not is_covered else None
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._is_carrying = is_left and self.indexAt(event.position().toPoint()).isValid()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """It follows the mouse itself, as the bestiary does."""
        if self._is_carrying:
            shape = Qt.CursorShape
            self.viewport().setCursor(shape.DragCopyCursor if self._on_map(event) else shape.ClosedHandCursor)
        elif not event.buttons():
            super().mouseMoveEvent(event)

    def _let_go(self) -> None:
        self._is_carrying = False
        self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = self._on_map(event) if self._is_carrying else None
        self._let_go()
        if at:
            self.wanted.emit(at)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._is_carrying:
            self._let_go()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.wanted.emit(None)
