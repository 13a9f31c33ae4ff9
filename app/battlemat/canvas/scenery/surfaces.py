"""Painting a tile's ground."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from battlemat import theme
from battlemat.canvas.scenery import art
from battlemat.canvas.scenery.coats import (
    COATS,
    CREEPING,
    FAINT_LINE,
    INK_LINES,
    ON_BASE,
    ONE_TEXTURE,
    RANKS,
    WATER,
    Coat,
    Ramp,
    Wash,
)
from battlemat.canvas.scenery.edges import Edges, bytes_of, path_of, ragged_path_of
from battlemat.canvas.scenery.tile import FULL, GUTTER, SIDE, Field, Tile, blank
from battlemat_core.model.surfaces import Stroke, Surface

MODES = QPainter.CompositionMode
Bytes = NDArray[np.uint8]
STEPS, INK_STEPS = 96, 240  # of distance to a metre, of which a byte holds 256
LINE = 0.035  # metres across a line of ink
RUTS = 0.9  # metres; a road of a smaller radius is a footpath
FLOW = (("#dcefee", 0.26, 0.025), ("#28587a", 0.13, 0.09), ("#b5dade", 0.14, 0.07))  # the pens of a river
SUNLIGHT = (Wash("#0d2418", ((-1.3, 0.2), (0, 0))), Wash("#fff3c4", ((0, 0), (1.3, 0.12))))


def _bytes(field: Field, steps: float) -> Bytes:
    return np.clip(field * np.float32(steps) + np.float32(128.5), 0, 255).astype(np.uint8)


@lru_cache(maxsize=256)
def _colours(washes: tuple[Wash, ...], steps: int, scale: float) -> list[int]:
    """For each byte of distance, the washes laid one over another and averaged over a pixel."""
    distances = (np.arange(256) - 128) / steps + np.linspace(-0.5, 0.5, 7)[:, None] / max(scale, 4)
    mixed = np.zeros((256, 4))
    for colour, ramp in washes:
        alpha = np.interp(distances, [at for at, _ in ramp], [opacity for _, opacity in ramp]).mean(axis=0)[
            :, None
        ]
        mixed += (np.array([*bytes.fromhex(colour[1:]), 255]) - mixed) * alpha
    mixed[:, :3] *= 255 / np.maximum(mixed[:, 3:], 1e-6)
    red, green, blue, opacity = np.round(mixed).astype(np.int64).T
    colours: list[int] = (opacity << 24 | red << 16 | green << 8 | blue).tolist()
    return colours


def _washed(field: Bytes, washes: tuple[Wash, ...], steps: int, scale: float) -> QImage:
    image = QImage(field.data, FULL, FULL, FULL, QImage.Format.Format_Indexed8)
    image.setColorTable(_colours(washes, steps, scale))
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _as_mask(alpha: Bytes) -> QImage:
    return QImage(alpha.data, FULL, FULL, FULL, QImage.Format.Format_Alpha8).copy()


def _keep_within(image: QImage, mask: QImage) -> QImage:
    with QPainter(image) as painter:
        painter.setCompositionMode(MODES.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, mask)
    return image


@lru_cache(maxsize=256)
def _tracks(stroke: Stroke) -> list[tuple[QPainterPath, QPen]]:
    """Ruts and paler streaks, which follow the road."""
    line, tracks = shapely.LineString(stroke.region.points), []
    streaks = [(side * 0.6, "#6b5236", 0.085, width) for side in (-1, 1) for width in (0.36, 0.2, 0.09)]
    streaks += [
        (aside, "#f0e0b8", 0.11, width)
        for aside, width in ((-0.88, 0.1), (-0.3, 0.12), (0.3, 0.1), (0.9, 0.13))
    ]
    for aside, colour, opacity, width in streaks:
        path = QPainterPath()
        for part in shapely.get_parts(line.offset_curve(aside * min(1, stroke.region.radius / 1.2))):
            points = shapely.get_coordinates(part.segmentize(0.7))
            points += 0.035 * np.sin(points[:, ::-1] * 1.3 + points * 0.9 + aside * 5 + width * 9)
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points.tolist()]))
        pen = QPen(QBrush(theme.translucent(colour, opacity)), width, c=Qt.PenCapStyle.RoundCap)
        tracks.append((path, pen))
    return tracks


@lru_cache(maxsize=256)
def _streaks(stroke: Stroke) -> NDArray[np.float64]:
    """Short lines along a river's flow, as rows of their two ends."""
    line, radius = shapely.LineString(stroke.region.points), stroke.region.radius
    count = min(4000, round(line.length * radius * 9))
    steps = np.arange(count)[:, None]
    aside, long = (steps * (0.7549, 0.5698) % 1).T
    starts = steps[:, 0] * line.length / max(1, count)
    a, b = (
        shapely.get_coordinates(shapely.line_interpolate_point(line, starts + on))
        for on in (0, 0.25 + 0.7 * long)
    )
    across = (b - a)[:, ::-1] * (1, -1) / np.maximum(np.hypot(*(b - a).T), 1e-6)[:, None]
    shift = across * ((2 * aside - 1) * radius * 0.9)[:, None]
    return np.hstack([a + shift, b + shift])


class SurfacePainter:
    def __init__(self, tile: Tile, base: Surface | None, strokes: Sequence[Stroke]) -> None:
        self._tile, self._base, self._strokes = tile, base, strokes
        self._edges = Edges(tile, base, strokes)

    @cached_property
    def _grain(self) -> Field:
        return self._tile.noise(0.09, 0.8, 1)

    @cached_property
    def _patches(self) -> QImage:
        """Where a surface's second texture shows, whose other period hides the repeat of the first."""
        return _as_mask(
            _bytes(self._tile.noise(1.6, 13, 2) + np.float32(0.16) * self._grain - np.float32(0.15), 130)
        )

    def _tiled(self, texture: QImage) -> QImage:
        tile, image, brush = self._tile, blank(), QBrush(texture)
        stretch = max(1, tile.scale / art.FINEST)
        x, y = ((GUTTER - place * SIDE) % (texture.width() * stretch) for place in tile[1:])
        brush.setTransform(QTransform(stretch, 0, 0, stretch, x, y))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, stretch > 1)
            painter.fillRect(image.rect(), brush)
        return image

    def _textured(self, name: str) -> QImage:
        scale = min(art.FINEST, self._tile.scale)
        image = self._tiled(art.texture(name, scale))
        with QPainter(image) as painter:
            if name not in ONE_TEXTURE:
                painter.drawImage(
                    0, 0, _keep_within(self._tiled(art.texture(f"{name}-2", scale)), self._patches)
                )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._tile.from_metres())
            for stroke in self._strokes:
                if not (stroke.region.radius and stroke.region.points[1:]):
                    continue
                if name in ("road", "slush") and stroke.surface == "road" and stroke.region.radius >= RUTS:
                    for path, pen in _tracks(stroke):
                        painter.strokePath(path, pen)
                elif name == stroke.surface and name in WATER:
                    self._draw_flow(painter, stroke)
        return image

    def _draw_flow(self, painter: QPainter, stroke: Stroke) -> None:
        streaks, box = _streaks(stroke), self._tile.bounds(1.1)
        for number, (colour, opacity, width) in enumerate(FLOW):
            lines = streaks[number :: len(FLOW)]
            near = lines[((lines[:, :2] > box[:2]) & (lines[:, :2] < box[2:])).all(axis=1)]
            painter.setPen(QPen(QBrush(theme.translucent(colour, opacity)), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(*each) for each in near.tolist()])

    def _exactly(self, surface: Surface) -> QImage:
        """Where it lies, to the pixel."""
        mask = QImage(FULL, FULL, QImage.Format.Format_Alpha8)
        is_laid = self._base == surface
        mask.fill(QColor(0, 0, 0, 255 * is_laid))
        with QPainter(mask) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setCompositionMode(MODES.CompositionMode_Source)
            painter.setTransform(self._tile.from_metres())
            for stroke in self._strokes:
                if is_laid or stroke.surface == surface:
                    path = ragged_path_of(stroke) if stroke.surface in CREEPING else path_of(stroke)
                    painter.fillPath(path, QColor(0, 0, 0, 255 * (stroke.surface == surface)))
                if stroke.surface == surface:
                    is_laid = True
                    # Two that only touch would have a hairline between them.
                    painter.strokePath(path_of(stroke), QPen(QColor("black"), 1 / self._tile.scale))
        return mask

    def _coats(self) -> list[tuple[Coat, Field | None]]:
        """Those that show, with the distance from their edges unless they cover the tile."""
        coats: list[tuple[Coat, Field | None]] = []
        for coat in COATS:
            if self._edges.present.isdisjoint(RANKS[each] for each in coat.of):
                continue
            field = self._edges.distance(coat.of)
            if (
                coat.texture == "deep"
                and field is not None
                and (shore := self._edges.distance(WATER)) is not None
            ):
                field = np.minimum(field, shore - np.float32(0.4))
            if field is None and not coat.is_built:
                coats.clear()
            if field is None or field.max() > -1.25:
                coats.append((coat, field))
        return coats

    def paint(self, painter: QPainter) -> None:
        scale = self._tile.scale
        coats = [(ON_BASE.get((self._base, coat.texture), coat), field) for coat, field in self._coats()]
        for coat, field in coats:
            image, distance = self._textured(coat.texture), None
            if field is not None:
                ragged = np.float32(0 if coat.is_built else coat.ragged) * self._grain
                distance = _bytes(self._edges.for_each_pixel(field) + ragged, STEPS)
                if coat.under:
                    painter.drawImage(0, 0, _washed(distance, coat.under, STEPS, scale))
            if coat.is_built and (field is not None or coat is not coats[0][0]):
                _keep_within(image, self._exactly(coat.of[0]))
            elif distance is not None:
                _keep_within(image, _washed(distance, (Wash("#000000", coat.ramp),), STEPS, scale))
            painter.drawImage(0, 0, image)
            if distance is not None and coat.over:
                painter.drawImage(0, 0, _washed(distance, coat.over, STEPS, scale))
        if coats:
            painter.setCompositionMode(MODES.CompositionMode_SourceAtop)
            painter.drawImage(
                0, 0, _washed(_bytes(self._tile.noise(3, 22, 3), 45), SUNLIGHT, STEPS, art.FINEST)
            )
            painter.setCompositionMode(MODES.CompositionMode_SourceOver)

    def draw_in_ink(self, painter: QPainter) -> None:
        scale = self._tile.scale
        for coat, field in self._coats():
            if coat.texture == "shore":
                continue
            image = self._tiled(art.hatching(coat.texture, min(art.FINEST, scale)))
            if field is None:
                painter.setCompositionMode(MODES.CompositionMode_Source)
                painter.drawImage(0, 0, image)
                painter.setCompositionMode(MODES.CompositionMode_SourceOver)
                continue
            if coat.is_built:
                mask = self._exactly(coat.of[0])
                outline = _outline(bytes_of(mask))
            else:
                distance = _bytes(self._edges.for_each_pixel(field), INK_STEPS)
                mask = _washed(distance, (Wash("#000000", ((-0.01, 0), (0.01, 1))),), INK_STEPS, scale)
                lines = tuple(
                    Wash(theme.INK, _line(*each)) for each in INK_LINES.get(coat.texture, FAINT_LINE)
                )
                outline = _washed(distance, lines, INK_STEPS, scale)
            painter.setCompositionMode(MODES.CompositionMode_DestinationOut)
            painter.drawImage(0, 0, mask)
            painter.setCompositionMode(MODES.CompositionMode_SourceOver)
            painter.drawImage(0, 0, _keep_within(image, mask))
            painter.drawImage(0, 0, outline)


def _line(at: float, opacity: float) -> Ramp:
    return (
        (at - LINE / 2 - 0.004, 0),
        (at - LINE / 2, opacity),
        (at + LINE / 2, opacity),
        (at + LINE / 2 + 0.004, 0),
    )


def _outline(mask: Bytes) -> QImage:
    padded = np.pad(mask, 1, mode="edge")
    around = np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
    ink = blank()
    ink.fill(QColor(theme.INK))
    return _keep_within(ink, _as_mask(around.max(axis=0) - around.min(axis=0)))
