"""All the drawings of a map as one item, since thousands of items are slow to make and to paint."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from battlemat.canvas.ink import Drawn, drawn
from battlemat.canvas.units import UNIT, Layer, to_scene
from battlemat_core.geometry import Point
from battlemat_core.model.drawing import Drawing, Ink
from battlemat_core.model.tables import differing

BLUR = 2  # pixels that a smoothed line may reach beyond its box


class InkLayer(QGraphicsItem):
    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__()
        self.inks: dict[str, Drawn] = {}
        self.exposed: QRegion | None = None  # the part of the view that Qt is repainting, if that is known
        self._drawings: Mapping[str, Drawing] = {}
        self._stand_ins: dict[str, list[Drawn]] = {}
        self._order: list[str] = []  # from the lowest up
        self._boxes = np.empty((0, 4))  # the edges in that order
        # Bounds that changed with the drawings would have Qt repaint all of them.
        self._everywhere = scene.sceneRect()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setZValue(Layer.DRAWINGS)
        self.hide()
        scene.addItem(self)

    def present(self, drawings: Mapping[str, Drawing]) -> None:
        changed, self._drawings = differing(self._drawings, drawings), drawings
        if not changed:
            return
        gone = [self.inks.pop(id) for id in changed if id in self.inks]
        ids = [id for id in changed if id in drawings]
        new = drawn([drawings[id].ink for id in ids])
        self.inks.update(zip(ids, new, strict=True))
        self._order = sorted(drawings, key=lambda id: drawings[id].layer)
        self._boxes = _edges_of([self.inks[id] for id in self._order])
        self.update(_round(_edges_of(gone + new)))
        self.setVisible(bool(drawings))

    def stand_in(self, id: str, inks: Sequence[Ink] | None) -> None:
        """Show these pieces in a drawing's place, or with None the drawing itself again."""
        if inks is None:
            self._stand_ins.pop(id, None)
        else:
            self._stand_ins[id] = drawn(inks)
        if each := self.inks.get(id):
            self.update(each.box())

    def bounds(self) -> QRectF:
        return _round(self._boxes) if self._order else QRectF()

    def within(self, *parts: QRectF) -> list[str]:
        """Those whose boxes meet any of these parts of the scene, from the lowest up."""
        meets, (left, top, right, bottom) = np.zeros(len(self._order), bool), self._boxes.T
        for part in parts:
            meets |= (
                (left <= part.right())
                & (right >= part.left())
                & (top <= part.bottom())
                & (bottom >= part.top())
            )
        return [self._order[index] for index in np.flatnonzero(meets).tolist()]

    def drawing_at(self, at: Point, slack: float, inside_too: bool) -> str | None:
        """The topmost, though any line comes before the inside of a shape."""
        near = self.within(QRectF(to_scene(at), to_scene(at)) + (QMarginsF() + slack * UNIT))[::-1]
        found = (
            id for inside in (False, inside_too) for id in near if self.inks[id].is_touched(at, slack, inside)
        )
        return next(found, None)

    def boundingRect(self) -> QRectF:
        return self._everywhere

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        from_view = painter.worldTransform().inverted()[0]
        parts = [option.exposedRect]  # type: ignore[attr-defined]
        if self.exposed is not None:
            parts = [from_view.mapRect(QRectF(each)) for each in self.exposed]  # type: ignore[attr-defined]
        blur = QMarginsF() + from_view.mapRect(QRectF(0, 0, BLUR, BLUR)).width()
        for id in self.within(*(part + blur for part in parts)):
            if id in self._stand_ins:
                for piece in self._stand_ins[id]:
                    piece.paint(painter)
            else:
                self.inks[id].paint(painter)


def _edges_of(inks: Sequence[Drawn]) -> NDArray[np.float64]:
    return np.fromiter(chain.from_iterable(each.edges for each in inks), float).reshape(-1, 4)


def _round(boxes: NDArray[np.float64]) -> QRectF:
    return QRectF(QPointF(*boxes[:, :2].min(axis=0)), QPointF(*boxes[:, 2:].max(axis=0)))
