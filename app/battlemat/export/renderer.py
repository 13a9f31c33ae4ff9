"""A battle as flat pixels. It has a scene of its own, so no window's zoom or selection is in it."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from battlemat.canvas.labels import LabelItem
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.scene import BattleScene
from battlemat.canvas.units import UNIT, to_scene
from battlemat.export.choices import Framing
from battlemat.wording import Wording
from battlemat_core.knowledge.battle import Knowledge

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
DOOR = UNIT / 5  # how far a door can stick out beyond the known ground


def _for_print(known: Knowledge) -> Knowledge:
    """Paper outlasts the moment, so no ground is dimmed for being out of sight."""
    if known.fog is None or known.viewer == "gm":
        return replace(known, fog=None)
    return replace(known, fog=replace(known.fog, by_sight=False))


class SceneRenderer:
    def __init__(
        self, known: Knowledge, pictures: Pictures, wording: Wording, framing: Framing, in_print: bool = False
    ) -> None:
        self._scene = scene = BattleScene(pictures, wording, in_print=in_print or framing.ink)
        known = _for_print(known) if in_print else known
        known = replace(known, look="ink") if framing.ink else known
        scene.present(known if framing.grid else replace(known, board_kind="scale"))
        self.bounds = scene.bounds()
        if framing.area:
            self.bounds = QRectF(to_scene(framing.area[:2]), to_scene(framing.area[2:]))
        elif in_print and known.fog and not scene.drawing_bounds().isNull():
            # The screen's border of fog would be blank pages.
            self.bounds = scene.drawing_bounds().adjusted(-DOOR, -DOOR, DOOR, DOOR) | scene.token_bounds()
        self.token_bounds, self._laid_out = scene.token_bounds(), (0.0, 0.0)
        self.least = self.bounds  # what a print must hold
        if not (framing.area or known.fog or scene.map_rect()) and known.surfaces:
            built = scene.drawing_bounds().adjusted(-DOOR, -DOOR, DOOR, DOOR)
            self.least = (built | scene.token_bounds()) & self.bounds
        if scene.knowledge and not framing.tokens:
            scene.present(replace(scene.knowledge, figures={}))
        for item in scene.items():
            item.setCacheMode(item.CacheMode.NoCache)
        # Qt looks for an item of fixed size in the wrong place, and would leave it out of a strip or a page.
        self._labels = [item for item in scene.items() if isinstance(item, LabelItem)]
        for label in self._labels:
            label.setFlag(label.GraphicsItemFlag.ItemIgnoresTransformations, False)

    def part(self, corner: QPointF, size: QSize, zoom: float, letters: float) -> QImage:
        """From a corner in the scene, with `zoom` pixels to a metre."""
        if self._laid_out != (zoom, letters):
            self._laid_out = zoom, letters
            self._scene.set_zoom(zoom, max(1, round(letters)))
            for label in self._labels:
                label.scale_by(UNIT / zoom)
        target, source = QRectF(QPointF(), size), QRectF(corner, size.toSizeF() * (UNIT / zoom))
        image = QImage(size, QImage.Format.Format_RGB32)
        # The scene's smoothed edge is blended with what the image holds, which would be old memory.
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            self._scene.render(painter, target, source, Qt.AspectRatioMode.IgnoreAspectRatio)
        return image
