"""Exports from the window: at one key, or through the dialog."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from battlemat.campaigns import unused_path
from battlemat.export.choices import Framing, Kind
from battlemat.gm.exports.subject import ExportSubject
from battlemat.gm.files.campaign_files import pictures_folder, working
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.game import Game

if TYPE_CHECKING:
    from battlemat.export.snapshot import Snapshot
    from battlemat.gm.exports.dialog import ExportDialog


class Snapshots(ExportSubject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(game, stage)
        self.dialog: ExportDialog | None = None

    def _for_players(self) -> "Snapshot":
        from battlemat.export.snapshot import Snapshot

        return Snapshot(
            self.knowledge("players"), self.stage.battle_scene.pictures, self.stage.wording, Framing()
        )

    def take(self) -> None:
        """One click and no dialog: the players' view, under a name of its own."""
        from battlemat.export.writing import write_picture

        with working(self.view):
            path = unused_path(pictures_folder() / "Battlemat", self.file_name("players"), ".png")
            write_picture(self._for_players(), path, self.game.file.path)
            self._tell_saved(path, self._note_on_level())

    def copy(self) -> None:
        with working(self.view):
            QGuiApplication.clipboard().setImage(self._for_players().image())
            self._tell_copied("players", self._note_on_level())

    def open(self, kind: Kind) -> None:
        """Afresh each time, so that it never opens on the GM's version."""
        from battlemat.gm.exports.dialog import ExportDialog

        if self.dialog:
            self.dialog.reject()
        self.dialog = dialog = ExportDialog(self, kind)
        dialog.saved.connect(self._tell_saved)
        dialog.copied.connect(self._tell_copied)
        dialog.finished.connect(self._forget_dialog)
        dialog.show()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _tell(self, text: str, *offers: Offer) -> None:
        self.view.say(text, offers, QPoint(self.view.width(), -12))

    def _note_on_level(self) -> str:
        is_other = self.knowledge("players").level != self.view.knowledge.level
        return (
            "\n" + self.tr("The players do not know this level, so the picture is of theirs.")
            if is_other
            else ""
        )

    def _tell_copied(self, viewer: str, note: str = "") -> None:
        gm, players = self.tr("The GM's view is copied."), self.tr("The players' view is copied.")
        self._tell((gm if viewer == "gm" else players) + note)

    def _tell_saved(self, path: Path, note: str = "") -> None:
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent))
        self._tell(
            self.tr("Saved as {path}").format(path=path) + note, Offer(self.tr("Open the folder"), show)
        )
