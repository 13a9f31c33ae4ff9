"""Writing a handout's text, or its picture's caption."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit

from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, button, column, label, row, size_dialog
from battlemat_core.commands.handouts import SaveHandout
from battlemat_core.game import Game
from battlemat_core.model.handouts import Handout
from battlemat_core.model.values import MAX_NAME, MAX_NOTES
from battlemat_core.refusal import Refusal


class HandoutDialog(QDialog):
    show_wanted = Signal(str)

    def __init__(self, game: Game, stage: Stage, id: str | None) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("A handout"))
        self._game, self._stage, self._id = game, stage, id
        self._handout = handout = game.campaign.handouts.get(id or "", Handout())
        self.text, self.name, self.fault = QPlainTextEdit(), QLineEdit(), label(role="warning", wrap=True)
        self.text.setPlainText(handout.text)
        self.text.setTabChangesFocus(True)
        self.name.setMaxLength(MAX_NAME)
        self.name.setText(handout.name)
        words = self.tr("The picture's caption") if handout.picture else self.tr("What the players read")
        self.text.setAccessibleName(words)
        self.name.setAccessibleName(name := self.tr("Its name, which only you see"))
        buttons = row(
            STRETCH,
            button(self.tr("Cancel"), self.reject),
            button(self.tr("Save and show"), partial(self._save, True)),
            button(self.tr("Save"), partial(self._save, False), "primary"),
        )
        self.setLayout(
            column(label(words), self.text, label(name), self.name, self.fault, buttons, margin=(16, 14))
        )
        size_dialog(self, 520, 380)

    def _save(self, to_show: bool) -> None:
        text = self.text.toPlainText()
        if len(text) > MAX_NOTES:
            words = self.tr("The text is too long. Characters: {count}, of {limit} at most.")
            self.fault.setText(words.format(count=len(text), limit=MAX_NOTES))
            return
        handout = replace(self._handout, text=text, name=self.name.text().strip())
        try:
            id = str(self._game.submit(SaveHandout(handout, self._id))["id"])
        except Refusal as refusal:
            self.fault.setText(self._stage.wording.refusals.message(refusal))
            return
        self.accept()
        if to_show:
            self.show_wanted.emit(id)
