"""How each kind of thumbnail is made."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import UNIT
from battlemat.export.choices import Framing
from battlemat.export.renderer import SceneRenderer
from battlemat.gm.thumbnails.queue import Steps
from battlemat.wording import Wording
from battlemat_core.importers.files import read_file
from battlemat_core.importers.pictures import MAX_MEGABYTES, read_picture
from battlemat_core.knowledge.battle import knowledge_of
from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.level import FIRST_LEVEL, Level
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield

SIDE = 224  # pixels


def shrunk(data: bytes) -> Image.Image:
    (image := read_picture(data).working).thumbnail((SIDE, SIDE))
    return image


def _from_file(path: Path) -> Image.Image | None:
    try:
        return shrunk(data := read_file(path, MAX_MEGABYTES))
    except Refusal as refusal:
        if refusal.case != "not_a_picture":
            raise
    from battlemat_core.importers.maps import read_map

    if picture := read_map(data, path.stem).picture:
        picture.working.thumbnail((SIDE, SIDE))
    return picture.working if picture else None


def of_file(path: Path) -> Steps:
    image: Image.Image | None = yield partial(_from_file, path)
    return image


def from_qt(image: QImage) -> Image.Image:
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


def _small_copy(data: bytes) -> bytes:
    shrunk(data).save(encoded := io.BytesIO(), "PNG", compress_level=0)
    return encoded.getvalue()


def as_pictured(level: Level) -> Level:
    """By day and without fog, and with nothing that play changes, so that a fight does not repaint it."""
    return replace(level, visited=False, light="bright", fog="none", revealed={}, explored={})


def of_level(level: Level, rules: Ruleset, fetch: Callable[[str], bytes], wording: Wording) -> Steps:
    """The one painter works on the main thread, so it is given small copies of the pictures."""
    small: dict[str, bytes] = {}
    for hash in level.pictures():
        small[hash] = yield partial(_small_copy, fetch(hash))
    battle = Battle("", 1, board="scale", levels={FIRST_LEVEL: as_pictured(level)})
    known = knowledge_of(Battlefield(Campaign(rules, {}, {}, {"": battle}), ""), "gm")
    renderer = SceneRenderer(known, Pictures(small.__getitem__), wording, Framing(grid=False, tokens=False))
    bounds = renderer.bounds
    scale = SIDE / max(bounds.width(), bounds.height(), 1)
    size = (bounds.size() * scale).toSize().expandedTo(QSize(1, 1))
    return from_qt(renderer.part(QPointF(bounds.topLeft()), size, scale * UNIT, 1))
