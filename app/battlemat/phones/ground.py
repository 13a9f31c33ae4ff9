"""The ground as one flat picture. What lies under the fog stays in this file."""

import hashlib
import io
import math
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from battlemat import theme
from battlemat.canvas.fog import DARK
from battlemat.canvas.ground import TABLE
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scene import EMPTY_BATTLE, BattleScene
from battlemat.canvas.units import UNIT, to_scene
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

LONGEST_SIDE = 2048  # pixels
FINEST = 96  # pixels to a metre
STEP = 4  # metres by which the picture grows, so that not every move changes it
DELAY_MS = 120  # the tokens go first, and the windows repaint

Box = tuple[float, float, float, float]  # left, top, width and height, in metres


class Flat(NamedTuple):
    battle: str
    box: Box
    around: str  # the colour beyond its edges
    name: str
    data: bytes


def name_of(data: bytes, suffix: str) -> str:
    return f"{hashlib.sha256(data).hexdigest()[:24]}.{suffix}"


class Ground(QObject):
    changed = Signal()
    _encoded = Signal(object)

    def __init__(self, pictures: Pictures, wording: Wording, parent: QObject) -> None:
        super().__init__(parent)
        self.flat: Flat | None = None
        self._pictures, self._wording = pictures, wording
        self._scene = BattleScene(pictures, wording, self)
        self._known: Knowledge | None = None
        self._painted: object = None
        self._is_encoding = False
        self._encoder = ThreadPoolExecutor(1, "phones-ground")
        self._encoded.connect(self._arrive, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(DELAY_MS)
        self._timer.timeout.connect(self._paint)

    @property
    def is_busy(self) -> bool:
        return self._is_encoding or self._timer.isActive()

    def speak(self, wording: Wording) -> None:
        """The names of lasting areas are part of the picture."""
        if wording is not self._wording:
            self._scene.deleteLater()
            self._wording, self._scene = wording, BattleScene(self._pictures, wording, self)
            if self._known and self._known.areas and not self.is_busy:
                self._timer.start()

    def present(self, known: Knowledge | None) -> None:
        if self.flat and (known is None or known.battle != self.flat.battle):
            self.flat = self._painted = None
        if known is not self._known:
            self._known = known
            if not self.is_busy:
                self._timer.start()

    def close(self) -> None:
        self._timer.stop()
        self._known = None
        self._encoder.shutdown()

    def _paint(self) -> None:
        if (known := self._known) is None:
            return
        self._scene.present(replace(known, figures={}, fight=None, acting=(), allowances={}, question=None))
        box = self._box(known)
        built = known.look, known.base, known.surfaces, known.objects, known.heights
        layers = (
            known.board_kind,
            known.background,
            known.drawings,
            known.walls,
            known.ground,
            known.fog,
            known.level,
            known.lighting,
            known.area_in_play,
            built,
        )
        names = [self._wording.actions.lasting(known.rules, each) for each in known.areas.values()]
        if (known.battle, box, layers, known.areas, names) == self._painted:
            return
        self._painted = known.battle, box, layers, known.areas, names
        zoom = min(FINEST, LONGEST_SIDE / max(box[2:]))
        width, height = (max(1, round(side * zoom)) for side in box[2:])
        image = QImage(width, height, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            source = QRectF(*(side * UNIT for side in box))
            self._scene.render(painter, QRectF(image.rect()), source, Qt.AspectRatioMode.IgnoreAspectRatio)
        around = (
            DARK
            if known.fog
            else TABLE
            if known.background or (known.base and known.look == "painted")
            else theme.PAPER
        )
        self._is_encoding = True
        self._encoder.submit(self._encode, image, Flat(known.battle, box, around, "", b""))

    def _box(self, known: Knowledge) -> Box:
        """Under fog, only the known ground and those on it have a say."""
        tokens = QRectF()
        for figure in known.figures.values():
            if figure.at:
                edge = figure.width * UNIT / 2
                tokens |= QRectF(-edge, -edge, 2 * edge, 2 * edge).translated(to_scene(figure.at))
        whole = self._scene.map_rect()
        if known.fog and (whole or not known.fog.by_sight):
            bounds = self._scene.drawing_bounds() | tokens
        elif whole:
            bounds = self._scene.drawing_bounds() | whole | tokens
        else:
            # Bare paper goes on for ever, so there is a move's worth of grid on every side.
            room = 8 * UNIT
            bounds = self._scene.drawing_bounds() | tokens
            bounds = bounds if bounds.isNull() else bounds.adjusted(-room, -room, room, room)
        bounds = EMPTY_BATTLE if bounds.isNull() else bounds
        left, top = (STEP * math.floor(each / UNIT / STEP) for each in (bounds.left(), bounds.top()))
        right, bottom = (STEP * math.ceil(each / UNIT / STEP) for each in (bounds.right(), bounds.bottom()))
        return left, top, max(STEP, right - left), max(STEP, bottom - top)

    def _encode(self, image: QImage, flat: Flat) -> None:
        try:
            size, out = (image.width(), image.height()), io.BytesIO()
            pixels = Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")
            pixels.save(out, "JPEG", quality=85)
            flat = flat._replace(name=name_of(out.getvalue(), "jpg"), data=out.getvalue())
        finally:
            self._encoded.emit(flat)

    def _arrive(self, flat: Flat) -> None:
        self._is_encoding = False
        if not (self._known and self._known.battle == flat.battle):
            self._painted = None
        elif flat.data and flat != self.flat:
            self.flat = flat
            self.changed.emit()
        if self._known:
            # In case the ground has changed meanwhile.
            self._timer.start()
