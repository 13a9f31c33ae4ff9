"""What all the phones on one level share: the pictures of its tokens and of its ground."""

from PySide6.QtCore import QObject

from battlemat.canvas.pictures import Pictures
from battlemat.phones.ground import Ground
from battlemat.phones.sprites import Sprites
from battlemat.phones.view import Data, PhoneView
from battlemat.wording import Wording


class LevelPictures(QObject):
    """Each level has its own, so that one's ground never lies under another's tokens."""

    def __init__(self, pictures: Pictures, wording: Wording, parent: QObject) -> None:
        super().__init__(parent)
        self.sprites, self.ground = Sprites(pictures, wording, self), Ground(pictures, wording, self)

    def present(self, view: PhoneView, words: Wording) -> None:
        self.sprites.present(view.known)
        self.ground.speak(words)
        self.ground.present(view.known if view.has_map else None)

    def files(self) -> dict[str, bytes]:
        flat = self.ground.flat
        return self.sprites.files() | ({flat.name: flat.data} if flat else {})

    def ground_data(self, view: PhoneView) -> Data | None:
        flat = self.ground.flat
        return flat and {"scene": view.scene, "picture": flat.name, "box": flat.box, "around": flat.around}

    def close(self) -> None:
        self.ground.close()
        self.deleteLater()
