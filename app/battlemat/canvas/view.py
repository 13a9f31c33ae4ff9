"""A camera on a scene: pan, zoom and the scale bar."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QInputDevice,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scale_bar import ScaleBar
from battlemat.canvas.scene import BattleScene
from battlemat.canvas.units import UNIT, to_scene, to_world
from battlemat.wording import Wording
from battlemat_core.geometry import WORLD, Point

ZOOM_LIMITS = (0.04, 400.0)  # pixels to a metre
SETTLE_MS = 120
MOST_FITTED, NARROWED = 32, 16  # metres that the view's height spans, where it `keeps_tokens_large`
TOKEN_CACHE = 48 * 1024  # kilobytes; the 10 MB that Qt allows are less than two screens of tokens


class Camera(NamedTuple):
    centre: Point
    zoom: float


class MapView(QGraphicsView):
    moved = Signal()

    def __init__(self, pictures: Pictures, wording: Wording, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scrolled: QPoint | None = None
        self.battle_scene = BattleScene(pictures, wording, self)
        self.setScene(self.battle_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        QPixmapCache.setCacheLimit(TOKEN_CACHE)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        # Every item sets its own pen and brush.
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setInteractive(False)
        self.camera = Camera((0, 0), UNIT)
        self.letters = 12
        self.fixed_zoom: float | None = None  # at true scale
        self.holds_still = False  # against the wheel, drags and fingers, though not against `look`
        self.least_fill = 0.92  # a picture fills the view only if this much of it stays in
        self.keeps_tokens_large = False  # under fog by sight, it fits only the part round the tokens
        self.is_narrowed = False
        # Until someone pans or zooms, the view keeps fitting the battle as the window changes size.
        self.is_fitted = True
        self.scale_bar = ScaleBar(wording, self)
        self.scale_bar.hide()
        self._settle = QTimer(self)
        self._settle.setSingleShot(True)
        self._settle.timeout.connect(self._sharpen)

    def to_world(self, position: QPointF) -> Point:
        x, y = to_world(self.viewportTransform().inverted()[0].map(position))
        return max(-WORLD, min(WORLD, x)), max(-WORLD, min(WORLD, y))

    def to_view(self, point: Point) -> QPoint:
        return self.viewportTransform().map(to_scene(point)).toPoint()

    def visible_rect(self) -> QRectF:
        return self.viewportTransform().inverted()[0].mapRect(QRectF(self.viewport().rect()))

    def look(self, camera: Camera, fitted: bool = False) -> None:
        zoom = self.fixed_zoom or max(ZOOM_LIMITS[0], min(ZOOM_LIMITS[1], camera.zoom))
        x, y = (max(-WORLD, min(WORLD, c)) for c in camera.centre)
        self.camera, self.is_fitted = Camera((x, y), zoom), fitted
        self.setTransform(QTransform.fromScale(zoom / UNIT, zoom / UNIT))
        # Each bar would move all the view's pixels, so the two moves are made as one.
        self._scrolled = QPoint()
        self.horizontalScrollBar().setValue(round(x * zoom - self.viewport().width() / 2))
        self.verticalScrollBar().setValue(round(y * zoom - self.viewport().height() / 2))
        by, self._scrolled = self._scrolled, None
        if not by.isNull():
            self.scrollContentsBy(by.x(), by.y())
        self.battle_scene.set_zoom(zoom, self.letters, in_passing=self._settle.isActive())
        self.battle_scene.watch(self.visible_rect(), zoom)
        self.scale_bar.set_zoom(zoom, self.letters)
        self.scale_bar.move(
            self.width() - self.scale_bar.width() - 12, self.height() - self.scale_bar.height() - 12
        )
        self.moved.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._scrolled is None:
            super().scrollContentsBy(dx, dy)
        else:
            self._scrolled += QPoint(dx, dy)

    def fit(self) -> None:
        """The whole battle. A picture of nearly the window's shape fills it, if that cuts no token off."""
        bounds, room = self.battle_scene.bounds(), self.viewport().size()
        near = self._round_the_tokens(bounds)
        bounds, self.is_narrowed = near or bounds, near is not None
        whole, filling = sorted((room.width() / bounds.width(), room.height() / bounds.height()))
        shown = QRectF(0, 0, room.width() / filling, room.height() / filling) if filling else QRectF()
        shown.moveCenter(bounds.center())
        tokens = self.battle_scene.token_bounds(0.6)
        has_picture = (
            self.battle_scene.knowledge is not None
            and self.battle_scene.map_rect() is not None
            and self.battle_scene.knowledge.fog is None
        )
        fills = (
            has_picture
            and whole > self.least_fill * filling
            and not tokens.isNull()
            and shown.contains(tokens | self._built_bounds())
        )
        self.look(Camera(to_world(bounds.center()), (filling if fills else whole) * UNIT), fitted=True)

    def _round_the_tokens(self, whole: QRectF) -> QRectF | None:
        """A glimpse through a window, or a long walk, would otherwise shrink the party to dots."""
        known, tokens = self.battle_scene.knowledge, self.battle_scene.token_bounds(4)
        if not (self.keeps_tokens_large and known and known.fog and known.fog.by_sight) or self.holds_still:
            return None
        shape = max(1, self.viewport().width()) / max(1, self.viewport().height())
        if tokens.isNull() or max(whole.height(), whole.width() / shape) <= MOST_FITTED * UNIT:
            return None
        least = QRectF(0, 0, NARROWED * UNIT * shape, NARROWED * UNIT)
        least.moveCenter(tokens.center())
        return least | tokens

    def _built_bounds(self) -> QRectF:
        """A built place may lose the edge of its ground to the window's shape, but none of its walls."""
        known = self.battle_scene.knowledge
        return QRectF() if known is None or known.background else self.battle_scene.drawing_bounds()

    def pan(self, pixels: QPointF, by_key: bool = False) -> None:
        """Keys pan even a view that `holds_still`, since only the GM has the keyboard."""
        (x, y), zoom = self.camera
        if by_key or not self.holds_still:
            self.look(Camera((x - pixels.x() / zoom, y - pixels.y() / zoom), zoom))

    def zoom_by(self, factor: float, position: QPointF | None = None) -> None:
        """What is under `position` stays there."""
        if self.holds_still:
            return
        middle = QRectF(self.viewport().rect()).center()
        away = position - middle if position is not None else QPointF()
        (x, y), old = self.camera
        new = max(ZOOM_LIMITS[0], min(ZOOM_LIMITS[1], old * factor))
        # Smoothing the fog is much of a frame's cost, so it waits until the wheel stops.
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        self._settle.start(SETTLE_MS)
        self.look(Camera((x + away.x() * (1 / old - 1 / new), y + away.y() * (1 / old - 1 / new)), new))

    @property
    def is_sharp(self) -> bool:
        return not self._settle.isActive()

    def _sharpen(self) -> None:
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.battle_scene.set_zoom(self.camera.zoom, self.letters)
        self.battle_scene.watch(self.visible_rect(), self.camera.zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.battle_scene.expose(event.region())
        super().paintEvent(event)
        self.battle_scene.expose(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_fitted:
            self.fit()
        else:
            self.look(self.camera)

    def wheelEvent(self, event: QWheelEvent) -> None:
        two_fingers = (
            event.deviceType() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        )
        if two_fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(event.pixelDelta()))
        else:
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            is_free = event.buttons() == Qt.MouseButton.NoButton
            self.battle_scene.point_at(self.to_world(event.position()) if is_free else None)
        elif event.type() == QEvent.Type.Leave:
            self.battle_scene.point_at(None)
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen()
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)
