"""The phones at the table, as the GM's window sees them."""

from PySide6.QtCore import QObject, QSettings, Signal

from battlemat.canvas.pictures import Pictures
from battlemat_core.game import Game


class PhoneError(Exception):
    """Why the server could not start, as a sentence."""


class Phones(QObject):
    changed = Signal()
    seat_wanted = Signal(str, str)

    def __init__(
        self, game: Game, pictures: Pictures, settings: QSettings, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.url: str | None = None
        self.count = 0

    def start(self, host: str, port: int) -> str:
        raise PhoneError

    def stop(self) -> None:
        pass

    def accept(self, phone: str) -> None:
        pass
