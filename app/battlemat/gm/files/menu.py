"""The menu about the campaign's file, and exports."""

from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Entry, Listing, Row, Submenu
from battlemat.gm.desk import Desk


class FileMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk

    def entries(self) -> list[Entry]:
        desk, files, snapshots = self._desk, self._desk.files, self._desk.snapshots
        return [
            Row("new", self.tr("New campaign…"), files.new_campaign, "Ctrl+Shift+N"),
            Row("open", self.tr("Open…"), files.open, "Ctrl+O"),
            Listing(self.tr("Open recent"), files.list_recent),
            Listing(self.tr("Open a backup"), files.list_backups),
            Row("sample", self.tr("New sample campaign"), files.open_sample),
            Row("save_as", self.tr("Save as…"), files.save_as, "Ctrl+Shift+S Ctrl+S"),
            Row("clean_copy", self.tr("Save a clean copy…"), files.save_clean_copy),
            None,
            Row("library", self.tr("Library…"), desk.open_library, "Ctrl+Shift+L"),
            Listing(self.tr("Keep in the library"), lambda menu: desk.keeper.fill(menu)),
            Row("rules", self.tr("Rules of this campaign…"), desk.edit_rules, "Ctrl+R"),
            None,
            Row("snapshot", self.tr("Snapshot"), snapshots.take, "Ctrl+E", "camera"),
            Submenu(
                self.tr("Export and print"),
                [
                    Row("copy_picture", self.tr("Copy a snapshot"), snapshots.copy, "Ctrl+Shift+C"),
                    Row("export", self.tr("Export…"), partial(snapshots.open, "picture"), "Ctrl+Shift+E"),
                    Row("print", self.tr("Print at true scale…"), partial(snapshots.open, "print")),
                    Row("clean_map", self.tr("Clean map…"), partial(snapshots.open, "picture", True)),
                    Row("recap", self.tr("Recap for a chat…"), partial(snapshots.open, "recap")),
                    Row("report", self.tr("Battle report…"), partial(snapshots.open, "report")),
                ],
            ),
            None,
            Row("quit", self.tr("Quit"), lambda: desk.stage.window().close(), "Ctrl+Q"),
        ]
