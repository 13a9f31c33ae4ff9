"""The handout that is up, as phones get it."""

from PySide6.QtCore import QObject

from battlemat.canvas.handout_picture import HandoutPicture, as_jpeg
from battlemat.canvas.pictures import Pictures
from battlemat.phones.ground import name_of
from battlemat.phones.view import Data
from battlemat_core.model.handouts import Handout

LONGEST_SIDE = 2048  # pixels


def _encode(data: bytes) -> dict[str, bytes]:
    jpeg = as_jpeg(data, LONGEST_SIDE)
    return {name_of(jpeg, "jpg"): jpeg}


class PhoneHandout(HandoutPicture):
    def __init__(self, pictures: Pictures, parent: QObject) -> None:
        super().__init__(pictures.fetch, _encode, parent)
        self._handout: Handout | None = None

    def present(self, handout: Handout | None) -> None:
        self._handout = handout
        self.want(handout.picture if handout else None)

    def files(self) -> dict[str, bytes]:
        return self.made if isinstance(self.made, dict) else {}

    def data(self) -> Data | None:
        """None until its picture is ready too."""
        if self._handout is None or self.is_busy:
            return None
        return {"text": self._handout.text.strip(), "picture": next(iter(self.files()), None)}
