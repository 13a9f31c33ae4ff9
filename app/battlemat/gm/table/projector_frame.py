"""The projector's frame on the GM's map, with a tab to drag it by."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QLabel

from battlemat import theme
from battlemat.canvas.units import Layer
from battlemat.canvas.view import Camera
from battlemat.gm.table.projection import Projection
from battlemat.stage.stage import Stage


class ProjectorFrame(QLabel):
    def __init__(self, stage: Stage, projection: Projection) -> None:
        super().__init__(stage)
        self._stage, self._projection = stage, projection
        self._grip = QPointF()
        self.setStyleSheet(
            f"background: {theme.GOOD}; color: {theme.GROUND}; font-weight: 700; padding: 3px 8px"
        )
        self.outline = QGraphicsRectItem()
        self._dashes = QGraphicsRectItem(self.outline)
        pixel = stage.devicePixelRatioF()  # a cosmetic pen is in the display's own pixels
        for item, pen in (
            (self.outline, QPen(QColor(theme.GROUND), 4 * pixel)),
            (self._dashes, QPen(QColor(theme.GOOD), 2 * pixel, Qt.PenStyle.DashLine)),
        ):
            pen.setCosmetic(True)
            item.setPen(pen)
        self.outline.setZValue(Layer.MARKS)
        stage.battle_scene.addItem(self.outline)
        for signal in (projection.changed, projection.view_moved, stage.moved, stage.changed):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        window, stage = self._projection.window, self._stage
        theirs, ours = window.stage.battle_scene.knowledge if window else None, stage.knowledge
        is_shown = theirs is not None and (theirs.battle, theirs.level) == (ours.battle, ours.level)
        self.setVisible(is_shown)
        if self.outline.isVisible() != is_shown:
            stage.viewport().update()
        self.outline.setVisible(is_shown)
        if window and is_shown:
            if (rect := window.stage.visible_rect()) != self.outline.rect():
                # Qt does not allow for the width of a cosmetic pen, and would leave crumbs of the old frame.
                stage.viewport().update()
            self.outline.setRect(rect)
            self._dashes.setRect(rect)
            self.setText(self.tr("Projector, locked") if window.view.is_locked else self.tr("✥ Projector"))
            self.setCursor(
                Qt.CursorShape.ArrowCursor if window.view.is_locked else Qt.CursorShape.SizeAllCursor
            )
            self.adjustSize()
            # The frame is often larger than the GM's view, and its tab stays within reach.
            corner = stage.viewportTransform().map(rect.topRight())
            x = max(0, min(stage.width(), round(corner.x())) - self.width())
            self.move(x, max(0, min(stage.height() - self.height(), round(corner.y()))))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.globalPosition()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (window := self._projection.window) and self._projection.can_steer:
            by, self._grip = (
                (event.globalPosition() - self._grip) * (1 / self._stage.camera.zoom),
                event.globalPosition(),
            )
            (x, y), zoom = window.stage.camera
            window.view.follows_turn = False
            window.stage.look(Camera((x + by.x(), y + by.y()), zoom))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """It must not go through to the map."""
