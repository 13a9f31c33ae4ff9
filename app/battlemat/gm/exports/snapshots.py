"""Exports from the window: at one key, or through the dialog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from battlemat.campaigns import unused_path
from battlemat.export.choices import Kind
from battlemat.gm.exports.subject import ExportSubject
from battlemat.gm.files.campaign_files import pictures_folder, working
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.game import Game

if TYPE_CHECKING:
    from battlemat.gm.exports.dialog import ExportDialog
    from battlemat.gm.exports.encoding import Encoded
    from battlemat.gm.exports.snapshot_queue import SnapshotQueue

RETRY_MS = 300


class Snapshots(ExportSubject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(game, stage)
        self.dialog: ExportDialog | None = None
        self._queue: SnapshotQueue | None = None

    def _order(self, keep: "Callable[[Encoded], object]", tell: "Callable[[Encoded], object]") -> None:
        from battlemat.gm.exports.snapshot_queue import Order, SnapshotQueue

        self._queue = self._queue or SnapshotQueue(self.stage)
        self._queue.add(Order(self.knowledge("players"), keep, tell, self._tell))
        self.view.bubble.dismiss()
        self._tell(self.tr("Taking a snapshot…"))

    def take(self) -> None:
        """One click and no dialog: the players' view, under a name of its own."""
        from battlemat.export.writing import write_bytes

        def save(picture: "Encoded") -> None:
            paths.append(unused_path(folder, name, ".png"))
            write_bytes(picture.png, paths[0], (".png",), campaign)

        with working(self.view):
            folder, name = pictures_folder() / "Battlemat", self.file_name(self.knowledge("players"))
            paths, campaign, note = list[Path](), self.game.file.path, self._note_on_level()
            self._order(save, lambda picture: self._tell_saved(paths[0], note))

    def copy(self) -> None:
        def tell(picture: "Encoded") -> None:
            picture.copy()
            self._tell(self.tr("The players' view is copied.") + note)

        with working(self.view):
            note = self._note_on_level()
            self._order(lambda picture: None, tell)

    def open(self, kind: Kind, is_clean: bool = False) -> None:
        """Afresh each time, so that it never opens on the GM's version."""
        from battlemat.gm.exports.dialog import ExportDialog

        if self.dialog:
            self.dialog.reject()
        self.dialog = dialog = ExportDialog(self, kind, is_clean)
        dialog.saved.connect(self._tell_saved)
        dialog.copied.connect(self._tell_copied)
        dialog.finished.connect(self._forget_dialog)
        dialog.show()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _tell(self, text: str, *offers: Offer) -> None:
        """The GM has played on meanwhile, so this takes neither the place of a question nor an Enter."""
        if self.view.bubble.is_asking or self.view.bubble.has_offers:
            QTimer.singleShot(RETRY_MS, self, partial(self._tell, text, *offers))
        else:
            self.view.say(text, offers, QPoint(self.view.width(), -12), by_click=True)

    def _note_on_level(self) -> str:
        is_other = self.knowledge("players").level != self.view.knowledge.level
        return (
            "\n" + self.tr("The players do not know this level, so the picture is of theirs.")
            if is_other
            else ""
        )

    def _tell_copied(self, what: str) -> None:
        words = {
            "gm": self.tr("The GM's view is copied."),
            "players": self.tr("The players' view is copied."),
            "clean": self.tr("The clean map is copied."),
            "recap": self.tr("The recap is copied."),
        }
        self._tell(words[what])

    def _tell_saved(self, path: Path, note: str = "") -> None:
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path.parent))
        self._tell(
            self.tr("Saved as {path}").format(path=path) + note, Offer(self.tr("Open the folder"), show)
        )
