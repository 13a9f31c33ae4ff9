"""Painting props and the GM's pictures. The painter works in metres."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scenery import art
from battlemat_core.geometry import turned
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import PROPS
from battlemat_core.model.surfaces import Look

SUN = (0.8, 0.62)  # the way that shadows fall
OF_STONE = (
    "hearth", "boulder", "crag", "standing_stone", "stalagmite", "crystals", "pillar", "fallen_pillar",
    "statue", "altar", "sarcophagus", "throne", "well", "fountain", "roof", "rubble", "stones", "campfire",
    "small_roof", "snowy_boulder", "snowy_crag", "snowy_stones", "masonry", "paving", "pots",
)  # fmt: skip
RIDGED = ("tent", "roof", "small_roof")  # the upper slope in the picture is the sunny one


def tallness(thing: MapObject) -> float:
    if thing.is_broken:
        return 0.15
    return (
        PROPS[thing.prop].tall if thing.prop in PROPS else 1 if thing.hindrance in ("low", "solid") else 0.05
    )


def _shadow_length(thing: MapObject) -> float:
    return min(0.28 * tallness(thing), 0.24 * min(thing.size))


def reach_of(thing: MapObject) -> float:
    """How far from its middle anything of it is drawn."""
    overhang = PROPS[thing.prop].overhang if thing.prop in PROPS else 1
    return max(thing.size) * overhang * 0.8 + _shadow_length(thing)


def _drawn_as(thing: MapObject) -> tuple[str, int]:
    if thing.is_broken:
        return "rubble" if thing.prop in OF_STONE else "splinters", 0
    return thing.prop, thing.variant


def _box(thing: MapObject, prop: str) -> QRectF:
    width, height = (side * (PROPS[prop].overhang if prop in PROPS else 1) for side in thing.size)
    return QRectF(-width / 2, -height / 2, width, height)


def _draw(painter: QPainter, thing: MapObject, box: QRectF, image: QImage, away: float = 0) -> None:
    x, y = thing.at[0] + SUN[0] * away, thing.at[1] + SUN[1] * away
    if not thing.turn:
        painter.drawImage(box.translated(x, y), image)
        return
    before = painter.worldTransform()
    painter.translate(x, y)
    painter.rotate(thing.turn)
    if thing.prop in RIDGED and turned(SUN, -thing.turn)[1] < 0:
        painter.scale(1, -1)
    painter.drawImage(box, image)
    painter.setWorldTransform(before)


def paint_prop(
    painter: QPainter, thing: MapObject, look: Look, scale: float, pictures: Pictures, has_sun: bool = True
) -> None:
    """`scale` is the pixels to a metre."""
    prop, variant = _drawn_as(thing)
    box = _box(thing, prop)
    if max(box.width(), box.height()) * scale < 1.5:
        return
    if prop not in PROPS:
        if picture := pictures.prop(thing.picture, box.width() * scale):
            _draw(painter, thing, box, picture)
        return
    name = f"{prop}-{variant % PROPS[prop].variants}"
    if has_sun and look == "painted" and (length := _shadow_length(thing)) * scale > 0.4 and length > 0.015:
        shadow, opacity = art.shadow(f"props/{name}" + "-small" * (scale <= art.SMALL)), painter.opacity()
        x, y = (
            side * art.SHADOW_RIM / (pixels - 2 * art.SHADOW_RIM)
            for side, pixels in ((box.width(), shadow.width()), (box.height(), shadow.height()))
        )
        painter.setOpacity(opacity * (0.72 if prop in RIDGED else 0.5))
        _draw(painter, thing, box.adjusted(-x, -y, x, y), shadow, length)
        painter.setOpacity(opacity)
    enlarged = max(ours / usual for ours, usual in zip(thing.size, PROPS[prop].size, strict=True))
    is_ink = look == "ink"
    image = art.sprite(f"props/{name}-ink", scale * enlarged) if is_ink else art.prop(name, scale * enlarged)
    _draw(painter, thing, box, image)
