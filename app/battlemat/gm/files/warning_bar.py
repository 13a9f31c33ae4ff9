"""The warning that stays above the map for as long as the campaign's file or its backup is in trouble."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from battlemat import theme
from battlemat.gm.files.campaign_files import Files, time_of
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import button, frame, label, row
from battlemat.wording import Wording
from battlemat_core.game import Game


class WarningBar(QFrame):
    def __init__(self, game: Game, files: Files, wording: Wording) -> None:
        super().__init__()
        self._game, self._files, self._refusals = game, files, wording.refusals
        self.setObjectName("warning")
        self.setStyleSheet(f"#warning {{ background: {theme.BAD} }} QLabel {{ color: {theme.GROUND} }}")
        self.text, self._buttons = label(wrap=True), frame(row())
        self.text.setFont(theme.font(13, 700))
        self._row = row(self.text, self._buttons, margin=(12, 6))
        self._row.setStretchFactor(self.text, 1)
        self.setLayout(self._row)
        self.hide()
        game.subscribe(lambda battle, events: self.follow())
        files.backup_seen.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        file, files = self._game.file, self._files
        save_as = Offer(self.tr("Save as…"), files.save_as)
        if file.failure:
            words = self.tr("{trouble} Nothing that you have seen happen is lost.")
            text = words.format(trouble=self._refusals.message(file.failure))
            self._warn(text, [Offer(self.tr("Open it again"), partial(files.open_path, file.path)), save_as])
        elif file.backups_ahead:
            words = self.tr(
                "The backup of {time} has play that this file lacks."
                " A sync tool may have put an older file back."
            )
            offers = [
                Offer(self.tr("Open the backup"), files.open_backup_ahead),
                Offer(self.tr("Keep this file"), files.decline_backup_ahead),
            ]
            self._warn(words.format(time=time_of(file.backups_ahead[0])), offers)
        elif file.backup_trouble:
            words = self.tr(
                "{trouble} The campaign itself is saved, and the backup is tried again as you play."
            )
            self._warn(words.format(trouble=self._refusals.message(file.backup_trouble)), [])
        else:
            self._warn("", [])

    def _warn(self, text: str, offers: Sequence[Offer]) -> None:
        if text != self.text.text():
            self.text.setText(text)
            buttons = frame(row(*(button(each.text, each.take) for each in offers)))
            self._row.replaceWidget(self._buttons, buttons)
            self._buttons.hide()
            self._buttons.deleteLater()
            self._buttons = buttons
            self.setVisible(bool(text))
