"""The library's window, which stays open beside the map."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QMenu, QTabBar

from battlemat.gm.actions import refill_on_show
from battlemat.gm.files.campaign_files import pictures_folder
from battlemat.gm.files.last_folders import keep_folder
from battlemat.gm.library.catalogue import Catalogue, Item, matching
from battlemat.gm.library.shelf import Shelf
from battlemat.gm.library.using import Using
from battlemat.widgets.plain import button, column, label, menu_item, row
from battlemat_core.geometry import Point
from battlemat_core.importers.watched_folders import MAX_FILES, Found
from battlemat_core.model.library import Kind
from battlemat_core.model.values import MAX_NAME
from battlemat_core.refusal import Refusal
from battlemat_core.storage.library import Entry, Folder, Library
from battlemat_core.storage.thumbnails import ThumbnailCache

if TYPE_CHECKING:
    from battlemat.gm.desk import Desk

KINDS: tuple[Kind, ...] = get_args(Kind)
WIDTH = 400
MOST_NOTES = 3


class LibraryWindow(QDialog):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.stage.window())
        self.setWindowTitle(self.tr("Library"))
        self._desk, self._stage, self._library = desk, desk.stage, Library()
        self.catalogue, self._using = Catalogue(self._library, self), Using(desk, self._library)
        self._items: list[Item] = []
        self._removed: list[int] = []
        self._renamed: Entry | None = None
        self._news = ""
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(self.tr("Kind"))
        self.tabs.setDrawBase(False)
        for text in (self.tr("Creatures"), self.tr("Props"), self.tr("Maps")):
            self.tabs.addTab(text.upper())
        self.search, self.name = QLineEdit(), QLineEdit()
        self.search.setAccessibleName(self.tr("Search by name or folder"))
        self.search.setPlaceholderText(self.search.accessibleName())
        self.name.setAccessibleName(self.tr("New name"))
        self.name.setMaxLength(MAX_NAME)
        self.name.hide()
        self.shelf, self.status = Shelf(self._library, desk.stage), label("", "muted", wrap=True)
        self.status.setMinimumWidth(1)
        self.undo = button(self.tr("Put back"), self._put_back)
        self.afresh = button(self.tr("Set it aside and start an empty library"), self._start_afresh)
        self.keep, self.folders = (
            button(text, lambda: None) for text in (self.tr("Keep"), self.tr("Watched folders"))
        )
        self.keep.setMenu(refill_on_show(QMenu(self), desk.keeper.fill))
        self.folders.setMenu(refill_on_show(QMenu(self), self._list_folders))
        self.setLayout(
            column(
                self.tabs, self.search, self.shelf, self.name, self.status, self.undo, self.afresh,
                row(self.keep, self.folders), margin=(10, 8),
            )
        )  # fmt: skip
        self.tabs.currentChanged.connect(lambda: self._list(in_place=False))
        self.search.textChanged.connect(lambda: self._filter(in_place=False))
        self.search.returnPressed.connect(self._use)
        self.name.editingFinished.connect(self._finish_renaming)
        self.shelf.wanted.connect(self._use)
        self.shelf.customContextMenuRequested.connect(self._menu)
        self.catalogue.changed.connect(self._list)
        desk.keeper.kept.connect(self._follow_keeping)
        desk.looking_back.changed.connect(self.hide)
        QShortcut(QKeySequence("Ctrl+Shift+L"), self).activated.connect(self.hide)
        for key, forward in (("Ctrl+Z", False), ("Ctrl+Shift+Z", True)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._travel, forward))
        self._list()
        window = desk.stage.window().geometry()
        self.setGeometry(
            window.right() - WIDTH - 4, window.top() + 100, WIDTH, max(360, window.height() - 132)
        )
        self.search.setFocus()
        threading.Thread(target=ThumbnailCache().prune, daemon=True).start()

    @property
    def _kind(self) -> Kind:
        return KINDS[self.tabs.currentIndex()]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.catalogue.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.catalogue.stop()

    def _follow_keeping(self) -> None:
        if self.isVisible():
            self.catalogue.refresh()

    def _travel(self, forward: bool) -> None:
        if self._removed and not forward:
            self._put_back()
        else:
            self._desk.history.travel(forward)

    def _list(self, in_place: bool = True) -> None:
        self._items = self.catalogue.items(self._kind)
        self._filter(in_place)

    def _filter(self, in_place: bool) -> None:
        self.shelf.show_items(matching(self._items, self.search.text()), in_place)
        self._tell()

    def _notes(self) -> list[str]:
        catalogue = self.catalogue
        notes = [self._news] if self._news else []
        if catalogue.trouble:
            notes.append(self._stage.wording.refusals.message(catalogue.trouble))
        for folder in (each for each in catalogue.folders if each.kind == self._kind):
            if folder not in catalogue.listed:
                words = self.tr("Looking through “{folder}”…")
            elif (scan := catalogue.listed[folder].scan) is None:
                words = self.tr("“{folder}” is not there now. Its files come back when it does.")
            elif not scan.is_whole:
                words = self.tr("“{folder}” is too large to list whole. The limit is {limit} pictures.")
            else:
                continue
            notes.append(words.format(folder=folder.path.name or folder.path, limit=MAX_FILES))
        return notes[:MOST_NOTES]

    def _tell(self) -> None:
        if self.shelf.items:
            hint = self.tr("Found: {count}. Drag one onto the map, or double-click.")
        elif self._items:
            hint = self.tr("Nothing has that in its name or its folder's.")
        else:
            hint = self.tr("Nothing here yet. Keep things from this campaign, or watch a folder of pictures.")
        trouble = self.catalogue.trouble
        self.status.setText(
            "\n".join(self._notes() + ([] if trouble else [hint.format(count=len(self.shelf.items))]))
        )
        self.undo.setVisible(bool(self._removed))
        self.afresh.setVisible(trouble is not None and trouble.case == "damaged")

    def _change(self, change: Callable[[], object], news: str = "", removed: list[int] | None = None) -> None:
        try:
            change()
            self._news, self._removed = news, removed or []
        except Refusal as refusal:
            self._news = self._stage.wording.refusals.message(refusal)
        self.catalogue.refresh()
        self._tell()

    def _entries(self) -> list[Entry]:
        return [each.source for each in self.shelf.selected if isinstance(each.source, Entry)]

    def _use(self, at: Point | None = None, on_map: bool = True) -> None:
        chosen = [each.source for each in self.shelf.selected or self.shelf.items[:1]]
        if self._kind == "prop":
            chosen = chosen[:1]  # several would lie on one another
        self._news, self._removed = "", []
        self._tell()
        if entries := [each for each in chosen if isinstance(each, Entry)]:
            self._using.entries(entries, at, on_map)
        if paths := [Path(each.path) for each in chosen if isinstance(each, Found)]:
            self._using.files(self._kind, paths, at, on_map)

    def _menu(self, position: QPoint) -> None:
        if not self.shelf.selected:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu_item(
            menu,
            self.tr("Make it a new battle") if self._kind == "map" else self.tr("Put on the map"),
            self._use,
        )
        if self._kind == "creature":
            menu_item(menu, self.tr("Only add to the bestiary or the party"), partial(self._use, None, False))
        if self._entries():
            menu_item(menu, self.tr("Rename…"), self._rename)
            menu_item(menu, self.tr("Remove from the library"), self._remove)
        menu.popup(self.shelf.viewport().mapToGlobal(position))

    def _rename(self) -> None:
        if entries := self._entries():
            self._renamed = entries[0]
            self.name.setText(entries[0].name)
            self.name.selectAll()
            self.name.show()
            self.name.setFocus()

    def _finish_renaming(self) -> None:
        entry, self._renamed = self._renamed, None
        if entry and (name := " ".join(self.name.text().split())):
            self._change(partial(self._library.rename, entry.id, name))
        self.name.hide()

    def _remove(self) -> None:
        if ids := [each.id for each in self._entries()]:
            news = self.tr("Removed: {count}. Campaigns keep their own copies.").format(count=len(ids))
            self._change(partial(self._library.set_removed, ids, True), news, ids)

    def _put_back(self) -> None:
        self._change(partial(self._library.set_removed, self._removed, False))

    def _start_afresh(self) -> None:
        self._change(self._library.set_aside, self.tr("The damaged file is kept beside the new one."))

    def _list_folders(self, menu: QMenu) -> None:
        menu_item(menu, self._watch_titles()[self._kind] + "…", self._choose_folder)
        for folder in (each for each in self.catalogue.folders if each.kind == self._kind):
            drop = partial(self._library.set_watched, folder, False)
            menu_item(
                menu, self.tr("Stop watching {path}").format(path=folder.path), partial(self._change, drop)
            )

    def _watch_titles(self) -> dict[Kind, str]:
        return {
            "creature": self.tr("Watch a folder of creatures"),
            "prop": self.tr("Watch a folder of props"),
            "map": self.tr("Watch a folder of maps"),
        }

    def _choose_folder(self) -> None:
        kind, start = self._kind, pictures_folder() if pictures_folder().is_dir() else Path.home()
        dialog = QFileDialog(self, self._watch_titles()[kind], str(start))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        keep_folder(dialog)
        dialog.fileSelected.connect(
            lambda name: self._change(partial(self._library.set_watched, Folder(kind, Path(name)), True))
        )
        dialog.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focus = event.key(), self.focusWidget()
        if key == Qt.Key.Key_Escape and self._renamed:
            self._renamed = None
            self.name.hide()
        elif key == Qt.Key.Key_F2:
            self._rename()
        elif key == Qt.Key.Key_Delete and focus is self.shelf:
            self._remove()
        elif key == Qt.Key.Key_Down and focus is self.search:
            self.shelf.setCurrentIndex(self.shelf.names.index(0))
            self.shelf.setFocus()
        else:
            super().keyPressEvent(event)
