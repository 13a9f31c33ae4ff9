"""The whole battle as one picture. It has a scene of its own, so no window's zoom or selection is in it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scene import BattleScene
from battlemat.canvas.units import UNIT
from battlemat.export.caption import Caption
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.refusal import Refusal
from battlemat_core.storage.places import written_whole

FORMATS = {".png": b"png", ".jpg": b"jpeg", ".jpeg": b"jpeg"}
PIXELS_A_METRE = 80
SIDE_LIMITS = (1600, 4096)  # of the longer side


def render_snapshot(knowledge: Knowledge, pictures: Pictures, wording: Wording) -> QImage:
    scene = BattleScene(pictures, wording)
    scene.present(knowledge)
    bounds = scene.bounds()
    longer = max(bounds.width(), bounds.height()) / UNIT
    zoom = max(SIDE_LIMITS[0], min(SIDE_LIMITS[1], longer * PIXELS_A_METRE)) / longer
    width, height = (round(side / UNIT * zoom) for side in (bounds.width(), bounds.height()))
    # The caption needs its room, however narrow the battle.
    width, height = max(width, SIDE_LIMITS[0]), max(height, SIDE_LIMITS[0] // 4)
    source = QRectF(0, 0, width / zoom * UNIT, height / zoom * UNIT)
    source.moveCenter(bounds.center())
    scene.set_zoom(zoom, round(max(14, min(22, zoom / 4.5))))
    for item in scene.items():
        item.setCacheMode(item.CacheMode.NoCache)

    caption = Caption(knowledge, wording, width, zoom)
    image = QImage(width, height + caption.height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        scene.render(painter, QRectF(0, 0, width, height), source, Qt.AspectRatioMode.IgnoreAspectRatio)
        painter.translate(0, height)
        caption.paint(painter, pictures)
    return image


def save_snapshot(
    knowledge: Knowledge, pictures: Pictures, wording: Wording, out: Path, campaign: Path
) -> None:
    if out.exists() and campaign.exists() and out.samefile(campaign):
        raise Refusal("bad_file", "over_campaign", path=str(out))
    if out.suffix.lower() not in FORMATS:
        raise Refusal("bad_file", "export_format", path=str(out), known=", ".join(FORMATS))
    encoded = QBuffer()
    writer = QImageWriter(encoded, FORMATS[out.suffix.lower()])
    writer.setQuality(-1 if out.suffix.lower() == ".png" else 92)
    if not writer.write(render_snapshot(knowledge, pictures, wording)):
        raise Refusal("not_saved", path=str(out), problem=writer.errorString())
    with written_whole(out) as partial:
        partial.write_bytes(encoded.data().data())
