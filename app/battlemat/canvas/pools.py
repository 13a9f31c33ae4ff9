"""Pools of light, as brushes. Each is a small picture, which is cut to its exact shape when painted."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from battlemat.canvas.gazes import softened
from battlemat.canvas.units import UNIT
from battlemat_core.model.light import Light
from battlemat_core.rules.gaze import Gaze
from battlemat_core.rules.light import Glow

FINENESS = 12  # pixels to a metre
SIDES = (48, 256)  # pixels, at least and at most
SPREAD = 0.16  # how much the soft edge of a shadow widens with each metre
HALO = 2.2  # metres round a flame, in which the air itself is bright

Stops = tuple[tuple[float, int], ...]  # a share of the radius, and the colour there


def _stop(share: float, colour: str, opacity: float, whiter: float = 0) -> tuple[float, int]:
    tint = QColor(colour)
    # The radii say how bright a light is, so a dark colour is only a hue.
    top = max(tint.red(), tint.green(), tint.blue())
    red, green, blue = (
        round(255 * (whiter + (1 - whiter) * (each / top if top else 1)))
        for each in (tint.red(), tint.green(), tint.blue())
    )
    return share, QColor(red, green, blue, round(255 * opacity)).rgba()


@lru_cache(maxsize=256)
def _falloff(light: Light) -> Stops:
    """Two soft steps, so that both radii can be read."""
    colour, reach, bright = "#ffffff" if light.is_baked else light.colour, light.reach, light.bright
    soft, stops = min(1.4, bright / 2), []
    for share in (step / 32 for step in range(33)):
        inner = _within(share * reach, min(reach, bright + soft / 2), soft)
        outer = _within(share * reach, reach, min(1.6, reach / 3))
        opacity = inner * (1 - 0.3 * share) + (1 - inner) * outer * (0.58 - 0.24 * share)
        stops.append(_stop(share, colour, opacity, 0.2 + 0.4 * inner * (1 - share)))
    return tuple(stops)


def _within(metres: float, radius: float, fade: float) -> float:
    """1 inside the radius, easing to 0 over its last `fade` metres."""
    share = min(1, max(0, (radius - metres) / max(fade, 1e-6)))
    return share * share * (3 - 2 * share)


@lru_cache(maxsize=128)
def _disc(stops: Stops, radius: float) -> QImage:
    side = min(SIDES[1], max(SIDES[0], round(2 * radius * FINENESS)))
    # A brush repeats, so the picture ends in clear pixels.
    image = QImage(side + 8, side + 8, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    fade = QRadialGradient(side / 2 + 4, side / 2 + 4, side / 2)
    fade.setStops([(share, QColor.fromRgba(colour)) for share, colour in stops])
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), fade)
    return image


def _placed(image: QImage, gaze: Gaze, radius: float) -> QBrush:
    brush, scale, half = QBrush(image), 2 * radius * UNIT / (image.width() - 8), image.width() / 2
    place = QTransform.fromTranslate(gaze.at[0] * UNIT, gaze.at[1] * UNIT)
    brush.setTransform(place.scale(scale, scale).translate(-half, -half))
    return brush


@lru_cache(maxsize=512)
def plain_pool(gaze: Gaze, colour: int, fade: float) -> QBrush:
    """Even, but for its last `fade` metres. It ends a little short, since smoothing spreads it."""
    radius = gaze.range or 0
    end = 1 - 3 / min(SIDES[1], max(SIDES[0], 2 * radius * FINENESS))
    stops = ((end * max(0.5, 1 - fade / radius), colour), (end, colour & 0xFFFFFF))
    return _placed(_disc(stops, radius), gaze, radius)


@lru_cache(maxsize=256)
def pool(glow: Glow) -> QBrush:
    reach = glow.light.reach
    disc = _disc(_falloff(glow.light), reach)
    image = disc.copy()
    with QPainter(image) as painter:
        painter.setTransform(_placed(disc, glow.ground, reach).transform().inverted()[0])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        # Or the picture's light on the dark side of an edge would be smoothed into a bright line.
        pen = QPen(QBrush(QColor("black")), 2 / painter.transform().m11(), c=Qt.PenCapStyle.FlatCap)
        for wedge in softened(glow.ground, SPREAD, inverted=True).wedges:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wedge.brush)
            painter.drawPolygon(wedge.shape)
            painter.setPen(pen)
            painter.drawLine(wedge.edge)
    return _placed(image, glow.ground, reach)


def unshaded_pool(glow: Glow) -> QBrush:
    return _placed(_disc(_falloff(glow.light), glow.light.reach), glow.ground, glow.light.reach)


@lru_cache(maxsize=256)
def halo(glow: Glow) -> tuple[Gaze, QBrush] | None:
    light = glow.light
    if light.is_baked or not (radius := min(HALO, light.bright)):
        return None
    stops = tuple(_stop(step / 8, light.colour, 0.36 * (1 - step / 8) ** 2, 0.1) for step in range(9))
    return Gaze(glow.ground.at, glow.ground.corners, radius), _placed(
        _disc(stops, radius), glow.ground, radius
    )
