"""Where the GM switches phones on and seats them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from battlemat.phones.hub import Phones
from battlemat_core.game import Game


class PhonesDialog(QDialog):
    code_wanted = Signal(object)

    def __init__(self, phones: Phones, game: Game, parent: QWidget) -> None:
        super().__init__(parent)

    def switch_on(self) -> None:
        pass
