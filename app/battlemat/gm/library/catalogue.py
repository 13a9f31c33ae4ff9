"""What the library lists: its own entries, and the files of the watched folders."""

import time
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from battlemat.gm.objects.searching import for_search
from battlemat.widgets.job import Job, Progress
from battlemat_core.importers.watched_folders import MAPS, PICTURES, Found, Scan, scan, with_scenes_paired
from battlemat_core.model.library import Kind
from battlemat_core.refusal import Refusal
from battlemat_core.storage.library import Entry, Folder, Library

PAUSE_MS = 2000
IDLE_SHARE = 30  # the pause is at least so many times as long as the last look took


class Item(NamedTuple):
    words: str  # that a search looks in
    name: str
    source: Entry | Found


class Listed(NamedTuple):
    scan: Scan | None  # None while the folder cannot be reached
    items: list[Item]


def _look(folder: Folder, before: Listed | None, progress: Progress) -> Listed:
    found = scan(folder.path, MAPS if folder.kind == "map" else PICTURES)
    if before and before.scan == found:
        return before
    files = with_scenes_paired(found.files) if found else []
    return Listed(
        found, sorted(Item(for_search(f"{each.name}\n{each.folders}"), each.name, each) for each in files)
    )


class Catalogue(QObject):
    """Folders are looked through again and again, since network drives tell of no change."""

    changed = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._entries: list[Entry] = []
        self.folders: list[Folder] = []
        self.listed: dict[Folder, Listed] = {}
        self.trouble: Refusal | None = None
        self.looking: dict[Folder, Job] = {}
        self._due: dict[Folder, float] = {}
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.refresh)

    def start(self) -> None:
        self._due.clear()
        self._timer.start(PAUSE_MS)
        self.refresh()

    def stop(self) -> None:
        self._timer.stop()

    def refresh(self) -> None:
        before = self._entries, self.folders, repr(self.trouble)
        try:
            self._entries, self.folders, self.trouble = self._library.entries(), self._library.folders(), None
        except Refusal as refusal:
            self.trouble = refusal
        self.listed = {folder: each for folder, each in self.listed.items() if folder in self.folders}
        # Each has a thread of its own, so that a drive which hangs holds up no other.
        for folder in self.folders:
            is_due = folder not in self.listed or time.monotonic() >= self._due.get(folder, 0)
            if is_due and folder not in self.looking:
                self.looking[folder] = job = Job(partial(_look, folder, self.listed.get(folder)))
                job.setProperty("began", time.monotonic())
                job.done.connect(self._have_looked)
                job.start()
        if before != (self._entries, self.folders, repr(self.trouble)):
            self.changed.emit()

    def _have_looked(self, result: object) -> None:
        folder = next(folder for folder, job in self.looking.items() if job is self.sender())
        spent = time.monotonic() - self.looking.pop(folder).property("began")
        self._due[folder] = time.monotonic() + min(60, IDLE_SHARE * spent)
        if folder in self.folders and result is not self.listed.get(folder):
            self.listed[folder] = result if isinstance(result, Listed) else Listed(None, [])
            self.changed.emit()

    def items(self, kind: Kind) -> list[Item]:
        """The library's own come first. A file in two watched folders is listed once."""
        own = sorted(
            Item(for_search(each.name), each.name, each) for each in self._entries if each.kind == kind
        )
        lists = (each.items for folder, each in self.listed.items() if folder.kind == kind)
        return own + sorted({item.source[0]: item for items in lists for item in items}.values())


def matching(items: list[Item], typed: str) -> list[Item]:
    for word in for_search(typed).split():
        items = [each for each in items if word in each.words]
    return items
